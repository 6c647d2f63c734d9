"""An evidence pack says who did what and when, and still verifies after an editor has saved it."""

from pathlib import Path

import pytest

from cutbook.api.service.proof import notary
from cutbook.projections.proof.pack import check_pack
from tests.support.play import bet, hand, opening
from tests.support.room import refused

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


def test_the_command_line_verifies_a_pack_and_a_key_that_windows_saved(site, tmp_path):
    (tmp_path / "house.pub").write_text((PACKS / "first-release.pub").read_text(), "utf-16", newline="\r\n")
    assert "Verified" in site.run("verify", str(PACKS / "first-release-crlf.html"), "--key", "house.pub")


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x00", b"\0\0\0<", b"<html>\xff</html>"])
def test_what_is_not_a_pack_is_refused(data):
    with refused("bad_pack"):
        check_pack(data, [])
