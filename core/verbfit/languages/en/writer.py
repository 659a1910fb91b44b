"""English main clauses in the past: "The cook peeled an onion"."""

from verbfit.languages.base import table, words
from verbfit.languages.inflections import Verb
from verbfit.languages.writing import NounPhrase, Writer, article
from verbfit.relations import preposition_of


class EnglishWriter(Writer):
    def phrase(self, verb: Verb, argument: NounPhrase) -> str:
        preposition = preposition_of(argument.relation) or ""
        return f"{preposition} {article(argument)} {argument.noun.lemma}".strip()

    def obstacle(self, verb: Verb, relation: str, reflexive: bool) -> str:
        return "the choice of himself or herself is in doubt" if reflexive else ""


WRITER = EnglishWriter(
    people=words(
        """
        man woman boy girl child teenager father mother grandfather grandmother uncle aunt brother
        sister son daughter nephew niece cousin neighbor friend colleague lady gentleman bride groom
        husband wife widow guest host customer client patient pupil student apprentice tourist
        traveler visitor spectator passenger pedestrian cyclist tenant landlord buyer reader witness
        thief robber burglar murderer criminal suspect prisoner spy pirate beggar doctor dentist
        surgeon pharmacist nurse midwife therapist teacher professor tutor librarian researcher
        scientist chemist physicist biologist historian archaeologist mathematician astronomer
        astronaut inventor explorer engineer architect programmer technician mechanic plumber worker
        builder carpenter blacksmith tailor barber hairdresser janitor miner gardener farmer
        shepherd hunter fisherman cook chef baker butcher waiter waitress bartender housewife maid
        butler servant salesman shopkeeper merchant businessman manager banker accountant boss
        director secretary assistant clerk employee postman messenger driver conductor pilot captain
        sailor diver policeman officer sheriff inspector detective guard firefighter soldier
        sergeant colonel knight judge lawyer prosecutor politician minister president mayor senator
        governor diplomat king queen prince princess journalist reporter editor photographer author
        writer poet novelist translator publisher critic artist painter sculptor designer musician
        composer pianist guitarist singer dancer actor actress comedian clown magician collector
        athlete player goalkeeper coach referee runner boxer swimmer rider
        """
    ),
    symmetric_verbs=words(
        "accompany battle date divorce embrace encounter equal face fight hug join kiss know marry "
        "match meet resemble touch wed"
    ),
    placing_verbs=table("dip:in insert:into lay:on place:on position:on put:on stick:in"),
)
