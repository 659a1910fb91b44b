"""One server and one browser for the whole run; a fresh visitor for each test."""

import re
import shutil
import time
from contextlib import suppress
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect, sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from verbfit_dashboard.view.navigation import PAGES

from .server import TIMEOUT_SECONDS, serving

# Each run of a page sends a script with a new id.
SCRIPT_ID = re.compile(r"<script id='(note-\w+)'")
# Streamlit has finished the run with this id and drawn all that it sent, and our scripts are ready.
SETTLED = """id => document.getElementById(id)
    && document.querySelector('[data-testid=stApp][data-test-script-state=notRunning]')
    && !document.querySelector('[data-stale=true], [data-testid=stSkeleton], script[id^=run-]')
    && [...document.querySelectorAll('[data-testid=stPlotlyChart]')]
        .every(chart => chart.querySelector('.main-svg'))
    && [...document.querySelectorAll('.st-key-ruler, .st-key-pointer')]
        .every(script => script.querySelector('[data-ready]'))"""
# Whether it stays so while the page's own short timers run out. They run in order, however slow
# the machine is, which a pause in the test would not guarantee.
STAYS_SETTLED = f"""async id => {{
    let changed = false;
    const changes = new MutationObserver(() => {{ changed = true; }});
    changes.observe(document.querySelector('[data-testid=stMain]'), {{childList: 1, subtree: 1}});
    for (const wait of [requestAnimationFrame, go => setTimeout(go, 120), requestAnimationFrame])
        await new Promise(go => wait(go));
    changes.disconnect();
    return !changed && Boolean(({SETTLED})(id));
}}"""
WITHOUT_RERUN = "[data-testid=stDownloadButton], [data-testid=stPopoverButton], summary"
# After this long, a click on a canvas or in an open list counts as lost, and is made again.
LOST_AFTER_SECONDS = 5


class Visitor:
    """A browser tab on the dashboard. `page` is Playwright's.

    Each action returns once the server has run the page for it, and the browser has drawn that.
    """

    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.requests = []
        page.set_default_timeout(TIMEOUT_SECONDS * 1000)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", self._listen)
        # How many runs of the page the browser has asked for; and how many of those requests it
        # had made when the latest run began, and when the latest finished run began.
        self._asked = self._begun = self._answered = 0
        self._script = ""

    def _listen(self, websocket):
        def sent(frame):
            self._asked += BackMsg.FromString(frame).HasField("rerun_script")

        def received(frame):
            message = ForwardMsg.FromString(frame)
            if message.HasField("new_session"):
                self._begun = self._asked
            if found := SCRIPT_ID.match(message.delta.new_element.html.body):
                self._script = found[1]
            cut_short = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
            if message.HasField("script_finished") and not cut_short:
                self._answered = self._begun

        self.requests.append(websocket.url)
        websocket.on("framesent", sent)
        websocket.on("framereceived", received)

    def _comes_true(self, condition, seconds=TIMEOUT_SECONDS):
        deadline = time.monotonic() + seconds
        while not (holds := condition()) and time.monotonic() < deadline:
            self.page.wait_for_timeout(20)
        return holds

    def settle(self):
        def is_at_rest():
            asked = self._asked
            checks = (self.page.evaluate(check, self._script) for check in (SETTLED, STAYS_SETTLED))
            return self._answered == asked and all(checks) and self._asked == asked

        assert self._comes_true(is_at_rest), "The page does not come to rest."
        return self.page

    def do(self, action, *arguments):
        """Do something that runs the page again."""
        before = self._asked
        action(*arguments)
        assert self._comes_true(lambda: self._asked > before), "The page was not run again."
        return self.settle()

    def _insist(self, action):
        """`do`, for a click that a redrawn canvas or a closing list can swallow."""
        before = self._asked

        def has_worked():
            if self._asked == before:
                with suppress(PlaywrightTimeoutError):
                    action()
            return self._comes_true(lambda: self._asked > before, LOST_AFTER_SECONDS)

        assert self._comes_true(has_worked), "The page was not run again."
        self.settle()

    def open(self, path="", **parameters):
        return self.do(self.page.goto, f"{self.server}/{path}?{urlencode(parameters, doseq=True)}")

    def type(self, label, text, key="Enter"):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        self.do(field.press, key)

    def click(self, text):
        target = self.page.get_by_text(text, exact=True).filter(visible=True).first
        if target.evaluate("(target, kinds) => !target.closest(kinds)", WITHOUT_RERUN):
            self.do(target.click)
        else:
            target.click()
            self.settle()

    def menu(self, title):
        """Open a page as a visitor does: its group in the menu, and then its link."""
        group = next(page.group for page in PAGES.values() if page.title == title)
        self.page.get_by_role("navigation").get_by_role("button", name=group).click()
        self.do(self.page.get_by_role("menuitem", name=title).click)
        self.arrive(title)

    def back(self):
        self.do(self.page.evaluate, "history.back()")

    def reload(self):
        self.do(self.page.reload)

    def arrive(self, title):
        expect(self.page.get_by_role("heading", name=title, exact=True)).to_be_visible()
        self.settle()

    def select(self, label, option=None):
        """The option of that name, or else the first."""
        box = self.page.get_by_role("combobox", name=label)
        wanted = self.page.get_by_role("option", name=option, exact=True).first
        # A list closes when the page scrolls, so the scroll must be over before the click.
        box.scroll_into_view_if_needed()
        self.settle()

        def choose():
            if not wanted.is_visible():
                box.click()
            wanted.click(timeout=LOST_AFTER_SECONDS * 1000)

        self._insist(choose)

    def upload(self, name, content):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)
        expect(self.page.get_by_role("button", name="Remove")).to_be_visible()
        self.settle()

    def click_first_row(self, x=20, table=0):
        """The grid is a canvas, which takes a click only after the pointer has moved over it."""
        grid, first_cell = self.page.get_by_test_id("stDataFrame").nth(table), {"x": x, "y": 52}

        def click():
            grid.hover(position=first_cell)
            grid.click(position=first_cell, delay=100)

        self._insist(click)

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
    return browser.new_context(viewport={"width": 1280, "height": 720}, locale="en-GB")


@pytest.fixture
def visitor(browser_context, server):
    """Fails the test if the page ends on an exception or asked any other host for anything."""
    with browser_context.new_page() as page:
        visitor = Visitor(page, server)
        yield visitor
        exceptions = page.get_by_test_id("stException").count()
        # The next test must not inherit files or a lexicon, which an open page could store again.
        page.goto(f"{server}/_stcore/health")
        page.evaluate("localStorage.clear()")
    browser_context.clear_cookies()
    assert (exceptions, visitor.outside_requests()) == (0, [])


@pytest.fixture
def stranger(browser, server):
    """A second visitor, in a browser of her own."""
    with browser.new_context() as context:
        yield Visitor(context.new_page(), server)
