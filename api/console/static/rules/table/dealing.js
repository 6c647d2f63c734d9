// The course of a hand: shuffle, cut, deal, and the cards that decide it.
import { checkFresh } from "../cards.js";
import { gameOf } from "../games/index.js";
import { Refusal } from "../refusal.js";
import * as settlement from "./settlement.js";
import { checkSeated, checkTwoSeated, dealer, inPlay, nameOfHand, position, seen, undecided } from "./state.js";

/**
 * @import {Decision, Rule} from "./decision.js"
 * @import {Hand, Table} from "./state.js"
 */

/** @type {(table: Table, phases: Hand["phase"][], otherwise: string) => Hand} */
export function inPhase(table, phases, otherwise) {
  if (!phases.includes(inPlay(table).phase)) throw new Refusal("out_of_turn", otherwise);
  return inPlay(table);
}

/** @type {Rule<"shuffle">} */
export function shuffle(decision, { player }) {
  const { table } = decision;
  checkSeated(table, player);
  if (!table.hand) {
    const banker = dealer(table);
    if (table.bank < table.rules.min_bet) {
      throw new Refusal("bank_too_small", `${banker} must fund the bank before the shuffle.`);
    }
    checkTwoSeated(table);
    const hand = nameOfHand(table, table.hands + 1);
    decision.emit({ type: "hand_started", hand, opening: position(table) });
  }
  inPhase(decision.table, ["shuffling"], "Nobody shuffles after the first cut.");
  decision.emit({ type: "shuffled", player });
}

/** @type {Rule<"cut">} */
export function cut(decision, { player }) {
  const { table } = decision;
  const hand = inPhase(table, ["shuffling", "cutting"], "The cards have been dealt.");
  checkSeated(table, player);
  if (hand.last_shuffle !== hand.banker) {
    throw new Refusal("banker_shuffles_last", "The pack cannot be cut until the banker has shuffled last.");
  }
  if (player === hand.banker && !gameOf(table).rules.bankerMayCut) {
    throw new Refusal("banker_cannot_cut", "The banker does not cut.");
  }
  decision.emit({ type: "pack_cut", player });
}

/** @type {Rule<"deal_layout" | "deal_piles">} */
export function deal(decision, command) {
  const { table } = decision;
  const game = gameOf(table).rules;
  const hand = inPhase(table, ["cutting"], "The deal comes once, after the cut.");
  checkTwoSeated(table);
  if (![null, hand.last_cut].includes(game.lastToCut(table))) {
    throw new Refusal("wrong_last_cut", "The last cut must be by the player on the banker's right.");
  }
  decision.emit(game.deal(table, command));
  const { places, piles } = inPlay(decision.table);
  if (!(places.length || piles.length)) voided(decision, "layout");
}

/** @type {Rule<"close_bets">} */
export function closeBets(decision, command) {
  const hand = inPhase(decision.table, ["betting"], "Bets are not open.");
  decision.emit(gameOf(decision.table).rules.closeBets(hand, command));
  if (!hand.unsettled.length) voided(decision, "no_bets");
}

/** @type {Rule<"expose">} */
export function expose(decision, command) {
  const { table } = decision;
  const game = gameOf(table).rules;
  const hand = inPhase(table, ["exposing"], "No card is exposed until bets have closed.");
  checkFresh([command.card], game.pack, seen(hand));
  const exposed = game.expose(hand, command);
  decision.emit(exposed);
  const moneyMoves = table.rules.pay_at === "each_card" || !undecided(inPlay(decision.table)).length;
  if ((exposed.won || exposed.lost) && moneyMoves) settlement.settle(decision);
}

/** @type {Rule<"add_to_layout">} */
export function addToLayout(decision) {
  inPhase(decision.table, ["exposing"], "Only a card that has just been exposed can be added.");
  decision.emit(gameOf(decision.table).rules.addToLayout(decision.table));
}

/** @type {Rule<"void_hand">} */
export function voidHand(decision, { reason }) {
  voided(decision, "misdeal", reason);
}

/** @type {(decision: Decision, cause: string, reason?: string) => void} */
function voided(decision, cause, reason) {
  settlement.voidHand(decision, cause, reason);
  settlement.passIfDue(decision);
}
