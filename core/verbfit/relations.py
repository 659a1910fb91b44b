"""Argument positions: subj, obj, iobj, pobj:<preposition>, and plain pobj for any preposition."""

SUBJECT = "subj"
OBJECT = "obj"
INDIRECT_OBJECT = "iobj"
CORE_RELATIONS = (SUBJECT, OBJECT, INDIRECT_OBJECT)
ANY_PREPOSITION = "pobj"
_PREFIX = "pobj:"


def prepositional(preposition: str) -> str:
    return _PREFIX + preposition


def preposition_of(relation: str) -> str | None:
    return relation.removeprefix(_PREFIX) if relation.startswith(_PREFIX) else None


def is_prepositional(relation: str) -> bool:
    return relation == ANY_PREPOSITION or relation.startswith(_PREFIX)
