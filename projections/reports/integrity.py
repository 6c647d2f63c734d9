"""Results that the exact odds make unlikely. They are leads, not verdicts; docs/integrity.md gives the method."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import exp
from typing import cast

from msgspec.structs import replace

from cutbook.domain.games import rulebook
from cutbook.domain.house.particulars import is_id
from cutbook.domain.money import Currency
from cutbook.domain.table.state import Bet
from cutbook.domain.values import GameName
from cutbook.projections.log.streams import PAGE
from cutbook.projections.models.results import RESULTS, HandResult
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Query, ReportDefinition, ReportRow

FALSE_ALARMS = 0.05
_WINNINGS, _FIRST_CARDS = "winnings", "first-card wins"


class Lead(ReportRow, frozen=True):
    """`chance` bounds how often an honest room would show anything as unlikely, over all of the `comparisons`."""

    subject: str
    player: str | None
    banker: str | None
    cutter: str | None
    measure: str
    hands: int
    observed: str
    expected: str
    comparisons: int
    chance: float
    lead: str


@dataclass(slots=True)
class _Sum:
    hands: int = 0
    observed: float = 0
    expected: float = 0
    variance: float = 0
    largest_step: float = 0

    def chance_of(self, excess: float) -> float:
        """Bernstein's bound, which holds however uneven the stakes are, where the normal curve would cry wolf."""
        return exp(-(excess**2) / (2 * (self.variance + self.largest_step * excess / 3))) if excess > 1e-6 else 1.0


class Watch:
    """Gathers ended hands, by player, by banker, by banker and player together, and by Cutter.

    `person` says who a player is, since one person may have played under several ids and spellings.
    """

    def __init__(self, person: Callable[[str], str] = str) -> None:
        self._person = person
        self._sums = defaultdict[tuple[str | None, str | None, str | None, str], _Sum](_Sum)

    def add(self, result: HandResult) -> None:
        """Count a hand; or take it out again, if it has been struck."""
        hand, game, sign = result.hand, rulebook(result.rules_version)[cast(GameName, result.game)], result.sign
        bets = list(hand.first_bets)
        by_player = defaultdict[str, list[Bet]](list)
        for bet in bets:
            by_player[self._person(bet.player)].append(bet)

        def note(key: tuple[str | None, str | None, str | None, str], figures: tuple[float, ...]) -> None:
            observed, mean, variance, step = figures
            if variance > 0:
                total = self._sums[key]
                total.hands += sign
                total.observed += sign * observed
                total.expected += sign * mean
                total.variance += sign * variance
                total.largest_step = max(total.largest_step, step)

        def winnings(bets: list[Bet], side: int) -> tuple[float, ...]:
            """At full odds and before the cut, so that a failing bank hides nothing."""
            results = [(bet.terms, hand.results[bet.label].won) for bet in bets if bet.label in hand.results]
            net = sum(terms.stake * (game.rules.pays(terms) if won else -1) for terms, won in results)
            best = sum(bet.terms.stake * (game.rules.pays(bet.terms) if side > 0 else 1) for bet in bets)
            mean, variance = game.odds.moments(hand, bets)
            return side * net, side * mean, variance, best - side * mean

        def first_cards(bets: list[Bet]) -> tuple[float, ...]:
            chance = game.odds.first_card_chance(hand, bets)
            return any(map(hand.won_on_first_card, bets)), chance, chance * (1 - chance), 1

        banker = self._person(hand.banker)
        note((None, banker, None, _WINNINGS), winnings(bets, -1))
        if result.cutter is not None:
            note((None, None, result.cutter, _FIRST_CARDS), first_cards(bets))
        for player, own in by_player.items():
            for measure, figures in ((_WINNINGS, winnings(own, 1)), (_FIRST_CARDS, first_cards(own))):
                note((player, None, None, measure), figures)
                note((player, banker, None, measure), figures)

    def leads(self, currency: Currency, named: Callable[[str], str] = str) -> list[Lead]:
        # A Cutter is looked at both ways: too few first-card wins on the record may be cuts that were pocketed.
        comparisons = sum(1 if cutter is None else 2 for _, _, cutter, _ in self._sums)
        found = []
        for (player, banker, cutter, measure), total in self._sums.items():
            excess = total.observed - total.expected
            chance = comparisons * total.chance_of(excess if cutter is None else abs(excess))
            if chance <= FALSE_ALARMS:
                roles = (("player", player and named(player)), ("banker", banker and named(banker)), ("Cutter", cutter))
                subject = " with ".join(f"{role} {name}" for role, name in roles if name is not None)
                observed, expected = (
                    currency.spoken(round(figure)) if measure == _WINNINGS else f"{figure:.0f}"
                    for figure in (total.observed, total.expected)
                )
                lead = f"Worth a look: {measure} are {'higher' if excess > 0 else 'lower'} than luck easily explains."
                figures = (total.hands, observed, expected, comparisons, float(f"{chance:.2g}"))
                found.append(Lead(subject, player, banker, cutter, measure, *figures, lead))
        return sorted(found, key=lambda lead: lead.chance)


def integrity(reader: Reader, query: Query) -> list[Lead]:
    @cache
    def person(player: str) -> str:
        one = reader.directory.players.person(player)
        return one if is_id(one) else people.known_spelling(reader, player) or player

    watches, last = defaultdict[str | None, Watch](lambda: Watch(person)), (query.days[0], 0)
    sql = f"SELECT * FROM {RESULTS} WHERE (day, position) > (?, ?) AND day <= ? ORDER BY day, position LIMIT ?"
    while page := list(map(HandResult._make, reader.database.select(sql, [*last, query.days[1], PAGE]))):
        for result in page:
            if query.shift in (None, result.shift):
                watches[query.label(result.shift)].add(result)
        last = (page[-1].day, page[-1].position)
    return [
        replace(lead, shift=shift)
        for shift, watch in watches.items()
        for lead in watch.leads(reader.site.currency, reader.directory.name)
    ]


INTEGRITY = ReportDefinition(
    "Integrity report",
    Query,
    Lead,
    integrity,
    "Each row is a lead, not a verdict. An honest room shows one in at most 1 report of 20.",
    shifts="labelled",
)
