import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbfit.errors import QueryError
from verbfit.languages.terms import PREPOSITIONS, RELATION_TERMS
from verbfit.reading.relations import parse_relation

SPELLINGS = {
    "subj": ["subj", " SUBJ ", "nsubj", "Subjekt", "Nominativ", "sujeto"],
    "obj": ["DOBJ", "Akkusativ", "Akk.", "objeto\u00a0directo", "CD", "direct_object"],
    "iobj": ["iobj", "Dativ", "complemento indirecto"],
    "pobj": ["POBJ", "obl", "obl:arg", "Präpositionalobjekt"],
    "pobj:an": ["POBJ an", "pobj_an", "obl:an", "an", "pobj: an", "PP (an)", "an-PP", "obl:an:dat"],
    "pobj:mit": ["mit + Dativ", "mit+Dat.", "Mit (Dativ)", "pobj:mit+Dativ"],
    "pobj:für": ["FÜR", "fu\u0308r"],
    "pobj:xyz": ["pobj:xyz", "obl:XYZ"],
    "pobj:out_of": ["pobj:out_of"],
    "pobj:do": ["pobj:do"],
}


@pytest.mark.parametrize(
    ("typed", "relation"), [(typed, key) for key, forms in SPELLINGS.items() for typed in forms]
)
def test_spellings(typed, relation):
    assert parse_relation(typed) == relation


@pytest.mark.parametrize("typed", ["akx", "", "Hirsch", "subj obj", "an auf", "pobj:1", "Genitiv"])
def test_an_unknown_relation_is_named_with_the_fix(typed):
    with pytest.raises(QueryError) as raised:
        parse_relation(typed)
    assert str(raised.value) == (
        f'relation "{typed}" is unknown. Use subj, obj, iobj or a preposition.'
    )


def test_no_term_is_also_a_preposition():
    assert not PREPOSITIONS & RELATION_TERMS.keys()


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["", "pobj:", "obl ", "mit "]), st.text(max_size=6))
def test_parsing_twice_changes_nothing(start, rest):
    try:
        relation = parse_relation(start + rest)
    except QueryError:
        return
    assert parse_relation(relation) == relation
