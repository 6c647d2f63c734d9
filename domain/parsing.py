"""JSON in and out. What comes from outside becomes a checked value, or is refused in plain words."""

import re
from functools import cache
from typing import Any

import msgspec

from cutbook.domain.invalid_input import invalid
from cutbook.domain.refusal import Refusal

DEEPEST_NESTING = 10
_PROSE = {"reason", "note", "notes", "claim", "let_stand"}
# Control characters, line separators, halves of surrogate pairs, and the marks that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")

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
        raise invalid(error, plain, kind, called) from None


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
