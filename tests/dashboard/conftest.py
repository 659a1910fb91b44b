"""One server and one browser for the whole run; a fresh visitor for each test."""

import shutil
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from .server import TIMEOUT_SECONDS, serving

# Streamlit has finished the page's script, and has drawn every element that it sent.
SETTLED = """() => document.querySelector('[data-testid=stApp][data-test-script-state=notRunning]')
    && document.querySelector('[data-testid=stElementContainer]')
    && !document.querySelector('[data-stale=true], [data-testid=stSkeleton]')
    && [...document.querySelectorAll('[data-testid=stPlotlyChart]')]
        .every(chart => chart.querySelector('.main-svg'))"""


class Visitor:
    """A browser tab on the dashboard. `page` is Playwright's."""

    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.requests = []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda websocket: self.requests.append(websocket.url))

    def open(self, path="", **parameters):
        self.page.goto(f"{self.server}/{path}?{urlencode(parameters, doseq=True)}")
        return self.settle()

    def settle(self):
        """Wait until the page is at rest. The pause lets a rerun that was just asked for begin."""
        self.page.wait_for_function(SETTLED)
        self.page.wait_for_timeout(200)
        self.page.wait_for_function(SETTLED)
        return self.page

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        field.press("Enter")
        self.settle()

    def click(self, text):
        self.page.get_by_text(text, exact=True).filter(visible=True).first.click()
        self.settle()

    @property
    def address(self):
        """The parameters in the address bar."""
        query = urlsplit(self.page.evaluate("location.href")).query
        return {name: values[-1] for name, values in parse_qs(query).items()}

    @property
    def text(self):
        """What the page says, without the invisible joiners that keep typed text plain."""
        return self.page.get_by_test_id("stMain").inner_text().replace("\u2060", "")

    def outside_requests(self):
        remote = [url for url in self.requests if not url.startswith(("data:", "blob:"))]
        return [url for url in remote if urlsplit(url).hostname != "127.0.0.1"]


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running.address


@pytest.fixture(scope="session")
def browser(missing):
    chromium = shutil.which("chromium")
    if chromium is None:
        missing("chromium is not on the PATH")
    expect.set_options(timeout=TIMEOUT_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def browser_context(browser):
    """Shared, so that Streamlit's scripts are fetched and compiled once."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, locale="en-GB")
    context.set_default_timeout(TIMEOUT_SECONDS * 1000)
    return context


@pytest.fixture
def visitor(browser_context, server):
    """Fails the test if the page ends on an exception or asked any other host for anything."""
    with browser_context.new_page() as page:
        visitor = Visitor(page, server)
        yield visitor
        assert page.get_by_test_id("stException").count() == 0
        assert visitor.outside_requests() == []
