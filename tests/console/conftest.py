from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import sign_in
from tests.support.network import Network
from tests.support.programs import program
from tests.support.served import PASSWORD, serving

TABLET = {"width": 1024, "height": 768}
CONTROLLED = """navigator.serviceWorker.controller ? null
    : new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", () => done()))"""
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser(request):
    """The headless shell, which is quicker, unless a test asks for the "whole" browser."""
    shell = [] if getattr(request, "param", None) == "whole" else ["chromium-headless-shell"]
    with sync_playwright() as playwright:
        chromium = program(*shell, "chromium", "chromium-browser", "google-chrome")
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("console"), passwords=True) as running:
        yield running


@pytest.fixture
def screens(browser, request):
    """Opens a tablet on its own network, signed in if named. A script's error or a breach of policy fails the test."""
    faults = []
    with ExitStack() as stack:

        def open_screen(name=None, path=None, url=None):
            network = stack.enter_context(closing(Network(url or request.getfixturevalue("served").server.url)))
            context = browser.new_context(viewport=TABLET, has_touch=True, base_url=network.url)
            page = stack.enter_context(context).new_page()
            context.network = network
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            if name:
                page.goto(path or "/")
                sign_in(page, name, PASSWORD)
            if "/pit/" in page.url:  # A request that is made as the service worker takes over escapes `page.route`.
                page.evaluate(CONTROLLED)
            return page

        yield open_screen
    assert faults == []
