"""A file as text or as rows of cells, whatever saved it."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import IO, Any

from cutbook.domain.refusal import Refusal

LARGEST_FILE = 2 * 2**30
LARGEST_UNPACKED = 2**30
LONGEST_LINE = 2**20
HEADER_WITHIN = 50
WIDEST = 200
_END = "\x04end"
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')

Cells = Sequence[object]
IsHeader = Callable[[Cells], bool]


def text_lines(file: IO[bytes]) -> Callable[[], Iterator[str]]:
    """A way to read the file's lines, as often as needed. A line that is too long is cut, and so lacks its end."""
    encoding = _encoding(file)

    def lines() -> Iterator[str]:
        file.seek(0)
        errors = "surrogateescape" if encoding in ("utf-8-sig", "cp1252") else "replace"
        text = io.TextIOWrapper(file, encoding, errors, newline=None)
        try:
            while line := text.readline(LONGEST_LINE):
                rest = line
                while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
                    rest = text.readline(LONGEST_LINE)
                yield line
        finally:
            if not file.closed:
                text.detach()

    return lines


def _encoding(file: IO[bytes]) -> str:
    file.seek(0)
    start = file.read(200)
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start.count(0) > len(start) // 3:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    # Windows-1252 only if nothing in the file is UTF-8 beyond ASCII, so that one bad byte does not garble every name.
    file.seek(0)
    decoder, broken = codecs.getincrementaldecoder("utf-8")("surrogateescape"), False
    while True:
        block = file.read(2**20)
        text = decoder.decode(block, final=not block)
        if not text.isascii():
            if re.search("[^\x00-\x7f\udc80-\udcff]", text):
                return "utf-8-sig"
            broken = True
        if not block:
            return "cp1252" if broken else "utf-8-sig"


def csv_rows(lines: Callable[[], Iterator[str]], is_header: IsHeader) -> Iterator[Cells] | None:
    """The rows, under whichever separator shows a header; None if none does."""
    top = [line[:10_000] for line in islice(lines(), HEADER_WITHIN)]
    for separator in ",;\t|":
        if any(map(is_header, csv.reader(top, delimiter=separator, skipinitialspace=True))):
            return _csv_rows(lines(), separator)
    return None


def _csv_rows(lines: Iterator[str], separator: str) -> Iterator[Cells]:
    """A quote left open would swallow the rows after it. Strict CSV would refuse stray spaces too."""
    rows, line = csv.reader(chain(lines, ["\n", _END]), delimiter=separator, skipinitialspace=True), 1
    with suppress(csv.Error):
        for row in rows:
            if row == [_END]:
                return
            swallowed = (text for cell in row if "\n" in cell for text in cell.split("\n")[1:])
            if any(text == _END or text.count(separator) > 3 for text in swallowed):
                break
            line = rows.line_num + 1
            yield row
    raise Refusal("bad_file", f"Line {line} has a quote left open, or a cell that is too long.")


def _check_calculated(archive: zipfile.ZipFile) -> None:
    """A formula that no spreadsheet has worked out would be read as a blank."""
    for name in (name for name in archive.namelist() if name.startswith("xl/worksheets/")):
        with archive.open(name) as part:
            text = b""
            while block := part.read(2**20):
                if found := _UNCALCULATED.search(text := text[-10_000:] + block):
                    cell = found[1].decode()
                    raise Refusal(
                        "bad_file", f"The formula in {cell} has no value. Open the workbook, and save it again."
                    )


def workbook_rows(file: IO[bytes], is_header: IsHeader, worksheet: str | None) -> Iterator[Cells]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise Refusal("too_large", f"A workbook may unpack to {LARGEST_UNPACKED >> 30} GiB at most.")
            _check_calculated(archive)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(file, read_only=True, data_only=True)
        yield from _rows(_play_sheet(book.worksheets, is_header, worksheet))
    except Refusal:
        raise
    except Exception:  # openpyxl, and the zip and XML readers under it, raise all sorts for a damaged file.
        raise Refusal(
            "bad_file", "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
        ) from None


def _rows(sheet: Any) -> Iterator[Cells]:
    sheet.reset_dimensions()  # Some programs state the sheet's size wrongly.
    for row in sheet.iter_rows(values_only=True):
        yield row[:WIDEST]


def _play_sheet(sheets: Sequence[Any], is_header: IsHeader, wanted: str | None) -> Any:
    found = [sheet for sheet in sheets if any(map(is_header, islice(_rows(sheet), HEADER_WITHIN)))]
    named = [sheet for sheet in found if wanted is None or sheet.title.casefold() == wanted.casefold()]
    if len(named) > 1:
        titles = ", ".join(sheet.title for sheet in named)
        raise Refusal("ambiguous", f"More than one worksheet holds play: {titles}. Set --worksheet to one of them.")
    if not named:
        raise no_header(f"worksheet named {wanted!r}" if wanted else "worksheet")
    return named[0]


def no_header(place: str) -> Refusal:
    return Refusal(
        "bad_file",
        f"No {place} has a header with the columns Table and Action in its first {HEADER_WITHIN} rows. "
        "`cutbook template` writes a sheet to start from.",
    )
