"""Mispays that bear on a hand's other corrections: those found later, and those entered at the table after one."""

from functools import reduce

from msgspec.structs import replace

from cutbook.domain.corrections.cash import cash_at_the_table
from cutbook.domain.corrections.debts import debt_changes
from cutbook.domain.corrections.events import DebtChanged, MispayFound
from cutbook.domain.corrections.hand_cash import HandCash
from cutbook.domain.corrections.hand_file import Corrected, HandFile
from cutbook.domain.table.cash_controls import mispay
from cutbook.domain.table.commands import RecordMispay
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.state import Hand


def find_mispay(file: HandFile, command: RecordMispay) -> Corrected[MispayFound]:
    hand = file.played
    hand.check_ended()
    ended = replace(hand.opening, banker=None, last_hand=as_paid(file))
    return file.followed_through(MispayFound(hand.starts, hand.day, mispay(ended, command)))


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
