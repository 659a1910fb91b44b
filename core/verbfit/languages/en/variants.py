"""The British and American spellings of one word."""

import re

from verbfit.languages.base import table

# Each pattern matches both spellings, whose differing letters follow it.
_REGULAR = (
    (r"(?<=\w{3})ou?r(?=$|able|ite|ful|less|hood|ing|ed|er|al|y)|(?<=^od)ou?r", ("our", "or")),
    (r"(?<=\w{2}[tb])(?:re|er)$", ("re", "er")),
    (r"(?<=\w{3}[iy])[sz](?=e$|e[dr]$|ing$|ation)", ("s", "z")),
    (r"(?<=def|off|lic)en[cs]e|(?<=pret)en[cs]e", ("ence", "ense")),
    (r"(?<=\w{2})log(?:ue)?$", ("logue", "log")),
    (r"(?<=\w{3}[ei])ll?(?=er$|ed$|ing$|or$|ous$|ment$|ful$|$)", ("ll", "l")),
)
_IRREGULAR = table(
    "grey:gray tyre:tire plough:plow programme:program cheque:check kerb:curb mould:mold "
    "pyjamas:pajamas aluminium:aluminum aeroplane:airplane jewellery:jewelry sceptical:skeptical "
    "moustache:mustache manoeuvre:maneuver draught:draft practise:practice cosy:cozy axe:ax "
    "judgement:judgment ageing:aging sulphur:sulfur gaol:jail mum:mom skilful:skillful "
    "anaemia:anemia foetus:fetus paediatric:pediatric encyclopaedia:encyclopedia mediaeval:medieval"
)
_BOTH_WAYS = {**_IRREGULAR, **{american: british for british, american in _IRREGULAR.items()}}


def british_and_american(word: str) -> set[str]:
    """The word in lower case and its other spellings, among which some are no words at all."""
    regular = {re.sub(pattern, new, word) for pattern, letters in _REGULAR for new in letters}
    return {word, _BOTH_WAYS.get(word, word), *regular}
