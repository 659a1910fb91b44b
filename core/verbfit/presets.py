"""A preset names a space, an English model, a transfer between them, and their settings."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from verbfit.errors import QueryError
from verbfit.loading.bundle import Bundle
from verbfit.memo import once
from verbfit.spaces.base import IdentitySpace
from verbfit.storage import part_names
from verbfit.transfer.base import Transfer
from verbfit.transfer.maximum import MaximumTransfer
from verbfit.transfer.positions import PositionPrior
from verbfit.transfer.relatedness import Relatedness
from verbfit.transfer.weighted import WeightedTransfer
from verbfit.vocabulary import ENGLISH

# The name of a combination that is no preset.
CUSTOM = "custom"


@dataclass(frozen=True)
class Preset:
    name: str
    # The number of English verbs, unless the caller says otherwise.
    k: int
    # Whether a related word may stand in for one that is unknown or too rare.
    fallbacks: bool
    # The part without which a language lacks the preset.
    needs: part_names.Namer
    transfer: Callable[[Bundle, str], Transfer]


def _paper_transfer(bundle: Bundle, language: str) -> Transfer:
    english = bundle.language(ENGLISH)
    preferences = english.similarity_preferences()
    if language == ENGLISH:
        return MaximumTransfer(IdentitySpace(english.vocabulary(), preferences.words), preferences)
    return MaximumTransfer(bundle.count_space(language), preferences)


def _tuned_transfer(bundle: Bundle, language: str) -> Transfer:
    own = prior = None
    # Unpacking is most of a cold start, and it runs on two cores at once.
    with ThreadPoolExecutor(1) as pool:
        english = pool.submit(bundle.tuned_side(ENGLISH).prototype_preferences)
        teacher = pool.submit(bundle.teacher)
        space = bundle.dense_space(language)
        if (positions := part_names.tuned_positions(language)) in bundle.store:
            prior = PositionPrior.from_arrays(bundle.store.read(positions))
        if prior and part_names.tuned_preferences(language) in bundle.store:
            own = bundle.language(language).prototype_preferences()
    transfer = WeightedTransfer(space, english.result(), own, prior, teacher.result())
    return transfer.replace(relatedness=_relatedness(bundle))


@once
def _relatedness(bundle: Bundle) -> Relatedness:
    return Relatedness(bundle.language(ENGLISH).vocabulary(), bundle.packed_english)


TUNED = Preset(
    "tuned", k=10, fallbacks=True, needs=part_names.tuned_translations, transfer=_tuned_transfer
)
PAPER = Preset("paper", k=5, fallbacks=False, needs=part_names.contexts, transfer=_paper_transfer)
# The first that a language has is its default.
PRESETS = (TUNED, PAPER)


def available_presets(bundle: Bundle, language: str) -> list[Preset]:
    return [preset for preset in PRESETS if preset.needs(language) in bundle.store]


def choose_preset(bundle: Bundle, language: str, name: str | None) -> Preset:
    presets = available_presets(bundle, language)
    for preset in presets:
        if name is None or preset.name == str(name).strip().lower():
            return preset
    names = " or ".join(preset.name for preset in presets)
    raise QueryError(f'This model has no preset "{name}" for {language}. Use {names}.')
