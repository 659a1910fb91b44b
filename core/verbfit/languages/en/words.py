"""English words and spelling."""

from types import MappingProxyType

from verbfit.languages.base import Language, words
from verbfit.languages.en.function_words import FUNCTION_WORDS


class English(Language):
    stemmer = "english"
    articles = words("the a an")
    marked_objects = frozenset({("iobj", "to")})
    reflexives = words("oneself myself yourself himself herself itself ourselves themselves")
    infinitive_markers = words("to")
    function_words = FUNCTION_WORDS
    agent_markers = ("by",)
    prepositions = words(
        "aboard about above across after against along alongside amid amidst among amongst around "
        "as at atop before behind below beneath beside besides between beyond by despite down "
        "during except for from in inside into like near of off on onto opposite out outside over "
        "past per round since through throughout till to toward towards under underneath unlike "
        "until unto up upon versus via with within without"
    )
    verb_prefixes = words("co de dis mis out over pre re un under")
    closed_compounds = True
    open_compounds = True
    suffixes = words("able age ant ate dom ent ess hood ing ion ism ist ling ment ness one ship")
    derivations = MappingProxyType(
        {
            "noun": {
                "masculine form": (
                    ("(?<=...)ress$", "er"),
                    ("(?<=...)ress$", "or"),
                    ("(?<=....)ess$", ""),
                    ("woman$", "man"),
                )
            }
        }
    )
    correspondences = (
        ("(?<=..)iz(e|ation)$", r"is\1"),
        ("(?<=...)our$", "or"),
        ("(?<=...)ical$", "ic"),
        ("(?<=...)ate$", ""),
        ("sh", "sc"),
    )
