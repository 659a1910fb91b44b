"""German words and spelling."""

from verbfit.languages.base import Language, table, words

_DIRECTIONS = "ab an auf aus bei durch ein über um unter vor zu"
_COMPOUND_PARTICLES = frozenset(
    start + direction
    for start in ("her", "hin", "vor", "da", "dar", "dr", "r")
    for direction in _DIRECTIONS.split()
)


class German(Language):
    articles = words("der die das den dem des ein eine einen einem einer eines")
    reflexives = words("sich mich dich mir dir uns euch")
    infinitive_markers = words("zu")
    particles = _COMPOUND_PARTICLES | words(
        f"{_DIRECTIONS} auseinander bereit da dar davon dazwischen empor entgegen entlang fern "
        "fertig fest fort frei gegenüber heim her hin hinterher hinweg hoch kaputt kennen klar "
        "los mit nach nahe nieder offen sicher statt still teil tot umher voll wahr weg weiter "
        "wieder zurecht zurück zusammen"
    )
    preposition_forms = table(
        "am:an ans:an aufs:auf beim:bei durchs:durch fürs:für hinterm:hinter hinters:hinter "
        "im:in ins:in überm:über übern:über übers:über ums:um unterm:unter unters:unter vom:von "
        "vorm:vor vors:vor zum:zu zur:zu fuer:für fur:für fuers:für ueber:über uber:über "
        "uebers:über gegenueber:gegenüber gegenuber:gegenüber waehrend:während wahrend:während "
        "ausser:außer ausserhalb:außerhalb gemaess:gemäß gemäss:gemäß"
    )
    typed_letters = (
        ("ae", "ä"),
        ("oe", "ö"),
        ("ue", "ü"),
        ("a", "ä"),
        ("o", "ö"),
        ("(?<![aeq])u", "ü"),
        ("ss", "ß"),
    )
    letters_restored = "umlauts or ß restored"
    old_letters = (
        ("th", "t"),
        ("ß", "ss"),
        ("(?<=..)ir(?=en|t|e$|ung|st)", "ier"),
        ("(?<=ni)ß$", "s"),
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
