"""What if names the step that is at fault, and leaves a safe score alone."""

import pytest

import verbfit
from verbfit import Edits, whatif
from verbfit.whatif.checks import _Checker


def checks(language, *triple, preset=None, lexicon=None, **options):
    model = verbfit.load(language, preset, lexicon=lexicon)
    return whatif.check_steps(model, model.score(*triple, **options))


@pytest.mark.parametrize(
    ("language", "triple"),
    [
        ("de", ("trinken", "obj", "Wasser")),
        ("de", ("trinken", "obj", "Stuhl")),
        ("es", ("leer", "obj", "libro")),
        ("en", ("drink", "obj", "water")),
    ],
)
def test_a_clear_score_has_no_weak_step(language, triple):
    assert whatif.weak_step(checks(language, *triple)) is None


@pytest.mark.parametrize(
    ("language", "triple", "step"),
    [
        ("es", ("masticar", "obj", "cerveza"), "verb's sense"),
        ("de", ("kneten", "obj", "Nudelholz"), "translation"),
        ("de", ("backen", "subj", "Mehl"), "English model"),
    ],
)
def test_the_suspect_of_a_wrong_score_is_the_step_that_erred(language, triple, step):
    """masticar comes out as drink and Nudelholz as dough; bake and flour are right."""
    assert whatif.suspect_step(checks(language, *triple)) == step


def test_a_position_in_which_english_has_the_noun_must_not_be_passed_over():
    found = checks("es", "robar", "obj", "banco")
    assert whatif.weak_step(found) == "mapping"
    assert any("as obj of rob" in check.evidence for check in found if not check.passed)
    model, triple = verbfit.load("es"), ("robar", "obj", "banco")
    added = model.score(*triple, edits=Edits(add_verbs=("rob",)))
    forced = model.score(*triple, edits=Edits(add_verbs=("rob",), position="obj"))
    assert forced.plausibility > added.plausibility


def test_under_paper_a_translation_that_tuned_contradicts_is_the_weak_step():
    found = checks("de", "trinken", "obj", "Wasser", preset="paper", edits=Edits(noun="piano"))
    assert whatif.weak_step(found) == "translation"


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_a_translation_from_her_lexicon_is_not_blamed(preset):
    lexicon = b"source,target\nWuschelwombat,dog\nzerknabbeln,eat\nNudelholz,roller"
    for noun in ("Wuschelwombat", "Nudelholz"):
        found = checks("de", "zerknabbeln", "obj", noun, preset=preset, lexicon=lexicon)
        words = [check for check in found if check.step in ("translation", "verb's sense")]
        assert [check.passed for check in words] == [True, True]


@pytest.mark.parametrize(
    ("line", "triple"),
    [
        (b"trinken,,,obj,from", ("trinken", "obj", "Glas")),
        (b"Essen,piano,noun,,", ("essen", "obj", "Essen")),
    ],
)
def test_a_line_on_a_position_or_on_the_noun_does_not_vouch_for_the_verb(line, triple):
    lexicon = b"source,target,pos,relation,english_relation\n" + line
    assert verbfit.load("de", lexicon=lexicon).score(*triple).corrections
    found = checks("de", *triple, lexicon=lexicon)
    assert not any("lexicon" in check.evidence for check in found if check.step == "verb's sense")


def test_under_paper_the_second_opinion_knows_her_lexicon():
    lexicon = b"source,target\nZorbel,water"
    model = verbfit.load("de", "paper", lexicon=lexicon)
    reference = _Checker(model, model.score("trinken", "obj", "Zorbel")).reference
    assert reference.noun_translations[0].word == "water"
