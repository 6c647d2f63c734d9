"""What a hand pays, worked out from the rule book with none of Cutbook's own rules. Monte's layouts have no stack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

_HIGH = "23456789TJQKA"
_SIDES = {"top": (0, 1), "bottom": (2, 3), "left": (0, 2), "right": (1, 3)}


@dataclass(frozen=True)
class Bet:
    """`on` is a rank, a side or a pile."""

    player: str
    stake: int
    kind: str
    on: str = ""
    against: str = ""


@dataclass(frozen=True)
class Version:
    """`cards` are Monte's pack in order, or else one to a pile; in Banker and Broker the first is the banker's."""

    bets: dict[str, Bet]
    cards: tuple[str, ...]
    layout: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cash:
    player: str
    lost: int = 0
    paid: int = 0
    cut: int = 0


@dataclass(frozen=True)
class TableRules:
    game: str
    chip: int
    fee: int
    pays_at_end: bool


def play(version: Version, terms: TableRules, bank: int) -> tuple[dict[str, Cash], list[int]]:
    """Each bet's cash, and which of the cards are turned."""
    cash = {label: Cash(bet.player) for label, bet in version.bets.items()}
    turned = list[int]()
    results = dict[str, tuple[bool, int]]()
    for card, decided in _RESULTS[terms.game](version):
        turned.append(card)
        results |= {label: (won, card) for label, won in decided.items() if label not in results}
        if terms.pays_at_end and len(results) < len(cash):
            continue
        settled = [label for label, (_, by) in results.items() if terms.pays_at_end or by == card]
        for label in sorted(settled, key=lambda label: (results[label][0], -version.bets[label].stake)):
            bet = version.bets[label]
            (won, by) = results[label]
            paid = min(bank, bet.stake * (3 if bet.kind == "circle" else 1)) if won else 0
            cut = paid // 4 // terms.chip * terms.chip if version.layout and by == 0 else 0
            cash[label] = replace(cash[label], lost=0 if won else bet.stake, paid=paid, cut=cut)
            bank += cash[label].lost - paid
        if len(results) == len(cash) or not bank:
            break
    return cash, turned


Results = Iterator[tuple[int, dict[str, bool]]]


def _monte(version: Version) -> Results:
    ranks = [card[0] for card in version.layout]
    for index, (rank, _) in enumerate(map(tuple, version.cards)):
        decided = {}
        for label, bet in version.bets.items():
            backed = [ranks[place] for place in _SIDES[bet.on]] if bet.kind == "doubler" else [bet.on]
            if rank in ((bet.on, bet.against) if bet.kind == "criss_cross" else ranks):
                decided[label] = rank in backed
        yield index, decided


def _banker_and_broker(version: Version) -> Results:
    height = [_HIGH.index(card[0]) for card in version.cards]
    yield 0, dict.fromkeys(version.bets, False) if version.cards[0][0] == "A" else {}
    for pile in sorted({int(bet.on) for bet in version.bets.values()}):
        won = height[pile - 1] > height[0]
        yield pile - 1, {label: won for label, bet in version.bets.items() if int(bet.on) == pile}


def _ace_deuce_jack(version: Version) -> Results:
    yield from ((0, {}), (1, {}))
    yield 2, dict.fromkeys(version.bets, not any(card[0] in "A2J" for card in version.cards))


_RESULTS = {"monte_bank": _monte, "banker_and_broker": _banker_and_broker, "ace_deuce_jack": _ace_deuce_jack}
