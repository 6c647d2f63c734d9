"""Telling when two typed names are one person's."""

from unicodedata import combining, normalize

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
