"""The register through the API, as the cage's system and the pit use it."""

import re

import pytest

from tests.support.play import CLOSE, bet, hand, opening
from tests.support.players import seat
from tests.support.served import problem, serving


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("players"), passwords=True) as running:
        yield running


def registered(served, name, **more):
    return served.ask("clerk", "POST", "/players", json={"name": name, **more}).json()["player"]


def test_a_bar_refuses_a_seat_and_no_clerk_is_told_why(served):
    player = registered(served, "Ben Ito", card="00417", notes="a marked man")
    assert (
        served.ask("supervisor", "POST", f"/players/{player}/bars", json={"reason": "marked cards"}).json()["bar"] == 1
    )
    served.play("BAR", opening())
    refusal = served.send("BAR", seat(player))
    assert problem(refusal) == (409, "player_barred") and "Ben Ito is barred" in refusal.json()["detail"]
    console = served.browser("clerk")
    seen = [refusal, *(console.get(path) for path in (f"/players/{player}", "/players?barred=1", "/floor/roll"))]
    for path in (f"/players/{player}", "/players", "/players/search?like=ben", "/cards/00417"):
        seen.append(served.ask("clerk", "GET", path))
    assert all("Ben Ito" in answer.text and "marked" not in answer.text for answer in seen)
    assert "player_barred" not in served.ask("clerk", "GET", "/events").text
    assert served.ask("auditor", "GET", f"/players/{player}").json()["bars"][0]["reason"] == "marked cards"
    erasure = served.ask("controller", "POST", f"/players/{player}/erasure", json={"reason": "asked"})
    assert problem(erasure) == (409, "cannot_erase") and erasure.json()["detail"].startswith("Ben Ito cannot be erased")
    assert "Ben Ito" not in served.log()


def test_the_cages_system_keeps_the_register_in_step_by_card(served):
    first, again, renamed = (
        served.ask("cage", "PUT", "/cards/77-01", json={"name": name}) for name in ("Cho", "Cho", "Cho Park")
    )
    player = first.json()["player"]
    assert (again.json(), renamed.json()["player"], renamed.json()["card"]) == (first.json(), player, "7701")
    assert served.ask("cage", "PATCH", f"/players/{player}", json={"card": "7702"}).json()["name"] == "Cho Park"
    served.ask("cage", "PUT", "/cards/B%2F12", json={"name": "Bea Slash"})
    assert problem(served.ask("cage", "PUT", "/cards/B%2F12", json={"name": "Kim Clean"})) == (409, "card_taken")
    assert problem(served.ask("cage", "GET", "/cards/7701")) == (404, "unknown_player")
    assert served.ask("cage", "POST", "/players/sheet", content="Name,Card\nCho Park,7702\nDev,7703").json()["new"] == 1
    listed, after = [], ""
    while after is not None:
        page = served.ask("cage", "GET", f"/players?limit=1&after={after}").json()
        listed, after = listed + [one["card"] for one in page["players"]], page["next"]
    assert {"7702", "7703"} <= set(listed)
    assert served.ask("controller", "POST", f"/players/{player}/erasure", json={"reason": "asked"}).json()[
        "erased"
    ] == [player]
    assert served.ask("cage", "GET", f"/players/{player}").json()["name"] is None


def test_another_spelling_is_recorded_with_a_warning_that_a_retry_repeats(served):
    assert "warnings" not in served.play(
        "W1", opening(players=("Zoë Ray", "Ben", "Dev")), hand(bet("a", "Ben", 500), banker="Zoë Ray"), CLOSE
    )
    first, again = (served.send("w1", [opening()[0], seat("ZOE\u0308  RAY")], key="one") for _ in range(2))
    table, player = first.json()["warnings"]
    assert ("of W1" in table, "of 'Zoë Ray'" in player, again.content) == (True, True, first.content)
    assert first.json()["events"][1]["player"] == "ZOE\u0308  RAY"


def test_any_report_downloads_signed(served, tmp_path):
    key, file = served.site.run("key").strip(), tmp_path / "report.html"
    for name in ("revenue", "hands", "cases", "roles"):
        answer = served.ask("reader", "GET", f"/reports/{name}/signed?from=2026-03-01")
        named = rf'attachment; filename="{name}_from-2026-03-01_made-[-0-9]{{10}}.*_signed\.html"'
        assert re.fullmatch(named, answer.headers["content-disposition"])
        file.write_bytes(answer.content)
        assert "Verified" in served.site.run("verify", str(file), "--key", key)
