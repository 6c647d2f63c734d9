// The commands that are legal next, found by trying them, so that the screen can never disagree with the rules.
import { gameOf } from "../games/index.js";
import { betOn, legsOf } from "./betting.js";
import { wouldAccept } from "./session.js";
import { cuttingForBank, leftOf, players, seen, smallestStake, unseenPiles } from "./state.js";

/**
 * @import {Terms} from "../values.js"
 * @import {Command, Fields} from "./commands.js"
 * @import {Session} from "./session.js"
 * @import {Table} from "./state.js"
 *
 * @typedef {{players: string[], piles: number[], bets: string[], terms: Terms[]}} Choices
 * @typedef {Partial<Record<keyof Fields, Choices>>} Legal Each type of command that would be accepted now.
 */

const ANY = "?";
const ANY_NEW_NAME = "\0"; // No real name holds it.

/**
 * The smallest stake that can be made from chips.
 * @param {Table} table
 */
export const leastStake = (table) => Math.ceil(smallestStake(table) / table.rules.chip) * table.rules.chip;

/**
 * The first seat that is free.
 * @param {Table} table
 */
export function freeSeat({ seats }) {
  const taken = new Set(seats.values());
  return Array.from({ length: 99 }, (_, index) => index + 1).find((seat) => !taken.has(seat));
}

/** @type {(session: Session) => Legal} */
export function legalCommands(session) {
  const accepted = [...candidates(session.table)].filter((command) => wouldAccept(session, command));
  /** @type {Map<string, boolean>} */
  const outcomes = new Map();
  for (const [likeness, command] of aboutEachBet(session.table)) {
    if (!outcomes.has(likeness)) outcomes.set(likeness, wouldAccept(session, command));
    if (outcomes.get(likeness)) accepted.push(command);
  }
  const types = new Set(accepted.map((command) => command.type));
  const ofType = (/** @type {string} */ type) => accepted.filter((command) => command.type === type);
  return Object.fromEntries([...types].map((type) => [type, summary(session.table, type, ofType(type))]));
}

/** @type {(table: Table, type: string, commands: any[]) => Choices} */
function summary(table, type, commands) {
  /** @param {string[]} fields */
  const values = (...fields) => {
    const found = commands.flatMap((command) => fields.map((field) => command[field]));
    return [...new Set(found)].filter((value) => value != null && value !== ANY_NEW_NAME);
  };
  const none = { players: [], piles: [], bets: [], terms: [] };
  if (type === "cut_for_bank") return { ...none, players: cuttingForBank(table) };
  if (type === "place_bet") {
    const bettors = players(table).filter((player) => player !== table.banker);
    return { ...none, players: bettors, terms: commands.map((bet) => legsOf(bet)[0]) };
  }
  return { ...none, players: values("player"), piles: values("pile", "piles", "banker_pile"), bets: values("bet") };
}

/**
 * @param {Table} table
 * @returns {Generator<Command>}
 */
function* candidates(table) {
  const { rules, moves } = gameOf(table);
  const { hand } = table;
  const stake = leastStake(table);
  const seat = freeSeat(table);
  yield { type: "open_table", game: table.game, cutter: ANY };
  for (const type of /** @type {const} */ (["close_table", "pass_bank", "add_to_layout"])) yield { type };
  for (const type of /** @type {const} */ (["void_hand", "strike", "restate_bank"])) yield { type, reason: ANY };
  yield { type: "fund_bank", amount: stake };
  yield { type: "set_limits", min_bet: stake, max_bet: stake };
  yield { type: "note_irregularity", kind: "other", note: ANY };
  yield { type: "relieve_cutter", cutter: ANY_NEW_NAME };
  yield { type: "count_cash", of: "bank", counted: 0, witnessed: 0 };
  yield moves.dealFrom([...rules.pack]);
  if (seat) yield { type: "seat_player", player: ANY_NEW_NAME, seat };
  const cards = cuttingForBank(table).flatMap((player, index) =>
    rules.pack[index] ? [[player, rules.pack[index]]] : [],
  );
  yield { type: "cut_for_bank", cards: Object.fromEntries(cards) };
  for (let piles = 1; piles <= 7; piles++) yield { type: "deal_piles", piles };
  for (const player of players(table)) {
    for (const type of /** @type {const} */ (["shuffle", "cut", "unseat_player", "appoint_banker"]))
      yield { type, player };
  }
  if (hand?.phase === "betting") {
    for (const banker_pile of [undefined, ...unseenPiles(hand)]) yield { type: "close_bets", banker_pile };
    const bettor = leftOf(table, hand.banker);
    if (bettor) yield* moves.menu(hand, stake).map((terms) => betOn(terms, bettor));
  } else if (hand?.phase === "exposing") {
    const card = rules.pack.find((one) => !seen(hand).includes(one)) ?? ANY;
    for (const pile of moves.pilesToTurn(hand)) yield { type: "expose", card, pile };
  }
}

/**
 * Each with all that the rules ask about its bet. One trial stands for those that are alike: there may be 1,000.
 * @param {Table} table
 * @returns {Generator<[string, Command]>}
 */
function* aboutEachBet(table) {
  const hand = table.hand ?? table.last_hand;
  if (!hand) return;
  const unsettled = new Set(hand.unsettled.map((bet) => bet.label));
  for (const { label: bet } of hand.bets) {
    const likeness = ["mispay", unsettled.has(bet), hand.mispaid.includes(bet), hand.paid.has(bet)].join();
    yield [likeness, { type: "record_mispay", bet, paid: hand.paid.has(bet) ? 0 : table.rules.chip, reason: ANY }];
  }
  const onTheTable = new Set(hand.unsettled.map((bet) => bet.slip));
  for (const [number, bet] of hand.phase === "betting" ? hand.slips.entries() : []) {
    yield [["withdrawal", number < hand.locked, onTheTable.has(bet)].join(), { type: "withdraw_bet", bet }];
  }
}
