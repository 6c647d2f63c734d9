"""Amounts as people type them. One that can be read two ways is refused, and none is ever rounded."""

import re
from decimal import Decimal

from cutbook.api.service.imports.options import Choice, NeedsChoice
from cutbook.domain.money import LARGEST_AMOUNT, Currency
from cutbook.domain.refusal import Refusal

_MARKS = {"point": ".", "comma": ","}
_READINGS = {
    mark: re.compile(
        rf"(?P<whole>[0-9]*|[1-9][0-9]{{0,2}}(?P<gap>[{other} '\u2019])(?:[0-9]{{2,3}}(?P=gap))*[0-9]{{3}})"
        rf"(?:[{mark}](?P<part>[0-9]*))?"
    )
    for mark, other in (".,", ",.")
}


def read_amount(cell: object, currency: Currency, decimal_mark: str | None = None) -> int:
    """An amount in currency units, from text or a number cell, in minor units."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        value = Decimal(f"{cell:.15g}" if isinstance(cell, float) else int(cell))  # A spreadsheet keeps 15 digits.
    else:
        value = _from_text(str(cell), currency, decimal_mark)
    if not value.is_finite() or not 0 <= value <= Decimal(LARGEST_AMOUNT).scaleb(-currency.decimals):
        raise Refusal("bad_amount", f"'{str(cell)[:40]}' is not an amount from 0 to the largest that Cutbook takes.")
    numerator, denominator = value.as_integer_ratio()
    amount, rest = divmod(numerator * 10**currency.decimals, denominator)
    if rest:
        raise Refusal(
            "bad_amount", f"'{str(cell)[:40]}' has more decimals than {currency.code}, and amounts are never rounded."
        )
    return int(amount)


def read_typed_amount(text: str, currency: Currency) -> int:
    """An amount typed as Cutbook writes them. Nobody has said what a point means, so 1.500 is not taken for 1.50."""
    also_with_a_decimal_comma = _readings(_figure(text, currency), ",")
    if currency.decimals == 3 and "," in text and also_with_a_decimal_comma:
        raise Refusal("ambiguous", f"'{text[:40]}' can be read two ways. Use a point for decimals, and no comma.")
    if currency.decimals != 3 and "." in text and also_with_a_decimal_comma:
        advice = f"Type it without the point{f', or with {currency.decimals} decimals' if currency.decimals else ''}."
        raise Refusal("ambiguous", f"'{text[:40]}' could be in thousands. {advice}")
    return read_amount(text, currency, "point")


def _from_text(text: str, currency: Currency, decimal_mark: str | None) -> Decimal:
    figure = _figure(text, currency)
    readings = _readings(figure, _MARKS[decimal_mark] if decimal_mark else ".,") if len(text) <= 100 else set()
    if figure.startswith("-"):
        raise Refusal("bad_amount", f"'{text[:40]}' has a minus sign, and an amount is never negative.")
    if not readings:
        marked = f" with a decimal {decimal_mark}" if decimal_mark else ""
        raise Refusal("bad_amount", f"'{text[:40]}' is not an amount in {currency.code}{marked}.")
    if len(readings) > 1:
        low, high = (f"{reading.normalize():f}" for reading in sorted(readings))
        meanings = {name: f"{_readings(figure, mark).pop().normalize():f}" for name, mark in _MARKS.items()}
        choice = Choice("decimal_mark", {name: f"It is {meaning}" for name, meaning in meanings.items()})
        raise NeedsChoice(f"'{text}' could be {low} or {high}.", "Set --decimal-mark to point or comma.", choice)
    return readings.pop()


def _figure(text: str, currency: Currency) -> str:
    """The text without its currency's sign."""
    figure = " ".join(text[:100].split())
    own = currency.symbol.strip()
    for sign in (currency.code, currency.code[:2] + own, own, own[-1]):
        if not sign.isalpha() or len(sign) > 1:
            figure = re.sub(rf"(?i)^{re.escape(sign)} ?| ?{re.escape(sign)}$", "", figure, count=1)
    return figure


def _readings(figure: str, decimal_marks: str) -> set[Decimal]:
    return {
        Decimal(f"{re.sub('[^0-9]', '', found['whole']) or 0}.{found['part'] or 0}")
        for mark in decimal_marks
        if (found := _READINGS[mark].fullmatch(figure)) and (found["whole"] or found["part"])
    }
