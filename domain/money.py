"""Money is a whole number of the currency's minor unit."""

from decimal import Decimal
from functools import cache

from babel.numbers import get_currency_precision, get_currency_symbol

LARGEST_AMOUNT = 10**12


def whole_chips(hundredths: int, chip: int) -> int:
    """An amount times a percentage, rounded down to a whole chip, so that rounding never favours the house."""
    return hundredths // (100 * chip) * chip


@cache
def decimals(currency: str) -> int:
    return get_currency_precision(currency)


@cache
def symbol(currency: str) -> str:
    sign = get_currency_symbol(currency, locale="en_US")
    return f"{sign} " if sign[-1].isalpha() else sign


def in_units(amount: int, currency: str) -> Decimal:
    """2550 cents as 25.50."""
    return Decimal(amount).scaleb(-decimals(currency))


def written(amount: int, currency: str) -> str:
    """For a column of figures: `$1,250.00`."""
    return f"{'-' if amount < 0 else ''}{symbol(currency)}{in_units(abs(amount), currency):,f}"


def spoken(amount: int, currency: str) -> str:
    """For a sentence: `$40`, `$3.75`."""
    return written(amount, currency).removesuffix("." + "0" * decimals(currency))
