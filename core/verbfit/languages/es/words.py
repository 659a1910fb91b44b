"""Spanish words and spelling."""

import re
from types import MappingProxyType

from verbfit.languages.base import Language, table, words
from verbfit.languages.es.function_words import FUNCTION_WORDS
from verbfit.languages.es.homonyms import HOMONYMS

_CLITIC = re.compile("(me|te|se|nos|l[eoa]s?|os)$")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
_ACCENTS = tuple(zip("aeiou", "áéíóú", strict=True))
_NOUN_DERIVATIONS = {
    "masculine form": (
        ("(?<=or)as?$", ""),
        ("(?<=..)(es|on|an|in)as?$", r"\1"),
        ("triz$", "dor"),
        ("as?$", "o"),
        ("(?<=nt)as?$", "e"),
    ),
    "base of the diminutive": (
        ("qu(?:it|ill)([oa])s?$", r"c\1"),
        ("gu(?:it|ill)([oa])s?$", r"g\1"),
        ("(?:it|ill|uel)([oa])s?$", r"\1"),
        *(("e?c(it|ill)[oa]s?$", end) for end in ("", "e", "z", "za", "zo", "a", "o")),
        *(("(it|ill)[oa]s?$", end) for end in ("", "e")),
    ),
    "noun without its prefix": (
        ("^(anti|auto|co|contra|ex|micro|mini|sub|super|tele|vice|video)(?=.{5})", ""),
    ),
}


def unstress(word: str) -> str:
    """Without written stress; ñ and ü stay."""
    return word.translate(_UNSTRESSED)


class Spanish(Language):
    stemmer = "spanish"
    object_marker = "a"
    articles = words("el la los las lo un una unos unas al del")
    marked_objects = frozenset({("obj", "a"), ("iobj", "a")})
    article_genders = table(
        "el:Masc los:Masc un:Masc unos:Masc al:Masc del:Masc la:Fem las:Fem una:Fem unas:Fem"
    )
    plural_shows_gender = True
    homonyms = HOMONYMS
    reflexives = words("se me te nos os")
    agent_markers = ("por",)
    prepositions = words(
        "a ante bajo con contra de desde durante en entre excepto hacia hasta mediante para por "
        "salvo según sin so sobre tras versus vía"
    )
    preposition_forms = table("al:a del:de á:a segun:según")
    function_words = FUNCTION_WORDS
    verb_prefixes = words("auto co contra des entre pre re sobre sub")
    open_compounds = True
    head_first = True
    verb_endings = (
        ("^fu(e|é|i|iste|imos|eron|era|eran)$", "ir"),
        *(("(?<=..)(o|[ae][sn]?)$", ending) for ending in ("ar", "er", "ir")),
    )
    derivations = MappingProxyType({"noun": _NOUN_DERIVATIONS})
    old_letters = (
        *((accented, plain) for plain, accented in _ACCENTS),
        ("(?<=i)o(?=n$)", "ó"),
        ("(?<=[ae])i(?=d[oa]s?$|r$)", "í"),
        ("i(?=an?$|as$)", "í"),
        ("(?<=o)bs(?=c)", "s"),
        ("^es(?=[cpt])", "ex"),
        ("x(?=[aeiou])", "j"),
        ("g(?=[ei])", "j"),
    )
    correspondences = (
        ("^es(?=[cpt])", "s"),
        ("cion$", "tion"),
        ("(?<=..)[dt]ad$", "ty"),
        ("(?<=...)mente$", "ly"),
        ("(?<=..)miento$", "ment"),
        ("(?<=..)ncia$", "nce"),
        ("(?<=..)os[oa]$", "ous"),
        ("(?<=..)ificar$", "ify"),
        ("(?<=..)izar$", "ise"),
        ("(?<=..)izat", "isat"),
        ("(?<=...)dor$", "tor"),
        ("(?<=...)([aei]r|[ao])$", ""),
    )

    def without_clitics(self, word: str) -> list[str]:
        """dámelo may be dáme, dame, dá or da. The accent often belongs to the longer word only."""
        forms: list[str] = []
        for _ in range(3):
            clitic = _CLITIC.search(word)
            if clitic is None or clitic.start() < 2:
                break
            # The imperative loses its last letter before nos and os: sentémonos, sentaos.
            word, pronoun = word[: clitic.start()], clitic[0]
            if pronoun == "nos" and word.endswith("mo"):
                word += "s"
            if pronoun == "os" and word[-1] in "aeí":
                word += "d"
            forms += [word, unstress(word)]
        return list(dict.fromkeys(forms))
