// Takes over the taps that the first release left on a tablet, as one list under "queue".

/** @import {Entry, Shelf} from "./shelf.js" */

/**
 * They say nothing of their place, so it is counted from their shuffles, as that release's screen counted it.
 * @type {(shelf: Shelf, table: string, today?: object) => void}
 */
export function takeOverQueue(shelf, table, today) {
  /** @type {any[]} */
  const queue = shelf.get("queue") ?? [];
  const first = queue[0]?.parts?.[0] ?? queue[0];
  const view = [shelf.get("view"), today].find((one) => one && one.version === first?.version); // they were tapped on
  let hand = view?.scene.hand ? Number(view.scene.hand.name.split(".")[2]) : undefined;
  let shuffling = view?.phase === "shuffling";
  let counted = true; // An undo may have taken a shuffle back, so the count ends at one.

  /** @param {any} old */
  function place({ commands, session, banker }) {
    return commands.map((/** @type {any} */ command) => {
      if (command.type === "shuffle" && !shuffling) hand = hand && hand + 1;
      if (["shuffle", "cut", "void_hand", "pass_bank"].includes(command.type)) shuffling = command.type === "shuffle";
      counted &&= command.type !== "strike" && session === view?.session;
      const meant_for = { hand: counted && hand ? `${table}.${session}.${hand}` : undefined, banker };
      return { ...command, meant_for };
    });
  }

  for (const old of queue) {
    const { key, by, words, session } = old;
    if (old.late) {
      const late = { reason: old.late, keys: old.parts.map((/** @type {Entry} */ part) => part.key) };
      shelf.put({ key, by, words, session, order: shelf.orderBefore(), commands: [], late, tried: old.tried });
    }
    for (const one of old.parts ?? [old]) {
      const kept = { key: one.key, by: one.by, words: one.words, session, order: shelf.orderBefore() };
      const sent = !old.late && one.tried ? { recorded: one.recorded, tried: true, asSent: one.commands } : {};
      // What was refused is refused again, in today's words.
      shelf.put({ ...kept, ...sent, after: one.version ?? undefined, commands: place(one) });
    }
  }
  shelf.set("queue", undefined);
}
