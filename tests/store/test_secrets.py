"""Password hashes stay out of the log, and out of what an auditor is handed."""

import io

from argon2 import PasswordHasher, extract_parameters, profiles

from cutbook.api.service.house import staffing
from cutbook.api.service.proof import backup
from cutbook.domain.house.staff import PasswordSet
from cutbook.domain.record.versions import NAMES
from tests.support.players import hire, register
from tests.support.room import ADMIN, refused
from tests.support.tampering import raw

PASSWORD = "long enough to use"


def test_a_hash_is_beside_the_log_where_it_cannot_be_swapped_and_does_not_outlive_its_use(either_room, rooms):
    room, service = either_room, either_room.service
    hire(room, Ana="clerk", Ben="admin")
    for name, password in (("Ana", "her first password"), ("Ana", PASSWORD), ("Ben", "known only to Ben")):
        staffing.set_password(service, ADMIN, name, password)
    assert not any(b"argon2" in row.stored for row in service.log.rows())
    saved, restored = b"".join(backup.export_log(service.log)), rooms("restored.db").service
    backup.restore(restored.log, io.BytesIO(saved))
    assert (saved.count(b"$argon2id"), staffing.prove(restored, "Ana", PASSWORD, "here").role) == (2, "clerk")
    with raw(room.database) as connection:
        hers = service.staff().member("Ana").password
        connection.execute(f"UPDATE passwords SET hash = (SELECT hash FROM passwords WHERE digest = '{hers}')")
    with refused("wrong_password"):
        staffing.prove(service, "Ben", PASSWORD, "here")
    staffing.change(service, ADMIN, "Ana", active=False)
    assert service.database.select("SELECT COUNT(*) FROM passwords") == [(1,)]


def test_a_password_is_hashed_at_the_cost_that_rfc_9106_recommends(usual_hasher):
    assert extract_parameters(usual_hasher.hash(PASSWORD)) == profiles.RFC_9106_LOW_MEMORY


def test_an_auditors_export_verifies_and_holds_no_hash(room, site, tmp_path):
    hire(room, Ana="clerk")
    staffing.set_password(room.service, ADMIN, "Ana", PASSWORD)
    register(room, "Ben Ito")
    export, checkpoint = tmp_path / "for-auditor.jsonl", tmp_path / "checkpoint"
    checkpoint.write_text(site.run("checkpoint"), "utf-8")
    site.run("export", "log", "--for-auditor", "-o", str(export))
    assert (b"argon2" in export.read_bytes(), b"Ben Ito" in export.read_bytes()) == (False, True)
    assert "no findings" in site.run("verify", "--backup", str(export), "--checkpoint", str(checkpoint))


def test_a_hash_that_the_first_release_stored_still_works_and_holds_the_export_up(room, site, monkeypatch):
    service = room.service
    hire(room, Ana="clerk")
    with monkeypatch.context() as as_released, service.writer.transaction() as transaction:
        as_released.setitem(NAMES, PasswordSet, "password_set.v1")
        transaction.add_to_staff(ADMIN, PasswordSet("Ana", PasswordHasher().hash(PASSWORD)))
    assert staffing.prove(service, "Ana", PASSWORD, "here").role == "clerk"
    for _ in ("as released", "chosen again", "and again"):
        ran = site.attempt("export", "log", "--for-auditor")
        assert (ran.returncode, ran.stdout, "passwords in the log: Ana." in ran.stderr) == (1, "", True)
        staffing.set_password(service, ADMIN, "Ana", PASSWORD)
    staffing.set_password(service, ADMIN, "Ana", "something quite different")
    ran = site.attempt("export", "log", "--for-auditor")
    assert (ran.returncode, ran.stdout.count("$argon2id"), "cannot be left out: 1." in ran.stderr) == (0, 1, True)
