"""Spanish nouns whose gender tells their senses apart. The list is model-labelled."""

from verbfit.languages.base import homonym_table

HOMONYMS = homonym_table("""
batería Masc:músico,guitarrista Fem:pila,tambor,artillería
caza Masc:avión,bombardero Fem:pesca,cacería
cólera Masc:epidemia,enfermedad Fem:ira,rabia
coma Masc:desmayo,enfermedad Fem:signo,paréntesis
cometa Masc:asteroide,planeta Fem:juguete,globo
corte Masc:herida,incisión Fem:tribunal,palacio,rey
cura Masc:sacerdote,párroco Fem:remedio,tratamiento
final Masc:fin,principio Fem:partido,torneo
manga Masc:cómic,anime Fem:camisa,chaqueta
mañana Masc:futuro,porvenir Fem:tarde,madrugada
papa Masc:obispo,pontífice Fem:patata,maíz
parte Masc:informe,comunicado Fem:porción,mitad
pendiente Masc:collar,joya Fem:ladera,cuesta
pez Masc:tiburón,pescado Fem:resina,alquitrán
radio Masc:diámetro,distancia Fem:televisión,emisora
vocal Masc:miembro,consejero Fem:consonante,sílaba
""")
