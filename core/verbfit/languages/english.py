"""English words and spelling."""

from verbfit.languages.base import Language, words


class English(Language):
    stemmer = "english"
    personal_pronouns = words(
        "I you he she we who whoever someone somebody anyone anybody everyone everybody nobody"
    )
    articles = words("the a an")
    reflexives = words("oneself myself yourself himself herself itself ourselves themselves")
    infinitive_markers = words("to")
    correspondences = (
        ("(?<=..)iz(e|ation)$", r"is\1"),
        ("(?<=...)our$", "or"),
        ("(?<=...)ical$", "ic"),
        ("(?<=...)ate$", ""),
        ("sh", "sc"),
    )
