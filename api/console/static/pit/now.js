// The table as this screen has it: the server's last view, and then the taps that it does not show yet.

import { legalCommands } from "../rules/table/legal.js";
import { placeOf, renumber } from "./altering.js";
import { Asked } from "./asked.js";
import { outbox, page } from "./link.js";
import { Rehearsal } from "./rehearsal.js";
import { entryWords } from "./words.js";

/**
 * @import {HandedOver} from "../rules/handed_over.js"
 * @import {Legal} from "../rules/table/legal.js"
 * @import {Table} from "../rules/table/state.js"
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Moment, Row} from "./rehearsal.js"
 *
 * @typedef {Moment & {table: Table, legal: Legal}} Now
 * @typedef {{before?: Entry, replaces?: boolean}} Cursor Where taps go during a repair; with no entry, at the end.
 * @typedef {{interrupted: string | null, replaces: string[], tablet: HandedOver, detail?: string}} LateStart
 */

/** @type {{cursor?: Cursor}} */
export const editing = {};
/** @type {Rehearsal | undefined} */
let rehearsal;
/** @type {Asked<LateStart>} */
const late = new Asked();
/** @type {WeakMap<Moment, Now>} */
const known = new WeakMap();

/** The taps, without the notes and the like that are sent among them. */
function taps() {
  const { entries, next, view } = outbox;
  const waiting = new Set(next);
  const notShown = (/** @type {Entry} */ one) => waiting.has(one) || (one.recorded ?? 0) > view.version;
  return entries.filter((entry) => entry.commands.length && notShown(entry));
}

/** Whether the session that the unsent play was tapped in has closed. */
export function missedTheClose() {
  const first = outbox.next.find((entry) => entry.commands.length);
  return first !== undefined && (first.session !== outbox.view.session || !outbox.view.open);
}

/** Where the server would begin late play with these entries. It is undefined until the server has said. */
export function lateStart() {
  const kept = taps().filter((entry) => !entry.dropped);
  const types = [...new Set(kept.flatMap((entry) => entry.commands.map((command) => command.type)))].join();
  const session = `/api/v1/tables/${outbox.table}/sessions/${outbox.unsent[0].session}`;
  const start = late.answerTo(`${session}/late-play?types=${types}`);
  const [first] = kept;
  const isPlayedOn =
    first && !first.tapped?.commands && start?.interrupted && placeOf(first).hand === start.interrupted;
  if (isPlayedOn) renumber(taps(), 1);
  return start;
}

/** @returns {{start: Moment, rows: Row[]}} */
export function rehearsed() {
  const given = (missedTheClose() && lateStart()?.tablet) || outbox.view.tablet;
  if (rehearsal?.given !== given) rehearsal = new Rehearsal(given, page.money);
  return { start: rehearsal.start, rows: rehearsal.rows(taps()) };
}

/** @type {(moment: Moment) => Now} */
export function nowAt(moment) {
  const found = known.get(moment) ?? { ...moment, table: moment.session.table, legal: legalCommands(moment.session) };
  known.set(moment, found);
  return found;
}

/** Where the next tap goes. */
export function now() {
  const { start, rows } = rehearsed();
  const next = rows.find((row) => row.entry.key === editing.cursor?.before?.key);
  return nowAt(next?.before ?? rows.at(-1)?.after ?? start);
}

/**
 * What another screen has recorded behind an open dialog.
 * @param {Now} asked
 */
export function latestEntrySince(asked) {
  const { session, last } = now();
  return last && session.version !== asked.session.version ? ` The latest entry is: ${entryWords(last.events)}` : "";
}
