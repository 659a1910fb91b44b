"""The dashboard: in a browser, and through light websocket clients on loopback."""

import random
import shutil
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

import numpy as np
from playwright.sync_api import sync_playwright

import verbfit

from ..core.sampling import random_triples
from ..dashboard.server import ask, launch, serving, visit
from .timing import alternating, duration, megabytes, overhead, seconds

EMPTY_PAGE = """
import plotly.graph_objects as go
import streamlit as st
st.plotly_chart(go.Figure(go.Bar(x=[1, 2], y=[1, 2])))
"""
# Each page, and views of it with a place for a verb or noun that has not been asked before.
VIEWS = {
    "": [
        f"verb={{verb}}&view={view}"
        for view in ("steps", "whatif", "compare", "sketch", "settling")
    ],
    "sketch": ["word={verb}", "word={noun}"],
    "sentence": ["view=roles"],
    "design": ["verbs={verb}"],
    "probe": [
        f"word={{noun}}&view={v}"
        for v in ("why", "why-not", "senses", "company", "rounds", "sparsity")
    ],
    "errors": ["find={noun}", "view=cases"],
    "map": ["word={noun}", "preset=paper&round=1&word={noun}"],
    "bootstrap": ["view=dimensions&find={noun}"],
    "evaluate": ["view=results", "view=tables", "view=items"],
    "curve": ["verbs=default"],
    "classes": ["language=de&verb={verb}"],
    "lesson": ["step=4&word={noun}", "step=7&verb={verb}"],
}
VERBS = ("lesen", "bauen", "tragen", "finden", "kaufen", "öffnen")
NOUNS = ("Brücke", "Lehrer", "Garten", "Vertrag", "Wolke", "Schiff")
VISITORS, QUESTIONS, PAUSE_SECONDS = 30, 10, (3, 7)


def waited(call, repeats=1):
    return seconds(call, repeats, time.perf_counter)


def first_result(data, scratch):
    (scratch / "empty.py").write_text(EMPTY_PAGE)
    private = ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false"]
    empty = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        scratch / "empty.py",
        "--server.headless=true",
        *private,
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def until_drawn(start_server):
            with browser.new_page() as page:
                start = time.perf_counter()
                with start_server() as server:
                    page.goto(server.address)
                    page.wait_for_selector(".main-svg")
                    return time.perf_counter() - start

        starts = serving, lambda: launch(empty, "--server.port")
        ours, theirs = alternating(*(partial(until_drawn, start) for start in starts), rounds=7)
    yield overhead("start to the first chart", ours, "an empty page with one chart", theirs)


def interactions(data, scratch):
    with serving() as server, visit(server.address) as socket:
        for page, views in VIEWS.items():
            for view in views:
                queries = [view.format(verb=v, noun=n) for v, n in zip(VERBS, NOUNS, strict=True)]
                first, *new = (waited(lambda q=q: ask(socket, page, q)) for q in queries)
                rerun = waited(lambda: ask(socket, page, queries[-1]), 3)
                line = overhead(f"/{page}?{view}", statistics.median(new), "its rerun", rerun)
                yield f"{line}; first visit {duration(first)}"
        for language in ("es", "en"):
            ask(socket, "", f"language={language}")
        yield f"server after every page, without a parser: {megabytes(server.pid):,.0f} MB"


def classroom(data, scratch):
    questions = []
    for language in ("de", "es"):
        model = verbfit.load(language)
        for triple in random_triples(model, VISITORS * QUESTIONS // 2, seed=3).to_dict("records"):
            # A random noun may be spelled like a function word, as son is.
            with suppress(verbfit.QueryError):
                answer = f"Plausibility {model.score(**triple).plausibility:.3f}"
                questions.append((urlencode(triple | {"language": language}), answer))

    def visitor(number):
        chance, waits = random.Random(number), []
        with visit(server.address) as socket:
            for query, answer in questions[number::VISITORS]:
                time.sleep(chance.uniform(*PAUSE_SECONDS))
                start = time.perf_counter()
                assert answer in ask(socket, "", query), query
                waits.append(time.perf_counter() - start)
        return waits

    with serving() as server, ThreadPoolExecutor(VISITORS) as pool:
        with visit(server.address) as teacher:
            for language in ("de", "es"):
                ask(teacher, "", f"language={language}")
        yield f"server with both languages and presets: {megabytes(server.pid):,.0f} MB"
        waits = np.concatenate(list(pool.map(visitor, range(VISITORS))))
        median, slow = map(duration, np.percentile(waits, [50, 95]))
        yield (
            f"{VISITORS} visitors, {len(waits)} right answers: median {median}, 95th percentile "
            f"{slow}; server {megabytes(server.pid):,.0f} MB"
        )
