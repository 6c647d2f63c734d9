"""What every test in a browser does."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

UPRIGHT = {"width": 768, "height": 1024}


def sign_in(page, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator(".me")).to_contain_text(name)
    page.wait_for_load_state()


def intercept(page, pattern, handle):
    """A page that a service worker took over after it loaded may escape `page.route`, until it is loaded again."""
    page.route(pattern, handle)
    page.reload()


def look(page):
    """axe-core finds nothing serious, nothing runs off the side, and a player named <b>x</b> has stayed text."""
    violations = Axe().run(page).response["violations"]
    serious = [(one["id"], one["nodes"][0]["html"]) for one in violations if one["impact"] in ("serious", "critical")]
    assert serious == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert page.locator("xpath=//b[text()='x']").count() == 0, page.url
