"""German slurs and obscenities. `verbfit.languages.offensive` gives the sources and notation."""

OFFENSIVE = """
    arsch ärsche arschkalt arschkriech* arschloch arschlöcher verarsch* bumsen gebumst
    drecksack drecksau dreckschwein fick ficker fickt fickte gefickt verfickt flittchen *fotze
    *votze hure hurenbock hurenhaus hurenkind hurenlohn hurensohn hurensöhne hurerei verhur*
    kacke kackt gekackt miststück möse muschi nutte pimmel pisse pisser pisst gepisst verpiss*
    schlampe *scheiß* beschissen geschissen schwanzlutscher titte wichser

    hottentott* itaker japse judensau judenschwein saujud* kaffer kameltreiber kanake kanacke
    kümmeltürke mohr mulatt* *neger* polack rothaut rothäute schickse schlitzaug* untermensch
    *zigeuner*

    mißgeburt mongoloid schwuchtel spast spasti transe tunte
"""
ENDINGS = ("e", "n", "en", "s", "es", "er", "in", "innen")
PLAIN = ("japsen", "kraut", "krauts", "muckefuck")
