"""One server and one browser for the whole run; a fresh visitor for each test."""

import shutil
import time
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from verbfit_dashboard.view.navigation import PAGES

from .server import TIMEOUT_SECONDS, serving

# Streamlit has finished the page's script, and has drawn every element that it sent.
SETTLED = """() => document.querySelector('[data-testid=stApp][data-test-script-state=notRunning]')
    && document.querySelector('[data-testid=stElementContainer]')
    && !document.querySelector('[data-stale=true], [data-testid=stSkeleton], script[id^=run-]')
    && [...document.querySelectorAll('[data-testid=stPlotlyChart]')]
        .every(chart => chart.querySelector('.main-svg'))"""


class Visitor:
    """A browser tab on the dashboard. `page` is Playwright's."""

    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.requests = []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", self._listen)
        self.waiting = False

    def _listen(self, websocket):
        """Keep track of whether the server still owes the browser a run of the page."""

        def sent(frame):
            self.waiting |= BackMsg.FromString(frame).HasField("rerun_script")

        def received(frame):
            message = ForwardMsg.FromString(frame)
            if message.HasField("script_finished"):
                self.waiting = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN

        self.requests.append(websocket.url)
        websocket.on("framesent", sent)
        websocket.on("framereceived", received)

    def open(self, path="", **parameters):
        self.page.goto(f"{self.server}/{path}?{urlencode(parameters, doseq=True)}")
        return self.settle()

    def settle(self):
        """Wait until the page is at rest. The pause lets a rerun that was just asked for begin."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            self.page.wait_for_function(SETTLED)
            self.page.wait_for_timeout(150)
            if self.page.evaluate(SETTLED) and not self.waiting:
                return self.page
        raise TimeoutError("The page does not come to rest.")

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        field.press("Enter")
        self.settle()

    def click(self, text):
        self.page.get_by_text(text, exact=True).filter(visible=True).first.click()
        self.settle()

    def menu(self, title):
        """Open a page as a visitor does: its group in the menu, and then its link."""
        group = next(page.group for page in PAGES.values() if page.title == title)
        self.page.get_by_role("navigation").get_by_role("button", name=group).click()
        self.page.get_by_role("menuitem", name=title).click()
        self.arrive(title)

    def back(self):
        self.page.evaluate("history.back()")
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def arrive(self, title):
        expect(self.page.get_by_role("heading", name=title, exact=True)).to_be_visible()
        self.settle()

    def select(self, label, option):
        self.page.get_by_role("combobox", name=label).click()
        self.page.get_by_role("option", name=option, exact=True).click()
        self.settle()

    def upload(self, name, content):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)
        expect(self.page.get_by_role("button", name="Remove")).to_be_visible()
        self.settle()

    def click_first_row(self, x=20):
        """The grid is a canvas, which takes a click only after the pointer has moved over it."""
        grid, first_cell = self.page.get_by_test_id("stDataFrame").first, {"x": x, "y": 52}
        grid.hover(position=first_cell)
        grid.click(position=first_cell, delay=100)

    def value(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True).input_value()

    @property
    def chosen(self):
        """The labels of the selected buttons."""
        return self.page.get_by_role("radio", checked=True).all_inner_texts()

    @property
    def history_length(self):
        return self.page.evaluate("history.length")

    @property
    def address(self):
        """The parameters in the address bar."""
        query = urlsplit(self.page.evaluate("location.href")).query
        return {name: values[-1] for name, values in parse_qs(query).items()}

    @property
    def text(self):
        """What the page says, without the invisible joiners that keep typed text plain."""
        return self.page.get_by_test_id("stMain").inner_text().replace("\u2060", "")

    @property
    def chart_labels(self):
        return " ".join(self.page.locator(".main-svg text").all_text_contents())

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
        # The next test's visitor must not inherit this one's files or lexicon.
        page.evaluate("try { localStorage.clear() } catch {}")
    browser_context.clear_cookies()


@pytest.fixture
def stranger(browser, server):
    """A second visitor, in a browser of her own."""
    with browser.new_context() as context:
        context.set_default_timeout(TIMEOUT_SECONDS * 1000)
        yield Visitor(context.new_page(), server)
