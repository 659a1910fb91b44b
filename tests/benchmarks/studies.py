"""The tools for a study, at a usual size and at ten times that, by each way in."""

import shutil
import time
from urllib.parse import urlencode

import numpy as np
import pandas as pd
import psutil
from playwright.sync_api import sync_playwright

import verbfit
from verbfit import whatif
from verbfit.design import DesignRequest, design_items

from ..core.sampling import random_triples
from ..dashboard.conftest import Visitor
from ..dashboard.server import ask, serving, visit
from .timing import duration, python, seconds

VERBS = (
    "trinken,essen,lesen,öffnen,fahren,verhaften,bauen,kochen,schreiben,tragen,kaufen,waschen,"
    "singen,reparieren,pflanzen,schneiden,malen,füttern,unterschreiben,besuchen,spielen,werfen,"
    "verkaufen,putzen"
)
TABLE_ROWS = 1_000
SENTENCES = 200


def tables(data, scratch):
    """The library is warm, and gets other rows than the ones that warmed it."""
    model = verbfit.load("de")
    for name, make, usual in (
        ("triples", random_triples, TABLE_ROWS),
        ("triples as typed", _as_typed, TABLE_ROWS),
        ("events", _events, TABLE_ROWS),
        ("sentences", _sentences, SENTENCES),
    ):
        model.score_table(make(model, 50, seed=0))
        for rows in (usual, 10 * usual):
            table = make(model, rows, seed=len(name) + rows)
            table.to_csv(path := scratch / "items.csv", index=False)
            library = seconds(lambda: model.score_table(table))
            yield _line(f"{rows:,} {name}", library=library, command=_command("batch", "de", path))


def tools(data, scratch):
    model, verbs = verbfit.load("de"), VERBS.split(",")
    with serving() as server, visit(server.address) as socket:

        def page(name, **query):
            return _on_the_server(server, lambda: ask(socket, name, urlencode(query)))

        design_items(model, DesignRequest(["schälen"])), page("design", verbs="schälen")
        # Ten items for each verb need looser matching.
        for per_verb, zipf, length in ((1, 0.3, 1), (10, 1.0, 4)):
            request = DesignRequest(
                verbs, per_verb=per_verb, zipf_tolerance=zipf, length_tolerance=length
            )
            options = "--per-verb", per_verb, "--zipf", zipf, "--length", length
            yield _line(
                f"a design of {len(verbs) * per_verb} items",
                library=seconds(lambda: design_items(model, request)),
                command=_command("design", "de", *verbs, *options),
                dashboard=page("design", verbs=VERBS, per_verb=per_verb, zipf=zipf, length=length),
            )
        for sketch, (first, *words) in (
            (whatif.sketch_verb, ("finden", "bauen", "tragen")),
            (whatif.sketch_noun, ("Garten", "Brücke", "Vertrag")),
        ):
            sketch(model, first), page("sketch", word=first)
            for word, count in zip(words, (8, 80), strict=True):
                yield _line(
                    f"a sketch of {word}, {count} words a list",
                    library=seconds(lambda: sketch(model, word, count=count)),
                    command=_command("sketch", "de", word, "--count", count),
                    # The page offers only a few lengths.
                    **{"dashboard": page("sketch", word=word)} if count == 8 else {},
                )
        first, sentence = "Der Koch backt das Brot.", "Die Bremse wurde vom Mechaniker geprüft."
        model.score_sentence(first), page("sentence", sentence=first)
        library = seconds(lambda: model.score_sentence(sentence))
        yield _line("a sentence", library=library, dashboard=page("sentence", sentence=sentence))


def uploads(data, scratch):
    """In Chromium, from choosing the file until the page rests. A small file warms the server."""
    model = verbfit.load("de")
    entries = pd.read_csv(data / "dictionaries/de-en.tsv.xz", sep="\t", keep_default_na=False)
    entries = entries[entries["source"].isin(model.vocabulary.lemmas[:30_000])]
    own = "evaluate", {"view": "items"}
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        visitor = Visitor(browser.new_page(), server.address)
        visitor.page.set_default_timeout(300_000)
        for name, (path, query), make, usual, tabs in (
            ("items", own, _items, TABLE_ROWS, ()),
            ("rated items", own, _rated, TABLE_ROWS, ("By k", "Learning curve")),
            ("ratings, 20 an item", own, _ratings, 4 * TABLE_ROWS, ()),
            ("sentences", ("sentence", {"view": "listed"}), _sentences, SENTENCES, ()),
            (
                "dictionary entries",
                ("errors", {}),
                lambda _, count, seed: entries.sample(count, random_state=seed),
                TABLE_ROWS,
                (),
            ),
        ):
            for rows in (40, usual, 10 * usual):
                content = make(model, rows, seed=len(name) + rows).to_csv(index=False).encode()
                visitor.open(path, **query)
                if path == "errors":
                    visitor.click("Your dictionary")
                steps = {"upload": lambda: visitor.upload("own.csv", content)}
                steps |= {tab: lambda tab=tab: visitor.click(tab) for tab in tabs}
                for step, call in steps.items():
                    start, served = time.perf_counter(), _on_the_server(server, call)
                    waited = time.perf_counter() - start
                    assert not visitor.page.get_by_test_id("stException").count()
                    if rows >= usual:
                        yield _line(f"{rows:,} {name}, {step}", server=served, browser=waited)


def _on_the_server(server, call):
    return seconds(call, clock=lambda: sum(psutil.Process(server.pid).cpu_times()[:2]))


def _items(model, count, seed):
    conditions = np.resize(["plausible", "implausible"], count)
    return random_triples(model, count, seed).assign(condition=conditions)


def _rated(model, count, seed):
    ratings = np.random.default_rng(seed).uniform(1, 7, count).round(1)
    return random_triples(model, count, seed).assign(rating=ratings)


def _ratings(model, count, seed):
    rows = random_triples(model, count // 20, seed).merge(
        pd.Series(range(20), name="rater"), "cross"
    )
    return rows.assign(rating=np.random.default_rng(seed).integers(1, 8, len(rows)))


def _as_typed(model, count, seed):
    """Nouns with an article, in small letters and without umlauts."""
    triples = random_triples(model, count, seed)
    nouns = triples["noun"].str.lower().replace({"ä": "ae", "ö": "oe", "ü": "ue"}, regex=True)
    return triples.assign(noun="die " + nouns)


def _events(model, count, seed):
    first, second = (random_triples(model, count, seed + i) for i in range(2))
    return pd.DataFrame({"verb": first["verb"], "agent": first["noun"], "patient": second["noun"]})


def _sentences(model, count, seed):
    events = _events(model, count, seed)
    text = "Der " + events["agent"] + " will die " + events["patient"] + " " + events["verb"] + "."
    return text.to_frame("sentence")


def _command(*arguments):
    return seconds(lambda: python("-m", "verbfit", *arguments))


def _line(work, **times):
    return f"{work}: " + "; ".join(f"{way} {duration(spent)}" for way, spent in times.items())
