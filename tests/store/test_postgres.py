"""What the store assumes of PostgreSQL, and of what stands in front of it."""

import pytest

from cutbook.ops.stores.postgres import PostgresStore
from tests.support.play import PASS, bet, deal, hand, opening
from tests.support.room import refused
from tests.support.tampering import raw
from tests.support.warm import WarmInstallation


def seat(name):
    return {"type": "seat_player", "player": name, "seat": 9}


def encoded_as(cluster, encoding, name):
    cluster.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    return cluster.url(name)


def test_no_store_is_made_in_a_database_that_cannot_hold_every_name(cluster, rooms):
    with refused("wrong_format", "encoding is LATIN1"):
        rooms(encoded_as(cluster, "LATIN1", "narrow"))


def test_a_store_already_in_such_a_database_goes_on_and_refuses_what_would_stop_its_reports(cluster, rooms):
    url = encoded_as(cluster, "LATIN1", "old_and_narrow")
    with raw(url) as connection:
        for statement in (*PostgresStore.log_tables, "CREATE TABLE store_format AS SELECT 1 AS version"):
            connection.execute(statement)
    room = rooms(url)
    room.play(opening())
    with refused("invalid", "LATIN1, and cannot hold Ж"):
        room.play(seat("Жора"))
    room.play(deal(), seat("José"), bet("a", "José", 1000))
    with refused("invalid", "cannot hold 見"):
        room.play({"type": "note_irregularity", "kind": "other", "note": "見"})
    assert room.report("hands").rows[0].players == ["José"]


@pytest.mark.parametrize("encoding", ["UTF8", "SQL_ASCII"])
def test_any_text_is_stored_as_it_was_typed(cluster, rooms, encoding):
    room, name = rooms(encoded_as(cluster, encoding, f"wide_{encoding.lower()}")), "Ж 見 😀 '\"\\u0041 %s ? {}"
    room.play(opening(), deal(), seat(name), bet("a", name, 1000), key=name)
    assert (room.report("hands", player=name).rows[0].players, room.findings()) == ([name], [])


def test_the_services_role_works_where_nothing_is_granted_to_everyone(cluster, rooms, tmp_path):
    name = cluster.new_database()
    cluster.execute(f"REVOKE ALL ON SCHEMA public FROM PUBLIC; REVOKE ALL ON DATABASE {name} FROM PUBLIC", name)
    WarmInstallation(cluster.url(name), tmp_path, CUTBOOK_SERVICE_PASSWORD="x").run("migrate", "--service-role", name)
    room = rooms(cluster.url(name, user=name))
    room.play(opening(), hand(bet("a", "Ben", 1000)), PASS)
    assert room.report("revenue").total == 125


def test_behind_pgbouncer_in_transaction_mode_every_commit_is_synchronous(cluster, rooms, pooler):
    name = cluster.new_database()
    cluster.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    room = rooms(cluster.url(name, port=pooler))
    spy = """CREATE TABLE seen (setting TEXT);
        CREATE FUNCTION spy() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
        CREATE TRIGGER spy AFTER INSERT ON events EXECUTE FUNCTION spy()"""
    cluster.execute(spy, name)
    for commands in (opening(), hand(bet("a", "Ben", 1000)), PASS):
        room.play(commands)
    assert room.service.database.select("SELECT setting FROM seen") == [("on",)] * 3
    assert (room.report("revenue").total, room.findings()) == (125, [])
