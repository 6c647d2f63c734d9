// How repaired play differs from what was tapped, and from what the tablet then showed.
import { differs } from "../unsent/outcomes.js";
import { asTapped, placeOf } from "./altering.js";
import { lateStart, missedTheClose } from "./now.js";
import { inBrief } from "./payments.js";
import { repeats } from "./repeats.js";
import { counted, handNumber } from "./words.js";

/**
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Row} from "./rehearsal.js"
 *
 * @typedef {object} Fate
 * @property {Entry} entry
 * @property {"dropped" | "replaced" | "inserted" | "moved" | "sent_anyway" | "taken_over"} fate
 * @property {string[]} told
 */

export const RECORDED_ALREADY = "Another screen has recorded the same.";
export const UNPLACED = "It was tapped before the upgrade, and its hand is not known. Check that it belongs here.";

/** @param {Row} row */
export const isUnplaced = ({ entry }) => !entry.dropped && !placeOf(entry).hand;

/**
 * What an entry would pay, and what the tablet said at the tap, if they differ.
 * @param {Row} row
 */
export function paysDifferently({ entry, events, problem, before: { session } }) {
  if (entry.dropped || problem || !entry.shown || !differs(entry.shown, events)) return undefined;
  const [was, is] = [entry.shown, events].map((all) => all.filter((event) => event.type !== "hand_completed"));
  if (inBrief(was, session.table) === inBrief(is, session.table)) return undefined;
  const [showed, now] = [entry.shown, events].map((all) => inBrief(all, session.table) || "nothing to pay.");
  return { now: `Now: ${now}`, showed: `It showed: ${showed}` };
}

/**
 * An entry that the clerk has moved past others is told by the furthest of them.
 * @type {(entry: Entry, kept: Entry[]) => string[]}
 */
function outOfOrder(entry, kept) {
  if (!entry.moved) return [];
  const tappedFirst = (/** @type {Entry} */ other) => asTapped(other).order < asTapped(entry).order;
  const before = kept.find((other) => other.order > entry.order && tappedFirst(other));
  const after = kept.findLast((other) => other.order < entry.order && !tappedFirst(other));
  if (before) return [`It was tapped after ${before.words}, and is put before it.`];
  return after ? [`It was tapped before ${after.words}, and is put after it.`] : [];
}

/**
 * `shift` is the same for entries that have moved together. A hand that late play starts again has not moved.
 * @type {(entry: Entry, playedOn: boolean) => {shift: string, told: string[]}}
 */
function outOfPlace(entry, playedOn) {
  const tapped = asTapped(entry);
  const [was, is] = [placeOf(tapped), placeOf(entry)];
  const hands = was.hand && is.hand ? Number(handNumber(is.hand)) - Number(handNumber(was.hand)) : 0;
  const stays = tapped.session === entry.session && (!hands || (playedOn && hands === 1));
  const told = [
    stays ? [] : `It was tapped for ${was.hand ? `hand ${was.hand}` : `session ${tapped.session}`}.`,
    was.banker === is.banker
      ? []
      : `It was tapped for the bank of ${was.banker}, and is booked to ${is.banker ?? "no banker"}.`,
    was.entry === is.entry ? [] : "It strikes another entry that reads the same.",
  ].flat();
  return {
    shift: JSON.stringify([stays || hands, was.banker === is.banker || is.banker, is.entry !== was.entry]),
    told,
  };
}

/**
 * What has moved, by key. Entries that have moved together are told once, at the first.
 * @type {(kept: Entry[]) => Map<string, string[]>}
 */
function moves(kept) {
  const playedOn = Boolean(missedTheClose() && lateStart()?.interrupted);
  /** @type {{first: Entry, shift: string, told: string[], more: number}[]} */
  const runs = [];
  for (const entry of kept) {
    const { shift, told } = outOfPlace(entry, playedOn);
    const run = runs.at(-1);
    if (run?.shift === shift) run.more += 1;
    else runs.push({ first: entry, shift, told, more: 0 });
  }
  const found = new Map(kept.map((entry) => [entry.key, outOfOrder(entry, kept)]));
  for (const { first, told, more } of runs) {
    const rest = told.length && more ? [`The same move takes the ${counted(more, "entry", "entries")} after it.`] : [];
    found.get(first.key)?.push(...told, ...rest);
  }
  return found;
}

/**
 * Everything about the rows that a supervisor should be told.
 * @type {(rows: Row[]) => Fate[]}
 */
export function fates(rows) {
  const repeated = repeats(rows);
  const entries = rows.map((row) => row.entry);
  const kept = entries.filter((entry) => !entry.dropped);
  const gone = new Set(entries.filter((entry) => entry.dropped).map((entry) => entry.key));
  const replacements = new Map(rows.map((row) => [!row.entry.dropped && row.entry.inserted?.replaces, row]));
  const moved = moves(kept.filter((entry) => !entry.inserted));

  /** @type {(row: Row) => Fate[]} */
  function ofDropped({ entry, before }) {
    const instead = replacements.get(entry.key);
    const showed = inBrief(entry.shown ?? [], before.session.table);
    const now = instead && paysDifferently(instead)?.now;
    const told = [
      showed ? `It showed: ${showed}` : [],
      instead ? `In its place: ${instead.entry.words}.` : [],
      now ?? [],
    ].flat();
    return [{ entry, fate: instead ? "replaced" : "dropped", told }];
  }

  /** @type {(row: Row) => Fate[]} */
  function ofKept(row) {
    const { entry } = row;
    const isReplacement = gone.has(entry.inserted?.replaces ?? "");
    const money = isReplacement ? [] : Object.values(paysDifferently(row) ?? {});
    const warned = [...(repeated.has(row) ? [RECORDED_ALREADY] : isUnplaced(row) ? [UNPLACED] : []), ...money];
    const move = moved.get(entry.key) ?? [];
    if (move.length) return [{ entry, fate: "moved", told: [...move, ...warned] }];
    if (entry.inserted && !isReplacement) {
      const next = kept.find((one) => one.order > entry.order && !one.inserted);
      return [{ entry, fate: "inserted", told: [...(next ? [`It is put before ${next.words}.`] : []), ...warned] }];
    }
    return warned.length ? [{ entry, fate: "sent_anyway", told: warned }] : [];
  }

  return rows.flatMap((row) => (row.entry.dropped ? ofDropped(row) : ofKept(row)));
}
