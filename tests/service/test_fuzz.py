"""Whatever the parsers are given, they read it or refuse it; nothing else may come of it."""

from contextlib import suppress
from datetime import UTC, date, time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cutbook.api.service.imports.files.amounts import read_amount
from cutbook.api.service.imports.files.times import in_zone, read_when
from cutbook.api.service.proof import notary
from cutbook.domain.cards import FULL_PACK, tidy
from cutbook.domain.money import USD, Currency, unrecorded_decimals
from cutbook.domain.record.checkpoint import Checkpoint, check_public_key
from cutbook.domain.refusal import Refusal
from cutbook.projections.proof.pack import check_pack
from tests.support.play import bet, hand, opening
from tests.support.room import open_room
from tests.support.sheets import CLEAN, ROWS, text, workbook

CURRENCIES = st.sampled_from(
    [Currency(code, unrecorded_decimals(code)) for code in ("USD", "JPY", "KWD", "CHF", "EUR", "CAD", "COP")]
)
CELLS = (
    st.text("0123456789.,:/-+ $apmTZ'e٣²")
    | st.text()
    | st.floats()
    | st.integers()
    | st.dates()
    | st.times()
    | st.datetimes()
    | st.timedeltas()
)


def mutations(data):
    def mutate(edits):
        changed = bytearray(data)
        for at, length, replacement in edits:
            changed[at : at + length] = replacement
        return bytes(changed)

    pieces = st.binary(max_size=3) | st.sampled_from([b'"', b",", b"\n", b"9" * 30, b"-1", b"null", b"\0", b"{"])
    return st.lists(st.tuples(st.integers(0, len(data)), st.integers(0, 4), pieces), min_size=1, max_size=3).map(mutate)


@pytest.fixture(scope="module")
def signed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    with open_room(str(folder / "store.db"), folder) as room:
        room.play(opening(), hand(bet("a", "Ben", 500)))
        yield room, notary.evidence(room.service, "M1.1.1"), notary.sign(room.service)


@given(st.text(max_size=4) | st.text("10atTAshdcSH♥♠ ", max_size=4))
def test_cards(card):
    assert tidy(card) == card or (tidy(card) in FULL_PACK and tidy(tidy(card)) == tidy(card))


@settings(max_examples=500)
@given(CELLS, st.sampled_from([None, "point", "comma"]), CURRENCIES)
def test_amounts(cell, mark, currency):
    with suppress(Refusal):
        assert 0 <= read_amount(cell, currency, mark) <= 10**12


@given(st.integers(0, 10**12), CURRENCIES)
def test_an_amount_as_cutbook_writes_it_is_read_back(amount, currency):
    assert read_amount(currency.written(amount), currency, "point") == amount
    assert read_amount(float(Decimal(amount) / 100), USD) == amount


@settings(max_examples=500)
@given(CELLS | mutations(b"14/03/2026 9:05:01.5 pm +01:00").map(lambda data: data.decode(errors="replace")))
def test_times(cell):
    with suppress(Refusal):
        day, clock = read_when(cell)
        assert in_zone(day or date(2026, 1, 1), clock or time(), UTC).tzinfo


@settings(max_examples=300)
@given(mutations(CLEAN.encode()) | mutations(workbook(ROWS)) | st.binary())
def test_files(signed, data):
    with suppress(Refusal):
        assert not signed[0].take(data, dry_run=True)[0].recorded


@pytest.mark.long
@settings(max_examples=200)
@given(
    st.integers(1, len(ROWS) - 1),
    st.integers(0, len(ROWS[0]) - 1),
    CELLS | st.sampled_from([cell for row in ROWS for cell in row]),
)
def test_cells(signed, row, column, cell):
    rows = [[cell if (r, c) == (row, column) else own for c, own in enumerate(cells)] for r, cells in enumerate(ROWS)]
    with suppress(Refusal):
        assert not signed[0].take(text(rows) if isinstance(cell, str) else workbook(rows), dry_run=True)[0].recorded


@settings(max_examples=300)
@given(st.data())
def test_checkpoints_and_keys(signed, data):
    room, _, checkpoint = signed
    keys = room.service.site().public_keys
    with suppress(Refusal):
        read = Checkpoint.parse(data.draw(mutations(checkpoint.note.encode())).decode(errors="replace"))
        assert not read.is_signed_by(keys) or (read.size, read.root) == (checkpoint.size, checkpoint.root)
    with suppress(Refusal):
        assert check_public_key(data.draw(mutations(keys[0].encode())).decode(errors="replace"))[0] == checkpoint.origin


@settings(max_examples=400)
@given(
    st.randoms(use_true_random=False), st.sampled_from([b"", b"9", b"-1", b'"', b"x", b"99999999999999999999", b"null"])
)
def test_packs(signed, random, piece):
    room, pack, _ = signed
    at = random.randrange(len(pack))
    changed = pack[:at] + piece + pack[at + random.randint(0, 2) :]
    with suppress(Refusal):
        if not check_pack(changed, room.service.site().public_keys).findings:
            assert b"".join(changed.split()) == b"".join(pack.split())
