"""Everything that one player did, by when it was played: for a regulator."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.corrections.debts import Debt, debt, moves_of_debt
from cutbook.domain.corrections.events import AmendmentApproved, DebtEvent, MispayFound
from cutbook.domain.house.site import ONE_DAY
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.events import BetPlaced, PositionCarried, TableClosed
from cutbook.domain.values import Name
from cutbook.projections.books import player_account
from cutbook.projections.log.database import among
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.models.appearances import APPEARANCES, Appearance
from cutbook.projections.models.debts import DEBTS
from cutbook.projections.models.instants import instant, moment
from cutbook.projections.models.postings import POSTINGS, Posting
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports.accounts import describe
from cutbook.projections.reports.report import MoneyIfAny, Query, ReportDefinition, ReportRow, played_in, shift_label
from cutbook.projections.reports.spellings import near_players
from cutbook.projections.views.case import case_file
from cutbook.projections.views.words import SETTLED, THE_HOUSE

_OF_A_BET = ("bet_placed", "bet_collected", "bet_paid", "bet_returned", "house_cut_taken")
_MONEY = {
    "bank_funded": "put into the bank",
    "bank_passed": "took back the bank",
    "cutter_settled": "share of the cut",
    "hand_fee_charged": "hand fee",
    "position_carried": "bank carried over",
    "bank_restated": "bank restated, as counted",
    "gap_recorded": "bank as found after a gap in the record",
}


class PlayerQuery(Query, frozen=True):
    player: Annotated[Name, Meta(description="An id, a card number or a name")] | None = None


class PlayerActivityRow(ReportRow, frozen=True, kw_only=True):
    """`result` is what the player took from the table, less what they put on it. `player` is as it was recorded."""

    at: datetime
    gaming_day: date
    table: str | None
    hand: str | None
    what: str
    detail: str | None
    staked: MoneyIfAny
    result: MoneyIfAny
    player: str
    event: int | None


class _When(NamedTuple):
    at: int
    position: int | None


class _Activity:
    def __init__(self, reader: Reader, query: PlayerQuery, person: str) -> None:
        self._reader, self._person, self._players = reader, person, people.recorded_as(reader, [person])
        self._start, self._end = played_in(reader.site, query)
        self._theirs = among("player", self._players)
        self._hands: set[str] = set()  # those of the period that they had a part in
        self._told: set[int] = set()  # the amendments that have a row

    def rows(self) -> list[PlayerActivityRow]:
        found = [*self._appearances(), *self._money()]
        found += [*self._debts(), *self._cases(), *self._bars()]
        return sorted(found, key=lambda row: (instant(row.at), row.event or BEYOND))

    def _appearances(self) -> Iterator[PlayerActivityRow]:
        money, (theirs, players) = self._reader.site.currency.spoken, self._theirs
        sql = f"SELECT * FROM {APPEARANCES} WHERE {theirs} AND at >= ? AND kind <> 'claimed' ORDER BY position, n"
        found = list(map(Appearance._make, self._reader.database.select(sql, [*players, self._start])))
        taken_back = {one.origin for one in found if one.sign < 0}
        standing = [one for one in found if one.at < self._end and one.origin not in taken_back]
        for one in self._without_reopenings(standing):
            self._hands.update(filter(None, [one.hand]))
            gain = f"the bank {'won' if one.gained >= 0 else 'lost'} {money(abs(one.gained))}"
            what, detail = {
                "seated": ("took a seat", f"seat {one.detail}"),
                "amended_in": ("took a seat", f"seat {one.detail}, by an amendment"),
                "left": ("left the seat", f"seat {one.detail}"),
                "banked": ("banked a hand", f"{one.detail}: {money(one.staked)} staked against it, and {gain}"),
            }[one.kind]
            yield self._row(_When(one.at, one.position), one.player, one.table_name, one.hand, what, detail)

    def _without_reopenings(self, appearances: list[Appearance]) -> list[Appearance]:
        """Late play goes on from a close: nobody got up at that close, or sat down again."""
        closes, undone = dict[str, int](), set[int]()
        for position in sorted({one.position for one in appearances if one.kind in ("seated", "left")}):
            entry = self._reader.log.entry_holding(position)
            match entry.events[position - entry.position]:
                case TableClosed():
                    closes[entry.stream] = position
                case PositionCarried(late_reason=str()) if entry.stream in closes:
                    undone |= {position, closes.pop(entry.stream)}
        return [one for one in appearances if one.position not in undone]

    def _money(self) -> Iterator[PlayerActivityRow]:
        """A correction goes with its hand, whenever it was made."""
        theirs, players = self._theirs
        since = str(moment(self._start).date() - 2 * ONE_DAY)  # Play is booked on its day or later, by any clock.
        sql = f"SELECT * FROM {POSTINGS} WHERE {theirs} AND day >= ? ORDER BY position, n"
        bets, others = defaultdict[tuple[object, ...], list[Posting]](list), list[Posting]()
        for one in map(Posting._make, self._reader.database.select(sql, [*players, since])):
            if one.kind in _OF_A_BET:
                bets[one.hand, one.player, (one.bet or "").partition(".")[0]].append(one)
            elif _gain(one):
                others.append(one)
        for postings in bets.values():
            yield from self._bet(postings)
        for one in self._standing(others):
            hand = None if one.kind in ("bank_funded", "position_carried") else one.hand
            if self._is_within(self._played(hand) if hand and one.kind not in _MONEY else one.at):
                when, what = _When(one.at, one.position), _MONEY.get(one.kind, describe(one))
                detail, staked = self._amended_stakes(one) if one.kind == "amendment_approved" else (None, 0)
                yield self._row(when, one.player or "", one.table_name, hand, what, detail, staked, _gain(one))

    def _standing(self, postings: list[Posting]) -> list[Posting]:
        """A reversal takes out the latest posting like it; a void's, one that was played on the day that it names."""
        alike = defaultdict[tuple[object, ...], list[Posting]](list)
        for one in postings:
            earlier = alike[one.kind, one.table_name, one.hand, one.debit, one.credit, abs(one.amount)]
            if one.amount > 0:
                earlier.append(one)
            elif earlier:
                that_day = [other for other in earlier if str(self._reader.site.day_of(moment(other.at))) == one.voids]
                earlier.remove((that_day or earlier)[-1])
        return sorted(one for standing in alike.values() for one in standing)

    def _played(self, hand: str) -> int:
        return instant(self._reader.history(hand).steps[0].entry.stamp.at)

    def _amended_stakes(self, posting: Posting) -> tuple[str | None, int]:
        """Told once, though an amendment may have several postings for one player."""
        entry = self._reader.log.entry_holding(posting.position)
        amendment = entry.events[posting.position - entry.position]
        if posting.position in self._told or not isinstance(amendment, AmendmentApproved):
            return None, 0
        self._told.add(posting.position)
        was, now = (
            {one.bet: one.stake for one in events if isinstance(one, BetPlaced) and one.player in self._players}
            for events in (amendment.before, amendment.after)
        )
        money = self._reader.site.currency.spoken
        stakes = {bet: (was.get(bet, 0), now.get(bet, 0)) for bet in was | now}
        changes = [
            f"their stake on bet {bet} is {money(new)}, not {money(old)}"
            for bet, (old, new) in stakes.items()
            if old != new
        ]
        return "; ".join(changes) or "no stake of theirs changed", sum(now.values()) - sum(was.values())

    def _bet(self, postings: list[Posting]) -> Iterator[PlayerActivityRow]:
        totals = Counter[str]()
        for one in postings:
            totals[one.kind] += one.amount
        placed = [one for one in postings if one.kind == "bet_placed" and one.amount > 0]
        if totals["bet_placed"] <= 0 or not self._is_within((bet := placed[-1]).at):
            return
        self._hands.add(bet.hand or "")
        outcomes = {"won": "bet_paid", "lost": "bet_collected", "returned": "bet_returned"}
        outcome = " and ".join(word for word, kind in outcomes.items() if totals[kind]) or "not yet settled"
        cut = f", less a cut of {self._reader.site.currency.spoken(totals['house_cut_taken'])}"
        detail = f"bet {bet.bet}: {outcome}{cut * bool(totals['house_cut_taken'])}"
        figures = {"staked": totals["bet_placed"] - totals["bet_returned"], "result": sum(map(_gain, postings))}
        yield self._row(
            _When(bet.at, bet.position), bet.player or "", bet.table_name, bet.hand, "bet", detail, **figures
        )

    def _debts(self) -> Iterator[PlayerActivityRow]:
        reader, (theirs, players) = self._reader, self._theirs
        sql = f"SELECT DISTINCT hand FROM {DEBTS} WHERE {theirs} OR {among('banker', self._players)[0]}"
        for (hand,) in sorted(reader.database.select(sql, [*players, *players])):
            if reader.start_of(hand) and not reader.site.is_void(hand):
                yield from self._debts_of(hand)

    def _debts_of(self, hand: str) -> Iterator[PlayerActivityRow]:
        file, table, money = self._reader.hand_file(hand), hand.partition(".")[0], self._reader.site.currency.spoken
        banker, last = file.played.opening.dealer, _When(0, None)

        def told(when: _When, what: str, one: Debt, words: str) -> Iterator[PlayerActivityRow]:
            own = next((party for party in (one.debtor, one.creditor) if party in self._players), None)
            if own and one.amount and (hand in self._hands or self._is_within(when.at)):
                debtor, creditor = (self._name(party) if party else THE_HOUSE for party in (one.debtor, one.creditor))
                yield self._row(when, own, table, hand, what, words.format(debtor, creditor, money(one.amount)))

        for entry in (*(step.entry for step in file.history.steps if step.stands), *file.entries):
            for event in (one.mispay if isinstance(one, MispayFound) else one for one in entry.events):
                for move in moves_of_debt(event) if isinstance(event, DebtEvent) else ():
                    last = _When(instant(entry.stamp.at), entry.rows[-1].position)
                    how = SETTLED.get(getattr(event, "how", ""), "reversed")
                    yield from told(last, "debt", debt(move.player, banker, move.gap), "{2} is due from {0} to {1}")
                    yield from told(
                        last, "debt", debt(move.player, banker, move.settled), "{2} from {0} to {1}: " + how
                    )
        for one in file.debts:
            yield from told(last, "still owed", one, "{0} owes {1} {2} today")

    def _cases(self) -> Iterator[PlayerActivityRow]:
        """Those that they brought, whole, if any step was in the period or the hand was."""
        reader, (theirs, players) = self._reader, self._theirs
        sql = f"SELECT detail, player FROM {APPEARANCES} WHERE {theirs} AND kind = 'claimed' ORDER BY position"
        for name, player in reader.database.select(sql, players):
            case = case_file(reader, name)
            played = [self._played(case.hand)] if case.hand and reader.start_of(case.hand) else []
            if any(map(self._is_within, [*played, *(instant(step.at) for step in case.history)])):
                for step in case.history:
                    words = reader.directory.worded(step.words)
                    yield self._row(_When(instant(step.at), None), player, "", case.hand, f"case {name}", words)

    def _bars(self) -> Iterator[PlayerActivityRow]:
        site = self._reader.site
        for bar in self._reader.directory.players.bars_of(self._person):
            begins, ends = instant(bar.begins(site)), bar.ends(site)
            if begins < self._end and (ends is None or instant(ends) > self._start):
                until = f"until {ends.astimezone(site.zone):%Y-%m-%d %H:%M}" if ends else "with no end"
                yield self._row(_When(begins, None), bar.barred.player, "", None, "barred", until)

    def _is_within(self, at: int) -> bool:
        return self._start <= at < self._end

    def _name(self, player: str) -> str:
        return self._reader.directory.name(player)

    def _row(
        self,
        when: _When,
        player: str,
        table: str,
        hand: str | None,
        what: str,
        detail: str | None = None,
        staked: int = 0,
        result: int = 0,
    ) -> PlayerActivityRow:
        local = self._reader.local(when.at)
        return PlayerActivityRow(
            at=local,
            gaming_day=self._reader.site.day_of(local),
            table=table or None,
            hand=hand,
            what=what,
            detail=detail,
            staked=staked,
            result=result,
            player=player,
            event=when.position,
        )


def _gain(posting: Posting) -> int:
    account = player_account(posting.player or "")
    return posting.amount * ((posting.credit == account) - (posting.debit == account))


def player_activity(reader: Reader, query: PlayerQuery) -> list[PlayerActivityRow]:
    if query.player is None:
        raise Refusal("invalid", "Give the player, by name or card number.", field="player")
    rows = _Activity(reader, query, people.the_one_meant(reader, query.player)).rows()
    return [replace(row, shift=_shift_of(reader, query, row)) for row in rows] if query.asks_about_shifts else rows


def _shift_of(reader: Reader, query: Query, row: PlayerActivityRow) -> str | None:
    return shift_label(reader, query, row.event) if row.event else reader.site.shift_of(row.at)


PLAYER_ACTIVITY = ReportDefinition(
    "A player's activity",
    PlayerQuery,
    PlayerActivityRow,
    player_activity,
    "By the time played, as the play stands: without what was struck or voided, and with any later correction to it.",
    total="result",
    shifts="labelled",
    by_time_played=True,
    about=lambda reader, query: people.coverage(reader, query.player),
    near_names=near_players,
)
