from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.conftest import program
from tests.served import PASSWORD, serving

TABLET = {"width": 1024, "height": 768}
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = program("chromium", "chromium-browser", "google-chrome")
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("console"), passwords=True) as running:
        yield running


@pytest.fixture
def screens(browser, request):
    """Opens a tablet, signed in if a name is given. A script's error, or a breach of policy, fails the test."""
    faults = []
    with ExitStack() as stack:

        def open_screen(name=None, path=None, url=None):
            url = url or request.getfixturevalue("served").server.url
            page = stack.enter_context(browser.new_context(viewport=TABLET, has_touch=True, base_url=url)).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            if name:
                page.goto(path or "/")
                sign_in(page, name, PASSWORD)
            return page

        yield open_screen
    assert faults == []


def sign_in(page, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator(".me")).to_contain_text(name)
    page.wait_for_load_state()


def look(page):
    """axe-core finds nothing serious, nothing runs off the side, and a player named <b>x</b> has stayed text."""
    violations = Axe().run(page).response["violations"]
    serious = [(one["id"], one["nodes"][0]["html"]) for one in violations if one["impact"] in ("serious", "critical")]
    assert serious == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert page.locator("xpath=//b[text()='x']").count() == 0, page.url
