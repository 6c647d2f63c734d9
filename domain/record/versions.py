"""The names under which events are stored, and how each earlier version is read and compared.

An event is written as `TYPE.v1` until a revision gives it a later name. docs/architecture.md has the recipe.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import get_args

import msgspec

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.cases import CaseClosed, CaseEvent
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed, CorrectionEvent
from cutbook.domain.house.drops import DropEvent
from cutbook.domain.house.players import PlayerEvent
from cutbook.domain.house.site import SiteEvent
from cutbook.domain.house.staff import StaffEvent
from cutbook.domain.money import unrecorded_decimals
from cutbook.domain.record.stored_values import Fields, rebuilt
from cutbook.domain.table import events as e
from cutbook.domain.table.commands import RecordMispay

AnyEvent = e.TableEvent | CorrectionEvent | CaseEvent | DropEvent | SiteEvent | StaffEvent | PlayerEvent


@dataclass(frozen=True)
class Revision:
    """One change to what is stored. `names` are the new names of every event that holds what changed.

    `added` are new optional fields. In what was stored before, they take their defaults and are not compared.
    For any other change, an upcaster turns an event's or a command's JSON from its previous version into the new one.
    """

    names: tuple[str, ...]
    added: Mapping[type, tuple[str, ...]] = field(default_factory=dict)
    upcasters: Mapping[str, Callable[[Fields], Fields]] = field(default_factory=dict)  # by `type`

    def upcast(self, value: object) -> object:
        """At any depth: a stamp holds a command, and an approved amendment its hand's commands and events."""
        if isinstance(value, list):
            return list(map(self.upcast, value))
        if not isinstance(value, dict):
            return value
        fields = {name: self.upcast(item) for name, item in value.items()}
        return self.upcasters.get(str(fields.get("type")), dict)(fields)


def _with_decimals(created: Fields) -> Fields:
    return {**created, "decimals": unrecorded_decimals(str(created["currency"]))}


# In the order made. One that has been released is never changed.
REVISIONS = [
    Revision(("store_created.v2",), upcasters={"store_created": _with_decimals}),
    Revision(
        (
            "mispay_recorded.v2",
            "mispay_found.v2",
            "mispay_settled.v2",  # Like the other corrections, it is followed by what it does to each debt.
            "amendment_proposed.v2",
            "amendment_approved.v2",
            "case_opened.v2",  # Its hand may be null.
            "case_closed.v2",
        ),
        added={
            RecordMispay: ("cut",),
            e.MispayRecorded: ("cut", "cut_due", "house_share", "corrects"),
            Change: ("seated", "banker_pile"),
            AmendmentProposed: ("cash_was_right",),
            AmendmentApproved: ("cash", "case", "own_hand"),
            CaseClosed: ("remedy", "goodwill"),
        },
    ),
    Revision(("password_set.v2",)),  # Its digest is of the password's hash, and no longer that hash itself.
]


@dataclass(frozen=True)
class StoredVersion:
    """One version of one event. `since` are the revisions that the event has had after it."""

    event: type[Event]
    since: tuple[Revision, ...] = ()

    def upcast(self, body: bytes) -> bytes:
        """A stored body, with its event and command in today's shape. The stored bytes themselves never change."""
        for revision in self.since:
            if revision.upcasters:
                body = msgspec.json.encode(revision.upcast(msgspec.json.decode(body)))
        return body

    def as_stored(self, event: Event) -> Event:
        """An event decided today, without the fields that this version did not have."""

        def without_added(kind: type, given: Fields) -> object:
            added = {name for revision in self.since for name in revision.added.get(kind, ())}
            return kind(**{name: value for name, value in given.items() if name not in added})

        stored: Event = rebuilt(event, without_added) if self.since else event
        return stored


def _versions_of(event: type[Event]) -> dict[str, StoredVersion]:
    prefix = f"{event.__struct_config__.tag}.v"
    later = {name: revision for revision in REVISIONS for name in revision.names if name.startswith(prefix)}
    revisions = tuple(later.values())
    return {name: StoredVersion(event, revisions[index:]) for index, name in enumerate([f"{prefix}1", *later])}


VERSIONS = {name: version for event in get_args(AnyEvent) for name, version in _versions_of(event).items()}
NAMES = {version.event: name for name, version in VERSIONS.items() if not version.since}
"""The name under which each event is written today."""
