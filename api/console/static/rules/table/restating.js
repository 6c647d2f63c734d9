// Bringing the record back to the cash, once the two have parted: a bank restated, or a gap in the record.
import { Refusal } from "../refusal.js";
import { checkPosition } from "./seating.js";
import { checkWholeChips, dealer, money } from "./state.js";

/** @import {Rule} from "./decision.js" */

/** @type {Rule<"restate_bank">} */
export function restateBank(decision, { reason }) {
  const { table } = decision;
  const banker = dealer(table);
  if (table.hand) throw new Refusal("hand_in_play", "The bank is restated between hands.");
  if (table.bank_counted == null) throw new Refusal("not_counted", "Two people must count the bank first.");
  if (table.bank_counted === table.bank) {
    throw new Refusal("nothing_changes", `The bank was counted at ${money(table, table.bank)}, as it is recorded.`);
  }
  checkWholeChips(table, table.bank_counted);
  decision.emit({ type: "bank_restated", banker, was: table.bank, bank: table.bank_counted, reason });
}

/** @type {Rule<"record_gap">} */
export function recordGap(decision, { began, ended, seats, banker, bank, box, fees, house_share, reason }) {
  const { table } = decision;
  if (table.hand) {
    throw new Refusal("hand_in_play", `Finish hand ${table.hand.name}, or void it as a misdeal, before a gap.`);
  }
  if (Date.parse(began) >= Date.parse(ended)) {
    throw new Refusal("wrong_time", "A gap must end after it began. Check its dates and times.");
  }
  checkPosition(table, { seats, banker, bank, box });
  if (house_share && table.cutter === null) {
    throw new Refusal("no_cutter", "This table has no Cutter, so no share of a cut.");
  }
  checkWholeChips(table, bank);
  checkWholeChips(table, box);
  const found = { began, ended, seats, banker: banker ?? null, bank, box, fees, house_share, reason };
  decision.emit({ type: "gap_recorded", ...found, banker_was: table.banker, bank_was: table.bank, box_was: table.box });
}
