// What other screens have recorded since the unsent play was tapped.
import { Asked } from "./asked.js";
import { outbox } from "./link.js";
import { missedTheClose } from "./now.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Row} from "./rehearsal.js"
 *
 * @typedef {{hand: string, by: string, events: Event[], undone: boolean, seen: boolean}} Unseen
 */

/** @type {Asked<Unseen[]>} */
const asked = new Asked();

/**
 * It is undefined until the server has said.
 * @type {(rows: Row[]) => Unseen[] | undefined}
 */
function fromTheServer(rows) {
  const entries = rows.map((row) => row.entry);
  const path = `/pit/${outbox.table}/meanwhile?session=${entries[0].session}`;
  const position = Math.min(...entries.map(positionSeenByTheFirstRelease));
  if (position < Infinity) return asked.answerTo(`${path}&position=${position}`);
  const version = Math.min(...entries.map((entry) => entry.from ?? Infinity));
  if (version === Infinity || (!missedTheClose() && version === outbox.view.tablet.version)) return [];
  return asked.answerTo(`${path}&version=${version}`);
}

/** @param {Entry} entry */
function positionSeenByTheFirstRelease({ from, after }) {
  return from === undefined && after ? Number.parseInt(String(after).replace('"', ""), 10) : Infinity;
}

/** @param {Row[]} rows */
export const recordedMeanwhile = (rows) => fromTheServer(rows)?.filter((one) => !one.seen);

/**
 * What was on the record already, of the hand in which the unsent play begins.
 * @param {Row[]} rows
 */
export const seenBefore = (rows) => fromTheServer(rows)?.filter((one) => one.seen) ?? [];
