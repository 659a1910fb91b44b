"""German words and spelling."""

from types import MappingProxyType

from verbfit.languages.base import Language, table, words
from verbfit.languages.de.function_words import FUNCTION_WORDS
from verbfit.languages.de.homonyms import HOMONYMS

_DIRECTIONS = "ab an auf aus bei durch ein über um unter vor zu"
_COMPOUND_PARTICLES = frozenset(
    start + direction
    for start in ("her", "hin", "vor", "da", "dar", "dr", "r")
    for direction in _DIRECTIONS.split()
)

_UMLAUT = "([^aeiouäöü]*|u[^aeiouäöü]*)"
_NOUN_DERIVATIONS = {
    "masculine form": (
        ("(?<=...)in(nen)?$", ""),
        ("(?<=...)in(nen)?$", "e"),
        ("(?<=er)in(nen)?$", "er"),
        *(
            (f"{umlaut}{_UMLAUT}in(nen)?$", rf"{plain}\1{end}")
            for umlaut, plain in ("äa", "öo", "üu")
            for end in ("", "e")
        ),
        ("(?<=...)frau$", "mann"),
    ),
    "base of the diminutive": (
        *(
            (f"{umlaut}{_UMLAUT}(e?l?chen|lein)$", rf"{plain}\1{end}")
            for umlaut, plain in ("äa", "öo", "üu")
            for end in ("", "e", "en", "el")
        ),
        *(("(chen|lein)$", end) for end in ("", "e", "en", "el")),
    ),
}


class German(Language):
    articles = words("der die das den dem des ein eine einen einem einer eines")
    article_genders = table(
        "der:Masc den:Masc einen:Masc die:Fem eine:Fem einer:Fem zur:Fem das:Neut ans:Neut "
        "aufs:Neut ins:Neut ein:Masc|Neut dem:Masc|Neut einem:Masc|Neut am:Masc|Neut "
        "beim:Masc|Neut im:Masc|Neut vom:Masc|Neut zum:Masc|Neut"
    )
    oblique_genders = table("der:Fem ein:Neut")
    homonyms = HOMONYMS
    reflexives = words("sich mich dich mir dir uns euch")
    infinitive_markers = words("zu")
    function_words = FUNCTION_WORDS
    particles = _COMPOUND_PARTICLES | words(
        f"{_DIRECTIONS} aneinander aufeinander aufrecht bekannt beisammen dahin daher gut "
        "herbei hernieder lahm preis stand überein übrig vorüber zugrunde "
        "auseinander bereit da dar davon dazwischen empor entgegen entlang fern "
        "fertig fest fort frei gegenüber heim her hin hinterher hinweg hoch kaputt kennen klar "
        "los mit nach nahe nieder offen sicher statt still teil tot umher voll wahr weg weiter "
        "wieder zurecht zurück zusammen"
    )
    agent_markers = ("von", "durch")
    prepositions = words(
        "ab abseits als an angesichts anhand anlässlich anstatt anstelle auf aufgrund aus außer "
        "außerhalb bei bezüglich binnen bis dank diesseits durch einschließlich entgegen entlang "
        "entsprechend für gegen gegenüber gemäß gen hinsichtlich hinter in infolge inklusive "
        "inmitten innerhalb jenseits kraft laut mangels mit mithilfe mitsamt mittels nach nahe "
        "neben nebst oberhalb ohne per pro samt seit seitens statt trotz über um ungeachtet unter "
        "unterhalb unweit via von vor während wegen wider zu zufolge zugunsten zulasten zwecks "
        "zwischen"
    )
    preposition_forms = table(
        "am:an ans:an aufm:auf aufs:auf beim:bei durchs:durch fürs:für gegens:gegen "
        "hinterm:hinter hintern:hinter hinters:hinter im:in ins:in überm:über übern:über "
        "übers:über ums:um unterm:unter untern:unter unters:unter vom:von vorm:vor vors:vor "
        "zum:zu zur:zu ueber:über ausser:außer ausserhalb:außerhalb gemäss:gemäß"
    )
    verb_prefixes = words("be emp ent er ge hinter miss ver wider zer")
    capital_nouns = True
    closed_compounds = True
    suffixes = words(
        "ade age ale ant ate bar ent ern ette ion ist ler ling los ner nis sal schaft "
        "ten ter tum ung"
    )
    compound_links = (
        ("(e?s|e?n|e|er|ens)$", ""),
        ("s$", ""),
        ("n$", ""),
        ("$", "e"),
        ("e?$", "en"),
        ("$", "n"),
    )
    derivations = MappingProxyType({"noun": _NOUN_DERIVATIONS})
    typed_letters = (("ae", "ä"), ("oe", "ö"), ("ue", "ü"))
    letters_restored = "umlauts or ß restored"
    old_letters = (
        ("th", "t"),
        ("ß", "ss"),
        ("(?<=..)ir(?=en|t|e$|ung|st)", "ier"),
        ("(?<=ni)ß$", "s"),
        ("^ae", "ä"),
        ("^oe", "ö"),
        ("^ue", "ü"),
        ("(?<=erw)ie(?=der)", "i"),
        ("ph", "f"),
        ("ey", "ei"),
        ("c(?![hk])", "k"),
        ("c(?=[eiyä])", "z"),
        ("dt", "t"),
        ("(?<=g)ie(?=b|ng)", "i"),
        ("(?<=h)ü(?=lf)", "i"),
        ("aa(?=[lrt])", "a"),
        ("oo(?=s)", "o"),
    )
    correspondences = (
        ("(?<=..)itat$", "ity"),
        ("(?<=..)ismus$", "ism"),
        ("(?<=..)ifizieren$", "ify"),
        ("(?<=..)ieren$", ""),
        ("(?<=..)isch$", "ic"),
        ("(?<=..)([ae])nz$", r"\1nce"),
        ("(?<=..)ell$", "al"),
        ("(?<=...)ung$", "ing"),
        ("(?<=...)lich$", "ly"),
        ("(?<=...)(ig|ie)$", "y"),
        ("(?<=...)en$", ""),
        ("z", "c"),
    )
