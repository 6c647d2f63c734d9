"""What the console says of a refusal names no field, option or header. A program is still told them."""

import re
from html import unescape

import pytest

from tests.support.play import opening
from tests.support.served import csrf, problem, serving

FOR_PROGRAMS = re.compile(r"'[a-z_]+[a-z_.\[\]0-9]*'|\b[a-z]+_[a-z]+\b|--[a-z]|Authorization|Bearer|Command \d|cents")
TABLE = {"table": "W", "game": "monte_bank", "cutter": "Lee", "min_bet": "1", "chip": "1"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("words"), passwords=True) as running:
        running.play("M1", opening())
        yield running


@pytest.fixture(scope="module")
def console(served):
    client = served.browser("supervisor")
    client.headers["X-CSRF-Token"] = csrf(client.get("/floor"))
    return client


def plain_detail(answer, code):
    assert problem(answer)[1] == code
    detail = answer.json()["detail"]
    assert not FOR_PROGRAMS.search(detail), detail
    return detail


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"min_bet": "0"}, "The minimum bet must be more than 0."),
        ({"cut_percent": "101"}, "The cut must be 100 or less."),
        ({"deal_limit": "many"}, "The number of hands must be a whole number."),
        ({"cutter": ""}, "Monte Bank needs a Cutter."),
        ({"cutter": "x" * 65}, "The Cutter's name may have 64 characters at most."),
        ({"table": "a b"}, "The table's name must be up to 64"),
        ({"game": ""}, "Give the game."),
    ],
)
def test_a_form_is_refused_in_its_own_words(console, wrong, said):
    form = TABLE | wrong | {"csrf": console.headers["X-CSRF-Token"]}
    code = "cutter_needed" if wrong == {"cutter": ""} else "invalid"
    assert plain_detail(console.post("/floor/open", data=form), code).startswith(said)


@pytest.mark.parametrize(
    "query", ["/search?around=1960-01-01T00:00", "/reports/revenue?from=never", "/reports/exceptions?table=a.b"]
)
def test_a_filter_is_refused_in_its_own_words(console, query):
    said = unescape(re.search('class="refusal">(.*?)</p>', console.get(query).text)[1])
    assert not FOR_PROGRAMS.search(said), said


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ({"type": "fund_bank", "amount": 10**13}, "invalid"),
        ({"type": "seat_player", "player": " ", "seat": 9}, "invalid"),
        ({"type": "pass_bank", "at": "2999-01-01T00:00:00Z"}, "wrong_time"),
        ({"type": "expose", "card": "7h"}, "no_hand"),
    ],
)
def test_the_pit_is_refused_in_its_own_words_and_a_program_in_full(served, console, command, code):
    batch = [{"type": "fund_bank", "amount": 100}, command]
    answer = console.post("/api/v1/tables/M1/batches", json={"commands": batch}, headers={"Idempotency-Key": "k"})
    plain_detail(answer, code)
    assert FOR_PROGRAMS.search(served.send("M1", batch).json()["detail"])


def test_an_ended_sign_in_and_an_ambiguous_sheet_name_no_header_or_flag(served, console):
    sheet = "Table,Time,Action,Amount\nM1,03/04/2026 20:00,fund bank,5\n"
    (unclear,) = console.post("/api/v1/imports?dry_run=true", content=sheet).json()["problems"]
    assert (unclear["message"].endswith("or 3 April 2026."), list(unclear["choice"]["values"])) == (
        True,
        ["dmy", "mdy"],
    )
    for path in ("/floor/open", "/api/v1/tables/M1/batches"):
        answer = served.client.post(path, headers={"X-CSRF-Token": "old"})
        assert plain_detail(answer, "not_signed_in") == "Your sign-in has ended. Sign in again."
