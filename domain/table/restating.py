"""Bringing the record back to the cash, once the two have parted: a bank restated, or a gap in the record."""

from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.decision import Decision
from cutbook.domain.table.seating import check_position


def restate_bank(decision: Decision, command: c.RestateBank) -> None:
    table, banker = decision.table, decision.table.dealer
    if table.hand:
        raise Refusal("hand_in_play", "The bank is restated between hands.")
    if table.bank_counted is None:
        raise Refusal("not_counted", "Two people must count the bank first.")
    if table.bank_counted == table.bank:
        raise Refusal("nothing_changes", f"The bank was counted at {table.money(table.bank)}, as it is recorded.")
    table.check_whole_chips(table.bank_counted)
    decision.emit(e.BankRestated(banker, was=table.bank, bank=table.bank_counted, reason=command.reason))


def record_gap(decision: Decision, command: c.RecordGap) -> None:
    table = decision.table
    if table.hand:
        raise Refusal("hand_in_play", f"Finish hand {table.hand.name}, or void it as a misdeal, before a gap.")
    if command.began >= command.ended:
        raise Refusal("wrong_time", "A gap must end after it began. Check its dates and times.", field="began")
    check_position(table, command.seats, command.banker, bank=command.bank, box=command.box)
    if command.house_share and table.cutter is None:
        raise Refusal("no_cutter", "This table has no Cutter, so no share of a cut.", field="house_share")
    table.check_whole_chips(command.bank)
    table.check_whole_chips(command.box)
    decision.emit(
        e.GapRecorded(
            began=command.began,
            ended=command.ended,
            seats=command.seats,
            banker=command.banker,
            bank=command.bank,
            box=command.box,
            fees=command.fees,
            house_share=command.house_share,
            reason=command.reason,
            banker_was=table.banker,
            bank_was=table.bank,
            box_was=table.box,
        )
    )
