"""Nothing forged is copied into the books, and a hand whose own record is wrong says so."""

import pytest

from cutbook.api.service.house import closing
from cutbook.api.service.proof import notary
from cutbook.ops.simulation.bad_night.running import bad_night
from cutbook.projections.models import MODELS
from cutbook.projections.models.hands import HANDS, NOT_STRUCK
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.projecting import batches
from cutbook.projections.views.replay import replay_of
from tests.support.play import bet, hand, opening
from tests.support.room import CONTROLLER, NOON, refused
from tests.support.tampering import Tamperer
from tests.support.warm import WarmInstallation

A_HAND = hand(bet("a", "Ben", 1000))
PAYOUT = ("bet_paid", b'"paid":1000', b'"paid":9000')


@pytest.fixture
def tamperer(either_room):
    either_room.play(opening(), A_HAND * 3)
    either_room.amend("M1.1.2", bets={"a": {"stake": 2500}})
    notary.sign(either_room.service)
    return Tamperer(either_room)


def read_models(tamperer):
    return [sorted(tamperer.execute(f"SELECT * FROM {table}"), key=repr) for table in (*MODELS, "tracking")]


@pytest.mark.parametrize("damage", ["edited", "missing", "chained again", "cut short"])
def test_a_rebuild_refuses_a_damaged_log_and_changes_nothing(tamperer, monkeypatch, damage):
    monkeypatch.setattr(batches, "_FULL", 5)
    tamperer.execute(f"UPDATE {POSTINGS} SET amount = 1 WHERE position < 10")  # A rebuild would reach this first.
    position, size = tamperer.edit(*PAYOUT, -1), len(tamperer.rows)
    named = {
        "edited": f"event {position} (bet_paid.v1",
        "missing": f"event {position} is missing",
        "chained again": f"events 1 to {size} are not those",
        "cut short": f"event {position} is missing",
    }
    del tamperer.rows[position - 1 : {"missing": position, "cut short": size}.get(damage, 0)]
    tamperer.store(rehash=damage == "chained again")
    before = read_models(tamperer)
    with refused("damaged_log", named[damage]):
        tamperer.room.rebuild()
    assert read_models(tamperer) == before


def test_an_edit_that_a_checkpoint_has_passed_stops_the_close_and_marks_the_pack(tamperer, tmp_path):
    room = tamperer.room
    room.play(A_HAND * 5)  # Signing starts from a block of the tree, and the edit must be in an earlier one.
    notary.sign(room.service)
    tamperer.read()
    position = tamperer.edit(*PAYOUT)
    tamperer.store()
    assert notary.sign(room.service)
    with refused("damaged_log", f"event {position} (bet_paid.v1"):
        closing.close_day(room.service, CONTROLLER, NOON.date())
    assert room.service.site().closed_through is None
    for name, warned in (("M1.1.1", True), ("M1.1.3", False)):
        exported = WarmInstallation(room.database, tmp_path).attempt("export", "evidence", name)
        said = ["will not verify" in text for text in (exported.stdout, exported.stderr)]
        assert said == [warned, warned], exported.stderr


def test_the_projector_stops_before_a_forged_event_and_the_pit_plays_on(tamperer):
    room, before = tamperer.room, read_models(tamperer)
    room.play(A_HAND)
    tamperer.read()
    position = tamperer.edit(*PAYOUT, -1)
    tamperer.store()
    with refused("damaged_log", f"event {position} (bet_paid.v1"):
        room.report("revenue")
    room.play(A_HAND)
    assert read_models(tamperer) == before


def test_migrate_does_not_fill_a_read_model_from_a_damaged_log(tamperer, tmp_path):
    position = tamperer.edit(*PAYOUT)
    tamperer.store()
    tamperer.execute(f"DROP TABLE {POSTINGS}")
    ran = WarmInstallation(tamperer.room.database, tmp_path).attempt("migrate")
    assert (ran.returncode, f"event {position} (bet_paid.v1" in ran.stderr, "backup" in ran.stderr) == (1, True, True)
    assert tamperer.execute(f"SELECT * FROM {POSTINGS}") == []


def warned(room):
    return {name: [one.check for one in room.replay(name).findings] for name in ("M1.1.1", "M1.1.2", "M1.1.3")}


@pytest.mark.parametrize(
    ("edit", "rehash", "checks"),
    [
        ((*PAYOUT, 1), False, ["chain", "rules"]),
        ((*PAYOUT, 1), True, ["rules"]),
        (("bet_placed", b'"by":"clerk"', b'"by":"other"', 1), False, ["chain"]),
        (("amendment_proposed", b"on camera", b"in person"), False, ["chain", "rules"]),
        (("amendment_approved", b'"Ben":1125', b'"Ben":9125'), True, ["rules"]),
    ],
)
def test_only_the_hand_whose_record_was_changed_warns(tamperer, edit, rehash, checks):
    assert "WARNING" not in tamperer.room.words("M1.1.2")
    tamperer.edit(*edit)
    tamperer.store(rehash)
    assert warned(tamperer.room) == {"M1.1.1": [], "M1.1.2": checks, "M1.1.3": []}
    assert tamperer.room.words("M1.1.2").startswith("WARNING: this hand's record does not match")


def test_a_hand_that_has_lost_an_entry_warns(tamperer):
    tamperer.rows.remove(tamperer.first("pack_cut"))
    tamperer.store()
    assert warned(tamperer.room) == {"M1.1.1": ["versions", "rules"], "M1.1.2": [], "M1.1.3": []}


def test_a_hand_that_cannot_be_read_does_not_take_the_one_before_with_it(either_room):
    room = either_room
    room.play(opening(), A_HAND)
    room.amend(bets={"a": {"stake": 2500}})
    room.play(A_HAND)
    room.report("revenue")
    tamperer = Tamperer(room)
    tamperer.edit("bet_paid", b'"event"', b"\xff", -1)
    tamperer.store()
    assert room.replay("M1.1.1").findings == ()
    assert {(one.cause, one.hand) for one in room.findings() if one.hand} == {(1, "M1.1.2")}
    with refused("damaged_log", "cannot be read"):
        room.replay("M1.1.2")


@pytest.mark.parametrize(("old", "new"), [(b'"stake":1000', b'"stake":0'), (b'"bet":"a"', b'"bet":"z"')])
def test_a_hand_that_makes_no_sense_is_refused(tamperer, old, new):
    tamperer.edit("bet_paid", old, new)
    tamperer.store()
    with refused("damaged_log", "makes no sense"):
        tamperer.room.replay("M1.1.1")


def test_a_warning_quotes_no_ruling_to_someone_who_may_not_read_it(tamperer):
    tamperer.edit("amendment_approved", b"on camera", b"in secret")
    tamperer.store()
    with tamperer.room.reading() as reader:
        full, withheld = (replay_of(reader, "M1.1.2", rulings).findings for rulings in (True, False))
    assert (len(withheld), "in secret" in repr(full), "in secret" in repr(withheld)) == (2, True, False)


@pytest.mark.parametrize("seed", range(4))
def test_no_hand_of_a_bad_night_that_was_honestly_recorded_warns(rooms, tmp_path, seed):
    bad_night(seed, str(tmp_path / "store.db"), tmp_path)
    room = rooms()
    hands = [name for (name,) in room.service.database.select(f"SELECT hand FROM {HANDS} h WHERE {NOT_STRUCK}")]
    assert hands and [finding for name in hands for finding in room.replay(name).findings] == []


def test_no_money_moves_on_a_hand_whose_record_was_changed(tamperer):
    room = tamperer.room
    tamperer.edit(*PAYOUT, 1)
    tamperer.store()
    with refused("damaged_log", "Hand M1.1.2 does not match"):
        room.propose("M1.1.2", bets={"a": {"stake": 3000}})
    with refused("damaged_log", "Hand M1.1.2 does not match"):
        room.settle("Ben", name="M1.1.2")
    assert room.propose("M1.1.1", bets={"a": {"stake": 3000}}) == 1


def test_a_backup_that_could_not_be_restored_says_so_as_it_is_made(tamperer, tmp_path):
    site = WarmInstallation(tamperer.room.database, tmp_path)
    assert "WARNING" not in site.attempt("export", "log").stderr
    tamperer.edit(*PAYOUT)
    tamperer.store()
    ran = site.attempt("export", "log")
    assert "this backup cannot be restored" in ran.stderr
    assert (ran.returncode, len(ran.stdout.splitlines()) > len(tamperer.rows)) == (0, True)


def test_a_backup_that_belies_its_checkpoint_is_loaded_to_be_examined(tamperer, tmp_path):
    tamperer.edit(*PAYOUT)
    tamperer.store(rehash=True)
    WarmInstallation(tamperer.room.database, tmp_path).run("export", "log", "--output", "backup.jsonl")
    fresh = WarmInstallation(str(tmp_path / "fresh.db"), tmp_path)
    ran = fresh.attempt("restore", "backup.jsonl")
    assert (ran.returncode, ran.stdout) == (1, "")
    assert f"Loaded {len(tamperer.rows)} events" in ran.stderr and "latest checkpoint" in ran.stderr
    assert "recorded as $90," in fresh.attempt("verify").stdout
