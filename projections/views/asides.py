"""What happens at a table between hands: seating, funding, a Cutter's relief."""

from datetime import datetime
from functools import reduce

from cutbook.domain.corrections.history import HandHistory, standing
from cutbook.domain.house.site import Site
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import stream_of_hand
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Session
from cutbook.domain.table.state import Table
from cutbook.domain.values import Value
from cutbook.projections.reader import Reader
from cutbook.projections.views.naming import in_sentences, with_marks
from cutbook.projections.views.words import narrate


class Aside(Value, frozen=True):
    position: int
    at: datetime
    entered_by: str
    words: list[str]


def aside(site: Site, before: Table, entry: Entry) -> Aside:
    stamp = entry.stamp
    return Aside(entry.position, stamp.at.astimezone(site.zone), stamp.by, narrate(before, entry.table_events))


def before_the_first_hand(reader: Reader, history: HandHistory) -> list[Aside]:
    """Nothing for a later hand, since what came before that is told after the hand before."""
    opening, found = history.opening, list[Aside]()
    if reader.start_of(f"{opening.table}.{opening.session}.{opening.hands}"):
        return []
    table = Session.unopened(opening.table, reader.site.currency, opening.session - 1).table
    for entry in standing(reader.log.stream(stream_of_hand(history.name), upto=history.steps[0].entry.version - 1)):
        told = aside(reader.site, with_marks(table), with_marks(entry))
        before = table
        table = reduce(evolve, entry.events, table)
        found.append(in_sentences(told, reader.directory.names([*before.seats, *table.seats]), has_marks=True))
    return found
