"""Tells what kind of file has been given by what is in it, and reads its commands."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import IO, NamedTuple

from cutbook.api.service.imports.files.cells import HEADER_WITHIN, CellGrid, SheetKind
from cutbook.api.service.imports.files.delimited import text_grid
from cutbook.api.service.imports.files.headings import PLAY
from cutbook.api.service.imports.files.layout import Layout
from cutbook.api.service.imports.files.sheet import sheet_lines
from cutbook.api.service.imports.files.workbook import workbook_grid
from cutbook.api.service.imports.line import Line, Problem
from cutbook.api.service.imports.options import Choice, NeedsChoice, Options
from cutbook.domain.house.site import Site
from cutbook.domain.money import Currency
from cutbook.domain.parsing import parse
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.projections.saved_text import encoding_of, lines_of, named_encoding

LARGEST_FILE = 2 * 2**30
LONGEST_LINE = 2**20
MOST_LINES = 10_000_000
_ONE_A_LINE = "A play log is JSON Lines: one object a line, with no [ ] around them and no commas between."
_SCRIPTS = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac-roman": "An old Mac's",
    "utf-8": "UTF-8",
}
ENCODINGS = Choice("encoding", _SCRIPTS)
# Another encoding, read as Windows-1252: a word with no plain letter; a sign; or a capital or a dash within a word.
_NO_WESTERN_NAME = re.compile(
    r"(?<![^\W\d])[À-ÿŒœŠšŽžŸ]{2,}(?![^\W\d])|[¡-©«-³µ¶¸¹»-¿×÷€‚ƒ„†‡ˆ‰‹›˜™]"  # noqa: RUF001
    r"|[a-z][À-ÞŒŠŽŸ]|[A-Z][À-ÞŒŠŽŸ][a-z]|[–—][a-z]"  # noqa: RUF001
)


class PlayFile(NamedTuple):
    lines: Iterator[Line]
    layout: Layout
    options: Options


def read_play(file: IO[bytes], name: str, site: Site, options: Options) -> PlayFile:
    layout = _layout_of(file, options)
    if layout.kind == "workbook":
        grid = workbook_grid(file, PLAY, options.worksheet, site.currency, layout)
        grid.rows = islice(grid.rows, MOST_LINES)
        return PlayFile(sheet_lines(grid, site, options, layout), layout, options)
    lines = _text_lines(file, name, site, options, layout)
    checked = map(partial(_unless_garbled, layout.encoding or ""), lines) if layout.encoding_assumed else lines
    return PlayFile(checked, layout, options)


def sheet_grid(file: IO[bytes], kind: SheetKind, currency: Currency, options: Options) -> tuple[CellGrid, Layout]:
    """For a file that can only be a sheet."""
    layout = _layout_of(file, options)
    if layout.kind == "workbook":
        return workbook_grid(file, kind, options.worksheet, currency, layout), layout
    layout.kind = "text sheet"
    if grid := text_grid(partial(lines_of, file, layout.encoding or "", LONGEST_LINE), kind):
        return grid, layout
    raise kind.no_header("part of the file")


def _layout_of(file: IO[bytes], options: Options) -> Layout:
    if file.seek(0, 2) > LARGEST_FILE:
        raise Refusal("too_large", f"A file to import is {LARGEST_FILE >> 30} GiB at most.")
    file.seek(0)
    start = file.read(4)
    if start == b"\xd0\xcf\x11\xe0":
        raise Refusal("bad_file", "This is an old xls workbook, or has a password. Save it as xlsx or CSV.")
    if start == b"PK\x03\x04":
        return Layout("workbook")
    _check_length(file)
    encoding = named_encoding(options.encoding) if options.encoding else encoding_of(file)
    if encoding is None:
        raise _needs_encoding("The file is not text in UTF-8, UTF-16 or Windows-1252.")
    return Layout(encoding=encoding, encoding_assumed=encoding == "cp1252" and not options.encoding)


def _text_lines(file: IO[bytes], name: str, site: Site, options: Options, layout: Layout) -> Iterator[Line]:
    lines = partial(lines_of, file, layout.encoding or "", LONGEST_LINE)
    top = [line.strip() for line in islice(lines(), HEADER_WITHIN) if line.strip()]
    if re.match(r'\[\s*\{|\{\n\s*"', "\n".join(top[:2])):
        return iter([Line(1, problems=(Problem("malformed", _ONE_A_LINE, 1),))])
    if not any(line.startswith("{") for line in top):
        if grid := text_grid(lines, PLAY):
            layout.kind = "text sheet"
            return sheet_lines(grid, site, options, layout)
        if top and name.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")):
            raise PLAY.no_header("part of the file")
    return (_json_line(number, line) for number, line in enumerate(lines(), 1) if line.strip())


def _check_length(file: IO[bytes]) -> None:
    file.seek(0)
    feeds = returns = 0
    while block := file.read(2**20):
        feeds = feeds + block.count(b"\n")
        returns = returns + block.count(b"\r")
        if max(feeds, returns) > MOST_LINES:
            raise Refusal("too_large", f"A file to import has {MOST_LINES:,} lines at most.")


def _json_line(number: int, text: str) -> Line:
    try:
        if len(text) >= LONGEST_LINE:
            raise Refusal("too_large", f"A line is {LONGEST_LINE >> 20} MiB at most.")
        command = parse(text, c.Command)
        if command.table is None:
            raise Refusal("invalid", "The entry needs 'table'.")
    except Refusal as refusal:
        is_of_an_array = text.lstrip().startswith("[") or text.rstrip().endswith("},")
        message = _ONE_A_LINE if is_of_an_array else refusal.message
        return Line(number, problems=(Problem(refusal.code, message, number),))
    return Line(number, command, table=command.table)


def _unless_garbled(encoding: str, line: Line) -> Line:
    try:
        for field in ("player", "cutter"):
            check_not_garbled(getattr(line.command, field, None) or "", encoding, field)
    except Refusal as refusal:
        return Line(line.number, problems=(line.problem(refusal),), table=line.table)
    return line


def check_not_garbled(name: str, encoding: str, field: str) -> None:
    """Nothing in a file tells one eight-bit encoding from another, and a name is on the record for long."""
    if _NO_WESTERN_NAME.search(name):
        raise _needs_encoding(f"Read as Windows-1252, this name is '{name}'.", name.encode(encoding, "replace"), field)


def _needs_encoding(cause: str, sample: bytes = b"", field: str | None = None) -> NeedsChoice:
    readings = {name: (script, sample.decode(name, "replace")) for name, script in _SCRIPTS.items()}
    values = {
        name: f"{script}: {text}" if text else script
        for name, (script, text) in readings.items()
        if "\ufffd" not in text
    }
    return NeedsChoice(
        cause, "Set --encoding to the file's, such as windows-1251.", Choice("encoding", values), field=field
    )
