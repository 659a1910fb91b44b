"""How often typed sentences are read right, with the smallest and the largest parser."""

from pathlib import Path
from unittest.mock import patch

import pandas as pd

import verbfit
from verbfit.scoring.sentences import read_events
from verbfit.sentences import installed
from verbfit_precompute.stages.gold import is_held_out

TEST_SETS = Path(__file__).parents[2] / "assets" / "test-sets"
PARSERS = {
    "de": ("de_core_news_sm", "de_core_news_lg"),
    "es": ("es_core_news_md",),
    "en": ("en_core_web_sm", "en_core_web_lg"),
}


def accuracy(data, scratch):
    for language, parsers in PARSERS.items():
        model = verbfit.load(language)
        items = pd.read_csv(TEST_SETS / f"{language}-sentences.tsv", sep="\t")
        for parser in parsers:
            with patch.object(installed, "best_parser", lambda _: parser):
                rows = _judged(model, items)
            for held_out, half in rows.groupby(items["verb"].map(is_held_out)):
                counts = ", ".join(f"{name} {count}" for name, count in half.sum().items())
                yield f"{parser}, {len(half)} {'test' if held_out else 'tune'} sentences: {counts}"


def _judged(model, items):
    """Right is a clause with the verb, and with the target's lemma in its position."""
    read = read_events(model.reader, items["sentence"].tolist(), suggest=False)
    right = pd.Series(map(_has_triple, read, items.itertuples()))
    targeted = model.score_table(items[["sentence", "target"]])
    plain = model.score_table(items[["sentence"]])
    return pd.DataFrame(
        {
            "right": right,
            "scored": targeted["plausibility"].notna(),
            "ok": targeted["status"] == "ok",
            "wrong and ok": ~right & (targeted["status"] == "ok"),
            "wrong and ok without the target": ~right & (plain["status"] == "ok"),
        }
    )


def _has_triple(read, item):
    return not isinstance(read, Exception) and any(
        item.verb in (clause.verb, clause.infinitive)
        and (noun.relation, noun.lemma) == (item.relation, item.noun)
        for clause in read.sentence.clauses
        for noun in clause.arguments
    )
