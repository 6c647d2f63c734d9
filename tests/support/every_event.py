"""Two days in a room that record every kind of event. A release keeps the store that they make."""

from datetime import timedelta

from cutbook.api.service.corrections import amending, disputes, voiding
from cutbook.api.service.house import cash_settings, counting, losses, policies, pulling, registering, staffing
from cutbook.api.service.house.site_settings import set_clock
from cutbook.api.service.proof import notary, origins
from cutbook.api.service.recording import tap_notes, unsent_play
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.house.losses import LogWentBack, LostEntry
from cutbook.domain.house.site import ClockSet
from cutbook.domain.parsing import convert
from cutbook.domain.table.commands import RecordMispay
from tests.support import drops, players
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import CLOSE, MISDEAL, PASS, STRIKE, bet, count, deal, expose, hand, mispay, opening
from tests.support.room import ADMIN, AUDITOR, CLERK, CONTROLLER, OTHER_SUPERVISOR, SUPERVISOR
from tests.support.served import PASSWORD
from tests.support.sheets import CLEAN

DISPUTED_CASE, MEMBER_WITH_A_PASSWORD = "C1", "Pat"


def record_every_event(room):
    for part in (_set_up, _monte, _piles, _register, _corrections, _cases, _tablets, _drops, _paper, _recovery):
        part(room)
        drops.later(room, minutes=30)
    notary.sign(room.service)


def _set_up(room):
    service = room.service
    with service.writer.transaction() as transaction:
        clock = convert({"timezone": "America/Los_Angeles", "day_starts": "04:00:00"}, ClockSet)
        set_clock(transaction, ADMIN, clock)
    players.hire(room, Pat="auditor", Lee="cutter")
    staffing.change(service, ADMIN, "Pat", role="clerk")
    staffing.issue(service, ADMIN, "Pat", "token")
    staffing.revoke(service, ADMIN, "Pat", None)
    staffing.set_password(service, ADMIN, MEMBER_WITH_A_PASSWORD, PASSWORD)
    policies.set_policy(service, ADMIN, "second_person_for_mispay_write_off", True)
    players.keep_players_for(room, years=0)
    drops.name_shifts(room, early="04:00", late="07:00")
    cash_settings.set_denominations(service, ADMIN, cash_settings.Denominations([2500, 500, 100]))
    cash_settings.set_account_codes(service, CONTROLLER, cash_settings.AccountCodes({"cut": "4010"}))
    players.approve_terms(room, rules={"hand_fee": 100, "added_cards": True})


def _register(room):
    service = room.service
    wei, namesake = (players.register(room, "Wei Chen", card) for card in ("00417", "00952"))
    twin, gone = (players.register(room, name) for name in ("W Chen", "Zoë"))
    players.rename(room, twin, "Wei Chén")
    registering.merge(service, SUPERVISOR, twin, namesake)
    registering.undo_merge(service, SUPERVISOR, twin)
    registering.merge(service, SUPERVISOR, twin, wei)
    registering.tell_apart(service, SUPERVISOR, wei, namesake)
    registering.link(service, SUPERVISOR, wei, "Cho")
    registering.link(service, SUPERVISOR, wei, "Dev")
    registering.unlink(service, SUPERVISOR, wei, "Dev")
    registering.lift_bar(service, SUPERVISOR, namesake, players.bar(room, namesake).bar, "it was someone else")
    players.erase(room, gone)


def _monte(room):
    def play(*commands):
        room.play(*commands, second=SUPERVISOR)
        drops.later(room, minutes=2)

    registered = players.register(room, "José Núñez", "00077")
    play(opening(100_000, ("Ana", "Ben", "Cho", registered, "Dev"), hand_fee=100, added_cards=True))
    play(hand(bet("a", "Ben", 4000), bet("b", "Cho", 1000, "5", "2"), bet("c", registered, 500, "2", None)))
    play(hand(bet("a", "Ben", 1000), cards="5h"), STRIKE, expose("Kc"), {"type": "add_to_layout"})
    play({"type": "close_bets"}, expose("2d"), mispay("a", 1500))
    play(hand(bet("a", "Ben", 1000), bet("b", "Dev", 2000), cards="Kc 2h"))
    play(deal(), bet("a", "Ben", 500), {"type": "note_irregularity", "kind": "flashed_card", "note": "seen"}, MISDEAL)
    play(count("box", room.table().box - 100), {"type": "relieve_cutter", "cutter": "Marta"})
    play(count("bank", room.table().bank - 500), {"type": "restate_bank", "reason": "as counted"})
    began, table = room.clock.now, room.table()
    drops.later(room, minutes=20)
    found = {"seats": table.seats, "banker": "Ana", "bank": 90_000, "box": table.box, "fees": 300, "house_share": 200}
    play({"type": "record_gap", "began": began, "ended": room.clock.now, "reason": "the tablet fell", **found})
    play(PASS, {"type": "unseat_player", "player": "Dev"}, CLOSE)


def _piles(room):
    limits = {"type": "set_limits", "min_bet": 100, "max_bet": 5000}
    played = pile_hand(on_pile("a", "Ben", 500, 1), banker_pile=2, cards={2: "9c", 1: "As"})
    room.play(pile_opening(), limits, played, CLOSE, table="B1")
    carried = {"type": "carry_over", "seats": {"Ana": 1, "Ben": 2, "Cho": 3}, "banker": "Ana", "bank": 5000}
    wager = {"type": "place_bet", "player": "Ben", "kind": "no_ace_deuce_jack", "stake": 500}
    played = pile_hand(wager, cards={1: "9c", 2: "Jd", 3: "4h"})
    room.play(pile_opening("ace_deuce_jack")[0], carried, played, CLOSE, table="A1", by=SUPERVISOR)


def _corrections(room):
    service = room.service
    amending.settle_mispay(service, SUPERVISOR, "M1.1.2", "a", "repaid", "at the cage")
    amending.reject(service, SUPERVISOR, "M1.1.3", room.propose("M1.1.3", bets={"b": None}), "the bet is on camera")
    amending.find_mispay(service, SUPERVISOR, "M1.1.3", RecordMispay("b", 2500, "a chip too many"))
    room.amend("M1.1.3", bets={"a": {"stake": 2000}})
    room.settle("Ben", name="M1.1.3", amount=400, owed=1000, banker_owes=True)


def _cases(room):
    service = room.service
    disputes.open_case(service, AUDITOR, disputes.Claim(claimant="Ben", claim="I had $50 on it", amount=1000))
    disputes.name_hand(service, AUDITOR, DISPUTED_CASE, "M1.1.1")
    disputes.add_note(service, AUDITOR, DISPUTED_CASE, disputes.Note("asked the banker", "camera 3"))
    disputes.rule(service, AUDITOR, DISPUTED_CASE, Ruling("denied", "nothing on camera"))
    disputes.reopen(service, AUDITOR, DISPUTED_CASE, "a second camera")
    upheld = {"outcome": "upheld", "reason": "camera 4", "change": {"bets": {"a": {"stake": 5000}}}}
    ruled = disputes.rule(service, AUDITOR, DISPUTED_CASE, convert(upheld, Ruling))
    amending.approve(service, OTHER_SUPERVISOR, "M1.1.1", ruled.amendment)
    rude = disputes.open_case(service, AUDITOR, disputes.Claim(hand="B1.1.1", claimant="Cho", claim="rudeness")).case
    disputes.rule(service, AUDITOR, rude, Ruling("upheld", "a regular", goodwill=500))
    disputes.pay_goodwill(service, SUPERVISOR, rude)


def _tablets(room):
    note = {"at": room.clock.now, "tapped_by": "Pat", "fate": "dropped", "words": "Card 5♥", "commands": "[]"}
    notes = convert({"notes": [note], "reason": "both tablets had it"}, tap_notes.TapNotes)
    tap_notes.note_taps(room.service, CLERK, "M1", "notes", notes)
    unsent_play.note_unsent(room.service, CLERK, "M1", unsent_play.UnsentPlay("tablet-2", 3))


def _drops(room):
    """The second drop is counted, closed, and then changed by late play."""
    service = room.service
    pulling.withdraw(service, SUPERVISOR, drops.pull(room), "the wrong table")
    drop = drops.pull(room)
    drops.tally(room, drop, 1000)
    drops.tally(room, drop, 1100, drops.SECOND)
    drops.count_drop(room, drop, 1000)
    counting.order_recount(service, CONTROLLER, drop, "it is short")
    drops.count_drop(room, drop, 1100)
    drops.sign_off(room, drop)
    played = (room.clock.now - timedelta(minutes=10)).isoformat()
    drops.later(room, days=1)
    drops.close(room)
    late = [{"type": "fund_bank", "amount": 5000}, *hand(bet("a", "Cho", 1000), banker="Ben", cuts="Ana")]
    room.play([one | {"at": played} for one in late], late=1, by=SUPERVISOR)


def _paper(room):
    """A sheet goes in beside an open table; so does a corrected one, anyway; and the first is voided."""
    room.play(opening(), table="P1")
    for sheet, anyway in ((CLEAN, False), (CLEAN.replace(",40,", ",45,"), True)):
        assert room.take(sheet, record_anyway=anyway)[0].recorded
    voiding.void_session(room.service, AUDITOR, SUPERVISOR, "P1", 2, "it was typed wrongly")
    drops.later(room, days=1)
    drops.close(room, drops.DAY + timedelta(days=1))


def _recovery(room):
    service, lost = room.service, room.service.log.size() + 1
    entry = LostEntry(lost, "0" * 64, "table/P1/1", None, "Pat", room.clock.now, None, "Ana puts $5 in the bank.")
    losses.record(service, LogWentBack(lost, lost, (entry,)))
    losses.review(service, SUPERVISOR, losses.Review(1, "it was entered again"))
    origins.continue_from(service, *origins.signing_key(service))
