"""What a download is called: what it is, for which days, and narrowed to what. Two that differ have different names."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from hashlib import sha256
from typing import Any

from cutbook.projections.exports.playlog import PlayQuery
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Period, Report

_LONGEST_FILTERS = 140  # Most file systems take 255 bytes in all.
_CALLED = {"player_like": "name-like", "amount_near": "amount-near", "number": "session"}


def name_of_report(name: str, report: Report[Any]) -> str:
    """Without its suffix."""
    days = _days(report.first_day, report.last_day, made=report.made_at.date())
    return _name(name, days, report.filters_in_words, demo=report.demo)


def name_of_export(what: str, query: Period, reader: Reader) -> str:
    """Without its suffix. A hand or a session is exported whole, whatever else is asked."""
    site = reader.site
    if isinstance(query, PlayQuery) and (query.hand or query.session):
        which = {"hand": query.hand} if query.hand else {"session": query.session or ""}
        return _name(what, None, which, demo=site.demo)
    days = _days(query.first_day, query.last_day, made=reader.now.astimezone(site.zone).date())
    table = {"table": query.table} if isinstance(query, PlayQuery) and query.table else {}
    return _name(what, days, table, demo=site.demo)


def _days(first: date | None, last: date | None, *, made: date) -> str:
    """A period with no end holds more tomorrow, and so says when it was made."""
    if last is None:
        return f"{f'from-{first}' if first else 'all-days'}_made-{made}"
    if first is None:
        return f"to-{last}"
    return str(first) if first == last else f"{first}_to_{last}"


def _name(what: str, days: str | None, filters: Mapping[str, str], *, demo: bool) -> str:
    """It is plain ASCII, so a short digest stands for whatever of the filters that cannot say."""
    told = "_".join(f"{_CALLED.get(name, name)}-{_in_ascii(value)}".rstrip("-") for name, value in filters.items())
    if len(told) > _LONGEST_FILTERS or not all(map(_is_told_whole, filters.values())):
        told = f"{told[:_LONGEST_FILTERS]}_{sha256(repr(sorted(filters.items())).encode()).hexdigest()[:6]}"
    return "_".join(filter(None, ["demo" * demo, what, days, told]))


def _in_ascii(text: str) -> str:
    letters = "".join(one for one in unicodedata.normalize("NFKD", text) if not unicodedata.combining(one))
    return re.sub("[^A-Za-z0-9._]+", "-", letters).strip("-")


def _is_told_whole(text: str) -> bool:
    """Whether it is plain words, perhaps an amount or an account, with one mark between each and the next."""
    return re.fullmatch(r"\$?[A-Za-z0-9._]+(?:(?:[-:, ]| #)[A-Za-z0-9._]+)*", text) is not None
