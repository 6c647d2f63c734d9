"""The tablet's rules are the server's: the same events, refusals, words and offers, for every game and house rule."""

import json
import re
import subprocess
from itertools import product
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from cutbook.domain.cards import FULL_PACK
from cutbook.domain.games import GAMES, game_of
from cutbook.domain.money import USD
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.betting import bet_on
from cutbook.domain.table.legal import legal_commands
from cutbook.domain.table.meant_for import hand_for
from cutbook.domain.table.session import Session, decide, second_person_required
from cutbook.domain.table.waiting import waiting_for
from cutbook.ops.simulation.table import SimulatedTable
from cutbook.projections.views import tablet
from tests.support.mixed_play import PLAYERS, random_command, random_gap, random_rules
from tests.support.play import bet, deal, hand, opening
from tests.support.programs import program
from tests.support.releases import ROOT
from tests.support.room import NOON, plain
from tests.support.warm import WarmInstallation

PORT = ROOT / "api/console/static/rules"
STEPS, HANDS = 900, 20
# Names and labels that an object in a script would misplace, or mistake for its own.
AWKWARD = ("12", "7", "__proto__", "constructor")
SWITCHES = list(product(("each_card", "end_of_hand"), (True, False), (True, False)))
TABLES = [("monte_bank", *one) for one in SWITCHES for _ in range(2)] + [
    (game, *SWITCHES[n]) for game in list(GAMES)[1:] for n in (0, 3, 5, 6)
]
AMOUNTS = (0, 1, 25, 99, 100, 150, 2500, 10**6, 10**12, 10**12 + 1, -1, 1.5, "100", None, True)
OTHER_VALUES = {
    **dict.fromkeys(("amount", "stake", "paid", "cut", "min_bet", "max_bet", "counted"), AMOUNTS),
    **dict.fromkeys(("pile", "piles", "banker_pile"), (None, *range(9))),
    **dict.fromkeys(("on", "against"), (None, *"A234567JQK9a", "")),
    **dict.fromkeys(("player", "cutter"), (*PLAYERS, *AWKWARD, "Lee", " ", "x" * 65, "a\u202eb", None)),
    "card": (*FULL_PACK, "10d", "7♥", "zz"),
    "seat": (0, 1, 2, 99, 100),
    "kind": ("circle", "criss_cross", "doubler", "pile", "no_ace_deuce_jack", "monte_carlo", "other"),
    "side": (None, "top", "left", "middle"),
    "bet": ("1", "2", "1.1", "a b", *AWKWARD),
    "let_stand": ("seen", "seen", ""),
    "of": ("bank", "box"),
}


def node(script, *arguments, given=None):
    ran = subprocess.run(
        [program("node"), ROOT / "tests/js" / script, *arguments], input=given, capture_output=True, encoding="utf-8"
    )
    assert ran.stderr == ""
    return [json.loads(line) for line in ran.stdout.split("\n")[:-1]]


def carried(random):
    seats = {player: seat for seat, player in enumerate(PLAYERS[:4], 1)}
    banked = {"banker": PLAYERS[0], "bank": 10**15 - random.choice((0, 10**4)), "box": random.choice((0, 10**15 - 1))}
    position = random.choice((banked, banked | {"limits": {"min_bet": 100, "max_bet": 500}}, {"tied": PLAYERS[:2]}))
    return plain({"type": "carry_over", "seats": seats, **position})


def stacked(random):
    rank, *others = random.sample("A234567JQK", 4)
    first, second, *more = (rank + suit for suit in random.sample("shdc", random.choice((2, 2, 3, 3, 4))))
    left, right, last = (other + random.choice("shdc") for other in others)
    return (first, second, left, right, *more, last)[:6]


def tapped(session, random, past):
    """Mostly what is legal; but also what was legal earlier, or has a field wrong, or was meant for elsewhere."""
    table, luck = session.table, random.random()
    if table.open and not table.seats and luck < 0.2:
        return carried(random)
    command = random_command(session, random, [table.game])
    if isinstance(command, c.SeatPlayer) and luck < 0.4:
        command = replace(command, player=random.choice(AWKWARD))
    if isinstance(command, c.DealLayout) and random.random() < 0.4:
        command = replace(command, cards=stacked(random))
    fields = plain(command)
    if luck < 0.12 and past:
        fields = dict(random.choice(past[-random.choice((1, 1, 30, STEPS)) :]))
    elif luck < 0.3:
        own = c.PlaceBet.__struct_fields__ if random.random() < 0.1 else command.__struct_fields__
        if choices := [name for name in own if name in OTHER_VALUES]:
            fields[name] = random.choice(OTHER_VALUES[name := random.choice(choices)])
    elif luck < 0.33:
        fields = {"type": "deal_layout", "cards": random.sample(FULL_PACK[:12], random.randint(3, 7))}
    elif luck < 0.4 and table.hand and table.hand.phase in ("betting", "exposing"):
        terms = random.choice(game_of(table).moves.menu(table.hand, 100))
        late = "seen" if table.hand.phase == "exposing" else None
        fields = plain(replace(bet_on(terms, random.choice(list(table.seats))), let_stand=late))
    elif luck < 0.45 and table.hand:
        by_anyone = [kind(player) for kind in (c.Shuffle, c.Cut) for player in table.seats]
        fields = plain(random.choice([*by_anyone, c.DealLayout(("2s", "5d", "Qh", "6c"))]))
    elif luck < 0.47:
        limits = c.SetLimits(random.choice((50, 100, 500)), random.choice((100, 1000)))
        fields = plain(random.choice((c.AddToLayout(), limits, c.CutForBank({"Aces": "As"}))))
    elif luck < 0.5:
        fields = plain(random.choice((random_gap(table, random, NOON), c.RestateBank("as counted"))))
    elif luck < 0.6:
        meant = {"hand": hand_for(table, command), "banker": table.banker}
        meant["entry"] = session.strikable_entry if isinstance(command, c.Strike) else None
        wrong = [{}] * 9 + [{"hand": "T.1.1"}, {"banker": PLAYERS[0]}, {"entry": 3}]
        fields["meant_for"] = meant | random.choice(wrong)
    return fields


def known_after(session, fields):
    try:
        events, after = decide(session, convert(fields, c.Command))
    except Refusal as refusal:
        return {"code": refusal.code, "message": refusal.message}, session
    words, first, said = game_of(session.table).words, events[0], None
    if isinstance(first, e.CardExposed):
        said = words.explain_card(session.table.hand, first)
    elif isinstance(first, e.LayoutDealt | e.PilesDealt):
        said = words.explain_deal(first)
    none = {"players": [], "piles": [], "bets": [], "terms": []}
    legal = {one.pop("type"): none | one for one in plain(legal_commands(after))}
    known = {"events": plain(events), "said": said, "second": second_person_required(events), "legal": legal}
    return known | {"waiting": waiting_for(after.table), "version": after.version}, after


def played(seed, game, pay_at, losses_fund_payouts, added_cards):
    random, session, past = Random(seed), Session.unopened("T", USD), []
    for step in range(STEPS):
        if session.table.open:
            fields = tapped(session, random, past)
        else:
            switches = {"pay_at": pay_at, "losses_fund_payouts": losses_fund_payouts, "added_cards": added_cards}
            cutter = random.choice(("Lee", "Lee", None))
            fields = plain(c.OpenTable(game, cutter, replace(random_rules(random), **switches)))
            fields |= random.choice(({}, {}, {"currency": "USD"}, {"currency": "JPY"}))
            fields = random.choice((fields, fields, fields, *past[-1:]))
        handed_over = plain(tablet.of_session(session)) if step == 0 or random.random() < 0.03 else None
        known, session = known_after(session, fields)
        past.append(fields)
        yield {"handed_over": handed_over, "command": fields}, known


def played_cleanly(seed, game, pay_at, losses_fund_payouts, added_cards):
    random = Random(seed)
    switches = {"pay_at": pay_at, "losses_fund_payouts": losses_fund_payouts, "added_cards": added_cards}
    table = SimulatedTable("T", game, replace(random_rules(random), **switches), random)
    return played_in_order(map(plain, table.night(HANDS, NOON)))


def played_in_order(commands):
    session = Session.unopened("T", USD)
    handed_over = plain(tablet.of_session(session))
    for fields in commands:
        known, session = known_after(session, fields)
        yield {"handed_over": handed_over, "command": fields}, known
        handed_over = None


def check_agreement(steps):
    answers = node("follow.mjs", given="".join(json.dumps(line) + "\n" for line, _ in steps))
    for number, ((line, known), answer) in enumerate(zip(steps, answers, strict=True)):
        if known.get("code") == "invalid":  # The tablet names no field, so its words are its own.
            known, answer = known["code"], answer.get("code")
        assert answer == known, (number, line["command"])


@pytest.mark.parametrize("game", GAMES)
def test_the_port_agrees_with_the_server_at_one_table_of_each_game(game):
    check_agreement([step for play in (played, played_cleanly) for step in play(100, game, *SWITCHES[0])])


@pytest.mark.long
def test_the_port_agrees_with_the_server_on_seeded_play_and_mistakes():
    steps = [
        step for seed, table in enumerate(TABLES) for play in (played, played_cleanly) for step in play(seed, *table)
    ]
    check_agreement(steps)

    events = [event for _, known in steps for event in known.get("events", ())]
    assert {event["type"] for event in events} == {one.__struct_config__.tag for one in get_args(e.TableEvent)}
    assert sum(event["type"] == "hand_completed" for event in events) > 500
    assert {one["reason"] for one in events if one["type"] == "bank_passed"} == set(get_args(e.PassReason))
    assert {one["cause"] for one in events if one["type"] == "hand_voided"} == set(get_args(e.VoidCause))
    sources = [*(ROOT / "domain/table").glob("*.py"), *(ROOT / "domain/games").rglob("*.py")]
    codes = {code for path in sources for code in re.findall(r'Refusal\(\s*"(\w+)"', path.read_text("utf-8"))}
    assert codes - {known.get("code") for _, known in steps} == set()


def test_the_port_agrees_on_a_misdeal_that_leaves_a_winner_unpaid():
    bets = bet("a", "Ben", 10_000), bet("b", "Cho", 500), bet("c", "Dev", 100, "6", "Q")
    misdeal = {"type": "void_hand", "reason": "a card fell"}
    steps = list(played_in_order([*opening(pay_at="end_of_hand"), *hand(*bets), misdeal]))
    check_agreement(steps)
    returned = {one["bet"]: one["cause"] for one in steps[-1][1]["events"] if one["type"] == "bet_returned"}
    assert returned == {"b": "bank_exhausted", "c": "hand_voided"}


def test_the_port_agrees_that_an_ace_takes_no_bank_for_a_player_who_has_left():
    on_pile = {"type": "place_bet", "kind": "pile", "stake": 100}
    commands = [
        {"type": "open_table", "game": "banker_and_broker"},
        *opening()[1:],
        *deal()[:2],
        {"type": "deal_piles", "piles": 4},
        on_pile | {"player": "Ben", "pile": 1},
        on_pile | {"player": "Cho", "pile": 2},
        {"type": "close_bets", "banker_pile": 4},
        {"type": "expose", "card": "9c", "pile": 4},
        {"type": "expose", "card": "As", "pile": 1},
        {"type": "unseat_player", "player": "Ben"},
        {"type": "expose", "card": "2d", "pile": 2},
    ]
    check_agreement(steps := list(played_in_order(commands)))
    assert [known["code"] for _, known in steps if "code" in known] == []
    assert steps[-1][1]["events"][-1]["type"] == "hand_completed"


@pytest.mark.parametrize("folder", ["table", "games"])
def test_the_port_has_a_file_for_each_of_the_servers(folder):
    python = {str(path.relative_to(ROOT / "domain"))[:-3] for path in (ROOT / "domain" / folder).rglob("*.py")}
    script = {str(path.relative_to(PORT))[:-3].replace("index", "__init__") for path in (PORT / folder).rglob("*.js")}
    assert python - {"table/__init__", "games/monte/odds"} == script


def test_the_port_plays_a_file_as_a_dry_run_does(tmp_path):
    cases = sorted((ROOT / "tests/domain/cases").glob("*.jsonl"))
    lines = [
        json.dumps(json.loads(line)["command"] | {"table": f"T{number}"})
        for number, case in enumerate(cases)
        for line in case.read_text().splitlines()
    ]
    seat = '{"table": "X", "type": "seat_player", "player": "Ana", "seat": %s}'
    lines += ['{"table": "X", "type": "open_table", "game": "ace_deuce_jack"}', "", "{", "[]", '{"type": "pass_bank"}']
    lines += [seat % one for one in ("1.0", "1e0", '1, "at": "2999-01-01T00:00:00Z"', '1, "at": "2020-01-01T00:00:00"')]
    lines += [seat % one for one in ('1, "key": "k"', '1, "key": "k"', '2, "key": "k"', '1, "more": 1')]
    lines += ['{"table": "X", "type": "count_cash", "of": "bank", "counted": 0, "witnessed": 0}']
    (log := tmp_path / "play.jsonl").write_text("\n".join(lines))
    arguments = ("import", str(log), "--dry-run", "--json")
    server = map(
        json.loads, WarmInstallation(str(tmp_path / "store.db"), tmp_path).attempt(*arguments).stdout.splitlines()
    )

    def outcomes(answers):
        return [(one["line"], one.get("events") or one["error"]["code"]) for one in answers]

    assert outcomes(node("play.mjs", *arguments)) == outcomes(server)
