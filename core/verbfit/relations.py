"""The names of argument positions.

A slot is subj, obj, iobj, pobj:<preposition> or, where a case does a preposition's work,
obl:<case>. A query may also ask for plain pobj, which pools a verb's slots of the last two kinds.
"""

SUBJECT = "subj"
OBJECT = "obj"
INDIRECT_OBJECT = "iobj"
CORE_RELATIONS = (SUBJECT, OBJECT, INDIRECT_OBJECT)
ANY_PREPOSITION = "pobj"
_PREPOSITION = "pobj:"
_CASE = "obl:"


def prepositional(preposition: str) -> str:
    return _PREPOSITION + preposition


def preposition_of(relation: str) -> str | None:
    return relation.removeprefix(_PREPOSITION) if relation.startswith(_PREPOSITION) else None


def case_marked(case: str) -> str:
    """From a Case value of Universal Dependencies: "Ine" gives obl:ine."""
    return _CASE + case.lower()


def case_of(relation: str) -> str | None:
    return relation.removeprefix(_CASE) if relation.startswith(_CASE) else None


def is_prepositional(relation: str) -> bool:
    """Whether a preposition, or a case in its place, marks the position."""
    return relation == ANY_PREPOSITION or relation.startswith((_PREPOSITION, _CASE))
