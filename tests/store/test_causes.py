"""Each thing that was changed is one cause, and whatever else looks wrong only follows from it."""

import json
import re

import pytest

from cutbook.api.service.house import closing
from cutbook.api.service.proof import notary
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.proof import causes as causes_module
from cutbook.projections.proof.causes import Advice, Summary
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.verifier import verify
from tests.support.play import CLOSE, STRIKE, bet, expose, hand, opening
from tests.support.room import CONTROLLER, NOON, SUPERVISOR
from tests.support.tampering import Tamperer
from tests.support.warm import WarmInstallation

PAYOUT = ("bet_paid", b'"paid":1000', b'"paid":9000')


def night(room):
    """Two tables whose entries take turns, with a strike, an amendment, a second session, a close and checkpoints."""
    for command in (*opening(), *hand(bet("a", "Ben", 1000))):
        room.play(command)
        room.play(command, table="M2")
    room.play(hand(bet("a", "Ben", 1000)), STRIKE, expose("2d"), hand(bet("a", "Ben", 1000)), CLOSE, by=SUPERVISOR)
    notary.sign(room.service)
    room.amend("M1.1.1", bets={"a": {"stake": 2500}})
    room.play(opening(), CLOSE)
    room.play(CLOSE, table="M2")
    closing.close_day(room.service, CONTROLLER, NOON.date())
    notary.sign(room.service)
    room.report("revenue")
    return Tamperer(room)


@pytest.fixture
def tamperer(either_room):
    return night(either_room)


def checked(room):
    summary = Summary()
    verdict = verify(room.service.database, summary.add)
    assert verdict.causes == len(summary.causes())
    return summary.causes(), verdict.advice


@pytest.mark.parametrize("rehash", [False, True])
def test_an_edited_payout_is_one_cause_that_blames_no_other_hand(tamperer, rehash):
    position = tamperer.edit(*PAYOUT)
    tamperer.store(rehash)
    (cause,), advice = checked(tamperer.room)
    assert (cause.hand, {one.event for one in cause.findings}, advice) == ("M1.1.1", {position}, Advice.RESTORE.value)
    assert cause.findings[-1].message == "the payout of Ben's bet a is recorded as $90, but the rules give $10"
    assert {one.hand for one in cause.consequences} <= {"M1.1.1", None}
    assert {one.check for one in cause.consequences} == {"projection", "rules", *["checkpoint"] * rehash}


@pytest.mark.parametrize("rehash", [False, True])
@pytest.mark.parametrize(
    ("second", "its_hand"),
    [
        ((*PAYOUT, 1), "M2.1.1"),
        ((*PAYOUT, -1), "M1.1.3"),
        (("hand_started", b'"bank":9000', b'"bank":9900', 2), "M1.1.2"),
    ],
)
def test_two_edits_are_two_causes(tamperer, rehash, second, its_hand):
    positions = [tamperer.edit(*PAYOUT), tamperer.edit(*second)]
    tamperer.store(rehash)
    found = [(cause.hand, cause.findings[0].event) for cause in checked(tamperer.room)[0]]
    assert found == list(zip(["M1.1.1", its_hand], positions, strict=True))


def test_an_edit_does_not_hide_a_later_forgery_that_was_chained_again(tamperer):
    tamperer.edit(*PAYOUT, -1)
    tamperer.store(rehash=True)
    tamperer.edit(*PAYOUT)
    tamperer.store()
    assert [cause.hand for cause in checked(tamperer.room)[0]] == ["M1.1.1", "M1.1.3"]


def test_a_missing_event_does_not_hide_that_the_end_was_cut_off(tamperer):
    tamperer.rows.remove(tamperer.first("bet_paid"))
    del tamperer.rows[-2:]  # The close is an entry of two events.
    tamperer.store()
    missing, cut_off = checked(tamperer.room)[0]
    assert ("is missing" in missing.findings[0].message, "removed" in cut_off.findings[0].message) == (True, True)


def test_an_end_that_was_cut_off_within_an_entry_is_one_cause(tamperer):
    del tamperer.rows[-1]
    tamperer.store()
    (cause,), _ = checked(tamperer.room)
    assert cause.findings[0].message == "part of its entry is missing"
    assert "events have been removed" in cause.consequences[0].message


@pytest.mark.parametrize("name", ["hand_started", "bet_placed", "card_exposed", "bet_paid", "hand_completed"])
def test_a_missing_event_is_laid_at_its_own_hand_whichever_table_played_next(tamperer, name):
    tamperer.rows.remove(row := tamperer.first(name))
    tamperer.store()
    (cause,), _ = checked(tamperer.room)
    assert (cause.hand, cause.findings[0].message) == ("M1.1.1", f"event {row[4]} is missing")


def raise_amounts(rows, row):
    row[3] = re.sub(rb'("(?:paid|amount|stake|bank|revenue)":)', rb"\g<1>1", row[3])


def garble(rows, row):
    row[3] = b"\xff"


def change_hash(rows, row):
    row[3] = row[3][:9] + b"0" * 64 + row[3][73:]


def move_to_another_table(rows, row):
    row[0] = "table/M9/1"


def make_its_name_binary(rows, row):
    row[2] = b"\xff"


def remove(rows, row):
    rows.remove(row)


def insert_copy(rows, row):
    for later in rows[row[4] :]:
        later[4] += 1
    rows.append([row[0], 999, row[2], row[3], row[4] + 1, None])


@pytest.mark.long
@pytest.mark.parametrize(
    "spoil", [raise_amounts, garble, change_hash, move_to_another_table, make_its_name_binary, remove, insert_copy]
)
def test_whichever_event_is_spoiled_there_is_one_cause(room, spoil):
    tamperer = night(room)
    true = tamperer.rows
    for index in range(len(true)):
        tamperer.rows = [list(row) for row in true]
        spoil(tamperer.rows, tamperer.rows[index])
        if tamperer.rows != true:
            tamperer.store()
            causes, advice = checked(room)
            assert (len(causes), advice) == (1, Advice.RESTORE.value), (true[index], causes)


def test_a_rebuild_is_advised_only_while_the_log_is_sound(tamperer):
    tamperer.execute(f"UPDATE {POSTINGS} SET amount = amount + 1 WHERE position < 19")
    (cause,), advice = checked(tamperer.room)
    assert (cause.followed, advice) == (1, Advice.REBUILD.value)
    assert "the amount is recorded as $100.01, but the log gives $100" in cause.findings[0].message
    tamperer.edit(*PAYOUT)
    tamperer.store()
    causes, advice = checked(tamperer.room)
    assert [cause.findings[0].check for cause in causes] == ["chain", "projection"]
    assert "rebuild" not in f"{causes} {advice}"


def test_the_command_line_gives_the_cause_and_counts_the_rest(room, tmp_path):
    tamperer = night(room)
    tamperer.edit(*PAYOUT)
    tamperer.store()
    site = WarmInstallation(room.database, tmp_path)
    brief, whole, as_json = (site.attempt("verify", *options) for options in ([], ["--all"], ["--json"]))
    *findings, verdict = map(json.loads, as_json.stdout.splitlines())
    followed = sum(finding["follows"] for finding in findings)
    assert (brief.returncode, whole.returncode, as_json.returncode) == (1, 1, 1)
    assert (verdict["causes"], verdict["findings"], len(findings) - followed) == (1, len(findings), 2)
    assert f"{followed} more findings from this cause; --all" in brief.stdout and "projection" not in brief.stdout
    assert whole.stdout.count("Follows from cause 1") == followed
    assert "restore from a backup" in brief.stdout and "rebuild" not in brief.stdout + whole.stdout


def test_amounts_are_in_the_sites_currency_and_forged_text_stays_on_one_line(rooms):
    room = rooms(currency="JPY")
    room.play(opening(), hand(bet("a", "Ben", 1000)))
    tamperer = Tamperer(room)
    tamperer.edit(*PAYOUT)
    tamperer.edit("bet_paid", b'"Ben"', rb'"x\nVerified\u001b[2J"')
    tamperer.store()
    said = str(room.findings()[1])
    assert "recorded as ¥9,000, but the rules give ¥1,000" in said and r"x\nVerified\x1b[2J" in said


def test_a_summary_is_bounded_and_keeps_the_logs_damage_first(monkeypatch):
    monkeypatch.setattr(causes_module, "MOST_CAUSES_KEPT", 3)
    monkeypatch.setattr(causes_module, "MOST_KEPT_OF_A_CAUSE", 2)
    summary = Summary()
    for number in range(1, 10):
        for follows in (False, *[True] * 5):
            summary.add(Finding("chain" if number == 8 else "projection", "wrong", cause=number, follows=follows))
    kept = [(cause.number, len(cause.consequences), cause.followed) for cause in summary.causes()]
    assert kept == [(8, 2, 5), (1, 2, 5), (2, 2, 5)]
