"""A sheet's header: which column is which. A heading that would change the play if it were passed over is refused."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches

from babel.numbers import get_currency_name

from cutbook.api.service.imports.files.actions import COLUMNS, is_action
from cutbook.api.service.imports.files.cells import Cells, SheetKind, letter, plain, plain_heading
from cutbook.api.service.imports.line import heading_of
from cutbook.domain.house.site import Site
from cutbook.domain.house.zones import zone_named
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal

_ALSO_CALLED = {
    "action": "type",
    "time": "at when datetime dateandtime",
    "ref": "key refno refnumber reference",
    "cards": "card",
    "amount": "stake",
    "bet": "label",
    "note": "reason notes",
    "rules": "houserules tablerules",
}
_HEADINGS = {other: name for name in COLUMNS for other in (plain(name), *_ALSO_CALLED.get(name, "").split())}
_MONEY = ("amount", "max", "mispay_cut")
# The columns whose absence no row would be refused for.
_OPTIONAL = ("rules", "date", "time", "ref", "cutter", "pile", "mispay_cut")
_SAYS_NOTHING = re.compile(r"(?:optional|if any|local|site|time|clock|(?:12|24) ?h\w*|am|pm|[dmyhs]+|[ /:.,-])*+")


def column_named(cell: object) -> str | None:
    return _HEADINGS.get(plain_heading(cell))


def is_header(cells: Cells) -> bool:
    return {"table", "action"} <= set(map(column_named, cells))


def _is_a_row(cells: Sequence[str], header: Cells) -> bool:
    action = list(map(column_named, header)).index("action")
    return len(cells) > max(action, len(header) // 2) and is_action(cells[action])


PLAY = SheetKind(
    is_header, "the columns Table and Action", "`cutbook template` writes a sheet to start from.", _is_a_row
)


class Header:
    """`zone` is that of its times, and `dates` their order, where a heading says so."""

    def __init__(self, cells: Cells, site: Site) -> None:
        self.headings = ["" if cell is None else " ".join(str(cell)[:200].split()) for cell in cells]
        self.columns = {index: name for index, cell in enumerate(cells) if (name := column_named(cell))}
        self.letters = {name: letter(index) for index, name in self.columns.items()}
        if len(self.letters) < len(self.columns):
            twice = next(name for index, name in self.columns.items() if self.letters[name] != letter(index))
            both = " and ".join(letter(index) for index, name in self.columns.items() if name == twice)
            raise Refusal("ambiguous", f"Columns {both} are each read as {heading_of(twice)}. Rename or remove one.")
        self.zone: tzinfo = site.zone
        self.dates: str | None = None
        for index, name in self.columns.items():
            self._read_remark(index, name, site)

    def check_ignored(self, index: int) -> None:
        """Of a column that is not read, and has something in it."""
        heading = self.headings[index] if index < len(self.headings) else ""
        words = [plain(heading), *re.findall("[a-z]+", heading.lower())]
        absent = {plain(name): name for name in _OPTIONAL if name not in self.letters}
        if "time" in self.letters:  # which must then hold the date too
            absent.pop("date", None)
        if like := next((close for word in words for close in get_close_matches(word, absent, 1, 0.8)), None):
            raise self._refusal(
                index, f"is not read, but looks like {heading_of(absent[like])}. Rename it, or remove it"
            )

    def _read_remark(self, index: int, name: str, site: Site) -> None:
        """What a heading has in brackets, or after its name, may be a unit."""
        heading = self.headings[index]
        remark = re.sub(r"[()\[\]]", " ", re.sub(r"^[A-Za-z_ ]*", "", heading)).strip()
        if name in _MONEY and not _is_the_currency(remark, site.currency):
            raise self._refusal(
                index, f"is not headed as {site.currency.code}, the store's currency. Amounts are in that"
            )
        if name in ("date", "time"):
            if order := re.search(r"\b(d+[/.-]m+|m+[/.-]d+)[/.-]y", remark.lower()):
                self.dates = "dmy" if order[1][0] == "d" else "mdy"
            if not _SAYS_NOTHING.fullmatch(remark.lower()):
                if (zone := _zone(remark, site)) is None:
                    raise self._refusal(
                        index, f"names no time zone that is known. Write UTC, or one like {site.timezone}"
                    )
                self.zone = zone

    def _refusal(self, index: int, words: str) -> Refusal:
        return Refusal("ambiguous", f"Column {letter(index)}, '{self.headings[index]}', {words}.")


def _is_the_currency(remark: str, currency: Currency) -> bool:
    sign = currency.symbol.strip()
    names = " ".join(get_currency_name(currency.code, count, "en") for count in (1, 2))
    own = {currency.code, currency.code[:2] + sign, sign, sign[-1], *names.split(), "in", "optional", "if", "any"}
    return set(re.findall(r"[^\s,:*]+", remark.casefold())) <= {word.casefold() for word in own}


def _zone(remark: str, site: Site) -> tzinfo | None:
    if found := re.fullmatch(r"(?i)(?:utc|gmt|z|(?=[+-])) ?(?:([+-])([01]?[0-9])(?::?([0-5][0-9]))?)?", remark):
        ahead = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
        return timezone(-ahead if found[1] == "-" else ahead)
    if remark in {datetime(2026, month, 1, tzinfo=UTC).astimezone(site.zone).tzname() for month in (1, 7)}:
        return site.zone
    with suppress(LookupError, ValueError, OSError):
        return zone_named(remark) if "/" in remark else None
    return None
