"""Languages of which little more than the prepositions is known.

A model learns more from its triples. These lists serve one that has none, and tell a preposition
from an abbreviation in a table of triples: Czech "s" is no subject.
"""

import functools

from verbfit.languages.base import Language, table, words
from verbfit.languages.tags import base_language

_SERBO_CROATIAN = (
    "bez do iz između iza ispod kod kroz k na nad o od oko po pod pred prema pri s u uz "
    "za sa:s ka:k"
)
_NORWEGIAN = (
    "av bak blant etter for fra før gjennom hos i med mellom mot om over på til under uten ved"
)

# Each preposition, then "form:preposition" for its variants and its contractions with an article.
_PREPOSITIONS = {
    "ca": "a amb cap contra de des durant en entre fins per sense sobre sota al:a als:a del:de "
    "dels:de pel:per pels:per",
    "cs": "bez během do k kolem kvůli mezi na nad o od po pod podle pro proti před přes při s u"
    " v z za ke:k ku:k ode:od se:s ve:v ze:z",
    "da": "ad af bag efter for fra før gennem hos i med mellem mod om over på til uden under ved",
    "fr": "à après avant avec chez contre dans de depuis derrière devant en entre envers par "
    "parmi pendant pour sans selon sous sur vers au:à aux:à des:de du:de d:de",
    "it": "a con contro da di dopo durante fra in per presso senza sopra sotto su tra verso "
    "ad:a col:con "
    + " ".join(
        f"{stem}{article}:{preposition}"
        for stem, preposition in table("a:a da:da de:di ne:in su:su").items()
        for article in ("l", "ll", "llo", "lla", "i", "gli", "lle")
    ),
    "nl": "aan achter bij boven door in langs met na naar naast om onder op over rond te tegen "
    "tijdens tot tussen uit van voor zonder",
    "pl": "bez dla do ku między na nad o od po pod przeciw przed przez przy u w według z za "
    "ode:od we:w ze:z",
    "pt": "a após até com contra de desde durante em entre para perante por sem sob sobre à:a "
    "às:a num:em numa:em "
    + " ".join(
        f"{stem}{article}:{preposition}"
        for stem, preposition in table("d:de n:em pel:por").items()
        for article in ("o", "a", "os", "as")
    )
    + " ao:a aos:a",
    "ro": "către cu de despre din după fără în între la pe pentru peste prin spre sub",
    "ru": "без в для до за из к между на над о от перед по под при про против с у через во:в "
    "ко:к об:о со:с",
    "sk": "bez cez do k medzi na nad o od po pod podľa pre pred pri proti s u v z za ku:k so:s "
    "vo:v zo:z",
    "sl": "brez čez do iz k med na nad o ob od po pod pred pri proti s v z za",
    "sv": "av bakom efter från för före genom hos i med mellan mot om på till under utan vid åt"
    " över",
    "uk": "без в від для до з за між на над о перед під по при про у через із:з зі:з",
    **dict.fromkeys(("bs", "hr", "hbs", "sr"), _SERBO_CROATIAN),
    **dict.fromkeys(("nb", "no"), _NORWEGIAN),
}
LISTED_LANGUAGES = tuple(_PREPOSITIONS)
# Their I is the capital of ı, and İ that of i.
_DOTLESS_I = ("az", "tr")
_SCANDINAVIAN = ("da", "nb", "nn", "no", "sv")


@functools.lru_cache(maxsize=64)
def plain_language(code: str) -> Language:
    language, entries = Language(code), words(_PREPOSITIONS.get(base_language(code), ""))
    language.prepositions = frozenset(entry for entry in entries if ":" not in entry)
    language.preposition_forms = table(" ".join(entries - language.prepositions))
    language.dotless_i = base_language(code) in _DOTLESS_I
    if base_language(code) in _SCANDINAVIAN:
        language.passive_auxiliaries, language.deponent_endings = ("bli", "blive"), ("s", "st")
    return language
