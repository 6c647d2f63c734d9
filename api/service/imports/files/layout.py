"""How a file was read: what was assumed, what was taken, and what was passed over."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from cutbook.api.service.imports.wording import first_few

_ENCODINGS = {"utf-8": "UTF-8", "utf-16": "UTF-16", "utf-16-le": "UTF-16", "utf-16-be": "UTF-16"}
_MOST_NAMED = 30


class SheetColumn(Struct):
    """One that is not `read_as` anything is ignored."""

    letter: str
    heading: str
    read_as: str | None
    hidden: bool = False

    def __str__(self) -> str:
        name = f"'{self.heading}'" if self.heading else "with no heading"
        if self.read_as:
            name = self.read_as if self.read_as == self.heading else f"{name} as {self.read_as}"
        return f"{self.letter} {name} (hidden)" if self.hidden else f"{self.letter} {name}"


class Layout(Struct):
    """It is whole once every line has been read. Hidden rows are read like any other."""

    kind: Literal["play log", "text sheet", "workbook"] = "play log"
    encoding: str | None = None
    encoding_assumed: bool = False
    worksheet: str | None = None
    other_worksheets: list[str] = []
    columns: list[SheetColumn] = []
    hidden_rows: list[int] = []
    ignored_rows: list[int] = []
    tables_respelled: dict[str, str] = {}
    players_respelled: dict[str, str] = {}
    registered_namesakes: list[str] = []

    def in_words(self) -> Iterator[str]:
        if self.encoding:
            name = _ENCODINGS.get(self.encoding) or self.encoding.replace("cp125", "Windows-125")
            assumed = ", which was assumed" if self.encoding_assumed else ""
            yield f"Read as a {self.kind} in {name}{assumed}."
        else:
            yield f"Read from the worksheet '{self.worksheet}'."
        respelled = [f"'{typed}' as {name}" for typed, name in self.players_respelled.items()]
        namesakes = first_few(self.registered_namesakes, _MOST_NAMED)
        lists = {
            "Worksheets ignored": [f"'{title}'" for title in self.other_worksheets],
            "Columns read": [str(one) for one in self.columns if one.read_as],
            "Columns ignored": [str(one) for one in self.columns if not one.read_as],
            "Hidden rows, which are read too": _spans(self.hidden_rows),
            "Tables read as they are known": [f"{typed} as {known}" for typed, known in self.tables_respelled.items()],
            "Players read as they are known": first_few(respelled, _MOST_NAMED),
            "Kept as typed, though a registered player has the name (link it, or give the card)": namesakes,
            "Rows ignored, as titles or remarks": _spans(self.ignored_rows),
        }
        yield from (f"{title}: {', '.join(items)}." for title, items in lists.items() if items)


def _spans(rows: Iterable[int]) -> list[str]:
    spans: list[list[int]] = []
    for row in rows:
        if spans and spans[-1][-1] == row - 1:
            spans[-1][1:] = [row]
        else:
            spans.append([row])
    return first_few([" to ".join(map(str, span)) for span in spans], _MOST_NAMED, "more runs of rows")
