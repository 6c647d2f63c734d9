"""What the register says of a player. The log holds only a salted commitment to it, so that it can be erased."""

import re
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value

PLAYER_ID = "p_[0-9a-f]{16}"
ID_IN_TEXT = re.compile(rf"\b{PLAYER_ID}\b", re.ASCII)

PlayerId = Annotated[str, Meta(pattern=f"^{PLAYER_ID}$", description="A player's id: p_ and 16 hex digits")]
CardNumber = Annotated[str, Meta(max_length=64, description="Letters and digits; spaces and dashes are ignored")]
Notes = Annotated[str, Meta(max_length=2000)]

_AROUND_A_CARD = re.compile(r"^\s*[;%]|\?\s*$|[\s-]")  # A stripe reader puts ; or % before the number, and ? after.


def is_id(player: str) -> bool:
    return bool(ID_IN_TEXT.fullmatch(player))


def card_as_kept(typed: str) -> str:
    return _AROUND_A_CARD.sub("", typed).upper()


class Particulars(Value, frozen=True):
    """One version of a player's entry. What is not given is empty. The reason for a bar is `notes` with no name."""

    name: str = ""
    card: str = ""
    notes: str = ""

    @classmethod
    def checked(cls, name: str, card: str = "", notes: str = "") -> "Particulars":
        name, card = " ".join(name.split()), card_as_kept(card)
        if not any(letter.isalnum() for letter in name) or ID_IN_TEXT.search(name):
            raise Refusal("invalid", "A name needs a letter or a digit, and is not a player's id.", field="name")
        if not re.fullmatch("[A-Z0-9=/_]*", card):
            raise Refusal("invalid", "A card number is letters and digits, with any spaces or dashes.", field="card")
        return cls(name, card, notes.strip())

    def commitment(self, player: str, salt: str) -> str:
        return sha256(encode([salt, player, self.name, self.card, self.notes])).hexdigest()
