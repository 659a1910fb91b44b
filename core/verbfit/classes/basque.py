"""Basque argument positions, which are cases."""

from verbfit.errors import QueryError
from verbfit.reading.relations import known_relation
from verbfit.relations import preposition_of

BASQUE = "eu"
# By their values in Universal Dependencies.
CASES = {
    "Erg": "ergative",
    "Abs": "absolutive",
    "Dat": "dative",
    "Ine": "inessive",
    "All": "allative",
    "Abl": "ablative",
    "Ins": "instrumental",
    "Com": "comitative",
    "Ben": "benefactive",
    "Cau": "causal",
    "Ess": "essive",
    "Lat": "terminative",
}
_NAMES = {
    **{name: name for name in CASES.values()},
    **{value.lower(): name for value, name in CASES.items()},
    # As Agirre, Aldezabal and Pociello write it.
    **dict.fromkeys(("adlative", "ala"), "allative"),
}


def parse_case(typed: str) -> str:
    """A case by its name or abbreviation, or a postposition such as pobj:aurka."""
    if case := _NAMES.get(typed.strip().lower()):
        return case
    if (relation := known_relation(typed)) and preposition_of(relation):
        return relation
    raise QueryError(
        f'"{typed}" is not a Basque position. Use a case ({", ".join(CASES.values())}) '
        "or a postposition such as pobj:aurka."
    )
