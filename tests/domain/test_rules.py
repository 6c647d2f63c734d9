"""The worked cases. Each line is a command, with the outcomes to `expect` or the code by which it is `refused`."""

import json
from pathlib import Path

import msgspec
import pytest

from cutbook.domain.refusal import Refusal
from tests.support.deciding import at_table

OUTCOMES = {
    *("banker_chosen", "bet_collected", "bet_returned", "bet_paid", "house_cut_taken"),
    *("hand_completed", "hand_voided", "cutter_settled", "bank_passed"),
}


@pytest.mark.parametrize("case", sorted(Path(__file__).parent.glob("cases/*.jsonl")), ids=lambda path: path.stem)
def test_a_worked_case_gives_its_outcomes(case):
    table = at_table()
    for step in map(json.loads, case.read_text().splitlines()):
        if "refused" in step:
            with pytest.raises(Refusal) as caught:
                table.play(step["command"])
            assert caught.value.code == step["refused"], step
            continue
        events = json.loads(msgspec.json.encode(table.play(step["command"])))
        found = [event for event in events if event["type"] in OUTCOMES]
        expected = [one for one in step["expect"] if (one.get("house_share"), one.get("banker_share")) != (0, 0)]
        assert [{name: event.get(name) for name in one} for event, one in zip(found, expected, strict=True)] == expected
