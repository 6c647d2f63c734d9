"""A few of the nights that `make drill` plays by the thousand."""

from collections import Counter

import pytest

from cutbook.api.service.house import closing
from cutbook.domain.corrections import debts
from cutbook.ops.simulation.bad_night.night import Disagreement
from cutbook.ops.simulation.bad_night.running import bad_night
from cutbook.projections import books
from cutbook.projections.models import house_cash

EVERY_MOVE = {
    *("amendment", "cash was right", "rejection", "mispay", "mispay found", "case", "goodwill", "late hand", "relief"),
    *("paid", "paid_by_house", "written_off", "close", "mispay corrected", "new ruling"),
    *("sheet", "overlapping sheet", "corrected sheet", "void"),
    *("day drop", "swing drop", "grave drop", "shortage found", "counts differed", "box short at relief"),
    *("rename", "link", "merge", "merge undone", "erasure"),
    *(f"struck {command}" for command in ("shuffle", "expose", "void_hand", "record_mispay", "pass_bank")),
}


def nights(seeds, folder):
    return sum((bad_night(seed, str(folder / f"{seed}.db"), folder) for seed in seeds), Counter())


@pytest.mark.long
def test_bad_nights_end_with_everyone_holding_what_the_truth_gives(tmp_path):
    assert set(nights([*range(20), 189, 213], tmp_path)) >= EVERY_MOVE


@pytest.mark.parametrize("seed", [20, *(pytest.param(seed, marks=pytest.mark.long) for seed in (21, 22))])
def test_so_they_do_on_postgres(cluster, tmp_path, seed):
    assert bad_night(seed, cluster.url(cluster.new_database()), tmp_path)["amendment"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("module", "name", "fault"),
    [
        (debts, "_within", lambda amount, bound: 0),
        (books, "_waived", lambda *arguments, **keywords: []),
        (house_cash, "HOUSE", "nobody"),
        (closing, "book_reworked", lambda *arguments: None),
    ],
)
def test_a_fault_in_the_debts_the_books_or_the_drop_is_caught_and_names_its_seed(
    tmp_path, monkeypatch, module, name, fault
):
    monkeypatch.setattr(module, name, fault)
    with pytest.raises(Disagreement, match=r"Bad night \d+: "):
        nights(range(20), tmp_path)
