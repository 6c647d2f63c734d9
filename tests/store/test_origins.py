"""One origin never signs two histories, and a copy of a store never harms the store."""

import contextlib
import os
import shutil
import stat
import subprocess

import pytest

from cutbook.api.service.house import closing
from cutbook.api.service.proof import notary
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.ops.simulation.cluster import Cluster, postgres_programs
from cutbook.ops.simulation.processes import PROGRAM
from tests.support.play import bet, hand, opening
from tests.support.programs import need
from tests.support.room import CONTROLLER, NOON, refused
from tests.support.tampering import raw
from tests.support.warm import WarmInstallation

A_HAND, TODAY = hand(bet("a", "Ben", 1000)), NOON.date()


@pytest.fixture
def live(either_room):
    either_room.play(opening(), A_HAND)
    return either_room


def restored(live, tmp_path, *options):
    WarmInstallation(live.database, tmp_path).run("export", "log", "-o", "backup.jsonl")
    copy = WarmInstallation(str(tmp_path / "copy.db"), tmp_path)
    copy.run("restore", "backup.jsonl", *options)
    return copy


@pytest.mark.parametrize("has_signed", [True, False])
def test_closing_a_day_on_a_restored_copy_leaves_the_live_store_signing(live, rooms, tmp_path, has_signed):
    if has_signed:
        notary.sign(live.service)
    origin, size = live.service.site().origin, live.service.log.size()
    copy = restored(live, tmp_path)
    theirs = Checkpoint.parse(copy.run("close-day", TODAY))
    live.play(A_HAND)
    ours = Checkpoint.parse(closing.close_day(live.service, CONTROLLER, TODAY).checkpoint)
    assert (ours.origin, theirs.origin.startswith(f"{origin}.after-{size}.")) == (origin, True)
    assert live.findings(ours) == rooms("copy.db").findings(theirs) == []
    assert "no findings" in copy.run("verify", "--key", live.service.site().public_keys[0])
    assert f"parts from {origin} after event {size}" in copy.run("report", "exceptions")


def test_a_copy_made_without_cutbook_is_known_by_where_it_is(cluster, rooms, tmp_path):
    name = cluster.new_database()
    live = WarmInstallation(cluster.url(name), tmp_path)
    origin = live.run("checkpoint").splitlines()[0]
    copy = WarmInstallation(cluster.url(cluster.new_database(like=name)), tmp_path)
    assert copy.run("close-day", TODAY).splitlines()[0] != origin
    assert live.run("close-day", "2026-03-09").splitlines()[0] == origin


def test_the_same_database_on_another_server_is_a_copy(tmp_path):
    need(postgres_programs(), "PostgreSQL's server")
    with contextlib.closing(Cluster()) as one, contextlib.closing(Cluster()) as other:
        sites = [WarmInstallation(cluster.url(cluster.new_database()), tmp_path) for cluster in (one, other)]
        origin = sites[0].run("checkpoint").splitlines()[0]
        sites[1].run("migrate")
        with raw(sites[0].database) as source, raw(sites[1].database) as copy:
            for row in source.execute("SELECT * FROM events"):
                copy.execute("INSERT INTO events VALUES (%s, %s, %s, %s, %s, %s)", row)
        assert [site.run("close-day", TODAY).splitlines()[0] == origin for site in reversed(sites)] == [False, True]


def test_a_sqlite_file_keeps_its_origin_when_it_is_moved_and_not_when_it_is_copied(site, tmp_path):
    origin = site.run("checkpoint").splitlines()[0]
    shutil.copy(site.database, tmp_path / "copy.db")
    assert WarmInstallation("copy.db", tmp_path).run("close-day", TODAY).splitlines()[0] != origin
    shutil.move(site.database, tmp_path / "moved.db")
    assert WarmInstallation("moved.db", tmp_path).run("close-day", TODAY).splitlines()[0] == origin


def test_a_move_to_another_database_can_keep_the_origin(live, tmp_path):
    kept = notary.sign(live.service)
    assert restored(live, tmp_path, "--keep-origin").run("close-day", TODAY).splitlines()[0] == kept.origin
    live.play(A_HAND)
    with refused("inconsistent_log"):
        notary.sign(live.service)


def test_a_restore_says_if_the_key_has_been_left_behind(live, tmp_path):
    notary.sign(live.service)
    restored(live, tmp_path)
    said = [
        WarmInstallation(f"{keys}.db", tmp_path, CUTBOOK_KEYS=keys).attempt("restore", "backup.jsonl", "--keep-origin")
        for keys in ("elsewhere", "keys")
    ]
    assert [(one.returncode, "The signing key is not at" in one.stderr) for one in said] == [(0, True), (0, False)]


def test_a_backup_from_before_the_last_checkpoint_cannot_keep_the_origin(live, tmp_path):
    restored(live, tmp_path)
    kept = notary.sign(live.service)
    ran = WarmInstallation("older.db", tmp_path).attempt("restore", "backup.jsonl", "--keep-origin")
    assert (ran.returncode, "cannot keep the origin" in ran.stderr) == (1, True)
    live.play(A_HAND)
    assert notary.sign(live.service).origin == kept.origin


@pytest.mark.parametrize("option", ["--new-origin", "--new-key"])
def test_an_older_backup_goes_on_under_an_origin_that_names_the_old_one_and_where_they_part(live, tmp_path, option):
    early = notary.sign(live.service)
    copy = restored(live, tmp_path)
    live.play(A_HAND)
    for name, checkpoint in (("early", early), ("lost", notary.sign(live.service))):
        (tmp_path / name).write_text(checkpoint.note, "utf-8")
    assert "--new-origin" in copy.attempt("checkpoint").stderr
    if option == "--new-key":
        shutil.rmtree(tmp_path / "keys")
    signed = copy.run("checkpoint", option)
    assert signed.startswith(f"{early.origin}.after-{early.size}.")
    assert copy.run("checkpoint", option) == signed
    assert copy.run("key").startswith(signed.splitlines()[0])
    copy.run("verify", "--checkpoint", "early")
    lost = copy.attempt("verify", "--checkpoint", "lost")
    assert (lost.returncode, f"parted from {early.origin} after event {early.size}" in lost.stdout) == (1, True)
    copy.run("export", "evidence", "M1.1.1", "-o", "pack.html")
    assert "Verified" in copy.run("verify", "pack.html", "--key", copy.run("key").strip())


def test_a_key_does_not_vouch_for_another_houses_origin(room):
    ours = notary.sign(room.service)
    key = room.service.keyring.key(ours.origin)
    assert not Checkpoint.sign("cutbook/other", ours.size, ours.root, key).is_signed_by(room.service.site().public_keys)


def test_a_restore_drill_is_one_command_and_touches_nothing(room, site, tmp_path):
    room.play(opening())
    site.run("checkpoint")
    site.run("export", "log", "-o", "old.jsonl")
    room.play(A_HAND)
    (tmp_path / "kept").write_text(site.run("checkpoint"), "utf-8")
    site.run("export", "log", "-o", "new.jsonl")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert "no findings" in site.run("verify", "--backup", "new.jsonl", "--checkpoint", "kept")
    assert "events have been removed" in site.attempt("verify", "--backup", "old.jsonl", "--checkpoint", "kept").stdout
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_only_its_owner_can_read_a_backup_or_the_file_that_it_is_restored_to(room, site, tmp_path):
    room.play(opening())
    (tmp_path / "named").touch(0o644)
    site.run("export", "log", "-o", "named")
    with (tmp_path / "redirected").open("wb") as file:
        subprocess.run([*PROGRAM, "export", "log"], env=site.environment, stdout=file, check=True)
    WarmInstallation("restored.db", tmp_path).run("restore", "named")
    assert {stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("named", "redirected", "restored.db")} == {
        0o600
    }


def test_the_keys_folder_is_synced_after_each_rename(room, tmp_path, monkeypatch):
    listings, fsync = [], os.fsync

    def watched(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            listings.append(sorted(path.suffix for path in (tmp_path / "keys").iterdir()))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", watched)
    notary.sign(room.service)
    assert listings == [[".key"], [".checkpoint", ".key"], [".checkpoint", ".key", ".store"]]


def test_a_thorough_checkpoint_ends_though_a_server_signs_during_each_reading_of_the_log(live, rooms, monkeypatch):
    server, extend, readings = rooms(live.database), notary._extend, []

    def overtaken(reader, signed, thorough):
        if thorough:
            readings.append(reader.log.size())
            assert len(readings) == 1
            server.play({"type": "fund_bank", "amount": 100})
            notary.sign(server.service)
        return extend(reader, signed, thorough)

    monkeypatch.setattr(notary, "_extend", overtaken)
    assert notary.sign(live.service, thorough=True).size == readings[0] + 1


@pytest.mark.parametrize(("file", "cause"), [("missing", "No such file"), ("notes", "Line 1 is not a line")])
def test_restoring_what_is_no_backup_makes_no_store(tmp_path, file, cause):
    (tmp_path / "notes").write_text("not a backup\n")
    ran = WarmInstallation("restored.db", tmp_path).attempt("restore", file)
    assert ran.returncode and cause in ran.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


@pytest.mark.parametrize("into_the_line", [0, 20])
def test_a_store_left_empty_by_a_damaged_backup_does_not_verify_in_silence(room, site, tmp_path, into_the_line):
    room.play(opening(), A_HAND)
    site.run("export", "log", "-o", "whole")
    lines = (tmp_path / "whole").read_bytes().splitlines(keepends=True)
    (tmp_path / "cut").write_bytes(b"".join(lines[:5]) + lines[5][:into_the_line])
    copy = WarmInstallation("restored.db", tmp_path)
    said = copy.attempt("restore", "cut").stderr
    assert "cut short" in said and "Nothing is restored." in said
    assert "This store is empty" in copy.attempt("verify").stderr
    copy.run("restore", "whole")
    verified = copy.attempt("verify")
    assert (verified.returncode, "empty" in verified.stderr) == (0, False)
