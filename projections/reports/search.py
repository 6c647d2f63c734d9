"""Finding a hand from what a patron remembers."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from typing import Annotated

from msgspec import Meta

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Amount, GameName, Label, Name, Value
from cutbook.projections.models.exceptions import EXCEPTIONS, ExceptionKind
from cutbook.projections.models.hands import HANDS, NOT_STRUCK, HandStart
from cutbook.projections.models.instants import instant
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Balance, Query, ReportDefinition, where

_OUTCOMES = {"layout": "void layout", "no_bets": "no bets", "bank_passed": "bank passed"}
_AT_ONCE = 1000
# With no time to narrow it, a search for a player walks back through their bets, however many hands there have been.
_FIRST_BETS = f"""SELECT hand AS staked_on, at AS staked_at, position AS staked_as FROM {POSTINGS} p
    WHERE player = ? AND kind = 'bet_placed' AND NOT EXISTS (SELECT 1 FROM {POSTINGS} q
        WHERE q.hand = p.hand AND q.player || '' = p.player AND q.kind = 'bet_placed'
        AND q.position + 0 < p.position)"""


class SearchQuery(Query, frozen=True):
    table: Label | None = None
    game: GameName | None = None
    around: Annotated[datetime, Meta(description="The site's time, unless it has an offset")] | None = None
    within: Annotated[int, Meta(ge=1, le=1440, description="Minutes either side of `around`")] = 30
    player: Name | None = None
    banker: Name | None = None
    amount: Amount | None = None
    exception: ExceptionKind | None = None
    tenure: Annotated[str, Meta(max_length=100)] | None = None


class HandRow(Value, frozen=True):
    hand: str
    at: datetime
    gaming_day: date
    game: str
    banker: str
    outcome: str
    players: list[str]
    staked: Balance
    cut: Balance
    exceptions: list[str]


def search(reader: Reader, query: SearchQuery) -> list[HandRow]:
    condition, parameters = where(query.days, table_name=query.table, game=query.game, banker=query.banker)
    if query.around:
        condition += " AND at BETWEEN ? AND ?"
        parameters += _window(reader, query.around, query.within)
    source, order = f"{HANDS} h", "at DESC, position DESC"
    by_bets = query.player and not (query.around or query.last_day)
    if by_bets:
        source, order = f"({_FIRST_BETS}) b JOIN {HANDS} h ON hand = staked_on", "staked_at DESC, staked_as DESC"
        parameters.insert(0, query.player)
    if query.amount or (query.player and not by_bets):
        condition += f""" AND EXISTS (SELECT 1 FROM {POSTINGS} p WHERE p.hand = h.hand AND p.bet IS NOT NULL
            AND p.player || '' = COALESCE(?, p.player) AND p.amount = COALESCE(?, p.amount))"""
        parameters += [query.player, query.amount]
    if query.exception:
        condition += f" AND hand IN (SELECT hand FROM {EXCEPTIONS} WHERE kind = ?)"
        parameters.append(query.exception)
    if query.tenure:
        condition += f" AND hand IN (SELECT hand FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind = 'hand')"
        parameters.append(query.tenure)
    sql = f"SELECT h.* FROM {source} WHERE {condition} AND {NOT_STRUCK} ORDER BY {order} LIMIT ? OFFSET ?"
    found = reader.database.select(sql, [*parameters, query.limit + 1 if query.limit else 2**62, query.offset])
    starts = list(map(HandStart._make, found))
    return [row for n in range(0, len(starts), _AT_ONCE) for row in _described(reader, starts[n : n + _AT_ONCE])]


def _window(reader: Reader, around: datetime, minutes: int) -> list[object]:
    """A time on the clock that repeats in autumn means both of its moments."""
    if not 1970 <= around.year <= 9000:
        raise Refusal("invalid", "'around' must be a time from 1970 on.")
    moments = [around] if around.tzinfo else [around.replace(tzinfo=reader.site.zone, fold=fold) for fold in (0, 1)]
    instants, reach = list(map(instant, moments)), timedelta(minutes=minutes) // timedelta(microseconds=1)
    return [min(instants) - reach, max(instants) + reach]


def _described(reader: Reader, starts: list[HandStart]) -> list[HandRow]:
    names = [start.hand for start in starts]
    among, select = f"hand IN ({','.join('?' * len(names))})", reader.database.select
    players, exceptions = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    sql = f"""SELECT hand, player FROM {POSTINGS} WHERE {among} AND kind = 'bet_placed'
        GROUP BY 1, 2 HAVING SUM(amount) > 0"""
    for hand, player in sorted(select(sql, names)):
        players[hand].append(player)
    for hand, kind in sorted(select(f"SELECT DISTINCT hand, kind FROM {EXCEPTIONS} WHERE {among}", names)):
        exceptions[hand].append(kind.replace("_", " "))
    outcomes, staked, cuts = {}, defaultdict[str, int](int), defaultdict[str, int](int)
    sql = f"""SELECT hand, kind, detail, sign, staked, cut FROM {TENURE_MOVEMENTS}
        WHERE {among} AND kind <> 'carried' ORDER BY position"""
    for hand, kind, detail, sign, stake, cut in select(sql, names):
        staked[hand] += stake
        cuts[hand] += cut
        if kind == "hand":
            outcomes[hand] = _OUTCOMES.get(detail, detail) if sign > 0 else "in play"
    return [
        HandRow(
            hand=one.hand,
            at=reader.local(one.at),
            gaming_day=date.fromisoformat(one.day),
            game=one.game,
            banker=one.banker,
            outcome=outcomes.get(one.hand, "in play"),
            players=players[one.hand],
            staked=staked[one.hand],
            cut=cuts[one.hand],
            exceptions=exceptions[one.hand],
        )
        for one in starts
    ]


SEARCH = ReportDefinition("Hands", SearchQuery, HandRow, search, "The latest come first.", pages_itself=True)
