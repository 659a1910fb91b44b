"""Word sketches: figures on the tiny model, words on the shipped one, and the user's own lines."""

import json
import math

import pytest

import verbfit
from verbfit import whatif
from verbfit.cli import main
from verbfit.explore import Concordance, pair_lines
from verbfit.slots import Slots

from . import tiny

TEXT = """Er aß gestern ein Brot. Das Essen bestand aus Brot.
Sie nahm an der Konferenz teil. Sie nahm den Teil der Konferenz auf.
Wir essen. Das Brot ist alt.
Er fing an der Ecke die Arbeit ab. Er fing die Arbeit an und ging.
Essen Sie Brote?
"""


def lemmas(entries):
    return [entry.word.lemma for entry in entries]


@pytest.fixture(scope="module")
def english(bundle):
    return verbfit.load_from(bundle, "en", "paper")


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "text.txt").write_text(TEXT, encoding="utf-8")
    return tmp_path


def test_shares_counts_and_log_dice_by_hand(german):
    objects, phrase = whatif.sketch_verb(german, "schießen")
    assert (objects.relation, objects.tokens, objects.share) == ("obj", 8, pytest.approx(8 / 9))
    assert [(e.word.lemma, e.count) for e in objects.attested] == [("Hase", 7), ("Hirsch", 1)]
    # The slot has 8 nouns, and Hase is an argument 7 times in all.
    assert objects.attested[0].log_dice == pytest.approx(14 + math.log2(2 * 7 / (8 + 7)))
    # The slot has 1 noun, and Sitzung is an argument 3 times: 14 + log2(2 / 4).
    assert phrase.attested[0].log_dice == 13
    assert set(lemmas(objects.predicted)) == {"Jäger", "Sitzung"}
    assert {(e.count, e.log_dice) for e in objects.predicted} == {(0, None)}


def test_the_english_position_is_the_mapped_one(german):
    [slot] = whatif.sketch_verb(german, "teilnehmen", k=1)
    assert (slot.relation, slot.english_verb, slot.english_relation) == ("pobj:an", "attend", "obj")
    assert slot.english_share == pytest.approx(20 / 26)
    assert [(e.word.lemma, e.count) for e in slot.english_attested] == [("meeting", 20)]


def test_a_nouns_verbs_are_ranked_by_log_dice_and_not_by_count(english):
    [objects] = whatif.sketch_noun(english, "rabbit", relation="obj")
    assert objects.share == pytest.approx(2 / 5)
    # rabbit is an argument 5 times; kill has 1 object and shoot has 4.
    assert [(e.word.lemma, e.log_dice) for e in objects.attested] == [
        ("kill", pytest.approx(14 + math.log2(2 / 6))),
        ("shoot", pytest.approx(14 + math.log2(2 / 9))),
    ]
    assert lemmas(objects.predicted) == ["attend"]


def test_a_difference_sorts_each_noun_into_one_list(english):
    [slot] = whatif.sketch_difference(english, "shoot", "kill", relation="obj")
    assert slot.shares == (pytest.approx(4 / 11), 1)
    assert [(a.word.lemma, a.count, b.count) for a, b in slot.first] == [("deer", 3, 0)]
    assert [(a.word.lemma, a.count, b.count) for a, b in slot.both] == [("rabbit", 1, 1)]
    assert slot.second == ()


def test_without_parsed_text_all_is_predicted_and_says_so(german):
    model = german.with_slots(Slots.empty(len(tiny.GERMAN)))
    slots = whatif.sketch_verb(model, "schießen") + whatif.sketch_noun(model, "Hirsch")
    assert [(slot.share, slot.attested) for slot in slots] == [(None, ())] * 4
    assert (lemmas(slots[1].predicted)[0], lemmas(slots[3].predicted)[0]) == ("Hase", "schießen")
    assert not any(s.counted for s in whatif.sketch_difference(model, "schießen", "teilnehmen"))
    assert "no parsed text" in whatif.sketch_notes(model, model.read("Hirsch", "noun"))[0]


@pytest.mark.parametrize(
    ("typed", "relation"), [("aß", "obj"), ("sich erinnern", "pobj:an"), ("warten auf", "pobj:auf")]
)
def test_an_entry_has_the_score_and_the_count_of_its_triple(typed, relation):
    model = verbfit.load("de")
    [slot] = whatif.sketch_verb(model, typed, count=2, relation=relation)
    for entry in slot.attested + slot.predicted:
        result = model.score(typed, relation, entry.word.lemma)
        assert entry.plausibility == pytest.approx(result.plausibility, abs=1e-4)
        assert entry.count == result.seen["de"]


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_each_nouns_sketch_has_its_own_scores_for_the_verbs_that_all_share(preset):
    model = verbfit.load("de", preset)
    for noun in ("Bank", "Brot"):
        [slot] = whatif.sketch_noun(model, noun, count=3, relation="obj")
        assert min(len(slot.attested), len(slot.predicted)) > 0
        for entry in slot.attested + slot.predicted:
            result = model.score(entry.word.lemma, "obj", noun)
            assert entry.plausibility == pytest.approx(result.plausibility, abs=1e-4)
            assert (entry.count > 0) == (entry in slot.attested)


def test_a_reflexive_verb_shows_the_positions_of_its_reflexive_uses():
    slots = whatif.sketch_verb(verbfit.load("de"), "sich verlassen", count=1)
    assert "pobj:auf" in [slot.relation for slot in slots[:2]]


@pytest.mark.parametrize(
    ("verb", "noun", "found"),
    [
        ("essen", "Brot", [(1, ["aß", "Brot"]), (5, ["Essen", "Brote"])]),
        ("teilnehmen", "Konferenz", [(2, ["nahm", "Konferenz", "teil"])]),
        ("anfangen", "Arbeit", [(4, ["fing", "Arbeit", "an"])]),
        ("essen", "Essen", []),
    ],
)
def test_lines_hold_both_words_in_one_sentence(corpus, verb, noun, found):
    model = verbfit.load("de")
    words = model.read(verb, "verb").word, model.read(noun, "noun").word
    lines = pair_lines(Concordance(corpus), model, *words)
    assert [(x.line, [x.text[start:end] for start, end in x.marks]) for x in lines] == found


def test_the_command_tells_a_noun_from_a_verb_and_finds_lines(corpus, capsys):
    def answer(*arguments):
        assert main([*map(str, arguments), "--json", "--corpus", str(corpus)]) == 0
        return json.loads(capsys.readouterr().out)

    noun = answer("sketch", "de", "Brot", "--relation", "obj")
    assert "essen" in [entry["word"]["lemma"] for entry in noun["positions"][0]["attested"]]
    assert "Er aß gestern ein Brot." in [line["text"] for line in noun["lines"]]
    assert answer("score", "de", "essen", "obj", "Brot")["lines"][0]["line"] == 1
    assert main(["sketch", "de", "essen", "--against", "fressen"]) == 0
    assert "More with fressen" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Hirsck"], "Did you mean Hirsch"),
        (["essen", "--against", "aß"], "do not differ"),
        (["sein"], "verb"),
        (["essen", "--count", "0"], "1 to 1,000"),
    ],
)
def test_the_command_says_what_is_wrong(arguments, message, capsys):
    assert main(["sketch", "de", *arguments]) == 1
    assert message in capsys.readouterr().err
