import re
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from cutbook.projections.reports import REPORTS
from tests.support.browser import look, sign_in
from tests.support.play import PASS, bet, hand, mispay, opening
from tests.support.served import PASSWORD
from tests.support.sheets import CLEAN, ROWS, night, sheet_hand, workbook
from tests.support.waiting import eventually

X = "<b>x</b>"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("form[data-sending]")).to_have_count(0)
    page.wait_for_load_state()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


@pytest.fixture(scope="module", autouse=True)
def last_night(served):
    play = [
        *opening(players=(X, "Ben", "Cho", "Dev")),
        *hand(bet("a", "Ben", 1000), bet("b", "Cho", 400, "5", "2"), cards="5h", banker=X),
    ]
    play += [{"type": "record_mispay", "bet": "b", "paid": 500, "reason": X}, PASS]
    served.play("T3", [command | {"at": (datetime.now(UTC) - timedelta(days=1)).isoformat()} for command in play])


def test_the_first_link_makes_an_admin_who_adds_and_deactivates_staff(screens, site, tmp_path):
    with closing(site.serve(tmp_path / "server.log")) as server:
        link = re.search(r"http\S+/setup\S+", (tmp_path / "server.log").read_text())[0]
        admin, clerk = screens(url=server.url), screens(url=server.url)

        def choose_password(page):
            page.get_by_label("Password (").fill("long enough to use")
            page.get_by_label("The same again").fill("long enough to use")
            look(page)
            press(page, "Continue")

        admin.goto(link)
        admin.get_by_label("Name").fill("Root")
        choose_password(admin)
        admin.get_by_role("link", name="Add staff").click()
        admin.get_by_label("Name").fill("José <i>")
        press(admin, "Add")
        assert clerk.goto(link).status == 403
        expect(clerk.locator("main")).to_contain_text("This link has been used")
        clerk.goto(admin.locator("#secret").inner_text())
        look(admin)
        choose_password(clerk)
        expect(clerk.locator(".empty")).to_contain_text("Choose Open a table")
        press(clerk, "Sign out")
        sign_in(clerk, "José <i>", "long enough to use")
        for answer in ("Cancel", "Deactivate"):
            clerk.reload()
            expect(clerk).to_have_url(re.compile("/floor"))
            press(admin, "Deactivate")
            admin.locator("dialog").get_by_role("button", name=answer).click()
        expect(admin.get_by_text("deactivated")).to_be_visible()
        clerk.reload()
        expect(clerk).to_have_url(re.compile("/sign-in"))
        assert link.partition("=")[2] not in "".join(re.findall("^{.*", (tmp_path / "server.log").read_text(), re.M))


@pytest.mark.long
def test_a_dispute_goes_from_the_search_to_the_ruling_and_is_paid(screens):
    page = screens("auditor")
    page.get_by_label("Table").fill("T3")
    page.get_by_label("Around").fill(f"{datetime.now(UTC) - timedelta(days=1, minutes=10):%Y-%m-%dT%H:%M}")
    page.get_by_label("Stake, payout or cut").fill("$10")
    press(page, "Search")
    follow(page, "T3.1.1")
    press(page, "Back")
    expect(page).to_have_url(re.compile("/hands/T3.1.1/steps/7$"))
    page.reload()
    expect(page.locator("#words")).to_contain_text("Ben's bet a ($10, criss-cross, 2 against 5) loses")
    expect(page.locator("#bank")).to_have_text("$106")
    page.get_by_label("Claimant").fill("Ben")
    page.get_by_label("What they claim").fill("It was the deuce")
    page.get_by_label("Amount").fill("17.50")
    look(page)
    press(page, "Open a case")
    follow(page, "Try the patron's version")
    follow(page, "Change 5 of hearts")
    press(page, "K♥")
    expect(page.locator("#result")).to_contain_text("do not decide")
    follow(page, "Change king of hearts")
    press(page, "2♥")
    expect(page.locator("#result")).to_contain_text(f"{X} (banker) owes Ben $17.50")
    expect(page.locator("#result h2")).to_have_text("The first difference is at step 7")
    look(page)
    page.get_by_label("Reason for the ruling").fill("The camera shows a deuce")
    press(page, "Uphold with this version")
    expect(page.get_by_role("heading", name="Case C1")).to_contain_text("upheld")
    look(page)
    supervisor = screens("supervisor")
    follow(supervisor, "Amendments waiting for approval: 1")
    follow(supervisor, "T3.1.1")
    press(supervisor, "Approve and post")
    follow(supervisor, "Show as amended")
    expect(supervisor.locator("#words")).to_contain_text("Ben's bet a ($10, criss-cross, 2 against 5) wins")
    supervisor.get_by_text("Record a mispay found afterwards").click()
    supervisor.get_by_label("Winnings really paid").fill("2")
    supervisor.get_by_label("How it was found").fill("on camera")
    look(supervisor)
    press(supervisor, "Record the mispay")
    owed = supervisor.locator("#owed")
    expect(owed).to_contain_text(f"{X} (banker) owes Ben $15.50")
    page.reload()
    expect(page.locator("#payment")).to_contain_text("has not been paid")
    for amount, button, answer in (
        ("10", "Paid", f"$10 that {X} owed Ben is paid"),
        ("5.50", "Paid by the house", "You entered the mispay behind this debt"),
        ("5.50", "Paid", f"$5.50 that {X} owed Ben is paid"),
        ("3", "Paid by the house", f"$3 that Cho owed {X} is paid by the house"),
    ):
        owed.get_by_label("Amount").first.fill(amount)
        owed.get_by_label("How it was settled").first.fill("at the cage")
        look(supervisor)
        owed.get_by_role("button", name=button, exact=True).first.click()
        expect(owed).to_contain_text(answer)
    page.reload()
    expect(page.locator("#payment")).to_have_text("Nothing more is owed to Ben on this hand.")
    with page.expect_download() as download:
        follow(page, "Evidence pack")
    page.goto(download.value.path().rename(f"{download.value.path()}.html").as_uri())
    expect(page.get_by_role("heading", name="Case C1: upheld")).to_be_visible()
    look(page)


@pytest.mark.long
def test_a_case_finds_its_hand_is_reopened_and_ends_in_goodwill(screens, served):
    served.play("G1", opening(), hand(bet("a", "Ben", 1000, "5", "2")))
    page = screens("auditor", "/reports/cases")
    page.get_by_text("Open a case").first.click()
    page.get_by_label("Claimant").fill("Ben")
    page.get_by_label("What they claim").fill(X)
    press(page, "Open a case")
    page.get_by_label("The hand, once it is found").fill("G1.1.1")
    press(page, "Give it this hand")
    expect(page.get_by_role("link", name="Replay G1.1.1")).to_be_visible()

    def rule(outcome, goodwill=""):
        page.get_by_label("Outcome").select_option(outcome)
        page.get_by_label("Goodwill, if any").fill(goodwill)
        page.get_by_label("Reason for the ruling").fill("the camera is unclear")
        press(page, "Record the ruling")

    rule("denied")
    page.get_by_text("Reopen the case").click()
    page.get_by_label("Why it is reopened").fill("a regular")
    press(page, "Reopen")
    rule("upheld goodwill", "12.50")
    supervisor = screens("supervisor", page.url)
    look(supervisor)
    press(supervisor, "Approve and pay the goodwill")
    expect(supervisor.locator(".history li").last).to_contain_text("$12.50")
    assert served.ask("auditor", "GET", re.search("/cases/C[0-9]+", page.url)[0]).json()["payment"] == "paid"


def test_a_clerk_finds_a_debt_on_the_list_and_records_its_payment(screens, served):
    served.play("G3", opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"), mispay("a", 500))
    page = screens("clerk", "/floor")
    page.get_by_role("link", name="Owed").click()
    look(page)
    expect(page.get_by_role("link", name=re.compile("CSV|mispays"))).to_have_count(0)
    page.get_by_role("link", name="G3.1.1").click()
    page.get_by_label("How it was settled").fill("at the table")
    with page.expect_response("**/debts/settlement"):
        press(page, "Paid")
    assert served.ask("auditor", "GET", "/reports/owed?table=G3").json()["rows"] == []


@pytest.mark.long
def test_a_mistyped_mispay_is_corrected_on_its_hands_page(screens, served):
    served.play("G2", opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"), mispay("a", 5000))
    page = screens("supervisor", "/hands/G2.1.1")
    page.get_by_text("Correct the mispay on bet a").click()
    page.get_by_label("Why it is corrected").fill("a slip of the finger")
    for typed, answer in (("1.500", "could be in thousands"), ("5", "Ana (banker) owes Ben $5")):
        page.get_by_label("Really paid, before any cut").fill(typed)
        look(page)
        press(page, "Correct it")
        expect(page.locator("#owed")).to_contain_text(answer)
    expect(page.locator("#owed")).to_contain_text("recorded $45 too low")


@pytest.mark.long
def test_an_admin_turns_a_policy_on_and_off(screens, served):
    page = screens("admin", "/set-up")
    for button, on in (("Turn on", True), ("Turn off", False)):
        look(page)
        policy = page.locator("form", has_text="A mispay is written off")
        policy.get_by_role("button", name=button).click()
        expect(policy.locator(".tag")).to_have_text("on" if on else "off")
        assert [one["on"] for one in served.ask("admin", "GET", "/policies").json()["policies"]] == [on, *[False] * 3]


@pytest.mark.long
def test_a_controller_follows_revenue_down_to_the_hand_and_closes_the_day(screens):
    page = screens("controller")
    look(page)
    page.get_by_role("region", name="Revenue by table").get_by_role("link", name="T3").click()
    follow(page, "T3.1.1")
    expect(page.locator("#owed p", has_text="Mispay on bet b")).to_contain_text("open")
    page.goto("/reports/settlements?table=T3")
    follow(page, "T3.1-1")
    expect(page.locator(".slip").first).to_contain_text(re.compile(r"House's share\s*\$0.50"))
    look(page)
    follow(page, "Books")
    follow(page, "Day close")
    page.get_by_label("I know that this cannot be undone").check()
    look(page)
    press(page, "Close and sign")
    expect(page.locator(".sheet")).to_contain_text("Closed by controller")
    follow(page, "Proof")
    verdict = page.locator("#live")
    eventually(lambda: page.reload() and re.search("no findings.*Started by the server", verdict.inner_text(), re.S))
    press(page, "Verify now")
    expect(verdict).to_contain_text(re.compile("Verified: no findings.*Started by controller", re.S))
    look(page)


@pytest.mark.long
def test_a_supervisor_previews_a_sheet_and_then_records_it_once(screens):
    page = screens("supervisor", "/import")

    def preview(data):
        page.get_by_label("Play sheet").set_input_files({"name": "night.csv", "mimeType": "text/csv", "buffer": data})
        press(page, "Preview")

    sheet = CLEAN.replace(",500,", ",1.000,").replace("José", X).encode()
    preview(sheet)
    expect(page.locator("#outcome")).to_contain_text("F9Amount'1.000' could be 1 or 1000")
    look(page)
    press(page, "It is 1000")
    expect(page.locator("#outcome")).to_contain_text("Put into banks$1,000.00")
    look(page)
    press(page, "Record all of it")
    expect(page.locator("#outcome")).to_contain_text("Recorded 17 commands")
    preview(sheet.replace(b"1.000", b"1000"))
    expect(page.locator("#outcome")).to_contain_text("nothing is recorded twice")
    preview(sheet.replace(b"1.000", b"1000").replace(b",40,", b",44,"))
    expect(page.locator("#outcome").get_by_role("link", name="P1.1.1")).to_be_visible()
    expect(page.locator("#outcome")).not_to_contain_text("--")
    look(page)
    press(page, "It is other play: record it as well")
    press(page, "Record all of it")
    expect(page.locator("#outcome")).to_contain_text("in session P1.2, as well as session P1.1")
    page.goto("/reports/sessions?only=overlapping&table=P1&from=2026-01-01")
    look(page)
    page.get_by_role("link", name="P1.2").last.click()
    page.get_by_text("Void this session").click()
    for label, text in (
        ("Reason", "typed twice"),
        ("Second person's name", "controller"),
        ("Their password", PASSWORD),
    ):
        page.get_by_label(label).fill(text)
    look(page)
    press(page, "Void the session")
    expect(page.locator("main")).to_contain_text("by supervisor with controller: typed twice")
    page.get_by_role("link", name="1", exact=True).click()
    expect(page.locator("main")).to_contain_text("This hand's session is void")
    look(page)


@pytest.mark.long
def test_the_import_page_offers_a_worksheet_and_an_encoding(screens):
    page = screens("supervisor", "/import")
    for data, choice, shown in (
        (workbook(ROWS[:2], ROWS), "Night 2", "Read from the worksheet 'Night 2'"),
        (CLEAN.replace("José", "Иван").replace("P1", "P2").encode("cp1251"), "Cyrillic: Иван", "Иван"),
    ):
        page.get_by_label("Play sheet").set_input_files({"name": "night", "mimeType": "text/csv", "buffer": data})
        press(page, "Preview")
        press(page, choice)
        expect(page.locator("#outcome ul")).to_contain_text(shown)


@pytest.mark.long
def test_every_other_page_is_accessible_and_keeps_names_as_text(screens):
    page = screens("supervisor")
    for path in (
        "/floor",
        "/password",
        "/nowhere",
        f"/reports/statement?player={X}",
        "/reports/exceptions?kind=mispay",
        "/reports/hands?player=Be&path=x",
        *(f"/reports/{name}" for name in REPORTS),
    ):
        assert page.goto(path).status < 500, path
        expect(page.locator("h1")).to_be_visible()
        look(page)
    for path in ("/sign-in", "/docs"):
        page.goto(path)
        look(page)


@pytest.mark.long
def test_a_preview_does_not_call_an_ambiguous_date_no_time(screens):
    page = screens("supervisor", "/import")
    sheet = night(sheet_hand(1)).replace("2026-03-14", "03/04/2026").encode()
    page.get_by_label("Play sheet").set_input_files({"name": "night.csv", "mimeType": "text/csv", "buffer": sheet})
    press(page, "Preview")
    expect(page.locator("#outcome")).to_contain_text("Not known yet")
