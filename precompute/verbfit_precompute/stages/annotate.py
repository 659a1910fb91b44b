"""The annotate stage: text shards in, parsed shards out."""

import functools
import os
from collections.abc import Iterable, Sequence
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from verbfit.errors import InputError
from verbfit.trees.parses import Analysis, Parses
from verbfit_precompute.engine.cache import cached, fingerprint
from verbfit_precompute.text.corpus import TextShard

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

MODELS_VARIABLE = "VERBFIT_SPACY_MODELS"
# Batches of this size keep the network's activations in the processor's cache.
BATCH_TOKENS = 2_500
RULE_FACTORIES = ("attribute_ruler", "lemmatizer")
ANALYSIS_ATTRIBUTES = ["ORTH", "LEMMA", "POS", "TAG", "MORPH"]


class Parser:
    """A spaCy pipeline whose rule components run once per distinct analysis, not per token."""

    def __init__(self, name: str) -> None:
        self.nlp = load_pipeline(name)
        is_rule = {
            name: self.nlp.get_pipe_meta(name).factory in RULE_FACTORIES
            for name in self.nlp.pipe_names
        }
        self._networks = [pipe for name, pipe in self.nlp.pipeline if not is_rule[name]]
        self._rules = [pipe for name, pipe in self.nlp.pipeline if is_rule[name]]
        self._analyses: dict[tuple[int, ...], Analysis] = {}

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
            parsed = [docs[i] for i in batch]
            for network in self._networks:
                parsed = list(network.pipe(parsed, batch_size=len(batch)))  # type: ignore[attr-defined]
            for i, doc in zip(batch, parsed, strict=True):
                arrays[i] = doc.to_array(columns)
                doc.tensor = np.empty(0, np.float32)
        tokens = pd.DataFrame(np.concatenate(arrays), columns=columns)
        analysis_ids = tokens.groupby(ANALYSIS_ATTRIBUTES, sort=False).ngroup()
        distinct = tokens.loc[~analysis_ids.duplicated(), ANALYSIS_ATTRIBUTES]
        label_ids, labels = pd.factorize(tokens["DEP"])
        starts = np.flatnonzero(tokens["SENT_START"] == 1)
        return Parses(
            analyses=self._apply_rules(list(distinct.itertuples(index=False, name=None))),
            labels=[self.nlp.vocab.strings[label] for label in labels.tolist()],
            analysis_ids=np.asarray(analysis_ids, np.int32),
            label_ids=label_ids.astype(np.int32),
            heads=(tokens["HEAD"].to_numpy().astype(np.int64) + tokens.index).to_numpy(np.int32),
            bounds=np.append(starts, len(tokens)).astype(np.int32),
        )

    def _apply_rules(self, keys: list[tuple[int, ...]]) -> list[Analysis]:
        from spacy.tokens import Doc

        if new := [key for key in keys if key not in self._analyses]:
            doc = Doc(self.nlp.vocab, [self.nlp.vocab.strings[key[0]] for key in new])
            values: Any = np.array(new, np.uint64)[:, 1:].copy()
            doc.from_array([*ANALYSIS_ATTRIBUTES[1:]], values)
            for rule in self._rules:
                doc = rule(doc)
            for key, t in zip(new, doc, strict=True):
                self._analyses[key] = Analysis(t.text, t.lemma_, t.pos_, t.tag_, str(t.morph))
        return [self._analyses[key] for key in keys]


def model_location(name: str) -> str | Path:
    """A spaCy model unpacked in the folder that MODELS_VARIABLE names, or else an installed one."""
    folder = os.environ.get(MODELS_VARIABLE)
    return max(Path(folder).glob(f"{name}/{name}-*"), default=name) if folder else name


def load_pipeline(name: str) -> "Language":
    if find_spec("spacy") is None:
        raise InputError(f'The parser "{name}" needs spaCy. Run: pip install "verbfit[build]"')
    import spacy
    from thinc.api import NumpyOps, set_current_ops

    # NumPy's BLAS multiplies these matrices about twice as fast as the one that thinc bundles.
    set_current_ops(NumpyOps(use_blis=False))
    try:
        return spacy.load(model_location(name), exclude=["ner", "senter"])
    except OSError as error:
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


def annotate_shard(shard: TextShard, parser: str, cache: Path) -> Path:
    return cached(
        cache / "parses" / f"{fingerprint(shard.digest, parser)}.npz",
        lambda path: get_parser(parser).parse_text(shard.paragraphs(cache)).save(path),
    )
