"""Mispays that bear on a hand's other corrections: those found later, and those entered at the table after one."""

from functools import reduce

from msgspec.structs import replace

from cutbook.domain.corrections.cash import cash_at_the_table
from cutbook.domain.corrections.debts import debt_changes
from cutbook.domain.corrections.events import DebtChanged, MispayFound
from cutbook.domain.corrections.hand_cash import HandCash
from cutbook.domain.corrections.hand_file import Corrected, HandFile
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.cash_controls import mispay
from cutbook.domain.table.commands import RecordMispay
from cutbook.domain.table.events import MispayRecorded
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.state import Hand, Table
from cutbook.domain.values import Cash, Value


class SeenMispay(Value, frozen=True):
    """A mispay's figures as last seen. If `was_paid` is given and they have changed since, it is not corrected."""

    was_paid: Cash | None = None
    was_cut: Cash | None = None


def find_mispay(file: HandFile, command: RecordMispay) -> Corrected[MispayFound]:
    file.played.check_ended()
    paid, (_, standing) = as_paid(file), file.corrections.as_it_stands(file.played)
    if command.bet in HandCash.of(standing).bets.keys() - {bet.label for bet in paid.bets}:
        added = f"Bet {command.bet} was added by an amendment, so counts as not paid at the table."
        raise Refusal("unknown_bet", f"{added} Settle its debt with what was paid.", field="bet")
    return _found(file, mispay(_ended(file, paid), command))


def correct_mispay(
    file: HandFile, command: RecordMispay, by: str, seen: SeenMispay | None = None
) -> Corrected[MispayFound]:
    """State again what was paid, where the mispay was mistyped. It can erase a debt, so takes a second person."""
    file.played.check_ended()
    entered_by = {
        stamp.by for one, stamp in file.stamped(MispayRecorded) if one.bet == command.bet and not one.corrects
    }
    if not entered_by:
        raise Refusal("unknown_bet", f"Hand {file.played.name} has no mispay on bet {command.bet}.", field="bet")
    if by in entered_by:
        raise Refusal("own_entry", "You entered this mispay, so another supervisor must correct it.")
    standing = file.corrections.mispays(file.played)[command.bet]
    if seen and seen.was_paid is not None and (seen.was_paid, seen.was_cut) != (standing.paid, standing.cut):
        now = f"That mispay has been corrected meanwhile, to {file.played.opening.money(standing.paid)}."
        raise Refusal("hand_moved_on", f"{now} Look at it again first.", field="was_paid")
    return _found(file, replace(mispay(_ended(file, replace(as_paid(file), mispaid=())), command), corrects=True))


def _ended(file: HandFile, paid: Hand) -> Table:
    return replace(file.played.opening, banker=None, last_hand=paid)


def _found(file: HandFile, wrong: MispayRecorded) -> Corrected[MispayFound]:
    return file.followed_through(MispayFound(file.played.starts, file.played.day, wrong))


def as_paid(file: HandFile) -> Hand:
    """The ended hand, with the bets and payouts that the table is so far believed to have had."""
    hand, corrections = file.played, file.corrections
    cash = cash_at_the_table(hand, corrections)
    versions = [hand.events, *(one.after for one in corrections.amendments if one.cash == "was_right")]
    ended = [reduce(evolve, events, hand.opening).latest_hand for events in versions]
    bets = {bet.label: bet for one in ended for bet in one.bets}
    return replace(
        ended[0],
        bets=tuple(
            replace(bet, player=cash.bets[label].player) if label in cash.bets else bet for label, bet in bets.items()
        ),
        paid={label: bet.paid for label, bet in cash.bets.items()},
        cuts={label: bet.cut for label, bet in cash.bets.items()},
        mispaid=tuple(corrections.mispays(hand)),
        overcut=cash.cut - HandCash.of(hand.events).cut,
    )


def after_table_mispays(file: HandFile) -> list[DebtChanged]:
    """What follows from the mispays entered at the table since the hand's last correction."""
    earlier = HandFile(file.history.before(file.entries[-1].position), file.entries)
    return debt_changes(file.played, file.corrections, earlier.accounts)
