// What happens at a table. As in the log, a field at its default is left out.

/**
 * @import {Limits, Place, Rules, Terms} from "../values.js"
 *
 * @typedef {{bet: string, player: string, stake: number}} OfABet
 *
 * @typedef {object} Fields By the event's type.
 * @property {Opened} table_opened
 * @property {{}} table_closed
 * @property {{player: string, seat: number}} player_seated
 * @property {{player: string}} player_unseated
 * @property {{cards: Record<string, string>, best: string[]}} cards_cut_for_bank
 * @property {{banker: string, amount: number}} bank_funded
 * @property {Limits} limits_set
 * @property {{player: string}} shuffled
 * @property {{player: string}} pack_cut
 * @property {{cards: string[], places: Place[]}} layout_dealt
 * @property {{piles: number, dead_cards_unseen: number}} piles_dealt
 * @property {OfABet & {kind: string, legs: Record<string, Terms>}} bet_placed
 * @property {{banker_pile?: number}} bets_closed
 * @property {{card: string, pile?: number, matched?: boolean, won?: string[], lost?: string[]}} card_exposed
 * @property {{card: string}} card_added
 * @property {Mispay} mispay_recorded
 * @property {{outgoing: string, incoming: string, box: number}} cutter_relieved
 * @property {{of: string, expected: number, counted: number, variance: number}} cash_counted
 * @property {{player: string}} banker_chosen
 * @property {{hand: string, opening: object}} hand_started
 * @property {OfABet} bet_collected
 * @property {OfABet & {due: number, paid: number}} bet_paid
 * @property {{bet: string, player: string, amount: number}} house_cut_taken
 * @property {OfABet & {cause: string}} bet_returned
 * @property {{hand: string, bank: number, unseen_piles?: number[]}} hand_completed
 * @property {{hand: string, cause: string, reason?: string, unseen_piles?: number[]}} hand_voided
 * @property {{banker: string, amount: number}} hand_fee_charged
 * @property {{banker: string, cutter: string | null, house_share: number, banker_share: number}} cutter_settled
 * @property {{banker: string, next_banker: string | null, reason: string, returned: number, tied?: string[]}} bank_passed
 * @property {{hand: string, kind: string, note: string, bet?: string}} irregularity_noted
 * @property {Struck} entry_struck
 * @property {{banker: string, was: number, bank: number, reason: string}} bank_restated
 * @property {Gap} gap_recorded
 * @property {Carried} position_carried
 *
 * @typedef {object} Opened
 * @property {string} table
 * @property {number} session
 * @property {string} currency
 * @property {string} game
 * @property {Rules} rules
 * @property {number} rules_version
 * @property {string | null} cutter
 *
 * @typedef {object} Mispay
 * @property {string} hand
 * @property {string} bet
 * @property {string} player
 * @property {string} banker
 * @property {number} due
 * @property {number} paid
 * @property {boolean} from_bank
 * @property {string} reason
 * @property {number} [cut]
 * @property {number} [cut_due]
 * @property {number} [house_share]
 *
 * @typedef {object} Struck
 * @property {number} version
 * @property {string} reason
 * @property {string[]} took_back
 * @property {boolean} moved_money
 * @property {number} bank_before
 * @property {number} bank_after
 * @property {number} box_before
 * @property {number} box_after
 *
 * @typedef {object} Gap
 * @property {string} began
 * @property {string} ended
 * @property {Record<string, number>} seats
 * @property {string | null} banker
 * @property {number} bank
 * @property {number} box
 * @property {number} fees
 * @property {number} house_share
 * @property {string} reason
 * @property {string | null} banker_was
 * @property {number} bank_was
 * @property {number} box_was
 *
 * @typedef {object} Carried
 * @property {Record<string, number>} seats
 * @property {string | null} banker
 * @property {number} bank
 * @property {number} box
 * @property {number} deals
 * @property {number} hands
 * @property {Limits | null} limits
 * @property {string[]} [tied]
 */

/**
 * @template {keyof Fields} [Type=keyof Fields]
 * @typedef {{[One in Type]: {type: One} & Fields[One]}[Type]} Event
 */

/**
 * Those of some optional fields that are not at their defaults.
 * @template {object} T
 * @param {T} fields
 * @returns {Partial<T>}
 */
export function unlessDefault(fields) {
  const given = Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return /** @type {Partial<T>} */ (Object.fromEntries(given));
}

/**
 * @template {keyof Fields} Type
 * @param {Event[]} events
 * @param {Type} type
 */
export const ofType = (events, type) => /** @type {Event<Type>[]} */ (events.filter((event) => event.type === type));

/**
 * The cut that a mispay says was taken beyond the record.
 * @param {Mispay} mispay
 */
export const overcut = ({ cut, cut_due = 0 }) => (cut == null ? 0 : cut - cut_due);
