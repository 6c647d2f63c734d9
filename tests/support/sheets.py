"""Play sheets, as text and as workbooks."""

import csv
import io
from pathlib import Path

from openpyxl import Workbook

from cutbook.api.service.imports.files.template import template_csv

CLEAN = template_csv(example=True).decode("utf-8-sig").replace("Ben", "José").replace("EXAMPLE", "P1")
FIELD = Path(__file__).parents[1] / "service" / "field"


ROWS = list(csv.reader(io.StringIO(CLEAN)))


def text(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def field(name):
    return (FIELD / name).read_bytes()


def causes(taken):
    """What an import reports, of its summary and outcomes."""
    return [problem for outcome in taken[1] for problem in outcome.causes]


def workbook(*sheets, finish=None):
    book, file = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Night {number + 1}")
        for row in rows:
            sheet.append(row)
    if finish:
        finish(book.worksheets[-1])
    book.save(file)
    return file.getvalue()


HEADER = "Table,Time,Action,Player,Seat,Amount,Kind,On,Against,Cards,Game,Cutter,Rules,Ref\n"
OPENING = """M1,2026-03-14 21:00,open table,,,,,,,,Monte,Lee
,,seat,Ana,1
,,seat,Ben,2
,,cut for bank,Ana,,,,,,2h
,,cut for bank,Ben,,,,,,Ks
,,fund bank,,,500
"""
CLOSING = ",23:00,close table\n"


def sheet_hand(number):
    """Ben wins $10 on the first card, of which the house has $1.25. Each hand has its own layout."""
    corner = ["Q", "K", "J", "7", "4", "3"][(number - 1) % 6]
    rows = [f",21:{number:02},shuffle,Ana", ",,cut,Ben", f",,deal,,,,,,,2s 5d {corner}h 6c"]
    return "\n".join([*rows, ",,bet,Ben,,10,criss-cross,2,5", ",,close bets", ",,expose,,,,,,,2d\n"])


def night(*hands, closes=True, day="14"):
    return HEADER + OPENING.replace("03-14", f"03-{day}") + "".join(hands) + CLOSING * closes
