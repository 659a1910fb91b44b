"""spaCy's models as parsers. spaCy is optional and slow to import, so it loads on first use."""

import functools
import glob
import json
import os
from collections.abc import Iterable, Sequence
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from verbfit.errors import InputError
from verbfit.parse_arrays.parses import Analysis, Parses

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

MODELS_VARIABLE = "VERBFIT_SPACY_MODELS"
# Batches of this size keep the network's activations in the processor's cache.
BATCH_TOKENS = 2_500
ANALYSIS_ATTRIBUTES = ["ORTH", "LEMMA", "POS", "TAG", "MORPH"]


class Parser:
    def __init__(self, name: str) -> None:
        self.nlp = load_pipeline(name)

    def is_one_token(self, text: str) -> bool:
        return len(self.nlp.make_doc(text)) == 1

    def parse_text(self, paragraphs: Iterable[str]) -> Parses:
        return self._parse([self.nlp.make_doc(paragraph) for paragraph in paragraphs])

    def parse_tokens(self, sentences: Iterable[Sequence[str]]) -> Parses:
        """Parse on the given tokens and sentence boundaries, so that output aligns with input."""
        from spacy.tokens import Doc

        return self._parse(
            [
                Doc(self.nlp.vocab, list(words), sent_starts=[i == 0 for i in range(len(words))])
                for words in sentences
            ]
        )

    def _parse(self, docs: list["Doc"]) -> Parses:
        columns = [*ANALYSIS_ATTRIBUTES, "DEP", "HEAD", "SENT_START"]
        arrays = [np.empty((0, len(columns)), np.uint64)] * len(docs)
        # The parser steps through a batch in lockstep, so similar lengths waste the fewest steps.
        lengths = np.array([len(doc) for doc in docs])
        by_length = np.argsort(lengths, kind="stable")
        batch_ends = np.flatnonzero(np.diff(lengths[by_length].cumsum() // BATCH_TOKENS)) + 1
        for batch in np.split(by_length, batch_ends):
            parsed = self.nlp.pipe([docs[i] for i in batch], batch_size=max(len(batch), 1))
            for i, doc in zip(batch, parsed, strict=True):
                arrays[i] = doc.to_array(columns)
                doc.tensor = np.empty(0, np.float32)
        *attributes, labels, offsets, starts = np.concatenate(arrays).T
        analyses: dict[tuple[int, ...], int] = {}
        keys = zip(*(column.tolist() for column in attributes), strict=True)
        analysis_ids = [analyses.setdefault(key, len(analyses)) for key in keys]
        labels, label_ids = np.unique(labels, return_inverse=True)
        return Parses(
            analyses=[self._analysis(key) for key in analyses],
            labels=[self.nlp.vocab.strings[label] for label in labels.tolist()],
            analysis_ids=np.array(analysis_ids, np.int32),
            label_ids=label_ids.astype(np.int32),
            heads=(offsets.astype(np.int64) + np.arange(len(offsets))).astype(np.int32),
            bounds=np.append(np.flatnonzero(starts == 1), len(starts)).astype(np.int32),
        )

    def _analysis(self, hashes: tuple[int, ...]) -> Analysis:
        form, lemma, upos, tag, morph = (self.nlp.vocab.strings[value] for value in hashes)
        return Analysis(form, lemma, upos, tag, "" if morph == "_" else morph)


def model_location(name: str) -> str | Path:
    """The folder of a spaCy model that is given by its path, or lies unpacked in the folder that
    MODELS_VARIABLE names. Otherwise the name, for spaCy to find among the installed ones.
    """
    path, folder = Path(name), os.environ.get(MODELS_VARIABLE)
    is_path = path.name != name
    if not is_path and not folder:
        return name
    # A package keeps the model in a folder with its version: de_core_news_sm-3.8.0.
    package = path if is_path else Path(folder or "", name)
    versions = package.glob(f"{glob.escape(package.name)}-*")
    return max(versions, default=path if is_path else name)


def parser_language(name: str) -> str:
    """The language that a model was trained on, without loading it."""
    description = Path(model_location(name), "meta.json")
    if description.is_file():
        return str(json.loads(description.read_bytes()).get("lang", ""))
    return name.partition("_")[0]


def load_pipeline(name: str) -> "Language":
    if find_spec("spacy") is None:
        raise InputError(f'The parser "{name}" needs spaCy. Run: pip install ".[build]"')
    import spacy
    from thinc.api import NumpyOps, set_current_ops

    # NumPy's BLAS multiplies these matrices about twice as fast as the one that thinc bundles.
    set_current_ops(NumpyOps(use_blis=False))
    try:
        return spacy.load(model_location(name), exclude=["ner", "senter"])
    except (OSError, ValueError) as error:
        if Path(name).name != name:
            raise InputError(
                f'"{name}" is no spaCy model. Give the folder that has its config.cfg, or the name '
                "of an installed model."
            ) from error
        raise InputError(
            f'The spaCy model "{name}" is not installed. Run "python -m spacy download {name}", '
            f"or set {MODELS_VARIABLE} to a folder that holds it."
        ) from error


def installed_pipeline(language: str) -> str | None:
    """A spaCy model for the language that is installed as a package, if there is one."""
    names = entry_points(group="spacy_models").names
    return min((name for name in names if name.startswith(f"{language}_core_")), default=None)


@functools.cache
def get_parser(name: str) -> Parser:
    return Parser(name)
