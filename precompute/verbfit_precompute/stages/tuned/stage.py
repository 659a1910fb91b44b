"""The tuned stage: counts, parses and pretrained vectors in; the parts of `tuned` out."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from verbfit.arrays import Arrays, Floats
from verbfit.classes.wordnet.inventory import SenseInventory
from verbfit.classes.wordnet.taxonomy import Taxonomy
from verbfit.loading.bundle import Bundle
from verbfit.storage import part_names
from verbfit.storage.encoding import unpack_counts
from verbfit.transfer.weighted import WeightedTransfer
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.stages.counting.dependencies import Dependencies
from verbfit_precompute.stages.effort import Effort
from verbfit_precompute.stages.tuned import spaces, views
from verbfit_precompute.stages.tuned.hypernyms import HYPERNYMS, hypernym_view
from verbfit_precompute.stages.tuned.preferences import make_preferences
from verbfit_precompute.stages.tuned.prior import learn_prior
from verbfit_precompute.text.seeds import Pair, seed_ids


def build_views(
    build: Build,
    language: str,
    pretrained: Callable[[], Floats | None],
    origin: object,
    effort: Effort,
) -> None:
    """`origin` identifies the pretrained vectors."""
    windows, parses = part_names.windows(language), part_names.dependencies(language)

    def compute() -> Arrays:
        counts = unpack_counts("counts", build.read(windows))
        found = {views.WINDOW: views.count_view(counts, words=effort.fitted_words)}
        if parses in build.parts:
            dependencies = Dependencies.from_arrays(build.read(parses))
            found[views.SYNTAX] = views.syntax_view(dependencies, counts.shape[0])
        if (vectors := pretrained()) is not None:
            found[views.PRETRAINED] = views.centred(vectors)
        return {name: view.astype(np.float16) for name, view in found.items()}

    needs = [
        name for name in (part_names.vocabulary(language), windows, parses) if name in build.parts
    ]
    settings = origin, effort.fitted_words
    build.make(part_names.views(language), compute, needs, settings, [views])


def build_syntax_models(build: Build, language: str, effort: Effort) -> None:
    """English comes first. Each language needs its space."""
    if part_names.slots(language) in build.parts:
        # Guessed or few triples can map a position, but not score a noun or rule a position out.
        if part_names.triple_sources(language) not in build.parts:
            build_preferences(build, language)
        if language != ENGLISH:
            build_prior(build, language, effort)


def build_space(build: Build, language: str, listed: Sequence[Pair], effort: Effort) -> None:
    """English comes first. Each language needs its views, and a quick build `listed` pairs."""
    side, english = build.bundle.language(language), build.bundle.language(ENGLISH)

    def compute() -> Arrays:
        found = build.read(part_names.views(language))
        if language == ENGLISH:
            return spaces.english_space(found, side)
        if effort.after_paper:
            seeds = build.bundle.rounds(language)[-1]
        else:
            seeds = seed_ids(listed, side.vocabulary(), english.vocabulary())
        vectors = build.bundle.english_vectors()
        return spaces.source_space(found, side, english, vectors, seeds, effort)

    needs = [part_names.views(language), part_names.forms(language)]
    if language != ENGLISH:
        needs += [part_names.contexts(language), part_names.tuned_vectors(ENGLISH)]
        needs += [part_names.genres(ENGLISH)]
        needs += [part_names.paper_rounds(language)] * effort.after_paper
        needs += filter(build.parts.__contains__, [part_names.slots(language)])
    # The translations are a part of their own, as scoring needs nothing else of the space.
    whole = part_names.tuned_space(language)
    build.make(whole, compute, needs, (listed, effort), [spaces, seed_ids, Bundle])
    for name, stored in ((part_names.tuned_translations, True), (part_names.tuned_vectors, False)):
        build.make(name(language), partial(_select, build, whole, stored), [whole])


def _select(build: Build, part: str, translations: bool) -> Arrays:
    arrays = build.read(part).items()
    return {k: v for k, v in arrays if (k in ("neighbours", "drops", "sizes")) == translations}


def build_preferences(build: Build, language: str) -> None:
    """English nouns also get a view from WordNet, if the model has it."""
    own = build.bundle.language(language)
    wordnet = [part_names.taxonomy("noun"), part_names.sense_inventory(ENGLISH, "noun")]
    if language != ENGLISH or wordnet[0] not in build.parts:
        wordnet = []

    def compute() -> Arrays:
        found = dict(build.read(part_names.views(language)))
        if wordnet:
            taxonomy, inventory = map(build.read, wordnet)
            nouns = Taxonomy.from_arrays(taxonomy), SenseInventory.from_arrays(inventory)
            found[HYPERNYMS] = hypernym_view(own.vocabulary(), *nouns)
        return make_preferences(found, own.vocabulary(), own.slots())

    needs = [part_names.views(language), part_names.slots(language), *wordnet]
    build.make(
        part_names.tuned_preferences(language), compute, needs, code=[make_preferences, Bundle]
    )


def build_prior(build: Build, language: str, effort: Effort) -> None:
    bundle, parsed = build.bundle, part_names.triple_sources(language) not in build.parts

    def compute() -> Arrays:
        preferences = bundle.language(ENGLISH).prototype_preferences()
        transfer = WeightedTransfer(bundle.dense_space(language), preferences)
        slots = bundle.language(language).slots()
        return learn_prior(transfer, slots, parsed, effort.teaching_slots).to_arrays()

    needs = [
        part_names.slots(language),
        part_names.tuned_translations(language),
        part_names.tuned_preferences(ENGLISH),
    ]
    build.make(part_names.tuned_positions(language), compute, needs, (parsed, effort))
