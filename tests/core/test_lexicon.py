"""A user's lexicon, from its file to every kind of score."""

import io
import re

import pandas as pd
import pytest

import verbfit
from verbfit import Edits, tables, whatif
from verbfit.cli import main
from verbfit.lexicon import Correction, Lexicon, corrections_for, read_lexicon

GERMAN = """source,target,noun,relation,english_relation
Ampel,signal
Bank,"bank, bench"
schießen,take,Foto
rauben,,,obj,from
bestehen aus,comprise
Wuschelwombat,dog
zerknabbeln,eat
""".encode()
TRIPLES = [
    ("sehen", "obj", "Ampel"),
    ("sitzen", "auf", "Bank"),
    ("schießen", "obj", "Foto"),
    ("schießen", "obj", "Hirsch"),
    ("rauben", "obj", "Bank"),
    ("zerknabbeln", "obj", "Wuschelwombat"),
    ("trinken", "obj", "Wein"),
]


@pytest.fixture(scope="module", params=["tuned", "paper"])
def model(request):
    return verbfit.load("de", request.param, lexicon=read_lexicon(GERMAN, "mine.csv"))


def route(result):
    """The English triple that weighs most."""
    part = max((p for p in result.parts if p.language == "en"), key=lambda p: p.weight)
    return part.verb, part.relation, part.noun


def test_a_file_is_read_as_excel_saves_it_and_as_we_write_it():
    text = (
        "Deutsch;Englisch;Nomen;Position;English position\nTür;1. door, 2. gate\nwarten;;;auf;for"
    )
    lexicon = read_lexicon(text.encode("cp1252"), language="de")
    assert list(map(str, lexicon.lines)) == ["Tür → door", "Tür → gate", "warten auf → for"]
    assert read_lexicon(tables.to_csv(lexicon.to_frame(), spreadsheet=True)).lines == lexicon.lines


@pytest.mark.parametrize(
    ("row", "message"),
    [(",door,,", "line 3: the source word is missing"), ("warten,,,for", "line 3: english_rel")],
)
def test_a_faulty_row_is_named(row, message):
    with pytest.raises(verbfit.InputError, match=message):
        read_lexicon(f"source,target,relation,english_relation\nTür,door,,\n{row}\n".encode())


def test_a_new_line_replaces_only_the_answers_to_its_own_question():
    old = Correction("subir", "climb"), Correction("subir", "post", noun="foto")
    new = Correction("subir", "upload", "verb", "foto")
    assert Lexicon(old).with_lines([new]).lines == (old[0], new)


def test_a_noun_gets_her_translation_and_the_result_says_so(model):
    result = model.score("sehen", "obj", "die Ampeln")
    assert route(result)[2] == result.noun_translations[0].word == "signal"
    assert result.corrections == ("Ampel → signal",)
    assert "Corrected by your lexicon (mine.csv): Ampel → signal." in result.notes
    assert model.translate("Ampel")[0].word == "signal"
    assert verbfit.load("de", model.preset).score("sehen", "obj", "Ampel").corrections == ()


def test_the_slot_picks_among_several_translations(model):
    assert route(model.score("sitzen", "auf", "Bank"))[2] == "bench"
    assert route(model.score("überfallen", "obj", "Bank"))[2] == "bank"


def test_a_line_holds_only_with_its_noun_or_its_preposition(model):
    assert route(model.score("schießen", "obj", "Foto"))[0] == "take"
    assert route(model.score("bestehen", "aus", "Holz"))[0] == "comprise"
    for triple in ("schießen", "obj", "Hirsch"), ("bestehen", "obj", "Prüfung"):
        bare = model.with_lexicon(None)
        assert model.score(*triple).plausibility == bare.score(*triple).plausibility


def test_a_position_becomes_her_english_one(model):
    assert route(model.score("rauben", "obj", "Geld"))[1] == "pobj:from"
    assert model.score("rauben", "subj", "Dieb").corrections == ()


def test_words_that_the_corpus_lacks_are_scored_through_her_translations(model):
    result = model.score("zerknabbeln", "obj", "den Wuschelwombat")
    assert route(result) == ("eat", "obj", "dog")
    assert result.seen["de"] == 0
    assert whatif.sketch_verb(model, "zerknabbeln", relation="obj")[0].english_verb == "eat"


def test_tables_and_events_agree_with_single_scores_and_name_the_lexicon(model):
    table = model.score_table(pd.DataFrame(TRIPLES, columns=["verb", "relation", "noun"]))
    results = [model.score(*triple) for triple in TRIPLES]
    assert table["plausibility"].tolist() == pytest.approx(
        [r.plausibility for r in results], abs=1e-4
    )
    assert table["notes"].str.contains("Corrected").tolist() == [
        bool(r.corrections) for r in results
    ]
    assert table["verbfit_model"].str.contains("lexicon mine.csv").all()
    event = model.score_event("sehen", {"subj": "Wuschelwombat", "obj": "Ampel"})
    assert [route(result)[2] for result in event.arguments.values()] == ["dog", "signal"]


@pytest.mark.parametrize("preset", ["tuned", "paper"])
@pytest.mark.parametrize("triple", [("subir", "obj", "foto"), ("sentarse", "en", "banco")])
def test_naming_what_the_model_chose_changes_no_score(preset, triple):
    model = verbfit.load("es", preset)
    before = model.score(*triple)
    verb, position, noun = route(before)
    for edits in Edits(noun=noun), Edits(add_verbs=(verb,)), Edits(position=position):
        assert model.score(*triple, edits=edits).plausibility == before.plausibility
    lines = Correction(triple[2], noun), Correction(triple[0], verb, "", "", triple[1], position)
    after = model.with_lexicon(Lexicon(lines)).score(*triple)
    assert (after.plausibility, after.corrections) == (before.plausibility, ())


def test_kept_edits_give_the_score_that_they_gave():
    model, edits = verbfit.load("es"), Edits(noun="vault", position="from")
    edited = model.score("robar", "obj", "banco", edits=edits)
    kept = model.with_lexicon(Lexicon(tuple(corrections_for(edited, edits))))
    assert kept.score("robar", "obj", "banco").plausibility == pytest.approx(edited.plausibility)


def test_an_article_keeps_a_line_to_its_sense():
    model = verbfit.load("de", lexicon=pd.DataFrame({"source": ["das Tau"], "target": ["cable"]}))
    assert route(model.score("binden", "obj", "das Tau"))[2] == "cable"
    assert route(model.score("glitzern", "subj", "der Tau"))[2] == "dew"
    rope = [t.word for t in verbfit.load("de").translate("das Tau", k=2)]
    assert [t.word for t in model.translate("das Tau", k=3)] == ["cable", *rope]
    shown = model.score("binden", "obj", "das Tau").noun_translations
    assert [t.word for t in shown[:3]] == ["cable", *rope]
    firsts = model.translate_table(["das Tau", "der Tau"], k=1)["translation"]
    assert firsts.tolist() == ["cable", "dew"]


def test_the_command_scores_with_the_file_and_names_the_lines_that_it_cannot_use(tmp_path, capsys):
    lexicon, items = tmp_path / "mine.csv", tmp_path / "items.csv"
    lexicon.write_text("source,target,language\nAmpel,signal,\nHaus,hhouse,de\nAmpel,lamp,es\n")
    items.write_text("verb,relation,noun\nsehen,obj,Ampel\n")
    assert main(["batch", "de", str(items), "--lexicon", str(lexicon)]) == 0
    out, err = capsys.readouterr()
    assert pd.read_csv(io.StringIO(out))["noun_translations"].tolist() == ["signal"]
    assert "in use: 1 of 2" in err
    assert 'Haus → hhouse. Not used: The noun "hhouse"' in err


def test_a_line_without_a_part_of_speech_is_not_bent_to_another_word():
    lexicon = b"Essen,meal\nessen,dine\nbank,bench\nHaus,eat\nteilnehmen,take part"
    statuses = verbfit.load("de", lexicon=lexicon).matched.statuses.values()
    assert [re.split("[.:]", status)[0] for status in statuses] == [
        "In use for the noun Essen",
        "In use for the verb essen",
        "In use for the noun Bank",
        "Not used",
        "Not used",
    ]


def test_a_row_whose_alternatives_multiply_past_the_limit_is_refused():
    words = ", ".join(f"Wort{a}{b}" for a in "abcdefghijk" for b in "abcdefghijk")
    frame = pd.DataFrame({"source": [words], "target": [words], "noun": [words]})
    with pytest.raises(verbfit.VerbfitError, match=r"line 2: .* 1,000,000 corrections"):
        read_lexicon(frame)
