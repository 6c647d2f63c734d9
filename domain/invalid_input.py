"""Why a value does not fit its type: msgspec's complaint, put in plain words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from msgspec import ValidationError, inspect

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import IN_MINOR_UNITS

_NAMES_A_FIELD = re.compile("Object (?:missing required|contains unknown) field `(.*)`")
_NOT_A_CHOICE = re.compile("Invalid (?:enum )?value (.*)")
_LONGEST_ECHO = 200
_KEY = "`key`"
_NOT_WHOLE = "must be a whole number"
_MISSPELT = "is not written as it should be"
_PLAIN_WORDS = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"Object missing required field `(.*)`": r"needs '\1'",
        r"Object contains unknown field `(.*)`": r"has no field '\1'",
        r"Expected `int` >= (.*)": r"must be \1 or more",
        r"Expected `int` <= (.*)": r"must be \1 or less",
        r"Expected `int.*": _NOT_WHOLE,
        r"Expected `str` matching regex '\\\\S'|Expected `str` of length >= 1": "must not be blank",
        r"Expected `str` matching regex .*": _MISSPELT,
        r"Expected `str` of length >= (.*)": r"must have \1 characters at least",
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
_type_of = cache(inspect.type_info)


def invalid(error: ValidationError, given: object, kind: Any, called: str) -> Refusal:
    """`error` came of converting `[given]`, so its place is like `$[0].legs[1].kind`."""
    problem, _, place = str(error).rpartition(" - at ")
    path = place.partition("$[0]")[2].removeprefix(".").removesuffix("`")
    steps = re.findall(r"\.\.\.|[^.\[\]]+", path) + ([_KEY] if place.startswith(_KEY) else [])
    words = _in_plain_words(problem, list(_types_at(_type_of(kind), given, steps)))
    named = _NAMES_A_FIELD.fullmatch(problem)
    field = re.split(r"[.\[]", path)[0] or (named[1] if named else None)
    subject = f"'{path}'" if path else called
    return Refusal("invalid", f"{subject} {words}.", field=field)


def _in_plain_words(problem: str, expected: Sequence[inspect.Type]) -> str:
    if wrong := _NOT_A_CHOICE.fullmatch(problem):
        choices = {str(choice) for one in expected if isinstance(one, inspect.LiteralType) for choice in one.values}
        return f"cannot be {wrong[1][:_LONGEST_ECHO]}. The choices are: {', '.join(sorted(choices))}"
    matches = (found.expand(words) for pattern, words in _PLAIN_WORDS if (found := pattern.fullmatch(problem)))
    words = next(matches, f"is not valid: {problem}")[:_LONGEST_ECHO]
    for description in _descriptions(expected):
        phrase = description[0].lower() + description[1:]
        if words == _MISSPELT:
            return f"must be {phrase}"
        if words == _NOT_WHOLE and description == IN_MINOR_UNITS:
            return f"{words}, {phrase}"
    return words


def _descriptions(types: Sequence[inspect.Type]) -> list[str]:
    schemas = (one.extra_json_schema or {} for one in types if isinstance(one, inspect.Metadata))
    return [schema["description"] for schema in schemas if "description" in schema]


def _types_at(expected: inspect.Type, given: Any, steps: Sequence[str]) -> Iterator[inspect.Type]:
    """What would be accepted at the end of a path. `given` says which member of a tagged union is meant."""
    if not steps:
        yield expected
    match expected, steps:
        case inspect.Metadata(), _:
            yield from _types_at(expected.type, given, steps)
        case inspect.UnionType(), _:
            for member in expected.types:
                yield from _types_at(member, given, steps)
        case inspect.CollectionType(), [index, *rest] if isinstance(given, list | tuple):
            yield from _types_at(expected.item_type, given[int(index)], rest)
        case inspect.DictType(), [step, *rest] if isinstance(given, dict):
            for item in given.values():  # msgspec does not say which of them it was.
                yield from _types_at(expected.key_type if step == _KEY else expected.value_type, item, rest)
        case inspect.StructType(), [name, *rest] if isinstance(given, dict):
            if name == expected.tag_field:
                yield inspect.LiteralType((str(expected.tag),))
            elif given.get(expected.tag_field, expected.tag) == expected.tag:
                for field in expected.fields:
                    if field.encode_name == name:
                        yield from _types_at(field.type, given[name], rest)
