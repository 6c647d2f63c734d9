// What other screens have recorded since the unsent play was tapped.
import { Asked } from "./asked.js";
import { outbox } from "./link.js";
import { missedTheClose } from "./now.js";

/**
 * @import {Event} from "../rules/table/events.js"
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
  const version = Math.min(...rows.map((row) => row.entry.from ?? Infinity));
  const { session } = rows[0].entry;
  if (version === Infinity || (!missedTheClose() && version === outbox.view.tablet.version)) return [];
  return asked.answerTo(`/pit/${outbox.table}/meanwhile?session=${session}&version=${version}`);
}

/** @param {Row[]} rows */
export const recordedMeanwhile = (rows) => fromTheServer(rows)?.filter((one) => !one.seen);

/**
 * What was on the record already, of the hand in which the unsent play begins.
 * @param {Row[]} rows
 */
export const seenBefore = (rows) => fromTheServer(rows)?.filter((one) => one.seen) ?? [];
