// Altering unsent entries, so that each remembers how it was tapped.
import { outbox, shelf } from "./link.js";

/**
 * @import {MeantFor} from "../rules/table/commands.js"
 * @import {Entry} from "../unsent/shelf.js"
 */

export const HELD = "Nothing is sent until you say.";

/** An entry with no trace of a repair. */
export const UNALTERED = { tapped: undefined, moved: undefined, tookAlong: undefined, inserted: undefined };

/** @type {(entry: Pick<Entry, "commands">) => MeantFor} */
export const placeOf = (entry) => entry.commands[0].meant_for ?? {};

/** @type {(entry: Entry) => Entry} */
export const asTapped = (entry) => ({ ...entry, ...entry.tapped });

/**
 * An entry as it is on the shelf by now.
 * @param {Entry} entry
 */
const afresh = (entry) => outbox.entries.find((one) => one.key === entry.key) ?? entry;

/** @type {(entry: Entry, change: (current: Entry) => NonNullable<Entry["tapped"]>) => void} */
export function alter(entry, change) {
  const current = afresh(entry);
  const changed = change(current);
  const was = Object.fromEntries(Object.entries(current).filter(([field]) => field in changed));
  shelf.put(current, { ...changed, tapped: { ...was, ...current.tapped } });
}

/** @type {(entry: Entry, place: (was: MeantFor) => MeantFor) => void} */
export function meanFor(entry, place) {
  alter(entry, ({ commands }) => ({
    commands: commands.map((one) => ({ ...one, meant_for: { ...one.meant_for, ...place(one.meant_for ?? {}) } })),
  }));
}

/**
 * Move entries on by some hands, in their own session or into another.
 * @type {(entries: Entry[], hands: number, session?: number) => void}
 */
export function renumber(entries, hands, session = entries[0]?.session) {
  const moved = (/** @type {string} */ _, /** @type {string} */ was) =>
    `${session}.${Math.max(0, Number(was) + hands)}`;
  for (const entry of entries) meanFor(entry, ({ hand }) => ({ hand: hand?.replace(/\d+\.(\d+)$/, moved) }));
}

/** Put every entry back as it was tapped, without those that a repair inserted. Nothing is sent until the clerk says. */
export function putAllBack() {
  const taps = outbox.unsent.filter((entry) => entry.commands.length);
  const own = taps
    .filter((entry) => !entry.inserted)
    .toSorted((one, other) => asTapped(one).order - asTapped(other).order);
  for (const [index, entry] of own.entries()) {
    const refused = index ? undefined : { code: "held", detail: HELD };
    shelf.put(entry, { ...entry.tapped, ...UNALTERED, dropped: undefined, refused });
  }
  for (const entry of taps) if (entry.inserted) shelf.remove(entry);
}
