// A supervisor or a witness, who stands behind an entry on the clerk's own tablet.
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { outbox, page, redrawAndSend, shelf } from "./link.js";
import { editing, rehearsed } from "./now.js";
import { tappedLive } from "./tap.js";
import { chipsBack, entryWords, handNumber } from "./words.js";

/**
 * @import {Answers, Field} from "../dialogs.js"
 * @import {Event} from "../rules/table/events.js"
 * @import {Table} from "../rules/table/state.js"
 * @import {Entry} from "../unsent/shelf.js"
 */

const STANDS_MEANWHILE = "Until this is approved it stands, on the record and on other screens.";

const BARRED =
  "Approve it only if they have played already; it is then listed as an exception. Otherwise have them leave, and drop this entry.";

/**
 * A repair is approved as it is sent, so nobody is asked while it is made.
 * @type {(who: "Supervisor" | "Witness") => Field[]}
 */
export const secondPersonFields = (who) => (editing.cursor ? [] : nameAndPassword(who));

/**
 * Only the server can check a password, so offline it may be left until the network is back.
 * @type {(who: "Supervisor" | "Another supervisor" | "Witness") => Field[]}
 */
function nameAndPassword(who) {
  if (who === "Supervisor" && page.supervises) return [];
  const optional = outbox.state !== "live";
  return [
    {
      name: "name",
      label: `${who}'s name${optional ? " (or leave it until the network is back)" : ""}`,
      kind: "name",
      optional,
    },
    { name: "password", label: `${who}'s password`, kind: "password", optional },
  ];
}

/** @param {Answers} answers */
export function proofOf({ name, password }) {
  return name ? `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${name}:${password}`)))}` : undefined;
}

/**
 * Exactly what an undo strikes, and whose chips it moves.
 * @type {(struck: Event[], table: Table) => unknown}
 */
export function whatIsStruck(struck, table) {
  const hand = table.hand ?? table.last_hand;
  const moves = chipsBack(struck).map((line) => h("li", line));
  return [
    h("p", hand ? `Take back, in hand ${handNumber(hand.name)}: ` : "Take back: ", h("b", entryWords(struck))),
    h("ul", moves.length ? moves : h("li", "No chips move.")),
  ];
}

/** @param {string[]} figures */
export function whatLatePlayReplaces(figures) {
  const lines = figures.map((line) => h("li", line));
  return [
    h("p", "The entries go into the session that has closed, with the times at which they were tapped."),
    h("ul", lines),
  ];
}

/**
 * Ask for the approval that the server has asked for.
 * @param {Entry} entry
 */
export async function approve(entry) {
  const row = rehearsed().rows.find((one) => one.entry.key === entry.key);
  const [command] = entry.commands;
  const isASeat = command?.type === "seat_player";
  const who =
    command?.type === "count_cash"
      ? "Witness"
      : isASeat && page.supervises && entry.refused?.code !== "second_person_needed"
        ? "Another supervisor"
        : "Supervisor";
  const { late } = entry;
  const why =
    command && "reason" in command ? command.reason : command?.type === "place_bet" ? command.let_stand : late?.reason;
  const what = row?.after.struck.length
    ? [whatIsStruck(row.after.struck, row.before.session.table), h("p", STANDS_MEANWHILE)]
    : [h("p", h("b", entry.words)), late && whatLatePlayReplaces(late.replaces ?? [])];
  const takenBack = tappedLive.has(entry.key) && outbox.unsent.at(-1)?.key === entry.key;
  const answers = await ask(`${who}'s approval`, {
    note: [
      what,
      entry.refused?.code === "player_barred" && h("p", BARRED),
      why && h("p", `Reason: ${why}`),
      h("p.dim", `${page.me} stays signed in.`),
    ],
    problem:
      entry.refused?.code === "second_person_needed" && !isASeat && command?.type !== "relieve_cutter"
        ? undefined
        : entry.refused?.detail,
    fields: nameAndPassword(who),
    button: "Approve",
    cancel: takenBack ? "Cancel it" : "Later",
    style: late && "wide",
  });
  if (!outbox.unsent.some((one) => one.key === entry.key && one.refused)) return; // Another window has seen to it.
  const proof = answers && proofOf(answers);
  if (proof) outbox.seconds.set(entry.key, proof);
  if (answers) shelf.put(entry, { refused: undefined });
  else if (takenBack) shelf.remove(entry);
  redrawAndSend();
}
