import pytest

from cutbook.domain.corrections.events import DebtChanged, HandDisputed, MispayFound
from cutbook.domain.corrections.mispays import SeenMispay, as_paid
from cutbook.domain.corrections.state import check_against_corrections
from cutbook.domain.table.events import MispayRecorded
from cutbook.domain.table.session import decide
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, HAND, STARTS, Played, command, stake, won, won_with_a_cut
from tests.support.play import MISDEAL, PASS, STRIKE, bet, deal, hand, mispay, opening

CHOS_BET = {"player": "Cho", "kind": "criss_cross", "on": "2", "against": "5", "stake": 500}


def test_a_mispay_found_later_is_the_bankers_own_and_so_is_not_limited_by_the_bank():
    played = won()
    wrong = MispayRecorded(HAND, "a", "Ben", "Ana", due=1000, paid=50_000, from_bank=False, reason="on camera")
    (found,) = played.find_mispay(50_000)
    assert (found, found.hand) == (MispayFound(STARTS, DAY, wrong), HAND)
    assert played.owed == [("Ben", "Ana", 49_000)]


def test_a_mispay_at_the_table_is_no_more_than_the_bank_held():
    assert won().play(mispay("a", 10_000)).session.table.bank == 0
    with refusal("not_covered", "The bank could have paid $100 at most. Waiting for Seat 1 (Ana) to shuffle.", "paid"):
        won().play(mispay("a", 10_001))


@pytest.mark.parametrize("record", [Played.find_mispay, Played.correct_mispay])
def test_a_hand_in_play_has_its_mispays_entered_at_the_table(record):
    with refusal("hand_in_play", "Hand M1.1.1 is still being played."):
        record(Played(opening(), deal()), 2000)


def test_a_bet_has_one_mispay():
    with refusal("already_done", "Bet a has a mispay recorded already."):
        won().play(mispay("a", 2000)).find_mispay(3000)


def test_a_bet_that_an_amendment_added_was_not_paid_at_the_table():
    played = won()
    played.amend(bets={"m": CHOS_BET})
    added = "Bet m was added by an amendment, so counts as not paid at the table."
    with refusal("unknown_bet", f"{added} Settle its debt with what was paid.", "bet"):
        played.find_mispay(500, "m")


def test_a_mispay_is_measured_from_the_cash_that_was_right():
    played = won_with_a_cut()
    played.amend(bets={"a": {"stake": 8000, "player": "Dev"}, "m": CHOS_BET | {"stake": 400}}, cash_was_right=True)
    paid = as_paid(played.file)
    assert (paid.paid, paid.cuts, paid.overcut) == ({"a": 8000, "m": 400}, {"a": 2000, "m": 100}, 1100)
    found = played.find_mispay(7000)[0].mispay
    assert (found.player, found.due, played.owed) == ("Dev", 8000, [("Ana", "Dev", 1000)])
    assert played.find_mispay(300, "m")[0].mispay.due == 400


def test_a_mispay_is_of_whoever_had_the_cash_though_later_versions_name_another():
    played = won(bet("a", "Ben", 1000), bet("b", "Cho", 1000))
    played.amend(bets={"a": {"player": "Dev"}})
    played.amend(**stake(2000, "b"), cash_was_right=True)
    assert played.find_mispay(1500)[0].mispay.player == "Ben"


def test_a_returned_bet_can_be_found_to_have_been_paid():
    found = Played(opening(), hand(bet("a", "Ben", 1000), cards="Kh"), MISDEAL).find_mispay(1000)[0].mispay
    assert (found.player, found.due, found.overpaid) == ("Ben", 0, 1000)


def test_a_correction_states_its_difference_from_the_mistyped_mispay():
    played = won().play(mispay("a", 2000))
    restated = MispayRecorded(HAND, "a", "Ben", "Ana", 2000, 1200, from_bank=False, reason="mistyped", corrects=True)
    assert played.correct_mispay(1200) == (MispayFound(STARTS, DAY, restated),)
    standing = played.file.corrections.mispays(played.file.played)["a"]
    assert (standing.due, standing.paid, played.owed) == (1000, 1200, [("Ben", "Ana", 200)])


@pytest.mark.parametrize(
    ("first_cut", "second_cut", "cut", "house_share"),
    [(2000, None, 2000, 500), (None, 400, 400, -300), (2000, 1400, 1400, 200)],
)
def test_a_corrected_mispay_has_the_latest_cut_stated_and_the_cut_first_due(first_cut, second_cut, cut, house_share):
    played = won_with_a_cut().play(mispay("a", 5000) | {"cut": first_cut})
    played.correct_mispay(6000, cut=second_cut)
    standing = played.file.corrections.mispays(played.file.played)["a"]
    assert (standing.cut, standing.cut_due, standing.house_share) == (cut, 1000, house_share)


def test_only_a_mispay_is_corrected():
    played = won(bet("a", "Ben", 1000), bet("b", "Cho", 1000)).play(mispay("a", 2000))
    with refusal("unknown_bet", "Hand M1.1.1 has no mispay on bet b.", "bet"):
        played.correct_mispay(1200, "b")


def test_a_struck_mispay_is_no_mispay():
    played = won().play(mispay("a", 2000), STRIKE)
    assert played.owed == []
    with refusal("unknown_bet", "Hand M1.1.1 has no mispay on bet a.", "bet"):
        played.correct_mispay(1200)


def test_whoever_entered_a_mispay_does_not_correct_it_though_whoever_corrected_it_may_again():
    played = won()
    played.find_mispay(2000, by="Sam")
    with refusal("own_entry", "You entered this mispay, so another supervisor must correct it."):
        played.correct_mispay(1000, by="Sam")
    played.correct_mispay(1200, by="relief")
    played.correct_mispay(1000, by="relief")
    assert played.owed == []


@pytest.mark.parametrize("seen", [SeenMispay(was_paid=5000, was_cut=2000), SeenMispay(was_paid=6000)])
def test_a_mispay_that_has_changed_since_it_was_seen_is_not_corrected(seen):
    played = won_with_a_cut().play(mispay("a", 5000) | {"cut": 2000})
    played.correct_mispay(6000, seen=SeenMispay(was_paid=5000, was_cut=2000))
    now = "That mispay has been corrected meanwhile, to $60."
    with refusal("hand_moved_on", f"{now} Look at it again first.", "was_paid"):
        played.correct_mispay(7000, seen=seen)
    assert played.correct_mispay(7000, seen=SeenMispay())[0].mispay.paid == 7000


def test_a_mispay_at_the_table_reverses_the_write_off_of_the_debt_that_it_paid():
    played = won()
    played.amend(**stake(2000))
    played.settle(how="written_off")
    played.play(mispay("a", 2000))
    change = DebtChanged(HAND, STARTS, DAY, "Ana", "Ben", mispays_closed={"a": 1000}, write_off_reversed=-1000)
    assert (played.corrections[-1].events, played.owed) == ((change,), [])


def test_only_the_mispays_since_the_last_correction_can_reverse_its_write_off():
    played = won(*(bet(label, "Ben", 1000) for label in "abc"))
    played.amend(cards={"Kh": "Jh"})
    played.play(mispay("a", 1500), mispay("b", 800))
    played.settle_mispay("written_off", "a")
    played.play(mispay("c", 900))
    assert (played.corrections[-1].events[0].write_off_reversed, played.owed) == (100, [("Ana", "Ben", 200)])


def entered(played, plain):
    """The first event of an entry at the table, if the hand's corrections let it stand."""
    (first, *_), _ = decide(played.session, command(plain))
    check_against_corrections(played.session, first, {HAND: played.file.corrections}.__getitem__)
    return first.type


def test_the_table_does_not_repeat_a_mispay_that_has_been_found():
    played = won(bet("a", "Ben", 1000), bet("b", "Cho", 1000))
    played.find_mispay(2000)
    with refusal("already_done", "Bet a has a mispay recorded already."):
        entered(played, mispay("a", 2000))
    assert entered(played, mispay("b", 2000)) == "mispay_recorded"


@pytest.mark.parametrize("since", [[], [mispay("a", 2000)]])
def test_a_hands_cards_and_mispays_are_not_struck_once_it_has_a_correction(since):
    played = won().play(since)
    assert entered(played, STRIKE) == "entry_struck"
    played.add(HandDisputed(HAND, "C1"))
    later = "Hand M1.1.1 has a later correction, a dispute or a settled debt on it."
    with refusal("nothing_to_strike", f"{later} Amend it instead."):
        entered(played, STRIKE)


def test_what_came_after_a_corrected_hand_may_be_struck():
    played = won().play(PASS)
    played.add(HandDisputed(HAND, "C1"))
    assert (entered(played, STRIKE), played.file.corrections.cases) == ("entry_struck", ("C1",))
