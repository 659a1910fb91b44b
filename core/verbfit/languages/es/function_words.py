"""Spanish determiners, pronouns and auxiliaries."""

from verbfit.languages.base import words
from verbfit.languages.function_words import FunctionWords, paradigms


def _agreeing(stems: str) -> frozenset[str]:
    return frozenset(stem + end for stem in stems.split() for end in ("o", "a", "os", "as"))


FUNCTION_WORDS = FunctionWords(
    determiners=_agreeing("algun aquell es est much ningun nuestr otr poc tod vari vuestr")
    | words("mi mis tu tus su sus este ese aquel algún ningún cada cualquier dos tres cuatro diez"),
    people=words(
        "yo mí me tú ti te vos él ella usted nosotros nosotras nos vosotros vosotras os ellos "
        "ellas ustedes le les alguien quien quién conmigo contigo"
    ),
    person="persona",
    pronouns=words("lo la los las ello esto eso aquello algo nada nadie se sí qué cual cuál"),
    placeholders=words("algn alg"),
    conjunctions=words("y e o u ni"),
    after_noun=words("que quien cuyo cuya donde"),
    others=words("no pero si porque cuando como muy más también ya"),
    before_noun=_agreeing("antigu buen mal nuev pequeñ primer segund tercer últim viej")
    | words("gran grandes buen mal primer tercer mejor peor pobre pobres joven jóvenes"),
    auxiliaries=paradigms(
        "ser soy eres es somos sois son era eras éramos eran fui fuiste fue fué fuimos fueron será "
        "serán sería serían sea sean fuera fueran siendo sido",
        "estar estoy estás está estamos estáis están estaba estaban estuve estuvo estuvieron "
        "estará estarán estaría esté estén estando estado",
        "haber he has ha hemos habéis han hay había habías habíamos habían hubo habrá habrán "
        "habría habrían haya hayan hubiera hubieran habiendo habido",
        "poder puedo puedes puede podemos podéis pueden podía podían pude pudo pudieron podrá "
        "podrán podría podrían pueda puedan pudiendo podido",
        "deber debo debes debe debemos deben debía debió debería",
        "soler suelo sueles suele solemos suelen solía solían",
    ),
    modals=words("poder deber soler"),
    passive=words("ser estar"),
    active_form="(ndo|[aeií]r)(se|me|te|nos|l[aeo]s?)*$",
    reflexive=(
        r"\bse\b|([aeiáéí]r|[áé]ndo)se(l[ao]s?)?\b|\bme (he |\w+([oéí]|oy)\b)"
        r"|\bte \w+(s|ste)\b|\bnos \w+mos\b|\bos \w+is\b"
        r"|[áéí]\w+[ae]te\b|[aáeí]os\b|émonos\b"
    ),
)
