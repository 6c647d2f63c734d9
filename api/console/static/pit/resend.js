// Sending play that has been put right: notes of what was changed, and then the play, as it is or as late play.
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { decide } from "../rules/table/session.js";
import { outcome } from "../unsent/outcomes.js";
import { UNALTERED } from "./altering.js";
import { fates, isUnplaced, paysDifferently } from "./fates.js";
import { outbox, redrawAndSend, shelf } from "./link.js";
import { recordedMeanwhile } from "./meanwhile.js";
import { lateStart, missedTheClose, rehearsed } from "./now.js";
import { passing } from "./payments.js";
import { entryLine } from "./repair_list.js";
import { repeats } from "./repeats.js";
import { proofOf, secondPersonFields, whatLatePlayReplaces } from "./second_person.js";
import { notAhead, noteFates, sendFirst } from "./tap_notes.js";
import { counted } from "./words.js";

/**
 * @import {Answers, Field} from "../dialogs.js"
 * @import {Fate} from "./fates.js"
 * @import {Row} from "./rehearsal.js"
 */

/**
 * The close that ends late play: its events, or why the table could not close there.
 * @param {Row[]} rows
 */
export function closing(rows) {
  const last = rows.findLast((row) => row.events.length);
  if (!last?.after.session.table.open) return last?.events ?? [];
  return attempt(() => decide(last.after.session, { type: "close_table" }).events);
}

/**
 * The figures of the close that late play would replace.
 * @param {Row[]} rows
 */
function replacedBy(rows) {
  const events = closing(rows);
  const close = events instanceof Refusal ? null : passing(events);
  return [...(lateStart()?.replaces ?? []), `At the new close: ${close?.text || "no money moves."}`];
}

/**
 * The repair stays as it is until the play is recorded, since a supervisor may not approve it.
 * @type {(rows: Row[], noted: Fate[], answers: Answers, replaces: string[]) => void}
 */
function sendLate(rows, noted, answers, replaces) {
  const key = sendFirst({
    words: `Late play: ${counted(rows.filter((row) => !row.entry.dropped).length, "entry", "entries")}`,
    late: { reason: answers.reason, keys: rows.map((row) => row.entry.key), replaces, after: outbox.view.etag },
  });
  noteFates(noted, answers.reason, key);
  const proof = proofOf(answers);
  if (proof) outbox.seconds.set(key, proof);
}

/** @type {(rows: Row[], noted: Fate[], reason?: string) => void} */
function sendNow(rows, noted, reason) {
  noteFates(noted, reason);
  for (const [index, { entry, events, before }] of rows.filter((row) => !row.entry.dropped).entries()) {
    const after = index ? undefined : outbox.view.etag;
    shelf.put(entry, { ...UNALTERED, shown: outcome(events), from: before.session.version, after });
  }
  for (const { entry } of rows) if (entry.dropped) shelf.remove(entry);
}

/** @type {(rows: Row[], noted: Fate[], answers: Answers, replaces?: string[]) => void} Late play `replaces` figures. */
function send(rows, noted, answers, replaces) {
  outbox.seconds.clear(); // What was approved may not be what is sent now.
  for (const { entry, commands } of rows)
    shelf.put(entry, { commands: commands.map((command) => ({ ...command, at: notAhead(command.at) })) });
  if (replaces) sendLate(rows, noted, answers, replaces);
  else sendNow(rows, noted, answers.reason);
  for (const entry of outbox.next) if (entry.refused && entry.commands.length) shelf.put(entry, { refused: undefined });
  redrawAndSend();
}

/** @param {Fate[]} noted */
function whatIsNoted(noted) {
  const kinds = [...new Set(noted.map(({ fate }) => fate))];
  const counts = kinds.map((kind) => `${noted.filter(({ fate }) => fate === kind).length} ${kind.replace("_", " ")}`);
  return `The log keeps a note of each of these, for a supervisor: ${counts.join(", ")}.`;
}

/**
 * For a supervisor who approves late play afterwards.
 * @type {(rows: Row[], noted: Fate[]) => string[]}
 */
function repairs(rows, noted) {
  const payments = rows.flatMap((row) => {
    const changed = paysDifferently(row);
    return changed ? `${row.entry.words}. ${changed.now} ${changed.showed}` : [];
  });
  return noted.length ? [...payments, whatIsNoted(noted)] : payments;
}

/**
 * All that late play was checked for. Taps in a later session need not change it.
 * @param {Row[]} rows
 */
function asChecked(rows) {
  const repeated = repeats(rows);
  const results = rows.map((row) => [outcome(row.events), Boolean(row.problem), repeated.has(row)]);
  return JSON.stringify([replacedBy(rows), results]);
}

/** @param {Row[]} rows */
export async function confirmAndSend(rows) {
  const noted = fates(rows);
  const repeated = repeats(rows);
  const toCheck = rows.flatMap((row, index) =>
    repeated.has(row) || isUnplaced(row) || paysDifferently(row)
      ? h("li", entryLine(row, index + 1, repeated.has(row)))
      : [],
  );
  const twice = repeated.size ? [`${counted(repeated.size, "entry", "entries")} would be on the record twice.`] : [];
  const replaces = missedTheClose() && rows.some((row) => !row.entry.dropped) ? replacedBy(rows) : undefined;
  const { etag } = outbox.view;
  const checked = replaces && asChecked(rows);
  if (!replaces && !noted.length) return send(rows, noted, {});
  /** @type {Field} */
  const reason = { name: "reason", label: "Reason", value: noted.length ? "" : "The tablet was offline" };
  await ask(replaces ? "Enter as late play" : "Send", {
    note: [
      twice.map((warning) => h("p.notice", warning)),
      replaces && whatLatePlayReplaces(replaces),
      toCheck.length > 0 && [h("p", "Check these against the chips on the table:"), h("ol.entries", toCheck)],
      noted.length > 0 && h("p", whatIsNoted(noted)),
    ],
    fields: [reason, ...(replaces ? secondPersonFields("Supervisor") : [])],
    button: replaces ? "Enter it" : "Send",
    submit(answers) {
      const now = rehearsed().rows;
      const same = now.length > 0 && now.every((row, index) => row.entry === rows[index]?.entry);
      if (same && checked && !(recordedMeanwhile(now) && lateStart()))
        return "Another screen has just recorded something, which is being checked. Try again.";
      if (!same || (checked ? checked !== asChecked(now) : outbox.view.etag !== etag))
        return "The table has changed again. Cancel, and look at the list once more.";
      if (answers.reason === "") return "The reason must not be blank.";
      send(rows, noted, answers, replaces && [...twice, ...replaces, ...repairs(rows, noted)]);
    },
    style: replaces || toCheck.length ? "wide" : undefined,
  });
}
