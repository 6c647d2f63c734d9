"""A clerk's finger on the pit's screen."""

import re

from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.play import CLOSE, opening
from tests.support.waiting import eventually

_IS_KEPT = "async () => !!navigator.serviceWorker.controller && !!(await caches.match(location.pathname))"
_ROLL = """() => new Promise((done) => {
    const opening = indexedDB.open("cutbook");
    opening.onsuccess = () => {
        const asked = opening.result.transaction("register").objectStore("register").get("roll");
        asked.onsuccess = () => done(JSON.stringify(asked.result ?? ""));
    };
})"""
_OVERFLOWING = """parts => parts.filter(one => one.scrollHeight > one.clientHeight + 1
    || one.scrollWidth > one.clientWidth + 1).map(one => one.id + one.className)"""


class Pit:
    def __init__(self, page):
        self.page, self.taps, self._last = page, 0, None
        self.ledger, self.dialog, self.bar = page.locator("#ledger"), page.locator("dialog"), page.locator(".bar")
        self.network = page.context.network
        self.rows = page.locator("#ledger .entries li")

    def button(self, key):
        return self.page.locator(f'[data-key="{key}"]:enabled')

    def tap(self, *keys):
        for key in keys:
            self.touch(self.button(key))

    def cards(self, cards):
        self.tap(*cards.split())

    def touch(self, target):
        target.wait_for()
        box = target.bounding_box()
        spot = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if self._last is not None and abs(spot - self._last) < 25:
            self.page.wait_for_timeout(420)  # A finger that quick in one spot would be a double tap.
        target.tap()
        self.taps, self._last = self.taps + 1, spot

    def answer(self, **fields):
        for name, value in fields.items():
            field = self.dialog.locator(f"[name={name}]")
            field.select_option(value) if field.evaluate("one => one.tagName") == "SELECT" else field.fill(value)
        self.touch(self.dialog.locator(".primary"))

    def seat(self, typed, number=None):
        """Whoever has that name or card, or else a walk-in."""
        self.tap("Seat")
        self.answer(player=typed, **{"seat": str(number)} if number else {})
        self.page.wait_for_selector("body:not(:has(dialog.seating)), dialog.seating .refusal")
        if self.page.locator("dialog.seating").count():
            self.touch(self.dialog.get_by_role("button", name="New player"))

    def wait_for_the_roll(self, name):
        eventually(lambda: name in self.page.evaluate(_ROLL))

    def settle(self):
        """Wait until all that was tapped is recorded."""
        expect(self.page.locator("body")).to_have_attribute("data-waiting", "0")

    def wait_until_kept(self):
        eventually(lambda: self.page.evaluate(_IS_KEPT))

    def go_offline(self):
        self.settle()
        self.wait_until_kept()
        self.network.cut()
        expect(self.page.locator("#link")).to_contain_text("Offline")

    def go_online(self):
        self.network.mend()

    def expect_to_pay(self, *lines):
        """What the latest card gives."""
        expect(self.ledger.locator(".payments li:not(.earlier)")).to_have_text(
            [re.compile(".*".join(map(re.escape, line.split()))) for line in lines]
        )

    def fits(self):
        parts = self.page.locator("html, .bar, #felt, .seats, .cloth, #ledger, #dock, .chips, dialog")
        overflowing = parts.evaluate_all(_OVERFLOWING)
        assert not overflowing, overflowing
        look(self.page)


def at_table(screens, served, table, *play, role="clerk"):
    served.play(table, *play)
    return Pit(screens(role, f"/pit/{table}"))


def commands_of(served, name):
    return [step["command"]["type"] for step in served.ask("auditor", "GET", f"/hands/{name}").json()["steps"]]


def play_a_hand(pit, cards="2h", stake=2500):
    pit.tap("Shuffle and cut", "2s", "5d", "Qh", "6c")
    bet_by_chips(pit, 2, stake, "2 against 5")
    pit.tap("close bets", *cards.split())


def bank(served, table):
    return served.ask("clerk", "GET", f"/tables/{table}").json()["bank"]


def noted(served, table, kind="repaired_tap"):
    rows = served.ask("supervisor", "GET", f"/reports/exceptions?kind={kind}&table={table}").json()["rows"]
    return [row["detail"] for row in rows]


def bet_by_chips(pit, seat, stake, place):
    pit.tap(f"{seat} chip {stake}", f"Bet: {place}")


def with_late_play_unapproved(screens, served, table):
    """A tablet that missed the close by a hand, and has sent that with the wrong supervisor's password."""
    pit = at_table(screens, served, table, opening())
    pit.go_offline()
    play_a_hand(pit, stake=1000)
    served.play(table, CLOSE, role="supervisor")
    pit.go_online()
    pit.tap("Enter as late play")
    pit.answer(name="supervisor", password="not this")
    return pit
