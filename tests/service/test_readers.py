"""A file is read as it shows, or refused at the very cell; and the preview says how it was read."""

import io
import json
import re
import zipfile
from datetime import datetime, timedelta
from random import Random

import pytest
import xlsxwriter
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from cutbook.api.service.proof import backup
from cutbook.projections.saved_text import text_of
from tests.support.play import CLOSE, bet, hand, opening
from tests.support.room import refused
from tests.support.sheets import CLEAN, ROWS, causes, field, night, sheet_hand, text, workbook


@pytest.fixture(autouse=True)
def in_april(room):
    room.clock.now += timedelta(days=30)


def players(summary):
    return list(summary.new_players.values())


def with_cell(name, value, rows=ROWS):
    row, column = int(name[1:]) - 1, ord(name[0]) - ord("A")
    return [
        [value if (r, n) == (row, column) else cell for n, cell in enumerate(cells)] for r, cells in enumerate(rows)
    ]


def rewritten(book, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(old, new, source.read(name)))
    return file.getvalue()


@pytest.mark.parametrize(
    ("cell", "value", "words"),
    [
        ("K8", "7x", "not a card"),
        ("K8", "Ks", "seen already"),
        ("K8", "9d", "not in this game's pack"),
        ("K8", "", "needs a value"),
        ("K8", "7d 6d 5d 4d", "8 characters"),
        ("D8", "Chi", "exactly these players"),
        ("D8", "José", "exactly these players"),
        ("C8", "cut for bnak", "not an action"),
        ("I17", "K", "no K on the layout"),
        ("J17", "K", "no K on the layout"),
        ("J17", "6", "two different places"),
        ("F17", "2", "smallest stake"),
        ("F17", "5.50", "chips"),
        ("F17", "0", "1 or more"),
        ("H17", "monte carlo", "cannot be"),
        ("F13", "", "under Amount"),
        ("B10", "2026-01-16 21:05", "a day or more after"),
        ("B10", "2026-01-15 16:05", "before the table opened"),
        ("B2", "2027-01-15 21:00", "has not come yet"),
        ("A10", "P2", "Begin it with"),
        ("F9", "five", "not an amount"),
        ("D4", "", "needs a value"),
        ("A2", "P 1", "letters, digits"),
        ("B2", "2026-01-32 21:00", "not a date"),
        ("N2", "", "needs a Cutter"),
    ],
)
def test_one_mistake_is_one_message_at_its_own_cell(room, cell, value, words):
    (problem,) = causes(room.take(text(with_cell(cell, value))))
    assert (problem.cell, words in problem.message) == (cell, True), problem


def test_a_long_night_with_two_mistakes_has_two_messages_and_a_program_is_told_of_every_line(room):
    hands = [sheet_hand(n) for n in range(1, 21)]
    taken = room.take(
        night(*hands).replace("fund bank,,,500", "fund bank,,,5oo").replace("21:15,shuffle", "21:15,shufle")
    )
    assert [problem.line for problem in causes(taken)] == [7, 92]
    assert taken[0].refused > 100 and taken[0].verdict.startswith("Nothing is recorded: there are 2 problems")
    hands[2], hands[9] = (hands[n].replace("bet,Ben", f"bet,{name}") for n, name in ((2, "Bem"), (9, "Eli")))
    hands = [one.replace(",,close bets", ",,bet,Ben,,10,criss-cross,2,5\n,,close bets") for one in hands]
    assert [problem.message[:3] for problem in causes(room.take(night(*hands)))] == ["Bem", "Eli"]
    next_year = night(sheet_hand(1).replace(",21:01", ",2026-03-14 21:01")).replace("2026", "2027", 1)
    assert [problem.cell for problem in causes(room.take(next_year))] == ["B2"]
    dated = re.sub(",(21:[0-9]+)", r",03/04/2026 \1", night(*hands[:2]))
    (problem,) = causes(room.take(dated))
    assert problem.choice.values == {"dmy": "3 April 2026", "mdy": "4 March 2026"}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Иван", "cp1251"),
        ("Ян Ли", "cp1251"),
        ("Łukasz", "cp1250"),
        ("Νίκος", "cp1253"),
        ("王伟", "gb18030"),
        ("Peña", "mac-roman"),
        ("Müller", "mac-roman"),
    ],
)
def test_a_name_in_another_encoding_is_never_recorded_as_garbage(room, name, encoding):
    sheet = CLEAN.replace("José", name).encode(encoding)
    (problem,) = causes(room.take(sheet))
    assert (problem.cell, problem.choice.option) == ("D4", "encoding")
    assert any(meaning.endswith(f": {name}") for meaning in problem.choice.values.values())
    assert name in players(room.take(sheet, encoding=encoding)[0])


def test_utf_8_is_never_taken_for_windows_1252_whatever_its_words():
    random = Random(1)
    names = ("José", "Zoë", "Søren", "陳偉", "Жора", "Nguyễn", "€25", "7♥ K♣", "Ana")
    for _ in range(200):
        cast = random.sample(names, 2)
        rows = (f",,seat,{random.choice(cast)},{random.randint(1, 9)}\n" for _ in range(random.choice((1, 3, 40))))
        sheet = "Table,Time,Action,Player,Seat,Amount\n" + "".join(rows)
        assert text_of(sheet.encode()) == sheet


def test_the_encoding_that_was_assumed_is_shown_and_one_that_is_named_wrongly_is_refused(room):
    for name in ("José", "Guðþór Ørn", "O\u2019Neil", "Conceição", "É. Šimek"):
        summary, _ = room.take(CLEAN.replace("José", name).encode("cp1252"), dry_run=True)
        assert (name in players(summary), next(summary.notes())) == (
            True,
            "Read as a text sheet in Windows-1252, which was assumed.",
        )
    for wrong in ("klingon", "base64", "a\0"):
        with refused("invalid", "There is no encoding"):
            room.take(CLEAN, encoding=wrong)
    assert "cannot be printed" in causes(room.take(CLEAN.encode("cp1252"), encoding="utf-8"))[0].message
    late = "\n" * 2**21 + json.dumps(opening()[0] | {"table": "M1", "cutter": "Zoë"}, ensure_ascii=False)
    assert room.take(late.encode("cp1252"), "a.jsonl")[1][0].events[0].cutter == "Zoë"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-8-sig", "cp1252"])
def test_a_backup_restores_however_it_was_saved_again(room, rooms, encoding):
    room.play(opening(players=("José", "Ben")), hand(bet("a", "Ben", 100), banker="José", cuts="Ben"), CLOSE)
    saved = b"".join(backup.export_log(room.service.log)).decode().replace("\n", "\r\n").encode(encoding)
    fresh = rooms("fresh.db").service.log
    assert (backup.restore(fresh, io.BytesIO(saved)), fresh.head()) == (
        room.service.log.size(),
        room.service.log.head(),
    )


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array_is_told_once_to_have_one_object_a_line(room, indent):
    commands = [json.loads(line) for line in field("log.jsonl").splitlines()]
    for data in (json.dumps(commands, indent=indent), "\n".join(json.dumps(one, indent=2) for one in commands)):
        (problem,) = causes(room.take(data, "upload.csv"))
        assert "one object a line" in problem.message


def test_numbers_that_a_program_wrote_with_a_point_are_ranks_seats_and_labels(room):
    room.take(CLEAN)
    pointed = [[f"{cell}.0" if cell.isdigit() else cell for cell in row] for row in ROWS]
    summary, _ = room.take(text(pointed))
    assert (summary.new, summary.refused) == (0, 0)


def test_a_date_filled_down_past_midnight_is_refused_though_it_opens_a_table(room):
    sheet = field("date-filled-down.csv").decode()
    for wrong in (sheet, sheet.replace("M1,2026-03-14 00:30", "M2,2026-03-14 00:30")):
        assert [problem.cell for problem in causes(room.take(wrong))][:1] == ["B15"]
    newest_first = night(sheet_hand(1), day="15") + night(sheet_hand(1))
    assert room.take(newest_first + night(sheet_hand(1)).replace("M1,2026-03-14 21", "M2,2026-03-14 12"))[0].hands == 3


def test_an_evening_may_be_typed_above_its_afternoon(room):
    afternoon = night(sheet_hand(2)).replace("21:", "14:").replace("23:00", "16:00")
    assert room.take(night(sheet_hand(1)) + afternoon)[0].hands == 2


def test_a_bare_time_after_a_table_that_closed_past_midnight_needs_its_date(room):
    first = night(sheet_hand(1)).replace(",23:00,", ",2026-03-15 01:00,")
    (problem,) = causes(room.take(first + night(sheet_hand(1)).replace("M1,2026-03-14 ", "M2,")))
    assert (problem.cell, "Give this row its date" in problem.message) == ("B16", True)


def test_two_tables_rows_may_alternate_even_within_a_cut_or_a_monte_carlo(room):
    rows = [[table, "2026-01-15 21:00", *row[2:]] for row in ROWS[1:] for table in ("P1", "P2")]
    summary, _ = room.take(text([ROWS[0], *rows]))
    assert (summary.hands, summary.moved["Staked"]) == (2, 15_000)


@pytest.mark.parametrize(("style", "value"), [("font", Font(strike=True)), ("number_format", "#,##0.00 [$€-407]")])
def test_a_cell_whose_format_changes_its_meaning_is_refused(room, style, value):
    def formatted(name, value):
        return workbook(with_cell("F13", 40), finish=lambda sheet: setattr(sheet["F13"], name, value))

    with refused("bad_file", "Cell F13"):
        room.take(formatted(style, value))
    assert room.take(formatted("number_format", "[$$-409]#,##0.00"))[0].recorded


def test_a_date_with_no_time_is_refused_in_a_workbook_as_in_text(room):
    for data in (field("date-no-time.xlsx"), workbook(with_cell("B2", 46037)), text(with_cell("B2", "2026-01-15"))):
        (problem,) = causes(room.take(data))
        assert "needs its date and time" in problem.message
    midnight = workbook(with_cell("B2", datetime.fromisoformat("2026-01-15 00:00")))
    assert f"{room.take(midnight)[0].sittings[0].start:%d %H:%M}" == "15 00:00"


def test_a_number_is_a_name_as_its_cell_shows_it(room):
    assert "00417" in players(room.take(field("card-zeros.xlsx"))[0])

    def as_a_card(sheet):
        for (cell,) in sheet.iter_rows(min_col=4, max_col=4):
            if cell.value == "José":
                cell.value, cell.number_format = 1234, '"P"000\\-000'

    assert "P001-234" in players(room.take(workbook(ROWS, finish=as_a_card))[0])


def test_a_formula_that_was_never_worked_out_is_refused_in_any_form(room):
    shared = rewritten(workbook(with_cell("B10", "=B2")), rb"<f>B2</f>", b'<f t="shared" si="0"/>')
    with refused("bad_file", "formula in B10"):
        room.take(shared)

    def written(**value):
        with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            for number, row in enumerate(ROWS):
                sheet.write_row(number, 0, row)
            sheet.write_formula("D4", "=D7", **value)
            sheet.write_formula("Z4", "=1+1")
        return file.getvalue()

    with refused("bad_file", "formula in D4"):
        room.take(written())
    assert room.take(written(value="José"))[0].recorded


def test_a_workbooks_epoch_and_escapes_are_read_as_it_means_them(room):
    def from_1904(sheet):
        sheet.parent.epoch = CALENDAR_MAC_1904

    rows = with_cell("B2", 46037.875 - 1462, with_cell("D4", "José_x000D_"))
    summary, _ = room.take(workbook(rows, finish=from_1904))
    assert (summary.recorded, f"{summary.sittings[0].start:%F %H:%M}") == (True, "2026-01-15 21:00")


def test_a_strict_workbook_is_refused_with_that_cause(room):
    with refused("bad_file", "Strict Open XML"):
        room.take(field("strict.xlsx"))


def test_a_heading_that_bears_on_the_play_is_read_rightly_or_refused(room):
    assert room.take(field("rules-heading.csv"))[0].moved["Cut taken"] == 400
    for old, new, words in (
        ("Amount", "Amount (EUR)", "store's currency"),
        ("Amount", "Amount €", "store's currency"),
        ("Amount", "Amount (cents)", "store's currency"),
        ("Time", "Time (EST)", "no time zone"),
        ("Rules", "Rules of the house", "looks like Rules"),
        ("Rules", "Terms", "holds house rules"),
    ):
        with refused("ambiguous", words):
            room.take(CLEAN.replace(old, new, 1))
    for heading, hour in (("Time (UTC+2)", 19), ("Time (Europe/Paris)", 20), ("Time (UTC)", 21), ("Time (24h)", 21)):
        sheet = CLEAN.replace("Time", heading, 1).replace("Amount", "Amount (US dollars)", 1)
        assert room.take(sheet, dry_run=True)[0].sittings[0].start.hour == hour
    assert causes(room.take(field("ref-twice.csv").replace(b",Ref", b",Ref No")))[-1].code == "key_reused"


def test_a_pasted_header_in_another_order_holds_for_the_rows_below_it(room):
    other = [row[::-1] for row in with_cell("A2", "P2")]
    assert [one.table for one in room.take(text([*ROWS, *other]))[0].sittings if one.new_hands] == ["P1", "P2"]


def test_the_preview_lists_every_column_and_hidden_row_that_it_takes_or_ignores(room):
    def hide(sheet):
        sheet.row_dimensions[15].height = 7
        sheet.row_dimensions[14].hidden = sheet.column_dimensions["F"].hidden = True
        sheet["U2"], sheet["U5"], sheet["W6"] = "Tips", 5, "checked"

    summary, _ = room.take(
        rewritten(workbook([["x"]], [["Friday"], *ROWS], finish=hide), b'ht="7"', b'ht="0"'), dry_run=True
    )
    read, sheets, columns, *rest = summary.notes()
    assert (read, sheets) == ("Read from the worksheet 'Night 2'.", "Worksheets ignored: 'Sheet', 'Night 1'.")
    assert columns.startswith("Columns read: A Table, B Time, C Action, D Player, E Seat, F Amount (hidden), G Bet")
    assert rest[:3] == [
        "Columns ignored: U 'Tips', W with no heading.",
        "Hidden rows, which are read too: 14 to 15.",
        "Rows ignored, as titles or remarks: 1.",
    ]
