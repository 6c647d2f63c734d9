"""Checkpoints and keys, as docs/format.md describes them."""

from base64 import b64encode
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from cutbook.domain.record.checkpoint import LONGEST_NOTE, Checkpoint, check_public_key, continued_origin, public_key
from tests.support.deciding import refusal

ORIGIN, ROOT = "cutbook/one", bytes(range(32))
KEY, OTHER_KEY = (Ed25519PrivateKey.from_private_bytes(bytes([n]) * 32) for n in (1, 2))
TEXT = f"{ORIGIN}\n17\n{b64encode(ROOT).decode()}\n"


def key_id(key, name=ORIGIN, algorithm=b"\x01"):
    return sha256(f"{name}\n".encode() + algorithm + key.public_key().public_bytes_raw()).digest()[:4]


def written(key, name=ORIGIN, algorithm=b"\x01"):
    typed = b64encode(algorithm + key.public_key().public_bytes_raw()).decode()
    return f"{name}+{key_id(key, name, algorithm).hex()}+{typed}"


def signature(key, text=TEXT, name=ORIGIN):
    return f"— {name} {b64encode(key_id(key, name) + key.sign(text.encode())).decode()}\n"


NOTE = f"{TEXT}\n{signature(KEY)}"


def test_a_checkpoint_is_its_origin_size_and_root_signed_under_that_origin():
    assert Checkpoint.sign(ORIGIN, 17, ROOT, KEY) == Checkpoint.parse(NOTE) == Checkpoint(ORIGIN, 17, ROOT, NOTE)
    assert public_key(ORIGIN, KEY) == written(KEY)
    assert check_public_key(written(KEY)) == (ORIGIN, key_id(KEY), KEY.public_key())


@pytest.mark.parametrize("text", ["", written(KEY).replace("one", "two"), written(KEY, algorithm=b"\x02")])
def test_a_key_must_be_ed25519_and_have_its_own_id(text):
    with refusal("bad_key", "That is not a public key. `cutbook key` prints one, as NAME+ID+KEY."):
        check_public_key(text)


def test_a_note_must_be_whole_and_not_too_long():
    def padded(length):
        return f"{TEXT}{'x' * (length - len(NOTE) - 1)}\n\n{signature(KEY)}"

    assert Checkpoint.parse(padded(LONGEST_NOTE)).size == 17
    for note in (TEXT, NOTE[:-1], NOTE.replace("\n17\n", "\n017\n"), padded(LONGEST_NOTE + 1)):
        with refusal("bad_checkpoint", "That is not a signed checkpoint, as `cutbook checkpoint` prints one."):
            Checkpoint.parse(note)


def test_a_checkpoint_is_believed_only_with_its_key_and_only_as_it_was_signed():
    assert Checkpoint.parse(NOTE).is_signed_by([written(OTHER_KEY), written(KEY)])
    assert not Checkpoint.parse(NOTE).is_signed_by([written(OTHER_KEY)])
    assert not Checkpoint.parse(NOTE.replace("\n17\n", "\n18\n")).is_signed_by([written(KEY)])


def test_a_witnesss_signature_beside_the_houses_does_no_harm():
    note = f"{TEXT}\n{signature(OTHER_KEY, name='witness')}{signature(KEY)}"
    assert Checkpoint.parse(note).is_signed_by([written(KEY)])


def test_a_key_holds_for_each_origin_under_which_its_log_has_continued_and_for_no_other_log():
    later = continued_origin(continued_origin(ORIGIN, 5, "aa"), 9, "bb")
    assert later == "cutbook/one.after-9.bb"
    assert Checkpoint.sign(later, 17, ROOT, KEY).is_signed_by([written(KEY)])
    assert not Checkpoint.sign("cutbook/two", 17, ROOT, KEY).is_signed_by([written(KEY)])
