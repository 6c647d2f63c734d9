// What other screens have recorded since the unsent play was tapped, and which of its entries they have too.
import { handFor } from "../rules/table/meant_for.js";
import { placeOf } from "./altering.js";
import { Asked } from "./asked.js";
import { outbox } from "./link.js";
import { lateStart, missedTheClose } from "./now.js";
import { entryWords } from "./words.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Row} from "./rehearsal.js"
 *
 * @typedef {{hand: string, by: string, events: Event[], undone: boolean}} Unseen
 */

/** @type {Asked<Unseen[]>} */
const asked = new Asked();

/**
 * It is undefined until the server has said.
 * @type {(rows: Row[]) => Unseen[] | undefined}
 */
export function recordedMeanwhile(rows) {
  const version = Math.min(...rows.map((row) => row.entry.from ?? Infinity));
  const { session } = rows[0].entry;
  if (version === Infinity || (!missedTheClose() && version === outbox.view.tablet.version)) return [];
  return asked.answerTo(`/pit/${outbox.table}/meanwhile?session=${session}&version=${version}`);
}

/**
 * A shuffle and cut is two entries on the server, and is known by the first.
 * @param {Entry} entry
 */
function wordsOnRecord({ commands: [first], words }) {
  return first.type === "shuffle" ? `${first.player} shuffles` : words;
}

/**
 * The rows that would be on the record twice, in one hand. Each entry of another screen answers for one row.
 * @param {Row[]} rows
 */
export function repeats(rows) {
  const interrupted = missedTheClose() && lateStart()?.interrupted;
  const playedOnAs = rows[0].before.session.table.hand?.name;
  /** @type {Map<string, number>} */
  const unmatched = new Map();
  /** @type {(hand: string | undefined, words: string, more: number) => number} */
  function count(hand, words, more) {
    const total = (unmatched.get(`${hand} ${words}`) ?? 0) + more;
    unmatched.set(`${hand} ${words}`, total);
    return total;
  }
  for (const { hand, events, undone } of recordedMeanwhile(rows) ?? [])
    if (!undone) count(hand === interrupted ? playedOnAs : hand, entryWords(events), 1);
  const struck = new Set();
  for (const { entry, events, before, after } of rows) {
    if (entry.dropped) count(placeOf(entry).hand, wordsOnRecord(entry), -1);
    else if (events[0]?.type !== "entry_struck") continue;
    else if (before.last?.key) struck.add(before.last.key);
    else count(handFor(before.session.table, { type: "strike" }), entryWords(after.struck), -1);
  }
  const standing = rows.filter(({ entry }) => !entry.dropped && !struck.has(entry.key));
  return new Set(standing.filter(({ entry }) => count(placeOf(entry).hand, wordsOnRecord(entry), -1) >= 0));
}
