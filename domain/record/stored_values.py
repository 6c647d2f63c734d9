"""Reading stored JSON without today's input limits, which may be tighter than those it was accepted under."""

import re
from collections.abc import Callable, Mapping
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import asdict, fields

_SOMETHING_NEW = re.compile("Object contains unknown field|Invalid (enum )?value")
_ORIGINALS: dict[type, type] = {}

Fields = Mapping[str, object]


class StoredReader:
    def __init__(self, kind: Any) -> None:
        self._kind = kind
        self._decode = msgspec.json.Decoder(kind).decode

    def read(self, data: bytes | Raw) -> Any:
        try:
            return self._decode(data)
        except msgspec.ValidationError:  # msgspec checks limits as it decodes, but not in a constructor.
            unlimited = msgspec.json.decode(data, type=_without_limits(self._kind))
            return rebuilt(unlimited, lambda twin, given: _ORIGINALS[twin](**given))


def is_about_something_new(error: Exception) -> bool:
    """Whether well-formed JSON was refused only for a field, a type or a choice that is not known."""
    return isinstance(error, msgspec.ValidationError) and bool(_SOMETHING_NEW.match(str(error)))


def rebuilt(value: Any, make: Callable[[type, Fields], object]) -> Any:
    """A value with every struct in it made again by `make`, from the inside out."""
    if isinstance(value, Struct):
        given = {name: rebuilt(field, make) for name, field in asdict(value).items() if field is not UNSET}
        return make(type(value), given)
    if isinstance(value, dict):
        return {key: rebuilt(item, make) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return type(value)(rebuilt(item, make) for item in value)
    return value


def _without_limits(kind: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _without_limits(arguments[0])
    if origin in (Union, UnionType):
        return reduce(or_, map(_without_limits, arguments))
    if origin in (tuple, list, dict):
        return origin[tuple(map(_without_limits, arguments))]
    return _twin(kind) if isinstance(kind, type) and issubclass(kind, Struct) else kind


@cache
def _twin(original: Any) -> type:
    """A struct of the same shape with no limits. What is left out stays unset, and so takes the original's default."""
    twin = msgspec.defstruct(
        original.__name__,
        [
            (one.name, _without_limits(one.type), msgspec.NODEFAULT if one.required else UNSET)
            for one in fields(original)
        ],
        kw_only=True,
        rename={one.name: one.encode_name for one in fields(original)},
        tag=original.__struct_config__.tag,
        tag_field=original.__struct_config__.tag_field,
        forbid_unknown_fields=True,
    )
    _ORIGINALS[twin] = original
    return twin
