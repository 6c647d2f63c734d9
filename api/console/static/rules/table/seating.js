// Opening and closing a table, its seats, and who holds the bank.
import { checkFresh } from "../cards.js";
import { notIn } from "../games/game.js";
import { gameOf, RULES_VERSION } from "../games/index.js";
import { LARGEST_AMOUNT } from "../money.js";
import { Refusal } from "../refusal.js";
import { DEFAULT_RULES } from "../values.js";
import { Decision } from "./decision.js";
import { unlessDefault } from "./events.js";
import * as settlement from "./settlement.js";
import { checkHasBox, checkSeated, checkTwoSeated, checkWholeChips, cuttingForBank, dealer, money } from "./state.js";

/**
 * @import {Limits} from "../values.js"
 * @import {Rule} from "./decision.js"
 * @import {Table} from "./state.js"
 */

const LARGEST_BANK = 1000 * LARGEST_AMOUNT;

/** @type {Rule<"open_table">} */
export function openTable(decision, command) {
  const { table } = decision;
  const under = { game: command.game, rules_version: RULES_VERSION };
  const game = gameOf(under).rules;
  if (table.open) throw new Refusal("table_open", `Table ${table.table} is open already.`);
  const { currency = table.currency.code } = command;
  if (currency !== table.currency.code)
    throw new Refusal("wrong_currency", `This play is in ${currency}, but the store is in ${table.currency.code}.`);
  if (game.needsCutter && command.cutter == null) throw new Refusal("cutter_needed", `${game.title} needs a Cutter.`);
  decision.emit({
    type: "table_opened",
    table: table.table,
    session: table.session + 1,
    currency: table.currency.code,
    ...under,
    rules: game.ownRules({ ...DEFAULT_RULES, ...command.rules }),
    cutter: command.cutter ?? null,
  });
}

/** @type {Rule<"close_table">} */
export function closeTable(decision) {
  if (decision.table.banker !== null) {
    clearTheTable(decision);
    settlement.passBank(decision, "table_closed", []);
  }
  decision.emit({ type: "table_closed" });
}

/** @type {Rule<"seat_player">} */
export function seatPlayer(decision, { player, seat }) {
  const { cutter, seats } = decision.table;
  if (player === cutter) throw new Refusal("cutter_cannot_play", `${player} is the Cutter, who does not play.`);
  if (seats.has(player)) throw new Refusal("already_seated", `${player} has seat ${seats.get(player)} already.`);
  if ([...seats.values()].includes(seat)) throw new Refusal("seat_taken", `Seat ${seat} is taken.`);
  decision.emit({ type: "player_seated", player, seat });
}

/** @type {Rule<"unseat_player">} */
export function unseatPlayer(decision, { player }) {
  const { table } = decision;
  checkSeated(table, player);
  if (player === table.banker) {
    clearTheTable(decision);
    settlement.passLeft(decision, "banker_left");
  } else if (table.hand?.unsettled.some((bet) => bet.player === player)) {
    throw new Refusal("unsettled_bets", `${player} cannot leave with a bet unsettled.`);
  }
  decision.emit({ type: "player_unseated", player });
  endTie(decision);
}

/** @type {Rule<"cut_for_bank">} */
export function cutForBank(decision, { cards }) {
  const { table } = decision;
  const game = gameOf(table).rules;
  if (!game.cutOrder) throw notIn(game, "cut for the bank: appoint the banker");
  checkNoBanker(table);
  checkTwoSeated(table);
  const wanted = cuttingForBank(table);
  if (Object.keys(cards).length !== wanted.length || !wanted.every((player) => Object.hasOwn(cards, player))) {
    throw new Refusal("wrong_players", `Give one card each for exactly these players: ${wanted.join(", ")}.`);
  }
  checkFresh(Object.values(cards), game.pack);
  const best = [...game.cutOrder].find((rank) => Object.values(cards).some((card) => card[0] === rank));
  decision.emit({ type: "cards_cut_for_bank", cards, best: wanted.filter((player) => cards[player][0] === best) });
  endTie(decision);
}

/** @type {Rule<"appoint_banker">} */
export function appointBanker(decision, { player }) {
  const game = gameOf(decision.table).rules;
  if (game.cutOrder) throw notIn(game, "appointed banker: cut for the bank");
  checkNoBanker(decision.table);
  checkSeated(decision.table, player);
  decision.emit({ type: "banker_chosen", player });
}

/** @type {Rule<"fund_bank">} */
export function fundBank(decision, { amount }) {
  const { table } = decision;
  const banker = dealer(table);
  if (table.hand?.locked) throw new Refusal("bets_closed", "The bank cannot be added to once bets have closed.");
  checkWholeChips(table, amount);
  if (table.bank + amount < table.rules.min_bet) {
    throw new Refusal("bank_too_small", `The bank must be ${money(table, table.rules.min_bet)} at least.`);
  }
  if (table.bank + amount > LARGEST_BANK) {
    throw new Refusal("too_large", `A bank may be funded to ${money(table, LARGEST_BANK)} at most.`);
  }
  decision.emit({ type: "bank_funded", banker, amount });
}

/** @type {Rule<"set_limits">} */
export function setLimits(decision, { min_bet, max_bet }) {
  const { table } = decision;
  checkLimits(table, { min_bet, max_bet });
  if (table.hand) throw new Refusal("hand_in_play", "Limits are set between hands.");
  if (!table.funded) throw new Refusal("bank_too_small", `${dealer(table)} must fund the bank first.`);
  decision.emit({ type: "limits_set", min_bet, max_bet });
}

/** @type {Rule<"pass_bank">} */
export function passBank(decision) {
  clearTheTable(decision);
  settlement.passLeft(decision, decision.table.funded ? "voluntary" : "declined");
}

/** @type {Rule<"carry_over">} */
export function carryOver(decision, { seats, banker, bank, box, deals, hands, limits, tied }) {
  const { table } = decision;
  if (table.seats.size || table.tenure) {
    throw new Refusal("cannot_carry", "A position can only be carried to a table that has just opened.");
  }
  checkPosition(table, { seats, banker, bank, box });
  if (limits && banker == null) throw new Refusal("no_banker", "Limits need a banker.");
  const tiedAndSeated = new Set(tied.filter((player) => Object.hasOwn(seats, player)));
  if (tied.length && (banker != null || tied.length < 2 || tied.length !== tiedAndSeated.size)) {
    throw new Refusal("wrong_players", "A tie is between two or more seated players, with no banker.");
  }
  if (limits) checkLimits(table, limits);
  const carried = { seats, banker: banker ?? null, bank, box, deals, hands, limits: limits ?? null };
  decision.emit({ type: "position_carried", ...carried, ...unlessDefault({ tied }) });
}

/**
 * Whether a table could be found so.
 * @type {(table: Table, found: {seats: Record<string, number>, banker?: string, bank: number, box: number}) => void}
 */
export function checkPosition(table, { seats, banker, bank, box }) {
  const trial = new Decision({ ...table, seats: new Map() });
  for (const [player, seat] of Object.entries(seats)) seatPlayer(trial, { type: "seat_player", player, seat });
  if (banker != null) checkSeated(trial.table, banker);
  else if (bank || box) throw new Refusal("no_banker", "A bank or a box needs a banker.");
  if (box) checkHasBox(table);
}

/** @type {(table: Table, limits: Limits) => void} */
function checkLimits(table, { min_bet, max_bet }) {
  const game = gameOf(table).rules;
  if (!game.bankerSetsLimits) throw notIn(game, "banker's limits");
  if (min_bet < table.rules.min_bet || max_bet < min_bet) {
    const least = money(table, table.rules.min_bet);
    throw new Refusal(
      "wrong_limits",
      `The minimum must be ${least} or more, and the maximum no less than the minimum.`,
    );
  }
}

/** @param {Table} table */
function checkNoBanker({ banker }) {
  if (banker !== null) throw new Refusal("has_banker", `${banker} holds the bank.`);
}

/** @param {Decision} decision */
function endTie(decision) {
  const { tied } = decision.table;
  if (tied.length === 1) decision.emit({ type: "banker_chosen", player: tied[0] });
}

/**
 * The bank passes by command only with no unsettled bet, and voids a hand that has begun.
 * @param {Decision} decision
 */
function clearTheTable(decision) {
  const { hand } = decision.table;
  if (!hand) return;
  if (hand.unsettled.length) throw new Refusal("unsettled_bets", "The bank cannot pass while a bet is unsettled.");
  settlement.voidHand(decision, "bank_passed");
}
