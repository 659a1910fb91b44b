"""The tools for a study, at a usual size and at ten times that, by each way in."""

from urllib.parse import urlencode

import pandas as pd
import psutil

import verbfit
from verbfit import whatif
from verbfit.design import DesignRequest, design_items

from ..core.sampling import random_triples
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
            def clock():
                return sum(psutil.Process(server.pid).cpu_times()[:2])

            return seconds(lambda: ask(socket, name, urlencode(query)), clock=clock)

        design_items(model, DesignRequest(["schälen"])), page("design", verbs="schälen")
        # Ten items for each verb need looser matching.
        for per_verb, zipf, length in ((1, 0.3, 1), (10, 1.0, 2)):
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
    return f"{work}: " + "; ".join(f"{way} {duration(time)}" for way, time in times.items())
