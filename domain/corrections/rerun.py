"""Another version of a hand, decided again from its own opening position. What-ifs and amendments are built on it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from cutbook.domain.cards import check_fresh, tidy
from cutbook.domain.games import game_of
from cutbook.domain.money import whole_chips
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Events, Session, decide
from cutbook.domain.table.state import Table
from cutbook.domain.values import (
    Amount,
    BetKind,
    Card,
    Label,
    Name,
    Pile,
    Position,
    Rank,
    Reason,
    Rules,
    Side,
    Terms,
    Value,
)

Script = tuple[c.AnyCommand, ...]
Cards = Annotated[tuple[Card, ...], Meta(max_length=52)]
_ASIDES = (c.RecordMispay, c.NoteIrregularity, c.CountCash)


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


class Move(Value, frozen=True):
    command: c.AnyCommand
    before: Table
    events: Events


class Run(Value, frozen=True):
    """A version of a hand as far as it goes. If it does not reach the hand's end, `stopped` says why."""

    opening: Table
    moves: tuple[Move, ...]
    stopped: Refusal | None = None

    @property
    def script(self) -> Script:
        return tuple(move.command for move in self.moves)

    @property
    def events(self) -> Events:
        return tuple(event for move in self.moves for event in move.events)


class Difference(Value, frozen=True):
    """What each party gains or loses by a version. `players` has the banker too; with `house` it sums to nothing."""

    players: dict[str, int]
    house: int
    cut: int
    house_share: int
    banker_share: int
    hand_fee: int


def rerun(opening: Table, script: Script, change: Change) -> Run:
    """Play a hand's commands with a change made. Cards left over when it ends are not used; none is ever guessed."""
    if change.rules:
        convert(change.rules, Rules)  # Only the change is held to today's limits.
        opening = replace(opening, rules=replace(opening.rules, **change.rules))
    pack = game_of(opening).rules.pack
    piled = any(isinstance(command, c.DealPiles) for command in script)
    for card in (*change.cards.values(), *change.piles.values(), *(change.exposed or ())):
        check_fresh([tidy(card)], pack)
    if change.piles and not piled:
        raise Refusal("invalid", "No piles were dealt in this hand.")
    session, moves = Session(opening), list[Move]()
    for command in _with_bets(_with_cards(script, change), change.bets):
        try:
            events, after = decide(session, command)
        except Refusal as refusal:
            if isinstance(command, _ASIDES) or refusal.code == "no_bet_on_pile":
                continue
            cause = Refusal("version_refused", f"In this version '{command.type}' is refused. {refusal}")
            return Run(opening, tuple(moves), cause)
        moves.append(Move(command, session.table, events))
        session = after
        if session.table.hand is None:
            return Run(opening, tuple(moves))
    labels = ", ".join(bet.label for bet in session.table.in_play.undecided)
    undecided = f"The cards that were seen do not decide this version: they leave {labels or 'the hand'} open."
    return Run(opening, tuple(moves), Refusal("undecided", undecided))


def difference(opening: Position, recorded: Events, before: Events, after: Events, rules: Rules) -> Difference:
    """From one version of a hand to another, which is played under `rules`.

    The house's share is rounded once, on the whole distance from the record, so amending back undoes it exactly.
    """

    def house_share(events: Events, percent: int) -> int:
        return whole_chips(_cut(events) * percent - _cut(recorded) * opening.rules.house_percent, opening.rules.chip)

    players = _winnings(after)
    players.subtract(_winnings(before))
    cut, fee = _cut(after) - _cut(before), _fee(after) - _fee(before)
    share = house_share(after, rules.house_percent) - house_share(before, opening.rules.house_percent)
    players[opening.banker or ""] = -players.total() - share - fee
    return Difference({name: gain for name, gain in players.items() if gain}, share + fee, cut, share, cut - share, fee)


def _winnings(events: Events) -> Counter[str]:
    net = Counter[str]()
    for event in events:
        match event:
            case e.BetCollected():
                net[event.player] -= event.stake
            case e.BetPaid():
                net[event.player] += event.paid
            case e.HouseCutTaken():
                net[event.player] -= event.amount
    return net


def _cut(events: Events) -> int:
    return sum(event.amount for event in events if isinstance(event, e.HouseCutTaken))


def _fee(events: Events) -> int:
    return sum(event.amount for event in events if isinstance(event, e.HandFeeCharged))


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
    changed = []
    for command in script:
        if isinstance(command, c.PlaceBet | c.WithdrawBet) and command.bet in bets:
            if (change := bets[command.bet]) is None:
                continue
            if isinstance(command, c.PlaceBet):
                kept = c.PlaceBet(command.player, command.kind, command.bet, let_stand=command.let_stand)
                if change.kind in (None, command.kind):
                    kept = command
                elif change.kind != "monte_carlo":
                    kept = replace(kept, stake=command.stake)
                command = _changed_bet(kept, change)
        changed.append(command)
    missed = []
    for label, change in bets.items():
        if label not in placed:
            if change is None or not (change.player and change.kind):
                raise Refusal("unknown_bet", f"This hand has no bet {label}. To add it, give its player and kind.")
            missed.append(_changed_bet(c.PlaceBet(change.player, change.kind, label), change))
    return _inserted(changed, missed, before=c.CloseBets)


def _changed_bet(bet: c.PlaceBet, change: BetChange) -> c.PlaceBet:
    return replace(bet, **{name: value for name, value in asdict(change).items() if value is not None})


def _inserted(script: list[c.AnyCommand], more: Iterable[c.AnyCommand], before: type) -> list[c.AnyCommand]:
    at = next((index for index, command in enumerate(script) if isinstance(command, before)), len(script))
    return [*script[:at], *more, *script[at:]]
