import sqlite3
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from cutbook.api.service.proof import notary
from cutbook.domain.refusal import Refusal
from cutbook.projections.proof.verifier import verify
from tests.support.play import CLOSE, PASS, bet, deal, hand, opening
from tests.support.room import refused
from tests.support.tampering import Tamperer, raw
from tests.support.warm import WarmInstallation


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
        connection.execute("UPDATE store_format SET version = 3")
    with refused("wrong_format", "format 3, and this Cutbook reads formats 1 to 2. A later release wrote it"):
        rooms(database)


@pytest.mark.parametrize("sealed", [True, False])
def test_an_unknown_event_is_a_later_releases_only_if_it_is_sealed_into_the_chain(either_room, rooms, sealed):
    either_room.play(opening(), deal())
    tamperer = Tamperer(either_room)
    tamperer.first("shuffled")[2] = "shuffled.v99"
    tamperer.store(rehash=sealed)
    if sealed:
        with refused("unknown_event", "A later release wrote event 11 (shuffled.v99"):
            rooms(either_room.database)
        with refused("unknown_event", "The hashes and checkpoints were checked, with 0 findings"):
            either_room.findings()
    else:
        assert ("chain", 11) in {(one.check, one.event) for one in rooms(either_room.database).findings()}


def test_a_running_process_stops_recording_once_a_later_release_has(either_room, rooms):
    either_room.play(opening())
    rooms(either_room.database).play(opening(), deal(), table="M2")
    tamperer = Tamperer(either_room)
    tamperer.first("shuffled")[2] = "shuffled.v99"
    tamperer.store(rehash=True)
    for _ in range(2):
        with refused("unknown_event", "A later release wrote an event named shuffled.v99"):
            either_room.play(PASS)


@pytest.mark.parametrize("has_written", [True, False])
@pytest.mark.parametrize(
    ("known", "later", "named"),
    [(b'"rules_version":1', b'"rules_version":99', "version 99 of the rules"), (b'"monte_bank"', b'"faro"', "faro")],
)
def test_a_running_process_stops_recording_at_a_later_game_or_rules(
    either_room, rooms, has_written, known, later, named
):
    either_room.play(opening())
    running = either_room if has_written else rooms(either_room.database)
    rooms(either_room.database).play(opening(), table="M2")
    tamperer = Tamperer(either_room)
    opened = [row for row in tamperer.rows if row[2] == "table_opened.v1"][-1]
    opened[3] = opened[3].replace(known, later)
    tamperer.store(rehash=True)
    with refused("unknown_event", named):
        running.play(PASS)


def test_an_unknown_event_does_not_hide_what_was_changed_after_it(room):
    room.play(opening(), hand(bet("a", "Ben", 1000)))
    kept, tamperer, found = notary.sign(room.service), Tamperer(room), []
    tamperer.first("shuffled")[2] = "shuffled.v99"
    tamperer.store(rehash=True)
    with refused("unknown_event", "2 findings"):
        verify(room.service.database, found.append, [kept])
    assert "the checkpoint kept elsewhere does not match" in str(found[-1])


def test_stray_variables_do_not_reconfigure_the_store(rooms, monkeypatch):
    for name in ("PERSISTENCE_MODULE", "POSTGRES_ENABLE_DB_FUNCTIONS", "MAPPER_TOPIC", "CIPHER_KEY"):
        monkeypatch.setenv(name, "stray")
    rooms().play(opening())
    assert rooms().table().bank == 10_000


def test_the_services_role_can_only_insert_and_read_events(cluster, rooms, tmp_path):
    name = cluster.new_database()
    WarmInstallation(cluster.url(name), tmp_path, CUTBOOK_SERVICE_PASSWORD="it's secret").run(
        "migrate", "--service-role", name
    )
    limited = rooms(cluster.url(name, user=name))
    limited.play(opening(), hand(bet("a", "Ben", 1000)), PASS)
    limited.rebuild()
    cluster.execute("DROP TABLE tracking", name)
    assert ["tracking is missing" in finding.message for finding in limited.findings()] == [True]
    WarmInstallation(cluster.url(name), tmp_path).run("migrate")
    limited.play(opening(), table="M2")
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
    assert "no findings" in WarmInstallation(cluster.url(name, user=name), tmp_path).run("verify")
