"""The fields in which a recorded value differs from the one expected, each named in plain words."""

from collections.abc import Container, Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from cutbook.domain.money import Currency
from cutbook.domain.parsing import encode
from cutbook.domain.values import Value

_LONGEST = 200
_NOT_MONEY = {
    *("amendment", "number", "starts", "version", "rules_version", "position", "n", "sign", "pending"),
    *("at", "recorded", "session", "seat", "seats", "hands", "tenure", "deals", "deal_limit"),
    *("pulled", "since", "unfinished", "origin", "other_time", "span"),
    *("pile", "piles", "banker_pile", "unseen_piles", "dead_cards_unseen", "cut_percent", "house_percent"),
}
_WORDS = {
    "paid": "payout",
    "due": "amount due",
    "returned": "amount returned",
    "house_share": "house's share",
    "banker_share": "banker's share",
    "staked": "total staked",
    "hands": "number of hands",
    "expected": "amount expected",
    "counted": "amount counted",
    "players": "for",
}


class Mismatch(Value, frozen=True):
    """If it is of `money`, both values are in the currency's minor unit."""

    what: str
    recorded: int | str
    expected: int | str
    money: bool

    def in_words(self, source: str, currency: Currency) -> str:
        recorded, expected = (
            currency.spoken(value) if self.money and isinstance(value, int) else value
            for value in (self.recorded, self.expected)
        )
        return f"{self.what} is recorded as {recorded}, but {source} {expected}"


def mismatches(
    recorded: object, expected: object, whose: str = "", not_money: Container[str] = ()
) -> Iterator[Mismatch]:
    """Of two structs, or of two dicts of figures. `whose` is said after the name of each field."""
    for name, one, other in _parts(recorded, expected):
        for mismatch in _of_field(name, one, other, [_words(name)], whose):
            yield replace(mismatch, money=False) if name in not_money else mismatch


def _of_field(field: str, recorded: object, expected: object, path: list[str], whose: str) -> Iterator[Mismatch]:
    if recorded == expected:
        return
    if parts := _parts(recorded, expected):
        named = isinstance(recorded, Struct)  # Otherwise they are keys, such as players' names, or numbers.
        for name, one, other in parts:
            yield from _of_field(name if named else field, one, other, [*path, _words(name) if named else name], whose)
    else:
        money = field not in _NOT_MONEY and int in (type(recorded), type(expected))
        yield Mismatch(f"the {' '.join(path)}{whose}", _shown(recorded), _shown(expected), money)


def _parts(one: object, other: object) -> list[tuple[str, object, object]]:
    if isinstance(one, Struct) and isinstance(other, Struct) and type(one) is type(other):
        return _parts(asdict(one), asdict(other))
    if isinstance(one, dict) and isinstance(other, dict):
        return [(str(key), one.get(key), other.get(key)) for key in one | other]
    if isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
        return _parts(dict(enumerate(one, 1)), dict(enumerate(other, 1)))
    return []


def _words(field: str) -> str:
    return _WORDS.get(field, field.replace("_", " "))


def _shown(value: object) -> int | str:
    if type(value) is int:
        return value
    if value in (None, ()):
        return "nothing"
    return (value if isinstance(value, str) else encode(value).decode())[:_LONGEST]
