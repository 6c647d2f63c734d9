"""Money is a whole number of the currency's minor unit."""

from decimal import Decimal
from functools import cache

from babel.numbers import get_currency_symbol
from msgspec import Struct

LARGEST_AMOUNT = 10**12
LARGEST_BANK = 1000 * LARGEST_AMOUNT

# The first release asked babel each time, and babel's answers change. These are babel 2.19's, and are never to change.
_UNRECORDED_DECIMALS = {
    0: "ADP AFN ALL BIF BYR CLP COP DJF ESP GNF HUF IDR IQD IRR ISK ITL JPY KMF KPW KRW LAK LBP LUF MGA MGF MMK MRO "
    "PYG RWF SLL SOS STD SYP TMM TRL UGX UYI VND VUV XAF XOF XPF YER ZMK ZWD",
    3: "BHD JOD KWD LYD OMR TND",
    4: "CLF UYW",
}


def unrecorded_decimals(code: str) -> int:
    """A currency's decimals in a store, or an evidence pack, that does not state them."""
    return next((decimals for decimals, codes in _UNRECORDED_DECIMALS.items() if code in codes.split()), 2)


def whole_chips(hundredths: int, chip: int) -> int:
    """An amount times a percentage, rounded down to a whole chip, so that rounding never favours the house."""
    return hundredths // (100 * chip) * chip


class Currency(Struct, frozen=True):
    """`decimals` says what a stored amount means, so it comes from the store and never from a library."""

    code: str
    decimals: int

    @property
    def symbol(self) -> str:
        return _symbol(self.code)

    def in_units(self, amount: int) -> Decimal:
        """2550 cents as 25.50."""
        return Decimal(amount).scaleb(-self.decimals)

    def written(self, amount: int) -> str:
        """For a column of figures: `$1,250.00`."""
        return f"{'-' if amount < 0 else ''}{self.symbol}{self.in_units(abs(amount)):,f}"

    def spoken(self, amount: int) -> str:
        """For a sentence: `$40`, `$3.75`."""
        return self.written(amount).removesuffix("." + "0" * self.decimals)


USD = Currency("USD", 2)


@cache
def _symbol(code: str) -> str:
    sign = get_currency_symbol(code, locale="en_US")
    return f"{sign} " if sign[-1].isalpha() else sign
