import io
import os
import subprocess
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random

import pytest

from cutbook.api.service.proof import backup
from cutbook.domain.games import GAMES
from cutbook.domain.money import USD
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import events as e
from cutbook.domain.table.commands import WithdrawBet
from cutbook.domain.table.legal import legal_commands
from cutbook.domain.table.session import Session, decide, would_accept
from cutbook.projections import books
from cutbook.projections.exports.journal import journal
from cutbook.projections.exports.playlog import PlayQuery, play_log
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.recent_hands import from_recent_hands
from cutbook.projections.log.streams import StreamState
from cutbook.projections.models import subtotals
from cutbook.projections.reports import REPORTS
from cutbook.projections.reports.accounts import net
from cutbook.projections.reports.report import Period
from cutbook.projections.views.words import narrate
from tests.support.mixed_play import PLAYERS, MixedPlay, random_command
from tests.support.play import bet, hand, opening
from tests.support.programs import program
from tests.support.room import open_room, plain, refused

FIGURES = ("revenue", "settlements", "tenures", "trial-balance", "exceptions", "exceptions-by-person", "mispays")


@pytest.mark.parametrize("seed", range(6))
def test_random_play_conserves_money_and_pays_the_highest_stakes_first(seed):
    random, session, pockets, short = Random(seed), Session.unopened("T", USD), Counter(), 0
    for _ in range(2500):
        command = random_command(session, random, ["monte_bank"] if seed else list(GAMES))
        if command.type in ("strike", "record_mispay"):
            continue
        with suppress(Refusal):
            events, after = decide(session, command)
            assert session.after(events) == after
            assert all(narrate(session.table, events))
            for event in events:
                for transfer in books.transfers(event, "T"):
                    pockets.update({transfer.debit: -transfer.amount, transfer.credit: transfer.amount})
            table, session = after.table, after
            on_table = sum(bet.terms.stake for bet in table.hand.unsettled) if table.hand else 0
            assert (pockets["banks:T"], pockets["boxes:T"], pockets["stakes:T"]) == (table.bank, table.box, on_table)
            assert table.bank >= 0
            paid = [event for event in events if isinstance(event, e.BetPaid)]
            unpaid = [one for one in events if isinstance(one, e.BetReturned) and one.bet in table.latest_hand.results]
            for victim in (*unpaid, *(one for one in paid if one.paid < one.due)):
                short += 1
                assert all(one.stake >= victim.stake for one in paid)
    assert short or not seed, "no bank failed, so the order of paying went untested"


def figures(room, **period):
    return {name: room.report(name, **period).rows for name in FIGURES}


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_every_kind_of_correction_keeps_the_books_true(either_room, seed):
    room, play, closed, history = either_room, MixedPlay(either_room, seed), {}, {"M1": [], "T2": []}
    for step in range(1500):
        before = {
            name: room.service.aggregates.latest_session(name, room.service.site()).state.table for name in history
        }
        done = play.step()
        if done == "strike":
            assert room.table(play.table) == history[play.table].pop()
        elif done == "close_day":
            day = str(room.service.site().closed_through)
            closed[day] = figures(room, to=day)
        elif done == "gap" or (done and not hasattr(play, done)):
            history[play.table].append(before[play.table])
        if step % 25 == 0:
            balances = Counter(room.balances())
            assert balances.total() == 0
            for table in map(room.table, history):
                assert (balances[f"banks:{table.table}"], balances[f"boxes:{table.table}"]) == (table.bank, table.box)
    assert {
        "strike",
        "amend",
        "record_mispay",
        "count_cash",
        "close_day",
        "settle_mispay",
        "gap",
        "restate_bank",
    } <= set(play.done)
    assert closed == {day: figures(room, to=day) for day in closed}
    live, balances = figures(room), room.balances()
    assert room.report("revenue").total == sum(balances.get(f"revenue:{one}", 0) for one in ("cut", "fees", "gaps"))
    assert room.report("settlements").total == balances.get("revenue:cut", 0)
    assert {room.report("revenue", by=by).total for by in ("day", "month", "table", "game", "cutter", "hand")} == {
        room.report("revenue").total
    }
    assert room.findings() == []
    room.rebuild()
    assert figures(room) == live
    afresh = Aggregates(Log(room.service.database, snapshots=False))
    assert [afresh.latest_session(name, room.service.site()).state.table for name in history] == list(
        map(room.table, history)
    )


@contextmanager
def after_mixed_play(folder, **how):
    with open_room(str(folder / "store.db"), folder) as room:
        play = MixedPlay(room, seed=3, **how)
        for _ in range(2000):
            play.step()
        assert play.done["late"]
        yield room


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with after_mixed_play(tmp_path_factory.mktemp("played")) as room:
        yield room


@pytest.fixture
def played_without_recounts(tmp_path):
    """A play log settles the box at a recount."""
    with after_mixed_play(tmp_path, recounts=False) as room:
        yield room


def hledger(text, *arguments):
    command, environment = [program("hledger"), "-f", "-", *arguments], os.environ | {"LC_ALL": "C.UTF-8"}
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", env=environment)


def test_hledger_accepts_the_journal_whatever_the_players_are_called(played):
    with played.reading() as reader:
        whole = "".join(journal(reader, Period()))
        part = "".join(journal(reader, Period(first_day=reader.site.day_of(reader.now))))
    for text in (whole, part):
        checked = hledger(text, "check", "--strict", "ordereddates")
        assert (checked.returncode, checked.stderr) == (0, "")
    assert len(hledger(whole, "accounts", "^players:").stdout.splitlines()) == len(PLAYERS)
    assert f"-{played.report('revenue').total / 100:.2f} USD" in hledger(whole, "balance", "^revenue", "-1").stdout
    assert hledger("\n\n".join(text for n, text in enumerate(whole.split("\n\n")) if n != 3), "check").returncode == 1
    assert [played.report("statement", player=name).total for name in PLAYERS] == [
        played.balances().get(f"players:{name}", 0) for name in PLAYERS
    ]


def outcomes(room, hands):
    """What each hand's cards and money came to, without the names that depend on the session's number."""

    def standing(name):
        with room.reading() as reader:
            events = plain(reader.history(name).played.events)
        return [
            {k: v for k, v in one.items() if k not in ("hand", "opening")}
            for one in events
            if one["type"] != "cash_counted"
        ]

    return [standing(name) for name in hands]


@pytest.mark.long
def test_a_hand_a_session_or_a_period_exports_as_a_play_log_with_the_same_outcomes(played_without_recounts, rooms):
    played = played_without_recounts

    def names(room, **query):
        found = [row.hand.split(".") for row in room.report("hands", **query).rows]
        return [".".join(name) for name in sorted(found, key=lambda name: (name[0], int(name[1]), int(name[2])))]

    every, day = names(played), played.report("revenue").rows[2].gaming_day
    asked = [(PlayQuery(), every), (PlayQuery(session="M1.2"), [name for name in every if name.startswith("M1.2.")])]
    asked += [(PlayQuery(first_day=day), None), *((PlayQuery(hand=name), [name]) for name in every[::12])]
    recorded = outcomes(played, every)
    for number, (query, hands) in enumerate(asked):
        with played.reading() as reader:
            log = b"".join(play_log(reader, query))
        fresh = rooms(f"fresh{number}.db")
        fresh.clock.now = played.clock.now
        summary, lines = fresh.take(log, "play.jsonl")
        assert summary.recorded, [line.problems for line in lines if line.problems][:1]
        imported = outcomes(fresh, names(fresh))
        if hands is None:
            assert imported and all(one in recorded for one in imported)
        else:
            assert imported == outcomes(played, hands)
        assert fresh.findings() == []


def test_a_backup_restores_into_either_store_with_the_same_bytes_and_figures(played, rooms, database):
    data, fresh = b"".join(backup.export_log(played.service.log)), rooms(database)
    for damaged in (
        data[: len(data) // 2],
        data.replace(b'\\"stake\\":', b'\\"stake\\":1', 1),
        data.rpartition(b'{"type"')[0],
    ):
        with refused("bad_backup"):
            backup.restore(fresh.service.log, io.BytesIO(damaged))
        assert fresh.service.log.size() == 0
    backup.restore(fresh.service.log, io.BytesIO(data))
    fresh.clock.now = played.clock.now
    assert b"".join(backup.export_log(fresh.service.log)) == data
    whose = {
        "statement": {"player": "Ben"},
        "player-activity": {"player": "Ben"},
        "staff-activity": {"person": "clerk"},
    }
    for name in REPORTS:
        assert fresh.report(name, **whose.get(name, {})) == played.report(name, **whose.get(name, {})), name
    assert fresh.findings(played.service.keyring.last_signed(played.service.site().origin)) == []
    with refused("store_not_empty", "empty store"):
        backup.restore(fresh.service.log, io.BytesIO(data))


@pytest.mark.long
def test_a_session_loaded_from_recent_hands_is_the_one_that_all_its_events_give(room):
    play, shortened = MixedPlay(room, seed=5), 0
    for _ in range(2500):
        play.step()
    log = Log(room.service.database, snapshots=False)
    for stream in log.streams_after(0):
        if table := table_of_stream(stream):
            current = StreamState.starting(stream, Session.unopened(table, USD, int(stream.split("/")[2]) - 1))
            for entry in log.stream(stream):
                current = current.after(entry)
                recent = from_recent_hands(log, stream, USD, current.version)
                assert recent in (None, current)
                shortened += recent is not None
    assert (shortened > 100, play.done["strike"] > 20) == (True, True)


@pytest.mark.parametrize("seed", range(3))
def test_what_is_listed_as_legal_is_what_the_rules_accept(seed):
    def accepted(session, command):
        with suppress(Refusal):
            return bool(decide(session, command))
        return False

    random, session = Random(seed), Session.unopened("T", USD)
    for _ in range(600):
        command = random_command(session, random)
        assert would_accept(session, command) == accepted(session, command), command
        if (played := session.table.hand) and played.phase == "betting":
            listed = next((one.bets for one in legal_commands(session) if one.type == "withdraw_bet"), ())
            assert set(listed) == {slip for slip in played.slips if accepted(session, WithdrawBet(slip))}
        with suppress(Refusal):
            session = decide(session, command)[1]


def test_balances_from_subtotals_are_the_sums_of_the_postings_in_whatever_order_days_come(either_room, monkeypatch):
    monkeypatch.setattr(subtotals, "SPANS", (8, 32, 128))
    room, random = either_room, Random(1)
    room.play([one | {"at": "2026-03-01T12:00:00Z"} for one in opening(bank=1_000_000)])
    for number in range(60):
        day = max(1, number // 8 + 1 - random.choice((0, 0, 0, 0, 3)))
        played = hand(bet("a", "Ben", 100 * random.randint(1, 9)), cards=random.choice(("2h", "5h")))
        room.play([one | {"at": f"2026-03-{day:02}T12:00:00Z"} for one in played])
        if random.random() < 0.5:
            room.report("revenue")
    with room.reading() as reader:
        for day in (f"2026-03-{number:02}" for number in range(1, 10)):
            held = Counter()
            for holding, amount in subtotals.held_through(reader.log, day).items():
                held[holding.account] += amount
            assert held == net(reader, "day <= ?", day)
    assert room.findings() == []
