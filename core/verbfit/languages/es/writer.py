"""Spanish main clauses in the preterite: "El agente detuvo al ladrón"."""

from collections.abc import Sequence

from verbfit.languages.base import table, words
from verbfit.languages.inflections import Verb
from verbfit.languages.writing import NounPhrase, Writer, article
from verbfit.relations import INDIRECT_OBJECT, OBJECT, SUBJECT, preposition_of

_CONTRACTIONS = {"a el": "al", "de el": "del"}


class SpanishWriter(Writer):
    def phrase(self, verb: Verb, argument: NounPhrase) -> str:
        relation = argument.relation
        marked = relation == INDIRECT_OBJECT or (relation == OBJECT and argument.personal)
        start = f"{'a' if marked else preposition_of(relation) or ''} {article(argument)}".strip()
        return f"{_CONTRACTIONS.get(start, start)} {argument.noun.lemma}"

    def with_pronouns(self, finite: str, relations: Sequence[str], reflexive: bool) -> str:
        """A doubled dative is never wrong, and verbs such as gustar need it."""
        return "se " * reflexive + "le " * (INDIRECT_OBJECT in relations) + finite


WRITER = SpanishWriter(
    people=words(
        """
        hombre mujer niño niña chico chica muchacho muchacha padre madre abuelo abuela tío tía
        hermano hermana hijo hija nieto sobrino sobrina vecino vecina amigo amiga compañero señor
        señora novio novia marido esposa viuda anciano anciana invitado huésped cliente paciente
        alumno alumna viajero visitante espectador pasajero peatón ciclista conductor inquilino
        comprador lector testigo ladrón asesino delincuente bandido sospechoso acusado prisionero
        pirata mendigo médico doctor doctora dentista cirujano veterinario farmacéutico enfermera
        enfermero maestro maestra profesor profesora investigador científico historiador arqueólogo
        biólogo astrónomo astronauta inventor explorador ingeniero arquitecto técnico mecánico
        obrero trabajador albañil carpintero herrero sastre zapatero peluquero barbero artesano
        minero portero jardinero agricultor granjero campesino campesina pastor leñador cazador
        pescador cocinero cocinera panadero carnicero camarero camarera criada mayordomo vendedor
        comerciante empresario gerente banquero jefe jefa director directora secretario secretaria
        empleado funcionario ayudante cartero mensajero chófer taxista piloto capitán marinero
        agente comisario inspector detective vigilante bombero soldado sargento coronel guerrero
        juez abogado abogada notario ministro ministra presidente presidenta alcalde diputado
        senador gobernador embajador rey reina príncipe princesa reportero fotógrafo autor autora
        escritor escritora poeta traductor editor orador presentador pintor pintora escultor músico
        compositor guitarrista bailarín bailarina actor actriz cineasta payaso mago atleta jugador
        futbolista entrenador árbitro corredor boxeador jinete torero
        """
    ),
    symmetric_verbs=words(
        "abrazar acompañar besar casar conocer desposar encontrar igualar parecer rozar tocar"
    ),
    placing_verbs=table("colocar:en depositar:en introducir:en meter:en poner:en situar:en"),
    reflexive_lemma="{}se",
    order=(SUBJECT, OBJECT, INDIRECT_OBJECT),
)
