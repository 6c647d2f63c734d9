"""Verifying what is new, in parts, and by the server after a close."""

import json
from datetime import timedelta
from threading import Event

import pytest

from cutbook.api.service.house import staffing
from cutbook.api.service.proof import background, notary
from cutbook.api.service.proof.background import BackgroundVerifier
from cutbook.api.service.proof.verification import SharedVerification, Verification, store_run
from cutbook.projections.log.application import Log
from cutbook.projections.models import subtotals
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.models.subtotals import SUBTOTALS
from cutbook.projections.proof import verifier, workers
from cutbook.projections.proof.one_pass import Part, Pass
from cutbook.projections.proof.verifier import verify
from tests.support.drops import close_today
from tests.support.mixed_play import MixedPlay
from tests.support.play import CLOSE, bet, deal, expose, hand, opening
from tests.support.room import ADMIN, AUDITOR, NOON, refused
from tests.support.served import serving
from tests.support.tampering import Tamperer
from tests.support.waiting import eventually

A_HAND = hand(bet("a", "Ben", 1000))


def checked(room, **options):
    found = []
    return verify(room.service.database, found.append, **options), found


@pytest.mark.long
def test_true_play_is_clean_wherever_it_is_parted(either_room, monkeypatch):
    monkeypatch.setattr(subtotals, "SPANS", (16, 64, 256))
    room, play, places = either_room, MixedPlay(either_room, 4), {0}
    for step in range(1200):
        play.step()
        if step % 40 == 0:
            staffing.add(room.service, ADMIN, f"clerk {step}", "clerk")
            notary.sign(room.service)
        if step % 9 == 0:
            places.add(room.service.log.size())
    room.report("revenue")
    assert {"strike", "amend", "close_day", "close_table"} <= set(play.done)
    found, log, starts = [], Log(room.service.database, snapshots=False), sorted(places)
    with log.database.reading():
        parts = [Part((), (), after, upto, not after) for after, upto in zip(starts, [*starts[1:], None], strict=True)]
        verdicts = [Pass(log, found.append, part).run(lambda *_: None) for part in parts]
    whole, _ = checked(room)
    assert (found, whole.findings) == ([], 0)
    for count in ("events", "hands", "checkpoints"):
        assert sum(getattr(one, count) for one in verdicts) == getattr(whole, count) > 0


@pytest.fixture
def halves(either_room):
    """A checkpoint in the middle of a hand, with play before it and after."""
    room = either_room
    room.play(opening(bank=100_000, hand_fee=100), A_HAND * 8, deal(), bet("a", "Ben", 1000))
    room.since = notary.sign(room.service)
    room.play({"type": "close_bets"}, expose("2h"), A_HAND * 8, CLOSE, opening())
    close_today(room)
    return room


def test_since_reads_what_came_after_and_counts_the_days_play_before_it_too(halves):
    verdict, found = checked(halves, since=halves.since)
    size = halves.service.log.size()
    assert (found, verdict.since, verdict.events + verdict.since) == ([], halves.since.size, size)
    assert (verdict.hands, verdict.covered) == (8, size)
    assert checked(halves, since=notary.sign(halves.service))[0].events == 0


def test_since_finds_a_forged_payout_in_the_hand_that_the_checkpoint_parts(halves, rooms):
    tamperer = Tamperer(halves)
    position = tamperer.edit("bet_paid", b'"paid":1000', b'"paid":9000', nth=8)
    tamperer.cover_tracks(rooms)
    verdict, found = checked(halves, since=halves.since)
    assert (verdict.since, found[0].event, found[0].check) == (halves.since.size, position, "rules")


def test_since_checks_the_position_with_which_its_first_hand_opens(room, rooms):
    room.play(opening(), A_HAND * 2)
    since = notary.sign(room.service)
    room.play(deal())
    tamperer = Tamperer(room)
    position = tamperer.edit("hand_started", b'"bank":8000', b'"bank":9000', nth=2)
    tamperer.cover_tracks(rooms)
    assert checked(room, since=since)[1][0].event == position


def test_since_finds_a_session_that_was_open_at_the_checkpoint_and_never_closed(room):
    room.play(opening())
    since = notary.sign(room.service)
    room.play(CLOSE, opening())
    tamperer = Tamperer(room)
    tamperer.rows = [row for row in tamperer.rows if row[4] <= since.size or row[0] != "table/M1/1"]
    tamperer.store(rehash=True)
    verdict, found = checked(room, since=since)
    assert (verdict.since, [one.check for one in found]) == (since.size, ["sessions"])


@pytest.mark.parametrize("damage", ["rewritten", "rewritten under the old tree", "cut short"])
def test_a_log_that_does_not_extend_the_checkpoint_is_checked_whole_and_fails(halves, rooms, damage):
    tamperer = Tamperer(halves)
    if damage == "cut short":
        del tamperer.rows[halves.since.size - 1 :]
    else:
        tamperer.edit("table_opened", b'"by":"clerk"', b'"by":"other"')
    tamperer.cover_tracks(rooms) if damage == "rewritten" else tamperer.store(rehash=True)
    verdict, found = checked(halves, since=halves.since)
    assert (verdict.since, any("kept elsewhere" in one.message for one in found)) == (0, True)


def test_since_on_the_command_line(room, rooms, site, tmp_path):
    room.play(opening(), A_HAND)
    (tmp_path / "first").write_text((first := notary.sign(room.service)).note)
    room.play(A_HAND * 2)
    (tmp_path / "second").write_text((second := notary.sign(room.service)).note)
    said = site.run("verify", "--since", "first", "--checkpoint", "second")
    assert f"Verified {second.size - first.size} events and 2 hands" in said
    assert json.loads(site.run("verify", "--since", "first", "--json"))["since"] == first.size
    (tmp_path / "theirs").write_text(notary.sign(rooms("other.db").service).note)
    theirs = site.attempt("verify", "--since", "theirs")
    assert (theirs.returncode, "not signed by the house's key" in theirs.stdout) == (1, True)
    with refused("invalid", "cannot be compared"):
        checked(room, since=second, kept=[first])


@pytest.fixture
def in_parts(monkeypatch):
    monkeypatch.setattr(workers, "SHORTEST_PART", 20)


def test_workers_give_the_verdict_that_one_process_does(halves, in_parts, monkeypatch):
    alone = [checked(halves, **options) for options in ({"kept": [halves.since]}, {"since": halves.since})]
    monkeypatch.setattr(verifier, "Pass", None)  # so that it is the workers who do it
    assert [checked(halves, kept=[halves.since], workers=3), checked(halves, since=halves.since, workers=2)] == alone


@pytest.mark.parametrize("damage", ["first payout", "last payout", "postings", "checkpoints swapped"])
def test_workers_miss_nothing_that_one_process_finds(room, rooms, in_parts, damage):
    room.play(opening(bank=100_000))
    for _ in range(4):
        room.play(A_HAND * 3)
        notary.sign(room.service)
    tamperer = Tamperer(room)
    if damage == "postings":
        tamperer.execute(f"UPDATE {POSTINGS} SET amount = 1 WHERE position = (SELECT MAX(position) FROM {POSTINGS})")
    elif damage == "checkpoints swapped":
        tamperer.execute("UPDATE checkpoints SET number = 9 WHERE number = 1")
    else:
        tamperer.edit("bet_paid", b'"paid":1000', b'"paid":9000', nth=0 if damage == "first payout" else -1)
        tamperer.cover_tracks(rooms)
    verdict, found = checked(room, workers=2)
    assert (verdict.findings > 0, (verdict, found)) == (True, checked(room))


def test_a_changed_subtotal_is_a_finding(room, monkeypatch):
    monkeypatch.setattr(subtotals, "SPANS", (16, 64))
    room.play(opening(bank=100_000), A_HAND * 8)
    room.report("revenue")
    Tamperer(room).execute(f"UPDATE {SUBTOTALS} SET gained = gained + 1 WHERE position = 64 AND n = 1")
    assert ["read model of subtotals" in one.message for one in room.findings()] == [True]


def finished(background_verifier):
    return eventually(lambda: (run := background_verifier.latest()).status != "running" and run)


def test_after_each_close_one_server_verifies_what_is_new_and_all_show_it(either_room, rooms):
    room, other = either_room, rooms(either_room.database)
    ours, theirs = BackgroundVerifier(room.service), BackgroundVerifier(other.service)
    room.play(opening(bank=100_000), A_HAND * 3)
    ours.start_if_due()
    assert ours.latest() == Verification()
    close_today(room)
    ours.start_if_due()
    other.clock.now, first = room.clock.now, room.service.log.size()
    theirs.start_if_due()
    run = finished(theirs)
    assert (run.status, run.started_by, run.verified.events, run.verdict.hands) == ("clean", None, first, 3)

    room.play(A_HAND)
    ours.start_if_due()
    assert ours.latest() == run
    close_today(room)
    other.clock.now = room.clock.now
    theirs.start_if_due()
    run = finished(ours)
    assert (run.verdict.since, run.verdict.hands, run.verified.events) == (first, 1, room.service.log.size())
    assert (run.verified.at, run.verified.whole_at) == (NOON + timedelta(days=2), NOON + timedelta(days=1))


def test_findings_end_what_stood_verified_and_the_next_close_does_not_pass_over_them(room):
    background_verifier = BackgroundVerifier(room.service)
    room.play(opening(bank=100_000), A_HAND * 3)
    close_today(room)
    background_verifier.start_if_due()
    assert finished(background_verifier).verified
    Tamperer(room).execute(f"UPDATE {POSTINGS} SET amount = 1 WHERE kind = 'bank_funded'")
    background_verifier.start(AUDITOR)
    assert (finished(background_verifier).status, background_verifier.latest().verified) == ("findings", None)
    close_today(room)
    background_verifier.start_if_due()
    run = finished(background_verifier)
    assert (run.status, run.started_by, run.verdict.since) == ("findings", None, 0)


def test_a_log_that_has_gone_back_no_longer_stands_verified(room):
    background_verifier = BackgroundVerifier(room.service)
    room.play(opening())
    background_verifier.start(AUDITOR)
    assert finished(background_verifier).status == "clean"
    tamperer = Tamperer(room)
    del tamperer.rows[-1]
    tamperer.store()
    assert background_verifier.latest() == Verification()


def test_a_run_whose_server_died_is_taken_up_and_a_person_need_not_wait_for_the_servers_own(room):
    room.play(opening())
    close_today(room)
    background_verifier, service = BackgroundVerifier(room.service), room.service

    def leave_running(turn):
        run = SharedVerification(
            Verification("running", room.clock.now), (turn, ""), room.clock.now, service.site().closed_through
        )
        with service.database.writing("projections"):
            store_run(service.database, run)

    leave_running(1)
    room.clock.now += timedelta(minutes=2)
    assert "stopped before it had finished" in background_verifier.latest().findings[0].message
    room.clock.now += timedelta(minutes=5)
    background_verifier.start_if_due()
    assert finished(background_verifier).status == "clean"
    leave_running(9)
    assert background_verifier.start(AUDITOR).started_by == finished(background_verifier).started_by == "auditor"


def test_a_real_server_verifies_after_a_close_by_itself(tmp_path):
    with serving(tmp_path) as served:
        served.play("M1", [one | {"at": "2026-03-10T12:00:00Z"} for one in (*opening(), *A_HAND, CLOSE)])
        assert served.ask("controller", "POST", "/days/2026-03-10/close").is_success
        verified = eventually(lambda: served.ask("auditor", "GET", "/verification").json()["verified"])
        with served.another() as other:
            eventually(lambda: other.metric("cutbook_verified_events") == verified["events"])


def test_a_server_that_stops_says_so_at_once_and_what_was_asked_of_it_is_done_whole(room, monkeypatch):
    room.play(opening())
    close_today(room)
    stopping, other, go_on = BackgroundVerifier(room.service), BackgroundVerifier(room.service), Event()
    other.start_if_due()
    assert finished(other).status == "clean"
    with monkeypatch.context() as slow:
        slow.setattr(background, "verify", lambda *given: go_on.wait() and verify(*given))
        stopping.start(AUDITOR)
        stopping.stop()
        assert other.latest().status == "failed"
        go_on.set()
    close_today(room)
    other.start_if_due()
    assert finished(other).verdict.since == 0


def test_since_does_not_vouch_for_what_it_has_not_read(halves):
    Tamperer(halves).execute(f"UPDATE {POSTINGS} SET amount = 1 WHERE position > {halves.since.size}")
    assert "were not read. Verify the whole store" in checked(halves, since=halves.since)[0].advice
