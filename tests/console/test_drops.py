"""A night in the browser, from the pull to the day sheet; and the sheets as they are printed."""

import io
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import look
from tests.support.drops import WIN
from tests.support.pit import Pit, at_table, bank, play_a_hand
from tests.support.play import CLOSE, PASS, count, opening
from tests.support.served import PASSWORD, serving
from tests.support.waiting import eventually

pytestmark = pytest.mark.long


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).first.click()


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)


def printed(page, paper="A4"):
    pdf = page.pdf(format=paper)
    return [" ".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(pdf)).pages]


def check_print(page, label, *on_the_first_page, paper="A4"):
    pages = printed(page, paper)
    assert [words for words in on_the_first_page if words not in pages[0]] == [], pages[0]
    for number, text in enumerate(pages, 1):
        assert label in text and f"Page {number} of {len(pages)}" in text, text
    return len(pages)


def witnessed(served, table, *commands):
    assert served.send(table, list(commands), Cutbook_Second=f"Bearer {served.tokens['supervisor']}").status_code == 200


def test_a_night_goes_from_the_pull_to_the_day_sheet(screens, tmp_path):
    far_from_now = f"{(datetime.now(UTC).hour + 12) % 24:02}:00"
    with serving(tmp_path, passwords=True, day_starts=far_from_now) as served:
        url = served.server.url
        admin = screens("admin", "/set-up", url)
        fill(admin, name_0="swing", starts_0=far_from_now)
        press(admin, "Name the shifts")
        expect(admin.get_by_role("heading", name="Shifts and the count room")).to_contain_text("done")
        fill(admin, denominations="25, 5 1 0.25")
        press(admin, "Set the denominations")
        expect(admin.locator("[name=denominations]")).to_have_value("25.00 5.00 1.00 0.25")
        look(admin)

        served.play("M1", opening(100_000, hand_fee=100), WIN, PASS)
        pit = Pit(screens("clerk", "/pit/M1", url))
        pit.tap("More", "Pull the box")
        pit.answer(label="<b>x</b>", name="supervisor", password="not this")
        expect(pit.dialog).to_contain_text("do not match")
        pit.answer(password=PASSWORD)
        expect(pit.dialog).to_contain_text("Mark the box D1. It is M1's, for the swing shift")
        served.play("M1", {"type": "fund_bank", "amount": 10_000}, {"type": "shuffle", "player": "Ben"}, CLOSE)
        served.play("M2", opening(hand_fee=100), WIN, CLOSE)

        room = screens("counter", "/", url)
        room.get_by_label("M2").check()
        fill(room, second="clerk", second_password=PASSWORD)
        look(room)
        press(room, "Pull the box")
        expect(room.locator("h1")).to_contain_text("Drop D2")
        press(room, "Count room")
        press(room, "Count D1")
        for second_count in ("4", "5"):
            fill(room, of_100="5")
            expect(room.locator("#total")).to_have_text("Your count: $5.00")
            look(room)
            press(room, "Record my count")
            expect(room.locator("p[role=status]:not(#total)")).to_contain_text("counter has counted")
            assert "$" not in room.locator("main").inner_text()
            press(room, "Second count")
            expect(room.locator("#total")).to_have_text("Your count: $0.00")
            fill(room, of_100=second_count, second="counter", second_password=PASSWORD)
            press(room, "Record the second count")
            expect(room.locator(".refusal")).to_contain_text("The second count is somebody else's")
            fill(room, second="controller")
            press(room, "Record the second count")
            if second_count == "4":
                expect(room.locator("p[role=status]:not(#total)")).to_contain_text(
                    "the two counts differed. Both count again."
                )
                press(room, "Count it")
        expect(room.locator("p[role=status]:not(#total)")).to_contain_text("It is $1 short")

        floor = screens("supervisor", "/reports/drop", url)
        look(floor)
        floor.locator("tr", has_text="D1").get_by_role("link", name="$6.00").click()
        expect(floor.get_by_role("link", name="M1.1.1")).to_be_visible()
        press(floor, "M1.1-1")
        expect(floor.locator(".slip")).to_contain_text("M1.1.1")
        floor.goto("/drops/D1")
        fill(floor.locator("form.panel"), reason="A chip was found under the table")
        press(floor, "Sign it off")
        expect(floor.locator(".sheet")).to_contain_text("Signed off by supervisor")
        look(floor)
        floor.goto("/variances?by=cutter")
        expect(floor.locator("figcaption").last).to_contain_text("Cutter Lee: $1 short in 1 count")
        look(floor)
        floor.locator(".chart a").last.click()
        expect(floor.locator("tbody")).to_contain_text("D1")
        press(floor, "Handover")
        expect(floor.locator(".unfinished")).to_contain_text("D2")
        look(floor)

        office = screens("controller", "/close", url)
        office.get_by_text("The general ledger's account codes").click()
        office.get_by_label("Hand fees").fill("4020")
        with office.expect_navigation():
            press(office, "Save the codes")
        expect(office.locator(".unfinished tr")).to_have_text(
            ["Drops not counted 1 D2 of " + office.locator("[name=day]").input_value()]
        )
        look(office)
        office.get_by_label("I know that this cannot be undone").check()
        press(office, "Close and sign")
        expect(office.locator("#ledger tr").last).to_have_text("Total$12.00$12.00")
        look(office)
        check_print(
            office,
            "Day sheet · gaming day",
            *("Revenue $12.00", "Cash counted $5.00", "Not yet counted $6.00", "Over and short $1 short"),
            *("Closed by: controller", "4020 Hand fees $2.00"),
        )
        (kept := tmp_path / "kept.txt").write_text(office.locator("#checkpoint").text_content(), "utf-8")
        assert "no findings" in served.site.run("verify", "--checkpoint", str(kept))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_long_slip_is_signed_on_its_first_page_for_the_cash_that_was_counted(screens, served, paper):
    served.play(paper, opening(10**6), WIN * 10)
    witnessed(served, paper, count("box", 8000), {"type": "relieve_cutter", "cutter": "Marta"})
    served.play(paper, WIN * 70, PASS)
    page = screens("controller", f"/slips/{paper}.1-1")
    look(page)
    first = ("Collected, by the record $800.00", "$20 short", "Cash in the box $780.00", "Lee $100.00 $20 short")
    first += ("Marta $700.00", "Cutter: Lee Cutter: Marta Banker Supervisor")
    assert check_print(page, f"Cutter's settlement {paper}.1-1", *first, paper=paper) > 1


def test_so_is_a_long_count_sheet(screens, served):
    served.play("M3", opening(100_000), WIN, PASS)
    second = {"Cutbook-Second": f"Bearer {served.tokens['supervisor']}"}
    drop = served.ask("clerk", "POST", "/tables/M3/pulls", json={}, headers=second).json()["drop"]
    served.ask("admin", "PUT", "/denominations", json={"denominations": list(range(1, 41))})
    for role in ("counter", "controller"):
        served.ask(role, "POST", f"/drops/{drop}/counts", json={"pieces": {str(n): 1 for n in range(1, 41)}})
    first = (
        "Expected $5.00",
        "Counted $8.20",
        "Variance $3.20 over",
        "Lee $5.00",
        "Counter: counter Counter: controller",
    )
    assert check_print(screens("controller", f"/drops/{drop}"), f"Count sheet {drop} · table M3", *first) > 1


def test_a_relief_offers_a_count_and_a_count_of_the_bank_offers_to_restate_it(screens, served):
    pit = at_table(screens, served, "M4", opening(55_000), WIN)
    pit.tap("Relief")
    pit.answer(cutter="Ben")
    expect(pit.dialog).to_contain_text("Ben is playing")
    pit.answer(cutter="Marta")
    pit.answer(counted="8")
    pit.answer(witnessed="8", name="supervisor", password=PASSWORD)
    pit.settle()
    expect(pit.ledger).to_contain_text("It was counted $2 short, so holds $8.")
    (row,) = served.ask("auditor", "GET", "/reports/variances?table=M4").json()["rows"]
    assert (row["cutters"], row["variance"]) == (["Lee"], -200)
    expect(pit.page.locator("#felt")).to_contain_text("Marta")
    pit.tap("Count")
    pit.answer(counted="1500")
    pit.answer(witnessed="1500", name="supervisor", password=PASSWORD)
    expect(pit.dialog).to_contain_text("counted at $1,500, and is recorded as $510")
    pit.fits()
    pit.answer(reason="never keyed", name="supervisor", password=PASSWORD)
    eventually(lambda: bank(served, "M4") == 150_000)
    pit.tap("Aces")
    pit.answer()
    expect(pit.ledger).to_contain_text("The box was counted $2 short, so the house's part is $3.")


def test_a_gap_is_recorded_from_the_table_and_play_goes_on(screens, served):
    pit = at_table(screens, served, "M5", opening(hand_fee=100))
    page = pit.page
    pit.tap("More")
    pit.fits()
    pit.tap("Record a gap")
    began = f"{datetime.now(UTC) - timedelta(minutes=20):%Y-%m-%dT%H:%M}"
    fill(page, began=began, reason="the tablet fell", seat_3="", seat_5="ben", bank="250", box="0", fees="9")
    fill(page, house_share="4.50", second="supervisor", second_password=PASSWORD)
    look(page)
    press(page, "Record the gap")
    expect(page.locator(".refusal")).to_have_text("Ben is in two seats.")
    fill(page, seat_5="<b>x</b>")
    press(page, "Record the gap")
    expect(page.locator("#felt")).to_contain_text("<b>x</b>")
    play_a_hand(pit)
    pit.settle()
    (row,) = served.ask("auditor", "GET", "/reports/revenue?table=M5").json()["rows"]
    assert (bank(served, "M5"), row["not_from_cards"], row["hand_fees"]) == (22_500, 1350, 100)


def test_play_that_a_tablet_cannot_send_is_listed_until_it_is_dealt_with(screens, served):
    def unsent():
        found = served.ask("supervisor", "GET", "/handover").json()["unfinished"]
        return [(one["subject"], one["entries"]) for one in found if one["kind"] == "unsent_play"]

    pit = at_table(screens, served, "M6", opening())
    pit.go_offline()
    pit.page.clock.set_system_time(datetime.now(UTC) - timedelta(minutes=2))
    pit.tap("Shuffle and cut")
    pit.page.clock.set_system_time(datetime.now(UTC))
    served.play("M6", CLOSE, role="supervisor")
    pit.go_online()
    eventually(lambda: unsent() == [("M6", 1)])
    page = screens("supervisor", "/handover")
    page.get_by_text("is lost or wiped").click()
    look(page)
    pit.tap("Enter as late play")
    pit.answer(name="supervisor", password=PASSWORD)
    eventually(lambda: unsent() == [])
