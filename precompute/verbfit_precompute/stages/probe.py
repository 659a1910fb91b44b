"""The probe stage: what the word probe and the error browser would be slow to work out."""

from functools import partial
from pathlib import Path

import numpy as np

from verbfit.arrays import Arrays
from verbfit.evaluation import Dictionary
from verbfit.model import Model, load_from
from verbfit.presets import available_presets
from verbfit.probe.signals import count_choices
from verbfit.probe.verdicts import pack_verdicts
from verbfit.spaces.base import Space
from verbfit.storage import part_names
from verbfit.tables import read_dictionary
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksums
from verbfit_precompute.stages.history import space_parts


def build_probe(build: Build, language: str, dictionary: Path | None) -> None:
    """Each preset's hubs and, with a dictionary, its verdicts."""
    senses = part_names.noun_senses(language), part_names.verb_uses(language)
    for preset in available_presets(build.bundle, language):
        model = load_from(build.bundle, language, preset.name)
        needs = [
            *space_parts(language),
            preset.needs(language),
            part_names.slots(language),
            part_names.syntax(ENGLISH),
            *map(part_names.genres, (language, ENGLISH)),
            *filter(build.parts.__contains__, senses),
        ]
        build.make(
            part_names.hubs(language, preset.name),
            partial(_pack_hubs, model.space),
            needs,
        )
        if dictionary:
            settings = checksums([dictionary])
            build.make(
                part_names.verdicts(model.language, model.preset),
                partial(_judge, model, dictionary),
                needs,
                settings,
            )


def _pack_hubs(space: Space) -> Arrays:
    """Only the counts from English: the other direction is read off the stored neighbours."""
    return {"reverse": count_choices(space, reverse=True).astype(np.uint16)}


def _judge(model: Model, dictionary: Path) -> Arrays:
    return pack_verdicts(model, Dictionary(read_dictionary(dictionary)))
