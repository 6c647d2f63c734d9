// An entry that the server refused stays on the screen, with its reason and the ways forward, until someone decides.
import { h, setup } from "../dom.js";
import { ask, credentials, secondPersonFields } from "./dialogs.js";
import { dealOn } from "./dock.js";
import { asLatePlay, discard, entries, link, retry } from "./queue.js";

const OUTSIDE_LIMITS = ["below_minimum", "above_maximum", "not_covered"];
const SECOND_PERSON = ["second_person_needed", "wrong_password", "own_entry", "not_permitted", "too_many_requests"];
const supervisor = () => (setup.supervises ? [] : secondPersonFields("Supervisor"));

async function approve(entry) {
  const who = entry.commands[0].type === "count_cash" ? "Witness" : "Supervisor";
  const answer = await ask(`${who}'s approval`, { note: `${entry.words}. You stay signed in.`, fields: secondPersonFields(who), button: "Approve" });
  if (answer) retry(entry.key, { second: credentials(answer) });
}

async function letStand(entry) {
  const answer = await ask("Let the bet stand", { note: entry.words, fields: [{ name: "reason", label: "Why it stands" }, ...supervisor()] });
  if (answer) retry(entry.key, { second: credentials(answer), change: ({ commands }) => (commands[0].let_stand = answer.reason) });
}

async function latePlay() {
  const note = "All that is unsent goes into the session that has closed, with the times at which it was tapped.";
  const answer = await ask("Enter as late play", { note, fields: [{ name: "reason", label: "Reason", value: "The tablet was offline" }, ...supervisor()] });
  if (answer) asLatePlay(answer.reason, credentials(answer));
}

async function discardAll() {
  const note = "None of it will be recorded. If it was really played, write it on paper first.";
  if (await ask("Discard all that is unsent", { note, button: "Discard all" })) entries().reverse().forEach((entry) => discard(entry.key));
}

const missedTheClose = (entry) => link.view.session !== entry.session || !link.view.open;

/** Some refusals are only the server asking for more. */
export function answerRefusal() {
  const entry = entries().find((one) => one.refused);
  if (entry?.refused.code === "layout_incomplete" && entry.key === entries().at(-1).key) dealOn(entry);
  else if (entry?.refused.code === "second_person_needed" && !missedTheClose(entry)) approve(entry);
}

export function refusalDock(entry) {
  const { code, detail } = entry.refused;
  const button = (name, onclick) => h("button", { "data-key": name, onclick }, name);
  const closed = missedTheClose(entry);
  return h("div.middle",
    h("p.refusal", { role: "alert" }, h("b", `Not recorded: ${entry.words}. `), closed && "Its session has closed. ", detail),
    h("div.row",
      closed && button("Enter as late play", latePlay),
      !closed && SECOND_PERSON.includes(code) && button("Second person", () => approve(entry)),
      !closed && OUTSIDE_LIMITS.includes(code) && entry.commands[0].type === "place_bet" && button("Let it stand", () => letStand(entry)),
      !closed && button({ table_moved_on: "Record it anyway", someone_else: "Record it in my name" }[code] ?? "Try again", () => retry(entry.key)),
      button("Discard it", () => discard(entry.key)),
      entries().length > 1 && button("Discard all", discardAll)));
}
