"""A file is compared with what its tables hold: play that is there is passed over, and play that differs is refused."""

import io
import json
from datetime import date, timedelta

import pytest

from cutbook.api.service.house import closing
from cutbook.api.service.imports.files.reading import read_play
from cutbook.api.service.imports.importing import import_play
from cutbook.api.service.imports.options import Options
from cutbook.projections.exports.playlog import PlayQuery, play_log
from tests.support.play import CLOSE, STRIKE, bet, deal, expose, hand, opening
from tests.support.room import CONTROLLER, NOON, SUPERVISOR, of_type, open_room
from tests.support.sheets import CLOSING, HEADER, OPENING, causes, field, night, sheet_hand


@pytest.fixture(autouse=True)
def in_april(request):
    for name in {"room", "either_room"} & set(request.fixturenames):
        request.getfixturevalue(name).clock.now = NOON + timedelta(days=30)


def revenue(room):
    return {str(row.gaming_day): row.revenue for row in room.report("revenue").rows}


def hands(room):
    return sorted(row.hand for row in room.report("hands").rows)


def exported(room, **query):
    with room.reading() as reader:
        return b"".join(play_log(reader, PlayQuery(**query)))


def test_a_sheet_that_has_grown_by_a_night_adds_only_that_night(either_room):
    either_room.take(field("night.csv"))
    summary, _ = either_room.take(field("grown.csv"))
    assert (summary.recorded, summary.hands, revenue(either_room)) == (True, 1, {"2026-03-14": 500, "2026-03-15": 1000})
    assert [one.words for one in summary.sittings] == [
        "Recorded already, in session M1.1.",
        "1 new hand, in session M2.1. Booked on gaming day 2026-03-15.",
    ]
    assert (either_room.take(field("grown.csv"))[0].new, either_room.findings()) == (0, [])


def test_a_corrected_cell_is_refused_with_the_hand_to_amend_and_passed_over_once_that_is_amended(room):
    room.take(field("night.csv"))
    (problem,) = causes(room.take(field("corrected.csv")))
    assert (problem.cell, problem.code, revenue(room)) == ("F11", "differs_from_record", {"2026-03-14": 500})
    assert problem.message.startswith(
        "Hand M1.1.1 is recorded already, and has $40 here. To change it, amend that hand."
    )
    room.amend(bets={"1": {"stake": 4400}})
    assert [(one.new, one.refused) for one, _ in map(room.take, map(field, ("corrected.csv", "night.csv")))] == [
        (0, 0)
    ] * 2


def test_a_log_with_its_keys_in_another_order_is_the_same_play_with_or_without_times(room):
    room.take(field("log.jsonl"), "a.jsonl")
    assert room.take(field("log-keys-reordered.jsonl"), "b.jsonl")[0].new == 0
    untimed = [
        "\n".join(json.dumps(json.loads(line) | {"at": None, "table": "M2"}) for line in field(name).splitlines())
        for name in ("log.jsonl", "log-keys-reordered.jsonl")
    ]
    assert [room.take(log, "play.jsonl")[0].new for log in untimed] == [12, 0]


@pytest.mark.parametrize(
    ("old", "new", "cell", "words"),
    [
        (",500,", ",600,", "F7", "Session M1.1 is recorded already, and has $500 here. To change it, void the"),
        ("Ben,,,,,,Ks", "Ben,,,,,,Qs", "J6", "has K♠ here"),
        (",Lee,", ",Marta,", "L2", "has Lee here"),
        ("Lee,,", "Lee,cut percent 10,", "M2", "has other house rules"),
        (",,,2d,", ",,,2h,", "J13", "Hand M1.1.1 is recorded already, and has 2♦ here"),
        ("criss-cross,2,5", "criss-cross,2,Q", "I11", "has 5 here"),
        (",,bet,Ben,,40,criss-cross,2,5,,,,,\n", "", "C11", "has 'place bet' here"),
        (",,close bets", ",,bet,Ben,,5,circle,Q\n,,close bets", "C12", "has 'close bets' here"),
        (",21:30,close", ",,leave,Ben\n,21:30,close", "C14", "has no such entry"),
    ],
)
def test_any_change_to_a_recorded_sheet_is_one_refusal_at_its_cell(room, old, new, cell, words):
    sheet = field("night.csv").decode().replace("\r\n", "\n")
    room.take(sheet)
    (problem,) = causes(room.take(sheet.replace(old, new)))
    assert (problem.cell, words in problem.message, hands(room)) == (cell, True, ["M1.1.1"]), problem.message


@pytest.mark.parametrize(("old", "new"), [("21:00", "20:45"), ("21:05", "21:20"), ("21:30", "23:00"), ("Ben", "ben")])
def test_a_corrected_time_or_spelling_books_nothing(room, old, new):
    room.take(field("night.csv"))
    summary, _ = room.take(field("night.csv").decode().replace(old, new))
    assert (summary.new, summary.refused) == (0, 0)


def test_the_same_play_is_new_on_another_night_but_not_at_another_hour(room):
    sheet = field("night.csv").decode()
    room.take(sheet)
    (problem,) = causes(room.take(sheet.replace("21:", "14:")))
    assert (problem.cell, "recorded already, as session M1.1 from 14 Mar 21:00" in problem.message) == ("B2", True)
    assert room.take(sheet.replace("03-14", "03-15"))[0].hands == 1
    assert room.take(sheet.replace("21:30", "22:00").replace("21:0", "21:3").replace(",40,", ",20,"))[0].hands == 1


def test_each_corrected_hand_is_named_and_a_missing_hand_is_one_fault(room):
    played = [sheet_hand(n) for n in range(1, 7)]
    room.take(night(*played))
    corrected = [one.replace(",10,", ",11,") if n in (1, 2, 4) else one for n, one in enumerate(played)]
    assert [problem.message[:11] for problem in causes(room.take(night(*corrected)))] == [
        f"Hand M1.1.{n}" for n in (2, 3, 5)
    ]
    (lacking,) = causes(room.take(night(*played[:1], *played[2:])))
    assert lacking.message.startswith("Hand M1.1.2 is recorded before this hand, and the file lacks it.")
    (extra,) = causes(room.take(night(played[0], played[0].replace("2d", "2c"), *played[1:])))
    assert extra.message.startswith("This hand would come before hand M1.1.2")


@pytest.mark.parametrize("first_closes", [False, True])
@pytest.mark.parametrize("live", [False, True])
def test_a_night_that_has_grown_goes_on_in_its_own_session(either_room, first_closes, live):
    room = either_room
    room.take(night(sheet_hand(1), closes=first_closes))
    if live and first_closes:
        room.play(opening(), deal())
    grown = night(sheet_hand(1), sheet_hand(2), sheet_hand(3))
    summary, _ = room.take(grown)
    assert (summary.hands, [name for name in hands(room) if "M1.1." in name]) == (2, ["M1.1.1", "M1.1.2", "M1.1.3"])
    assert (revenue(room)["2026-03-14"], room.table().open) == (375, live and first_closes)
    again = [
        grown + "\n,,,,\n",
        night(sheet_hand(1), closes=first_closes),
        night(sheet_hand(1), sheet_hand(2), closes=False),
    ]
    assert [(one.new, one.refused) for one, _ in map(room.take, again)] == [(0, 0)] * 3
    assert room.findings() == []


def test_a_sheet_that_begins_part_way_through_passes_over_the_hands_that_it_shares(room):
    room.take(night(sheet_hand(1), sheet_hand(2), closes=False))
    rest = HEADER + "M1,2026-03-14 " + "".join([sheet_hand(2)[1:], sheet_hand(3), CLOSING])
    (problem,) = causes(room.take(rest.replace(",10,", ",11,", 1)))
    assert problem.message.startswith("Hand M1.1.2 is recorded already")
    assert (room.take(rest)[0].hands, len(hands(room))) == (1, 3)


def test_paper_of_play_that_a_tablet_recorded_is_passed_over_whatever_was_struck_or_labelled(room):
    room.clock.now = NOON.replace(day=14, hour=21, second=20)
    room.play(opening(players=("Ana", "Ben"))[:3], {"type": "cut_for_bank", "cards": {"Ben": "Ks", "Ana": "2h"}})
    room.play({"type": "fund_bank", "amount": 50_000})
    room.clock.now += timedelta(minutes=1)
    room.play(deal(cuts="Ben"), bet("x", "Ben", 500), STRIKE, bet("y", "Ben", 1000), {"type": "close_bets"})
    room.play({"type": "note_irregularity", "kind": "other", "note": "loud"}, expose("2d"), CLOSE)
    room.clock.now += timedelta(days=1)
    summary, _ = room.take(night(sheet_hand(1)))
    assert (summary.new, summary.refused, summary.sittings[0].known_hands) == (0, 0, 1)


def test_a_log_with_keys_goes_on_past_a_struck_line_and_a_new_key_is_a_new_bet(room):
    def log(*commands, first=0):
        timed = {"table": "M1", "at": NOON.isoformat()}
        return "\n".join(json.dumps(one | timed | {"key": f"k{n}"}) for n, one in enumerate(commands, first))

    staked = {name: value for name, value in bet("", "Ben", 500).items() if name != "bet"}
    start = [*opening(), *deal(), staked | {"stake": 900}]
    room.take(log(*start), "a.jsonl")
    room.play(STRIKE)
    assert room.take(log(*start, staked), "b.jsonl")[0].new == 1
    assert room.take(log(staked, first=99), "c.jsonl")[0].new == 1
    assert [one.terms.stake for one in room.table().hand.bets] == [500, 500]


def test_an_export_of_any_part_of_a_store_is_known_to_that_store(room):
    room.take(night(*map(sheet_hand, (1, 2))))
    room.take(night(*map(sheet_hand, (1, 2, 3))))
    for query in ({}, {"session": "M1.1"}, {"hand": "M1.1.2"}, {"hand": "M1.1.3"}):
        unkeyed = [json.dumps(json.loads(line) | {"key": None}) for line in exported(room, **query).splitlines()]
        for log in (exported(room, **query), "\n".join(unkeyed)):
            summary, _ = room.take(log, "play.jsonl")
            assert (summary.new, summary.refused) == (0, 0), query


def test_play_that_differs_is_recorded_anyway_only_by_the_option_and_as_an_exception(room):
    room.take(field("night.csv"))
    assert room.take(field("grown.csv"), record_anyway=True)[0].hands == 1
    assert room.report("exceptions").rows == []
    assert [room.take(field("corrected.csv"), record_anyway=True)[0].hands for _ in range(2)] == [1, 0]
    (row,) = room.report("exceptions").rows
    assert (row.kind, row.detail) == (
        "imported_anyway",
        "play was imported into session M1.2, though it differs from session M1.1",
    )
    assert room.findings() == []


def test_a_night_that_is_in_one_file_twice_is_refused(room):
    sheet = night(sheet_hand(1))
    for twice, name in ((sheet + sheet.replace(",10,", ",11,"), "a.csv"), (field("log.jsonl") * 2, "a.jsonl")):
        (problem,) = causes(room.take(twice, name))
        assert "has play for this time already" in problem.message
    assert hands(room) == []


def test_a_ref_twice_in_a_night_is_refused_naming_both_rows_and_refs_may_start_again(room):
    (problem,) = causes(room.take(field("ref-twice.csv")))
    assert (problem.cell, problem.message[:31]) == ("N12", "Rows 11 and 12 both have Ref 10")
    first = (
        field("ref-twice.csv")
        .decode()
        .replace(",10\r\n,,close", ",11\r\n,,close")
        .replace(",10\n,,close", ",11\n,,close")
    )
    second, third = (first.replace("03-14", day).replace(",40,", ",20,") for day in ("03-15", "03-16"))
    assert [room.take(sheet)[0].hands for sheet in (first, second, first + second + third)] == [1, 1, 1]


def test_last_nights_paper_imports_while_the_table_is_open_and_leaves_live_play_alone(either_room, rooms):
    room = either_room
    room.play(opening(), deal(), bet("a", "Cho", 1000))
    before = room.live()
    summary, _ = room.take(field("night.csv").decode() + night(sheet_hand(1), day="15"))
    assert summary.sittings[0].words.startswith("1 new hand, in session M1.2, beside the session that is open.")
    assert (room.live(), hands(room), room.findings()) == (before, ["M1.1.1", "M1.2.1", "M1.3.1"], [])
    fresh = rooms("fresh.db")
    fresh.clock.now = room.clock.now
    assert (fresh.take(exported(room), "play.jsonl")[0].hands, fresh.balances()) == (3, room.balances())
    room.play({"type": "close_bets"}, expose("2h"), version=before.version)
    assert of_type(room.play(CLOSE, opening()), "table_opened")[0]["session"] == 4
    room.rebuild()
    assert (room.table().session, room.take(field("night.csv"))[0].new, room.findings()) == (4, 0, [])


def test_another_process_finds_the_live_session_after_paper_and_after_its_close(room, tmp_path):
    room.play(opening())
    room.take(field("night.csv"))
    for command, session in ((CLOSE, 1), (opening(), 3)):
        with open_room(room.database, tmp_path) as other:
            other.clock.now = room.clock.now
            other.play(command)
            assert (other.table().session, room.table().session, other.findings()) == (session, session, [])


def test_paper_never_goes_into_the_live_session_for_want_of_its_opening_or_its_close(room):
    room.play(opening(players=("Ana", "Ben")))
    headless = HEADER + "M1,2026-03-14 " + sheet_hand(1)[1:]
    room.clock.now += timedelta(hours=6)
    afternoon = headless.replace("2026-03-14 21", "2026-04-09 09")
    for sheet, words in (
        (afternoon, "before it opened"),
        (HEADER + OPENING + sheet_hand(1), "End it with 'close table'"),
        (headless, "Begin it with"),
    ):
        (problem,) = causes(room.take(sheet))
        assert (problem.line, words in problem.message) == (2, True)


def test_hands_added_to_a_session_are_compared_with_the_tables_other_sessions(room):
    second = night(sheet_hand(20)).replace("21:00", "21:15")
    room.take(night(sheet_hand(1)).replace("23:00", "21:10") + second)
    for later, words in (
        (sheet_hand(20), "Hand M1.2.1 is recorded already"),
        (sheet_hand(20).replace("2d", "2c"), "in session M1.2"),
    ):
        (problem,) = causes(room.take(night(sheet_hand(1), later)))
        assert (problem.cell, words in problem.message) == ("B14", True)


@pytest.mark.parametrize(
    ("time", "stake", "words"), [("21:21", 10, "and bets"), ("22:50", 10, "and bets"), ("21:19", 11, "amend that hand")]
)
def test_a_hand_of_a_continuation_sheet_is_known_by_its_cards_at_another_time(room, time, stake, words):
    room.take(night(sheet_hand(1), closes=False))
    more = HEADER + "M1,2026-03-14 " + sheet_hand(20)[1:]
    assert room.take(more)[0].hands == 1
    (problem,) = causes(room.take(more.replace("21:20", time).replace(",10,", f",{stake},")))
    assert (problem.message[:11], words in problem.message, len(hands(room))) == ("Hand M1.1.2", True, 2)


def test_a_night_at_another_hour_with_a_cell_changed_too_is_refused(room):
    room.take(night(sheet_hand(1), sheet_hand(2)).replace("23:00", "21:30"))
    (problem,) = causes(room.take(night(sheet_hand(1), sheet_hand(2).replace(",10,", ",11,")).replace("21:0", "22:0")))
    assert problem.message.startswith("Hand M1.1.1 is recorded already, at 14 Mar 21:01")


def test_a_recorded_hand_further_down_a_sheet_is_named(room):
    room.take(night(sheet_hand(1)).replace("23:00", "21:10"))
    (problem,) = causes(room.take(night(sheet_hand(2), sheet_hand(7)).replace("21:", "22:")))
    assert (problem.cell, problem.message[:11]) == ("B14", "Hand M1.1.1")


def test_a_run_of_the_same_cards_is_known_though_its_hour_and_its_player_are_corrected(room):
    sheet = night(sheet_hand(1), sheet_hand(2)).replace("23:00", "21:30")
    room.take(sheet)
    (problem,) = causes(room.take(sheet.replace("21:", "22:").replace("Ben", "Benn")))
    assert problem.message.startswith("Hand M1.1.1 is recorded already, at 14 Mar 21:01, with the same cards and other")


def test_a_night_moved_across_the_days_start_is_not_another_night(room):
    sheet = night(sheet_hand(1)).replace("23:00", "21:20")
    room.take(sheet.replace("21:", "05:"))
    assert "recorded already" in causes(room.take(sheet.replace("21:", "06:")))[0].message


def test_a_pile_games_two_cards_may_come_again_by_chance(room):
    def pile_hand(minute, cards):
        rows = [f"B1,2026-03-14 21:{minute},shuffle,Ana", ",,cut,Ben", ",,deal", ",,bet,Ben,,10,pile,,,,,,,,1"]
        turned = [f",,expose,,,,,,,{card},,,,,{pile}" for card, pile in zip(cards.split(), (2, 1), strict=True)]
        return "\n".join([*rows, ",,close bets,,,,,,,,,,,,2", *turned, ""])

    header = HEADER.replace("Ref", "Ref,Pile")
    start = (
        OPENING.replace("M1", "B1").replace("Monte,Lee", "Banker and Broker").replace("2h", "Kh").replace("Ks", "2s")
    )
    assert room.take(header + start + pile_hand(10, "9c 4h"))[0].hands == 1
    assert "Hand B1.1.1 is recorded already" in causes(room.take(header + pile_hand(12, "9c 4h")))[0].message
    assert room.take(header + pile_hand(15, "8d 3s") + pile_hand(19, "9c 4h"))[0].hands == 2
    page = ["7c 3h", "Qd 5s", "8c 6h"]
    for cards, is_pointed_out in ((page + page[:2], False), (page * 2, True)):
        summary, _ = room.take(header + "".join(pile_hand(30, one) for one in cards), dry_run=True)
        assert ("Check row 23: its hand has the very cards" in summary.sittings[0].words) == is_pointed_out


def test_a_page_pasted_twice_is_refused_and_any_other_repeat_is_pointed_out(room):
    page = [sheet_hand(n).replace(",21:", ",2026-03-14 21:") for n in (1, 2)]
    (problem,) = causes(room.take(night(*page, *page), record_anyway=True))
    assert (problem.cell, "goes back to the hand of row 8" in problem.message) == ("B20", True)
    (sitting,) = room.take(night(page[0], page[0]), dry_run=True)[0].sittings
    assert sitting.words.endswith("Check row 14: its hand has the very cards and bets of row 8.")


def test_a_continuation_after_a_gap_of_a_day_is_asked_about_and_one_in_the_same_minute_is_told_so(room):
    room.take(night(sheet_hand(1), closes=False))
    more = HEADER + "M1,2026-03-24 " + sheet_hand(2)[1:]
    assert [problem.choice.option for problem in causes(room.take(more))] == ["allow_gaps"]
    assert "give it a later time" in causes(room.take(more.replace("24 21:02", "14 21:01")))[0].message
    assert room.take(more, allow_gaps=True)[0].hands == 1


def test_each_days_export_of_one_session_goes_on_from_the_last_and_the_sheet_is_known_there(room, rooms):
    sheet = night(sheet_hand(1), sheet_hand(2).replace(",21:02", ",2026-03-15 19:00")).replace("23:00", "19:30")
    room.take(sheet)
    by_day, whole = rooms("days.db"), rooms("whole.db")
    by_day.clock.now = whole.clock.now = room.clock.now
    for day in (date(2026, 3, 14), date(2026, 3, 15)):
        assert by_day.take(exported(room, first_day=day, last_day=day), "day.jsonl")[0].hands == 1
    whole.take(exported(room), "all.jsonl")
    assert (by_day.balances(), hands(by_day)) == (room.balances(), hands(room))
    assert [(one.new, one.refused) for one, _ in (by_day.take(sheet), whole.take(sheet))] == [(0, 0)] * 2


def test_a_sheets_table_in_another_case_is_the_known_one(room):
    room.take(field("night.csv"))
    summary, _ = room.take(field("night.csv").replace(b"M1", b"m1"))
    assert (summary.new, list(summary.notes())[-1]) == (0, "Tables read as they are known: m1 as M1.")


def test_a_recorded_hand_that_the_sheet_moves_to_another_day_is_refused(room):
    room.take(night(sheet_hand(1)).replace(",21:01", ",2026-03-15 19:01"))
    (problem,) = causes(room.take(night(sheet_hand(1))))
    assert (problem.cell, "at 15 Mar 19:01, on another gaming day" in problem.message) == ("B8", True)


def test_an_import_that_another_overtakes_looks_again(room):
    def meanwhile(done, total):
        if done and not hands_recorded:
            hands_recorded.append(other.take(field("night.csv"))[0].hands)

    hands_recorded = []
    with open_room(room.database, room.service.keyring.path("x").parent) as other:
        other.clock.now = room.clock.now
        play = read_play(io.BytesIO(field("grown.csv")), "a.csv", room.service.site(), Options())
        summary = import_play(room.service, SUPERVISOR, play, False, lambda outcome: None, meanwhile)
    assert (hands_recorded, summary.hands, hands(room)) == ([1], 1, ["M1.1.1", "M2.1.1"])


def test_the_preview_gives_each_tables_days_the_closed_ones_and_the_new_players(room):
    room.play(opening(), hand(bet("a", "Ben", 100)), CLOSE, table="M9")
    closing.close_day(room.service, CONTROLLER, date(2026, 3, 14))
    summary, _ = room.take(field("grown.csv").decode().replace("Ana", "Zoë"), dry_run=True)
    assert [(one.table, f"{one.start:%d %H:%M}", one.gaming_days, one.closed_days) for one in summary.sittings] == [
        ("M1", "14 21:00", [date(2026, 4, 9)], [date(2026, 3, 14)]),
        ("M2", "15 21:00", [date(2026, 3, 15)], []),
    ]
    assert summary.sittings[0].words.endswith("Booked on gaming day 2026-04-09, since 2026-03-14 has closed.")
    assert list(summary.notes())[-1] == "New players: Zoë."


def test_an_export_names_its_currency_and_a_store_in_another_refuses_it(room, tmp_path):
    with open_room(str(tmp_path / "yen.db"), tmp_path, currency="JPY") as yen:
        yen.clock.now = room.clock.now
        assert yen.take(field("yen-session.jsonl"), "old.jsonl")[0].recorded
        log = exported(yen)
        assert (yen.take(log, "new.jsonl")[0].already, yen.findings()) == (12, [])
    (problem,) = causes(room.take(log, "new.jsonl"))
    assert (problem.code, problem.message) == ("wrong_currency", "This play is in JPY, but the store is in USD.")


def other_hand(time):
    return sheet_hand(1).replace("21:01", time).replace("2s 5d Qh 6c", "5c 2h 7d Kd").replace("2d\n", "2c\n")


def test_paper_with_no_opening_does_not_go_behind_the_open_sessions_later_hands(room):
    room.take(night(sheet_hand(1), sheet_hand(2).replace(",21:02", ",2026-03-15 14:00"), closes=False))
    paper = HEADER + "M1" + other_hand("2026-03-14 22:05") + CLOSING
    (problem,) = causes(room.take(paper))
    assert (problem.cell, "after hand M1.1.2 of 15 Mar 14:00" in problem.message) == ("B2", True)
    assert room.take(night(other_hand("22:05")).replace("21:00", "22:00"))[0].sittings[0].session == "M1.2"
    assert (hands(room), room.table().open) == (["M1.1.1", "M1.1.2", "M1.2.1"], True)


def test_the_preview_says_when_a_sheet_would_close_the_open_session(room):
    room.take(night(sheet_hand(1), closes=False))
    for sheet in (HEADER + "M1" + other_hand("2026-03-14 22:05") + CLOSING, night(sheet_hand(1), sheet_hand(2))):
        words = [room.take(one, dry_run=True)[0].sittings[0].words for one in (sheet, sheet.removesuffix(CLOSING))]
        assert ["which is open, and which this closes" in one for one in words] == [True, False]


def test_a_sheet_corrected_by_minutes_across_the_days_start_is_refused(room):
    sheet = night(sheet_hand(1), sheet_hand(55)).replace("23:00", "06:30").replace("21:", "05:")
    room.take(sheet)
    (problem,) = causes(room.take(sheet.replace("05:55", "06:05")))
    assert (problem.cell, "at 14 Mar 05:55, on another gaming day" in problem.message) == ("B14", True)


def test_a_hand_with_other_cards_at_another_time_is_not_blamed_on_the_one_in_its_place(room):
    room.take(night(sheet_hand(1), sheet_hand(40)))
    said = [causes(room.take(night(sheet_hand(1), other_hand(at))))[0].message for at in ("21:10", "21:41", "22:10")]
    assert [message[:34] for message in said] == [
        "This hand would come before hand M",
        "Hand M1.1.2 is recorded already, a",
        "Hand M1.1.2 is recorded before thi",
    ]


def test_a_second_page_with_its_own_opening_is_told_which_hand_it_repeats(room):
    room.take(night(sheet_hand(1), sheet_hand(20)).replace("23:00", "21:22"))
    (problem,) = causes(room.take(night(sheet_hand(20), sheet_hand(27)).replace("21:00", "21:20")))
    assert (problem.message[:31], "Leave it out" in problem.message) == ("Hand M1.1.2 is recorded already", True)


def test_exports_of_one_session_out_of_order_are_told_so(room, rooms):
    room.take(night(*(sheet_hand(n).replace(",21:", f",2026-03-{13 + n} 21:") for n in (1, 2, 3))), allow_gaps=True)
    days = [exported(room, first_day=day, last_day=day) for day in (date(2026, 3, n) for n in (14, 15, 16))]
    for first, second in ((0, 2), (1, 0)):
        other = rooms(f"{first}.db")
        other.clock.now = room.clock.now
        other.take(days[first], "a.jsonl")
        assert "in order, with no day left out" in causes(other.take(days[second], "b.jsonl"))[0].message


def test_last_nights_paper_neither_plays_on_todays_money_nor_closes_a_table_in_use(room):
    room.take(night(sheet_hand(1), closes=False) + ",2026-03-15 13:00,relieve cutter,,,,,,,,,Kim\n")
    paper = HEADER + "M1" + other_hand("2026-03-14 22:05")
    assert [one.cell for one in causes(room.take(paper + CLOSING))] == ["B8"]
    room.take(HEADER + "M1,2026-03-15 13:30,fund bank,,,200\n")
    assert "after the 'fund bank' of 15 Mar 13:30" in causes(room.take(paper))[0].message
    (problem,) = causes(room.take(paper + CLOSING, record_anyway=True))
    assert (problem.cell, "which has an entry of 15 Mar 13:30" in problem.message) == ("B8", True)
    assert (hands(room), room.table().open) == (["M1.1.1"], True)


def test_the_gains_shown_for_a_hand_added_to_a_closed_session_are_that_hands(room):
    watcher = ",,seat,Cho,3\n"
    room.take(night(sheet_hand(1), watcher))
    summary, _ = room.take(night(sheet_hand(1), watcher, sheet_hand(2).replace("cut,Ben", "cut,Cho")), dry_run=True)
    assert summary.new_players == {}
    gains = {account: gain for account, gain in summary.accounts.items() if gain}
    assert (gains.pop("players:Ben"), gains.pop("players:Ana"), list(gains.values())) == (750, -875, [125])


def test_a_session_with_a_row_that_cannot_be_read_is_not_said_to_differ(room):
    room.take(night(sheet_hand(1)))
    summary, _ = room.take(night(sheet_hand(1), sheet_hand(2).replace("21:02", "14:00")))
    assert [one.words for one in summary.sittings] == ["It waits for a problem to be settled."]


def test_a_tables_name_with_a_space_gets_no_hint_about_hands(room):
    (problem,) = causes(room.take(night(sheet_hand(1)).replace("M1", "M 1")))
    assert problem.message == "'table' must be up to 64 letters, digits, - and _."
