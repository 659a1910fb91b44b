"""German determiners, pronouns and auxiliaries."""

from verbfit.languages.base import table, words
from verbfit.languages.function_words import FunctionWords, paradigms

_DETERMINERS = (
    "all dein dies ein einig eur ihr jed jen kein manch mehrer mein sein solch unser viel"
)

FUNCTION_WORDS = FunctionWords(
    determiners=frozenset(
        stem + ending
        for stem in _DETERMINERS.split()
        for ending in ("", "e", "em", "en", "er", "es")
    )
    | words("euer beide beiden etwas zwei drei vier fünf zehn"),
    people=words(
        "ich mich mir du dich dir er ihn ihm sie ihr ihnen wir uns euch man jemand jemanden "
        "jemandem wer wen wem"
    ),
    person="Person",
    pronouns=words(
        "es das dies sich was etwas nichts alles alle beide viele niemand niemanden niemandem "
        "einander"
    ),
    placeholders=words("etw jd jdn jdm jds jmd jmdn jmdm akk dat gen akkusativ dativ genitiv"),
    conjunctions=words("und oder sowie"),
    after_noun=words("der die das des eines einer meines meiner seines seiner ihres ihrer welche"),
    others=words("nicht aber dass daß weil wenn ob wie auch sehr nur noch schon so ja nein"),
    auxiliaries=paradigms(
        "sein bin bist ist sind seid war warst waren wart sei wäre wären gewesen",
        "haben habe hab hast hat habt hatte hattest hatten hattet hätte hätten gehabt",
        "werden werde wirst wird werdet wurde wurdest wurden wurdet ward würde würden worden "
        "geworden",
        "dürfen darf darfst dürft durfte durften dürfte dürften gedurft",
        "können kann kannst könnt konnte konnten könnte könnten gekonnt",
        "mögen mag magst mögt mochte mochten möchte möchtest möchten gemocht",
        "müssen muss muß musst müsst musste mußte mussten müsste müssten gemusst",
        "sollen soll sollst sollt sollte sollten gesollt",
        "wollen will willst wollt wollte wollten gewollt",
    ),
    modals=words("dürfen können mögen müssen sollen wollen"),
    passive=words("werden"),
    stative=words("sein"),
    future=words("werde wirst wird werdet werden würde würden"),
    participles=table(
        "haben+gehört:hören werden+gehört:hören sein+gefallen:fallen haben+gefällt:fällen "
        "werden+gefällt:fällen sein+gefällt:fällen haben+geraten:raten werden+geraten:raten "
        "werden+gestanden:gestehen haben+gelangt:langen haben+gebraucht:brauchen "
        "werden+gebraucht:brauchen haben+geboten:bieten werden+geboten:bieten"
    ),
    infinitive_participle=(
        "^(be|emp|ent|er|ge|miss|über|unter|ver|zer)"
        "(.?essen|fahren|fallen|fangen|geben|graben|halten|kommen|laden|lassen|laufen|lesen|"
        "raten|rufen|schlagen|sehen|stoßen|tragen|treten)$"
    ),
    reflexive=(
        r"\bsich\b|\b(ich .*|\w+e )(mich|mir)\b|\w+st (dich|dir)\b"
        r"|\bwir .*uns\b|\bihr .*euch\b"
    ),
)
