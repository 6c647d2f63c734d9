"""What a release promised to programs. It may be added to; to take anything away breaks somebody's."""

import json
import re
from typing import get_args

from msgspec.structs import fields

from cutbook.domain.games import GAMES
from cutbook.domain.record.versions import NAMES, REVISIONS, VERSIONS, AnyEvent
from cutbook.domain.table.commands import AnyCommand
from cutbook.domain.values import GameName
from tests.support.releases import RELEASE
from tests.support.surface import openapi_names, shapes_in, surface


def released_lines(ending):
    return [line for path in RELEASE.glob(f"*{ending}") for line in path.read_text("utf-8").splitlines()]


def name_and_parts(line):
    """A route's query parameters, or an object's fields, apart from what it is called."""
    words = line.split()
    return (tuple(words[:2]), set(words[2:])) if re.match("json |[A-Z]+ /", line) else (tuple(words), set())


def test_all_of_the_released_surface_is_still_there():
    today = list(map(name_and_parts, surface()))
    for line in released_lines("surface.txt"):
        name, parts = name_and_parts(line)
        if name == ("json", "Claim:"):  # It is only ever sent, so a field that became optional breaks nobody.
            parts = {"hand?" if part == "hand" else part for part in parts}
        assert any(name == found and parts <= more for found, more in today), line


def test_no_openapi_name_has_changed():
    assert set(released_lines("openapi-names")) - openapi_names() == set()


def test_an_event_keeps_its_released_fields_until_a_revision_gives_it_a_new_name():
    changed = {
        f"{struct}, in {name}"
        for path in RELEASE.glob("*.shapes")
        for name, released in json.loads(path.read_text("utf-8")).items()
        if name in NAMES.values()
        for struct, _ in released.items() - set(shapes_in(VERSIONS[name].event))
    }
    assert changed == set(), "Add a Revision in domain/record/versions.py."


def test_each_revision_takes_its_events_to_their_next_versions_and_names_what_exists():
    reached = {event.__struct_config__.tag: 1 for event in get_args(AnyEvent)}
    types = {*reached, *(command.__struct_config__.tag for command in get_args(AnyCommand))}
    for revision in REVISIONS:
        for name in revision.names:
            event = name.partition(".")[0]
            assert event in reached, f"There is no event {event}."
            reached[event] += 1
            assert name == f"{event}.v{reached[event]}"
        assert set(revision.upcasters) <= types, "An upcaster goes under a bare type."
        for struct, added in revision.added.items():
            assert set(added) <= {field.name for field in fields(struct) if not field.required}


def test_the_latest_rule_book_has_every_game():
    assert set(GAMES) == set(get_args(GameName))
