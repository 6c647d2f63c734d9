"""Which cell a refusal belongs to, and which refusals only follow from an earlier one."""

from msgspec.structs import replace

from cutbook.api.service.imports.line import Line, Problem
from cutbook.api.service.imports.options import NeedsChoice
from cutbook.api.service.imports.outcome import LineOutcome
from cutbook.domain.cards import check_fresh
from cutbook.domain.games import game_of
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.betting import bet_on
from cutbook.domain.table.session import Session, decide


def problem_at(line: Line, refusal: Refusal, session: Session) -> Problem:
    """A command of several rows is tried a row at a time."""
    command = line.command
    if line.in_a_sheet and refusal.code == "wrong_time" and refusal.message.startswith("'at'"):
        return line.problem(Refusal(refusal.code, "This time has not come yet. Check its date."), "time")
    if isinstance(command, c.OpenTable) and not isinstance(refusal, NeedsChoice):
        refusal = Refusal(refusal.code, refusal.message.removesuffix(" The table is closed."), field=refusal.field)
    if isinstance(command, c.PlaceBet) and refusal.field not in ("player", "bet", "at") and session.table.hand:
        for part, terms in enumerate(command.legs or () if session.table.hand.phase == "betting" else ()):
            try:
                decide(session, bet_on(terms, command.player))
            except Refusal as own:
                if own.code == refusal.code:
                    return line.problem(refusal, part=part)
    elif isinstance(command, c.CutForBank) and refusal.code == "wrong_players":
        cutting = session.table.tied or session.table.seats
        strangers = (part for part, player in enumerate(command.cards) if player not in cutting)
        return line.problem(refusal, "player", next(strangers, len(line.parts) - 1 if line.parts else None))
    elif isinstance(command, c.CutForBank) and refusal.field == "cards":
        cards = list(command.cards.values())
        for part, card in enumerate(cards):
            try:
                check_fresh([card], game_of(session.table).rules.pack, cards[:part])
            except Refusal:
                return line.problem(refusal, part=part)
    return line.problem(refusal)


class FirstCauses:
    """Give it each outcome in order. After a refusal, a table's play is in doubt until a whole hand goes through."""

    def __init__(self) -> None:
        self._in_doubt: dict[str | None, int] = {}  # by table, the line that began it
        self._clean_hand = set[str | None]()
        self._mistimed = set[str | None]()  # the tables whose last time the rules refused
        self._said: dict[object, int] = {}

    def marked(self, outcome: LineOutcome) -> LineOutcome:
        table = outcome.table
        if not outcome.problems:
            self._recover(table, {type(event) for event in outcome.events})
            return outcome
        first = outcome.problems[0]
        differs = first.code == "differs_from_record"
        is_of_its_own = outcome.unreadable and first.code != "out_of_turn"  # as a stray leg is
        if table in self._mistimed and first.column == "Time":
            is_of_its_own = False
        if first.code == "wrong_time":
            self._mistimed.add(table)
        else:
            self._mistimed.discard(table)
        doubt = None if is_of_its_own else self._in_doubt.get(table) or self._in_doubt.get(None)
        problems = tuple(self._marked(problem, table, doubt) for problem in outcome.problems)
        if not (differs or first.follows):
            whose = None if problems[0].column == "Table" and outcome.unreadable else table
            self._in_doubt.setdefault(whose, problems[0].follows or problems[0].line)
        self._clean_hand.discard(table)
        return replace(outcome, problems=problems)

    def _marked(self, problem: Problem, table: str | None, doubt: int | None) -> Problem:
        """A fault that one option would settle, or that is said of many rows in the same words, is one fault."""
        cause: object = (table, problem.column, problem.message.partition(". ")[0])
        if problem.choice and problem.code != "differs_from_record":
            cause = problem.choice.option
        goes_back = problem.code == "ambiguous" and not problem.choice  # Each such row needs a date of its own.
        follows = problem.follows or doubt or (None if goes_back else self._said.get(cause))
        if not follows:
            self._said[cause] = problem.line
        return replace(problem, follows=follows)

    def _recover(self, table: str | None, events: set[type]) -> None:
        if e.HandStarted in events:
            self._clean_hand.add(table)
        if e.TableOpened in events or (e.HandCompleted in events and table in self._clean_hand):
            self._in_doubt.pop(table, None)
            if e.HandCompleted in events:
                self._in_doubt.pop(None, None)
