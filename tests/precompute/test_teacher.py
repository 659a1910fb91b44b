"""The teacher's and the phrasal verbs' stages, as far as they run without PyTorch."""

import numpy as np

from verbfit.loading.bundle import open_bundle
from verbfit.loading.language import WithPhrasalVerbs
from verbfit.storage import part_names
from verbfit_precompute.engine.build import Build
from verbfit_precompute.stages.teacher.language_model import LanguageModel


class CountsLetters(LanguageModel):
    """Its state after a prompt is the prompt's length."""

    asked = ()

    def _trees(self, prompts):
        self.asked += tuple(prompts)
        return [prompts]

    def _read(self, prompts):
        return np.array([[len(prompt)] for prompt in prompts], np.float16)


def test_a_later_build_asks_only_the_new_prompts_and_another_model_all(tmp_path):
    CountsLetters("small", tmp_path).states(["The cat", "The horse"])
    later, other = CountsLetters("small", tmp_path), CountsLetters("large", tmp_path)
    for model in (later, other):
        assert model.states(["The horse", "The ox", "The ox"]).tolist() == [[9], [6], [6]]
    assert (later.asked, other.asked) == (("The ox",), ("The horse", "The ox"))


def test_a_build_can_use_phrasal_verbs_before_it_has_stored_them(tmp_path):
    shipped = open_bundle()
    phrasal = shipped.language("en").phrasal_verbs()
    parts = {n: part for n, part in shipped.store.parts.items() if n != part_names.PHRASAL_VERBS}
    english = Build(tmp_path, parts=parts).bundle.language("en")
    slots = WithPhrasalVerbs(english, phrasal).slots()
    assert len(slots) == len(english.slots()) + len(phrasal.slots)
