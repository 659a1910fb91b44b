"""What German verbs govern, as far as a parser's errors can be told by it."""

from verbfit.languages.base import words
from verbfit.languages.de.words import German

# These have no accusative object with any particle, but for the exceptions.
_WITH_ANY_PARTICLE = words(
    "bleiben eilen fallen fließen fliehen gehen gleiten klettern kommen kriechen laufen liegen "
    "reisen schlafen schwimmen sinken springen stehen steigen sterben wachen wachsen wandern "
    "weichen wohnen"
)
# One also walks a path, runs a race and swims a length.
_EXCEPTIONS = words(
    "gehen laufen schwimmen springen "
    "abgehen ablaufen angehen anlaufen anspringen aufweichen ausstehen durchgehen durchlaufen "
    "durchstehen durchwandern eingehen einweichen überfallen übergehen überkommen überspringen "
    "überstehen übersteigen überwachen überwachsen umfließen umgehen umstehen"
)
_WITH_PARTICLES = {start + verb for verb in _WITH_ANY_PARTICLE for start in ("", *German.particles)}
INTRANSITIVES = (_WITH_PARTICLES - _EXCEPTIONS) | words(
    "abstürzen arbeiten argumentieren aufpassen auftauchen auftreten aussehen beben bellen beruhen "
    "blicken blühen bluten dringen eintreffen enden entstehen erfolgen erfrieren erklingen "
    "erkranken erlöschen erröten erscheinen ertönen ertrinken erwachen existieren explodieren "
    "flüchten funktionieren gähnen gedeihen gelangen gelten geraten geschehen glänzen grenzen "
    "grinsen herrschen husten kämpfen klingen knien lächeln lachen lauten leuchten marschieren "
    "münden nachdenken nicken niesen platzen profitieren ragen reagieren regnen ruhen scheinen "
    "scheitern schnarchen schneien schweben schweigen seufzen sitzen sorgen stammen stattfinden "
    "staunen stolpern teilnehmen vergehen verhungern verlaufen verschwinden versinken versterben "
    "verweilen verzichten weinen zerfallen zittern zögern zurückkehren zurücktreten "
    "zusammenarbeiten zweifeln"
)
# The dative is the one who feels or has, and the subject is mostly a thing.
EXPERIENCER_VERBS = words(
    "auffallen behagen einfallen fehlen gefallen gehören gelingen genügen imponieren missfallen "
    "misslingen passen schmecken widerfahren"
)
DATIVE_VERBS = EXPERIENCER_VERBS | words(
    "ähneln angehören ausweichen begegnen beistehen beitreten beiwohnen danken dienen entgehen "
    "entkommen entsprechen folgen gehorchen gleichen gratulieren helfen lauschen misstrauen "
    "nachgehen nützen schaden schmeicheln unterliegen vertrauen widersprechen widerstehen zuhören "
    "zuschauen zusehen zustimmen"
)
# After "sein", participles with these endings form a perfect; any other is a passive of state.
PERFECTS_WITH_SEIN = words(
    "begegnet blieben drungen eilt entstanden erfolgt erschienen erwacht fahren fallen flogen "
    "flohen flossen folgt gangen gekehrt gelangt gelungen geraten gerathen geschehen gestanden "
    "getaucht kommen krochen landet laufen passiert rannt reist ritten rückt scheitert schlafen "
    "schritten schwommen schwunden sprungen stiegen storben stürzt sunken treten wachsen wacht "
    "wandert wichen"
)
OBJECT_CONTROL = words(
    "auffordern befehlen bitten empfehlen erlauben ermöglichen ermutigen gestatten helfen hören "
    "raten sehen überreden veranlassen verpflichten zwingen"
)
# In the accusative these nouns say when or how long, unless the verb is one of those after them.
TIME_NOUNS = words(
    "Abend Augenblick Dienstag Donnerstag Freitag Frühling Herbst Jahr Jahrhundert Jahrzehnt Mal "
    "Minute Mittag Mittwoch Moment Monat Montag Morgen Nachmittag Nacht Samstag Sekunde Sommer "
    "Sonnabend Sonntag Stunde Tag Viertelstunde Vormittag Weilchen Weile Winter Woche Wochenende "
    "Zeit Zeitlang"
)
TIME_TAKING_VERBS = words(
    "abwarten beanspruchen benötigen brauchen dauern einplanen erleben feiern geben genießen "
    "gewinnen haben kosten nutzen opfern sparen überleben überstehen verbringen vergessen verleben "
    "verlieren verschwenden widmen zählen zubringen"
)
# Their accusative singular looks like the dative plural of other nouns: den Bauern, den Lehrern.
WEAK_IN_ER = words("Bauer Bayer")
