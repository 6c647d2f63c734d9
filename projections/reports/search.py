"""Finding a hand from what a patron remembers."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Amount, GameName, Label, Name
from cutbook.projections.log.database import among
from cutbook.projections.models.bet_figures import BET_FIGURES
from cutbook.projections.models.exception_record import ExceptionKind
from cutbook.projections.models.exceptions import EXCEPTIONS
from cutbook.projections.models.hands import HANDS, NOT_STRUCK, HandStart
from cutbook.projections.models.instants import instant
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports import spellings
from cutbook.projections.reports.report import Balance, NearName, Period, Query, ReportDefinition, ReportRow, where

_OUTCOMES = {"layout": "void layout", "no_bets": "no bets", "bank_passed": "bank passed"}
_AT_ONCE = 1000
_ENDED_ON = f"""COALESCE((SELECT m.day FROM {TENURE_MOVEMENTS} m
    WHERE m.hand = h.hand AND m.kind = 'hand' AND m.position + 0 > h.position GROUP BY m.day || '', m.day
    HAVING SUM(m.hands) > 0 OR SUM(m.sign) > 0 ORDER BY SUM(m.hands) DESC, 1 LIMIT 1), h.day)"""
"""The day on which revenue counts the hand, whatever was struck afterwards; or on which it was voided."""

Sql = tuple[str, list[object]]


class SearchQuery(Query, frozen=True):
    """Names and tables are matched whatever their case. A `player` is someone who bet, in any version of the hand."""

    table: Label | None = None
    game: GameName | None = None
    around: Annotated[datetime, Meta(description="The site's time, unless it has an offset")] | None = None
    within: Annotated[int, Meta(ge=1, le=1440, description="Minutes either side of `around`")] = 30
    player: Name | None = None
    player_like: Annotated[Name, Meta(description="Part of a name, whatever its case or accents")] | None = None
    banker: Name | None = None
    cutter: Name | None = None
    amount: Annotated[Amount, Meta(description="A stake, a payout before or after the cut, or a cut")] | None = None
    amount_near: Annotated[Amount, Meta(description="The same, within a quarter; the nearest first")] | None = None
    exception: ExceptionKind | None = None
    tenure: Annotated[str, Meta(max_length=100)] | None = None


class HandRow(ReportRow, frozen=True):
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
    players = _players(reader, query)
    of_players, names = ("1 = 1", []) if players is None else among("f.player || ''", players)
    figures = f"FROM {BET_FIGURES} f WHERE f.hand = h.hand AND f.position > h.position AND {of_players}"
    source: Sql = (f"{HANDS} h", [])
    order: Sql = ("at DESC, position DESC", [])
    conditions = list(_conditions(reader, query))
    if players and not (query.around or query.last_day):
        source, order = _hands_of(players), ("staked_at DESC, staked_as DESC", [])
    if query.amount:
        conditions.append((f"EXISTS (SELECT 1 {figures} AND f.amount = ?)", [*names, query.amount]))
    elif players is not None:  # PostgreSQL would make EXISTS a join over every hand, and not stop at the page's end.
        conditions.append((f"(SELECT COUNT(*) {figures}) > 0", names))
    if query.amount_near:
        distance, parameters = f"(SELECT MIN(ABS(f.amount - ?)) {figures})", [query.amount_near, *names]
        conditions.append((f"{distance} <= ?", [*parameters, query.amount_near // 4]))
        order = (f"{distance}, {order[0]}", parameters)
    tests = " AND ".join([*(test for test, _ in conditions), NOT_STRUCK])
    found = reader.database.select(
        f"SELECT h.*, {_ENDED_ON} FROM {source[0]} WHERE {tests} ORDER BY {order[0]} LIMIT ? OFFSET ?",
        [
            *(parameter for _, parameters in (source, *conditions, order) for parameter in parameters),
            query.limit + 1 if query.limit else 2**62,
            query.offset,
        ],
    )
    starts = [HandStart._make(row[:-1])._replace(day=row[-1]) for row in found]
    return [row for n in range(0, len(starts), _AT_ONCE) for row in _described(reader, starts[n : n + _AT_ONCE])]


def _search_of_play(reader: Reader, query: SearchQuery) -> list[HandRow]:
    """For someone who may not read cases, and so is not told of their goodwill."""
    if query.exception == "goodwill":
        raise Refusal("not_permitted", "Goodwill belongs to cases, which your role cannot read.", field="exception")
    rows = search(reader, query)
    return [replace(row, exceptions=[kind for kind in row.exceptions if kind != "goodwill"]) for row in rows]


def booked_in(period: Period) -> Sql:
    """The condition, on a row called `h`, that its hand is of these gaming days: as in revenue, by when it ended."""
    if not (period.first_day or period.last_day):
        return "1 = 1", []
    days, parameters = where(period.days)
    near = f"""SELECT hand FROM {TENURE_MOVEMENTS} WHERE {days} AND kind = 'hand'
        UNION SELECT hand FROM {HANDS} WHERE {days}"""
    return f"h.hand IN ({near}) AND {_ENDED_ON} BETWEEN ? AND ?", [*parameters, *parameters, *period.days]


def near_names(reader: Reader, query: SearchQuery) -> list[NearName]:
    players = [
        one for field in ("player", "player_like", "banker") for one in spellings.near_players(reader, query, field)
    ]
    return players + [
        NearName(field, name)
        for field, column in (("cutter", "cutter"), ("table", "table_name"))
        if (typed := getattr(query, field))
        for name in spellings.near(typed, spellings.recorded(reader, HANDS, column))
    ]


def _players(reader: Reader, query: SearchQuery) -> list[str] | None:
    found = [set(people.all_named(reader, query.player))] if query.player else []
    found += [set(people.with_part_of_a_name(reader, query.player_like))] if query.player_like else []
    return sorted(set.intersection(*found)) if found else None


def _hands_of(players: list[str]) -> Sql:
    """With no time to narrow it, a search walks back through the players' bets, however many hands there have been."""
    indexed, unindexed = among("p.player", players)[0], among("q.player || ''", players)[0]
    first_figures = f"""SELECT hand AS staked_on, at AS staked_at, position AS staked_as FROM {BET_FIGURES} p
        WHERE {indexed} AND (SELECT COUNT(*) FROM {BET_FIGURES} q WHERE q.hand = p.hand AND {unindexed}
        AND (q.position + 0 < p.position OR (q.position + 0 = p.position AND q.n < p.n))) < 1"""
    return f"({first_figures}) b JOIN {HANDS} h ON hand = staked_on", [*players, *players]


def _conditions(reader: Reader, query: SearchQuery) -> Iterator[Sql]:
    yield booked_in(query)
    for column, typed in (("table_name", query.table), ("cutter", query.cutter)):
        if typed:
            yield among(column, spellings.spelled_as(typed, spellings.recorded(reader, HANDS, column)))
    if query.banker:
        yield among("banker", people.all_named(reader, query.banker))
    if query.shift:
        yield "shift = ?", [query.shift]
    if query.game:
        yield "game = ?", [query.game]
    if query.around:
        yield "at BETWEEN ? AND ?", _window(reader, query.around, query.within)
    if query.exception:
        standing = f"""SELECT SUM(x.sign) FROM {EXCEPTIONS} x
            WHERE x.hand = h.hand AND x.position + 0 > h.position AND x.kind = ?"""
        yield f"hand IN (SELECT hand FROM {EXCEPTIONS} WHERE kind = ?) AND ({standing}) > 0", [query.exception] * 2
    if query.tenure:
        yield f"hand IN (SELECT hand FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind = 'hand')", [query.tenure]


def _window(reader: Reader, around: datetime, minutes: int) -> list[object]:
    """A time on the clock that repeats in autumn means both of its moments."""
    if not 1970 <= around.year <= 9000:
        raise Refusal("invalid", "'around' must be a time from 1970 on.", field="around")
    moments = [around] if around.tzinfo else [around.replace(tzinfo=reader.site.zone, fold=fold) for fold in (0, 1)]
    instants, reach = list(map(instant, moments)), timedelta(minutes=minutes) // timedelta(microseconds=1)
    return [min(instants) - reach, max(instants) + reach]


def _described(reader: Reader, starts: list[HandStart]) -> list[HandRow]:
    names = [start.hand for start in starts]
    of_these, select = f"hand IN ({','.join('?' * len(names))})", reader.database.select
    players, exceptions = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    sql = f"SELECT hand, player FROM {BET_FIGURES} WHERE {of_these} GROUP BY 1, 2 HAVING SUM(staked) > 0"
    for hand, player in sorted(select(sql, names)):
        players[hand].append(player)
    counts = Counter[tuple[str, str]]()
    for hand, kind, position, sign in select(
        f"SELECT hand, kind, position, sign FROM {EXCEPTIONS} WHERE {of_these}", names
    ):
        counts[hand, kind] += sign if reader.standing_hand(hand, position) else 0
    for hand, kind in sorted(+counts):
        exceptions[hand].append(kind.replace("_", " "))
    outcomes, staked, cuts = {}, defaultdict[str, int](int), defaultdict[str, int](int)
    sql = f"""SELECT hand, kind, detail, sign, staked, cut FROM {TENURE_MOVEMENTS}
        WHERE {of_these} AND kind NOT IN ('carried', 'found') ORDER BY position"""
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
            outcome="void session" if reader.site.is_void(one.hand) else outcomes.get(one.hand, "in play"),
            players=players[one.hand],
            staked=staked[one.hand],
            cut=cuts[one.hand],
            exceptions=exceptions[one.hand],
        )
        for one in starts
    ]


SEARCH = ReportDefinition(
    "Hands", SearchQuery, HandRow, search, "The latest come first.", pages_itself=True, near_names=near_names
)
SEARCH_OF_PLAY = dataclasses.replace(SEARCH, rows=_search_of_play, withheld=("goodwill",))
