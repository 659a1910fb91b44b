"""What the language model is asked. It sees nothing but English."""

from collections.abc import Sequence

from verbfit.relations import OBJECT, SUBJECT

# After each of these, the model is expected to name a noun of the slot.
_LISTED_OBJECTS = (
    "Things that you can wear: coat\nThings that you can solve: problem\n"
    "Things that you can interview: candidate\nThings that you can {verb}:"
)
_LISTED_SUBJECTS = (
    "wear a coat: The man wears.\nfly: The bird flies.\nleak: The roof leaks.\n{verb}: The"
)
# Prompts that start alike form a group, and are read together.
SLOT_PROMPTS = {
    OBJECT: [
        ["They were {verbing} the"],
        ["You can {verb} a", "You can {verb} your"],
        ["She {verbed} the"],
        [_LISTED_OBJECTS],
    ],
    SUBJECT: [["It was {participle} by the"], [_LISTED_SUBJECTS], ["the sight of a {verbing}"]],
}
OBLIQUE_PROMPTS = [["You can {verb} {preposition} a"], ["She {verbed} {preposition} the"]]
# After these, it is expected to go on with a verb that suits the noun.
NOUN_PROMPTS = ["The {noun}", "The {noun} was"]

_PENN_TAGS = {"verbing": "VBG", "verbed": "VBD", "participle": "VBN", "verbs": "VBZ"}


def inflected(lemma: str, tag: str) -> str:
    """eat with the Penn tag VBD is "ate"."""
    from lemminflect import getInflection

    return str(next(iter(getInflection(lemma, tag)), lemma))


def verb_forms(verb: str) -> dict[str, str]:
    return {"verb": verb} | {name: inflected(verb, tag) for name, tag in _PENN_TAGS.items()}


def filled(group: Sequence[str], fillers: Sequence[dict[str, str]]) -> list[str]:
    """Every prompt of the group for the first filler, then for the second, and so on."""
    return [prompt.format(**filler) for filler in fillers for prompt in group]


def is_listed(lemma: str, pos: str) -> bool:
    """Whether the inflector's word list has it. Most rare "verbs" of a corpus are parser slips."""
    from lemminflect import getAllInflections

    return bool(getAllInflections(lemma, pos.upper()))
