"""Another version of a hand, decided again from its own opening position. What-ifs and amendments are built on it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from cutbook.domain.cards import check_fresh, show, tidy
from cutbook.domain.games import game_of
from cutbook.domain.money import whole_chips
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Events, Session, decide
from cutbook.domain.table.state import Table
from cutbook.domain.table.waiting import waiting_for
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
    Seat,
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
    seated: Annotated[dict[Name, Seat], Meta(max_length=99, description="Who sat down after the shuffle")] = {}
    banker_pile: Pile | None = None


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

    @property
    def table(self) -> Table:
        return reduce(evolve, self.events, self.opening)

    @property
    def banker_pile(self) -> int | None:
        return next((event.banker_pile for event in self.events if isinstance(event, e.BetsClosed)), None)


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
    pack = game_of(opening).rules.pack
    start = opening
    if change.rules:
        convert(change.rules, Rules)  # Only the change is held to today's limits.
        start = replace(opening, rules=replace(opening.rules, **change.rules))
    for card in (*change.cards.values(), *change.piles.values(), *(change.exposed or ())):
        check_fresh([tidy(card)], pack)
    session, moves, to_come = Session(start), list[Move](), changed_script(script, change)
    while to_come:
        command = to_come.pop(0)
        try:
            events, after = decide(session, command)
        except Refusal as refusal:
            if _is_left_out(command, refusal, session.table, change):
                continue
            # The only open pile need not be named, and is still the banker's if this version opens another.
            unnamed = isinstance(command, c.CloseBets) and command.banker_pile is None
            if unnamed and change.bets and (pile := rerun(opening, script, Change()).banker_pile):
                to_come.insert(0, c.CloseBets(pile))
                continue
            return Run(start, tuple(moves), _refused(command, refusal, session.table))
        moves.append(Move(command, session.table, events))
        session = after
        if session.table.hand is None:
            return Run(start, tuple(moves))
        if isinstance(command, c.CloseBets) and session.table.hand.banker_pile:
            to_come = _turned_first(to_come, session.table.hand.banker_pile)
    labels = ", ".join(bet.label for bet in session.table.in_play.undecided)
    undecided = f"The cards that were seen do not decide this version: they leave {labels or 'the hand'} open."
    return Run(start, tuple(moves), Refusal("undecided", f"{undecided} {waiting_for(session.table)}"))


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


def _is_left_out(command: c.AnyCommand, refusal: Refusal, table: Table, change: Change) -> bool:
    """An aside that no longer applies, or the turning of a pile that this version has no reason to turn."""
    if isinstance(command, c.Expose) and change.banker_pile and refusal.code == "card_seen":
        return command.pile not in game_of(table).moves.piles_to_turn(table.in_play)
    return isinstance(command, _ASIDES) or refusal.code == "no_bet_on_pile"


def _refused(command: c.AnyCommand, refusal: Refusal, table: Table) -> Refusal:
    match command:
        case c.PlaceBet():
            what = f"{command.player}'s bet {command.bet}"
        case c.Expose():
            what = f"the card {show(command.card)}"
        case c.DealLayout():
            what = "the layout"
        case c.SeatPlayer():
            what = f"{command.player}'s seat"
        case _:
            what = f"the step '{command.type.replace('_', ' ')}'"
    cause = refusal.message.removesuffix(f" {waiting_for(table)}")
    return Refusal("version_refused", f"In this version {what} is refused. {cause}")


def _turned_first(script: list[c.AnyCommand], pile: int) -> list[c.AnyCommand]:
    """If that pile's card is not known, no other pile can be turned, and the version goes no further."""
    turns = [(index, command.pile) for index, command in enumerate(script) if isinstance(command, c.Expose)]
    if not turns:
        return script
    first = turns[0][0]
    own = next((index for index, turned in turns if turned == pile), None)
    return script[:first] if own is None else [*script[:first], script[own], *script[first:own], *script[own + 1 :]]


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
    changed = list[c.AnyCommand]()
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
    return replace(bet, **{name: value for name, value in asdict(change).items() if value is not None})


def _inserted(script: list[c.AnyCommand], more: Iterable[c.AnyCommand], before: type) -> list[c.AnyCommand]:
    at = next((index for index, command in enumerate(script) if isinstance(command, before)), len(script))
    return [*script[:at], *more, *script[at:]]
