"""The senses stage: it stores the senses of a language's nouns and the uses of its verbs."""

from collections.abc import Sequence
from pathlib import Path

from verbfit.arrays import Arrays
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH, pos_code
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.progress import progress
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.effort import Effort
from verbfit_precompute.stages.senses.comparison import Comparison
from verbfit_precompute.stages.senses.nouns import induce_senses
from verbfit_precompute.stages.senses.uses import Uses, count_uses
from verbfit_precompute.stages.senses.verbs import translate_uses
from verbfit_precompute.stages.tuned.spaces import SOURCE_WORDS


def build_senses(build: Build, language: str, annotated: Sequence[Path], effort: Effort) -> None:
    """Uses of verbs need the parses in `annotated`. Senses of nouns are found without them."""
    bundle, counted = build.bundle, part_names.use_counts(language)
    side, english = bundle.language(language), bundle.language(ENGLISH)

    def count() -> Arrays:
        shards = map(Tokens.load, progress(annotated, "Counting the uses of words"))
        return count_uses(
            shards, side.vocabulary(), SOURCE_WORDS, side.contexts().contexts
        ).to_arrays()

    def compare(pos: str) -> Comparison:
        return Comparison(bundle.dense_space(language), english.contexts(), pos_code(pos))

    def nouns() -> Arrays:
        uses = Uses.from_arrays(build.read(counted))
        return induce_senses(compare("noun"), side.contexts(), uses, effort).to_arrays()

    def verbs() -> Arrays:
        uses = Uses.from_arrays(build.read(counted))
        slots = side.slots(), bundle.tuned_side(ENGLISH).slots()
        return translate_uses(compare("verb"), side.contexts(), *slots, uses).to_arrays()

    tables = [part_names.contexts(language), part_names.contexts(ENGLISH)]
    shards = [path.stem for path in annotated]
    build.make(counted, count, tables[:1], (shards, SOURCE_WORDS), [count_uses])
    needs = [*tables, counted, part_names.tuned_space(language), part_names.slots(ENGLISH)]
    build.make(part_names.noun_senses(language), nouns, needs, effort)
    build.make(part_names.verb_uses(language), verbs, needs)
