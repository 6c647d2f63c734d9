"""Finding a hand as a patron remembers it."""

import pytest

from tests.support.play import bet, hand, opening


@pytest.fixture
def played(either_room):
    room = either_room
    room.play(opening(bank=10**6, players=("Ana", "Ben", "José Núñez", "Dev")), hand(bet("a", "Ben", 4000)))
    room.play(hand(bet("a", "José Núñez", 2800), cards="5h"), {"type": "relieve_cutter", "cutter": "Marta"})
    room.play(hand(bet("a", "Ben", 700), cards="5h"))
    room.amend("M1.1.3", bets={"a": {"stake": 9100}, "b": {"player": "Dev", "kind": "circle", "on": "Q", "stake": 500}})
    return room


def test_a_hand_is_found_whatever_the_case_by_part_of_a_name_and_by_a_near_amount(played):
    for query, hands in (
        ({"player": "ben"}, "3 1"),
        ({"player": " JOSE\u0301  núñez"}, "2"),
        ({"table": "m1", "banker": "ANA"}, "3 2 1"),
        ({"player_like": "nunez"}, "2"),
        ({"player_like": "E"}, "3 2 1"),
        ({"player_like": "%"}, ""),
        ({"amount": 3000}, "1"),
        ({"amount": 9100}, "3"),
        ({"amount": 700}, "3"),
        ({"player": "dev"}, "3"),
        ({"amount_near": 2850}, "2 1"),
        ({"amount_near": 3100}, "1 2"),
        ({"amount_near": 2850, "player": "ben"}, "1"),
        ({"amount_near": 20_000}, ""),
        ({"cutter": "marta"}, "3"),
    ):
        assert " ".join(row.hand[-1] for row in played.report("hands", **query).rows) == hands, query


def test_an_empty_result_offers_near_names(played):
    for query, near in (
        ({"player": "Benn"}, [("player", "Ben")]),
        ({"player": "jose"}, [("player", "José Núñez")]),
        ({"cutter": "Martha"}, [("cutter", "Marta")]),
        ({"player": "Zzyzx"}, []),
        ({"player": "ben"}, []),
    ):
        assert [(one.field, one.name) for one in played.report("hands", **query).near_names] == near, query


def test_a_time_without_a_date_is_within_the_period_that_is_searched(room, site):
    room.play(opening(), hand(bet("a", "Ben", 1000)))
    assert "M1.1.1" in site.run("search", "--around", "12:10", "--to", "2026-03-10")
    assert "M1.1.1" not in site.run("search", "--around", "12:10", "--to", "2026-03-11")
