"""How a finding tells of a figure in a read model."""

import pytest

from cutbook.projections.models.bet_figures import BET_FIGURES
from cutbook.projections.models.exceptions import EXCEPTIONS
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from tests.support.play import STRIKE, bet, hand, opening
from tests.support.room import SUPERVISOR


@pytest.mark.parametrize(
    ("model", "column", "shown"),
    [
        (TENURE_MOVEMENTS, "staked", "$7"),
        (TENURE_MOVEMENTS, "expected", "700"),
        (BET_FIGURES, "amount", "$7"),
        (BET_FIGURES, "staked", "700"),
        (EXCEPTIONS, "other_time", "700"),
    ],
    ids=str,
)
def test_only_money_is_told_as_money(room, model, column, shown):
    room.play(opening(), hand(bet("a", "Ben", 1000)), STRIKE, by=SUPERVISOR)
    room.report("revenue")
    with room.service.database.writing("projections"):
        room.service.database.execute(f"UPDATE {model} SET {column} = 700")
    assert f"is recorded as {shown}, but" in room.findings()[0].message
