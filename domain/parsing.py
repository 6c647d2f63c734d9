"""JSON in and out. What comes from outside becomes a checked value, or is refused in plain words."""

import re
from functools import cache
from typing import Any

import msgspec

from cutbook.domain.refusal import Refusal

DEEPEST_NESTING = 10
_PROSE = {"reason", "note", "notes", "claim", "let_stand"}
# Control characters, line separators, halves of surrogate pairs, and the marks that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_NAMES_A_FIELD = re.compile("Object (?:missing required|contains unknown) field `(.*)`")
_PLAIN_WORDS = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"Object missing required field `(.*)`": r"needs '\1'",
        r"Object contains unknown field `(.*)`": r"has no field '\1'",
        r"Invalid (?:enum )?value (.*)": r"cannot be \1",
        r"Expected `int` >= (.*)": r"must be \1 or more",
        r"Expected `int` <= (.*)": r"must be \1 or less",
        r"Expected `int.*": "must be a whole number (money is in cents)",
        r"Expected `str` matching regex '\\\\S'|Expected `str` of length >= 1": "must not be blank",
        r"Expected `str` matching regex '\^p_.*": "must be a player's id, which is p_ and 16 hex digits",
        r"Expected `str` matching regex '\^D.*": "must be a drop's name, as in D17",
        r"Expected `str` matching regex '[^.]*'$": "must be up to 64 letters, digits, - and _",
        r"Expected `str` matching regex .*": "must be up to 64 letters, digits, - and _ (for a hand, like M1.3.17)",
        r"Expected `str` of length <= (.*)": r"may have \1 characters at most",
        r"Expected `str.*": "must be text, in quotes",
        r"Expected `(?:array|object)` of length <= (.*)": r"may have \1 items at most",
        r"Expected `array` of length >= 1": "must not be empty",
        r"Expected `array.*": "must be a list",
        r"Expected `object.*": "must be a JSON object",
        r"Expected `bool.*": "must be true or false",
        r"Expected `date[` ].*|Invalid RFC3339 encoded date": "must be a date, as in 2026-11-01",
        r"Expected `datetime.*|Invalid RFC3339 encoded datetime": "must be a time with its offset, as in "
        "2026-11-01T23:05:00-08:00",
    }.items()
]

encode = msgspec.json.Encoder().encode


def is_printable(text: str) -> bool:
    return not _UNPRINTABLE.search(text)


def parse(data: bytes | str, kind: Any) -> Any:
    """Read JSON as a value of `kind`."""
    try:
        plain = msgspec.json.decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal("malformed", f"This is not JSON in UTF-8 ({error}).") from None
    return convert(plain, kind)


def convert(plain: object, kind: Any, from_text: bool = False, called: str = "The entry") -> Any:
    """Read dicts, lists, text and numbers as a value of `kind`. In a URL or a form, numbers come `from_text`."""
    _check_text(plain, "", 0)
    try:
        return msgspec.convert([plain], _holder(kind), strict=not from_text, str_keys=True).value
    except msgspec.ValidationError as error:
        raise _in_plain_words(error, called) from None


@cache
def _holder(kind: Any) -> Any:
    """msgspec works a type out afresh on every call, unless it is a struct's."""
    return msgspec.defstruct("Holder", [("value", kind)], array_like=True)


def _too_deep() -> Refusal:
    return Refusal("too_large", f"JSON may be nested {DEEPEST_NESTING} deep at most.")


def _check_text(value: object, field: str, depth: int) -> None:
    if depth > DEEPEST_NESTING:
        raise _too_deep()
    if isinstance(value, str):
        if not is_printable(re.sub("[\t\r\n]", "", value) if field in _PROSE else value):
            message = f"'{field[:64] or 'The text'}' holds a character that cannot be printed."
            raise Refusal("invalid", message, field=field or None)
    elif isinstance(value, dict):
        for name, item in value.items():
            _check_text(name, field, depth)
            _check_text(item, name, depth + 1)
    elif isinstance(value, list):
        for item in value:
            _check_text(item, field, depth + 1)


def _in_plain_words(error: msgspec.ValidationError, called: str) -> Refusal:
    problem, _, place = str(error).partition(" - at `")
    path = place.rpartition("$[0]")[2].strip(".`")
    matches = (found.expand(words) for pattern, words in _PLAIN_WORDS if (found := pattern.fullmatch(problem)))
    words = next(matches, f"is not valid: {problem}")
    named = _NAMES_A_FIELD.fullmatch(problem)
    field = re.split(r"[.\[]", path)[0] or (named[1] if named else None)
    subject = f"'{path}'" if path else called
    return Refusal("invalid", f"{subject} {words[:200]}.", field=field)
