"""How often the integrity report cries wolf in an honest room, and how often it finds a planted cheat."""

from collections.abc import Iterator

from cutbook.ops.simulation.crooked_table import CHEAT, month

HONEST_MONTHS, CROOKED_MONTHS = 200, 50


def measure() -> Iterator[str]:
    alarms = sum(bool(month(seed)) for seed in range(HONEST_MONTHS))
    yield f"honest months with a lead: {alarms} of {HONEST_MONTHS}"
    for knows in (1.0, 0.5, 0.25):
        found = sum(any(lead.player == CHEAT for lead in month(seed, knows)) for seed in range(CROOKED_MONTHS))
        yield f"a cheat who knows the first card in {knows:.0%} of deals is named in {found} of {CROOKED_MONTHS} months"
