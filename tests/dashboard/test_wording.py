"""What the pages say, read without a browser."""

import re

import pytest

import verbfit
from verbfit.probe import WordProbe, stored_verdicts

from .server import ask, elements, visit


@pytest.fixture
def says(server):
    with visit(server) as client:
        yield lambda page, query: plain(ask(client, page, query))


def plain(markdown):
    return re.sub(r'[\\*\u2060]|:color\[|\]\{foreground="#\w+"\}', "", markdown)


def test_compare_and_what_if_give_each_results_notes(says):
    compared = says("", "view=compare&verb2=aß&relation2=obj&noun2=Äpfel")
    for note in verbfit.load("de").score("aß", "obj", "Äpfel").notes:
        assert note in compared
    # Once on the card, and once beside the changed score.
    assert says("", "view=whatif&noun=Hirsche&as=stag").count('Read "Hirsche" as "Hirsch"') == 2


@pytest.mark.parametrize(
    ("verb", "noun", "added"), [("schießen", "Tor", "score"), ("stellen", "Frage", "ask")]
)
def test_an_added_verb_counts(says, verb, noun, added):
    text = says("", f"view=whatif&verb={verb}&noun={noun}&add={added}")
    assert int(re.search(rf"{added} carries (\d+)%", text)[1]) >= 50


def test_a_preposition_reads_as_a_phrase_and_the_triple_is_counted(says):
    text = says("", "language=en&verb=wait&relation=for&noun=bus")
    assert "bus in the “for” phrase of wait" in text
    assert re.search(r"Seen in English: (once|twice|\d+ times)", text)


def test_the_probe_judges_and_takes_a_verb_for_a_verb(says):
    assert "The dictionary lists go for gehen" in says("probe", "word=gehen")
    assert "You expected horse, which ranks" in says("probe", "word=Kirche&expected=horse")


def test_the_errors_filter_lists_as_many_words_as_the_chart_counts(says):
    leading = stored_verdicts(verbfit.load("de"))["diagnosis"]
    assert f" {(leading == 'hub').sum():,} words. Click" in says("errors", "cause=hub")


def test_the_lesson_owns_up_to_what_its_figure_shows(says):
    english = verbfit.load("en", "paper")
    hunter, deer = (english.score("shoot", "obj", n).plausibility for n in ("hunter", "deer"))
    about_objects = says("lesson", "step=1").partition("As object")[2]
    assert ("That is an error" in about_objects) == (hunter > deer)
    assert "never seen" in says("lesson", "step=2&verb=drink&noun=violin")
    assert "never seen" not in says("lesson", "step=2&verb=drink&noun=wine")


def test_the_headline_is_the_expected_rating_with_its_word(says):
    result = verbfit.load("de").score("sterben", "obj", "Mann")
    text = says("", "verb=sterben&noun=Mann")
    assert result.expected_rating < 4
    assert f"{verbfit.rating_figure(result.expected_rating)} of 7" in text
    assert result.rating_word.capitalize() in text


def test_a_chosen_sense_replaces_the_slots(says):
    senses = verbfit.load("de").score("sitzen", "auf", "Bank").senses
    other = next(sense.name for sense in senses if not sense.chosen)
    text = says("", f"verb=sitzen&relation=auf&noun=Bank&sense={other}")
    assert re.search(rf"{other}[^:]*:violet-badge\[in use", text)
    assert f"It has {len(senses)} senses" in says("probe", "word=Bank")


def test_an_unsure_verdict_comes_with_its_reason(says):
    german = verbfit.load("de")
    nouns = ("Brot", "Suppe", "Honig", "Kuchen", "Öl", "Regen", "Butter", "Apfel", "Luft", "Schnee")
    results = (german.score("trinken", "obj", noun) for noun in nouns)
    result = next(each for each in results if each.rating_word == verbfit.UNSURE)
    triple = f"verb=trinken&relation=obj&noun={result.noun.typed}"
    for page in ("", "map"):
        text = says(page, triple)
        assert f"Why unsure: {result.unsure_because}" in text
        assert re.search("of 7.*[Uu]nsure.*Why unsure", text)


def test_the_probe_ranks_an_expected_word(says):
    rank = WordProbe(verbfit.load("de", "paper"), "Hirsch").why_not("horse").rank
    text = says("probe", "preset=paper&word=Hirsch&expected=horse&view=why-not")
    assert f"ranks {rank:,} of" in text


def test_the_map_finds_a_rare_word(says):
    text = says("map", "word=Eichhörnchen")
    assert "squirrel" in text
    assert "Its place is approximate" in text


def test_the_learning_curve_follows_the_chosen_preset(says):
    tuned, paper = (says("curve", f"preset={preset}") for preset in ("tuned", "paper"))
    assert re.search("Here mapping.{80}", tuned)[0] != re.search("Here mapping.{80}", paper)[0]


def test_classes_lists_a_verbs_objects(says):
    assert re.search(
        "drink, object: .*(liquid|beverage)", says("classes", "language=en&verb=drink")
    )


def test_a_spelling_that_suits_two_unknown_words_is_offered_once(server):
    query = "language=en&view=roles&action=drinkk&obj=drinkk"
    with visit(server) as client:
        buttons = [element.button.label for element in elements(client, "sentence", query)]
    assert buttons.count("drink") == 1
