"""A store that a release made opens, whole, in this one."""

import io
import json
from contextlib import closing

import psycopg
import pytest

from cutbook.api.service.house import site_settings, staffing
from cutbook.api.service.proof import backup, notary
from cutbook.domain.record.format import FORMAT
from cutbook.domain.record.versions import NAMES
from cutbook.ops.stores import connect
from cutbook.projections.models import DERIVED_TABLES
from cutbook.projections.models.hands import HANDS
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.proof.pack import check_pack
from tests.support.every_event import MEMBER_WITH_A_PASSWORD, record_every_event
from tests.support.play import bet, deal, hand, opening, play_log
from tests.support.players import erase, register
from tests.support.releases import (
    AUDITOR_ROLE,
    FORMATS,
    SERVICE_ROLE,
    as_role,
    has_its_released_figures,
    kept,
    released_checkpoint,
    released_postgres,
    released_sqlite,
)
from tests.support.room import refused
from tests.support.served import PASSWORD
from tests.support.tampering import raw
from tests.support.warm import WarmInstallation


def tables_of(database):
    with closing(connect(database)) as store:
        return set(store.tables())


@pytest.mark.parametrize("stored_as", FORMATS)
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_released_store_opens_replays_verifies_and_goes_on(request, rooms, tmp_path, kind, stored_as):
    if kind == "sqlite":
        room = rooms(released_sqlite(tmp_path, stored_as))
    else:
        room = rooms(released_postgres(request.getfixturevalue("cluster"), stored_as))
    checkpoint, stored = released_checkpoint(stored_as), list(room.service.log.rows())
    assert has_its_released_figures(room, stored_as)
    assert room.findings(checkpoint) == []
    room.play(opening(), deal(), table="NEXT")
    room.rebuild()
    assert room.findings(checkpoint) == []
    assert list(room.service.log.rows(upto=len(stored))) == stored
    assert check_pack(kept("pack", stored_as).read_bytes(), room.service.site().public_keys).findings == []


def test_a_store_of_format_1_moves_to_a_new_one_of_either_kind(rooms, database, tmp_path):
    old, moved = rooms(released_sqlite(tmp_path)), rooms(database)
    backup.restore(moved.service.log, io.BytesIO(b"".join(backup.export_log(old.service.log))))
    assert has_its_released_figures(moved)
    assert moved.findings(released_checkpoint()) == []


def test_a_backup_of_format_2_restores_with_its_register_and_passwords(either_room):
    room = either_room
    with kept("backup", 2).open("rb") as file:
        backup.restore(room.service.log, file)
    assert has_its_released_figures(room, 2)
    assert room.findings(released_checkpoint(2)) == []
    assert "José Núñez" in room.words("M1.1.1")
    assert staffing.prove(room.service, MEMBER_WITH_A_PASSWORD, PASSWORD, "here").role == "clerk"


@pytest.mark.parametrize("ending", ["pack", "report"])
def test_a_signed_page_of_format_2_verifies_with_its_key_alone(site, ending):
    assert "Verified" in site.run("verify", kept(ending, 2), "--key", kept("pub", 2))


def test_the_store_of_format_2_has_every_event_that_its_release_wrote(rooms, tmp_path):
    stored = {row.name for row in rooms(released_sqlite(tmp_path, 2)).service.log.rows()}
    assert stored == set(json.loads(kept("shapes", 2).read_text("utf-8")))


def test_the_next_releases_store_would_have_every_event_too(room):
    record_every_event(room)
    assert ({row.name for row in room.service.log.rows()}, room.findings()) == (set(NAMES.values()), [])


def test_a_store_and_its_backup_keep_the_old_format_until_it_is_opened_to_record(released, tmp_path):
    site, old_tables = WarmInstallation(released, tmp_path), tables_of(released)
    site.run("report", "revenue")
    assert site.attempt("import", "-", "--dry-run", stdin=play_log(opening(), table="NEXT")).returncode == 0
    assert old_tables <= tables_of(released)
    before = site.run("export", "log").splitlines()
    assert f"at format {FORMAT}. It has 286 events." in site.run("migrate")
    after = site.run("export", "log").splitlines()
    assert [json.loads(one[0])["format"] for one in (before, after)] == [1, FORMAT]
    assert before[1:] == after[1:]


def test_verify_changes_nothing_in_a_released_store_and_says_what_it_left_out(released, tmp_path):
    before = tables_of(released)
    ran = WarmInstallation(released, tmp_path).attempt("verify", "--checkpoint", kept("checkpoint"))
    assert (ran.returncode, "no findings" in ran.stdout, "were not compared" in ran.stderr) == (0, True, True)
    assert tables_of(released) == before


def test_the_old_read_models_stay_until_the_new_have_overtaken_them(released, rooms):
    room = rooms(released)
    assert {"takings", str(TENURE_MOVEMENTS)} <= tables_of(released)
    room.report("revenue")
    rooms(released)
    assert tables_of(released) == {
        *("events", "checkpoints", "store_format", "tracking", "register", "passwords"),
        *map(str, DERIVED_TABLES),
    }
    with raw(released) as connection:
        connection.execute("CREATE TABLE cases (somebody_elses TEXT)")
    rooms(released)
    assert "cases" in tables_of(released)


def test_migrate_renews_the_read_models_with_their_grants(cluster, rooms, tmp_path):
    owner = released_postgres(cluster)
    with raw(owner) as connection:
        connection.execute('CREATE ROLE "Book? Keeper" LOGIN; GRANT SELECT ON postings TO "Book? Keeper"')
    with refused("no_store", "Run `cutbook migrate` as their owner"):
        rooms(as_role(owner, SERVICE_ROLE))
    WarmInstallation(owner, tmp_path).run("migrate")
    assert "takings" not in tables_of(owner)
    verified = WarmInstallation(as_role(owner, AUDITOR_ROLE), tmp_path).attempt("verify")
    assert (verified.returncode, verified.stderr) == (0, "")
    service = rooms(as_role(owner, SERVICE_ROLE))
    assert has_its_released_figures(service)
    service.play(opening(), hand(bet("a", "Ben", 1000)), table="NEXT")
    erase(service, register(service, "Ben Ito"))
    with raw(owner) as connection:
        rights = [(role, table) for role in (SERVICE_ROLE, AUDITOR_ROLE) for table in ("register", "passwords")]
        may = [connection.execute("SELECT has_table_privilege(%s, %s, 'SELECT')", one).fetchone()[0] for one in rights]
    assert may == [True, True, True, False]
    service.rebuild()
    assert service.findings() == []
    with raw(as_role(owner, "Book%3F%20Keeper")) as connection:
        assert connection.execute(f"SELECT * FROM {POSTINGS}").fetchall()
        for sql in (f"SELECT * FROM {HANDS}", f"DELETE FROM {POSTINGS}"):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                connection.execute(sql)


def test_a_released_store_and_its_pack_keep_their_decimals_whatever_babel_says(rooms, monkeypatch):
    monkeypatch.setattr(site_settings, "get_currency_precision", lambda code: 2)
    room = rooms(currency="COP")
    with kept("cop.backup").open("rb") as file:
        backup.restore(room.service.log, file)
    told = check_pack(kept("cop.pack").read_bytes(), room.service.site().public_keys).words
    assert "a bank of COP 50,000." in room.words() and "a bank of COP 50,000." in " ".join(told)


def test_a_new_store_and_its_pack_record_their_decimals(rooms, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(site_settings, "get_currency_precision", lambda code: 2)
        rooms(currency="COP").play(opening(bank=50_000), hand(bet("a", "Ben", 1000)))
    room = rooms(currency="COP")
    pack = notary.evidence(room.service, "M1.1.1")
    told = check_pack(pack, room.service.site().public_keys).words
    assert "a bank of COP 500." in room.words() and "a bank of COP 500." in " ".join(told)
    with refused("not_covered", "COP 490 at most"):
        room.play(deal(), bet("a", "Ben", 49_001))
