"""Spanish words and spelling."""

import re

from verbfit.languages.base import Language, table, words

_CLITIC = re.compile("(me|te|se|nos|l[eoa]s?|os)$")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
_ACCENTS = tuple(zip("aeiou", "áéíóú", strict=True))


def unstress(word: str) -> str:
    """Without written stress; ñ and ü stay."""
    return word.translate(_UNSTRESSED)


class Spanish(Language):
    stemmer = "spanish"
    object_marker = "a"
    articles = words("el la los las lo un una unos unas al del")
    reflexives = words("se me te nos os")
    preposition_forms = table("al:a del:de á:a segun:según")
    typed_letters = (*_ACCENTS, ("n(?=[aeiouáéíóú])", "ñ"), ("(?<=g)u(?=[eiéí])", "ü"))
    old_letters = (
        *((accented, plain) for plain, accented in _ACCENTS),
        ("(?<=i)o(?=n$)", "ó"),
        ("(?<=[ae])i(?=d[oa]s?$|r$)", "í"),
        ("i(?=an?$|as$)", "í"),
        ("(?<=o)bs(?=c)", "s"),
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
