import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbfit.errors import QueryError
from verbfit.languages import get_language
from verbfit.languages.others import LISTED_LANGUAGES
from verbfit.languages.terms import TERM_LANGUAGES
from verbfit.reading.relations import known_relation, parse_relation

CORE = ["subj", "obj", "iobj"]
GERMAN = {
    "subj": ["subj", " SUBJ ", "nsubj", "Subjekt", "Nominativ", "sujeto", "S"],
    "obj": ["DOBJ", "Akkusativ", "Akk.", "objeto\u00a0directo", "CD", "direct_object"],
    "iobj": ["iobj", "Dativ", "complemento indirecto", "da"],
    "pobj": ["POBJ", "obl", "obl:arg", "Präpositionalobjekt"],
    "pobj:an": ["POBJ an", "pobj_an", "obl:an", "an", "pobj: an", "PP (an)", "an-PP", "obl:an:dat"],
    "pobj:mit": ["mit + Dativ", "mit+Dat.", "Mit (Dativ)", "pobj:mit+Dativ"],
    "pobj:für": ["FÜR", "fu\u0308r", "fuer", "fuers", "pobj:fur"],
    "pobj:über": ["ueber", "ueberm"],
    "pobj:gemäß": ["gemäß", "gemaess"],
    "pobj:unter": ["unterm", "untern"],
    "pobj:auf": ["aufm", "auf’s"],
    "pobj:laut": ["laut"],
}


@pytest.mark.parametrize(
    ("typed", "relation"), [(typed, key) for key, forms in GERMAN.items() for typed in forms]
)
def test_spellings(typed, relation):
    assert parse_relation(typed, "de", CORE) == relation


@pytest.mark.parametrize(
    ("language", "typed", "stored", "relation"),
    [
        ("es", "segun", CORE, "pobj:según"),
        ("es", "al", CORE, "pobj:a"),
        ("fr", "à", [], "pobj:à"),
        ("fr", "au", [], "pobj:à"),
        ("cs", "s", None, "pobj:s"),
        ("cs", "O + Dativ", None, "pobj:o"),
        ("pl", "od", None, "pobj:od"),
        ("pl", "S", None, "subj"),
        ("it", "dalla", None, "pobj:da"),
        ("xx", "do", ["subj", "pobj:do"], "pobj:do"),
        ("xx", "pobj:out_of", None, "pobj:out_of"),
        ("pt", "a partir de", ["pobj:a_partir_de"], "pobj:a_partir_de"),
        ("pt", "POBJ: a partir de", ["pobj:a_partir_de"], "pobj:a_partir_de"),
        ("xx", "PP kwa", [], "pobj:kwa"),
        ("hi", "में", ["subj", "pobj:में"], "pobj:में"),
        ("fi", "obl:Ine", None, "obl:ine"),
        ("fi", "inessive", ["subj", "obl:ine"], "obl:ine"),
        ("fi", "Illativ", ["subj", "obl:ill"], "obl:ill"),
        ("eu", "dative", ["subj", "obl:dat"], "obl:dat"),
        ("eu", "dative", ["iobj", "obl:dat"], "iobj"),
        ("eu", "obl:Dat", ["iobj", "obl:dat"], "obl:dat"),
    ],
)
def test_each_language_and_model_has_its_own_positions(language, typed, stored, relation):
    assert parse_relation(typed, language, stored) == relation


@pytest.mark.parametrize(
    "typed",
    ["akx", "", "Hirsch", "subj obj", "an auf", "Genitiv", "con", "with", "pobj:blah", "obl:ine"],
)
def test_an_unknown_relation_is_named_with_the_fix(typed):
    with pytest.raises(QueryError, match=f'"{typed}" is unknown. Use subj, .* such as mit, '):
        parse_relation(typed, "de", [*CORE, "pobj:mit"])


@pytest.mark.parametrize(("language", "typed"), [("pl", "O"), ("pl", "s"), ("xx", "do")])
def test_an_abbreviation_that_may_be_a_preposition_is_not_guessed(language, typed):
    with pytest.raises(QueryError, match="or be a preposition"):
        parse_relation(typed, language)


@pytest.mark.parametrize("code", [*TERM_LANGUAGES, *LISTED_LANGUAGES])
def test_every_contraction_leads_to_a_preposition(code):
    language = get_language(code)
    assert set(language.preposition_forms.values()) <= language.prepositions


def test_a_cell_is_recognised_before_its_language_is_known():
    cells = ["avec", "Akkusativ", "Hirsch", "7"]
    assert list(map(known_relation, cells)) == ["pobj:avec", "obj", None, None]


@given(st.sampled_from(["", "pobj:", "obl ", "mit "]), st.text(max_size=6))
def test_parsing_twice_changes_nothing(start, rest):
    if relation := known_relation(start + rest):
        assert known_relation(relation) == relation
