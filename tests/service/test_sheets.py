import csv
import io
import json
import subprocess
import zipfile
from datetime import UTC, date, datetime, time
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from cutbook.api.service.imports.files import reading
from cutbook.api.service.imports.files import workbook as workbooks
from cutbook.api.service.imports.files.amounts import read_amount, read_typed_amount
from cutbook.api.service.imports.files.template import template_csv, template_xlsx
from cutbook.api.service.imports.files.times import in_zone, read_when
from cutbook.domain.money import USD, Currency
from cutbook.projections.exports.playlog import PlayQuery, play_log
from cutbook.projections.exports.tabular import as_csv, as_xlsx
from cutbook.projections.reports import REPORTS
from tests.support.play import CLOSE, bet, hand, opening
from tests.support.programs import program
from tests.support.room import refused
from tests.support.sheets import CLEAN, ROWS, causes, text, workbook


def typed(cell):
    own = {"2026-01-15 21:00": datetime.fromisoformat("2026-01-15 21:00"), "21:05": time(21, 5), "21:10": time(21, 10)}
    return own.get(cell) or (float(cell) if cell.isdigit() else cell or None)


def libreoffice(path, target):
    command = [program("soffice", "libreoffice"), f"-env:UserInstallation={path.parent.as_uri()}/profile", "--headless"]
    subprocess.run(
        [*command, "--convert-to", target, "--outdir", path.parent / "out", path], check=True, capture_output=True
    )
    return (path.parent / "out" / f"{path.stem}.{target.partition(':')[0]}").read_bytes()


FORMS = {
    "semicolons": text(ROWS, ";"),
    "tabs": text(ROWS, "\t"),
    "a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": text(ROWS, "\t").encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "line feeds": CLEAN.replace("\r\n", "\n"),
    "carriage returns": CLEAN.replace("\r\n", "\r"),
    "a title": "sep=;\nTable 3, Friday\n\n" + text(ROWS, ";"),
    "empty rows": CLEAN.replace("\r\n", "\r\n,,,\r\n\r\n"),
    "trailing columns": CLEAN.replace("\r\n", ",,,\r\n"),
    "headers in any case and order": text([row[::-1] for row in [[cell.upper() for cell in ROWS[0]], *ROWS[1:]]]),
    "stray spaces": text([[f" {cell}\xa0" for cell in row] for row in ROWS]),
    "other spellings": CLEAN.replace("criss-cross", "Criss Cross")
    .replace("2s 5d Qh", "2♠ 5D q♥")
    .replace("open table", "Open_Table"),
    "other amounts": text(
        [[{"500": "$500.00", "40": "40,00", "10": "$ 10"}.get(cell, cell) for cell in row] for row in ROWS]
    ),
    "other times": CLEAN.replace("2026-01-15 21:00", "1/15/2026 9:00 PM").replace("21:05", "15.01.2026 21:05:00"),
    "a workbook's own cells": workbook([["Friday"], [], *([typed(cell) for cell in row] for row in ROWS)]),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_ordinary_file_is_the_same_play_as_a_clean_one(room, form):
    assert room.take(CLEAN)[0].recorded
    again, _ = room.take(FORMS[form])
    assert (again.new, again.refused, again.verdict) == (
        0,
        0,
        "This has all been recorded already, and nothing is recorded twice.",
    )


def test_the_blank_sheet_is_blank_and_the_worked_hand_is_never_recorded(room):
    assert {room.take(blank)[0].verdict for blank in (template_csv(), template_xlsx())} == {
        "There is no play in this file."
    }
    elsewhere = template_csv(example=True).replace(b"EXAMPLE", b"M9").replace(b"01-15", b"02-20")
    for taken in (
        room.take(template_csv(example=True)),
        room.take(elsewhere),
        room.take(template_xlsx(), worksheet="Example"),
    ):
        assert ["worked example" in problem.message for problem in causes(taken)] == [True]
    assert room.report("hands").rows == []


def test_a_sheet_previews_its_money_and_is_then_recorded_as_imported(room):
    preview, _ = room.take(CLEAN, dry_run=True)
    assert (preview.moved["Cut taken"], preview.accounts["players:José"], room.service.log.size()) == (1500, 3000, 0)
    room.take(CLEAN)
    assert room.balances() == {"players:Ana": -3700, "players:José": 3000, "revenue:cut": 700}
    assert {(step.via, step.entered_by[:3]) for step in room.replay("P1.1.1").steps} == {("import", "os:")}


def test_a_workbook_that_libreoffice_saved_imports(room, tmp_path):
    (tmp_path / "night.csv").write_text(CLEAN.replace("José", "Bob").replace("21:00", "21:00:00"))
    saved = libreoffice(tmp_path / "night.csv", "xlsx")
    assert b"LibreOffice" in zipfile.ZipFile(io.BytesIO(saved)).read("docProps/app.xml")
    assert room.take(saved)[0].recorded
    assert room.take(CLEAN.replace("José", "Bob"))[0].new == 0


def test_every_problem_is_named_by_row_and_column_and_nothing_is_recorded(room):
    wrong = CLEAN.replace(",500,", ",1.000,").replace("José,,40,", "José,3,forty,").replace("21:10", "03/04/2026 21:10")
    summary, lines = room.take(wrong)
    problems = {problem.cell: problem for line in lines for problem in line.problems}
    assert "--decimal-mark" in problems["F9"].message and "--dates" in problems["B21"].message
    assert (problems["E13"].column, problems["F13"].code) == ("Seat", "bad_amount")
    assert (summary.recorded, room.service.log.size()) == (False, 0)


def test_a_rule_broken_in_the_last_row_records_none_of_the_file(either_room):
    summary, lines = either_room.take(CLEAN.replace("Kc Qs", "Kc Kc"))
    (problem, *_) = [problem for line in lines for problem in line.problems]
    assert str(problem).startswith("Row 20, Cards (cell K20): K♣ has been seen already")
    assert (summary.recorded, either_room.service.log.size()) == (False, 0)


def test_a_quote_left_open_or_a_formula_with_no_value_is_not_read_as_nothing(room):
    for sheet in (CLEAN.replace("Its legs", '"Its legs'), 'Table,Time,Action,Note\nA,,shuffle,"open\nA,,cut\n'):
        with refused("bad_file", "quote left open"):
            room.take(sheet)
    with refused("bad_file", "formula in A3"):
        room.take(workbook([*ROWS[:2], ["=A2", *ROWS[2][1:]]]))
    assert room.take(CLEAN.replace("Its legs follow", '"Its legs,\nAna, Ben, Cho, Dev, and Eli, all saw" '))[0].recorded


@pytest.mark.parametrize("late", ["00:10", "2026-01-15 00:10", "26-01-15 21:10"])
def test_a_time_that_goes_back_is_not_taken_for_another_day(room, late):
    (problem,) = [problem for line in room.take(CLEAN.replace("21:10", late))[1] for problem in line.problems]
    assert (problem.cell, problem.code) == ("B21", "ambiguous")


@pytest.mark.parametrize(
    ("cell", "mark", "cents"),
    [
        *(("25", None, 2500), ("$25.00", None, 2500), ("25,00", None, 2500), ("1,250.00", None, 125_000)),
        *(("$ 25", None, 2500), ("25,50", None, 2550), ("1.250,5", None, 125_050), ("1 250", None, 125_000)),
        *(("25 USD", None, 2500), (".5", None, 50), ("0.500", None, 50), ("1,000,000", None, 10**8)),
        *((0.1 + 0.2, None, 30), (1250, "comma", 125_000), ("1,000", "point", 100_000), ("1.000", "point", 100)),
        *(("1,000", None, "ambiguous"), ("1.000", None, "ambiguous"), ("10.005", None, "ambiguous")),
        *(("10.005", "point", "bad_amount"), (10.005, None, "bad_amount"), ("25,50", "point", "bad_amount")),
        *(
            ("€25", None, "bad_amount"),
            ("-5", None, "bad_amount"),
            ("1e3", None, "bad_amount"),
            (True, None, "bad_amount"),
        ),
    ],
)
def test_an_amount_is_read_rightly_or_refused_and_never_rounded(cell, mark, cents):
    if isinstance(cents, int):
        assert read_amount(cell, USD, mark) == cents
    else:
        with refused(cents):
            read_amount(cell, USD, mark)


def test_an_amount_typed_in_a_form_is_refused_if_its_point_could_mark_thousands():
    typed = ("1.50", "1,500", "$1,500.00", "0.500", "1500.000")
    assert [read_typed_amount(text, USD) for text in typed] == [150, 150_000, 150_000, 50, 150_000]
    assert [read_typed_amount(text, Currency("KWD", 3)) for text in ("1.500", "1,500.000")] == [1500, 1_500_000]
    with refused("ambiguous", "Use a point for decimals"):
        read_typed_amount("1,500", Currency("KWD", 3))
    for unclear, currency in (("1.500", USD), ("$ 12.250", USD), ("1.000 USD", USD), ("1.000", Currency("JPY", 0))):
        with refused("ambiguous", "could be in thousands"):
            read_typed_amount(unclear, currency)


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-03-14 21:05", "2026-03-14T21:05:00", "2026/3/14 9:05 pm", "14/03/2026 21:05", "3/14/26 9:05PM"),
        *("14.03.2026 21.05", "14 March 2026, 21:05", "Sat, Mar 14th, 2026 at 9:05 p.m.", "14-Mar-26 21h05"),
        *("20260314 21:05", 46095.878472222, datetime.fromisoformat("2026-03-14 21:04:59.999")),
    ],
)
def test_the_usual_spellings_of_a_time_are_read(cell):
    assert read_when(cell) == (date(2026, 3, 14), time(21, 5))


def test_a_date_or_an_hour_that_can_be_read_two_ways_needs_its_option():
    zone, day = ZoneInfo("America/Los_Angeles"), date(2026, 11, 1)
    with refused("ambiguous", "4 March 2026 or 3 April 2026"):
        read_when("03/04/2026")
    assert [read_when("03/04/2026", order)[0].month for order in ("dmy", "mdy")] == [4, 3]
    with refused("bad_time", "in the order that was chosen, mdy"):
        read_when("13/04/2026 21:00", "mdy")
    assert [read_when(cell) for cell in ("14.03.26", "14.03.2026")] == [(date(2026, 3, 14), None)] * 2
    with refused("ambiguous", "--repeated-hour"):
        in_zone(day, time(1, 30), zone)
    assert [in_zone(day, time(1, 30), zone, which).hour for which in ("first", "second")] == [8, 9]
    assert in_zone(day, read_when("01:30-0800")[1], zone) == datetime(2026, 11, 1, 9, 30, tzinfo=UTC)
    with refused("bad_time", "clocks went forward"):
        in_zone(date(2026, 3, 8), time(2, 30), zone)


def test_a_file_past_a_limit_or_of_no_known_kind_is_refused_at_once(room, monkeypatch):
    with refused("ambiguous", "--worksheet"):
        room.take(workbook(ROWS, ROWS))
    assert room.take(workbook(ROWS[:2], ROWS), worksheet="night 2", dry_run=True)[0].hands == 1
    for data in (b"PK\x03\x04 cut short", b"\xd0\xcf\x11\xe0", b"Name,Amount\nAna,5\n"):
        with refused("bad_file"):
            room.take(data)
    monkeypatch.setattr(workbooks, "LARGEST_UNPACKED", 10_000)
    monkeypatch.setattr(reading, "MOST_LINES", 10)
    for data in (template_xlsx(), CLEAN):
        with refused("too_large"):
            room.take(data)


def test_a_play_log_goes_on_past_malformed_lines_and_takes_cards_in_any_spelling(room):
    commands = [*opening(), *hand(bet("a", "Ben", 500), cards="2♥", cuts="Dev")]
    commands[5]["cards"] = {"Ana": "AH", "Ben": "2♦", "Cho": "3 s", "Dev": "kc"}
    lines = [json.dumps(command | {"table": "M1"}).encode() for command in commands]
    junk = [b"", b"[1]", b"{", b'{"type": "pass_bank"}', b"[" * 100_000, b"x" * 3 * 2**20, '"é"'.encode() + b"\xff"]
    summary, outcomes = room.take(b"\n".join([lines[0], *junk, *lines[1:]]), "play.jsonl", dry_run=True)
    assert [outcome.line for outcome in outcomes if outcome.problems] == [3, 4, 5, 6, 7, 8]
    assert (summary.new, summary.moved["Cut taken"]) == (len(commands), 125)


NAMES = ("Aces", "7H", "José (host)", "O'Neil, Jr", "<b>x</b>", "=1+1")


def test_names_that_look_like_syntax_are_the_same_in_replay_export_and_reimport(room, rooms):
    room.play(
        opening(players=NAMES),
        hand(*(bet(str(n), name, 700) for n, name in enumerate(NAMES[1:])), banker="Aces", cuts="=1+1"),
    )
    with room.reading() as reader:
        log = b"".join(play_log(reader, PlayQuery()))
    fresh = rooms("fresh.db")
    fresh.take(log, "play.jsonl")
    assert all(name in fresh.words() for name in NAMES)
    assert fresh.balances() == room.balances()
    sheet = [[{"Ana": "Aces", "José": "O'Neil, Jr", "Cho": "=1+1"}.get(cell, cell) for cell in row] for row in ROWS]
    assert {"players:Aces", "players:O'Neil, Jr", "players:=1+1"} <= set(fresh.take(text(sheet))[0].accounts)


def test_in_a_spreadsheet_a_name_stays_text_and_an_amount_is_a_number_that_sums(room, tmp_path):
    room.play(opening(players=("=1+1", "Dev")), hand(bet("a", "Dev", 7000), cards="Kc 2h", banker="=1+1"), CLOSE)
    report, kind = room.report("tenures"), REPORTS["tenures"]
    (tmp_path / "report.xlsx").write_bytes(as_xlsx(report, kind.columns(report), USD))
    sheet = load_workbook(tmp_path / "report.xlsx").active
    row = dict(zip((cell.value for cell in sheet[4]), sheet[5], strict=True))
    assert (row["Banker"].data_type, row["Result"].value, row["Result"].number_format) == ("s", -70, "#,##0.00")
    (line,) = csv.DictReader(io.StringIO(as_csv(report, kind.columns(report), USD).decode("utf-8-sig")))
    assert (line["Banker"], Decimal(line["Result"]), line["Period"]) == ("'=1+1", -70, "All gaming days")
    assert room.report("statement", player="Dev").heading.startswith("Player: Dev. All gaming days.")
    odd = replace(report, rows=[replace(report.rows[0], banker=name) for name in ("<r>x</r>", "http://a.b", "{=1}")])
    written = load_workbook(io.BytesIO(as_xlsx(odd, kind.columns(odd), USD))).active
    cells = [written.cell(number, row["Banker"].column) for number in (5, 6, 7)]
    assert [(one.value, one.data_type, one.hyperlink) for one in cells] == [(one.banker, "s", None) for one in odd.rows]
    assert ",=1+1," in libreoffice(tmp_path / "report.xlsx", "csv").decode()
