"""Spanish slurs and obscenities. `verbfit.languages.offensive` gives the sources and notation."""

OFFENSIVE = """
    acojon* descojon* cojón cojon* cojud* boludo boluda cabrón cabron* caga cagad* cagan cagando
    cagar* cagaste cago cagó cagué carajo chinga chingad* chingar* chingó chingón chingue
    coño coñazo conchudo conchuda culear culero culiar culo folla follad* follan follando follar*
    folló furcia gilipoll* hideputa hijoputa hijueputa joda jodan jode joden joder* jodete jódete
    jodid* jodiendo jodió jodo malparid* mierda* pajero pelotud* pendej* puñeta puñeter* puta
    putada putear putero putita puto ramera verga

    gabacho gabacha gachupín gachupin moraco negrata sudaca

    bollera bujarr* joto marica maricón maricon* mongólico mongólica sarasa tortillera travelo
"""
ENDINGS = ("s", "es")
PLAIN = ("negro", "negros")
