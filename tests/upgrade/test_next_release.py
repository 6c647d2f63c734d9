"""Each kind of change, made as docs/architecture.md says, and run on a released store."""

import json

import pytest

from cutbook.domain.games import RULES_VERSION
from cutbook.projections.models.postings import POSTINGS
from tests.support.next_release import NextRelease, next_name
from tests.support.play import bet, deal, hand, opening
from tests.support.releases import SERVICE_ROLE, as_role, is_within, kept, released_figures, released_sqlite
from tests.support.room import of_type
from tests.support.tampering import raw
from tests.support.warm import WarmInstallation

pytestmark = pytest.mark.long
NEW_HAND = [*opening(bank=50_000), *hand(bet("a", "Ben", 1000, "2", None), cards="Kc 2h")]


@pytest.fixture
def later(released, tmp_path):
    return NextRelease(released, tmp_path)


@pytest.fixture
def later_on_sqlite(tmp_path):
    return NextRelease(released_sqlite(tmp_path), tmp_path)


def check_all_is_kept(later):
    """Call this before any new play."""
    assert is_within(released_figures()["reports"]["trial-balance"], later.rows("trial-balance"))
    key = later.run("key")
    assert "Verified" in later.run("verify", kept("pack"), "--key", key)


def check_verifies(later):
    ran = later.attempt("verify", "--checkpoint", kept("checkpoint"))
    assert (ran.returncode, ran.stderr) == (0, ""), ran.stdout


def check_today_refuses(later, command, unknown):
    ran = WarmInstallation(later.database, later.folder).attempt(*command.split())
    assert (ran.returncode, ran.stdout, "A later release wrote" in ran.stderr, unknown in ran.stderr) == (
        1,
        "",
        True,
        True,
    ), ran.stderr
    assert "damaged" not in ran.stderr


def add_odds_to_bet_paid(later):
    later.before("domain/table/events.py", "\n\nclass HouseCutTaken", "    odds: int = 0\n")
    later.change("domain/table/settlement.py", "paid=paid))", "paid=paid, odds=game.pays(bet.terms)))")


def test_an_event_gains_a_derived_field(later):
    add_odds_to_bet_paid(later)
    later.revise("bet_paid", "amendment_approved", added='{e.BetPaid: ("odds",)}')
    check_all_is_kept(later)
    assert [paid["odds"] for paid in of_type(later.play(*NEW_HAND), "bet_paid")] == [3]
    check_verifies(later)
    for command in ("verify", "staff list"):
        check_today_refuses(later, command, next_name("bet_paid"))


def test_a_field_without_a_revision_is_caught_and_a_new_event_is_not(later_on_sqlite):
    later = later_on_sqlite
    later.before("domain/table/events.py", "TableEvent = (", 'class Paused(Event, frozen=True, tag="paused"): ...\n')
    later.after("domain/table/events.py", "TableEvent = (", "Paused |")
    assert later.tests_of_the_surface().returncode == 0
    add_odds_to_bet_paid(later)
    assert "BetPaid, in bet_paid.v" in later.tests_of_the_surface().stdout


def test_an_event_takes_a_new_shape_with_an_upcaster(later):
    later.change("domain/table/events.py", '"pack_cut"):\n    player: str', '"pack_cut"):\n    by: tuple[str, ...]')
    later.change("domain/table/dealing.py", "PackCut(command.player)", "PackCut((command.player,))")
    later.change("domain/table/evolve.py", "last_cut=event.player", "last_cut=event.by[-1]")
    later.change("projections/views/words.py", "{event.player} cuts", "{event.by[-1]} cuts")
    upcaster = 'lambda old: {"type": "pack_cut", "by": [old["player"]]}'
    later.revise("pack_cut", "amendment_approved", upcasters=f'{{"pack_cut": {upcaster}}}')
    check_all_is_kept(later)
    assert "As amended" in later.run("replay", "R.1.1")
    assert of_type(later.play(*NEW_HAND), "pack_cut") == [{"type": "pack_cut", "by": ["Dev"]}]
    check_verifies(later)
    check_today_refuses(later, "verify", next_name("pack_cut"))


def test_a_stored_command_is_upcast_with_its_event(later_on_sqlite):
    later = later_on_sqlite
    later.after("domain/table/commands.py", 'tag="fund_bank"):\n', "    source: str\n")
    later.change("domain/table/legal.py", "c.FundBank(stake)", 'c.FundBank("cash", stake)')
    later.revise("bank_funded", "amendment_approved", upcasters='{"fund_bank": lambda old: old | {"source": "cash"}}')
    check_all_is_kept(later)
    check_verifies(later)


def test_a_hand_is_decided_under_the_rules_that_its_session_opened_with(later, rooms):
    rooms(later.database).play(opening(bank=50_000), table="OLD")
    version = RULES_VERSION + 1
    later.before(
        "domain/games/__init__.py",
        "RULES_VERSION =",
        f"""
from dataclasses import replace
from cutbook.domain.games.monte.rules import MonteRules

class Generous(MonteRules):
    def pays(self, terms):
        return super().pays(terms) + 1

RULEBOOKS[{version}] = RULEBOOKS[{RULES_VERSION}] | {{"monte_bank": replace(MONTE_BANK, rules=Generous())}}
""",
    )
    old, new = later.play(*NEW_HAND[len(opening()) :], table="OLD"), later.play(*NEW_HAND)
    assert [paid["paid"] for paid in of_type(old + new, "bet_paid")] == [3000, 4000]
    what_if = json.loads(later.run("what-if", "OLD.1.1", '{"bets": {"a": {"stake": 2000}}}', "--json"))
    assert what_if["difference"]["players"]["Ben"] == 3000
    assert "Verified" in later.run("verify", kept("pack"), "--key", later.run("key"))
    check_verifies(later)
    for command in ("verify", "report revenue"):
        check_today_refuses(later, command, f"version {version} of the rules")


def add_a_column(later):
    later.before("projections/models/postings.py", "    n: int = 0", "    entered_by: str\n")
    later.after("projections/models/postings.py", "bet=transfer.bet,", "entered_by=happened.stamp.by,")


def test_a_read_model_gains_a_column(later, rooms):
    rooms(later.database).report("revenue")
    add_a_column(later)
    later.change("projections/models/postings.py", f"version={POSTINGS.version}", f"version={POSTINGS.version + 1}")
    assert "The store is ready" in later.run("migrate")
    table = f"postings_v{POSTINGS.version + 1}"
    if "://" in later.database:
        later.environment["CUTBOOK_DB"] = as_role(later.database, SERVICE_ROLE)
    check_all_is_kept(later)
    later.run("rebuild")
    check_verifies(later)
    with raw(later.database) as connection:
        assert connection.execute(f"SELECT 1 FROM {table} WHERE entered_by = 'clerk'").fetchall()
    for command in ("verify", "report revenue"):
        check_today_refuses(later, command, table)


def test_a_column_is_noticed_though_its_version_was_not_raised(later, rooms):
    rooms(later.database).report("revenue")
    add_a_column(later)
    assert is_within(released_figures()["reports"]["trial-balance"], later.rows("trial-balance"))
    check_verifies(later)


def test_a_sentence_is_reworded_and_an_input_limit_is_tightened(later_on_sqlite, rooms):
    later = later_on_sqlite
    rooms(later.database).report("revenue")
    later.change("projections/reports/exceptions.py", "{actual} paid to {player}", "{actual} went to {player}")
    later.change(
        "domain/values.py", "Reason = Annotated[str, Meta(max_length=2000", "Reason = Annotated[str, Meta(max_length=1"
    )
    later.change(
        "domain/values.py", "Name = Annotated[str, Meta(max_length=64", "Name = Annotated[str, Meta(max_length=2"
    )
    later.change("domain/values.py", "Amount = Annotated[int, Meta(ge=1,", "Amount = Annotated[int, Meta(ge=10**6,")
    assert any("went to" in row["detail"] for row in later.rows("exceptions"))
    assert "As amended" in later.run("replay", "R.1.1")
    check_all_is_kept(later)
    check_verifies(later)
    assert "2 characters at most" in later.attempt("import", "-", stdin=json.dumps(opening()[0])).stderr


def test_a_read_model_and_its_report_are_added(later):
    later.add(
        "projections/models/seatings.py",
        """
from collections.abc import Iterator
from typing import NamedTuple
from cutbook.domain.table.events import PlayerSeated
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence

class Seating(NamedTuple):
    position: int
    day: str
    player: str
    sign: int
    n: int = 0

SEATINGS = ReadModel(name="seatings", version=1, row=Seating, indexes=("(day)",))

@SEATINGS.fold
def _seated(event: PlayerSeated, happened: Occurrence) -> Iterator[Seating]:
    yield Seating(happened.position, happened.day, event.player, happened.sign)
""",
    )
    later.before(
        "projections/models/__init__.py", "MODELS:", "from cutbook.projections.models.seatings import SEATINGS\n"
    )
    later.after("projections/models/__init__.py", "MODELS: list[ReadModel[Any]] = [", "SEATINGS, ")
    later.add(
        "projections/reports/visits.py",
        """
from cutbook.domain.values import Value
from cutbook.projections.models.seatings import SEATINGS
from cutbook.projections.reports.report import Query, ReportDefinition, Tally, where

class VisitRow(Value, frozen=True):
    player: str
    visits: Tally

def visits(reader, query):
    condition, parameters = where(query.days)
    sql = f"SELECT player, SUM(sign) FROM {SEATINGS} WHERE {condition} GROUP BY 1 ORDER BY 1"
    return [VisitRow(*row) for row in reader.database.select(sql, parameters)]

VISITS = ReportDefinition("Visits", Query, VisitRow, visits)
""",
    )
    later.before("projections/reports/__init__.py", "REPORTS:", "from cutbook.projections.reports import visits\n")
    later.after("projections/reports/__init__.py", "ReportDefinition] = {", '"visits": visits.VISITS,')
    later.run("migrate")
    if "://" in later.database:
        later.environment["CUTBOOK_DB"] = as_role(later.database, SERVICE_ROLE)
    seat = {"type": "seat_player", "player": "Zed", "seat": 9}
    later.play(opening()[0], seat)
    visits = {row["player"]: row["visits"] for row in later.rows("visits")}
    assert (visits["Zed"], visits["Ana"] > 0) == (1, True)
    check_verifies(later)


def test_a_game_is_added(later_on_sqlite):
    later = later_on_sqlite
    later.add(
        "domain/games/double_or_nothing.py",
        """
from cutbook.domain.games.ace_deuce_jack import ACE_DEUCE_JACK as usual, AceDeuceJackRules
from cutbook.domain.games.game import Game

class DoubleOrNothingRules(AceDeuceJackRules):
    title = "Double or Nothing"

    def pays(self, terms):
        return 2

DOUBLE_OR_NOTHING = Game(DoubleOrNothingRules(), usual.words, usual.moves, usual.odds)
""",
    )
    later.after("domain/values.py", "GameName = Literal[", '"double_or_nothing", ')
    later.before(
        "domain/games/__init__.py",
        "RULES_VERSION =",
        """
from cutbook.domain.games.double_or_nothing import DOUBLE_OR_NOTHING
RULEBOOKS[max(RULEBOOKS)]["double_or_nothing"] = DOUBLE_OR_NOTHING
""",
    )
    later.play(
        {"type": "open_table", "game": "double_or_nothing"},
        *opening()[1:5],
        {"type": "appoint_banker", "player": "Ana"},
        opening()[-1],
        *deal()[:2],
        {"type": "deal_piles"},
        {"type": "place_bet", "player": "Ben", "kind": "no_ace_deuce_jack", "stake": 500},
        {"type": "close_bets"},
        *({"type": "expose", "card": card, "pile": pile} for pile, card in enumerate(("9c", "Kd", "4h"), 1)),
    )
    told = later.run("replay", "NEXT.1.1")
    assert "Double or Nothing" in told and "wins at 2 to 1" in told
    assert "double_or_nothing" in later.run("simulate", "--hands", 20, "--json")
    check_verifies(later)
    for command in ("verify", "staff list"):
        check_today_refuses(later, command, "double_or_nothing")
