"""Telling when two typed names are one person's, or one table's."""

from collections.abc import Iterable, Sequence
from unicodedata import combining, normalize

from cutbook.domain.refusal import Refusal

# Letters whose mark Unicode does not take apart.
_STROKED = str.maketrans(
    {"ø": "o", "đ": "d", "ð": "d", "ł": "l", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe", "\u2019": "'"}
)


def folded(name: str) -> str:
    """Spellings that differ only in case, spacing or Unicode form fold alike."""
    return " ".join(normalize("NFKC", name).casefold().split())


def unaccented(name: str) -> str:
    """For looking a name up, never for telling people apart."""
    return "".join(letter for letter in normalize("NFKD", folded(name)) if not combining(letter)).translate(_STROKED)


def known_table(typed: str, opened: Sequence[str], planned: Sequence[str] = ()) -> str:
    """A name that is known only in another case is taken for that."""
    alike = (name for name in (*opened, *planned) if name.lower() == typed.lower())
    return typed if typed in opened else next(alike, typed)


def check_one_spelling(newcomers: Iterable[str], seated: Iterable[str]) -> None:
    """Nobody takes a second seat in a hand under another spelling."""
    known = list(seated)
    for name in newcomers:
        if name not in known and (twin := next((one for one in known if folded(one) == folded(name)), None)):
            raise Refusal("invalid", f"{twin} has a seat in this hand. If that is who you mean, spell it so.")
        known.append(name)
