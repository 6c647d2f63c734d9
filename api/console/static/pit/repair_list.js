// Unsent play as a list, with what each entry would do at the table as it now is.
import { h } from "../dom.js";
import { handFor } from "../rules/table/meant_for.js";
import { waitingFor } from "../rules/table/waiting.js";
import { placeOf } from "./altering.js";
import { isUnplaced, paysDifferently, RECORDED_ALREADY, UNPLACED } from "./fates.js";
import { page } from "./link.js";
import { recordedMeanwhile } from "./meanwhile.js";
import { missedTheClose } from "./now.js";
import { inBrief } from "./payments.js";
import { entryWords, handNumber } from "./words.js";

/** @import {Row} from "./rehearsal.js" */

/** @type {(row: Row, repeated: boolean, replaced: boolean) => unknown} */
function result(row, repeated, replaced) {
  const { entry, problem, events, before } = row;
  if (entry.dropped) return h("span.result", replaced ? "Replaced" : "Dropped");
  if (problem && repeated) return h("span.result.wrong", RECORDED_ALREADY);
  if (problem) return h("span.result.wrong", lateUndo(row) ?? [problem.message, underAnotherBanker(row)]);
  if (repeated) return h("span.result.changed", h("b", `${RECORDED_ALREADY} Sending it records it twice.`));
  if (isUnplaced(row)) return h("span.result.changed", h("b", UNPLACED));
  const differently = paysDifferently(row);
  if (differently) return h("span.result.changed", h("b", differently.now), ` ${differently.showed}`);
  const follows = inBrief(events, before.session.table);
  return follows && h("span.result", follows);
}

/**
 * What the new banker has yet to do, which may need inserting.
 * @param {Row} row
 */
function underAnotherBanker({ entry, before: { session } }) {
  const { hand, banker } = placeOf(entry);
  const { table } = session;
  return hand === handFor(table, entry.commands[0]) && banker && banker !== table.banker ? ` ${waitingFor(table)}` : "";
}

/**
 * What to do about an undo that reaches behind the close.
 * @param {Row} row
 */
function lateUndo({ entry, before }) {
  if (entry.commands[0].type !== "strike" || !missedTheClose() || before.session.strikable.length) return undefined;
  return "Late play cannot undo what was recorded before the close. Drop this and its correction, and amend that hand.";
}

/**
 * The tablet may be set to any zone. An old browser may not know the site's, and then says which it has used.
 * @param {string} at
 */
function onTheSitesClock(at) {
  try {
    return new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short", timeZone: page.timezone });
  } catch {
    return `${at.slice(11, 16)} UTC`;
  }
}

/** @type {(row: Row, number: number, repeated?: boolean, replaced?: boolean) => unknown[]} */
export function entryLine(row, number, repeated = false, replaced = false) {
  const { entry, events } = row;
  const { type, at, meant_for } = entry.commands[0];
  const time = at && onTheSitesClock(at);
  const hand = Number(meant_for?.hand && handNumber(meant_for.hand));
  const when = h("small", entry.inserted && "inserted · ", hand > 0 && `hand ${hand} · `, time);
  const words = events.length && type !== "strike" ? entryWords(events) : entry.words;
  return [h("span.line", h("span.words", `${number}. ${words}`), when), result(row, repeated, replaced)];
}

/** @param {Row[]} rows */
export function meanwhileNote(rows) {
  const since = recordedMeanwhile(rows) ?? [];
  const words = since.map(({ events, undone }) => `${undone ? "Undo: " : ""}${entryWords(events)}`);
  const title = h("b", `Recorded meanwhile, by ${[...new Set(since.map((one) => one.by))].join(" and ")}: `);
  return since.length > 0 && h("p.meanwhile", { tabindex: 0 }, title, `${words.join("; ")}.`);
}
