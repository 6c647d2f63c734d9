"""Loading the register from a sheet, as a cage's system or a spreadsheet saves one."""

import io

import pytest
from openpyxl import Workbook

from cutbook.api.service.imports.loading_players import load_players
from cutbook.api.service.imports.options import Options
from tests.support.players import register
from tests.support.room import SUPERVISOR, refused

CLEAN = 'Name,Card,Notes\nJosé Ito,00417,"host, evenings"\nJohn Smith,,\nJohn Smith,,\nAnn Lee,AB12,name\n'
PLAYERS = [("Ann Lee", "AB12", "name"), *[("John Smith", "", "")] * 2, ("José Ito", "00417", "host, evenings")]


def load(room, data, dry_run=False, **options):
    file = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return load_players(room.service, SUPERVISOR, file, Options(**options), dry_run)


def registered(room):
    with room.reading() as reader:
        return sorted((row.name, row.card, row.notes) for row in reader.directory.register.after(""))


def workbook():
    book, file = Workbook(), io.BytesIO()
    for row in (["Players, March"], [], ["Surname", "First name", "Card no.", "Tier", "Notes"]):
        book.active.append(row)
    for row in (
        ("Ito", "José", 417, 1, "host, evenings"),
        *[("Smith", "John")] * 2,
        ("Lee", "Ann", "ab-12", 2, "name"),
    ):
        book.active.append(row)
    book.active["C4"].number_format = "00000"
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("é", "e\u0301").encode("utf-16"),
        CLEAN.replace(",", ";").replace("host;", "host,").replace("Name", "Name (in full)"),
        CLEAN.replace("Ann Lee", 'Name,Card,Notes\nJosé Ito,00417,"host, evenings"\n\n Ann  Lee '),
        workbook(),
    ],
    ids=["mark", "windows", "decomposed", "semicolons", "pasted twice", "workbook"],
)
def test_a_sheet_gives_the_same_players_however_it_was_saved_and_never_twice(room, data):
    assert (load(room, data, dry_run=True).verdict, registered(room)) == (
        "Would register 4 new players, and change 0.",
        [],
    )
    assert (load(room, data).new, registered(room)) == (4, PLAYERS)
    size = room.service.log.size()
    assert (load(room, CLEAN).unchanged, room.service.log.size()) == (4, size)


def test_a_known_card_brings_its_holder_up_to_date_and_a_blank_changes_nothing(either_room):
    load(either_room, CLEAN)
    walk_in = register(either_room, "Cho")
    loaded = load(either_room, f"Name,Card,Notes,Player\nJosé Ito-Diaz,00417,,\nCho Park,55,,{walk_in}\n")
    assert loaded.renamed == ["Row 2: José Ito becomes José Ito-Diaz.", "Row 3: Cho becomes Cho Park."]
    assert {("José Ito-Diaz", "00417", "host, evenings"), ("Cho Park", "55", "")} < set(registered(either_room))
    assert (len(registered(either_room)), either_room.findings()) == (5, [])


@pytest.mark.parametrize(
    ("rows", "cell", "words"),
    [
        ("Ann,1\nBen,1", "B3", "Rows 2 and 3 both have card 1, but differ"),
        ("Ann,1\n,2", "A3", "no name"),
        ("Ann,4.11111E+15", "B2", "lost this card's last digits"),
        ("Ann,#REF!", "B2", "holds the error"),
        ("Ann,12#4", "B2", "letters and digits"),
        ("Lee, Ann,1", None, "more cells than the header"),
        ("A" * 65 + ",1", "A2", "64 characters"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_loaded(room, rows, cell, words):
    loaded = load(room, f"Name,Card\n{rows}\nGood Row,99\n")
    (problem,) = loaded.problems
    assert (problem.cell, words in problem.message, loaded.recorded, registered(room)) == (cell, True, False, [])


def test_what_would_be_misread_is_refused(room):
    with refused("ambiguous", "'Member No', is not read, but may be the card number"):
        load(room, "Name,Member No\nAnn,1\n")
    with refused("bad_file", "a header with the column Name"):
        load(room, "Ann,1\nBen,2\n")
    with refused("bad_file", "quote left open"):
        load(room, 'Name,Card,Notes\nAnn,1,"tall\nBen,2,short"\n')
    russian = "Name,Card\nИван Петров,1\n".encode("cp1251")  # noqa: RUF001
    assert load(room, russian).problems[0].choice.option == "encoding"
    assert (load(room, russian, encoding="windows-1251").new, registered(room)) == (1, [("Иван Петров", "1", "")])


def test_a_reports_footer_is_passed_over_and_not_registered(room):
    loaded = load(room, f"{CLEAN}\nTotal: 4 players,,\nPage 1 of 1,,\nPage Totally,7,total regular\n")
    assert registered(room) == [*PLAYERS, ("Page Totally", "7", "total regular")]
    assert any("7" in note and "8" in note for note in loaded.notes), loaded.notes


def test_a_sheet_never_puts_one_person_in_anothers_place_and_points_out_namesakes(room):
    jose = register(room, "José Ito", "01001")
    (problem,) = load(room, f"Player,Name,Card\n{jose},José Ito,01003\n,Ana Ito,01001\n").problems
    assert "Rows 2 and 3 are both José Ito's entry" in problem.message
    for row in ("José Ito,1001,", "J M Ito,1001,", f"José Ito,1001,{jose}"):
        (problem,) = load(room, f"Name,Card,Player\n{row}\n").problems
        assert "is registered with card 01001" in problem.message
    (problem,) = load(room, "Name,Card\nKim Clean,01001\n").problems
    assert "That card is José Ito's, whose name is another" in problem.message
    with refused("ambiguous", "Is Name the whole name"):
        load(room, "Name,Surname,Card\nJosé,Ito,01001\n")
    assert registered(room) == [("José Ito", "01001", "")]
    assert "has that name already: José Ito (row 2)" in load(room, "Name,Card\nJosé Ito,5\n").notes[-1]
