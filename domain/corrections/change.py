"""How another version of a hand differs from the record, and the commands that it comes to."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from cutbook.domain.cards import tidy
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.values import (
    Amount,
    BetKind,
    Card,
    Label,
    Name,
    Pile,
    Rank,
    Reason,
    Seat,
    Side,
    Terms,
    Value,
)

Script = tuple[c.AnyCommand, ...]
Cards = Annotated[tuple[Card, ...], Meta(max_length=52)]


class BetChange(Value, frozen=True, omit_defaults=True):
    """The fields of a bet that differ. A new `kind` drops the old terms."""

    player: Name | None = None
    kind: BetKind | None = None
    stake: Amount | None = None
    on: Rank | None = None
    against: Rank | None = None
    side: Side | None = None
    pile: Pile | None = None
    legs: Annotated[tuple[Terms, ...], Meta(max_length=c.MOST_LEGS)] | None = None
    let_stand: Reason | None = None


class Change(Value, frozen=True, omit_defaults=True):
    """How a version differs from the hand as it stands."""

    cards: Annotated[dict[Card, Card], Meta(max_length=52, description="The card recorded: the right one")] = {}
    layout: Annotated[Cards, Meta(description="The whole layout, as dealt")] | None = None
    exposed: Annotated[Cards, Meta(description="All the cards exposed from the pack, in order")] | None = None
    piles: Annotated[dict[Pile, Card], Meta(description="The cards of piles that were not recorded")] = {}
    bets: Annotated[dict[Label, BetChange | None], Meta(max_length=100, description="null: never placed")] = {}
    rules: Annotated[dict[str, int | bool | str | None], Meta(max_length=20, description="What-if only")] = {}
    seated: Annotated[dict[Name, Seat], Meta(max_length=99, description="Who sat down after the shuffle")] = {}
    banker_pile: Pile | None = None


def changed_script(script: Script, change: Change) -> list[c.AnyCommand]:
    """The commands of another version, before the rules have been asked about any of them."""
    if (change.piles or change.banker_pile) and not any(isinstance(command, c.DealPiles) for command in script):
        raise Refusal("invalid", "No piles were dealt in this hand.")
    if change.bets and isinstance(script[-1], c.DealLayout):  # A layout recorded as void, so bets never opened.
        script = (*script, c.CloseBets())
    changed = _with_seats(_with_bets(_with_cards(script, change), change.bets), change.seated)
    if change.banker_pile:
        return [c.CloseBets(change.banker_pile) if isinstance(one, c.CloseBets) else one for one in changed]
    return changed


def _with_cards(script: Script, change: Change) -> list[c.AnyCommand]:
    swaps = {tidy(old): tidy(new) for old, new in change.cards.items()}
    seen = {card for command in script if isinstance(command, c.DealLayout) for card in command.cards}
    seen |= {command.card for command in script if isinstance(command, c.Expose)}
    if missing := sorted(swaps.keys() - seen):
        raise Refusal("unknown_card", f"{missing[0]} was not seen in this hand, as it now stands.")
    if change.layout is not None and not any(isinstance(command, c.DealLayout) for command in script):
        raise Refusal("invalid", "No layout was dealt in this hand.")
    exposed, changed = list(change.exposed or ()), list[c.AnyCommand]()
    for command in script:
        if isinstance(command, c.DealLayout):
            command = c.DealLayout(
                tuple(swaps.get(card, card) for card in command.cards) if change.layout is None else change.layout
            )
        elif isinstance(command, c.Expose):
            if change.exposed is not None and not exposed:
                continue
            command = c.Expose(exposed.pop(0) if exposed else swaps.get(command.card, command.card), command.pile)
        changed.append(command)
    further = [*map(c.Expose, exposed), *(c.Expose(card, pile) for pile, card in change.piles.items())]
    return _inserted(changed, further, before=c.VoidHand)


def _with_bets(script: Sequence[c.AnyCommand], bets: dict[str, BetChange | None]) -> list[c.AnyCommand]:
    placed = {command.bet for command in script if isinstance(command, c.PlaceBet)}
    changed = list[c.AnyCommand]()
    for command in script:
        if isinstance(command, c.PlaceBet | c.WithdrawBet) and command.bet in bets:
            if (change := bets[command.bet]) is None:
                continue
            if isinstance(command, c.PlaceBet):
                command = _changed_bet(command, change)
        changed.append(command)
    for label, change in bets.items():
        if label not in placed:
            if change is None or not (change.player and change.kind):
                raise Refusal("unknown_bet", f"This hand has no bet {label}. To add it, give its player and kind.")
            missed = _changed_bet(c.PlaceBet(change.player, change.kind, label), change)
            opens = _first_chance(changed, missed)
            changed[opens:] = _inserted(changed[opens:], [missed], before=c.CloseBets)
    return changed


def _first_chance(script: Sequence[c.AnyCommand], bet: c.PlaceBet) -> int:
    """Where in a script a bet can first be placed: one that names an added card waits for that card."""
    wanted = {rank.upper() for rank in (bet.on, bet.against) if rank}
    chance, latest = 0, ""
    for index, command in enumerate(script):
        if isinstance(command, c.DealLayout):
            wanted -= {card[:1] for card in command.cards}
        elif isinstance(command, c.Expose):
            latest = command.card[0]
        elif isinstance(command, c.AddToLayout) and latest in wanted:
            chance = index
    return chance


def _with_seats(script: list[c.AnyCommand], seated: dict[str, int]) -> list[c.AnyCommand]:
    """They sit down just after the deal, which leaves the last cut and the number of piles as they were."""
    if not seated:
        return script
    dealt = next((n for n, command in enumerate(script, 1) if isinstance(command, c.DealLayout | c.DealPiles)), None)
    if dealt is None:
        raise Refusal("invalid", "No cards were dealt in this hand.")
    rest = script[dealt:]
    for player in seated:
        if late := next((one for one in rest if isinstance(one, c.SeatPlayer) and one.player == player), None):
            rest.remove(late)
    return [*script[:dealt], *(c.SeatPlayer(player, seat) for player, seat in seated.items()), *rest]


def _changed_bet(bet: c.PlaceBet, change: BetChange) -> c.PlaceBet:
    if change.kind and change.kind != bet.kind:
        stake = None if change.kind == "monte_carlo" else bet.stake  # Its legs have the stakes.
        bet = c.PlaceBet(bet.player, change.kind, bet.bet, stake, let_stand=bet.let_stand)
    return replace(bet, **{name: value for name, value in asdict(change).items() if value is not None})


def _inserted(script: list[c.AnyCommand], more: Iterable[c.AnyCommand], before: type) -> list[c.AnyCommand]:
    at = next((index for index, command in enumerate(script) if isinstance(command, before)), len(script))
    return [*script[:at], *more, *script[at:]]
