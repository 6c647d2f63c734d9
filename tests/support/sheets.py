"""Play sheets, as text and as workbooks."""

import csv
import io

from openpyxl import Workbook

from cutbook.api.service.imports.template import template_csv

CLEAN = template_csv().decode("utf-8-sig").replace("Ben", "José")


ROWS = list(csv.reader(io.StringIO(CLEAN)))


def text(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Night {number + 1}")
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
