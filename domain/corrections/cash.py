"""The cash that really changed hands at the table, bet by bet, and how far that is from what is due."""

from collections import Counter

from msgspec.structs import replace

from cutbook.domain.corrections.hand_cash import BetCash, HandCash
from cutbook.domain.corrections.history import PlayedHand
from cutbook.domain.corrections.state import Corrections

HOUSE = None
Party = str | None
"""Whom a hand's banker settles with: a player, or the house."""


def cash_at_the_table(hand: PlayedHand, corrections: Corrections) -> HandCash:
    """The hand as first recorded, but for what was only mis-keyed. A mispay has the last word on what it states."""
    recorded = HandCash.of(hand.events)
    bets, fee = dict(recorded.bets), recorded.fee
    for amendment in corrections.amendments:
        if amendment.cash == "was_right":
            before, after = HandCash.of(amendment.before), HandCash.of(amendment.after)
            for label, bet in (before.bets | after.bets).items():
                if before.bets.get(label) != after.bets.get(label):
                    bets[label] = after.bets.get(label, BetCash(bet.player))
            fee = fee if before.fee == after.fee else after.fee
    for label, mispay in corrections.mispays(hand).items():
        bet = bets.get(label, BetCash(mispay.player))
        bets[label] = replace(bet, paid=mispay.paid, cut=bet.cut if mispay.cut is None else mispay.cut)
    return HandCash(bets, fee)


def gaps(hand: PlayedHand, corrections: Corrections) -> Counter[Party]:
    """What each party had at the table beyond what the latest approved version gives them."""
    recorded, had = HandCash.of(hand.events), cash_at_the_table(hand, corrections)
    gap = Counter[Party]()
    gap.update(had.winnings)
    gap.subtract(recorded.winnings)
    gap[HOUSE] = hand.opening.rules.house_share(had.cut - recorded.cut) + had.fee - recorded.fee
    for amendment in corrections.amendments:
        if amendment.cash != "paid":
            gap.subtract(amendment.difference.players)
            gap[HOUSE] -= amendment.difference.house
    del gap[hand.opening.dealer]
    return gap


def unrecorded_in_bank(hand: PlayedHand, corrections: Corrections) -> int:
    """How much more the hand really left in the bank than the table's record has. Corrections never move a bank."""
    mispaid_from_bank = sum(one.paid - one.due for one in hand.mispays.values() if one.from_bank)
    recorded = HandCash.of(hand.events).bank_gain - mispaid_from_bank
    return cash_at_the_table(hand, corrections).bank_gain - recorded
