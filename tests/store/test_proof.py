import re
import subprocess
from pathlib import Path

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from cutbook.api.service.proof import notary, origins
from cutbook.domain.record import merkle
from cutbook.domain.record.checkpoint import Checkpoint, public_key
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.proof.pack import check_pack, make_pack
from tests.support.play import CLOSE, PASS, STRIKE, bet, hand, opening
from tests.support.programs import need, program
from tests.support.room import SUPERVISOR, plain, refused
from tests.support.tampering import Tamperer
from tests.support.warm import WarmInstallation


def night(room):
    """Two sessions; the first has an amendment and a struck card."""
    room.play(opening(), hand(bet("first", "Ben", 1000)), hand(bet("a", "Cho", 2000), cards="Kc 2h"))
    room.play(STRIKE, {"type": "expose", "card": "2d"}, hand(bet("third", "Dev", 700)), CLOSE, by=SUPERVISOR)
    room.amend("M1.1.2", bets={"a": {"stake": 2500}})
    room.play(opening(), *[hand(bet("a", "Dev", 300))] * 8, PASS)
    room.report("revenue")
    return notary.sign(room.service)


@pytest.fixture
def tampered(either_room):
    kept = night(either_room)
    assert either_room.findings(kept) == []
    tamperer = Tamperer(either_room)
    tamperer.kept = kept
    return tamperer


def said(findings):
    return "\n".join(map(str, findings))


def test_the_documented_hashing_gives_the_stored_bytes(tampered):
    before = [list(row) for row in tampered.rows]
    tampered.store(rehash=True)
    assert tampered.rows == before


def test_an_edited_payout_is_named(tampered, tmp_path):
    row = tampered.first("bet_paid")
    row[3] = row[3].replace(b'"paid":1000', b'"paid":9000')
    tampered.store()
    site = WarmInstallation(tampered.room.database, tmp_path)
    ran = site.attempt("verify")
    assert ran.returncode == 1
    assert f"chain: table M1, hand M1.1.1, event {row[4]} (bet_paid.v1): its hash does not match" in ran.stdout
    assert "No checkpoint is signed" in site.attempt("checkpoint").stderr


def test_a_removed_event_is_named(tampered):
    row = tampered.first("house_cut_taken")
    tampered.rows.remove(row)
    tampered.store()
    assert f"event {row[4]} is missing" in said(tampered.room.findings())


def test_reordered_events_are_named(tampered):
    one, other = tampered.first("bet_paid"), tampered.first("house_cut_taken")
    one[4], other[4] = other[4], one[4]
    tampered.store()
    assert f"event {one[4]} (bet_paid.v1): it was written as event {other[4]}" in said(tampered.room.findings())


def test_an_inserted_event_is_named(tampered):
    row = tampered.first("bank_funded")
    tampered.rows.append([row[0], 999, row[2], row[3], len(tampered.rows) + 1, None])
    tampered.store()
    assert f"event {len(tampered.rows)} (bank_funded.v1): its hash does not match" in said(tampered.room.findings())


def test_bytes_that_cannot_be_read_are_named_and_the_rest_is_still_checked(tampered):
    garbled, last = tampered.first("shuffled"), [row for row in tampered.rows if row[2] == "bet_paid.v1"][-1]
    garbled[3], last[3] = b"\xff\x00", last[3].replace(b'"paid":300', b'"paid":301')
    tampered.store()
    assert {garbled[4], last[4]} <= {finding.event for finding in tampered.room.findings()}


def test_a_removed_tail_shows_only_against_a_checkpoint_kept_elsewhere(tampered, rooms):
    del tampered.rows[max(n for n, row in enumerate(tampered.rows) if row[2] == "hand_started.v1") : -1]
    tampered.cover_tracks(rooms)
    assert tampered.room.findings() == []
    assert "events have been removed" in said(tampered.room.findings(tampered.kept))
    with refused("inconsistent_log"):
        notary.sign(rooms(tampered.room.database).service)


def test_a_removed_session_is_named_even_with_all_hashes_recomputed(tampered):
    tampered.rows = [row for row in tampered.rows if row[0] != "table/M1/1"]
    tampered.store()
    assert re.search(r"events 2 to \d+ are missing", said(tampered.room.findings()))
    tampered.store(rehash=True)
    assert "session M1.1 is missing" in said(tampered.room.findings())


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("bet_paid", b'"paid":1000', b'"paid":900', "recorded as $9, but the rules give $10"),
        ("house_cut_taken", b'"amount":250', b'"amount":200', "cut on Ben's bet first is recorded as $2,"),
        ("cutter_settled", b'"house_share":212', b'"house_share":112', "house's share is recorded as $1.12"),
        ("bank_passed", b'"table_closed"', b'"voluntary"', "reason is recorded as voluntary"),
        ("hand_started", b'"bank":10000', b'"bank":20000', "opening bank is recorded as $200"),
        ("amendment_approved", b'"Cho":500', b'"Cho":5000', "difference for Cho is recorded as $50"),
    ],
)
def test_a_wrong_result_with_all_hashes_recomputed_is_found_from_the_cards(tampered, rooms, name, old, new, words):
    row = tampered.first(name)
    row[3] = row[3].replace(old, new)
    tampered.cover_tracks(rooms)
    first = tampered.room.findings()[0]
    assert (first.check, first.table, first.event, words in first.message) == ("rules", "M1", row[4], True), first
    with refused("inconsistent_log", "not those that were signed"):
        notary.sign(rooms(tampered.room.database).service)


def test_an_edited_revenue_row_is_named_and_a_rebuild_mends_it(tampered):
    tampered.execute(f"UPDATE {TENURE_MOVEMENTS} SET house_share = 1 WHERE house_share = 212")
    (finding,) = tampered.room.findings()
    assert (finding.check, finding.hand, finding.event) == ("projection", "M1.1.3", tampered.first("cutter_settled")[4])
    tampered.room.rebuild()
    assert tampered.room.findings() == []


def test_an_idempotency_key_that_was_taken_away_is_named(either_room):
    either_room.play(opening(), key="once")
    Tamperer(either_room).execute("UPDATE events SET idempotency_key = NULL")
    assert [(finding.check, finding.event) for finding in either_room.findings()] == [("keys", 2)]


def test_a_checkpoint_signed_by_another_key_is_not_believed(room):
    kept = night(room)
    forged = Checkpoint.sign(kept.origin, kept.size, kept.root, Ed25519PrivateKey.generate())
    assert "not signed by the house's key" in said(room.findings(forged))


def test_the_key_is_its_owners_alone_and_a_lost_one_is_never_replaced_silently(room):
    kept = night(room)
    path = room.service.keyring.path(kept.origin)
    assert path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o644)
    with refused("key_unusable", "chmod 600"):
        notary.sign(room.service)
    path.unlink()
    with refused("key_unusable", "--new-key"):
        notary.sign(room.service)
    origins.signing_key(room.service, replace_lost=True)
    assert room.findings(kept, notary.sign(room.service)) == []


def test_an_evidence_pack_is_checked_with_no_store_and_discloses_no_other_hand(room, site, tmp_path):
    night(room)
    site.run("export", "evidence", "M1.1.2", "-o", "pack.html")
    key, pack = site.run("key").strip(), (tmp_path / "pack.html").read_text("utf-8")
    stranger = WarmInstallation(str(tmp_path / "nothing.db"), tmp_path)
    told = stranger.run("verify", "pack.html", "--key", key)
    assert all(words in told for words in ("STRUCK", "As amended", "Verified"))
    assert set(re.findall(r"M1\.\d+\.\d+", pack)) == {"M1.1.2"}
    assert not re.search(r"bet (first|third)|\"(first|third)\\", pack)
    assert "Give the house's public key" in stranger.attempt("verify", "pack.html").stderr
    assert not (tmp_path / "nothing.db").exists()


def test_a_pack_that_is_altered_or_signed_by_another_key_fails(either_room):
    kept = night(either_room)
    keys, pack = either_room.service.site().public_keys, notary.evidence(either_room.service, "M1.1.2")
    assert check_pack(pack, keys)[0] == []
    assert "seal does not match" in said(check_pack(pack.replace(b"It is paid $20", b"It is paid $2"), keys)[0])
    assert "(bet_paid.v1): its hash does not match" in said(
        check_pack(pack.replace(b'paid\\":2000', b'paid\\":200'), keys)[0]
    )
    forger = Ed25519PrivateKey.generate()
    with either_room.reading() as reader:
        forged = make_pack(reader, "M1.1.2", None, Checkpoint.sign(kept.origin, kept.size, kept.root, forger), forger)
    assert "not signed by the key that was given" in said(check_pack(forged, keys)[0])
    assert check_pack(forged, [public_key(kept.origin, forger)])[0] == []


def test_an_inclusion_proof_holds_for_its_own_leaf_only():
    leaves = [bytes([n]) for n in range(21)]

    def subtree(level, index):
        if not level:
            return merkle.leaf_hash(leaves[index])
        return merkle.node_hash(subtree(level - 1, 2 * index), subtree(level - 1, 2 * index + 1))

    frontier = merkle.Frontier()
    for size, leaf in enumerate(leaves, 1):
        frontier.add(leaf)
        for index in range(size):
            proof = merkle.inclusion_proof(subtree, index, size)
            holds = [
                other for other in range(size) if merkle.is_included(leaves[other], index, size, proof, frontier.root)
            ]
            assert holds == [index]


def test_gos_note_and_tlog_packages_agree(room, tmp_path):
    library = Path("/usr/share/gocode")
    need((library / "src/golang.org/x/mod/sumdb").exists(), "Go's x/mod")
    room.play(opening(bank=100_000))
    notes = [notary.sign(room.service)]
    for _ in range(14):
        room.play(hand(bet("a", "Ben", 100)))
        notes.append(notary.sign(room.service))
    size = notes[-1].size
    claims = {
        "key": room.service.site().public_keys[0],
        "notes": [note.note for note in notes],
        "inclusions": [notary.inclusion(room.service, position, size) for position in range(1, size + 1)],
        "consistencies": [notary.consistency(room.service, old, size) for old in range(1, size + 1)],
    }
    environment = {"GO111MODULE": "off", "GOPATH": str(library), "GOCACHE": str(tmp_path / "cache"), "CGO_ENABLED": "0"}

    def go(claims):
        command = [program("go"), "run", Path(__file__).with_name("check_proofs.go")]
        return subprocess.run(command, input=msgspec.json.encode(claims), capture_output=True, env=environment)

    assert go(claims).stdout.decode() == f"15 notes, {size} inclusion proofs and {size} consistency proofs agree\n"
    wrong = plain(claims)
    wrong["consistencies"][70]["proof"].reverse()
    assert go(wrong).returncode != 0
