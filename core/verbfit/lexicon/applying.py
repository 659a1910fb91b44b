"""Putting a lexicon to work in a model's transfer and reader."""

from dataclasses import fields, replace

from verbfit.lexicon.files import LexiconSource, read_lexicon
from verbfit.lexicon.lines import Lexicon
from verbfit.lexicon.matching import MatchedLexicon, match
from verbfit.lexicon.new_words import with_words
from verbfit.lexicon.reading import LexiconReader
from verbfit.scoring.input_reader import InputReader
from verbfit.transfer.base import Transfer


def apply_lexicon(
    given: "Lexicon | LexiconSource", transfer: Transfer, reader: InputReader
) -> tuple[MatchedLexicon, Transfer, InputReader] | None:
    """None if no line is for this language, or if the model translates nothing, as in English."""
    language = transfer.space.source.language
    lexicon = given if isinstance(given, Lexicon) else read_lexicon(given, language=language)
    own = lexicon.in_language(language)
    if not own or transfer.monolingual:
        return None
    if others := len(lexicon) - len(own):
        own = replace(own, notes=(*own.notes, f"Lines for other languages: {others:,}."))
    matched = match(own, reader, transfer.preferences.slots)
    space = with_words(transfer.space, matched.new_words)
    corrected = transfer.replace(space=space, corrections=matched.corrections)
    settings = {field.name: getattr(reader, field.name) for field in fields(reader)}
    settings |= {"space": space, "slots": reader.slots.widened(len(space.source))}
    return matched, corrected, LexiconReader(**settings, matched=matched)
