"""What a regulator asks for, in one step each; and the signed page that answers."""

from datetime import UTC, date, datetime, timedelta

import pytest

from cutbook.api.service.corrections import amending, disputes, voiding
from cutbook.api.service.house import closing, policies, registering, staffing
from cutbook.domain.table.commands import RecordMispay
from cutbook.projections.views.words import counted
from tests.support.drops import a_tenure, count_drop, pull, sign_off
from tests.support.play import CLOSE, PASS, STRIKE, bet, count, deal, expose, hand, mispay, opening
from tests.support.players import approve_terms, hire, register, rename
from tests.support.room import ADMIN, AUDITOR, CONTROLLER, NOON, OTHER_SUPERVISOR, SUPERVISOR, refused

MARCH = {"start": "2026-03-01", "to": "2026-03-31"}
APRIL = datetime(2026, 4, 2, 12, tzinfo=UTC)


def timed(at, *parts):
    return [one | {"at": at.isoformat()} for part in parts for one in (part if isinstance(part, list) else [part])]


def test_a_players_month_has_all_that_they_did_under_every_name_whenever_it_was_booked(either_room):
    room = either_room
    ben = register(room, "Ben Ito", "00417")
    room.play(opening(players=("Ana", ben, "Dev")), deal(), bet("x", ben, 9900), STRIKE, bet("a", ben, 1000))
    room.play({"type": "close_bets"}, expose("2h"), mispay("a", 1500), CLOSE)
    room.play(opening(players=("Ana", ben, "Dev")), hand(bet("a", ben, 7700)), CLOSE, table="VOID")
    room.clock.now = APRIL
    voiding.void_session(room.service, SUPERVISOR, AUDITOR, "VOID", 1, "twice")
    closing.close_day(room.service, CONTROLLER, date(2026, 3, 31))
    banks = (opening(players=("ben i", "Cho", "Dev")), hand(bet("b", "Cho", 2000), banker="ben i", cards="5h"), CLOSE)
    room.play(timed(NOON + timedelta(days=21), *banks), table="M2")
    room.play(opening(players=("Ana", ben, "Dev")), hand(bet("a", ben, 3300)), CLOSE)
    room.amend(bets={"a": {"stake": 1200}})
    disputes.open_case(room.service, AUDITOR, disputes.Claim(hand="M1.1.1", claimant=ben, claim="I owe nothing"))
    registering.link(room.service, SUPERVISOR, ben, "Ben I")
    report = room.report("player-activity", player="00417", **MARCH)
    assert [(row.gaming_day.day, row.what, row.detail, row.staked, row.result) for row in report.rows] == [
        (10, "took a seat", "seat 2", 0, 0),
        (10, "bet", "bet a: won, less a cut of $2.50", 1000, 750),
        (10, "debt", "$5 is due from Ben Ito to Ana", 0, 0),
        (10, "left the seat", "seat 2", 0, 0),
        (31, "took a seat", "seat 1", 0, 0),
        (31, "put into the bank", None, 0, -10000),
        (31, "banked a hand", "completed: $20 staked against it, and the bank won $20", 0, 0),
        (31, "took back the bank", None, 0, 12000),
        (31, "left the seat", "seat 1", 0, 0),
        (2, "amendment approved", "their stake on bet a is $12, not $10", 200, 150),
        (2, "debt", "$1.50 is due from Ana to Ben Ito", 0, 0),
        (2, "still owed", "Ben Ito owes Ana $3.50 today", 0, 0),
        (2, "case C1", "Ben Ito claims: I owe nothing", 0, 0),
    ]
    assert "It takes in play typed as 'ben i'." in report.note
    assert room.report("player-activity", player=ben).total == room.report("statement", player=ben).total == 5375


def test_late_play_is_no_second_visit_to_the_table(room):
    room.play(opening(), hand(bet("a", "Ben", 1000)), CLOSE)
    room.play(opening(), CLOSE)
    for name in "bc":
        room.play(hand(bet(name, "Ben", 1000)), by=SUPERVISOR, late=1)
    rows = room.report("player-activity", player="Ben").rows
    assert [row.what for row in rows if row.what != "bet"] == ["took a seat", "took a seat", *["left the seat"] * 2]
    assert [row.hand for row in rows if row.what == "bet"] == ["M1.1.1", "M1.1.2", "M1.1.3"]


def test_a_namesake_who_is_left_out_is_named(room):
    room.play(opening())
    player = register(room, "Ben")
    assert (
        "Left out, as not known to be the same person: Ben #typed."
        in room.report("player-activity", player=player).note
    )
    with refused("invalid", "Give the player"):
        room.report("player-activity")


def test_an_employees_month_has_their_entries_approvals_counts_and_sign_ins(either_room):
    room = either_room
    hire(room, supervisor="supervisor")
    staffing.set_password(room.service, ADMIN, "supervisor", "long enough to use")
    staffing.sign_in(room.service, "supervisor", "long enough to use", "here")
    room.play(opening(), hand(bet("a", "Ben", 1000)), STRIKE, expose("2d"), count("bank", 8900), second=SUPERVISOR)
    room.amend(bets={"a": {"stake": 1200}})
    room.clock.now = APRIL
    room.play(timed(NOON + timedelta(days=1), PASS), by=SUPERVISOR)
    room.play(CLOSE, by=SUPERVISOR)
    rows = room.report("staff-activity", person="SUPERVISOR", **MARCH).rows
    assert [(row.part, row.what, row.hand, row.together_with) for row in rows] == [
        ("sign-in", "signed in", None, None),
        ("approval", "strike", "M1.1.1", "clerk"),
        ("count", "count cash", None, "clerk"),
        ("approval", "amendment approved", "M1.1.1", None),
        ("entry", "pass bank", None, None),
    ]
    assert (rows[2].detail, rows[-1].recorded) == ("$89", APRIL)
    clerks = room.report("staff-activity", person="clerk", only="entry", limit=3, offset=9)
    assert ([row.detail for row in clerks.rows], clerks.next_offset) == (["2♠, 5♦, Q♥, 6♣", "Ben, $10", ""], 12)
    everyone = ("clerk", "supervisor", "auditor", "admin", room.service.operator.name)
    listed = {row.event for name in everyone for row in room.report("staff-activity", person=name).rows}
    assert listed == {entry.position for entry in room.service.log.entries()}


def test_who_held_which_role_when(room):
    hire(room, Robin="clerk", Sam="auditor")
    for days, change in ((1, {"role": "supervisor"}), (30, {"active": False}), (40, {"active": True})):
        room.clock.now = NOON + timedelta(days=days)
        staffing.change(room.service, ADMIN, "Robin", **change)

    def held(**query):
        rows = room.report("roles", **query).rows
        return [(row.role, (row.since - NOON).days, row.until and (row.until - NOON).days) for row in rows]

    assert held() == [("clerk", 0, 1), ("supervisor", 1, 30), ("supervisor", 40, None), ("auditor", 0, None)]
    assert held(person="robin", start="2026-03-12", to="2026-04-15") == [("supervisor", 1, 30)]


def test_money_into_banks_over_the_threshold_in_a_day_is_a_lead_for_the_cage(either_room):
    room = either_room
    ana, fund = register(room, "Ana Diaz"), {"type": "fund_bank", "amount": 500_000}
    room.play(opening(600_000, (ana, "Ben")), fund, STRIKE, PASS, fund | {"amount": 1_000_000}, second=OTHER_SUPERVISOR)
    room.play(opening(400_001, ("ana d", "Cho")), table="M2")
    assert room.report("large-funding").rows == []
    registering.link(room.service, SUPERVISOR, ana, "Ana D")
    report = room.report("large-funding", **MARCH)
    (row,) = report.rows
    assert (row.player, row.put_in, row.times, row.tables) == (ana, 1_000_001, 2, ["M1", "M2"])
    assert report.note.startswith("The site's threshold is $10,000") and "cannot tell cash from chips" in report.note
    policies.set_figures(room.service, ADMIN, policies.SiteFigures(funding_threshold=300_000))
    assert [row.player for row in room.report("large-funding").rows] == [ana, "Ben"]


@pytest.mark.parametrize("saved", [lambda page: page, lambda page: b"\xef\xbb\xbf" + page.replace(b"\n", b"\r\n")])
def test_a_signed_report_verifies_with_its_period_and_checkpoint_and_not_once_changed(room, site, tmp_path, saved):
    room.play(opening(players=("Ana", register(room, "</script><b>x</b>"), "Dev")), hand(bet("a", "Dev", 1000)), CLOSE)
    file, key = tmp_path / "revenue.html", site.run("key").strip()
    site.run("report", "trial-balance", "--from", "2026-03-01", "--to", "2026-03-31", "-o", str(file))
    page = file.read_bytes()
    file.write_bytes(saved(page))
    said = site.run("verify", str(file), "--key", key)
    assert (
        "Gaming days from 2026-03-01 to 2026-03-31" in said
        and f"first {counted(room.service.log.size(), 'event')}" in said
    )
    assert "no findings" in site.run("verify", "--checkpoint", str(file))
    assert "--key" in site.attempt("verify", str(file)).stderr
    for old, new in ((b"$7.50", b"$9.50"), (b'"closing":750', b'"closing":950'), (b"to 2026-03-31", b"to 2026-04-30")):
        file.write_bytes(saved(page.replace(old, new, 1)))
        ran = site.attempt("verify", str(file), "--key", key)
        assert (ran.returncode, "the seal does not match" in ran.stdout) == (1, True), old
        assert "has been altered" in site.attempt("verify", "--checkpoint", str(file)).stderr


def test_a_void_session_is_left_out_though_its_day_had_closed_before_it_was_recorded(room):
    room.clock.now = APRIL
    closing.close_day(room.service, CONTROLLER, date(2026, 3, 31))
    room.play(timed(NOON, opening(), hand(bet("a", "Ben", 1000)), CLOSE))
    assert room.report("player-activity", player="Ana").rows
    voiding.void_session(room.service, SUPERVISOR, AUDITOR, "M1", 1, "twice")
    assert room.report("player-activity", player="Ana").rows == []
    assert room.report("staff-activity", person="clerk").rows[0].what == "open table, in a void session"


def test_an_amendment_moves_a_stake_and_counts_only_in_its_hands_period(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="5h"))
    room.clock.now = APRIL
    room.amend(bets={"a": {"player": "Dev"}})
    totals = [room.report("player-activity", player=one, **MARCH).totals for one in ("Ben", "Dev")]
    assert totals == [{"staked": 0, "result": 0}, {"staked": 1000, "result": -1000}]
    assert room.report("player-activity", player="Dev", start="2026-04-01").total == 0


def test_a_player_is_found_by_a_former_name_or_card_and_a_stranger_is_said_to_be_one(room):
    maria = register(room, "María García", "10001")
    room.play(opening(players=("Ana", maria, "Dev")), hand(bet("a", maria, 1000)))
    rename(room, maria, "María Lopez", card="10009")
    for asked in ("María García", "10001", "maria lopez"):
        report = room.report("player-activity", player=asked)
        assert (report.total, f"{asked} is, or was, María Lopez." in report.note) == (750, True)
        assert len(room.report("hands", player=asked).rows) == 1
    disputes.open_case(room.service, AUDITOR, disputes.Claim(claimant="María García", claim="short"))
    with refused("ambiguous", "María García #typed; María Lopez #"):
        room.report("player-activity", player="María García")
    assert "the same person: María García #typed." in room.report("player-activity", player=maria).note
    assert "Nobody is known as Zed" in room.report("player-activity", player="Zed").note


def test_a_typed_name_does_not_hide_the_player_who_is_registered_under_it(room):
    cho = register(room, "Cho Park")
    room.play(opening(players=("Ana", cho, "cho park", "Dev")), hand(bet("a", cho, 1000), bet("b", "cho park", 400)))
    with refused("ambiguous", f"cho park #typed; Cho Park #{cho[-4:]}"):
        room.report("player-activity", player="Cho Park")
    asked = ("cho park #typed", f"Cho Park #{cho[-4:]}")
    assert [room.report("player-activity", player=one).total for one in asked] == [300, 750]
    assert room.report("statement", player="Cho Park").total == 300


def test_an_employees_entries_say_what_was_struck_withdrawn_and_merged(room):
    room.play(opening(), fund := {"type": "fund_bank", "amount": 900}, STRIKE, fund, by=SUPERVISOR)
    registering.merge(room.service, SUPERVISOR, register(room, "B Ito"), register(room, "Ben Ito"))
    rows = room.report("staff-activity", person="supervisor").rows
    assert [row.what for row in rows[-4:-1]] == ["fund bank, struck since", "strike", "fund bank"]
    assert (rows[0].detail[:26], rows[-1].detail) == ("Monte Bank: minimum bet $1", "B Ito into Ben Ito")
    approve_terms(room)
    approve_terms(room, tables=())
    assert room.report("staff-activity", person="controller").rows[-1].what == "terms withdrawn"


def test_an_employees_mispays_and_signatures_have_their_figures_and_a_blind_tally_has_none(room):
    a_tenure(room)
    amending.find_mispay(room.service, SUPERVISOR, "M1.1.1", RecordMispay("a", 4500, "a chip too many"))
    count_drop(room, drop := pull(room), 450)
    sign_off(room, drop)
    details = {
        row.what: row.detail
        for person in ("supervisor", "controller", "Ines")
        for row in room.report("staff-activity", person=person).rows
    }
    assert details["mispay found"] == "$45 paid to Ben, $40 due: a chip too many"
    assert (details["variance signed off"], details["drop tallied"]) == ("D1, $1.50 short: nothing on camera", "D1")


def test_an_empty_report_on_a_stranger_or_a_cutter_says_why(room):
    hire(room, Sue="supervisor", Lee="cutter")
    notes = [room.report("staff-activity", person=name).note for name in ("Suee", "Lee", "Sue")]
    assert notes[0].startswith("Nobody is known as Suee") and notes[1].startswith("Lee is a Cutter")
    assert notes[2].startswith("By the time played")
