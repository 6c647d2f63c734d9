"""What staff record beside the play: mispays, irregularities, the Cutter's relief, and counts."""

from msgspec.structs import replace

from cutbook.domain.games import game_of
from cutbook.domain.games.game import not_in
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.decision import Decision
from cutbook.domain.table.state import Table


def record_mispay(decision: Decision, command: c.RecordMispay) -> None:
    decision.emit(mispay(decision.table, command))


def mispay(table: Table, command: c.RecordMispay) -> e.MispayRecorded:
    hand = table.latest_hand
    bet, due = hand.bet(command.bet), hand.paid.get(command.bet, 0)
    if bet in hand.unsettled:
        raise Refusal("unsettled_bets", f"Bet {bet.label} has not been settled yet.")
    if bet.label in hand.mispaid:
        raise Refusal("already_done", f"Bet {bet.label} has a mispay recorded already.")
    if command.paid == due and command.cut in (None, hand.cuts.get(bet.label, 0)):
        raise Refusal("nothing_changes", f"{table.money(due)} is what the record has as paid.")
    table.check_whole_chips(command.paid)
    from_bank = table.banker is not None and table.tenure == hand.tenure
    if from_bank and command.paid - due > table.bank:
        raise Refusal("not_covered", f"The bank could have paid {table.money(due + table.bank)} at most.", field="paid")
    wrong = e.MispayRecorded(
        hand.name,
        bet.label,
        bet.player,
        hand.banker,
        due=due,
        paid=command.paid,
        from_bank=from_bank,
        reason=command.reason,
    )
    return wrong if command.cut is None else _with_its_cut(wrong, table, command.cut)


def _with_its_cut(wrong: e.MispayRecorded, table: Table, cut: int) -> e.MispayRecorded:
    """The house's part is rounded once for the hand, as an amendment's is, so that the two can cancel."""
    if cut and not game_of(table).rules.needs_cutter:
        raise not_in(game_of(table).rules, "cut")
    if cut > wrong.paid:
        raise Refusal(
            "invalid", f"The cut comes out of the {table.money(wrong.paid)} paid, so is no more.", field="cut"
        )
    table.check_whole_chips(cut)
    hand, share = table.latest_hand, table.rules.house_share
    cut_due = hand.cuts.get(wrong.bet, 0)
    house_share = share(hand.overcut + cut - cut_due) - share(hand.overcut)
    return replace(wrong, cut=cut, cut_due=cut_due, house_share=house_share)


def note_irregularity(decision: Decision, command: c.NoteIrregularity) -> None:
    decision.emit(e.IrregularityNoted(decision.table.latest_hand.name, command.kind, command.note))


def relieve_cutter(decision: Decision, command: c.RelieveCutter) -> None:
    table = decision.table
    if table.cutter is None:
        raise Refusal("no_cutter", "This table has no Cutter.")
    if command.cutter == table.cutter:
        raise Refusal("nothing_changes", f"{command.cutter} is the Cutter already.")
    if command.cutter in table.seats:
        raise Refusal("cutter_cannot_play", f"{command.cutter} is playing, so cannot be the Cutter.", field="cutter")
    if table.hand:
        raise Refusal("hand_in_play", "The Cutter is relieved between hands.")
    decision.emit(e.CutterRelieved(table.cutter, command.cutter, table.box))


def count_cash(decision: Decision, command: c.CountCash) -> None:
    """A count never changes the bank or the box. A recount shows only what has gone astray since the last one."""
    table = decision.table
    if command.of == "box":
        table.check_has_box()
    if table.hand and table.hand.unsettled:
        raise Refusal("unsettled_bets", "Cash is counted with no bet on the table.")
    if command.counted != command.witnessed:
        raise Refusal("counts_differ", "The two counts differ: both count again.")
    expected = table.bank + table.bank_variance if command.of == "bank" else table.box + table.box_variance
    variance = command.counted - expected
    decision.emit(e.CashCounted(command.of, expected=expected, counted=command.counted, variance=variance))
