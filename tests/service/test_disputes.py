from datetime import timedelta

import pytest

from cutbook.api.service.corrections import amending, disputes
from cutbook.api.service.corrections.disputes import Claim
from cutbook.api.service.proof import notary
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.rulings import Ruling
from cutbook.projections.proof.pack import check_pack
from tests.support.play import PASS, STRIKE, bet, expose, hand, opening
from tests.support.room import AUDITOR, NOON, OTHER_SUPERVISOR, SUPERVISOR, refused


@pytest.mark.parametrize(
    ("query", "hands"),
    [
        ({}, "M2.1.1 M1.1.3 M1.1.2 M1.1.1"),
        ({"table": "M1", "around": "2026-03-10T13:10:00"}, "M1.1.2"),
        ({"around": "2026-03-10T05:00:00-08:00", "within": 60}, "M1.1.3 M1.1.2 M1.1.1"),
        ({"player": "Cho"}, "M1.1.2"),
        ({"player": "Ben", "start": "2026-03-10"}, "M2.1.1 M1.1.1"),
        ({"banker": "Ben"}, "M1.1.3"),
        ({"amount": 175}, "M1.1.2"),
        ({"amount": 700, "player": "Ben"}, ""),
        ({"exception": "misdeal"}, "M1.1.3"),
        ({"tenure": "M1.1-1"}, "M1.1.2 M1.1.1"),
        ({"limit": 2, "offset": 1}, "M1.1.3 M1.1.2"),
        ({"player": "x' OR '1'='1 %s ?"}, ""),
    ],
)
def test_a_hand_is_found_by_what_a_patron_remembers(either_room, query, hands):
    misdeal = [PASS, opening()[-1], {"type": "shuffle", "player": "Ben"}, {"type": "void_hand", "reason": "dropped"}]
    for hours, commands in enumerate(([*opening(), *hand(bet("a", "Ben", 500))], hand(bet("a", "Cho", 700)), misdeal)):
        either_room.clock.now = NOON + timedelta(hours=hours)
        either_room.play(commands)
    either_room.clock.now += timedelta(hours=1)
    either_room.play(opening(), hand(bet("a", "Ben", 500)), table="M2")
    assert " ".join(row.hand for row in either_room.report("hands", **query).rows) == hands


def test_a_what_if_gives_the_first_difference_and_each_partys_money_and_stores_nothing(room):
    room.play(opening(), hand(bet("a", "Ben", 6000), bet("b", "Cho", 6000), bet("c", "Dev", 1000, "5", "2")))
    size = room.service.log.size()
    stake = room.what_if(bets={"b": {"stake": 7000}})
    assert (stake.first_difference, stake.difference.players) == (5, {"Ben": -1500, "Cho": 1500})
    rule = room.what_if(rules={"losses_fund_payouts": False, "cut_percent": 10})
    assert (rule.first_difference, rule.difference.house, sum(rule.difference.players.values())) == (8, -875, 875)
    missed = room.what_if(bets={"c": None, "d": {"player": "Dev", "kind": "doubler", "side": "bottom", "stake": 1000}})
    assert (missed.first_difference, missed.difference.players) == (6, {})
    assert room.service.log.size() == size


def test_a_what_if_that_the_cards_do_not_decide_guesses_nothing(room):
    room.play(opening(), hand(bet("a", "Ben", 500)))
    undecided = room.what_if(bets={"a": {"on": "Q", "against": "6"}})
    assert (undecided.decided, undecided.difference, "do not decide" in undecided.words[0]) == (False, None, True)
    assert "There is no K on the layout" in room.what_if(bets={"a": {"on": "K"}}).words[0]
    with refused("unknown_card"):
        room.what_if(cards={"Ks": "Kh"})


def test_an_upheld_claim_pays_through_an_amendment_ruled_by_someone_who_had_no_part(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="5h"))
    room.play(STRIKE, expose("5c"), second=SUPERVISOR)
    case = disputes.open_case(
        room.service,
        AUDITOR,
        Claim(hand="M1.1.1", claimant="Ben", claim="It was a </script> deuce", amount=1750, camera="camera 3"),
    ).case
    room.clock.now += timedelta(hours=5)
    disputes.open_case(room.service, SUPERVISOR, Claim(hand="M1.1.1", claimant="Cho", claim="private matter"))
    assert [(row.case, row.age_hours) for row in room.report("cases").rows] == [("C1", 5), ("C2", 0)]
    upheld = Ruling("upheld", "The camera shows it", Change(cards={"5c": "2c"}))
    with refused("own_entry", "cannot rule"):
        disputes.rule(room.service, SUPERVISOR, case, upheld)
    with refused("change_needed"):
        disputes.rule(room.service, AUDITOR, case, Ruling("upheld", "so it was"))
    number = disputes.rule(room.service, AUDITOR, case, upheld).amendment
    assert room.report("statement", player="Ben").total == -1000
    amending.approve(room.service, OTHER_SUPERVISOR, "M1.1.1", number)
    assert room.report("statement", player="Ben").total == 750
    with refused("own_entry"):
        disputes.rule(room.service, OTHER_SUPERVISOR, "C2", Ruling("denied", "no"))
    with refused("case_closed"):
        disputes.rule(room.service, AUDITOR, case, Ruling("denied", "no"))
    pack = notary.evidence(room.service, case=case)
    assert (b"camera 3" in pack, b"private matter" in pack, pack.count(b"</script>")) == (True, False, 1)
    assert check_pack(pack, room.service.site().public_keys)[0] == room.findings() == []
