// Takes over the taps that the first release left on a tablet, as one list under "queue".

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Entry, Shelf} from "./shelf.js"
 */

/** @param {Shelf} shelf */
export function takeOverQueue(shelf) {
  for (const old of shelf.get("queue") ?? []) {
    const { key, by, words, session } = old;
    if (old.late) {
      const late = { reason: old.late, keys: old.parts.map((/** @type {Entry} */ part) => part.key) };
      shelf.put({ key, by, words, session, order: shelf.orderBefore(), commands: [], late, tried: old.tried });
    }
    for (const one of old.parts ?? [old]) {
      const kept = { key: one.key, by: one.by, words: one.words, session, order: shelf.orderBefore() };
      const sent = !old.late && one.tried ? { recorded: one.recorded, tried: true, asSent: one.commands } : {};
      const meant_for = one.banker && { banker: one.banker };
      const commands = one.commands.map((/** @type {object} */ command) => ({ ...command, meant_for }));
      // What was refused is refused again, in today's words.
      shelf.put({ ...kept, ...sent, after: one.version ?? undefined, commands });
    }
  }
  shelf.set("queue", undefined);
}

/**
 * The position in the log that one of those taps follows, if it says.
 * @param {Entry} entry
 */
export function positionSeen({ from, after }) {
  return from === undefined && after ? Number.parseInt(String(after).replace('"', ""), 10) : Infinity;
}

/**
 * Those taps do not name their hand, so it is counted by their shuffles from the `last` entry that the tablet saw.
 * An undo may have taken a shuffle back, so the count ends at one.
 * @type {(shelf: Shelf, entries: Entry[], last: {hand: string, events: Event[]}) => void}
 */
export function nameTheirHands(shelf, entries, last) {
  const [table, session, number] = last.hand.split(".");
  let hand = Number(number);
  let shuffling = last.events.at(-1)?.type === "shuffled";
  for (const entry of entries) {
    if (entry.commands.some(({ type, meant_for }) => type === "strike" || meant_for?.hand)) return;
    const commands = entry.commands.map((command) => {
      if (command.type === "shuffle" && !shuffling) hand += 1;
      if (["shuffle", "cut", "void_hand", "pass_bank"].includes(command.type)) shuffling = command.type === "shuffle";
      return { ...command, meant_for: { ...command.meant_for, hand: `${table}.${session}.${hand}` } };
    });
    shelf.put(entry, { commands });
  }
}
