"""Ordinary play at the pit, with the network up."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import UPRIGHT, look
from tests.support.pit import Pit, at_table, bet_by_chips, commands_of
from tests.support.play import STRIKE, bet, count, deal, expose, hand, mispay, opening
from tests.support.served import PASSWORD

CUT_OFF = "all => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)"

PLAYERS = ("Ana", "<b>x</b>", "Cho", "Dev")


def test_a_monte_hand_of_six_bets_and_eight_cards_takes_at_most_thirty_taps(screens, served):
    page = screens("clerk")
    page.get_by_role("link", name="Open a table").click()
    page.get_by_label("Table", exact=True).fill("M1")
    page.get_by_role("button", name="Open the table").click()
    expect(page.get_by_role("alert")).to_contain_text("needs a Cutter")
    page.get_by_label("Cutter").fill("Lee")
    look(page)
    page.get_by_role("button", name="Open the table").click()
    pit = Pit(page)
    for player in PLAYERS:
        pit.seat(player)
    pit.tap("Ah", "As", "3h", "Kd", "2c", "7c", "Fund the bank")  # a tie, and then the two cut again
    pit.answer(amount="500")
    pit.tap("Shuffle and cut", "2s", "5d", "Qh", "Qc")
    expect(pit.ledger).to_contain_text("both bottom cards are queens")

    pit.taps = 0
    pit.tap("Redeal", "7s", "7c", "Kh", "Ad", "3c")
    pit.fits()
    bet_by_chips(pit, 2, 1000, "circle on 7")
    bet_by_chips(pit, 4, 500, "left doubler")
    bet_by_chips(pit, 3, 2500, "K against A")
    bet_by_chips(pit, 3, 500, "circle on A")
    bet_by_chips(pit, 2, 2500, "3 against K")
    pit.tap("4 chip 10000")
    pit.fits()
    pit.tap("Bet: 7 against 3")
    pit.tap("close bets", "Jc", "Ah")
    pit.expect_to_pay("Collect Cho $25")
    expect(page.get_by_role("button", name="ace of hearts")).to_be_disabled()
    pit.tap("2d", "7h")
    pit.expect_to_pay("Collect Cho $5", "Pay Dev $100", "Pay <b>x</b> $30", "Pay Dev $5")
    pit.fits()
    pit.tap("6c", "4s", "Qs", "Kd")
    expect(pit.ledger).to_contain_text("The hand is complete, with $420 in the bank")
    assert pit.taps == 27 <= 30
    pit.settle()
    assert commands_of(served, "M1.1.2") == [
        "shuffle",
        "cut",
        "deal_layout",
        *["place_bet"] * 6,
        "close_bets",
        *["expose"] * 8,
    ]


def test_a_bank_breaks_unmissably_and_a_supervisor_undoes_the_card_on_the_clerks_tablet(screens, served):
    bets = bet("a", "<b>x</b>", 6000), bet("b", "Cho", 6000), bet("c", "Dev", 3000)
    pit = at_table(screens, served, "M2", opening(players=PLAYERS), hand(*bets, cards=""))
    watcher = screens("auditor", "/pit/M2")
    pit.page.keyboard.type("2h")
    pit.expect_to_pay("Pay $60 cut $15", "Pay Cho $40 part $60 cut $10", "Return Dev $30 won $30 cannot pay")
    expect(pit.page.locator(".stake.unpaid")).to_have_text(re.compile("Dev"))
    for page in (pit.page, watcher):
        expect(page.get_by_role("alert")).to_have_text(
            re.compile(r"Bank exhausted.*<b>x</b>.*house \$12.50, Ana \$12.50")
        )
    pit.fits()
    pit.tap("Undo")
    expect(pit.dialog).to_contain_text(re.compile(r"Card 2♥.*Cho gives \$30 back to the bank, and the box gives \$10"))
    pit.fits()
    pit.answer(name="supervisor", password="not the password")
    expect(pit.dialog).to_contain_text(re.compile(r"Supervisor's approval.*Card 2♥.*do not match"))
    pit.answer(name="supervisor", password=PASSWORD)
    expect(watcher.locator(".undone")).to_contain_text("Ana has the bank again")
    pit.fits()
    expect(watcher.locator("#bank")).to_have_text("$100")
    pit.tap("Kc", "Undo")
    pit.answer()
    expect(pit.ledger).to_contain_text("Undone: Card K♣")
    pit.settle()
    expect(pit.page.locator(".me")).to_have_text("clerk")
    assert commands_of(served, "M2.1.1")[-4:] == ["expose", "strike", "expose", "strike"]


def test_a_hand_of_banker_and_broker_passes_the_bank_on_an_ace(screens, served):
    pit = at_table(
        screens, served, "B1", {"type": "open_table", "game": "banker_and_broker"}, opening(players=PLAYERS)[1:]
    )
    pit.tap("Shuffle and cut", "Deal 4 piles", "2 chip 1000", "Bet: pile 1", "seat 3", "Bet: pile 3")
    pit.fits()
    pit.tap("close bets")
    pit.answer(pile="4")
    pit.page.keyboard.type("10d")
    pit.tap("pile 3", "Th")
    pit.expect_to_pay("Collect Cho $1")
    pit.fits()
    pit.tap("Ac")
    expect(pit.page.get_by_role("alert")).to_contain_text("An ace takes the bank It passes to <b>x</b>")


@pytest.mark.long
def test_a_hand_of_ace_deuce_jack_with_a_mispay_a_blind_count_and_the_close(screens, served):
    pit = at_table(
        screens, served, "A1", {"type": "open_table", "game": "ace_deuce_jack"}, opening(players=PLAYERS)[1:5]
    )
    pit.tap("Ana", "Fund the bank")
    pit.answer(amount="200.50")
    pit.tap(
        "Shuffle and cut",
        "Deal 3 piles",
        "3 chip 2500",
        "Bet: no ace, deuce or jack",
        "close bets",
        "9c",
        "Kd",
        "4h",
    )
    pit.expect_to_pay("Pay Cho $25")
    pit.tap("Mispay")
    pit.answer(paid="30", reason="a chip too many")
    expect(pit.page.locator("#bank")).to_have_text("$170.50")
    pit.tap("Count")
    pit.answer(counted="160")
    pit.answer(witnessed="170", name="supervisor", password=PASSWORD)
    expect(pit.dialog).to_contain_text(re.compile("the first person.*Both count again"))
    pit.fits()
    pit.answer(counted="170")
    expect(pit.dialog).not_to_contain_text("170")
    pit.answer(witnessed="170", name="supervisor", password=PASSWORD)
    expect(pit.dialog).to_contain_text("The bank was counted at $170, and is recorded as $170.50.")
    pit.dialog.get_by_role("button", name="Leave it").tap()
    expect(pit.ledger).to_contain_text("$0.50 short")
    expect(pit.page.locator("#bank")).to_have_text("$170.50")
    assert PASSWORD not in pit.page.evaluate("JSON.stringify(localStorage)")
    pit.tap("Close")
    pit.answer()
    expect(pit.page.get_by_role("alert")).to_contain_text("Table closed")


@pytest.mark.long
def test_a_monte_mispay_asks_what_cut_was_really_taken(screens, served):
    pit = at_table(screens, served, "CUT", opening(), hand(bet("a", "Ben", 1000)))
    pit.tap("Mispay")
    pit.answer(paid="0", reason="overlooked")
    expect(pit.dialog).to_contain_text("The record has a cut of $2.50")
    pit.answer(cut="0")
    expect(pit.page.locator("#bank")).to_have_text("$100")
    pit.settle()
    owed = served.ask("auditor", "GET", "/reports/owed?table=CUT").json()["rows"]
    assert {row["creditor"]: row["amount"] for row in owed} == {"Ben": 750, "the house": 125}


@pytest.mark.long
def test_a_stake_is_remembered_a_double_tap_records_once_and_an_added_card_takes_bets(screens, served):
    pit = at_table(screens, served, "M3", opening(added_cards=True), deal())
    pit.tap(
        "2 chip 500",
        "2 chip 100",
        "Bet: circle on Q",
        "seat 2",
        "combine",
        "Bet: top doubler",
        "Bet: 6 against 5",
        "combine",
    )
    expect(pit.ledger.locator(".bets b")).to_have_text(["$6"] * 3)
    pit.settle()
    pit.page.locator("[data-key='close bets']").dblclick(delay=60)
    pit.page.locator("[data-key=Kc]").dblclick(delay=60)
    pit.tap("Add to layout", "seat 3")
    pit.fits()
    pit.tap("K against Q", "close bets", "Kd")
    pit.expect_to_pay("Pay Cho $1")
    pit.settle()
    assert commands_of(served, "M3.1.1")[5:] == [
        "close_bets",
        "expose",
        "add_to_layout",
        "place_bet",
        "close_bets",
        "expose",
    ]


@pytest.mark.long
def test_a_tap_is_refused_at_once_and_a_supervisor_can_let_a_bet_stand(screens, served):
    pit = at_table(screens, served, "M4", opening(), deal())
    bet_by_chips(pit, 2, 50_000, "circle on 2")
    expect(pit.page.get_by_role("alert")).to_contain_text("The bank covers a bet of $100 at most")
    pit.fits()
    pit.tap("Let it stand")
    pit.answer(let_stand="the banker agreed", name="supervisor", password=PASSWORD)
    pit.tap("Fund")
    pit.answer(amount="0")
    expect(pit.dialog.get_by_role("alert")).to_have_text("The amount must be more than 0.")
    pit.answer(amount="5")
    pit.settle()
    assert commands_of(served, "M4.1.1")[3:] == ["place_bet", "fund_bank"]


@pytest.mark.long
def test_only_late_bets_that_the_rules_take_are_offered(screens, served):
    pit = at_table(screens, served, "M5", opening(), hand(bet("a", "Ben", 100), cards="Qs"), role="supervisor")
    pit.tap("Late bet")
    offered = pit.dialog.locator("[name=terms] option").all_inner_texts()
    assert sorted(offered) == [f"{on} against {other}" for on in "256" for other in "256" if on != other]
    pit.answer(player="Cho", terms="6 against 2", stake="3", let_stand="it was down in time")
    pit.settle()
    assert commands_of(served, "M5.1.1")[-1] == "place_bet"


@pytest.mark.long
def test_what_to_pay_stays_until_the_next_deal_whatever_is_entered(screens, served):
    bets = bet("a", "Ben", 1000), bet("b", "Cho", 500, "6", "Q")
    pit = at_table(screens, served, "M6", opening(), *[hand(bet("a", "Dev", 200))] * 3, hand(*bets, cards="Qs"))
    spots = [one.bounding_box() for one in pit.page.locator(".picker button").all()[::3]]
    pit.tap("2h")
    for spot in spots:
        pit.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    pit.settle()
    seat = {"type": "seat_player", "player": "Eli", "seat": 9}
    for entered in ([seat], [count("bank", 100)], deal(cuts="Eli")[:2]):
        assert served.send("M6", entered, Cutbook_Second=f"Bearer {served.tokens['supervisor']}").is_success
        pit.page.reload()
        expect(pit.ledger.locator(".payments li")).to_have_text(
            [re.compile("Q♠.*Collect.*Cho"), re.compile("2♥.*Pay.*Ben")]
        )
    expect(pit.page.locator("#game")).to_contain_text("hand 5")
    pit.fits()
    pit.cards("2s 5d Qh 6c")
    expect(pit.ledger.locator(".payments")).to_have_count(0)
    pit.tap("Last hands")
    expect(pit.dialog.locator("h3 a")).to_have_text([f"Hand {number}" for number in (5, 4, 3, 2, 1)])
    expect(pit.dialog.locator("section").nth(1)).to_contain_text(re.compile(r"then Q♠.* 2♥.*Ben\$10"))
    pit.fits()


TWELVE = ["Ana", *(f"Maximiliano {letter}" for letter in "ABCDEFGHIJK")]


def seat_twelve(served, table, game):
    position = {"seats": dict(zip(TWELVE, range(1, 13), strict=True)), "banker": "Ana", "bank": 2_100_050}
    opened = opening(hand_fee=50)[0] | {"game": game}
    served.play(table, opened, {"type": "carry_over", **position}, deal(cuts=TWELVE[-1])[:2], role="supervisor")


@pytest.mark.long
@pytest.mark.parametrize("table", ["WIDE", "UPRIGHT"])
def test_twelve_seats_and_sixteen_payments_fit(screens, served, table):
    seat_twelve(served, table, "monte_bank")
    pit = at_table(screens, served, table, deal()[2])
    if table == "UPRIGHT":
        pit.page.set_viewport_size(UPRIGHT)
    pit.tap("12 chip 2500")
    pit.fits()
    sides = [("2", "5"), ("2", None), ("5", "2"), ("2", None)]
    served.play(table, [bet(f"b{n}", TWELVE[1 + n % 11], 125_050 + 2500 * (n % 3), *sides[n % 4]) for n in range(16)])
    expect(pit.ledger.locator(".bets li")).to_have_count(16)
    pit.fits()
    pit.tap("close bets", "2h")
    expect(pit.ledger.locator(".payments li")).to_have_count(16)
    expect(pit.ledger).to_contain_text(re.compile(r"Bank exhausted.*\$1,250.50cut \$312.62, net \$937.88.*unpaid"))
    pit.fits()


@pytest.mark.long
def test_seven_piles_and_sixteen_payments_fit(screens, served):
    seat_twelve(served, "B7", "banker_and_broker")
    placed = {"type": "place_bet", "kind": "pile", "stake": 125_050}
    bets = [placed | {"player": TWELVE[1 + n % 11], "pile": 1 + n % 6} for n in range(16)]
    pit = at_table(screens, served, "B7", {"type": "deal_piles"}, bets)
    pit.fits()
    pit.tap("close bets", "9c", "2h", "Kd", "3s", "Qd", "4h")
    pit.fits()
    pit.tap("As")
    expect(pit.ledger.locator(".payments li")).to_have_count(16)
    pit.fits()


@pytest.mark.long
def test_what_another_tablet_records_is_never_struck_or_dealt_by_mistake(screens, served):
    pit = at_table(screens, served, "M8", opening(), deal()[:2])
    pit.cards("Ks Jd")
    served.play("M8", deal(cards="2s 5d Qh Qc")[2], deal()[:2])
    expect(pit.page.locator("#game")).to_contain_text("hand 2")
    pit.cards("2s 5d Qh 6c")
    pit.settle()
    served.play("M8", bet("a", "Cho", 2500), bet("b", "Dev", 100, "6", "Q"), {"type": "close_bets"}, expose("5h"))
    pit.expect_to_pay("Collect Cho $25")
    pit.tap("Undo")
    served.play("M8", expose("Kc"))
    expect(pit.ledger).to_contain_text("K♣ matches nothing")
    pit.answer(name="supervisor", password=PASSWORD)
    expect(pit.dialog.get_by_role("alert")).to_contain_text("is not the latest. Nothing is struck")
    expect(pit.dialog.get_by_role("alert")).to_contain_text("The latest entry is: Card K♣")
    look(pit.page)
    assert "strike" not in commands_of(served, "M8.1.2")


@pytest.mark.long
def test_the_floors_alert_of_a_mispay_lasts_as_long_as_the_debt(screens, served):
    floor = screens("supervisor", "/floor")
    tile = floor.locator(".tile", has=floor.get_by_role("link", name="M9", exact=True))

    def expect_alert(shown):
        expect(tile.get_by_text("Mispay")).to_have_count(int(shown))
        assert ("Mispay" in served.ask("clerk", "GET", "/tables/M9").json()["alerts"]) == shown

    served.play("M9", opening(), hand(bet("a", "Ben", 1000)), mispay("a", 1500))
    expect_alert(True)
    served.play("M9", STRIKE, role="supervisor")
    expect_alert(False)
    served.play("M9", mispay("a", 1500), hand(bet("a", "Ben", 1000)), {"type": "close_table"})
    expect(tile).to_contain_text("Closed")
    expect_alert(True)
    for amount, still_owed in ((200, True), (300, False)):
        part = {"amount": amount, "owed": 500 if still_owed else 300, "banker_owes": False}
        paid = {"player": "Ben", "how": "paid", "reason": "at the cage", **part}
        served.ask("supervisor", "POST", "/hands/M9.1.1/debts/settlement", json=paid).raise_for_status()
        expect_alert(still_owed)


def test_on_a_tablet_held_upright_no_stake_or_name_is_cut_off(screens, served):
    circles = [
        {"type": "place_bet", "bet": name, "player": name, "kind": "circle", "on": "7", "stake": stake}
        for name, stake in (("Ben", 2500), ("Cho", 5000))
    ]
    play = deal(cards="7s 7h Ad 3c Kd"), circles, {"type": "close_bets"}, expose("7d")
    pit = at_table(screens, served, "TALL", opening(), *play)
    pit.page.set_viewport_size(UPRIGHT)
    expect(pit.page.locator(".stake.unpaid")).to_be_in_viewport(ratio=1)
    assert pit.page.locator(".stake, .payments .who, #tools button").evaluate_all(CUT_OFF) == []
    pit.fits()


@pytest.mark.long
def test_twelve_first_names_and_the_hands_number_can_be_read_upright(screens, served):
    names = ["Alexandra", "Christopher", "Mohammed", "Oluwaseun", "Michael", "Thomas"]
    names += ["Robert", "Wei Chen", "Siobhán", "Fernanda", "Kowalczyk", "Margaret"]
    position = {"seats": dict(zip(names, range(1, 13), strict=True)), "banker": "Margaret", "bank": 15_000}
    start = opening()[0], {"type": "carry_over", **position}, {"type": "shuffle", "player": "Margaret"}
    served.play("SALON12", *start, {"type": "cut", "player": "Kowalczyk"}, role="supervisor")
    pit = at_table(screens, served, "SALON12", deal()[2])
    pit.page.set_viewport_size(UPRIGHT)
    served.play("SALON12", [bet(f"b{n}", names[n], 10_000, *("2Q" if n % 3 else "Q2")) for n in range(11)])
    expect(pit.ledger.locator(".bets li")).to_have_count(11)
    assert pit.page.locator("h1, .seat > *, .whose span, .chip, #dock .aside button").evaluate_all(CUT_OFF) == []
    pit.fits()
    pit.tap("close bets", "2h")
    expect(pit.ledger.locator(".payments .part")).to_have_count(1)
    pit.fits()
