"""The one spelling of a word that a build stores and a query looks up."""

import re
import unicodedata

# These belong to a word only between two letters. The last two are the zero-width joiners, which
# are part of Persian and Indic spelling. Vietnamese corpora write học_sinh, and Hebrew has צה״ל.
JOINERS = "-'·_״\u200c\u200d"
_TYPOGRAPHY = {
    **dict.fromkeys("’‘ʼ׳", "'"),
    **dict.fromkeys("‐‑", "-"),
    # Soft hyphens, byte-order marks and marks of writing direction.
    **dict.fromkeys("\xad\u2060\ufeff\u200e\u200f\u202a\u202b\u202c", ""),
    **{"ſ": "s", "ŀ": "l·", "Ŀ": "L·", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"},
}
_BETWEEN_LETTERS = re.compile(f"[{JOINERS} ]")
# Keyboards give a quotation mark for the sign before the last letter of a Hebrew acronym.
_ACRONYM_MARK = re.compile('"(?<=[א-ת]")(?=[א-ת](?![א-ת]))')
# Uzbek oʻ and gʻ are as often written o‘ or o'.
_UZBEK_MARK = re.compile(r"ʻ(?<=[oOgG]ʻ)(?=\w)")


def normalise(text: str) -> str:
    """Composed letters and plain typography: "l’homme" is "l'homme"."""
    return text if text.isascii() else unicodedata.normalize("NFC", plain_typography(text))


def plain_typography(text: str) -> str:
    for old, new in _TYPOGRAPHY.items():
        # In a long text, looking is several times as fast as replacing nothing.
        if old in text:
            text = text.replace(old, new)
    return _UZBEK_MARK.sub("'", _ACRONYM_MARK.sub("״", text))


def is_word(text: str) -> bool:
    """Whether it is letters and their marks, with single joiners between them: col·lecció."""
    return text.isalpha() or all(
        part and all(unicodedata.category(character)[0] in "LM" for character in part)
        for part in _BETWEEN_LETTERS.split(text)
    )


def apostrophe_host(form: str) -> str:
    """The word that an article or ending leans on: homme in l'homme, Ankara in Ankara'da."""
    return max(reversed(form.split("'")), key=len)
