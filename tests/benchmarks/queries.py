"""Questions to a finished model, through the library and the command."""

import json
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

import verbfit
from verbfit.probe import WordProbe

from ..core.sampling import random_triples
from .timing import (
    alternating,
    duration,
    faster,
    overhead,
    processor_time,
    python,
    seconds,
    watched,
)

PRESETS = ("paper", "tuned")
SCORE_TABLE = """
import sys, pandas, verbfit
verbfit.load("es", sys.argv[2]).score_table(pandas.read_csv(sys.argv[1], keep_default_na=False))
"""
# It uses only what every release has. Each run is a fresh process, with no slot worked out.
EXPLAINED_SCORES = """
import json, sys, time
sys.path.insert(0, sys.argv[1])
import verbfit
assert verbfit.__file__.startswith(sys.argv[1]), "this folder holds no verbfit"
model, times = verbfit.load("de", "tuned"), []
model.score("schießen", "obj", "Bank").percentile
for triple in json.load(sys.stdin):
    start = time.process_time()
    try:
        result = model.score(*triple)
        result.percentile, result.without_mapping
        times.append(time.process_time() - start)
    except verbfit.VerbfitError:
        times.append(float("nan"))
print(json.dumps(times))
"""


def each(call, items):
    """The seconds that each item takes, when none is asked twice."""
    return np.array([seconds(lambda item=item: call(item)) for item in items])


def neighbours(data, scratch):
    """From English, because the other direction is stored and needs no search."""
    from gensim.models import KeyedVectors

    model = verbfit.load("de", "tuned")
    space, ids = model.space, model.space.target.common_nouns(10_000)
    nouns, queries = space.candidates(ids[0], reverse=True), space.vectors(ids, reverse=True)
    peer = KeyedVectors(queries.shape[1])
    peer.add_vectors([space.source.lemmas[i] for i in nouns], space.vectors(nouns, reverse=False))
    model.nearest(ids[0], 10, reverse=True), peer.most_similar(queries[0])
    ours, theirs = alternating(
        lambda: np.median(each(lambda word: model.nearest(word, 10, reverse=True), ids[::20])),
        lambda: np.median(each(peer.most_similar, queries[::20])),
    )
    yield overhead(f"ten of {len(nouns):,} nouns for a word", ours, "gensim most_similar", theirs)
    ours, theirs = alternating(
        lambda: seconds(lambda: space.neighbours(ids, 10, reverse=True)),
        lambda: seconds(lambda: [peer.most_similar(query) for query in queries]),
    )
    yield faster("for 10,000 words", ours, "gensim most_similar", theirs)


def scoring(data, scratch):
    """In a process of its own, so that the peak memory is that of one table."""
    for rows in (10_000, 100_000):
        random_triples(verbfit.load("es"), rows).to_csv(path := scratch / "items.csv", index=False)
        for preset in PRESETS:
            start = processor_time()
            _, peak = watched("-c", SCORE_TABLE, path, preset)
            time = processor_time() - start
            yield f"{rows:,} triples from cold, {preset}: {duration(time)}, peak {peak:,.0f} MB"


def cold_start(data, scratch):
    floor = seconds(lambda: python("-c", "import pandas, scipy.sparse"), 5)
    for preset in PRESETS:
        command = ["-m", "verbfit", "score", "de", "lesen", "obj", "Zeitung", "--preset", preset]
        ours = seconds(lambda: python(*command), 5)
        yield overhead(f"verbfit score, {preset}", ours, "importing pandas and scipy", floor)
    time = seconds(lambda: python("-m", "verbfit", "classes", "en", "read", "obj"), 3)
    yield f"verbfit classes: {duration(time)}"


def features(data, scratch):
    """The median warm call, on words that no earlier call has seen."""
    for preset in PRESETS:
        model = verbfit.load("de", preset)
        triples = random_triples(model, 600, seed=2).drop_duplicates("verb").to_numpy().tolist()
        calls = {
            "explained score": lambda triple: model.score(*triple),
            "probe": lambda triple: WordProbe(model, triple[2]).pair(),
        }
        for i, (name, call) in enumerate(calls.items()):
            yield f"{name}, {preset}: {_spread(call, triples[i :: len(calls)][:80])}"
    classes = verbfit.load_classes("en")
    verbs = "take read build carry find open sell break cut raise meet join".split()  # noqa: SIM905
    for method in classes.methods:
        spread = _spread(lambda verb: classes.top(verb, "obj", method.name), verbs)
        yield f"classes, {method.name}: {spread}"


def explained_score(data, scratch, earlier=None):
    """A new verb each time, and a noun with several senses. `earlier` is another checkout."""
    model = verbfit.load("de", "tuned")
    triples = random_triples(model, 1_500, seed=2).drop_duplicates("verb")[:200]
    nouns = np.random.default_rng(0).choice(model.space.noun_senses().nouns, len(triples))
    triples = triples.assign(noun=[model.vocabulary.lemmas[noun] for noun in nouns])

    def run(core):
        command = [sys.executable, "-c", EXPLAINED_SCORES, str(core.resolve())]
        asked = triples.to_json(orient="values")
        return json.loads(subprocess.check_output(command, input=asked, text=True))

    cores = [Path(verbfit.__file__).parents[1], *([earlier / "core"] if earlier else [])]
    times = alternating(*(partial(run, core) for core in cores), rounds=3)
    ours, *theirs = np.median(times[:, ~np.isnan(times).any(axis=0)], axis=1)
    work = "explained score"
    yield overhead(work, ours, earlier.name, *theirs) if earlier else f"{work}: {duration(ours)}"


def _spread(call, items):
    """Without the first call, which loads, and those that have no answer."""
    times = []
    for item in items:
        with suppress(verbfit.QueryError):
            times.append(seconds(lambda: call(item)))
    return f"median {duration(np.median(times[1:]))}, slowest {duration(max(times[1:]))}"
