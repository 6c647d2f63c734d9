"""Terms, and departures from them, in words."""

from collections.abc import Callable, Sequence

from cutbook.domain.games import GAMES
from cutbook.domain.house.terms import DepartureNoted, RuleDeparture
from cutbook.domain.money import Currency
from cutbook.projections.views.words import rule_value

_TITLES: dict[object, str] = {name: game.title for name, game in GAMES.items()}
_RULES = {
    "game": "the game",
    "min_bet": "the minimum bet",
    "chip": "the smallest chip",
    "cut_percent": "the cut",
    "house_percent": "the house's share",
    "deal_limit": "the number of hands to a bank",
    "pay_at": "payment",
    "losses_fund_payouts": "whether losses pay winners",
    "added_cards": "added cards",
    "hand_fee": "the fee a hand",
}


def noted_in_words(noted: DepartureNoted, currency: Currency) -> str:
    return departure_in_words(noted.kind, noted.who or "", noted.terms, noted.differences, currency)


def departure_in_words(
    kind: str, who: str, terms: str | None, differences: Sequence[RuleDeparture], currency: Currency
) -> str:
    if kind == "other_terms":
        told = "; ".join(_difference(one, currency.spoken) for one in differences)
        return f"the table departs from its terms, {terms}: {told}" if terms else "the table has no approved terms"
    return {
        "cutter_not_on_staff": f"the Cutter, {who}, is not on the staff",
        "staff_in_seat": f"{who} takes a seat, and has the name of a member of staff",
        "barred_namesake": f"{who} takes a seat with no card, under the name or card of a player who is barred",
        "barred_player": f"{who} takes a seat while barred",
    }[kind]


def _difference(one: RuleDeparture, money: Callable[[int], str]) -> str:
    used, approved = (_TITLES.get(value) or rule_value(one.rule, value, money) for value in (one.used, one.approved))
    return f"{_RULES.get(one.rule, one.rule)} is {used}, not {approved}"
