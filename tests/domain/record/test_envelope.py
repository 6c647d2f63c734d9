"""Rows and entries, as docs/format.md describes them."""

from hashlib import sha256

import pytest
from msgspec import Raw
from msgspec.structs import replace

from cutbook.domain.record import streams
from cutbook.domain.record.envelope import NO_HASH, Row, Stamp, claimed_position, entries, read, seal
from cutbook.domain.record.format import check_format
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, NOON

STREAM, PREVIOUS = "table/M1/1", bytes(range(32))
EVENTS = e.Shuffled("Ana"), e.PackCut("Dev"), e.TableClosed()
FIRST = "event 40 (shuffled.v1, table/M1/1 version 7)"
USE_IT = "which this Cutbook cannot read. Use that release; or, if there is none, run `cutbook verify`."


def entry(events=EVENTS, position=40, stream=STREAM, command=b'{"type":"pass_bank"}'):
    stamp = Stamp("Pat", "api", NOON, NOON, DAY, len(events), command=Raw(command))
    return seal(PREVIOUS, position, stream, 7, stamp, events)


def edited(old, new):
    row = entry().rows[0]
    assert old in row.stored
    return replace(row, stored=row.stored.replace(old, new))


def damage(problem, at=FIRST):
    return refusal("damaged_log", f"The log is damaged at {at}: {problem}. Run `cutbook verify`.")


def test_each_row_is_chained_to_the_one_before_by_the_hash_of_its_place_and_its_body():
    first, second, _ = entry().rows
    body = b'{"position":41,"entry":40,"event":{"type":"pack_cut","player":"Dev"}}'
    digest = sha256(first.hash + b"table/M1/1\n8\npack_cut.v1\n" + body)
    stored = b'{"hash":"' + digest.hexdigest().encode() + b'","body":' + body + b"}"
    assert second == Row(41, STREAM, 8, "pack_cut.v1", stored)
    assert (second.hash, second.hash_after(first.hash), claimed_position(stored)) == (digest.digest(),) * 2 + (41,)
    assert (first.follows(PREVIOUS), second.follows(first.hash), second.follows(PREVIOUS)) == (True, True, False)


def test_an_entry_of_one_event_knows_its_stream():
    assert entry(EVENTS[:1]).stream == STREAM


def test_a_row_that_was_edited_or_moved_does_not_follow():
    row = entry().rows[0]
    for forged in (
        edited(b"Ana", b"Ben"),
        replace(row, version=8),
        replace(row, stream="site"),
        replace(row, name="x"),
    ):
        assert not forged.follows(PREVIOUS)


def test_bytes_that_are_no_row_claim_no_hash_and_no_position():
    spoiled = Row(40, STREAM, 7, "shuffled.v1", b"z" * 100)
    assert (spoiled.hash, claimed_position(spoiled.stored)) == (NO_HASH, 0)


def test_rows_are_read_back_as_the_entries_that_were_sealed():
    sealed = [entry(), entry(EVENTS[:1], 43), entry(EVENTS[:2], 44)]
    assert list(entries(row for one in sealed for row in one.rows)) == sealed
    first = sealed[0]
    assert (first.stream, first.version, first.position, first.command) == (STREAM, 7, 40, c.PassBank())
    assert first.table_events == EVENTS


def test_an_entry_that_has_lost_its_start_is_damage():
    with damage("the start of its entry is missing", "event 41 (pack_cut.v1, table/M1/1 version 8)"):
        list(entries(entry().rows[1:]))


@pytest.mark.parametrize("instead", [None, {"position": 50}, {"stream": "table/M2/1"}])
def test_an_entry_that_has_lost_its_end_is_damage(instead):
    with damage("the rest of its entry is missing"):
        list(entries([*entry().rows[:2], *(entry(**instead).rows[2:] if instead else ())]))


def test_a_row_that_cannot_be_read_or_holds_another_event_is_damage():
    with damage("it cannot be read (Expected `str`, got `int` - at `$.event.player`)"):
        read(edited(b'"Ana"', b"7"))
    with damage("it holds a pack_cut"):
        read(edited(b"shuffled", b"pack_cut"))
    with damage("its command cannot be read (Expected `object`, got `null`)"):
        assert entry(command=b"null").command


def test_what_only_a_later_release_knows_is_not_called_damage():
    with refusal("unknown_event", f"A later release wrote {FIRST.replace('v1', 'v9')}, {USE_IT}"):
        read(replace(entry().rows[0], name="shuffled.v9"))
    field = "Object contains unknown field `riffles` - at `$.event`"
    with refusal("unknown_event", f"A later release wrote part of {FIRST} ({field}), {USE_IT}"):
        read(edited(b'"player"', b'"riffles":3,"player"'))


@pytest.mark.parametrize(("found", "advice"), [(3, " A later release wrote it: use that release."), (0, ""), ("2", "")])
def test_only_a_higher_format_is_put_down_to_a_later_release(found, advice):
    for released in (1, 2):
        check_format("backup", released)
    with refusal("wrong_format", f"This backup is of format {found}, and this Cutbook reads formats 1 to 2.{advice}"):
        check_format("backup", found)


def test_streams_have_the_names_that_the_format_gives_them():
    session = streams.stream_of_hand("M1.3.17")
    others = streams.corrections_stream("M1.3.17"), streams.case_stream("C2"), streams.drop_stream("D4")
    assert (session, *others) == ("table/M1/3", "hand/M1.3.17", "case/C2", "drop/D4")
    assert list(map(streams.table_of_stream, (session, *others, "site"))) == ["M1", None, None, None, None]
