"""Who held which role, from when until when, and at whose word."""

from datetime import datetime

from msgspec.structs import replace

from cutbook.domain.house.staff import Role, StaffAdded, StaffChanged
from cutbook.domain.names import folded
from cutbook.domain.record.streams import STAFF
from cutbook.domain.values import Name
from cutbook.projections.models.instants import instant
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Query, ReportDefinition, ReportRow, played_in
from cutbook.projections.reports.spellings import near_staff


class RolesQuery(Query, frozen=True):
    person: Name | None = None


class RoleRow(ReportRow, frozen=True):
    """`until` is null while the role is still held."""

    person: str
    role: Role
    since: datetime
    given_by: str
    until: datetime | None = None
    ended_by: str | None = None


def roles(reader: Reader, query: RolesQuery) -> list[RoleRow]:
    start, end = played_in(reader.site, query)
    return [
        row
        for row in sorted(_every_role(reader, query), key=lambda row: folded(row.person))
        if instant(row.since) < end and (row.until is None or instant(row.until) > start)
        if query.person is None or folded(query.person) == folded(row.person)
    ]


def _every_role(reader: Reader, query: Query) -> list[RoleRow]:
    ended, held = list[RoleRow](), dict[str, RoleRow]()
    for row in reversed(list(reader.log.back_through(STAFF, (StaffAdded, StaffChanged)))):
        entry = reader.log.entry_holding(row.position)
        event, stamp = entry.events[row.position - entry.position], entry.stamp
        at = reader.local(instant(stamp.at))
        if isinstance(event, StaffAdded | StaffChanged):
            if event.name in held:
                ended.append(replace(held.pop(event.name), until=at, ended_by=stamp.by))
            if isinstance(event, StaffAdded) or event.active:
                held[event.name] = RoleRow(event.name, event.role, at, stamp.by, shift=query.label(stamp.shift))
    return [*ended, *held.values()]


ROLES = ReportDefinition(
    "Who held which role", RolesQuery, RoleRow, roles, shifts="labelled", by_time_played=True, near_names=near_staff
)
