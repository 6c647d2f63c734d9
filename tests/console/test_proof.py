import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.play import bet, hand, opening
from tests.support.room import open_room
from tests.support.tampering import Tamperer

pytestmark = pytest.mark.long


def test_an_edited_payout_leads_from_the_proof_page_to_its_hand_which_warns(served, screens):
    served.play("M1", opening(players=("Ana", "<b>x</b>", "Dev")), hand(bet("a", "<b>x</b>", 1000)) * 3)
    with open_room(served.site.database, served.site.folder) as room:
        room.report("revenue")
        tamperer = Tamperer(room)
    tamperer.edit("bet_paid", b'"paid":1000', b'"paid":9000')
    tamperer.store()
    payout = "The payout of <b>x</b>'s bet a is recorded as $90, but the rules give $10."

    floor, left_open = screens("supervisor", "/floor"), screens("controller")
    left_open.clock.install()
    left_open.goto("/proof")
    page = screens("auditor", "/proof")
    page.get_by_role("button", name="Verify now").click()
    expect(page.get_by_role("heading", name="NOT verified")).to_be_visible()
    expect(page.locator(".cause")).to_have_count(1)
    expect(page.get_by_text(payout)).to_be_visible()
    expect(page.locator(".notice")).to_contain_text("restore from a backup")
    expect(floor.get_by_text("The latest verification found faults")).to_be_visible()
    left_open.clock.run_for(30_000)
    expect(left_open.get_by_role("heading", name="NOT verified")).to_be_visible()
    left_open.goto("/close")
    expect(left_open.get_by_role("alert")).to_contain_text("The latest verification found faults")
    run = served.ask("auditor", "GET", "/verification").json()
    assert run["done"] == run["total"] == run["verdict"]["events"]
    consequence = page.get_by_text("In the read model of postings")
    expect(consequence).to_be_hidden()
    page.locator(".cause summary").click()
    expect(consequence).to_be_visible()
    look(page)

    page.get_by_role("link", name="hand M1.1.1").click()
    expect(page.locator("section[role=alert]")).to_contain_text(payout)
    look(page)
    page.goto("/hands/M1.1.2")
    expect(page.get_by_role("heading", name="Hand M1.1.2")).to_be_visible()
    expect(page.get_by_text("does not match")).to_have_count(0)
