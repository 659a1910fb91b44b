"""Finding translations from spelling alone, and asking for seeds where that fails."""

import numpy as np
import pytest
from scipy import sparse
from scipy.stats import ortho_group

from verbfit.loading.bundle import open_bundle
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.stages.tagging.first_alignment import sift
from verbfit_precompute.stages.tuned.genre import english_order
from verbfit_precompute.text.seeds import read_seeds, sound_alikes
from verbfit_precompute.text.wanted_seeds import FILE, ask_for_seeds, worth_translating


def test_short_loanwords_sound_alike():
    words, english = ["окно", "минута", "музыка"], ["music", "window", "minute"]
    assert sorted(sound_alikes(words, english).tolist()) == [[1, 2], [2, 0]]


def test_sifting_keeps_the_right_pairs_and_drops_three_in_four_of_the_wrong():
    english = open_bundle().english_vectors()[:2_000]
    turned = english @ ortho_group.rvs(english.shape[1], random_state=0).astype(np.float32)
    pairs = np.column_stack([np.arange(600)] * 2)
    pairs[200:, 1] = np.random.default_rng(0).permutation(np.arange(600, 2_000))[:400]
    kept = sift(pairs, turned, english)[:, 0]
    assert (kept < 200).sum() == 200
    assert (kept >= 200).sum() < 100


@pytest.mark.parametrize(
    ("genre", "earlier", "later"),
    [("fiction", "eye", "government"), ("parliament", "government", "eye")],
)
def test_english_words_are_ranked_by_the_genre_that_is_like_the_corpus(genre, earlier, later):
    english = open_bundle().language("en")
    counts = english.genres().frequencies[english.genres().names.index(genre)] + 1
    order = english_order(english, 45_000, np.column_stack([np.arange(300)] * 2), counts).tolist()
    first, second = (order.index(english.vocabulary().find(w, "noun")) for w in (earlier, later))
    assert first < second


def test_a_word_that_goes_with_anything_and_a_name_are_not_worth_translating(monkeypatch):
    monkeypatch.setattr("verbfit_precompute.text.wanted_seeds.WORDS", 2)
    lemmas, names = ["уже", "Иван", "лошадь", "пить"], np.array([0, 1, 0, 0], bool)
    vocabulary = Vocabulary("ru", lemmas, np.zeros(4, int), np.arange(4, 0, -1), names, 10)
    contexts = sparse.csr_array([[300, 300, 300], [90, 0, 0], [0, 60, 0], [0, 0, 30]])
    assert worth_translating(vocabulary, contexts) == ["лошадь", "пить"]


def test_the_table_is_given_back_as_it_is_filled_in_and_is_never_overwritten(tmp_path):
    ask_for_seeds(["лошадь", "пить", "рука"], tmp_path)
    path = tmp_path / FILE
    text = path.read_text("utf-8").replace("лошадь,", "лошадь,horse")
    path.write_text(text.replace("рука,", 'рука,"hand, arm"'), "utf-8")
    assert "left as it is" in ask_for_seeds(["вода"], tmp_path)
    expected = [("лошадь", "horse"), ("рука", "hand"), ("рука", "arm")]
    assert read_seeds(path, "ru", None, []) == expected
