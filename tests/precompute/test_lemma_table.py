"""From corpus files to shards, word forms and each form's lemma."""

import pytest
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from verbfit.languages import get_language
from verbfit.languages.word_list import lemma_table
from verbfit_precompute.stages.tagging.parts_of_speech import Given
from verbfit_precompute.text import corpus
from verbfit_precompute.text.corpus import shard_corpus
from verbfit_precompute.text.corpus_lemmas import build_lemma_table
from verbfit_precompute.text.form_shards import count_forms, tokenise_shards


@pytest.fixture
def table_of(tmp_path):
    def build(text, language="xx"):
        (tmp_path / "text.txt").write_text(f"{text}\n" * 2, encoding="utf-8")
        shards = shard_corpus([tmp_path / "text.txt"], "text", tmp_path)
        return build_lemma_table([count_forms(tokenise_shards(shards, tmp_path))], language)

    return build


def lemmas(table):
    return {form: table.lemmas[i] for form, i in zip(table.forms, table.lemma_ids, strict=True)}


def test_annotation_gives_a_lemma_before_the_word_list_does():
    given = Given({"saw": "see"}, {}, {"saw": "saw", "dogs": "dog"}, [], ungrouped=False)
    assert [given.lemma(form) for form in ("we", "saw", "dogs")] == ["we", "see", "dog"]


def test_a_capital_stays_only_where_it_is_spelling(table_of):
    found = lemmas(table_of("Wir leben. So wollen wir das Leben. Ein LEBEN, wie wir leben."))
    assert [found[form] for form in ("Wir", "Leben", "LEBEN")] == ["wir", "Leben", "leben"]


def test_an_elided_article_goes_but_an_apostrophe_inside_a_word_stays(table_of):
    found = lemmas(table_of("un homme et un homme voient l’homme aujourd’hui"))
    assert (found["l'homme"], found["aujourd'hui"]) == ("homme", "aujourd'hui")


def test_a_common_article_goes_even_from_a_word_that_seldom_stands_alone(table_of):
    nouns = [f"{vowel}{consonant}o" for vowel in "aeiou" for consonant in "lmrs"]
    found = lemmas(table_of(" ".join(f"dell'{noun} dell'{noun} {noun}" for noun in nouns)))
    assert (found["dell'uso"], found["dell'oro"]) == ("uso", "oro")


def test_lemmas_are_ranked_by_all_their_forms_and_numbers_count_only_as_tokens(table_of):
    forms = table_of("cat cat dog dogs dogs 42")
    table, _ = forms.renamed([form.removesuffix("s") for form in forms.lemmas])
    assert (table.lemmas, table.frequencies.tolist()) == (["dog", "cat"], [6, 4])
    assert table.tokens.tolist() == [12]


def test_shards_keep_every_paragraph_of_every_file_in_order(tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "SHARD_CHARACTERS", 5)
    files = [tmp_path / "a.txt", tmp_path / "b.txt"]
    files[0].write_text("a  b\n\n\tc d \ne")
    files[1].write_text("f g h\ni\n")
    shards = shard_corpus(files, "text", tmp_path)
    assert [s.paragraphs(tmp_path) for s in shards] == [["a b", "c d"], ["e", "f g h"], ["i"]]
    assert [shard.words for shard in shards] == [4, 4, 1]


def test_a_turkish_capital_is_lowered_as_turkish(table_of):
    found = lemmas(table_of("Işık var. Bir ışık. İçmek iyi. Su içmek.", language="tr"))
    assert (found["Işık"], found["İçmek"]) == ("ışık", "içmek")


@pytest.mark.parametrize(
    ("tag", "table"),
    [("pt-BR", "pt"), ("por", "pt"), ("sr", "hbs"), ("hrv", "hbs"), ("no", "nb"), ("tgl", "tl")],
)
def test_any_tag_of_a_language_gets_its_lemma_table(tag, table, monkeypatch):
    monkeypatch.setattr(DefaultDictionaryFactory, "get_dictionary", lambda _, code: {"code": code})
    assert lemma_table.__wrapped__(tag) == {"code": table}


def test_a_regional_variety_gets_its_languages_rules():
    assert get_language("de-CH").preposition("im") == "in"
    assert get_language("pt-BR").preposition("pelo") == "por"
