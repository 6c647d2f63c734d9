"""Tells what kind of file has been given by what is in it, and reads its commands."""

from collections.abc import Iterator
from itertools import islice
from typing import IO

from cutbook.api.service.imports import grids
from cutbook.api.service.imports.line import Line, Options
from cutbook.api.service.imports.sheet import is_header, sheet_lines
from cutbook.domain.house.site import Site
from cutbook.domain.parsing import parse
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command

MOST_LINES = 10_000_000


def read_play(file: IO[bytes], name: str, site: Site, options: Options) -> Iterator[Line]:
    if file.seek(0, 2) > grids.LARGEST_FILE:
        raise Refusal("too_large", f"A file to import is {grids.LARGEST_FILE >> 30} GiB at most.")
    file.seek(0)
    start = file.read(4)
    if start == b"\xd0\xcf\x11\xe0":
        raise Refusal("bad_file", "This is an old xls workbook, or has a password. Save it as xlsx or CSV.")
    if start == b"PK\x03\x04":
        rows = grids.workbook_rows(file, is_header, options.worksheet)
        return sheet_lines(islice(rows, MOST_LINES), site, options, ragged=False)
    _check_length(file)
    lines = grids.text_lines(file)
    top = [line.strip() for line in islice(lines(), grids.HEADER_WITHIN) if line.strip()]
    if not any(line.startswith("{") for line in top):
        if sheet := grids.csv_rows(lines, is_header):
            return sheet_lines(sheet, site, options, ragged=True)
        if top and name.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")):
            raise grids.no_header("part of the file")
    return (_json_line(number, line) for number, line in enumerate(lines(), 1) if line.strip())


def _check_length(file: IO[bytes]) -> None:
    file.seek(0)
    feeds = returns = 0
    while block := file.read(2**20):
        feeds, returns = feeds + block.count(b"\n"), returns + block.count(b"\r")
        if max(feeds, returns) > MOST_LINES:
            raise Refusal("too_large", f"A file to import has {MOST_LINES:,} lines at most.")


def _json_line(number: int, text: str) -> Line:
    try:
        if len(text) >= grids.LONGEST_LINE:
            raise Refusal("too_large", f"A line is {grids.LONGEST_LINE >> 20} MiB at most.")
        command = parse(text.lstrip("\ufeff"), Command)
        if command.table is None:
            raise Refusal("invalid", "The entry needs 'table'.")
    except Refusal as refusal:
        return Line(number, problems=(Line(number).problem(refusal),))
    return Line(number, command)
