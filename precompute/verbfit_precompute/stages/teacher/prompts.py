"""What the language model is asked. It sees nothing but English."""

from dataclasses import dataclass, field

from verbfit.relations import ANY_PREPOSITION, OBJECT, SUBJECT

_LISTED_OBJECTS = (
    "Things that you can wear: coat\nThings that you can solve: problem\n"
    "Things that you can interview: candidate\nThings that you can {verb}:"
)
_LISTED_SUBJECTS = (
    "wear a coat: The man wears.\nfly: The bird flies.\nleak: The roof leaks.\n{verb}: The"
)
_PENN_TAGS = {"verbing": "VBG", "verbed": "VBD", "participle": "VBN", "verbs": "VBZ"}
# Prompts that give the noun, so that the model predicts a verb: "The dog" → barked.
NOUN_PROMPTS = BARE, WITH_WAS, BEGAN = "The {noun}", "The {noun} was", "The {noun} began to"


@dataclass(frozen=True)
class Questions:
    """How one kind of slot is asked about. Each answer counts with its weight."""

    # Prompts that the slot's nouns should follow ("She ate the" → apple), with their weights.
    # Prompts that start alike share a dictionary, so that they are read together.
    for_nouns: list[dict[str, float]]
    # Weights by noun prompt and the verb form that should follow it: "The apple was" → eaten.
    for_verbs: dict[tuple[str, str], float] = field(default_factory=dict)


# The weights for subjects add up to less than those for objects, since the model predicts subjects
# less well.
QUESTIONS = {
    OBJECT: Questions(
        [
            {"They were {verbing} the": 0.25},
            {"You can {verb} your": 0.1},
            {"She {verbed} the": 0.25},
            {"Have you ever {participle} a": 0.25},
            {_LISTED_OBJECTS: 0.15},
        ],
        {(WITH_WAS, "participle"): 0.1},
    ),
    SUBJECT: Questions(
        [{"It was {participle} by the": 0.17}, {_LISTED_SUBJECTS: 0.12}],
        {(BEGAN, "verb"): 0.25, (BARE, "verbs"): 0.15, (WITH_WAS, "verbing"): 0.08},
    ),
    ANY_PREPOSITION: Questions(
        [{"You can {verb} {preposition} a": 0.5}, {"She {verbed} {preposition} the": 0.5}]
    ),
}


def inflected(lemma: str, tag: str) -> str:
    """eat with the Penn tag VBD is "ate", and give up is "gave up"."""
    from lemminflect import getInflection

    word, *particle = lemma.partition(" ")
    return "".join([next(iter(getInflection(word, tag)), word), *particle])


def verb_forms(verb: str) -> dict[str, str]:
    """The forms to put into prompts: {"verb": "eat", "verbing": "eating", "verbed": "ate", ...}."""
    return {"verb": verb} | {name: inflected(verb, tag) for name, tag in _PENN_TAGS.items()}


def is_listed(lemma: str, pos: str) -> bool:
    """Whether the inflector's word list has it. Most rare "verbs" of a corpus are parser slips."""
    from lemminflect import getAllInflections

    return bool(getAllInflections(lemma, pos.upper()))
