"""Another version of a hand, decided again from its own opening position. What-ifs and amendments are built on it."""

from functools import reduce

from msgspec.structs import replace

from cutbook.domain.cards import check_fresh, show, tidy
from cutbook.domain.corrections.change import Change, Script, changed_script
from cutbook.domain.games import game_of
from cutbook.domain.names import check_one_spelling
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Events, Session, decide
from cutbook.domain.table.state import Table
from cutbook.domain.table.waiting import waiting_for
from cutbook.domain.values import Rules, Value

_ASIDES = (c.RecordMispay, c.NoteIrregularity, c.CountCash)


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


def rerun(opening: Table, script: Script, change: Change) -> Run:
    """Play a hand's commands with a change made. Cards left over when it ends are not used; none is ever guessed."""
    pack = game_of(opening).rules.pack
    check_one_spelling(
        change.seated, [*opening.seats, *(one.player for one in script if isinstance(one, c.SeatPlayer))]
    )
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
