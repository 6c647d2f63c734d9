"""The menu and each section's tabs, whose links keep the filters that the reader has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cutbook.api.console.addresses import url
from cutbook.api.service.access import Caller, Can

SHARED_FILTERS = ("from", "to", "shift", "table", "game", "player", "banker", "cutter", "person")
"""Each means the same in every report that takes it. A page that does not take one hands it on to the next."""
_SAME_KINDS = ({"/reports/exceptions", "/reports/exceptions-by-person"}, {"/variances", "/reports/variances"})
_USUAL_ADDRESS = {"/reports/hands": "/search", "/reports/cases": "/cases", "/reports/owed": "/owed"}


class Tab(NamedTuple):
    title: str
    path: str
    power: Can = Can.REPORT


@dataclass(frozen=True)
class Section:
    """The menu leads to its first tab. `beside` are the beginnings of its pages that are under no tab."""

    title: str
    tabs: list[Tab]
    beside: tuple[str, ...] = ()
    keeps_filters: bool = True


class Link(NamedTuple):
    title: str
    address: str
    is_current: bool


class Navigation(NamedTuple):
    menu: list[Link]
    tabs: list[Link]


_SECTIONS = [
    Section("Floor", [Tab("Floor", "/floor", Can.READ)], beside=("/pit/",), keeps_filters=False),
    Section("Search", [Tab("Search", "/search", Can.READ)], beside=("/hands/",)),
    # These two list open work, and a period chosen elsewhere must not hide the oldest of it.
    Section(
        "Cases",
        [Tab("Disputes", "/cases"), Tab("Amendments to approve", "/reports/pending-amendments")],
        keeps_filters=False,
    ),
    Section(
        "Owed", [Tab("All debts", "/owed", Can.READ), Tab("Open mispays", "/reports/mispays")], keeps_filters=False
    ),
    Section(
        "Drops",
        [
            Tab("Count room", "/drops", Can.SEE_DROPS),
            Tab("The drop", "/reports/drop"),
            Tab("What went in", "/reports/drop-contents"),
            Tab("Variances over time", "/variances"),
            Tab("Each variance", "/reports/variances"),
            Tab("Handover", "/handover"),
        ],
    ),
    Section(
        "People",
        [
            Tab("Players", "/players", Can.LOOK_UP),
            Tab("Likely duplicates", "/players/duplicates", Can.LOOK_UP),
            Tab("Load a sheet", "/players/sheet", Can.KEEP_REGISTER),
            Tab("Player activity", "/reports/player-activity"),
            Tab("Large funding", "/reports/large-funding"),
            Tab("Staff activity", "/reports/staff-activity"),
            Tab("Roles", "/reports/roles"),
        ],
    ),
    Section(
        "Books",
        [
            Tab("Overview", "/books"),
            Tab("Revenue", "/reports/revenue"),
            Tab("Settlements", "/reports/settlements"),
            Tab("Tenures", "/reports/tenures"),
            Tab("Sessions", "/reports/sessions"),
            Tab("Statement", "/reports/statement"),
            Tab("Exceptions", "/reports/exceptions"),
            Tab("By person", "/reports/exceptions-by-person"),
            Tab("Trial balance", "/reports/trial-balance"),
            Tab("Terms", "/terms"),
            Tab("Day close", "/close"),
        ],
        beside=("/slips/", "/sessions/", "/days/"),
    ),
    Section(
        "Proof",
        [Tab("Verification", "/proof"), Tab("Integrity report", "/reports/integrity"), Tab("Lost entries", "/losses")],
    ),
    Section("Import", [Tab("Import", "/import", Can.SUPERVISE)], keeps_filters=False),
    Section("Staff", [Tab("Staff", "/staff", Can.MANAGE_STAFF)], keeps_filters=False),
    Section("Set-up", [Tab("Set-up", "/set-up", Can.SET_UP)], keeps_filters=False),
]


def navigation(caller: Caller | None, path: str, query: Mapping[str, str]) -> Navigation:
    path = _USUAL_ADDRESS.get(path, path)
    above = [tab for section in _SECTIONS for tab in section.tabs if f"{path}/".startswith(f"{tab.path}/")]
    current = max(above, key=lambda tab: len(tab.path), default=None)
    filters = shared_filters(query) if current and current.path == path else {}
    menu, tabs = [], []
    for section in _SECTIONS:
        allowed = [tab for tab in section.tabs if caller and caller.can(tab.power)]
        if not allowed:
            continue
        is_here = current in section.tabs or path.startswith(section.beside)
        menu.append(Link(section.title, url(allowed[0].path, **filters if section.keeps_filters else {}), is_here))
        if current in allowed and len(allowed) > 1:
            for tab in allowed:
                kind = query.get("kind") if any({path, tab.path} <= pages for pages in _SAME_KINDS) else None
                tabs.append(Link(tab.title, url(tab.path, **filters, kind=kind), tab == current))
    return Navigation(menu, tabs)


def shared_filters(query: Mapping[str, str]) -> dict[str, str]:
    return {name: query[name] for name in SHARED_FILTERS if query.get(name)}
