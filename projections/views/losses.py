"""What was lost when the log went back, in words."""

from datetime import datetime

import msgspec

from cutbook.domain.house.site import LostEntry, Site
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.values import Value

_MONEY = ("amount", "stake", "paid", "cut", "counted", "witnessed", "min_bet", "max_bet", "chip", "hand_fee")


class LostLine(Value, frozen=True):
    """`position` is where the entry was. `command` is its JSON, if it was play."""

    position: int
    at: datetime
    entered_by: str
    table: str | None
    words: str
    command: str | None


class Losses(Value, frozen=True):
    """What no supervisor has reviewed yet. `warning` is null if there is nothing."""

    warning: str | None
    entries: list[LostLine]


def losses(site: Site) -> Losses:
    lines = [
        LostLine(
            position=one.position,
            at=one.at.astimezone(site.zone),
            entered_by=one.entered_by,
            table=table_of_stream(one.stream),
            words=_in_words(site, one),
            command=one.command,
        )
        for one in site.lost_entries
    ]
    return Losses(warning(site), lines)


def warning(site: Site, table: str | None = None) -> str | None:
    """For the whole site, or for one table if it lost anything."""
    lost = [one for one in site.lost_entries if table in (None, table_of_stream(one.stream))]
    if not lost:
        return None
    tables = sorted({name for one in lost if (name := table_of_stream(one.stream))})
    where = " at this table" if table else f", with play at {', '.join(tables[:20])}" if tables else ""
    since = min(one.at for one in lost).astimezone(site.zone)
    entries = "1 entry" if len(lost) == 1 else f"{len(lost):,} entries"
    return f"The record has gone back, and has lost {entries} from {since:%d %b, %H:%M} on{where}."


def _in_words(site: Site, entry: LostEntry) -> str:
    if entry.command is None:
        subject = entry.about or entry.stream.partition("/")[2]
        return ": ".join(filter(None, [entry.event.replace("_", " ").capitalize(), subject]))
    fields = msgspec.json.decode(entry.command)
    name = fields.pop("type").replace("_", " ").capitalize()
    fields.pop("at", None)
    return ": ".join(filter(None, [name, _spelled_out(site, fields)]))


def _spelled_out(site: Site, value: object, name: str = "") -> str:
    match value:
        case dict():
            given = {key: item for key, item in value.items() if item is not None}
            return ", ".join(f"{key.replace('_', ' ')} {_spelled_out(site, item, key)}" for key, item in given.items())
        case list():
            return f"({'; '.join(_spelled_out(site, item) for item in value)})"
        case int() if name in _MONEY:
            return site.currency.spoken(value)
    return str(value)
