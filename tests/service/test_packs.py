"""An evidence pack says who did what and when, and still verifies after an editor has saved it."""

import re
from datetime import timedelta
from html import unescape
from pathlib import Path

import pytest

from cutbook.api.service.corrections import amending, disputes
from cutbook.api.service.proof import notary
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.parsing import convert
from cutbook.projections.proof.pack import check_pack
from tests.support.drops import close
from tests.support.play import bet, hand, mispay, opening
from tests.support.room import AUDITOR, NOON, OTHER_SUPERVISOR, SUPERVISOR, refused
from tests.support.tampering import Tamperer

PACKS = Path(__file__).with_name("packs")
SAVED_AGAIN = {
    "as it was": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "a last blank line": lambda text: f"{text}\n".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
}


@pytest.fixture(params=["today's", "the first release's"])
def pack(request, rooms):
    if request.param != "today's":
        return (PACKS / "first-release-crlf.html").read_text("utf-8"), [
            (PACKS / "first-release.pub").read_text().strip()
        ]
    room = rooms()
    note = {"type": "note_irregularity", "kind": "other", "note": "two \r\nlines\rand a third"}
    room.play(opening(), hand(bet("a", "Ben", 4000)), note)
    return notary.evidence(room.service, "M1.1.1").decode(), room.service.site().public_keys


@pytest.mark.parametrize("save", SAVED_AGAIN.values(), ids=SAVED_AGAIN)
def test_a_pack_that_was_saved_again_verifies_unless_it_was_changed(pack, save):
    text, keys = pack
    assert check_pack(save(text), keys).findings == []
    for changed in (text.replace("paid $40", "paid $400"), text + "<p>Ben is owed $400.</p>\n"):
        (finding,) = check_pack(save(changed), keys).findings
        assert "the seal does not match" in finding.message


def test_a_pack_that_the_first_release_sealed_with_a_carriage_return_in_a_note_verifies():
    pack, key = (PACKS / "first-release-note.html").read_bytes(), (PACKS / "first-release-note.pub").read_text()
    assert (b"\r" in pack, check_pack(pack, [key.strip()]).findings) == (True, [])


def test_the_command_line_verifies_a_pack_and_a_key_that_windows_saved(site, tmp_path):
    (tmp_path / "house.pub").write_text((PACKS / "first-release.pub").read_text(), "utf-16", newline="\r\n")
    assert "Verified" in site.run("verify", str(PACKS / "first-release-crlf.html"), "--key", "house.pub")


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x00", b"\0\0\0<", b"<html>\xff</html>"])
def test_what_is_not_a_pack_is_refused(data):
    with refused("bad_pack"):
        check_pack(data, [])


def printed(pack):
    """What a reader sees, without the events that are carried beneath it."""
    return " ".join(unescape(re.sub("<[^>]*>", " ", pack.decode().partition("<script")[0])).split())


def disputed(room):
    """A case that goes through every step, an hour apart; with a mispay, and a debt that is paid in part."""
    service, change = room.service, convert({"bets": {"a": {"stake": 2000}}}, Change)
    room.play(opening(), hand(bet("a", "Ben", 1000), bet("b", "Cho", 500)), mispay("b", 700))
    claim = disputes.Claim(claimant="Ben", claim="I bet <b>x</b> twenty", amount=1000, camera="Camera 3")
    for step in (
        lambda: disputes.open_case(service, AUDITOR, claim),
        lambda: disputes.name_hand(service, AUDITOR, "C1", "M1.1.1"),
        lambda: disputes.add_note(service, AUDITOR, "C1", disputes.Note("The tape is dark")),
        lambda: disputes.rule(service, SUPERVISOR, "C1", Ruling("upheld", "Two chips are seen", change)),
        lambda: amending.reject(service, OTHER_SUPERVISOR, "M1.1.1", 1, "The second chip is Dev's"),
        lambda: disputes.rule(service, SUPERVISOR, "C1", Ruling("denied", "Not proved")),
        lambda: disputes.reopen(service, AUDITOR, "C1", "A regular"),
        lambda: disputes.rule(service, SUPERVISOR, "C1", Ruling("upheld", "To keep him", goodwill=500)),
        lambda: disputes.pay_goodwill(service, OTHER_SUPERVISOR, "C1"),
        lambda: room.amend(bets={"a": {"stake": 1400}}),
        lambda: room.settle("Ben", amount=100, owed=300, banker_owes=True),
    ):
        room.clock.now += timedelta(hours=1)
        step()


def test_a_pack_says_who_took_each_step_of_a_case_and_when(either_room):
    disputed(either_room)
    pack = notary.evidence(either_room.service, case="C1")
    for said in (
        "2026-03-10 13:00:00 UTC auditor Opened Ben claims $10: I bet <b>x</b> twenty Camera: Camera 3",
        "14:00:00 UTC auditor Hand named The hand is M1.1.1.",
        "15:00:00 UTC auditor Note The tape is dark",
        "16:00:00 UTC supervisor Ruling Upheld, with amendment 1: Two chips are seen",
        "18:00:00 UTC supervisor Ruling Denied: Not proved",
        "19:00:00 UTC auditor Reopened Reopened: A regular",
        "21:00:00 UTC relief Payment The house pays Ben $5 of goodwill. Ben has been paid.",
        "Proposed by supervisor, 2026-03-10 16:00:00 UTC, for case C1: Two chips are seen",
        "Rejected by relief, 2026-03-10 17:00:00 UTC: The second chip is Dev's",
        "Approved by supervisor, 2026-03-10 22:00:00 UTC.",
        "23:00:00 UTC relief $1 that Ana owed Ben is paid: at the cage",
        "Still owed: Ana (banker) owes Ben $2.",
        "Still owed: Cho owes Ana (banker) $2.",
    ):
        assert said in printed(pack)
    checked = check_pack(pack, either_room.service.site().public_keys)
    assert (checked.findings, len(checked.case.history)) == ([], 8)
    assert "   2026-03-10 18:00:00 UTC, by supervisor: Denied: Not proved" in checked.words


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("debt_changed", b'"gap":-300', b'"gap":-900', "the gap is recorded as -$9, but the rules give -$3"),
        ("debt_settled", b'"amount":-100', b'"amount":-900', "the rules refuse this correction"),
    ],
)
def test_a_correction_that_the_house_forged_and_signed_is_decided_again(room, rooms, name, old, new, words):
    disputed(room)
    tamperer = Tamperer(room)
    position = tamperer.edit(name, old, new)
    tamperer.cover_tracks(rooms)
    forger = rooms().service
    (finding,) = check_pack(notary.evidence(forger, "M1.1.1"), forger.site().public_keys).findings
    assert (finding.event, words in finding.message) == (position, True), finding


def test_a_case_with_no_hand_has_no_pack(room):
    disputes.open_case(room.service, AUDITOR, disputes.Claim(claimant="Ben", claim="Some time last night"))
    with refused("no_hand"):
        notary.evidence(room.service, case="C1")


def test_a_pack_and_a_replay_say_when_a_hand_was_keyed_if_that_was_long_after_it_was_played(room):
    room.play(opening())
    for minutes in (15, 16):
        at = (room.clock.now - timedelta(minutes=minutes)).isoformat()
        room.play([one | {"at": at} for one in hand(bet("a", "Ben", 1000))])
    for name, is_late in (("M1.1.1", False), ("M1.1.2", True)):
        told = room.words(name), notary.evidence(room.service, name).decode()
        assert ["entered late 2026-03-10 12:00" in text for text in told] == [is_late, is_late]


def test_a_pack_gives_the_date_of_play_that_was_booked_on_a_later_day(room):
    room.clock.now += timedelta(days=3)
    close(room)
    room.play([one | {"at": NOON.isoformat()} for one in (*opening(), *hand(bet("a", "Ben", 1000)))])
    page = notary.evidence(room.service, "M1.1.1").decode()
    assert "begun 2026-03-10 12:00:00 UTC, and booked on gaming day 2026-03-13." in page
