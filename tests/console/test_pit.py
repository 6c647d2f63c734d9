import re

from playwright.sync_api import expect

from tests.support.browser import look, sign_in
from tests.support.play import CLOSE, bet, deal, hand, opening
from tests.support.served import PASSWORD

PLAYERS = ("Ana", "<b>x</b>", "Cho", "Dev")


class Pit:
    """A clerk's finger."""

    def __init__(self, page):
        self.page, self.taps, self._last = page, 0, None
        self.ledger, self.dialog = page.locator("#ledger"), page.locator("dialog")

    def tap(self, *keys):
        for key in keys:
            self.touch(self.page.locator(f'[data-key="{key}"]:enabled'))

    def touch(self, target):
        target.wait_for()
        self.settle()
        box = target.bounding_box()
        spot = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if self._last is not None and abs(spot - self._last) < 25:
            self.page.wait_for_timeout(420)  # A finger that quick in one spot would be a double tap.
        target.tap()
        self.taps, self._last = self.taps + 1, spot

    def settle(self):
        self.page.wait_for_selector("body[data-waiting='0'], #link .warn")

    def answer(self, **fields):
        for name, value in fields.items():
            field = self.dialog.locator(f"[name={name}]")
            field.select_option(value) if field.evaluate("one => one.tagName") == "SELECT" else field.fill(value)
        self.touch(self.dialog.locator(".primary"))

    def expect_to_pay(self, *lines):
        expect(self.ledger.locator(".payments li")).to_have_text(
            [re.compile(".*".join(map(re.escape, line.split()))) for line in lines]
        )

    def fits(self):
        overflowing = """parts => parts.filter(one => one.scrollHeight > one.clientHeight + 1
            || one.scrollWidth > one.clientWidth + 1).map(one => one.id + one.className)"""
        assert self.page.locator("html, #felt, .cloth, #ledger, #dock").evaluate_all(overflowing) == []
        look(self.page)


def at_table(screens, served, table, *play, role="clerk"):
    served.play(table, *play)
    return Pit(screens(role, f"/pit/{table}"))


def commands_of(served, name):
    return [step["command"]["type"] for step in served.ask("auditor", "GET", f"/hands/{name}").json()["steps"]]


def test_a_monte_hand_of_six_bets_and_eight_cards_takes_at_most_forty_taps(screens, served):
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
        pit.tap("Seat")
        pit.answer(player=player)
    pit.tap("Ah", "As", "3h", "Kd", "2c", "7c", "Fund the bank")  # a tie, and then the two cut again
    pit.answer(amount="500")
    pit.tap("Shuffle and cut", "2s", "5d", "Qh", "Qc")
    expect(pit.ledger).to_contain_text("both bottom cards are queens")

    pit.taps = 0
    pit.tap("Redeal", "7s", "7c", "Kh", "Ad", "3c", "seat 2")
    pit.fits()
    pit.tap(
        "chip 1000",
        "Bet: circle on 7",
        "seat 3",
        "chip 2500",
        "Bet: K against A",
        "seat 4",
        "chip 500",
        "Bet: left doubler",
    )
    pit.tap(
        "seat 2",
        "chip 2500",
        "Bet: 3 against K",
        "seat 3",
        "chip 500",
        "Bet: circle on A",
        "seat 4",
        "chip 10000",
        "Bet: 7 against 3",
    )
    pit.fits()
    pit.tap("close bets", "Jc", "Ah")
    pit.expect_to_pay("Collect Cho $25")
    expect(page.get_by_role("button", name="ace of hearts")).to_be_disabled()
    pit.tap("2d", "7h")
    pit.expect_to_pay("Collect Cho $5", "Pay Dev $100", "Pay <b>x</b> $30", "Pay Dev $5")
    pit.fits()
    pit.tap("6c", "4s", "Qs", "Kd")
    expect(pit.ledger).to_contain_text("The hand is complete, with $420 in the bank")
    assert pit.taps == 33 <= 40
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
    pit.expect_to_pay("Pay $60 cut $15", "Pay Cho $40 part $60 cut $10", "Return Dev $30")
    for page in (pit.page, watcher):
        expect(page.get_by_role("alert")).to_have_text(
            re.compile(r"Bank exhausted.*<b>x</b>.*house \$12.50, Ana \$12.50")
        )
    pit.fits()
    pit.tap("Undo")
    pit.answer()
    expect(pit.dialog).to_contain_text("Supervisor's approval")
    look(pit.page)
    pit.answer(name="supervisor", password=PASSWORD)
    expect(watcher.locator("#bank")).to_have_text("$100")
    pit.tap("Kc", "Undo")
    pit.answer()
    expect(pit.ledger).to_contain_text("Struck")
    expect(pit.page.locator(".me")).to_have_text("clerk")
    assert commands_of(served, "M2.1.1")[-4:] == ["expose", "strike", "expose", "strike"]


def test_a_hand_of_banker_and_broker_passes_the_bank_on_an_ace(screens, served):
    pit = at_table(
        screens, served, "B1", {"type": "open_table", "game": "banker_and_broker"}, opening(players=PLAYERS)[1:]
    )
    pit.tap("Shuffle and cut", "Deal 4 piles", "seat 2", "chip 1000", "Bet: pile 1", "seat 3", "Bet: pile 3")
    pit.fits()
    pit.tap("close bets")
    pit.answer(pile="4")
    pit.page.keyboard.type("10d")
    pit.tap("pile 3", "Th")
    pit.expect_to_pay("Collect Cho $1")
    pit.fits()
    pit.tap("Ac")
    expect(pit.page.get_by_role("alert")).to_contain_text("An ace takes the bankIt passes to <b>x</b>")


def test_a_hand_of_ace_deuce_jack_with_a_mispay_a_blind_count_and_the_close(screens, served):
    pit = at_table(
        screens, served, "A1", {"type": "open_table", "game": "ace_deuce_jack"}, opening(players=PLAYERS)[1:5]
    )
    pit.tap("Ana", "Fund the bank")
    pit.answer(amount="200.50")
    pit.tap(
        "Shuffle and cut",
        "Deal 3 piles",
        "seat 3",
        "chip 2500",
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
    pit.answer(counted="170")
    expect(pit.dialog).not_to_contain_text("170")
    pit.answer(witnessed="170", name="supervisor", password=PASSWORD)
    expect(pit.ledger).to_contain_text("$0.50 short")
    assert PASSWORD not in pit.page.evaluate("JSON.stringify(localStorage)")
    pit.tap("Close")
    pit.answer()
    expect(pit.page.get_by_role("alert")).to_contain_text("Table closed")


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


def test_a_stake_is_remembered_a_double_tap_records_once_and_an_added_card_takes_bets(screens, served):
    pit = at_table(screens, served, "M3", opening(added_cards=True), deal())
    pit.tap(
        "seat 2",
        "chip 500",
        "chip 100",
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
    assert commands_of(served, "M3.1.1")[5:] == [
        "close_bets",
        "expose",
        "add_to_layout",
        "place_bet",
        "close_bets",
        "expose",
    ]


def go_offline(pit):
    kept = """async () => (await (await caches.open("cutbook-pit")).keys()).length > 12
        && !!navigator.serviceWorker.controller"""
    while not pit.page.evaluate(kept):
        pit.page.wait_for_timeout(100)
    pit.page.context.set_offline(True)
    expect(pit.page.locator("#link")).to_contain_text("Offline")


def test_taps_queue_while_the_network_is_down_survive_a_reload_and_are_recorded_once(screens, served):
    pit = at_table(screens, served, "M4", opening())
    go_offline(pit)
    pit.tap(
        "Shuffle and cut",
        "7s",
        "7c",
        "Kh",
        "Ad",
        "Deal has another card",
        "3c",
        "seat 2",
        "chip 1000",
        "Bet: circle on 7",
    )
    pit.page.reload()
    expect(pit.page.locator("#link")).to_have_text("Offline · 3 unsent")
    pit.tap("close bets", "Qc", "Undo", "Jc", "7h")
    pit.fits()
    lost = []

    def lose_the_first_reply(route):
        answer = route.fetch()
        route.fulfill(response=answer) if lost else (lost.append(answer.status), route.abort())

    pit.page.route("**/batches", lose_the_first_reply)
    pit.page.context.set_offline(False)
    pit.expect_to_pay("Pay Ben $30")
    assert (lost, commands_of(served, "M4.1.1")) == (
        [200],
        ["shuffle", "cut", "deal_layout", "place_bet", "close_bets", "expose", "expose"],
    )


def test_a_queued_entry_that_is_refused_stays_on_screen_with_its_reason(screens, served):
    pit = at_table(screens, served, "M5", opening(), deal())
    go_offline(pit)
    pit.tap("seat 2", "chip 50000", "Bet: circle on 2", "seat 3", "Bet: circle on 5")
    pit.page.context.set_offline(False)
    expect(pit.page.get_by_role("alert")).to_contain_text("The bank covers a bet of $100 at most")
    pit.page.reload()
    expect(pit.ledger.locator(".unsent li")).to_have_count(2)
    pit.fits()
    pit.tap("Discard it")
    expect(pit.ledger.locator(".bets li")).to_have_text([re.compile("Cho")])


def test_two_hands_queued_while_the_table_is_closed_elsewhere_are_entered_as_late_play(screens, served):
    pit = at_table(screens, served, "M6", opening())
    go_offline(pit)
    for start in ("Shuffle and cut", "Next hand"):
        pit.tap(start, "2s", "5d", "Qh", "6c", "seat 2", "chip 1000", "Bet: 2 against 5", "close bets", "2h")
    served.play("M6", CLOSE, role="supervisor")
    pit.page.context.set_offline(False)
    expect(pit.page.get_by_role("alert")).to_contain_text("Its session has closed")
    expect(pit.ledger.locator(".unsent li")).to_have_count(10)
    pit.tap("Enter as late play")
    pit.answer(name="supervisor", password=PASSWORD)
    expect(pit.ledger).to_contain_text("Cutter's split: house $2.50, Ana $2.50")
    step = served.ask("auditor", "GET", "/hands/M6.1.2").json()["steps"][-1]
    assert (step["via"], step["entered_by"], step["second"], step["at"] < step["recorded"]) == (
        "late",
        "clerk",
        "supervisor",
        True,
    )


def test_offline_play_goes_on_past_two_undos_and_a_bank_that_breaks(screens, served):
    pit = at_table(screens, served, "M7", opening(), hand(bet("a", "Ben", 10_000), cards="Kc Jc"))
    go_offline(pit)
    for _ in range(2):
        pit.tap("Undo")
        pit.answer()
    pit.tap("Jc", "2h", "New banker")
    pit.answer(banker="Ben", amount="50")
    pit.tap("Shuffle and cut", "2s", "5d", "Qh", "6c", "seat 1", "Bet: 2 against 5", "close bets", "2d")
    pit.page.context.set_offline(False)
    pit.expect_to_pay("Pay Ana $1")
    assert commands_of(served, "M7.1.1")[-4:] == ["strike", "strike", "expose", "expose"]


def test_what_another_tablet_records_is_never_struck_or_dealt_by_mistake(screens, served):
    pit = at_table(screens, served, "M8", opening(), deal()[:2])
    pit.tap("Ks", "Jd")
    served.play("M8", deal(cards="2s 5d Qh Qc")[2], deal()[:2])
    expect(pit.page.locator("#game")).to_contain_text("hand 2")
    pit.tap("2s", "5d", "Qh", "6c", "Undo")
    served.play("M8", bet("a", "Cho", 2500))
    expect(pit.ledger).to_contain_text("Cho places")
    pit.answer()
    expect(pit.page.get_by_role("alert")).to_contain_text("has moved on")
    pit.tap("Discard it")
    served.play("M8", [bet(f"b{n}", "Ben", 900, "Q", None) for n in range(17)])
    expect(pit.ledger.locator(".bets li")).to_have_count(18)
    pit.fits()


def test_taps_left_unsent_are_not_recorded_in_the_next_persons_name_unasked(screens, served):
    pit = at_table(screens, served, "M9", opening())
    pit.page.route("**/batches", lambda route: route.abort())
    pit.tap("Shuffle and cut")
    pit.page.context.clear_cookies()
    pit.page.reload()
    pit.page.unroute("**/batches")
    sign_in(pit.page, "supervisor", PASSWORD)
    expect(pit.page.get_by_role("alert")).to_contain_text("clerk tapped this")
    pit.tap("Record it in my name")
    expect(pit.page.locator("#dock")).to_contain_text("top left")
