"""What Spanish verbs govern, as far as a parser's errors can be told by it."""

from verbfit.languages.base import words

# Verbs that govern "a" whatever the noun.
VERBS_WITH_A = words(
    "acceder acudir aludir apelar arribar ascender asistir aspirar bajar caer concurrir contribuir "
    "correr corresponder descender emigrar entrar equivaler escapar faltar huir ir jugar llegar "
    "marchar obedecer oler pasar pertenecer proceder recurrir regresar renunciar responder "
    "retornar salir sobrevivir subir sucumbir tender tornar venir viajar volar volver"
)
# Verbs that take "a" for the goal of their object.
VERBS_WITH_GOAL = words(
    "acercar adaptar añadir aplicar arrojar conducir dirigir echar elevar incorporar lanzar llevar "
    "poner reducir someter traducir traer trasladar unir"
)
# The dative is the one who feels or has, and the subject often follows the verb.
EXPERIENCER_VERBS = words(
    "agradar apetecer atañer bastar caber concernir convenir desagradar doler encantar faltar "
    "gustar incumbir ocurrir parecer pertenecer placer sobrar"
)
# Verbs of giving, taking and telling, whose "a" phrase is a recipient.
RECIPIENT_VERBS = words(
    "abonar aconsejar advertir afirmar agradecer anunciar arrancar arrebatar asegurar asignar "
    "atribuir brindar causar ceder cobrar comentar comprar comunicar conceder conferir confesar "
    "confiar contar contestar costar dar deber decir declarar demostrar denegar devolver donar "
    "encargar encomendar enseñar entregar escribir exigir explicar facilitar garantizar hablar "
    "impedir imponer importar indicar infligir inspirar interesar legar manifestar mentir mostrar "
    "negar ofrecer ordenar otorgar pagar pedir permitir preguntar presentar prestar prohibir "
    "prometer proponer proporcionar quitar reclamar recomendar regalar relatar remitir rendir "
    "repartir replicar reprochar revelar robar rogar solicitar sonreír sugerir suministrar "
    "suplicar transmitir vender"
)
# Verbs whose person is a direct object, even as "le" or before an infinitive.
PERSON_OBJECT_VERBS = words(
    "abandonar abrazar acompañar acusar admirar adorar amar amenazar animar apoyar asesinar atacar "
    "autorizar ayudar besar buscar condenar conocer considerar convencer defender derrotar "
    "desafiar despertar elegir encontrar engañar escuchar esperar exhortar facultar forzar herir "
    "incitar informar instar invitar llamar matar mirar nombrar obligar odiar oír perseguir "
    "prevenir querer recibir reemplazar saludar salvar sustituir vencer ver visitar"
)
INTRANSITIVES = words(
    "acaecer acontecer acudir amanecer aparecer arder brillar brotar caer carecer constar crecer "
    "depender desaparecer emerger entrar estallar existir fallecer florecer fluir fracasar "
    "funcionar huir insistir ir llegar llover luchar marchar morir nacer nadar nevar participar "
    "perecer permanecer provenir quedar reaparecer regresar reinar reír residir resultar salir "
    "sobrevenir sonreír surgir temblar transcurrir venir viajar yacer"
)
# The parser often takes the "se" of these verbs for a passive.
PRONOMINAL_VERBS = words(
    "acercar acostar apoderar arrepentir atrever burlar callar caracterizar casar comportar "
    "convertir dedicar despertar dirigir divertir dormir duchar enamorar encargar encontrar "
    "enfadar enfrentar enojar enterar equivocar esforzar extender hallar ir jactar levantar llamar "
    "marchar mudar negar oponer quedar quejar referir reír retirar sentar sentir situar suicidar "
    "trasladar ubicar unir volver"
)
# Verbs that are pronominal before a preposition: "se acordó de ella", but "se acordó un plan".
PRONOMINAL_BEFORE = {
    "a": words("acostumbrar adaptar comprometer decidir disponer limitar parecer someter sumar"),
    "con": words("comprometer conformar contentar entrevistar reunir"),
    "de": words(
        "acordar alegrar alejar alimentar aprovechar asegurar avergonzar cansar componer "
        "deshacer despedir fiar librar ocupar olvidar preocupar separar servir tratar valer"
    ),
    "en": words("apoyar basar centrar concentrar empeñar especializar fijar meter transformar"),
    "por": words("decidir interesar preocupar"),
}
OBJECT_CONTROL = words("dejar impedir invitar obligar ordenar permitir prohibir ver")
# Without a preposition these nouns say when or how long, unless the verb is one of those after.
TIME_NOUNS = words(
    "año día domingo hora instante jueves lunes mañana martes mes miércoles minuto momento noche "
    "rato sábado segundo semana siglo tarde tiempo verano vez viernes"
)
TIME_TAKING_VERBS = words(
    "ahorrar aprovechar celebrar contar costar cumplir dar dedicar disfrutar durar emplear ganar "
    "haber hacer llevar necesitar olvidar pasar perder recordar requerir tardar tener tomar"
)
# Nouns of adverbials such as "a veces" and "al final".
ADVERBIAL_NOUNS = TIME_NOUNS | words(
    "cabo cambio causa comienzo contrario costa diario diferencia favor fin final fondo lado largo "
    "menudo nivel par parte pesar pie precio principio punto raíz respecto través voz"
)
