// The state of a table, and of the hand on it. It is never changed in place.
// Players choose their names and bets their labels, so whatever goes by either is a Map.
import { spoken } from "../money.js";
import { Refusal } from "../refusal.js";
import { DEFAULT_RULES } from "../values.js";

/**
 * @import {Currency} from "../money.js"
 * @import {Limits, Place, Rules, Terms} from "../values.js"
 *
 * @typedef {{label: string, slip: string, player: string, terms: Terms}} Bet A plain bet, or one leg.
 *
 * @typedef {object} Hand
 * @property {string} name
 * @property {string} banker
 * @property {number} tenure
 * @property {"shuffling" | "cutting" | "betting" | "exposing" | "completed" | "void"} phase
 * @property {string | null} last_shuffle
 * @property {string | null} last_cut
 * @property {string[]} layout
 * @property {Place[]} places
 * @property {(string | null)[]} piles Null until turned.
 * @property {number | null} banker_pile
 * @property {string[]} exposed
 * @property {string[]} slips Withdrawn ones too.
 * @property {number} locked How many of the slips bets have closed on.
 * @property {Bet[]} bets All but the withdrawn, in the order placed.
 * @property {Bet[]} unsettled
 * @property {Map<string, {won: boolean, card: string}>} results
 * @property {number} collected
 * @property {Map<string, number>} paid
 * @property {Map<string, number>} cuts
 * @property {string[]} mispaid
 * @property {number} overcut
 *
 * @typedef {object} Table
 * @property {string} table
 * @property {number} session
 * @property {Currency} currency
 * @property {string} game
 * @property {Rules} rules
 * @property {number} rules_version
 * @property {string | null} cutter
 * @property {Map<string, number>} seats
 * @property {number} hands
 * @property {string | null} banker
 * @property {number} tenure
 * @property {number} deals
 * @property {boolean} funded
 * @property {number} bank
 * @property {number} box
 * @property {Limits | null} limits
 * @property {number} bank_variance
 * @property {number} box_variance
 * @property {boolean} open
 * @property {string[]} tied
 * @property {Hand | null} hand
 * @property {Hand | null} last_hand The one just ended, until the next starts.
 * @property {number | null} bank_counted Between hands, until the bank is touched.
 */

/** @type {(name: string, banker: string, tenure: number) => Hand} */
export const newHand = (name, banker, tenure) => ({
  ...{ name, banker, tenure, phase: "shuffling", last_shuffle: null, last_cut: null },
  ...{ layout: [], places: [], piles: [], banker_pile: null, exposed: [] },
  ...{ slips: [], locked: 0, bets: [], unsettled: [], results: new Map() },
  ...{ collected: 0, paid: new Map(), cuts: new Map(), mispaid: [], overcut: 0 },
});

/** @type {(table: string, session: number, currency: Currency) => Table} */
export const newTable = (table, session, currency) => ({
  ...{ table, session, currency, game: "monte_bank", rules: DEFAULT_RULES, rules_version: 1, cutter: null },
  ...{ seats: new Map(), hands: 0, banker: null, tenure: 0, deals: 0, funded: false, bank: 0, box: 0, limits: null },
  ...{ bank_variance: 0, box_variance: 0, open: false, tied: [], hand: null, last_hand: null, bank_counted: null },
});

/** @param {Hand} hand */
export const seen = (hand) => [...hand.layout, ...hand.exposed];

/** @param {Hand} hand */
export const undecided = (hand) => hand.unsettled.filter((bet) => !hand.results.has(bet.label));

/** @param {Hand} hand */
export const unseenPiles = (hand) => hand.piles.flatMap((card, index) => (card ? [] : [index + 1]));

/** @type {(hand: Hand, label: string) => Bet} */
export function betOf(hand, label) {
  const bet = hand.bets.find((one) => one.label === label);
  if (!bet) throw new Refusal("unknown_bet", `Hand ${hand.name} has no bet ${label}.`);
  return bet;
}

/** @type {(hand: Hand, bet: Bet) => boolean} */
export function wonOnFirstCard(hand, bet) {
  const result = hand.results.get(bet.label);
  return Boolean(result?.won && result.card === hand.exposed[0]);
}

/**
 * All that is needed to play the next hand, as the log has it.
 * @param {Table} table
 */
export function position(table) {
  const { open: _open, tied: _tied, hand: _hand, last_hand: _last, bank_counted: _counted, ...kept } = table;
  return { ...kept, currency: table.currency.code, seats: Object.fromEntries(table.seats) };
}

/** @param {Table} table */
export const players = (table) => [...table.seats.keys()];

/** @param {Table} table */
export const cuttingForBank = (table) => (table.tied.length ? table.tied : players(table));

/** @type {(table: Table, number: number) => string} */
export const nameOfHand = ({ table, session }, number) => `${table}.${session}.${number}`;

/** @param {Table} table */
export function inPlay({ hand }) {
  if (!hand) throw new Refusal("no_hand", "No hand is in play.");
  return hand;
}

/** @param {Table} table */
export const latestHand = (table) => table.last_hand ?? inPlay(table);

/**
 * The banker, where the rules need one.
 * @param {Table} table
 */
export function dealer({ banker }) {
  if (banker === null) throw new Refusal("no_banker", "The table has no banker.");
  return banker;
}

/** @param {Table} table */
export const smallestStake = (table) => (table.limits ?? table.rules).min_bet;

/**
 * What the bank can pay out in this hand.
 * @type {(table: Table, hand: Hand) => number}
 */
export const available = ({ bank, rules }, hand) =>
  rules.losses_fund_payouts ? bank : Math.max(0, bank - hand.collected);

/** @type {(table: Table, player: string) => string[]} */
function clockwiseFrom({ seats }, player) {
  const away = (/** @type {number} */ seat) => (seat - (seats.get(player) ?? 0) + 100) % 100;
  const inOrder = [...seats].sort(([, one], [, other]) => away(one) - away(other));
  return inOrder.slice(1).map(([name]) => name);
}

/** @type {(table: Table, player: string) => string | null} */
export const leftOf = (table, player) => clockwiseFrom(table, player).at(0) ?? null;

/** @type {(table: Table, player: string) => string | null} */
export const rightOf = (table, player) => clockwiseFrom(table, player).at(-1) ?? null;

/** @type {(table: Table, player: string) => void} */
export function checkSeated(table, player) {
  if (!table.seats.has(player)) throw new Refusal("not_seated", `${player} has no seat at this table.`);
}

/** @param {Table} table */
export function checkTwoSeated(table) {
  if (table.seats.size < 2) throw new Refusal("too_few_players", "Two players at least must be seated.");
}

/** @param {Table} table */
export function checkHasBox({ cutter }) {
  if (cutter === null) throw new Refusal("no_cutter", "This table has no Cutter, so no box.");
}

/** @type {(table: Table, amount: number) => void} */
export function checkWholeChips(table, amount) {
  if (amount % table.rules.chip) {
    const chip = money(table, table.rules.chip);
    throw new Refusal("not_whole_chips", `${money(table, amount)} cannot be made from chips of ${chip}.`);
  }
}

/** @type {(table: Table, amount: number) => string} */
export const money = (table, amount) => spoken(table.currency, amount);

/** @type {(table: Table, player: string) => string} */
export const who = (table, player) => `Seat ${table.seats.get(player)} (${player})`;
