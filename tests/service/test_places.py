"""An entry that says where it belongs; notes of taps; and late play that goes on with a hand."""

import pytest

from cutbook.api.service.recording.tap_notes import TapNotes, note_taps
from cutbook.domain.parsing import convert
from cutbook.projections.exports.playlog import PlayQuery, play_log
from cutbook.projections.views.meanwhile import recorded_since
from cutbook.projections.views.resumption import resumption
from tests.support.play import CLOSE, PASS, STRIKE, bet, count, deal, expose, hand, opening
from tests.support.room import CLERK, NOON, SUPERVISOR, of_type, open_room, refused

MISDEAL = {"type": "void_hand", "reason": "the tablet is dead"}
FUND = {"type": "fund_bank", "amount": 20_000}


def meant(commands, **place):
    return [one | {"meant_for": place} for one in commands]


def test_a_card_meant_for_the_next_hand_is_refused_in_this_one(room):
    room.play(opening(), hand(bet("a", "Ben", 2500), cards=""))
    with refused("wrong_place", "meant for hand M1.1.2, but would go into hand M1.1.1"):
        room.play(meant(expose("5h"), hand="M1.1.2"))
    room.play(meant(expose("2h"), hand="M1.1.1", banker="Ana"), meant(deal(), hand="M1.1.2"))
    assert room.findings() == []


def test_an_entry_meant_for_one_session_is_refused_in_the_next(room):
    room.play(opening(), meant([FUND], hand="M1.1.0"), CLOSE, opening())
    with refused("wrong_place"):
        room.play(meant([FUND], hand="M1.1.0"))


def test_a_new_bankers_money_is_never_booked_to_the_old_one(room):
    room.play(opening())
    with refused("wrong_place", "bank of Ben, but Ana holds the bank"):
        room.play(meant([FUND], banker="Ben"))
    assert of_type(room.play(PASS, meant([FUND], banker="Ben")), "bank_funded")[0]["banker"] == "Ben"


def test_an_undo_strikes_only_the_entry_that_it_was_meant_for(room):
    room.play(opening(), hand(bet("a", "Ben", 100), cards="Kc"))
    wrong_card = room.live().strikable_entry
    room.play(expose("Jc"))
    with refused("wrong_place", "Nothing is struck"):
        room.play(meant([STRIKE], entry=wrong_card))
    with refused("invalid", "Only an undo"):
        room.play(meant(expose("3c"), entry=wrong_card))
    assert room.play(STRIKE, meant([STRIKE], entry=wrong_card))[-1].version == wrong_card


def test_a_key_is_not_reused_for_another_place(room):
    room.play(opening(), key="open")
    room.play(meant([FUND], banker="Ana"), key="k")
    with refused("key_reused"):
        room.play(meant([FUND], banker="Ben"), key="k")


def test_placed_play_can_be_amended_and_exported_to_another_session(room, tmp_path):
    room.play(opening(), CLOSE, opening(), meant(hand(bet("a", "Ben", 1000)), hand="M1.2.1", banker="Ana"))
    room.amend("M1.2.1", cards={"2h": "5h"})
    with room.reading() as reader:
        exported = b"".join(play_log(reader, PlayQuery(session="M1.2")))
    with open_room(str(tmp_path / "other.db"), tmp_path) as other:
        assert other.take(exported, "play.jsonl")[0].recorded
    assert room.findings() == []


def notes(words="Card 7♥.", fate="dropped", reason="entered twice"):
    note = {"at": NOON.isoformat(), "tapped_by": "Pat", "fate": fate, "words": words, "commands": "[]"}
    return convert({"reason": reason, "notes": [note]}, TapNotes)


def test_taps_are_noted_once_even_after_the_close_and_get_in_no_undos_way(room):
    room.play(opening(), FUND)
    for _ in range(2):
        note_taps(room.service, CLERK, "M1", "k", notes())
    with refused("key_reused"):
        note_taps(room.service, CLERK, "M1", "k", notes("Card 8♥."))
    with refused("unknown_table"):
        note_taps(room.service, CLERK, "M2", "k", notes())
    assert room.play(STRIKE, by=SUPERVISOR, key="k")[0].took_back == ("bank_funded",)
    room.play(CLOSE)
    note_taps(room.service, CLERK, "M1", "later", notes("Bets close.", "sent_anyway"))
    assert [row.detail for row in room.report("exceptions", kind="repaired_tap", table="M1").rows] == [
        f"tapped by Pat, and {words} Reason: entered twice"
        for words in ("dropped: Card 7♥.", "sent anyway: Bets close.")
    ]
    assert room.findings() == []


def test_only_taking_over_is_noted_without_a_reason(room):
    room.play(opening())
    with refused("invalid", "Give a reason"):
        note_taps(room.service, CLERK, "M1", "k", notes(fate="moved", reason=None))
    note_taps(room.service, CLERK, "M1", "k", notes(fate="taken_over", reason=None))
    (row,) = room.report("exceptions", kind="taps_taken_over").rows
    assert row.detail == f"tapped by Pat, and taken over by {CLERK.name}: Card 7♥."


def test_a_tablet_is_told_what_stands_and_what_was_undone_since_any_version(room):
    def since(version, seen=False):
        with room.reading() as reader:
            found = recorded_since(reader.log, "M1", 1, version)
        return [(one.hand, one.events[0].type, one.undone) for one in found if one.seen == seen]

    room.play(opening(), *[hand(bet("a", "Ben", 100))] * 5, deal()[:1])
    with room.reading() as reader:
        seen = reader.latest_session("M1").version
    room.play(STRIKE, FUND, STRIKE, FUND, *[hand(bet("a", "Ben", 100))] * 4, CLOSE, by=SUPERVISOR)
    assert since(seen)[:3] == [
        ("M1.1.6", "hand_started", True),
        ("M1.1.5", "bank_funded", False),
        ("M1.1.6", "hand_started", False),
    ]
    lengths = [len(since(version)) for version in (0, seen - 1, seen, 10**9)]
    assert lengths == [7 + 9 * 6 + 2, 1 + 4 * 6 + 2, 1 + 4 * 6 + 2, 0]
    assert [hand for hand, *_ in since(seen, seen=True)] == ["M1.1.5"] * 6


CARLO = {
    "type": "place_bet",
    "player": "Dev",
    "kind": "monte_carlo",
    "legs": [{"kind": "criss_cross", "on": on, "against": other, "stake": 400} for on, other in ("Q6", "52")],
}
BETS = [bet("a", "Ben", 6000), bet("b", "Cho", 5000, "Q", "6"), CARLO]
PILES = [
    {"type": "place_bet", "player": one, "kind": "pile", "pile": n, "stake": 500} for n, one in ((1, "Ben"), (2, "Cho"))
]
TURNED = [{"type": "expose", "card": card, "pile": pile} for card, pile in (("9c", 3), ("Kd", 1), ("4d", 2))]
BROKER = [{"type": "open_table", "game": "banker_and_broker"}, *opening()[1:], *deal()[:2], {"type": "deal_piles"}]
NIGHTS = {
    "each card": [*opening(), *hand(*BETS, cards="Qs Kc 5h")],
    "end of hand": [*opening(20_000, pay_at="end_of_hand"), *hand(*BETS, cards="Qs Kc 2h")],
    "piles": [*BROKER, *PILES, {"type": "close_bets", "banker_pile": 3}, *TURNED],
}


@pytest.mark.parametrize("night", NIGHTS)
def test_late_play_gives_everyone_what_unbroken_play_would_wherever_the_drop_came(room, night):
    def gains():
        return {name: amount for name, amount in room.balances().items() if name.startswith(("players", "revenue"))}

    play = NIGHTS[night]
    room.play(play, CLOSE, table="WHOLE")
    whole, first = gains(), next(n for n, one in enumerate(play) if one["type"] == "cut")
    for nights, drop in enumerate(range(first, len(play)), 2):
        table = f"T{drop}"
        room.play(play[:drop], MISDEAL, {"type": "unseat_player", "player": "Ben"}, table=table)
        room.play(count("bank", 0), CLOSE, table=table, second=SUPERVISOR)
        room.play(meant(play[drop:], hand=f"{table}.1.1", banker="Ana"), table=table, late=1, by=SUPERVISOR)
        assert gains() == {name: amount * nights for name, amount in whole.items()}, drop
    assert room.findings() == []


def test_late_play_says_which_figures_it_replaces(room):
    room.play(opening(), hand(*BETS[:2], cards="Qs"), MISDEAL, CLOSE)
    with room.reading() as reader:
        going_on, afresh = (
            list(resumption(reader.log, reader.aggregates, "M1", 1, [first], "offline").replaces())
            for first in ("expose", "shuffle")
        )
    assert going_on == [
        "Void hand M1.1.1 is played on as hand M1.1.2, which settles the stakes that it returned: Ben $60.",
        "The Cutter's split at the close stands (house $6.25, Ana $6.25). Any later cut is split on top of it.",
        "Ana took back $50 at the close. That goes back in the bank, and what the late play leaves replaces it.",
    ]
    assert afresh == going_on[1:]


def test_late_play_is_refused_in_the_wrong_place_and_under_another_banker(room):
    room.play(opening(), hand(BETS[0], cards=""), MISDEAL, CLOSE)
    with refused("wrong_place", "Command 2 of 2: This was meant for hand M1.1.3"):
        room.play(meant(expose("Kc"), hand="M1.1.1"), meant(expose("2h"), hand="M1.1.2"), late=1, by=SUPERVISOR)
    with refused("unsettled_bets", "Late play must end"):
        room.play(expose("Kc"), late=1, by=SUPERVISOR)
    with refused("wrong_place"):
        room.play(meant(expose("2h"), hand="M1.1.7"), late=1, by=SUPERVISOR)
    room.play(opening(), hand(BETS[0], cards=""), MISDEAL, PASS, CLOSE)
    with refused("no_hand"):
        room.play(expose("2h"), late=2, by=SUPERVISOR)
