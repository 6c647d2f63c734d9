"""The read models and snapshots are disposable, and a reader never gets false figures from them."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from cutbook.api.service.house import closing, staffing
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import Member
from cutbook.projections.log import snapshots
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.snapshots import SNAPSHOTS
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.models.tree import TREE
from cutbook.projections.projecting import batches
from cutbook.projections.projecting.rebuilding import rebuild
from tests.support.play import CLOSE, PASS, STRIKE, bet, hand, opening
from tests.support.room import ADMIN, CONTROLLER, NOON, SUPERVISOR, refused
from tests.support.served import serving
from tests.support.tampering import Tamperer, raw

A_HAND = hand(bet("a", "Ben", 100), cards="5h")


def play_hands(room, hands):
    """Each gives the house a dollar."""
    room.play(opening(hand_fee=100), A_HAND * hands)


def execute(room, *statements):
    with raw(room.database) as connection:
        for sql in statements:
            connection.execute(sql)


def test_at_every_step_of_a_rebuild_reports_and_a_close_have_the_true_figures(either_room, rooms, monkeypatch):
    monkeypatch.setattr(batches, "_FULL", 50)
    room, seen = either_room, []
    play_hands(room, 30)
    room.report("revenue")
    execute(room, f"UPDATE {TENURE_MOVEMENTS} SET banker = 'Nobody'")

    def meanwhile(done, total):
        room.play(A_HAND)
        seen.append(room.report("revenue").total)
        if len(seen) == 2:
            assert closing.close_day(room.service, CONTROLLER, NOON.date()).closed.revenue == 3200

    rebuild(rooms(room.database).service.database, meanwhile)
    assert len(seen) > 4 and seen == [3100 + 100 * step for step in range(len(seen))]
    assert room.findings() == []


def test_a_rebuild_finishes_beside_a_busy_server(tmp_path, database):
    with serving(tmp_path, database) as served, ThreadPoolExecutor(1) as pool:
        served.play("M1", opening(hand_fee=100))
        for _ in range(8):
            served.play("M1", A_HAND * 60)
        assert served.ask("controller", "GET", "/reports/revenue").json()["total"] == 48_000
        with raw(database) as connection:
            connection.execute(f"UPDATE {TENURE_MOVEMENTS} SET banker = 'Nobody'")
        rebuilding, hands = pool.submit(served.site.run, "rebuild"), 480
        while not rebuilding.done():
            served.play("M1", A_HAND)
            hands += 1
            assert served.ask("controller", "GET", "/reports/revenue").json()["total"] == 100 * hands
        assert "Rebuilt" in rebuilding.result()
        assert "no findings" in served.site.run("verify")


def test_read_models_that_are_emptied_after_the_catch_up_give_no_figures_and_close_no_day(either_room, monkeypatch):
    room = either_room
    play_hands(room, 30)
    catch_up = room.service.projector.catch_up

    def and_then_emptied():
        target = catch_up()
        execute(
            room,
            f"DELETE FROM {TENURE_MOVEMENTS}",
            f"DELETE FROM tracking WHERE application_name = '{TENURE_MOVEMENTS}'",
        )
        return target

    with monkeypatch.context() as patch:
        patch.setattr(batches, "_FULL", 10)
        patch.setattr(room.service.projector, "catch_up", and_then_emptied)
        with refused("store_unavailable"):
            room.report("revenue")
        with refused("store_unavailable"), room.service.writing(CONTROLLER):
            pass
    assert closing.close_day(room.service, CONTROLLER, NOON.date()).closed.revenue == 3000


def test_a_read_model_that_has_lost_its_position_is_filled_again_and_not_doubled(either_room):
    play_hands(either_room, 3)
    either_room.report("revenue")
    execute(either_room, "DELETE FROM tracking")  # as the first release does, if it is run on an upgraded store
    assert either_room.findings() == []
    assert (either_room.report("revenue").total, either_room.findings()) == (300, [])


def test_a_dropped_read_model_is_a_finding_until_it_is_made_again(either_room, rooms):
    play_hands(either_room, 3)
    either_room.report("revenue")
    execute(either_room, f"DROP TABLE {TENURE_MOVEMENTS}")
    assert [f"{TENURE_MOVEMENTS} is missing" in one.message for one in either_room.findings()] == [True]
    assert (rooms(either_room.database).report("revenue").total, either_room.findings()) == (300, [])


@pytest.fixture
def long_session(either_room):
    play_hands(either_room, 25)
    either_room.report("revenue")
    return either_room


@pytest.fixture
def long_staff(either_room, monkeypatch):
    monkeypatch.setattr(snapshots, "EVERY", 10)
    staffing.add(either_room.service, ADMIN, "Ana", "clerk")
    for _ in range(44):
        staffing.issue(either_room.service, ADMIN, "Ana", "token")
    either_room.report("revenue")
    return either_room


def rows_read(room, streams, load):
    """By a process that remembers nothing."""
    log, counts = Log(room.service.database), []
    select = log.recorder.select_events

    def counted(originator_id, **limits):
        found = select(originator_id, **limits)
        counts.append(len(found) * originator_id.startswith(streams))
        return found

    log.recorder.select_events = counted
    assert load(Aggregates(log)) == load(Aggregates(Log(room.service.database, snapshots=False)))
    return sum(counts)


def test_a_new_process_loads_a_long_session_from_its_last_few_hands(long_session, rooms):
    assert rows_read(long_session, "table/", lambda fresh: fresh.latest_session("M1", Site())) < 60
    restarted = rooms(long_session.database)
    assert restarted.live() == long_session.live()
    restarted.play([STRIKE] * len(A_HAND), by=SUPERVISOR)
    restarted.play(CLOSE)
    assert (restarted.report("revenue").total, restarted.findings()) == (2400, [])


def test_a_new_process_loads_the_staff_from_their_snapshot(long_staff):
    assert rows_read(long_staff, "staff", Aggregates.staff) == 5


@pytest.mark.parametrize(
    "change", ["digest = 'another'", "state = replace(state, 'Ana', 'Eve')", "version = version - 1"]
)
def test_a_snapshot_that_does_not_fit_is_passed_over(long_staff, change):
    execute(long_staff, f"UPDATE {SNAPSHOTS} SET {change}")
    assert rows_read(long_staff, "staff", Aggregates.staff) == 45


def test_a_forged_snapshot_is_a_finding_and_a_rebuild_mends_it(long_staff, rooms):
    log = long_staff.service.log
    (true,) = log.snapshots.stored("staff")
    forged = replace(true.before, members={"Ana": Member("Ana", "admin")})
    with log.database.writing("projections"):
        log.store_snapshots({true.stream: replace(true, before=forged)})
    assert ["snapshot of staff" in one.message for one in long_staff.findings()] == [True]
    long_staff.rebuild()
    assert (long_staff.findings(), rooms(long_staff.database).service.staff().members["Ana"].role) == ([], "clerk")


def test_a_running_server_grows_the_tree_that_a_rebuild_has_mended(room):
    play_hands(room, 6)
    room.report("revenue")
    execute(room, f"UPDATE {TREE} SET digest = '{'0' * 64}'")
    room.play(A_HAND)
    room.report("revenue")
    room.rebuild()
    room.play(A_HAND * 10)
    assert (room.report("revenue").total, room.findings()) == (1700, [])


def test_read_models_that_are_ahead_of_the_log_give_no_figures_until_a_rebuild(either_room, monkeypatch):
    play_hands(either_room, 2)
    either_room.report("revenue")
    execute(either_room, "UPDATE tracking SET notification_id = notification_id + 1000")
    either_room.play(A_HAND * 10)
    with refused("store_unavailable"):
        either_room.report("revenue")
    monkeypatch.setattr(batches, "_FULL", 20)
    seen = set()
    rebuild(either_room.service.database, lambda done, total: seen.add(either_room.report("revenue").total))
    assert (seen, either_room.findings()) == ({1200}, [])


def test_nothing_remembered_outlives_the_log_that_it_came_from(long_session, rooms):
    room, other = long_session, rooms(long_session.database)
    room.play(opening(), table="M2")
    tamperer = Tamperer(room)
    del tamperer.rows[1:]
    tamperer.store()
    execute(room, "DELETE FROM tracking")
    other.play(opening(bank=70_000), A_HAND * 40)  # another log, and a longer one
    assert room.table() == other.table()
    room.play(A_HAND)
    with refused("table_closed"):
        room.play(PASS, table="M2")
    assert (room.table().bank, room.report("revenue").total, room.findings()) == (74_100, 0, [])
