"""What the screen is told may come next."""

from cutbook.domain.table.legal import Legal, legal_commands
from cutbook.domain.values import Terms
from tests.support.deciding import ADD, CLOSE_BETS, at_table, command, no_ace_deuce_jack, pile_deal, turn
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import CLOSE, bet, count, deal, expose, hand, mispay, opening

EVERYONE = ("Ana", "Ben", "Cho", "Dev")
ALWAYS = {"seat_player", "strike", "unseat_player"}
WITH_NO_BET = {"close_table", "pass_bank", "fund_bank", "count_cash"}
IN_A_HAND = {"void_hand", "note_irregularity"}


def offered(*so_far):
    return {one.type: one for one in legal_commands(at_table(*so_far).session)}


def test_a_closed_table_can_only_be_opened():
    assert offered() == offered(opening(), CLOSE) == {"open_table": Legal("open_table")}


def test_an_empty_table_offers_a_seat_to_anyone():
    legal = offered(opening()[0])
    assert legal == {kind: Legal(kind) for kind in ("close_table", "relieve_cutter", "count_cash", "seat_player")}


def test_a_seat_is_offered_until_all_ninety_nine_are_taken():
    for free in (1, 99, None):
        seats = {f"P{seat}": seat for seat in range(1, 100) if seat != free}
        assert ("seat_player" in offered(opening()[0], command("carry_over", seats=seats))) == bool(free)


def test_those_who_must_cut_for_the_bank_or_may_be_appointed_are_named():
    tie = command("cut_for_bank", cards={"Ana": "2s", "Ben": "3s", "Cho": "2h", "Dev": "4s"})
    assert offered(opening()[:5])["cut_for_bank"] == Legal("cut_for_bank", players=EVERYONE)
    assert offered(opening()[:5], tie)["cut_for_bank"].players == ("Ana", "Cho")
    assert offered(pile_opening("ace_deuce_jack")[:4])["appoint_banker"].players == ("Ana", "Ben", "Cho")


def test_between_hands_anyone_may_shuffle_and_the_bank_may_be_seen_to():
    legal = offered(opening())
    assert set(legal) == {*ALWAYS, *WITH_NO_BET, "relieve_cutter", "shuffle"}
    assert legal["shuffle"] == Legal("shuffle", players=EVERYONE)
    assert "restate_bank" in offered(opening(), count("bank", 9000))
    assert {"set_limits", "count_cash"} <= set(offered(pile_opening()))


def test_the_deal_is_offered_after_the_cut():
    assert offered(opening(), deal()[0])["cut"].players == ("Ben", "Cho", "Dev")
    assert set(offered(opening(), deal()[:2])) == {*ALWAYS, *WITH_NO_BET, *IN_A_HAND, "cut", "deal_layout"}
    assert offered(pile_opening(), pile_deal()[:2])["deal_piles"] == Legal("deal_piles", piles=(3, 4))
    more = [command("seat_player", player=f"P{seat}", seat=seat) for seat in (4, 5, 6)]
    assert offered(pile_opening(), more, pile_deal()[:2])["deal_piles"].piles == (6, 7)


def test_monte_offers_its_twenty_bets_at_the_smallest_stake_that_chips_can_make():
    legal = offered(opening(min_bet=110, chip=25), deal(), bet("a", "Ben", 500))
    assert set(legal) == {*ALWAYS, *IN_A_HAND, "fund_bank", "place_bet", "withdraw_bet", "close_bets"}
    terms = (
        *(Terms("circle", 125, rank) for rank in "25Q6"),
        *(Terms("doubler", 125, side=side) for side in ("top", "bottom", "left", "right")),
        *(Terms("criss_cross", 125, on, against) for on in "25Q6" for against in "25Q6" if on != against),
    )
    assert legal["place_bet"] == Legal("place_bet", players=("Ben", "Cho", "Dev"), terms=terms)
    assert legal["unseat_player"].players == ("Cho", "Dev")


def test_after_an_added_card_only_new_bets_are_placed_or_withdrawn():
    so_far = opening(added_cards=True), hand(bet("a", "Ben", 500, "Q", "6"), cards="2h 5h Kc")
    assert set(offered(*so_far)) == {*ALWAYS, *IN_A_HAND, "expose", "add_to_layout"}
    new = [bet(label, "Cho", 100, "K", "Q") for label in "bcd"]
    legal = offered(*so_far, ADD, new, command("withdraw_bet", bet="c"))
    assert [one.on + one.against for one in legal["place_bet"].terms] == ["QK", "6K", "KQ", "K6"]
    assert legal["withdraw_bet"] == Legal("withdraw_bet", bets=("b", "d"))


def test_the_pile_games_offer_the_piles_that_may_be_bet_on_kept_or_turned():
    bets = on_pile("a", "Ben", 500, 1), on_pile("b", "Cho", 500, 3)
    legal = offered(pile_opening(), pile_deal(), *bets)
    assert legal["place_bet"].terms == (Terms("pile", 100, pile=1), Terms("pile", 100, pile=3))
    assert legal["close_bets"].piles == (2,)
    assert offered(pile_opening(), pile_hand(*bets))["expose"].piles == (2,)
    assert offered(pile_opening(), pile_hand(*bets, cards={2: "2s"}))["expose"].piles == (1, 3)


def test_ace_deuce_jack_offers_its_one_bet_and_any_pile_not_yet_turned():
    so_far = pile_opening("ace_deuce_jack"), pile_deal(), no_ace_deuce_jack("a", "Ben", 500)
    assert offered(*so_far)["place_bet"].terms == (Terms("no_ace_deuce_jack", 100),)
    assert offered(*so_far, CLOSE_BETS, turn(2, "9c"))["expose"].piles == (1, 3)


def test_a_mispay_is_offered_for_each_settled_bet_that_has_none():
    bets = bet("u", "Dev", 100, "Q", "6"), bet("a", "Ben", 500), bet("b", "Ben", 500), bet("c", "Cho", 500, "5", "2")
    so_far = opening(chip=100), hand(*bets), mispay("a", 600)
    assert offered(*so_far)["record_mispay"] == Legal("record_mispay", bets=("b", "c"))
    assert offered(*so_far, expose("Qs"))["record_mispay"].bets == ("u", "b", "c")


def test_from_an_emptied_bank_only_a_winner_can_have_been_mispaid():
    bets = bet("a", "Cho", 100, "5", "2"), bet("b", "Ben", 500), bet("c", "Ben", 500)
    assert offered(opening(), hand(*bets), mispay("c", 9600))["record_mispay"].bets == ("b",)
