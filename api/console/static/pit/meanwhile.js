// What other screens have recorded since the unsent play was tapped.
import { nameTheirHands, positionSeen } from "../unsent/first_release.js";
import { Asked } from "./asked.js";
import { outbox, shelf } from "./link.js";
import { missedTheClose } from "./now.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Row} from "./rehearsal.js"
 *
 * @typedef {{hand: string, by: string, events: Event[], undone: boolean, seen: boolean}} Unseen
 */

/** @type {Asked<Unseen[]>} */
const asked = new Asked((answer) => {
  const taps = outbox.next.filter((entry) => entry.commands.length);
  const last = answer.findLast((one) => one.seen);
  if (last && taps.length && positionSeen(taps[0]) < Infinity) nameTheirHands(shelf, taps, last);
});

/**
 * It is undefined until the server has said.
 * @type {(rows: Row[]) => Unseen[] | undefined}
 */
function fromTheServer(rows) {
  const entries = rows.map((row) => row.entry);
  const path = `/pit/${outbox.table}/meanwhile?session=${entries[0].session}`;
  const position = Math.min(...entries.map(positionSeen));
  if (position < Infinity) return asked.answerTo(`${path}&position=${position}`);
  const version = Math.min(...entries.map((entry) => entry.from ?? Infinity));
  if (version === Infinity || (!missedTheClose() && version === outbox.view.tablet.version)) return [];
  return asked.answerTo(`${path}&version=${version}`);
}

/** @param {Row[]} rows */
export const recordedMeanwhile = (rows) => fromTheServer(rows)?.filter((one) => !one.seen);

/**
 * What was on the record already, of the hand in which the unsent play begins.
 * @param {Row[]} rows
 */
export const seenBefore = (rows) => fromTheServer(rows)?.filter((one) => one.seen) ?? [];
