"""A download's name says what is in it, and what people read in it has no codes."""

import csv
import io
import re
from datetime import date

import pytest
from openpyxl import load_workbook

from cutbook.api.service.house import registering
from cutbook.domain.money import USD
from cutbook.projections.exports.file_names import name_of_export, name_of_report
from cutbook.projections.exports.playlog import PlayQuery
from cutbook.projections.exports.tabular import as_csv, as_xlsx
from cutbook.projections.reports import REPORTS
from cutbook.projections.reports.report import Period
from tests.support.play import CLOSE, PASS, STRIKE, bet, deal, expose, hand, mispay, opening
from tests.support.room import CLERK, SUPERVISOR, open_room

CODE = re.compile(r"\b[a-z]+_[a-z_]+\b")
SUBJECTS = {"statement": {"player": "Ben"}, "player-activity": {"player": "Ben"}, "staff-activity": {"person": "clerk"}}


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads")
    with open_room(str(folder / "store.db"), folder) as room:
        room.play([command | {"at": "2026-03-10T10:00:00Z"} for command in [*opening(), *hand(bet("a", "Ben", 1000))]])
        room.play(mispay("a", 500), PASS, {"type": "fund_bank", "amount": 900}, CLOSE)
        room.settle("Ben", "written_off")
        yield room


def name_of(room, report="revenue", **query):
    return name_of_report(report, room.report(report, **query))


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ({}, "revenue_all-days_made-2026-03-10"),
        ({"start": "2026-03-01"}, "revenue_from-2026-03-01_made-2026-03-10"),
        ({"to": "2026-03-01"}, "revenue_to-2026-03-01"),
        ({"start": "2026-03-01", "to": "2026-03-01"}, "revenue_2026-03-01"),
        ({"start": "2026-03-01", "to": "2026-03-07"}, "revenue_2026-03-01_to_2026-03-07"),
        ({"to": "2026-03-07", "by": "shift", "table": "M1"}, "revenue_to-2026-03-07_by-shift_table-M1"),
        ({"to": "2026-03-07", "game": "monte_bank"}, "revenue_to-2026-03-07_game-Monte-Bank"),
        (
            {"report": "exceptions", "to": "2026-03-07", "kind": "late_entry"},
            "exceptions_to-2026-03-07_kind-late-entry",
        ),
        ({"report": "hands", "to": "2026-03-07", "amount_near": 1250}, "hands_to-2026-03-07_amount-near-12.50"),
    ],
)
def test_a_reports_file_is_named_for_its_period_and_its_filters(night, query, name):
    assert name_of(night, **query) == name


def test_a_registered_player_is_in_a_files_name_by_name_and_not_by_id(night):
    player = registering.register(night.service, CLERK, registering.NewPlayer("Wei Chen"))
    assert name_of(night, "statement", player=player, to="2026-03-07") == "statement_to-2026-03-07_player-Wei-Chen"


def test_names_that_a_file_cannot_spell_still_give_different_names_that_are_safe(night):
    players = ["王伟", "李娜", "José", "Jose", 'a"/../b', "a'/../b", "x" * 64, "x" * 63 + "y"]
    names = [name_of(night, "hands", player_like="y" * 64, cutter="z" * 64, banker=one) for one in players]
    names += [name_of(night, "hands", player=one) for one in players]
    assert len(set(names)) == len(names)
    assert [name for name in names if not re.fullmatch(r"hands_[A-Za-z0-9._-]{1,200}", name)] == []


@pytest.mark.parametrize(
    ("what", "query", "name"),
    [
        ("journal", Period(), "journal_all-days_made-2026-03-10"),
        ("ledger", Period(first_day=date(2026, 3, 1), last_day=date(2026, 3, 7)), "ledger_2026-03-01_to_2026-03-07"),
        ("play-log", PlayQuery(hand="M1.1.1"), "play-log_hand-M1.1.1"),
        ("play-log", PlayQuery(session="M1.1"), "play-log_session-M1.1"),
        ("play-log", PlayQuery(table="M1", last_day=date(2026, 3, 7)), "play-log_to-2026-03-07_table-M1"),
    ],
)
def test_an_export_is_named_for_what_it_covers(night, what, query, name):
    with night.reading() as reader:
        assert name_of_export(what, query, reader) == name


def test_no_workbook_shows_a_code(night):
    for name, definition in REPORTS.items():
        report = night.report(name, **SUBJECTS.get(name, {}))
        sheet = load_workbook(io.BytesIO(as_xlsx(report, definition.columns(report), USD))).active
        assert [cell for row in sheet.values for cell in row if CODE.search(str(cell))] == [], name


def test_a_workbook_has_words_where_a_csv_file_keeps_the_headers_and_codes_that_programs_read(night):
    report = night.report("exceptions", kind="late_entry")
    columns = REPORTS["exceptions"].columns(report)
    _, caption, _, titles, first, *_ = load_workbook(io.BytesIO(as_xlsx(report, columns, USD))).active.values
    assert caption[0].startswith("Kind: late entry. All gaming days.")
    assert (titles[1], first[titles.index("Kind")]) == ("Time", "late entry")
    (line,) = csv.DictReader(io.StringIO(as_csv(report, columns, USD).decode("utf-8-sig")))
    assert (line["At"], line["Kind"]) == ("2026-03-10 10:00:00", "late_entry")


def test_staff_activity_tells_what_was_entered_and_not_what_followed_from_it(room):
    room.play(opening(pay_at="end_of_hand"), deal(), bet("a", "Ben", 500, "5", "2"), bet("b", "Cho", 500, "Q", "6"))
    room.play({"type": "close_bets"}, expose("2h"), {"type": "void_hand", "reason": "a_card fell"})
    room.play(hand(bet("a", "Ben", 1000)), PASS)
    room.play(STRIKE, by=SUPERVISOR)
    room.play({"type": "unseat_player", "player": "Ana"}, CLOSE)
    told = [(row.what, row.detail) for row in room.report("staff-activity", person="clerk").rows]
    assert ("void hand", "a_card fell") in told
    assert told[-3:] == [
        ("pass bank, struck since", "banker Ana, voluntary"),
        ("unseat player", "Ana"),
        ("close table", ""),
    ]
