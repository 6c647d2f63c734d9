"""Settling a debt, whole or in part: paid, paid by the house, or written off."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.corrections.cash import HOUSE, Party
from cutbook.domain.corrections.events import AmendmentApproved, DebtSettled, DebtSettlement, MispaySettled, Settlement
from cutbook.domain.corrections.hand_file import Corrected, HandFile
from cutbook.domain.house.policies import Policy
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.events import MispayRecorded
from cutbook.domain.values import Name, Reason, Value


class Settling(Value, frozen=True):
    """`owed` and `banker_owes` are the whole debt as you last saw it. If it has moved since, nothing is settled.

    A part `amount` needs both, so that a request sent twice settles once.
    """

    player: Annotated[Name, Meta(description="The party other than the banker; null is the house")] | None
    how: DebtSettlement
    reason: Reason
    amount: Annotated[int, Meta(ge=1, le=10**18, description="All of it, if left out")] | None = None
    owed: Annotated[int, Meta(ge=1, le=10**18)] | None = None
    banker_owes: bool | None = None
    at_cage: Annotated[bool, Meta(description="The house's debt was paid there, and not at its table")] = False


def settle_debt(file: HandFile, asked: Settling, by: str, policies: Collection[Policy]) -> Corrected[DebtSettled]:
    hand, account = file.played, file.accounts[asked.player]
    hand.check_ended()
    owed, money, banker = abs(account.overpaid), hand.opening.money, hand.opening.dealer
    if not owed:
        between = f"{asked.player or 'the house'} and the banker, {banker}"
        raise Refusal("nothing_owed", f"Nothing is owed on hand {hand.name} between {between}.", field="player")
    if asked.owed is not None and asked.banker_owes is None:
        raise Refusal("invalid", "With 'owed', give 'banker_owes' too: which way the debt runs.", field="banker_owes")
    if asked.banker_owes not in (None, account.overpaid < 0):
        raise Refusal("hand_moved_on", "That debt now runs the other way. Look at it again first.", field="banker_owes")
    if asked.owed not in (None, owed):
        raise Refusal("hand_moved_on", f"That debt is now {money(owed)}. Look at it again first.", field="owed")
    amount = asked.amount or owed
    if amount > owed:
        raise Refusal("more_than_owed", f"Only {money(owed)} is owed.", field="amount")
    if amount < owed and asked.owed is None:
        raise Refusal("invalid", "To settle a part, give 'owed' and 'banker_owes' too: the whole debt.", field="owed")
    if asked.how == "paid_by_house" and asked.player is HOUSE:
        raise Refusal("invalid", "The house is a party to this debt, so it is paid or written off.", field="how")
    if asked.how != "paid":
        only_mispaid = asked.how == "written_off" and account.overpaid == sum(account.mispays.values())
        _check_second_person(file, asked.player, by, policies, writes_off_a_mispay=only_mispaid)
    signed = amount if account.overpaid > 0 else -amount
    settled = DebtSettled(hand.name, hand.starts, hand.day, banker, asked.player, signed, asked.how, asked.reason)
    at_cage = asked.at_cage and asked.player is HOUSE and asked.how == "paid"
    return file.followed_through(replace(settled, at_cage=at_cage))


def settle_mispay(
    file: HandFile, bet: str, how: Settlement, reason: str, by: str, policies: Collection[Policy]
) -> Corrected[MispaySettled]:
    """Settle the part of a player's debt that one mispay still stands for."""
    hand = file.played
    hand.check_ended()
    if (wrong := file.corrections.mispays(hand).get(bet)) is None:
        raise Refusal("unknown_bet", f"Hand {hand.name} has no mispay on bet {bet}.")
    if not (amount := file.accounts[wrong.player].mispays.get(bet)):
        raise Refusal("already_done", "That mispay has been settled already, or closed by an amendment.")
    if how == "written_off":
        _check_second_person(file, wrong.player, by, policies, writes_off_a_mispay=True)
    settled = MispaySettled(hand.name, hand.starts, hand.day, bet, wrong.player, wrong.banker, amount, how, reason)
    return file.followed_through(settled)


def _check_second_person(
    file: HandFile, party: Party, by: str, policies: Collection[Policy], *, writes_off_a_mispay: bool
) -> None:
    """Nobody waives a debt of their own making. For a mispay that is a site policy: the first release allowed it."""
    if writes_off_a_mispay and "second_person_for_mispay_write_off" not in policies:
        return
    for mispay, stamp in file.stamped(MispayRecorded):
        if stamp.by == by and (mispay.house_share if party is HOUSE else mispay.player == party):
            raise Refusal("own_entry", "You entered the mispay behind this debt, so another supervisor must waive it.")
    for amendment, _ in file.stamped(AmendmentApproved):
        gain = amendment.difference.house if party is HOUSE else amendment.difference.players.get(party)
        if amendment.proposed_by == by and gain:
            raise Refusal(
                "own_entry", "You proposed the amendment behind this debt, so another supervisor must waive it."
            )
        if amendment.case and gain and by in file.history.people:
            part = f"You entered or approved part of hand {file.played.name}"
            raise Refusal("own_entry", f"{part}, so another supervisor must waive a debt from case {amendment.case}.")
