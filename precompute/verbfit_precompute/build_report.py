"""What a build made of a language, and whether to trust it."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING
from verbfit.loading.bundle import Bundle
from verbfit.loading.reliability import (
    COMPARED_WORDS,
    ENOUGH_SIMILARITY,
    ENOUGH_WORDS,
    GOOD_SIMILARITY,
    mean_similarity,
    preset_warnings,
    seeds_recovered,
)
from verbfit.presets import TUNED
from verbfit.spaces.base import Space
from verbfit.storage import part_names
from verbfit.vocabulary import PARTS_OF_SPEECH
from verbfit_precompute.stages.tagging.guessed_triples import TripleSources
from verbfit_precompute.text.wanted_seeds import worth_translating

SAMPLES = 6
# The very commonest words are vague, and some are function words that slipped through.
_SAMPLE_STEP = 20
_LABEL_WIDTH = 13
_REMEDY = (
    f"Give more text, best with news or an encyclopaedia: {ENOUGH_WORDS:,} words at least, and ten "
    "times that is good. Or give a few hundred frequent words and their English translations with "
    "--seeds."
)
_TRUST = (
    "Guesses see no case, passive or pronoun, so many are wrong. They only choose the English "
    "position, and never score a noun. Check a mapping that matters, or give --treebank"
)


@dataclass(frozen=True)
class BuildReport:
    language: str
    tokens: int
    vocabulary: dict[str, int]
    # Dimensions in each round, from the seeds on.
    rounds: list[int]
    # The share of seed pairs in which the final space ranks the English word among its ten nearest.
    recovered: float
    # None without `tuned`.
    similarity: float | None
    triples: int
    # None for a language that was parsed.
    sources: TripleSources | None
    samples: dict[str, list[tuple[str, str]]]
    notes: list[str]
    # The words whose translations would help most as seeds.
    wanted: list[str]

    @property
    def warnings(self) -> dict[str, str]:
        return preset_warnings(self.tokens, self.recovered, self.similarity)

    def __str__(self) -> str:
        rows = {
            "Language": self.language,
            "Tokens": f"{self.tokens:,}",
            "Vocabulary": ", ".join(f"{n:,} {pos}" for pos, n in self.vocabulary.items()),
            "Seeds": f"{self.rounds[0]:,}; the paper's space finds {self.recovered:.0%} again",
            "Rounds": f"{len(self.rounds) - 1}, ending with {self.rounds[-1]:,} dimensions",
            **self._tuned(),
            **self._syntax(),
            **{
                f"Sample {pos}": ", ".join(f"{word} = {english}" for word, english in pairs)
                for pos, pairs in self.samples.items()
            },
        }
        notes = [("Note", note) for note in self.notes]
        warnings = [("WARNING", text) for text in self.warnings.values()]
        remedy = [("Remedy", _REMEDY)] if warnings else []
        return labelled([*rows.items(), *notes, *warnings, *remedy])

    def _tuned(self) -> dict[str, str]:
        if self.similarity is None:
            return {}
        right = "half" if self.similarity < GOOD_SIMILARITY else "two thirds or more"
        expected = f"Expect about {right} of the first translations to be right"
        said = f"a frequent word's translation has a similarity of {self.similarity:.2f} on average"
        # A small vocabulary is fitted so closely that its similarity proves nothing.
        telling = self.similarity >= ENOUGH_SIMILARITY and self.tokens >= ENOUGH_WORDS
        return {"Tuned": f"{said}. {expected}" if telling else said}

    def _syntax(self) -> dict[str, str]:
        sources = self.sources
        if not self.triples:
            return {"Triples": "none, so no argument mapping (add --treebank or --triples)"}
        if sources is None:
            return {"Triples": f"{self.triples:,} from parses. They map positions and score nouns"}
        given = f"{sources.given:,} from your files"
        if not sources.guessed:
            return {"Triples": f"{given}. They map their verbs' positions, and do no more"}
        guessed = f"{sources.guessed:,} guessed from word order"
        side = "postpositions" if sources.postpositions else "prepositions"
        return {
            "Triples": f"{f'{given} and ' * bool(sources.given)}{guessed}. {_TRUST}",
            "Word order": f"taken to be {sources.order}, with {side}",
            "Adpositions": ", ".join(sources.adpositions)
            or "none found. If the language marks its arguments by case, give --treebank",
        }


def labelled(rows: Iterable[tuple[str, str]]) -> str:
    """Two columns. Paths stay whole, so that they can be copied."""
    wrapper = textwrap.TextWrapper(
        100, subsequent_indent=" " * _LABEL_WIDTH, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(wrapper.fill(f"{label:<{_LABEL_WIDTH}}{text}") for label, text in rows)


def make_report(bundle: Bundle, language: str, notes: list[str]) -> BuildReport:
    space, rounds = bundle.count_space(language), bundle.rounds(language)
    sources = part_names.triple_sources(language)
    tuned = bundle.dense_space(language) if TUNED.needs(language) in bundle.store else None
    return BuildReport(
        language=language,
        tokens=space.source.tokens,
        vocabulary={pos: len(space.source.ids(pos)) for pos in PARTS_OF_SPEECH},
        rounds=[len(pairs) for pairs in rounds],
        recovered=seeds_recovered(bundle.store, language),
        similarity=mean_similarity(bundle.store, language),
        triples=int(bundle.language(language).slots().heads.sum()),
        sources=TripleSources.from_arrays(bundle.store.read(sources))
        if sources in bundle.store
        else None,
        samples={pos: _samples(tuned or space, pos) for pos in PARTS_OF_SPEECH},
        notes=notes,
        wanted=worth_translating(space.source, space.table(reverse=False).counts[:COMPARED_WORDS]),
    )


def _samples(space: Space, pos: str) -> list[tuple[str, str]]:
    """Under the default preset. Chosen by frequency alone, so the errors show too."""
    words = space.source.ids(pos, space.size())
    words = words[~space.source.is_name[words]][: (SAMPLES + 1) * _SAMPLE_STEP]
    places = np.linspace(0, len(words), SAMPLES + 2).astype(int)[1:-1]
    words = words[np.unique(places)[: len(words)]]
    translations = space.neighbours(words, 1).ids[:, 0]
    return [
        (space.source.lemmas[word], "?" if other == MISSING else space.target.lemmas[other])
        for word, other in zip(words.tolist(), translations.tolist(), strict=True)
    ]
