"""Simulated play against the counted odds, and the report that is built on them."""

from random import Random
from statistics import fmean

import pytest

from cutbook.domain.games import GAMES
from cutbook.ops.simulation.crooked_table import CHEAT, month
from cutbook.ops.simulation.measuring import measure
from cutbook.ops.simulation.room import RULES
from cutbook.ops.simulation.table import SimulatedTable
from tests.support.play import STRIKE, bet, hand, opening
from tests.support.room import SUPERVISOR


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_simulated_play_lands_within_four_standard_errors(game):
    figures = measure(game, hands=12_000, seed=3)
    assert len(figures) == len(GAMES[game].odds.figures(25))
    assert [figure.figure for figure in figures if abs(figure.errors_off) > 4] == []


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_variance_of_a_hands_bets_is_what_simulated_play_shows(game):
    table, squares = SimulatedTable("T", game, RULES, Random(5)), []
    list(table.open())
    for _ in range(4000):
        list(table.hand())
        ended = table.table.latest_hand
        if ended.phase == "completed" and len(ended.results) == len(ended.bets):
            gains = (
                one.terms.stake * (table.game.rules.pays(one.terms) if ended.results[one.label].won else -1)
                for one in ended.bets
            )
            mean, variance = table.game.odds.moments(ended, list(ended.bets))
            squares += [(sum(gains) - mean) ** 2 / variance] if variance > 1 else []
    assert fmean(squares) == pytest.approx(1, abs=0.1)


@pytest.mark.long
def test_an_honest_month_gives_no_lead_and_a_cheat_who_knows_the_first_card_is_named():
    assert month(seed=1) == []
    assert month(seed=1, knows=1)[0].player == CHEAT


def test_the_report_names_a_cutter_with_too_many_first_card_wins_and_forgets_what_was_struck(room):
    room.play(opening(bank=100_000), *[hand(bet("a", "Ben", 100))] * 12)
    leads = {(lead.subject, lead.measure): lead for lead in room.report("integrity").rows}
    assert leads["Cutter Lee", "first-card wins"].observed == "12"
    room.play(STRIKE, by=SUPERVISOR)
    assert {lead.hands for lead in room.report("integrity").rows} == {11}


def test_the_report_names_a_cutter_with_too_few_first_card_wins(room):
    spread = [bet(rank, "Ben", 100, rank, None) for rank in "25Q6"]
    room.play(opening(bank=100_000), *[hand(*spread, cards="Kc 2h")] * 60)
    (lead,) = [lead for lead in room.report("integrity").rows if lead.cutter]
    assert (lead.observed, lead.expected, "lower" in lead.lead) == ("0", "20", True)
