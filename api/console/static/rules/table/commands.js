// What a table can be told.
import * as v from "../values.js";

/**
 * @import {Limits, Rules, Terms} from "../values.js"
 *
 * @typedef {{hand?: string, banker?: string, entry?: number}} MeantFor
 * @typedef {{table?: string, at?: string, key?: string, meant_for?: MeantFor}} Envelope
 *
 * @typedef {object} Fields By the command's type.
 * @property {{game: string, cutter?: string, rules?: Partial<Rules>, currency?: string}} open_table
 * @property {{}} close_table
 * @property {{player: string, seat: number}} seat_player
 * @property {{player: string}} unseat_player
 * @property {{cards: Record<string, string>}} cut_for_bank
 * @property {{player: string}} appoint_banker
 * @property {{amount: number}} fund_bank
 * @property {Limits} set_limits
 * @property {{}} pass_bank
 * @property {{player: string}} shuffle
 * @property {{player: string}} cut
 * @property {{cards: string[]}} deal_layout
 * @property {{piles?: number}} deal_piles
 * @property {Partial<Terms> & {player: string, kind: string, bet?: string, legs?: Terms[], let_stand?: string}} place_bet
 * @property {{bet: string}} withdraw_bet
 * @property {{banker_pile?: number}} close_bets
 * @property {{card: string, pile?: number}} expose
 * @property {{}} add_to_layout
 * @property {{reason: string}} void_hand
 * @property {{reason: string}} strike
 * @property {{bet: string, paid: number, reason: string, cut?: number}} record_mispay
 * @property {{kind: string, note: string}} note_irregularity
 * @property {{cutter: string}} relieve_cutter
 * @property {{of: string, counted: number, witnessed: number}} count_cash
 * @property {{reason: string}} restate_bank
 * @property {Gap} record_gap
 * @property {Carried} carry_over
 *
 * @typedef {object} Gap
 * @property {string} began
 * @property {string} ended
 * @property {Record<string, number>} seats
 * @property {string} [banker]
 * @property {number} bank
 * @property {number} box
 * @property {number} fees
 * @property {number} house_share
 * @property {string} reason
 *
 * @typedef {object} Carried
 * @property {Record<string, number>} seats
 * @property {string} [banker]
 * @property {number} bank
 * @property {number} box
 * @property {number} deals
 * @property {number} hands
 * @property {Limits} [limits]
 * @property {string[]} tied
 */

/**
 * @template {keyof Fields} [Type=keyof Fields]
 * @typedef {{[One in Type]: {type: One} & Fields[One] & Envelope}[Type]} Command
 */

const MOST_LEGS = 50;
const TIME = /^\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:?\d\d)$/;
const ENVELOPE = {
  table: v.optional(v.label),
  at: v.optional(v.text(64, TIME)),
  key: v.optional(v.text(255, /./)),
  meant_for: v.optional(
    v.struct({ hand: v.optional(v.handOrNone), banker: v.optional(v.name), entry: v.optional(v.whole(1, 10 ** 15)) }),
  ),
};

/** @type {Record<keyof Fields, Record<string, v.Reader>>} */
const FIELDS = {
  open_table: {
    game: v.oneOf("monte_bank", "banker_and_broker", "ace_deuce_jack"),
    cutter: v.optional(v.name),
    rules: v.optional(v.rules),
    currency: v.optional(v.name),
  },
  close_table: {},
  seat_player: { player: v.name, seat: v.seat },
  unseat_player: { player: v.name },
  cut_for_bank: { cards: v.byPlayer(v.text(Infinity), v.card) },
  appoint_banker: { player: v.name },
  fund_bank: { amount: v.amount },
  set_limits: { min_bet: v.amount, max_bet: v.amount },
  pass_bank: {},
  shuffle: { player: v.name },
  cut: { player: v.name },
  deal_layout: { cards: v.list(v.card, 52) },
  deal_piles: { piles: v.optional(v.pile) },
  place_bet: {
    player: v.name,
    kind: v.oneOf(...v.PLAIN_KINDS, "monte_carlo"),
    bet: v.optional(v.label),
    stake: v.optional(v.amount),
    ...v.place,
    legs: v.optional(v.list(v.terms, MOST_LEGS)),
    let_stand: v.optional(v.reason),
  },
  withdraw_bet: { bet: v.label },
  close_bets: { banker_pile: v.optional(v.pile) },
  expose: { card: v.card, pile: v.optional(v.pile) },
  add_to_layout: {},
  void_hand: { reason: v.reason },
  strike: { reason: v.reason },
  record_mispay: { bet: v.legLabel, paid: v.cash, reason: v.reason, cut: v.optional(v.cash) },
  note_irregularity: { kind: v.oneOf("late_bet", "flashed_card", "outside_limits", "other"), note: v.reason },
  relieve_cutter: { cutter: v.name },
  count_cash: { of: v.oneOf("bank", "box"), counted: v.cash, witnessed: v.cash },
  restate_bank: { reason: v.reason },
  record_gap: {
    began: v.text(64, TIME),
    ended: v.text(64, TIME),
    seats: v.byPlayer(v.name, v.seat),
    reason: v.reason,
    banker: v.optional(v.name),
    bank: v.cash,
    box: v.cash,
    fees: v.or(v.cash, 0),
    house_share: v.or(v.cash, 0),
  },
  carry_over: {
    seats: v.byPlayer(v.name, v.seat),
    banker: v.optional(v.name),
    bank: v.or(v.cash, 0),
    box: v.or(v.cash, 0),
    deals: v.or(v.count, 0),
    hands: v.or(v.count, 0),
    limits: v.optional(v.limits),
    tied: v.or(v.list(v.name, 99), []),
  },
};

/**
 * A command with its cards and ranks as they are stored, or a refusal.
 * @param {any} plain
 * @returns {Command}
 */
export function readCommand(plain) {
  const type = v.oneOf(...Object.keys(FIELDS));
  /** @type {keyof Fields} */
  const kind = type(plain?.type, "type");
  return v.struct({ type, ...FIELDS[kind], ...ENVELOPE })(plain, "entry");
}
