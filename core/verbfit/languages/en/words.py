"""English words and spelling."""

from types import MappingProxyType

from verbfit.languages.base import Language, words


class English(Language):
    stemmer = "english"
    personal_pronouns = words(
        "I you he she we who whoever someone somebody anyone anybody everyone everybody nobody"
    )
    articles = words("the a an")
    reflexives = words("oneself myself yourself himself herself itself ourselves themselves")
    infinitive_markers = words("to")
    auxiliaries = words("has have had is are was were")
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

    def head(self, parts: list[str], pos: str) -> str:
        """A preposition ends the head's part: cup of tea, mother-in-law."""
        ends = (i for i, part in enumerate(parts) if i and part in ("of", "in", "for", "at", "by"))
        return super().head(parts[: next(ends, None)], pos)
