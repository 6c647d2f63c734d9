"""A sheet that was saved as text."""

import csv
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice

from cutbook.api.service.imports.files.actions import is_action
from cutbook.api.service.imports.files.cells import HEADER_WITHIN, Cells, Grid
from cutbook.api.service.imports.files.headings import column_named, is_header
from cutbook.domain.refusal import Refusal

_END = "\x04end"


def text_grid(lines: Callable[[], Iterator[str]]) -> Grid | None:
    """Under whichever separator shows a header; None if none does."""
    top = [line[:10_000] for line in islice(lines(), HEADER_WITHIN)]
    for separator in ",;\t|":
        if header := next(filter(is_header, csv.reader(top, delimiter=separator, skipinitialspace=True)), None):
            return Grid(_rows(lines(), separator, header), ragged=True)
    return None


def _rows(lines: Iterator[str], separator: str, header: Cells) -> Iterator[Cells]:
    """A quote left open would swallow the rows after it. Strict CSV would refuse stray spaces too."""
    action = list(map(column_named, header)).index("action")

    def is_a_row(text: str) -> bool:
        cells = text.split(separator)
        return text == _END or (len(cells) > max(action, len(header) // 2) and is_action(cells[action]))

    rows, line = csv.reader(chain(lines, ["\n", _END]), delimiter=separator, skipinitialspace=True), 1
    with suppress(csv.Error):
        for row in rows:
            if row == [_END]:
                return
            if any(is_a_row(text) for cell in row if "\n" in cell for text in cell.split("\n")[1:]):
                break
            line = rows.line_num + 1
            yield row
    raise Refusal("bad_file", f"Line {line} has a quote left open, or a cell that is too long.")
