"""English slurs and obscenities. `verbfit.languages.offensive` gives the sources and notation."""

OFFENSIVE = """
    arse arsehole asshat asshole blowjob bollock bugger buggered bunghole cocksuck* crap crapped
    crapping crappy cunt* dickhead douchebag dumbass *fuck* jizz nookie nooky piece-of-ass
    piece-of-tail piss pissed pisser pisses pissing pissy shat shit shite shithead shithole
    shitless shitload shitstorm shitt* apeshit batshit bullshit* chickenshit dipshit dogshit
    horseshit shtup skank slut slutt* son-of-a-bitch sons-of-bitches titties titty turd twat wank
    wanked wanker wanking *whore whored whorehouse whoreson whoring

    beaner blackamoor boche caffer caffre chinaman chinamen coolie cooly coon dago dagoes darkey
    darkie darky ginzo golliwog gook greaseball half-breed half-caste heeb honkey honkie honky
    hottentot hymie injun jap jewess jewesses jigaboo kaffir kike kraut krauthead mongoloid
    mulatto mulattoes negress negresses negro negroes negroid nigga niggah niggaz nigger* nigra
    octoroon paki picaninn* piccaninn* pickaninn* pikey polack quadroon raghead redskin sambo
    shegetz shiksa shikse slant-eye spic spik squaw towelhead wetback white-trash whitey
    wog wop yid

    fag faggot poof poofter poove shemale sodomite spaz tranny trannies
"""
ENDINGS = ("s",)
PLAIN = ()
