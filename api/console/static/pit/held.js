// Cards tapped for a deal, or for a cut for the bank, that is not yet whole.
import { link, store, stored } from "./queue.js";

export const held = () => stored("held", []);

export function hold(cards) {
  store("held", cards);
  link.changed();
}

/** They belong to one hand, or to one set of players cutting, and go when the table has moved on to anything else. */
export function keepHeldFor({ scene, legal, sure }) {
  const purpose = legal.cut_for_bank ? JSON.stringify(legal.cut_for_bank.players) : legal.deal_layout ? scene.hand.name : null;
  const before = stored("held for", null);
  if (sure && before && purpose !== before) store("held", []);
  store("held for", sure ? purpose : null);
}
