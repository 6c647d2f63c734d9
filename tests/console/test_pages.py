"""The console as a whole: on a phone, and from one page to the next."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from cutbook.projections.reports import REPORTS
from tests.support.browser import look, sign_in
from tests.support.play import CLOSE, bet, hand, mispay, opening
from tests.support.served import PASSWORD, csrf, serving

PHONE, TABLET = {"width": 390, "height": 844}, {"width": 1024, "height": 768}
LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley"
NIGHTS = [datetime.now(UTC) - timedelta(days=back) for back in range(14, 2, -1)]
SUBJECTS = {"statement": "?player=Ana", "player-activity": "?player=Ana", "staff-activity": "?person=clerk"}
MEASURED = """() => ({
    sideways: [document.documentElement, ...document.querySelectorAll(".scroll")]
        .some((one) => one.scrollWidth > one.clientWidth),
    menu: document.querySelector("h1").getBoundingClientRect().top,
})"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("pages"), passwords=True, CUTBOOK_TIMEZONE="Asia/Tokyo") as running:
        for night in NIGHTS:
            play = [*opening(2_000_000, ("Ana", LONG_NAME, "Dev")), *hand(bet("a", LONG_NAME, 100_000))]
            play += [mispay("a", 500), CLOSE] if night is NIGHTS[0] else [CLOSE]
            running.play("M1", [command | {"at": night.isoformat()} for command in play])
        running.play("M2", opening(), hand(bet("a", "Ben", 1000)))
        second = {"Cutbook-Second": f"Bearer {running.tokens['supervisor']}", "Idempotency-Key": "pull"}
        running.ask(
            "clerk",
            "POST",
            "/tables/M1/pulls",
            json={"since": (NIGHTS[0] - timedelta(hours=1)).isoformat()},
            headers=second,
        ).raise_for_status()
        for role, path, body in (
            ("counter", "/drops/D1/counts", {"pieces": {"10000": 9}}),
            ("controller", "/drops/D1/counts", {"pieces": {"10000": 9}}),
            ("auditor", "/cases", {"hand": "M1.1.1", "claimant": LONG_NAME, "claim": "I was paid too little."}),
            ("clerk", "/players", {"name": LONG_NAME, "player": "p_0000000000000001"}),
            ("controller", "/terms", {"name": "Monte, $1", "tables": ["M1"], "game": "monte_bank"}),
            ("controller", f"/days/{NIGHTS[1]:%Y-%m-%d}/close", None),
        ):
            running.ask(role, "POST", path, json=body).raise_for_status()
        yield running


@pytest.fixture(scope="module")
def office(browser, served):
    with browser.new_context(base_url=served.server.url, service_workers="block") as context:
        page = context.new_page()
        page.goto("/sign-in?next=/password")
        page.set_viewport_size(TABLET)
        sign_in(page, "controller", PASSWORD)
        yield page


@pytest.fixture
def phone(office):
    office.set_viewport_size(PHONE)
    yield office
    office.set_viewport_size(TABLET)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    page.wait_for_load_state()


def test_on_a_phone_no_page_scrolls_sideways_and_the_menu_leaves_it_the_screen(phone):
    for path in (
        *("/floor", "/pit/M2", "/search", "/hands/M1.1.1", '/hands/M1.2.1/what-if?change={"bets":{"a":{"stake":500}}}'),
        *("/cases/C1", "/drops", "/drops/D1", "/variances", "/handover", "/players", "/players/duplicates"),
        *("/players/p_0000000000000001", "/books", "/terms", "/close", f"/days/{NIGHTS[1]:%Y-%m-%d}", "/slips/M1.1-1"),
        *("/sessions/M1.1", "/proof", "/docs", *(f"/reports/{name}{SUBJECTS.get(name, '')}" for name in REPORTS)),
    ):
        assert phone.goto(path).status == 200, path
        if path in ("/floor", "/pit/M2"):
            phone.wait_for_selector(".tile, .seat")
        found = phone.evaluate(MEASURED)
        assert (found["sideways"], found["menu"] < PHONE["height"] / 6) == (False, True), (path, found)


def test_on_a_phone_the_menu_the_tabs_and_the_filters_unfold(phone):
    phone.goto("/search")
    for fold, link in (("Menu", "Books"), ("More under Books", "Exceptions")):
        phone.get_by_text(fold, exact=True).click()
        follow(phone, link)
    phone.get_by_text("Filters", exact=True).click()
    expect(phone.get_by_label("Table")).to_be_visible()
    look(phone)


def test_on_a_tablet_the_longest_menu_keeps_to_one_line_beside_a_long_name(screens):
    page = screens("supervisor", "/password")
    page.locator(".me").evaluate("(me, name) => { me.textContent = name }", LONG_NAME)
    assert page.locator(".bar").bounding_box()["height"] < 60
    assert page.evaluate(MEASURED)["sideways"] is False


def test_the_references_index_leads_to_every_route_and_type(office, served):
    office.goto("/docs")
    document = served.client.get("/openapi.json").json()
    routes = [one["operationId"] for methods in document["paths"].values() for one in methods.values()]
    targets = office.locator("#index a").evaluate_all("links => links.map((one) => one.getAttribute('href').slice(1))")
    assert sorted(targets) == sorted([*routes, *document["components"]["schemas"]])
    assert sorted(targets) == sorted(office.locator(".reference").evaluate_all("all => all.map((one) => one.id)"))


def test_every_bar_of_a_chart_has_its_name_and_its_figure(office, served):
    office.goto("/books")
    rows = served.ask("controller", "GET", "/reports/revenue").json()["rows"]
    assert len(rows) > len(NIGHTS)
    lines = office.locator("figure", has_text="Revenue by day").locator("tr")
    expect(lines).to_have_text([f"{row['gaming_day']} ${row['revenue'] / 100:,.2f}" for row in rows])
    expect(lines.locator("rect")).to_have_count(len(NIGHTS))


def test_filters_go_from_report_to_report_and_into_the_downloads_name(office):
    day = f"{NIGHTS[3]:%Y-%m-%d}"
    office.goto("/reports/revenue")
    for label, text in (("From", day), ("To", day), ("Table", "m1")):
        office.get_by_label(label, exact=True).fill(text)
    with office.expect_navigation():
        office.get_by_role("button", name="Show").click()
    for link in ("Trial balance", "Terms", "Drops", "The drop", "Books", "Settlements"):
        follow(office, link)
    expect(office.locator(".caption")).to_contain_text(f"Table: M1. Gaming day {day}.")
    with office.expect_download() as download:
        office.get_by_role("link", name="CSV").click()
    assert download.value.suggested_filename == f"settlements_{day}_table-M1.csv"
    follow(office, "Clear")
    expect(office.get_by_label("Table")).to_have_value("")


def test_the_checkpoint_that_the_proof_page_downloads_verifies(office, served):
    office.goto("/proof")
    with office.expect_download() as download:
        office.get_by_role("link", name="Download it").click()
    assert re.fullmatch(r"checkpoint_[-0-9]{10}_[0-9]+-events\.txt", download.value.suggested_filename)
    assert "Verified" in served.site.run("verify", "--checkpoint", download.value.path())


def test_one_drop_is_shown_whole_though_the_form_still_holds_a_period(office):
    office.goto(f"/reports/drop-contents?drop=D1&from={NIGHTS[-1]:%Y-%m-%d}&table=M2")
    expect(office.locator("tbody tr")).to_have_count(len(NIGHTS))


def test_a_period_chosen_in_the_books_hides_no_open_debt(office):
    office.goto(f"/reports/revenue?from={NIGHTS[-1]:%Y-%m-%d}")
    follow(office, "Owed")
    expect(office.get_by_role("link", name="M1.1.1")).to_be_visible()


def test_a_case_says_if_its_claimant_had_no_seat_in_the_hand(office, served):
    served.ask("auditor", "POST", "/cases", json={"hand": "M1.2.1", "claimant": "417", "claim": "?"}).raise_for_status()
    for case, warnings in (("C1", 0), ("C2", 1)):
        office.goto(f"/cases/{case}")
        expect(office.get_by_text("Nobody of the claimant's name or card")).to_have_count(warnings)


def test_a_hand_that_was_booked_on_a_later_day_says_when_it_was_played(office, served):
    night = NIGHTS[0].replace(hour=6)
    served.play("LATE", [one | {"at": night.isoformat()} for one in (*opening(), *hand(bet("a", "Ben", 1000)), CLOSE)])
    office.goto("/hands/LATE.1.1")
    expect(office.locator("h1")).to_contain_text(f", played {night:%Y-%m-%d}")


def test_an_amount_is_read_as_it_is_written_and_one_that_reads_two_ways_is_refused(office):
    expected = {
        2: {"1,500": 150_000, " $1,234,567.8 ": 123_456_780, ".5": 50, "1500": 150_000, "0": 0}
        | {"1.500": "thousands", "1.505": "thousands", "1500.505": "decimals", "1" * 13: "too large"}
        | dict.fromkeys(("12,50", "1,50,000", "0,500", "1 500", "-5", "1e3", "", "$", "."), "not an amount"),
        0: {"1,500": 1500, "1.500": "thousands", "1.5": "decimals"},
        3: {"1.500": 1500, "1,500": "thousands", "1,500.000": 1_500_000},
    }
    script = """async ([typed, decimals]) => {
        const { readAmount } = await import("/static/amounts.js");
        return typed.map((text) => readAmount(text, { symbol: "$", decimals }));
    }"""
    for decimals, cases in expected.items():
        for (typed, wanted), read in zip(cases.items(), office.evaluate(script, [[*cases], decimals]), strict=True):
            assert read == wanted if isinstance(wanted, int) else wanted in read["why"], (decimals, typed)


def test_the_pit_takes_thousands_and_times_what_is_unsent_by_the_sites_clock(screens):
    page = screens("clerk", "/pit/M2")
    assert page.locator(".seat").evaluate_all("all => all.map((one) => getComputedStyle(one).display)") == ["grid"] * 4
    page.context.network.cut()
    page.locator('[data-key="Fund"]').click()
    page.get_by_label("Amount put in").fill("1.500")
    page.keyboard.press("Enter")
    expect(page.locator("dialog .refusal")).to_contain_text("could be in thousands")
    page.get_by_label("Amount put in").fill("1,500")
    page.keyboard.press("Enter")
    expect(page.locator("#bank")).to_have_text("$1,590")
    page.locator('[data-key="unsent"]').click()
    (tapped,) = page.evaluate("import('/static/pit/link.js').then(({ outbox }) => outbox.unsent[0].commands)")
    in_tokyo = datetime.fromisoformat(tapped["at"]) + timedelta(hours=9)
    expect(page.locator("dialog .entries small")).to_contain_text(f"{in_tokyo:%H:%M}")


def test_a_form_that_has_no_place_for_the_supervisor_it_now_needs_says_to_reload(served):
    clerk = served.browser("clerk")
    page = clerk.get("/floor/open")
    form = {"csrf": csrf(page), "terms": re.search('name="terms" value="(.*?)"', page.text)[1], "cutter": "cutter"}
    served.ask("admin", "PUT", "/policies/supervisor_for_departures", json={"on": True}).raise_for_status()
    served.ask("admin", "PATCH", "/staff/cutter", json={"active": False}).raise_for_status()
    refusal = clerk.post("/floor/open", data=form).json()
    assert refusal["code"] == "second_person_needed"
    assert refusal["detail"].endswith("Reload it, and choose again.")
