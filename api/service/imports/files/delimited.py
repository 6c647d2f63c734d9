"""A sheet that was saved as text."""

import csv
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice

from cutbook.api.service.imports.files.cells import HEADER_WITHIN, CellGrid, Cells, SheetKind
from cutbook.domain.refusal import Refusal

_END = "\x04end"


def text_grid(lines: Callable[[], Iterator[str]], kind: SheetKind) -> CellGrid | None:
    """Under whichever separator shows the widest header; None if none does."""
    top = [line[:10_000] for line in islice(lines(), HEADER_WITHIN)]
    headers = {
        separator: next(filter(kind.is_header, csv.reader(top, delimiter=separator, skipinitialspace=True)), [])
        for separator in ",;\t|"
    }
    separator = max(headers, key=lambda one: len(headers[one]))
    return CellGrid(_rows(lines(), separator, headers[separator], kind), ragged=True) if headers[separator] else None


def _rows(lines: Iterator[str], separator: str, header: Cells, kind: SheetKind) -> Iterator[Cells]:
    """A quote left open would swallow the rows after it. Strict CSV would refuse stray spaces too."""

    def is_a_row(text: str) -> bool:
        return text == _END or kind.is_a_row(text.split(separator), header)

    rows = csv.reader(chain(lines, ["\n", _END]), delimiter=separator, skipinitialspace=True)
    line = 1
    with suppress(csv.Error):
        for row in rows:
            if row == [_END]:
                return
            if any(is_a_row(text) for cell in row if "\n" in cell for text in cell.split("\n")[1:]):
                break
            line = rows.line_num + 1
            yield row
    raise Refusal("bad_file", f"Line {line} has a quote left open, or a cell that is too long.")
