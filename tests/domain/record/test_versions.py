"""What was stored stays readable, whatever has been revised or tightened since."""

import json
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.corrections.cases import CaseClosed
from cutbook.domain.corrections.events import MispayFound
from cutbook.domain.house.site import StoreCreated
from cutbook.domain.record import versions
from cutbook.domain.record.envelope import Row, read
from cutbook.domain.record.stored_values import StoredReader, is_about_something_new
from cutbook.domain.record.versions import NAMES, VERSIONS, Revision, StoredVersion
from cutbook.domain.table import events as e
from cutbook.domain.values import Value
from tests.support.hand_files import DAY

Small = Annotated[int, Meta(le=9)]


class Inner(Value, frozen=True, tag="inner", tag_field="kind", rename={"size": "from"}):
    size: Small
    usual: Small = 5


class Outer(Value, frozen=True, kw_only=True):
    optional: Small | None = None
    one: Inner
    row: tuple[Inner, ...] = ()
    listed: list[Inner] = []
    named: dict[str, Inner] = {}


def test_what_was_stored_is_read_without_todays_limits_at_any_depth():
    inner, large = {"kind": "inner", "from": 10}, Inner(10)
    stored = json.dumps({"optional": 11, "one": inner, "row": [inner], "listed": [inner], "named": {"a": inner}})
    wanted = Outer(optional=11, one=large, row=(large,), listed=[large], named={"a": large})
    assert StoredReader(Outer).read(stored.encode()) == wanted


@pytest.mark.parametrize(
    ("inner", "is_new"),
    [({"from": 10, "more": 1}, True), ({"kind": "later", "from": 1}, True), ({"from": "ten"}, False), ({}, False)],
)
def test_an_unknown_field_or_type_is_something_new_and_a_wrong_or_missing_one_is_not(inner, is_new):
    with pytest.raises(msgspec.ValidationError) as caught:
        StoredReader(Outer).read(json.dumps({"one": inner}).encode())
    assert is_about_something_new(caught.value) is is_new
    assert not is_about_something_new(ValueError(str(caught.value)))


@pytest.mark.parametrize(("currency", "decimals"), [("USD", 2), ("JPY", 0)])
def test_a_store_of_the_first_release_has_the_decimals_that_the_format_lists(currency, decimals):
    created = {"type": "store_created", "format": 1, "origin": "one", "currency": currency}
    created |= {"timezone": "UTC", "day_starts": "06:00:00", "demo": False}
    body = json.dumps({"position": 1, "entry": 1, "event": created})
    row = Row(1, "site", 1, "store_created.v1", f'{{"hash":"{"0" * 64}","body":{body}}}'.encode())
    assert (read(row).event.decimals, NAMES[StoreCreated]) == (decimals, "store_created.v2")
    assert versions._with_decimals(created) == created | {"decimals": decimals}


def test_an_upcaster_reaches_its_type_at_any_depth_and_leaves_the_rest():
    revision = Revision(("cut.v2",), upcasters={"cut": lambda fields: {**fields, "deep": True}})
    stored = {"script": [{"type": "cut"}, {"type": "shuffle"}], "n": 1}
    assert revision.upcast(stored) == {"script": [{"type": "cut", "deep": True}, {"type": "shuffle"}], "n": 1}


def test_an_event_is_compared_without_the_fields_that_its_version_lacked():
    mispay = e.MispayRecorded("M1.1.1", "a", "Ben", "Ana", 1000, 2000, False, "on camera")
    today = MispayFound(9, DAY, replace(mispay, cut=500, cut_due=250, house_share=125))
    assert VERSIONS["mispay_found.v1"].as_stored(today) == MispayFound(9, DAY, mispay)
    assert VERSIONS["mispay_found.v2"].as_stored(today) is today


def test_each_version_of_an_event_knows_the_revisions_that_came_after_it():
    revised = (versions.REVISIONS[1],)
    assert versions._versions_of(CaseClosed) == {
        "case_closed.v1": StoredVersion(CaseClosed, since=revised),
        "case_closed.v2": StoredVersion(CaseClosed),
    }
    assert versions._versions_of(e.Shuffled) == {"shuffled.v1": StoredVersion(e.Shuffled)}
