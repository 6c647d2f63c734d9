"""Warning whoever records a player's name, or a table's, in another spelling than the one that is known."""

from collections.abc import Sequence
from contextlib import suppress

from cutbook.api.service.recording.vetting import seated_by
from cutbook.api.service.service import Service
from cutbook.domain.house.particulars import is_id
from cutbook.domain.record.envelope import FORGED
from cutbook.domain.table import events as e
from cutbook.projections.models.sessions import SESSIONS
from cutbook.projections.players import people
from cutbook.projections.reader import Reader


def may_need_a_warning(events: Sequence[e.TableEvent]) -> bool:
    return any(isinstance(event, e.TableOpened) or not all(map(is_id, seated_by(event))) for event in events)


def warnings_on(service: Service, events: Sequence[e.TableEvent]) -> tuple[str, ...]:
    """Of events that are recorded. A warning is not worth waiting for the read models, or failing with them."""
    with suppress(*FORGED):
        if service.is_quick_to_catch_up():
            with service.reading() as reader:
                warnings = [one for event in events for one in _warnings_on(reader, event) if one]
            return tuple(dict.fromkeys(warnings))
    return ()


def _warnings_on(reader: Reader, event: e.TableEvent) -> list[str | None]:
    if isinstance(event, e.TableOpened):
        sql = f"SELECT table_name FROM {SESSIONS} WHERE LOWER(table_name) = ? ORDER BY position LIMIT 1"
        return [table_warning(event.table, known) for (known,) in reader.database.select(sql, [event.table.lower()])]
    return [player_warning(name, people.known_spelling(reader, name) or name) for name in seated_by(event)]


def player_warning(typed: str, known: str) -> str | None:
    told = f"'{typed}' is another spelling of '{known}'. It is stored as typed, and reports take them for one player."
    return None if typed == known else told


def table_warning(typed: str, known: str) -> str | None:
    return None if typed == known else f"Table {typed} is another spelling of {known}, and is recorded apart from it."
