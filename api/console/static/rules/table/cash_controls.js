// What staff record beside the play: mispays, irregularities, the Cutter's relief, and counts.
import { notIn } from "../games/game.js";
import { gameOf } from "../games/index.js";
import { Refusal } from "../refusal.js";
import { unlessDefault } from "./events.js";
import { houseShare } from "./settlement.js";
import { betOf, checkHasBox, checkWholeChips, latestHand, money } from "./state.js";

/**
 * @import {Rule} from "./decision.js"
 * @import {Event} from "./events.js"
 * @import {Table} from "./state.js"
 */

/** @type {Rule<"record_mispay">} */
export function recordMispay(decision, { bet, paid, reason, cut }) {
  const { table } = decision;
  const hand = latestHand(table);
  const { player } = betOf(hand, bet);
  const due = hand.paid.get(bet) ?? 0;
  if (hand.unsettled.some((one) => one.label === bet)) {
    throw new Refusal("unsettled_bets", `Bet ${bet} has not been settled yet.`);
  }
  if (hand.mispaid.includes(bet)) throw new Refusal("already_done", `Bet ${bet} has a mispay recorded already.`);
  if (paid === due && (cut == null || cut === (hand.cuts.get(bet) ?? 0))) {
    throw new Refusal("nothing_changes", `${money(table, due)} is what the record has as paid.`);
  }
  checkWholeChips(table, paid);
  const from_bank = table.banker !== null && table.tenure === hand.tenure;
  if (from_bank && paid - due > table.bank) {
    throw new Refusal("not_covered", `The bank could have paid ${money(table, due + table.bank)} at most.`);
  }
  /** @type {Event<"mispay_recorded">} */
  const wrong = {
    type: "mispay_recorded",
    hand: hand.name,
    bet,
    player,
    banker: hand.banker,
    due,
    paid,
    from_bank,
    reason,
  };
  decision.emit(cut == null ? wrong : withItsCut(wrong, table, cut));
}

/**
 * The house's part is rounded once for the hand, as an amendment's is, so that the two can cancel.
 * @type {(wrong: Event<"mispay_recorded">, table: Table, cut: number) => Event}
 */
function withItsCut(wrong, table, cut) {
  const game = gameOf(table).rules;
  if (cut && !game.needsCutter) throw notIn(game, "cut");
  if (cut > wrong.paid) {
    throw new Refusal("invalid", `The cut comes out of the ${money(table, wrong.paid)} paid, so is no more.`);
  }
  checkWholeChips(table, cut);
  const hand = latestHand(table);
  const cut_due = hand.cuts.get(wrong.bet) ?? 0;
  const house_share = houseShare(table, hand.overcut + cut - cut_due) - houseShare(table, hand.overcut);
  return { ...wrong, cut, ...unlessDefault({ cut_due, house_share }) };
}

/** @type {Rule<"note_irregularity">} */
export function noteIrregularity(decision, { kind, note }) {
  decision.emit({ type: "irregularity_noted", hand: latestHand(decision.table).name, kind, note });
}

/** @type {Rule<"relieve_cutter">} */
export function relieveCutter(decision, { cutter }) {
  const { table } = decision;
  if (table.cutter === null) throw new Refusal("no_cutter", "This table has no Cutter.");
  if (cutter === table.cutter) throw new Refusal("nothing_changes", `${cutter} is the Cutter already.`);
  if (table.seats.has(cutter))
    throw new Refusal("cutter_cannot_play", `${cutter} is playing, so cannot be the Cutter.`);
  if (table.hand) throw new Refusal("hand_in_play", "The Cutter is relieved between hands.");
  decision.emit({ type: "cutter_relieved", outgoing: table.cutter, incoming: cutter, box: table.box });
}

/**
 * A count never changes the bank or the box. A recount shows only what has gone astray since the last one.
 * @type {Rule<"count_cash">}
 */
export function countCash(decision, { of, counted, witnessed }) {
  const { table } = decision;
  if (of === "box") checkHasBox(table);
  if (table.hand?.unsettled.length) throw new Refusal("unsettled_bets", "Cash is counted with no bet on the table.");
  if (counted !== witnessed) throw new Refusal("counts_differ", "The two counts differ: both count again.");
  const expected = of === "bank" ? table.bank + table.bank_variance : table.box + table.box_variance;
  decision.emit({ type: "cash_counted", of, expected, counted, variance: counted - expected });
}
