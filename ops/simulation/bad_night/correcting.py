"""Putting a hand right, by a roundabout way: mispays, wrong amendments, rejections, cases and debts."""

from dataclasses import replace

from cutbook.api.service.corrections import amending, disputes
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.corrections.settling import Settling
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import RecordMispay
from cutbook.ops.simulation.bad_night.chips import HOUSE, TrueHand
from cutbook.ops.simulation.bad_night.night import APPROVER, AUDITOR, CLERK, FLOOR, PIT_BOSS, Night, Work, agree
from cutbook.ops.simulation.bad_night.payouts import Cash, Version, play
from cutbook.ops.simulation.bad_night.versions import Dealer

_TOO_LATE_AT_THE_TABLE = ("not_covered", "nothing_changes", "unknown_bet")


def put_right(night: Night, dealer: Dealer, name: str, banker: str, truth: Version, keyed: Version) -> None:
    """The table paid by the screen or by the cards, and may have slipped in doing so. Start the work that follows."""
    on_screen, due = (play(version, dealer.terms, dealer.bank)[0] for version in (keyed, truth))
    paid = due if night.chance(0.5) else on_screen
    # Right cash on a wrong record is marked so on the amendment; or, where it can be, is recorded as mispays.
    was_right = paid != on_screen and (_stakes(paid) != _stakes(on_screen) or night.chance(0.4))
    cash = {label: _slipped(night, dealer, bet) if night.chance(0.2) else bet for label, bet in paid.items()}
    hand = TrueHand(name, dealer.terms, banker, dealer.bank, truth, cash, standing=keyed, believed=on_screen)
    night.chips.played(hand)
    explained = due if was_right else on_screen
    for label, bet in cash.items():
        if bet != explained[label]:
            stands = bet.cut == explained[label].cut and night.chance(0.7)
            night.work.append(_mispay(night, hand, label, None if stands else bet.cut))
    night.work.append(_amendments(night, dealer, hand, was_right))
    if night.chance(0.05):
        night.work.append(_goodwill(night, name, dealer.players[0]))


def _stakes(cash: dict[str, Cash]) -> dict[str, tuple[str, int]]:
    return {label: (bet.player, bet.lost) for label, bet in cash.items()}


def _slipped(night: Night, dealer: Dealer, bet: Cash) -> Cash:
    if not (bet.paid or bet.lost):
        return bet
    paid = night.random.choice((0, bet.paid, bet.paid + dealer.unit, bet.paid * 2, max(bet.paid - dealer.unit, 0)))
    cuts = (0, min(bet.cut, paid), paid // 4) if dealer.terms.game == "monte_bank" else (0,)
    return replace(bet, paid=paid, cut=night.random.choice(cuts))


def _mispay(night: Night, hand: TrueHand, label: str, cut: int | None) -> Work:
    bet = hand.cash[label]
    # Until the record has the right bet, it may have no such bet, or agree by chance with what was paid.
    while not (believed := hand.believed.get(label)) or (believed.paid == bet.paid and cut in (None, believed.cut)):
        yield
    entered = RecordMispay(label, bet.paid, "the wrong chips", cut)
    if night.chance(0.1):
        typed_cut = cut and cut + night.random.choice((0, 200))
        entered = RecordMispay(label, bet.paid + believed.paid + night.unit, "the wrong keys", typed_cut)
    if not _recorded_at_the_table(night, hand, entered):
        amending.find_mispay(night.service, FLOOR, hand.name, entered)
        night.done["mispay found"] += 1
    hand.mispays[label] = (entered.paid, entered.cut)
    night.check_owed()
    if entered.paid != bet.paid:
        yield
        amending.correct_mispay(night.service, APPROVER, hand.name, RecordMispay(label, bet.paid, "mistyped", cut))
        night.done["mispay corrected"] += 1
        hand.mispays[label] = (bet.paid, cut)
        night.check_owed()


def _recorded_at_the_table(night: Night, hand: TrueHand, observed: RecordMispay) -> bool:
    table = night.tables[hand.name.partition(".")[0]]
    just_played = table.open and not table.hand and table.last_hand and table.last_hand.name == hand.name
    if not just_played or table.table in night.about_to_strike:
        return False
    try:
        night.record(table.table, observed)
    except Refusal as refusal:
        if refusal.code not in _TOO_LATE_AT_THE_TABLE:
            raise
        return False
    night.done["mispay"] += 1
    return True


def _amendments(night: Night, dealer: Dealer, hand: TrueHand, was_right: bool) -> Work:
    keyed = hand.standing
    if night.chance(0.15):
        yield from _amend(night, dealer, hand, dealer.mistaken(keyed))
        if was_right:
            yield from _amend(night, dealer, hand, keyed)
    yield from _amend(night, dealer, hand, hand.truth, was_right)
    if night.chance(0.15):
        yield from _amend(night, dealer, hand, dealer.mistaken(hand.truth))
        yield from _amend(night, dealer, hand, hand.truth)


def _amend(night: Night, dealer: Dealer, hand: TrueHand, version: Version, was_right: bool = False) -> Work:
    if (change := dealer.change(hand.standing, version)) is None:
        return
    service, case = night.service, None
    if night.chance(0.2):
        claim = disputes.Claim(hand=hand.name, claimant=night.random.choice(dealer.players), claim="keyed wrongly")
        case = disputes.open_case(service, AUDITOR, claim).case
        night.done["case"] += 1
    while True:
        if case:
            number = disputes.rule(service, AUDITOR, case, Ruling("upheld", "camera", change, was_right)).amendment or 0
        else:
            number = amending.propose(service, AUDITOR, hand.name, Proposal(change, "camera", was_right)).number
        yield
        if not night.chance(0.15):
            break
        amending.reject(service, APPROVER, hand.name, number, "look again")
        night.done["rejection"] += 1
        if case:
            agree(
                "a case whose amendment was rejected",
                [row.payment for row in night.rows("cases") if row.case == case],
                ["rejected"],
            )
    amending.approve(service, APPROVER, hand.name, number)
    night.done["cash was right" if was_right else "amendment"] += 1
    hand.standing = version
    hand.believed = hand.pays(version) if was_right else hand.believed
    night.check_owed()
    for _ in range(night.random.randint(0, 3)):
        yield


def _goodwill(night: Night, hand: str, player: str) -> Work:
    claim = disputes.Claim(
        hand=hand if night.chance(0.5) else None, claimant=f"{player}'s friend", claim=f"rude in {hand}"
    )
    case = disputes.open_case(night.service, AUDITOR, claim).case
    disputes.rule(night.service, AUDITOR, case, Ruling("upheld", "so we were", goodwill=night.unit))
    yield
    disputes.pay_goodwill(night.service, PIT_BOSS, case)
    night.chips.goodwill(claim.claimant, night.unit)
    night.done["goodwill"] += 1


def rule_again(night: Night) -> None:
    """A claimant may have gained nothing by their case's amendment, or lost it again. The hands are right by now."""
    for row in night.rows("cases"):
        if row.payment in ("not_its_own", "undone"):
            disputes.rule(night.service, AUDITOR, row.case, Ruling("upheld", "nothing for them", no_remedy=True))
            night.done["new ruling"] += 1


def settle_a_debt(night: Night) -> bool:
    """Whatever the list says is owed, rightly or not yet. False if that is nothing."""
    if not (rows := night.owed()):
        return False
    row = night.random.choice(rows)
    party = row.player or HOUSE
    hand = night.chips.hands[row.hand]
    how = night.random.choice(("paid", "paid", "written_off", "paid_by_house" if row.player else "paid"))
    amount = night.random.randint(1, row.amount) if night.chance(0.2) else row.amount
    by = CLERK if how == "paid" else PIT_BOSS
    overpaid = amount if row.debtor == party else -amount
    mispays = [label for label in hand.mispays if row.player and hand.believed[label].player == party]
    whole_mispay = row.cause == "mispay" and len(hand.mispays) == len(mispays) == 1 and amount == row.amount
    if whole_mispay and how != "paid_by_house" and night.chance(0.5):
        amending.settle_mispay(
            night.service, by, row.hand, mispays[0], "repaid" if how == "paid" else "written_off", "done"
        )
    else:
        seen = {"owed": row.amount, "banker_owes": overpaid < 0}
        asked = convert({"player": row.player, "how": how, "reason": "done", "amount": amount, **seen}, Settling)
        amending.settle_debt(night.service, by, row.hand, asked)
    night.chips.settled(hand, party, overpaid, how)
    if party == HOUSE and how == "paid":
        night.boxes.put_in(hand.name.partition(".")[0], night.clock(), -overpaid)
    night.done[how] += 1
    night.check_owed()
    return True
