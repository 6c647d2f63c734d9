import sqlite3
from concurrent.futures import ThreadPoolExecutor
from datetime import time

import psycopg
import pytest

from cutbook.domain.refusal import Refusal
from cutbook.ops.simulation.processes import Installation
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from tests.support.play import CLOSE, PASS, bet, deal, hand, opening
from tests.support.room import refused
from tests.support.tampering import raw


@pytest.mark.parametrize("sql", ["UPDATE events SET topic = 'x'", "DELETE FROM events WHERE notification_id = 3", None])
def test_the_database_itself_refuses_to_change_an_event(either_room, sql):
    either_room.play(opening())
    own = "TRUNCATE events" if "://" in either_room.database else "INSERT OR REPLACE INTO events SELECT * FROM events"
    with raw(either_room.database) as connection, pytest.raises((psycopg.Error, sqlite3.Error), match="never changes"):
        connection.execute(sql or own)


def test_a_batch_is_recorded_whole_or_not_at_all(either_room):
    either_room.play(opening())
    size = either_room.service.log.size()
    with refused("below_minimum", "Command 4 of 4"):
        either_room.play(deal(), bet("a", "Ben", 1))
    assert (either_room.service.log.size(), either_room.table().hand) == (size, None)


def test_a_retry_is_recorded_once_even_after_a_restart_and_a_new_session(rooms, database):
    first = rooms(database)
    first.play(opening(), deal())
    with refused("below_minimum"):
        first.play(bet("a", "Ben", 1), key="k")
    answer = first.play(bet("a", "Ben", 5000), key="k")
    first.play({"type": "void_hand", "reason": "x"}, CLOSE, opening())
    restarted = rooms(database)
    size = restarted.service.log.size()
    assert restarted.play(bet("a", "Ben", 5000), key="k") == answer
    with refused("key_reused"):
        restarted.play(bet("a", "Ben", 6000), key="k")
    with refused("key_reused"):
        restarted.play(bet("a", "Ben", 5000), PASS, key="k")
    assert restarted.service.log.size() == size
    assert restarted.play(opening(), table="M2", key="k")


def test_two_clerks_racing_on_one_table_cannot_both_win(rooms, database):
    clerks = rooms(database), rooms(database)
    clerks[0].play(opening())

    def attempt(room, version):
        try:
            return bool(room.play({"type": "fund_bank", "amount": 100}, version=version))
        except Refusal as refusal:
            return refusal.code

    with ThreadPoolExecutor(2) as pool:
        for _ in range(15):
            version = clerks[1].live().version
            assert set(pool.map(attempt, clerks, [version] * 2)) == {True, "table_moved_on"}
    assert [clerk.table().bank for clerk in clerks] == [11_500, 11_500]
    assert clerks[0].findings() == []


def test_a_write_that_rolls_back_leaves_no_trace_in_the_projections(rooms, database, monkeypatch):
    one, other = rooms(database), rooms(database)
    one.play(opening(), hand(bet("a", "Ben", 1000)))
    append = other.service.log.append

    def append_and_fail(entries):
        append(entries)
        raise OSError

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(other.service.log, "append", append_and_fail)
        other.play(opening(), hand(bet("a", "Ben", 9000)), PASS, table="M2")
    one.report("revenue")
    other.play(opening(), hand(bet("a", "Ben", 2000)), PASS, table="M2")
    one.play(PASS)
    assert rooms(database).report("revenue").total == 125 + 250
    assert one.findings() == []


def test_a_store_refuses_another_currency_or_format_by_name(rooms, database):
    rooms(database, currency="EUR").play(opening())
    assert rooms(database).report("revenue").currency == "EUR"
    with refused("wrong_currency", "in EUR, but CUTBOOK_CURRENCY is USD"):
        rooms(database, currency="USD")
    with raw(database) as connection:
        connection.execute("UPDATE store_format SET version = 2")
    with refused("wrong_format", "format 2"):
        rooms(database)


def test_an_event_from_a_later_release_is_refused_by_name(room):
    room.play(opening())
    with raw(room.database) as connection:
        connection.execute("INSERT INTO events VALUES ('table/M1/1', 9, 'shuffled.v2', x'00', 10, NULL)")
    with refused("unknown_event", "shuffled.v2"):
        room.table()


def test_a_change_of_clock_is_remembered_and_moves_no_earlier_day(rooms):
    rooms().play(opening(hand_fee=100), hand(bet("a", "Ben", 100)))
    rooms(timezone="Pacific/Honolulu", day_starts=time(4)).play(hand(bet("a", "Ben", 100)))
    report = rooms().report("revenue")
    assert (report.timezone, [str(row.gaming_day) for row in report.rows]) == (
        "Pacific/Honolulu",
        ["2026-03-09", "2026-03-10"],
    )


def test_stray_variables_do_not_reconfigure_the_store(rooms, monkeypatch):
    for name in ("PERSISTENCE_MODULE", "POSTGRES_ENABLE_DB_FUNCTIONS", "MAPPER_TOPIC", "CIPHER_KEY"):
        monkeypatch.setenv(name, "stray")
    rooms().play(opening())
    assert rooms().table().bank == 10_000


def test_a_dropped_projection_is_made_again(rooms, database):
    rooms(database).play(opening(), hand(bet("a", "Ben", 1000)), PASS)
    before = rooms(database).report("settlements").rows
    with raw(database) as connection:
        connection.execute(f"DROP TABLE {TENURE_MOVEMENTS}")
    assert rooms(database).report("settlements").rows == before != []


def test_the_services_role_can_only_insert_and_read_events(cluster, rooms, tmp_path):
    name = cluster.new_database()
    Installation(cluster.url(name), tmp_path, CUTBOOK_SERVICE_PASSWORD="it's secret").run(
        "migrate", "--service-role", name
    )
    limited = rooms(cluster.url(name, user=name))
    limited.play(opening(), hand(bet("a", "Ben", 1000)), PASS)
    limited.rebuild()
    assert limited.report("revenue").total == 125
    for sql in (
        "DELETE FROM events",
        "ALTER TABLE events DISABLE TRIGGER ALL",
        "DROP TABLE events",
        "TRUNCATE checkpoints",
    ):
        with raw(limited.database) as connection, pytest.raises(psycopg.errors.InsufficientPrivilege):
            connection.execute(sql)


def test_verify_needs_only_to_read(cluster, rooms, tmp_path):
    name = cluster.new_database()
    rooms(cluster.url(name)).play(opening(), hand(bet("a", "Ben", 1000)))
    cluster.execute(f"CREATE ROLE {name} LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO {name}", name)
    assert "no findings" in Installation(cluster.url(name, user=name), tmp_path).run("verify")
