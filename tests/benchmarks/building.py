"""From text to a model."""

import itertools
import os

from verbfit.syntax.extraction import extract
from verbfit.syntax.parser import get_parser, model_location
from verbfit_precompute.evaluation import extraction as quality
from verbfit_precompute.text.corpus import read_paragraphs
from verbfit_precompute.text.treebanks import read_conllu

from .timing import duration, faster, seconds, watched

PARSERS = {"en": "en_core_web_lg", "de": "de_core_news_lg", "es": "es_core_news_md"}
GENRES = ("encyclopaedia", "everyday", "fiction", "parliament", "press", "simple-encyclopaedia")
WORD2VEC = """
import sys
from gensim.models import Word2Vec
Word2Vec(corpus_file=sys.argv[1], workers=int(sys.argv[2]))
"""
# Both start from the raw file, and keep every word with five occurrences.
OUR_COUNTS = """
import sys
from pathlib import Path
import numpy as np
from verbfit.spaces.association import ppmi
from verbfit_precompute.stages.counting.windows import count_shards
from verbfit_precompute.text.form_shards import FormNumbers, count_forms, tokenise_shards
from verbfit_precompute.text.corpus import shard_corpus
from verbfit_precompute.engine.workers import use_workers
with use_workers(-1):
    cache = Path(sys.argv[2])
    shards = tokenise_shards(shard_corpus([Path(sys.argv[1])], "text", cache), cache)
    table = count_forms(shards)
    kept = np.argsort(-table.counts[:, 0])[: (table.counts[:, 0] >= 5).sum()]
    numbers = np.append(np.arange(len(kept)), -1).astype(np.int32)[:, None]
    read = FormNumbers(table.forms.take(kept), numbers)
    ppmi(count_shards(read, [[shard] for shard in shards], (len(kept), len(kept))), 0.75)
"""
HYPERHYPER = """
import sys
import hyperhyper
corpus = hyperhyper.Corpus.from_file(sys.argv[1], no_below=5, keep_n=None)
hyperhyper.Bunch(sys.argv[2], corpus).pmi_matrix(pair_args={"window": 3, "subsample": None})
"""


def corpus_files(data, language):
    """Always the same ones, so that figures stay comparable when a folder gains files."""
    files = (data / "corpora" / language / f"{genre}.txt.xz" for genre in GENRES)
    return [file for file in files if file.exists()]


def write_text(data, language, words, path):
    """So many words from all of a language's corpora in turn, repeated if need be."""
    turns = itertools.zip_longest(*map(read_paragraphs, corpus_files(data, language)))
    with path.open("w", encoding="utf-8") as text:
        for paragraph in itertools.cycle(filter(None, itertools.chain.from_iterable(turns))):
            text.write(f"{paragraph}\n")
            if (words := words - paragraph.count(" ") - 1) <= 0:
                break
    return path


def build(language, texts, scratch, *options):
    out = ["--out", scratch / "model", "--cache", scratch / "cache", "--tagger", "none"]
    return watched("-m", "verbfit_precompute", "--language", language, *texts, *out, *options)


def lexicon(data, scratch):
    text = write_text(data, "es", 30_000_000, scratch / "es.txt")
    theirs, _ = watched("-c", WORD2VEC, text, os.cpu_count())
    for name, options in (("paper lexicon", ["--paper-only"]), ("whole model", [])):
        ours, _ = build("es", [text], scratch / name, *options)
        yield faster(f"30M raw words to a {name}", ours, "gensim Word2Vec", theirs)


def counts(data, scratch):
    text = write_text(data, "es", 10_000_000, scratch / "es.txt")
    ours, our_peak = watched("-c", OUR_COUNTS, text, scratch / "ours")
    theirs, their_peak = watched("-c", HYPERHYPER, text, scratch / "theirs")
    memory = f"{our_peak:,.0f} MB against {their_peak:,.0f} MB"
    yield f"{faster('10M words to PPMI', ours, 'hyperhyper', theirs)}; {memory}"


def parsing(data, scratch):
    import spacy
    from spacy.tokens import Doc
    from thinc.api import use_ops

    for language, name in PARSERS.items():
        path = write_text(data, language, 100_000, scratch / "text.txt")
        paragraphs = list(read_paragraphs(path))
        parser, default = get_parser(name), spacy.load(model_location(name))
        ours = seconds(lambda: extract(parser.parse_text(paragraphs), language))
        gold = read_conllu(data / "treebanks" / f"{language}-pud.conllu.xz")
        sentences, positions = quality.surface_tokens(gold, parser.is_one_token)
        starts = [[i == 0 for i in range(len(words))] for words in sentences]
        docs = [
            Doc(default.vocab, w, sent_starts=s) for w, s in zip(sentences, starts, strict=True)
        ]
        with use_ops("numpy"):
            theirs = seconds(lambda: list(default.pipe(paragraphs)))
            plain = as_parses(list(default.pipe(docs)))
        scores = [
            quality.compare_parses(gold, parses, positions, language)["f1"][0]
            for parses in (parser.parse_tokens(sentences), plain)
        ]
        work = f"100,000 {language} words to triples"
        yield f"{faster(work, ours, 'spaCy', theirs)}; F1 {scores[0]:.3f} against {scores[1]:.3f}"


def as_parses(docs):
    import numpy as np

    from verbfit.parse_arrays.parses import Analysis, Parses

    bounds = np.cumsum([0, *map(len, docs)])
    tokens = [(token, start) for doc, start in zip(docs, bounds, strict=False) for token in doc]
    return Parses(
        analyses=[Analysis(t.text, t.lemma_, t.pos_, t.tag_, str(t.morph)) for t, _ in tokens],
        labels=[token.dep_ for token, _ in tokens],
        analysis_ids=np.arange(len(tokens)),
        label_ids=np.arange(len(tokens)),
        heads=np.array([token.head.i + start for token, start in tokens]),
        bounds=bounds,
    )


def scale(data, scratch):
    for words in (3_000_000, 30_000_000, 300_000_000):
        (folder := scratch / str(words)).mkdir()
        text = write_text(data, "de", words, folder / "de.txt")
        time, peak = build("de", [text], folder, "--paper-only")
        repeated = ", the same 34M repeated" if words > 34_000_000 else ""
        yield f"{words:,} words{repeated}: {duration(time)}, peak {peak:,.0f} MB in all processes"
