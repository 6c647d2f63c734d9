"""What another version of a hand changes, with the old and the new values in plain words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from cutbook.domain.cards import show, show_all, tidy
from cutbook.domain.corrections.change import Change, Script, changed_script
from cutbook.domain.corrections.rerun import rerun
from cutbook.domain.games import game_of
from cutbook.domain.table import commands as c
from cutbook.domain.table.state import Table
from cutbook.domain.values import Terms, Value
from cutbook.projections.views.words import rule_value

Key = TypeVar("Key")
Item = TypeVar("Item")

RULES = {
    "cut_percent": "The cut",
    "house_percent": "The house's share",
    "pay_at": "Money moves",
    "losses_fund_payouts": "Losses pay winners",
    "hand_fee": "The fee a hand",
}


class ChangedPart(Value, frozen=True):
    """One thing that is changed, and the change `without` it."""

    words: str
    without: Change


def what_changes(opening: Table, standing: Script, change: Change) -> list[str]:
    """`standing` is the hand as it stood when the change was proposed."""
    return [part.words for part in parts_of(opening, standing, change)]


def parts_of(opening: Table, standing: Script, change: Change) -> Iterator[ChangedPart]:
    yield from _seats(standing, change)
    yield from _bets(opening, standing, change)
    yield from _banker_pile(opening, standing, change)
    yield from _cards(standing, change)
    for name, value in change.rules.items():
        old, new = (rule_value(name, one, opening.money) for one in (getattr(opening.rules, name), value))
        rule = RULES.get(name, f"The rule {name}")
        yield ChangedPart(f"{rule}: {new}, instead of {old}.", replace(change, rules=less(change.rules, name)))


def less(items: Mapping[Key, Item], key: Key) -> dict[Key, Item]:
    return {other: item for other, item in items.items() if other != key}


def layout_in(script: Sequence[c.AnyCommand]) -> list[str]:
    return [card for command in script if isinstance(command, c.DealLayout) for card in command.cards]


def exposed_in(script: Sequence[c.AnyCommand]) -> list[str]:
    return [command.card for command in script if isinstance(command, c.Expose)]


def piles_in(script: Sequence[c.AnyCommand]) -> dict[int, str]:
    return {command.pile: command.card for command in script if isinstance(command, c.Expose) and command.pile}


def bets_in(script: Sequence[c.AnyCommand]) -> dict[str, c.PlaceBet]:
    return {command.bet: command for command in script if isinstance(command, c.PlaceBet) and command.bet}


def legs_in(bet: c.PlaceBet) -> tuple[Terms, ...]:
    """A bet as it is written, even one that the rules would refuse."""
    if bet.kind == "monte_carlo":
        return bet.legs or ()
    return (Terms(bet.kind, bet.stake or 0, bet.on, bet.against, bet.side, bet.pile),)


def bet_in_words(table: Table, bet: c.PlaceBet) -> str:
    """As in "Ben's $10 circle on 7"."""
    describe = game_of(table).words.describe
    legs = "; ".join(
        f"{table.money(leg.stake)} {'' if leg.on or leg.side else 'on '}{describe(leg)}" for leg in legs_in(bet)
    )
    return f"{bet.player}'s Monte Carlo ({legs})" if bet.kind == "monte_carlo" else f"{bet.player}'s {legs}"


def _seats(standing: Script, change: Change) -> Iterator[ChangedPart]:
    recorded = {command.player: command.seat for command in standing if isinstance(command, c.SeatPlayer)}
    for player, seat in change.seated.items():
        old = f"recorded as taking seat {recorded[player]} later" if player in recorded else "not recorded as seated"
        words = f"{player}, {old}, really took seat {seat} in time to bet."
        yield ChangedPart(words, replace(change, seated=less(change.seated, player)))


def _bets(opening: Table, standing: Script, change: Change) -> Iterator[ChangedPart]:
    recorded = bets_in(standing)
    changed = bets_in(changed_script(standing, change))
    for label in change.bets:
        old = recorded.get(label)
        new = changed.get(label)
        if old is None:
            words = f"Bet {label}, {bet_in_words(opening, changed[label])}, was placed but not recorded."
        else:
            really = "never placed" if new is None else _really(opening, old, new)
            words = f"Bet {label}, {bet_in_words(opening, old)}, was {really}."
        if new and new.let_stand and new.let_stand != (old and old.let_stand):
            words += f" It is let stand: {new.let_stand}"
        yield ChangedPart(words, replace(change, bets=less(change.bets, label)))


def _really(table: Table, old: c.PlaceBet, new: c.PlaceBet) -> str:
    if legs_in(old) == legs_in(new):
        return "as recorded" if old.player == new.player else f"really {new.player}'s"
    if new.stake and old.player == new.player and legs_in(replace(old, stake=new.stake)) == legs_in(new):
        return f"really {table.money(new.stake)}"
    return f"really {bet_in_words(table, new)}"


def _banker_pile(opening: Table, standing: Script, change: Change) -> Iterator[ChangedPart]:
    """Moving a bet may move the banker's pile too, where only one is left open."""
    old = rerun(opening, standing, Change()).banker_pile
    new = change.banker_pile or rerun(opening, standing, change).banker_pile
    if new and new != old:
        was = f"pile {old}" if old else "not recorded"
        yield ChangedPart(f"The banker's pile, {was}, was really pile {new}.", replace(change, banker_pile=None))


def _cards(standing: Script, change: Change) -> Iterator[ChangedPart]:
    layout = layout_in(standing)
    exposed = exposed_in(standing)
    where = {card: f"Card {number} of the layout" for number, card in enumerate(layout, 1) if change.layout is None}
    if change.exposed is None:
        where |= {card: f"Exposed card {number}" for number, card in enumerate(exposed, 1)}
        where |= {card: f"The card of pile {pile}" for pile, card in piles_in(standing).items()}
    for old, new in change.cards.items():
        if place := where.get(tidy(old)):
            words = f"{place}, {show(tidy(old))}, was really {show(tidy(new))}."
            yield ChangedPart(words, replace(change, cards=less(change.cards, old)))
    if change.layout is not None:
        words = f"The layout, {show_all(layout)}, was really {_all(change.layout)}."
        yield ChangedPart(words, replace(change, layout=None))
    if change.exposed is not None:
        words = f"The cards exposed, recorded as {_all(exposed)}, were really {_all(change.exposed)}."
        yield ChangedPart(words, replace(change, exposed=None))
    for pile, card in change.piles.items():
        words = f"Pile {pile}, not recorded as turned, really showed {show(tidy(card))}."
        yield ChangedPart(words, replace(change, piles=less(change.piles, pile)))


def _all(cards: Sequence[str]) -> str:
    return show_all(map(tidy, cards)) or "none"
