"""German main clauses in the present: "Der Koch zündet die Kerze an"."""

from collections.abc import Sequence

from verbfit.languages.base import table, words
from verbfit.languages.inflections import Noun, Verb
from verbfit.languages.writing import NounPhrase, Writer, article
from verbfit.relations import INDIRECT_OBJECT, OBJECT, SUBJECT, preposition_of

_NOMINATIVE, _ACCUSATIVE, _DATIVE = "nominative", "accusative", "dative"
_CASES = {SUBJECT: _NOMINATIVE, OBJECT: _ACCUSATIVE, INDIRECT_OBJECT: _DATIVE}
_WITH_ACCUSATIVE, _WITH_DATIVE = "durch für gegen ohne um", "aus bei mit nach seit von zu gegenüber"
_MASCULINE_ACCUSATIVES = table("der:den ein:einen")
_DATIVES = table("der:dem das:dem die:der ein:einem eine:einer")
_CONTRACTIONS = {
    "an dem": "am",
    "an das": "ans",
    "bei dem": "beim",
    "in dem": "im",
    "in das": "ins",
    "von dem": "vom",
    "zu dem": "zum",
    "zu der": "zur",
}


class GermanWriter(Writer):
    def phrase(self, verb: Verb, argument: NounPhrase) -> str:
        case, word = _case(verb, argument.relation), article(argument)
        if case == _DATIVE:
            word = _DATIVES[word]
        elif case == _ACCUSATIVE and argument.noun.gender == "Masc":
            word = _MASCULINE_ACCUSATIVES[word]
        start = f"{preposition_of(argument.relation) or ''} {word}".strip()
        return f"{_CONTRACTIONS.get(start, start)} {self.noun_form(argument)}"

    def with_pronouns(self, finite: str, relations: Sequence[str], reflexive: bool) -> str:
        return f"{finite} sich" if reflexive else finite

    def noun_form(self, argument: NounPhrase) -> str:
        noun = argument.noun
        return noun.lemma if argument.relation == SUBJECT else noun.declined or noun.lemma

    def obstacle(self, verb: Verb, relation: str, reflexive: bool) -> str:
        unknown = f'the case after "{preposition_of(relation)}" is in doubt'
        return "" if _case(verb, relation) else unknown

    def shows_role(self, noun: Noun, relation: str) -> bool:
        return relation != OBJECT or noun.gender == "Masc"


def _case(verb: Verb, relation: str) -> str | None:
    preposition = preposition_of(relation)
    if preposition in f"{_WITH_ACCUSATIVE} {verb.accusative}".split():
        return _ACCUSATIVE
    if preposition in f"{_WITH_DATIVE} {verb.dative}".split():
        return _DATIVE
    return _CASES.get(relation)


WRITER = GermanWriter(
    people=words(
        """
        Mann Frau Junge Mädchen Kind Vater Mutter Großvater Großmutter Onkel Tante Bruder Schwester
        Sohn Tochter Enkel Neffe Nichte Nachbarin Freund Freundin Kollege Kollegin Dame Braut
        Bräutigam Witwe Gast Patient Patientin Schüler Schülerin Student Studentin Lehrling Rentner
        Tourist Wanderer Besucher Zuschauer Passagier Fahrgast Fußgänger Radfahrer Autofahrer Mieter
        Vermieter Käufer Leser Zeuge Dieb Räuber Mörder Verbrecher Betrüger Täter Spion Pirat
        Bettler Arzt Ärztin Zahnarzt Tierarzt Chirurg Apotheker Krankenschwester Hebamme Pfleger
        Lehrer Lehrerin Professor Professorin Erzieherin Forscher Wissenschaftler Chemiker Physiker
        Biologe Historiker Archäologe Mathematiker Astronaut Erfinder Ingenieur Architekt Techniker
        Mechaniker Handwerker Arbeiter Maurer Tischler Schreiner Schmied Schuster Friseur
        Hausmeister Gärtner Landwirt Bäuerin Hirte Förster Jäger Fischer Koch Köchin Bäcker Kellner
        Kellnerin Wirt Wirtin Hausfrau Diener Verkäufer Händler Kaufmann Geschäftsmann Unternehmer
        Manager Bankier Chef Direktor Sekretärin Assistent Berater Makler Bote Fahrer Pilot Kapitän
        Matrose Seemann Polizist Polizistin Kommissar Detektiv Wächter Soldat Offizier General
        Ritter Richter Richterin Anwalt Staatsanwalt Notar Politiker Politikerin Minister Ministerin
        Präsident Bürgermeister Diplomat König Königin Prinz Prinzessin Journalist Journalistin
        Reporter Redakteur Fotograf Autor Autorin Schriftsteller Dichter Übersetzer Verleger
        Kritiker Redner Moderator Künstler Künstlerin Maler Malerin Bildhauer Musiker Komponist
        Dirigent Pianist Sänger Sängerin Tänzer Tänzerin Schauspieler Schauspielerin Regisseur Clown
        Zauberer Sammler Sportler Spieler Fußballer Torwart Trainer Schiedsrichter Läufer Boxer
        Reiter
        """
    ),
    symmetric_verbs=words(
        "ähneln begegnen begleiten berühren daten ehelichen gleichen heiraten kennen kennenlernen "
        "küssen streifen treffen umarmen wiedersehen"
    ),
    placing_verbs=table("legen:auf setzen:auf stecken:in stellen:auf stopfen:in tauchen:in"),
    reflexive_lemma="sich {}",
)
