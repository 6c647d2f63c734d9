// Entries in a few words, and what an undo asks of the chips.
import { money } from "../dom.js";
import { describe, shown } from "../felt.js";
import { gameOf } from "../rules/games/index.js";
import { ofType } from "../rules/table/events.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Table} from "../rules/table/state.js"
 * @import {Standing} from "./rehearsal.js"
 */

/** @param {string} name */
export const handNumber = (name) => name.split(".")[2];

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {number} variance */
export const overOrShort = (variance) => `${money(Math.abs(variance))} ${variance > 0 ? "over" : "short"}`;

/**
 * What was tapped, told from its events.
 * @type {(events: Event[], struck?: Event[]) => string}
 */
export function entryWords(events, struck = []) {
  const [first] = events;
  const last = events[events.length - 1];
  const left = ofType(events, "player_unseated")[0];
  const voided = ofType(events, "hand_voided")[0];
  if (left) return `${left.player} leaves`;
  if (last.type === "table_closed") return "The table closes";
  if (voided?.cause === "misdeal") return `Misdeal: ${voided.reason}`;
  switch (first.type) {
    case "hand_started":
    case "shuffled":
      if (last.type === "shuffled") return `${last.player} shuffles`;
      return "Shuffle and cut";
    case "pack_cut":
      return `${first.player} cuts`;
    case "layout_dealt":
      return `Deal ${first.cards.map(shown).join(" ")}`;
    case "piles_dealt":
      return `Deal ${first.piles} piles`;
    case "bet_placed": {
      const legs = Object.values(first.legs).map((terms) => `${money(terms.stake)}, ${describe(terms)}`);
      return `${first.player} bets ${legs.join("; ")}${events.length > 1 ? " (let stand)" : ""}`;
    }
    case "bet_returned":
      return `${first.player} withdraws a bet of ${events.map((one) => money("stake" in one ? one.stake : 0)).join(" and ")}`;
    case "bets_closed":
      return `Bets close${first.banker_pile ? `; pile ${first.banker_pile} is the banker's` : ""}`;
    case "card_exposed":
      return `${first.pile ? `Pile ${first.pile}:` : "Card"} ${shown(first.card)}`;
    case "card_added":
      return `${shown(first.card)} is added to the layout`;
    case "player_seated":
      return `${first.player} takes seat ${first.seat}`;
    case "cards_cut_for_bank": {
      const cards = Object.entries(first.cards).map(([player, card]) => `${player} ${shown(card)}`);
      return `Cut for the bank: ${cards.join(", ")}`;
    }
    case "banker_chosen":
      return `${first.player} takes the bank`;
    case "bank_funded":
      return `${first.banker} puts ${money(first.amount)} in the bank`;
    case "limits_set":
      return `The banker's limits are ${money(first.min_bet)} to ${money(first.max_bet)}`;
    case "mispay_recorded":
      return `Mispay: ${first.player} was paid ${money(first.paid)}, where ${money(first.due)} was due`;
    case "irregularity_noted":
      return `Noted: ${first.note}`;
    case "cutter_relieved":
      return `${first.incoming} relieves ${first.outgoing}, and takes over a box of ${money(first.box)}`;
    case "cash_counted":
      return `The ${first.of} is counted at ${money(first.counted)}: ${first.variance ? overOrShort(first.variance) : "correct"}`;
    case "bank_restated":
      return `The bank is restated from ${money(first.was)} to ${money(first.bank)}`;
    case "gap_recorded":
      return `After a gap in the record, play goes on with ${money(first.bank)} in the bank`;
    case "entry_struck":
      return `Undo: ${entryWords(struck)}`;
    case "table_opened":
      return "The table opens";
    case "position_carried":
      return `Play goes on with ${money(first.bank)} in the bank`;
    default:
      return last.type === "bank_passed" ? `${last.banker} passes the bank` : "";
  }
}

/** @type {Record<string, string>} */
const VOID_CAUSES = { layout: "its layout is void", no_bets: "nobody bet", bank_passed: "the bank is passing" };

/**
 * The latest entry, with what the game makes of a deal or a card, and how the hand ended.
 * @param {Standing} entry
 * @param {Table} table As the entry left it.
 */
export function explain({ events, before }, table) {
  const [first] = events;
  const words = before && gameOf(before).words;
  let said = `${entryWords(events)}.`;
  if (words && (first.type === "layout_dealt" || first.type === "piles_dealt")) said = words.explainDeal(first);
  if (words && before?.hand && first.type === "card_exposed") said = words.explainCard(before.hand, first);
  const astray = first.type === "cutter_relieved" && table.box_variance;
  return [
    said,
    ...(astray ? [`It was counted ${overOrShort(astray)}, so holds ${money(first.box + astray)}.`] : []),
    ...ofType(events, "hand_completed").map(({ bank }) => `The hand is complete, with ${money(bank)} in the bank.`),
    ...ofType(events, "hand_voided").map(({ cause }) => `The hand is void: ${VOID_CAUSES[cause] ?? "a misdeal"}.`),
    ...(first.type === "cards_cut_for_bank" && first.best.length > 1 ? ["There is a tie."] : []),
    ...ofType(events.slice(1), "banker_chosen").map(({ player }) => `${player} takes the bank.`),
  ].join(" ");
}

/**
 * Whose chips to move, when an entry is struck: the last to have moved goes back first.
 * @param {Event[]} events
 */
export function chipsBack(events) {
  const cuts = new Map(ofType(events, "house_cut_taken").map(({ bet, amount }) => [bet, amount]));
  return events.toReversed().flatMap((event) => {
    switch (event.type) {
      case "bet_placed":
        return `${event.player} takes back the stake of ${money(event.stake)}.`;
      case "bet_collected":
        return `${money(event.stake)} comes out of the bank, and is ${event.player}'s stake again.`;
      case "bet_paid": {
        const cut = cuts.get(event.bet) ?? 0;
        const gives = `${event.player} gives ${money(event.paid - cut)} back to the bank`;
        return `${gives}${cut ? `, and the box gives ${money(cut)}` : ""}. The ${money(event.stake)} stake stays down.`;
      }
      case "bet_returned":
        return `${event.player} puts the stake of ${money(event.stake)} down again.`;
      case "bank_funded":
        return `${event.banker} takes ${money(event.amount)} back out of the bank.`;
      case "hand_fee_charged":
        return `The house gives ${event.banker} back its fee of ${money(event.amount)}.`;
      case "cutter_settled":
        return `The house puts ${money(event.house_share)} back in the box, and ${event.banker} ${money(event.banker_share)}.`;
      case "gap_recorded":
        return `No chips move. The record goes back to a bank of ${money(event.bank_was)}, and loses the gap's ${money(event.fees + event.house_share)} of revenue.`;
      case "bank_passed":
        return `${event.banker} has the bank again${event.returned ? `, and puts ${money(event.returned)} back in it` : ""}.`;
      default:
        return [];
    }
  });
}
