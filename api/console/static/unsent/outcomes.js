// What followed from a tap, so that what the tablet showed can be held against what the server recorded.

/** @import {Event} from "../rules/table/events.js" */

const WHAT_WAS_TAPPED = [
  ...["hand_started", "shuffled", "pack_cut", "layout_dealt", "piles_dealt", "bet_placed", "bets_closed"],
  ...["player_seated", "player_unseated", "cards_cut_for_bank", "irregularity_noted", "entry_struck"],
];

/**
 * The events that say what followed from a tap, beyond the tap itself.
 * @param {Event[]} events
 */
export const outcome = (events) =>
  events.filter((one) => (one.type === "card_exposed" ? one.won || one.lost : !WHAT_WAS_TAPPED.includes(one.type)));

/** @param {Event[]} events */
const canonical = (events) => JSON.stringify(events.map((event) => Object.entries(event).sort()));

/** @type {(shown: Event[], events: Event[]) => boolean} */
export const differs = (shown, events) => canonical(shown) !== canonical(outcome(events));
