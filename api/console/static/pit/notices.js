// What the clerk must know beside the play: the state of the link, what is unsent, and what waits for a person.
import { ask, isAsking } from "../dialogs.js";
import { h } from "../dom.js";
import { storage } from "../installed.js";
import { signInAgain } from "../sign-in.js";
import { wantsApproval } from "../unsent/outbox.js";
import { howMany } from "../unsent/shelf.js";
import { letStand } from "./betting.js";
import { button } from "./controls.js";
import { outbox, page, redraw, redrawAndSend, shelf } from "./link.js";
import { editing, now, rehearsed } from "./now.js";
import { inBrief } from "./payments.js";
import { beginRepair } from "./repair.js";
import { entryLine } from "./repair_list.js";
import { approve } from "./second_person.js";
import { forgetRefusal, refused } from "./tap.js";
import { noteTakeOver } from "./tap_notes.js";
import { counted } from "./words.js";

/** @import {Now} from "./now.js" */

/** What has been put before the clerk once, and now waits in the bar. */
const raised = { signIn: false, refusals: new WeakSet() };

/** A tap that is only on its way is not worth marking. */
export const isHeldUp = () => outbox.state !== "live" || outbox.slow || !outbox.canSend || outbox.unsent.length > 2;

async function signIn() {
  const kept = page.records ? "Taps are kept on this tablet, but nothing is recorded" : "This screen is not live";
  if (await signInAgain(`${kept} until you sign in again.`)) location.reload();
}

function listUnsent() {
  const items = rehearsed()
    .rows.filter((row) => !row.entry.recorded)
    .map((row, index) => h("li", entryLine(row, index + 1)));
  const risk = !storage.persistent && " The browser has not promised to keep them for long, so do not clear its data.";
  const note = [h("p.dim", "They are kept on this tablet, and sent in order.", risk), h("ol.entries", items.reverse())];
  return ask("Unsent, the latest first", { note, button: "Close", cancel: null, style: "wide" });
}

export function linkTag() {
  const count = howMany(outbox.unsent);
  const state = { live: "", offline: "Offline", "signed out": "Signed out" }[outbox.state];
  if (!count || !isHeldUp())
    return h(`span.tag.${state && "warn"}`, state || (outbox.answered ? "Live" : "Connecting…"));
  const text =
    outbox.slow && !state && count === 1 ? "Sending…" : [state, `${count} unsent`].filter(Boolean).join(" · ");
  return h("button.quiet", { "data-key": "unsent", onclick: listUnsent }, h("span.tag.warn", text));
}

const awaitingApproval = () => (outbox.conflict ? undefined : outbox.next.find(wantsApproval));

/**
 * What takes the place of the bar's ordinary line.
 * @returns {{kind: string, content: unknown[]} | undefined}
 */
export function alarm() {
  const { cursor } = editing;
  const entry = awaitingApproval();
  if (outbox.state === "signed out") {
    const text = page.records ? "Your sign-in has ended. Nothing is being recorded." : "Your sign-in has ended.";
    return { kind: "signed-out", content: [h("span", text), button("Sign in again", signIn)] };
  }
  if (cursor) {
    const { before, replaces } = cursor;
    const text = before
      ? `Tap what ${replaces ? "replaces" : "comes before"}: ${before.words}`
      : "Tap what comes at the end";
    const leave = () => {
      editing.cursor = undefined;
      forgetRefusal();
    };
    return { kind: "editing", content: [h("span", text), button("Back to the list", leave)] };
  }
  if (!entry) return undefined;
  const buttons = [button("Approve", () => approve(entry)), button("Put right", () => beginRepair())];
  return { kind: "approval", content: [h("span", `Needs approval: ${entry.words}`), buttons] };
}

/**
 * The refusal of the last tap.
 * @param {Now} here
 */
export function refusal(here) {
  if (!refused.refusal || !refused.commands) return null;
  const text = h("p", h("b", "Not recorded. "), refused.refusal.message);
  return h("div.refusal", { role: "alert" }, text, letStand(here, refused.commands[0]), button("OK", forgetRefusal));
}

/** The dock, while entries that someone else tapped are unsent. */
export function takeOver() {
  const who = outbox.others.join(" and ");
  const theirs = outbox.unsent.filter((entry) => entry.by !== page.me);
  const take = () => {
    noteTakeOver(theirs);
    for (const entry of theirs) {
      const refused = wantsApproval(entry) ? { code: "second_person_needed", detail: "" } : entry.refused;
      shelf.put(entry, { by: page.me, tappedBy: entry.tappedBy ?? entry.by, refused });
    }
    redrawAndSend();
  };
  const text = `${who} tapped ${counted(howMany(theirs), "entry that is", "entries that are")} not recorded yet.`;
  return h(
    "div.middle",
    h(
      "p.refusal",
      { role: "alert" },
      h("b", text),
      ` Take over, and the log notes whose they were; or ${who} can sign in again on this tablet.`,
    ),
    h("div.row", button("See them", listUnsent), button("Record them in my name", take)),
  );
}

/**
 * The dock, if the server will not take a note for a supervisor.
 * @param {import("../unsent/shelf.js").Entry} note
 */
export function refusedNote(note) {
  /** @type {(change: () => void) => () => void} */
  const then = (change) => () => {
    change();
    redrawAndSend();
  };
  const again = then(() => shelf.put(note, { refused: undefined }));
  const without = then(() => shelf.remove(note));
  return h(
    "div.middle",
    h("p.refusal", { role: "alert" }, h("b", "The note for a supervisor is not recorded. "), note.refused?.detail),
    h("div.row", button("Try again", again), button("Tell a supervisor instead", without)),
  );
}

async function tellDifferences() {
  const { differences } = outbox;
  const { table } = now();
  const items = differences.map(({ words, shown, recorded }) =>
    h(
      "li",
      h("b", words),
      h("p", `The record: ${inBrief(recorded, table) || "nothing to pay."}`),
      h("p.dim", `This tablet showed: ${inBrief(shown, table) || "nothing to pay."}`),
    ),
  );
  const note = [
    h("p", "The record stands. Put the chips right, or record a mispay, and tell a supervisor."),
    h("ul", items),
  ];
  const title = "The server settled this differently";
  const seen = await ask(title, { note, button: "I have seen this", cancel: null, style: "alarm" });
  if (seen) shelf.set("differences", outbox.differences.slice(differences.length));
  redraw();
}

/** Put before the clerk whatever cannot wait to be noticed. */
export function interrupt() {
  raised.signIn &&= outbox.state !== "live";
  if (isAsking()) return;
  const entry = awaitingApproval();
  if (outbox.state === "signed out" && !raised.signIn) {
    raised.signIn = true;
    signIn();
  } else if (page.records && outbox.differences.length) tellDifferences();
  else if (entry?.refused && !raised.refusals.has(entry.refused) && entry.by === page.me) {
    const said = { ...entry.refused, detail: "" }; // What was wrong with an approval is said once.
    raised.refusals.add(said);
    approve(entry);
    shelf.put(entry, { refused: said });
  }
}
