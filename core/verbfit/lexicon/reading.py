"""Reading typed words when a lexicon translates some that the model cannot."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from verbfit.errors import QueryError
from verbfit.languages import get_language
from verbfit.lexicon.matching import MatchedLexicon
from verbfit.reading.reading import Reading, tidy
from verbfit.scoring.input_reader import InputReader
from verbfit.vocabulary import Word


@dataclass(frozen=True, eq=False)
class LexiconReader(InputReader):
    """Such a word is read as itself. Without its line it would be refused, or get a stand-in."""

    matched: MatchedLexicon = field(kw_only=True)

    def word(
        self, typed: str, pos: str, *, reverse: bool = False, suggest: bool | None = True
    ) -> Reading:
        own = None if reverse else self._new_word(typed, pos) or self._rare_word(typed, pos)
        return own or super().word(typed, pos, reverse=reverse, suggest=suggest)

    def _new_word(self, typed: str, pos: str) -> Reading | None:
        """As the lexicon spells it, in any case, and also after an article."""
        if not self.matched.new_words:
            return None
        language = get_language(self.space.source.language)
        text = language.lower(tidy(typed))
        first, _, rest = text.partition(" ")
        if pos == "noun" and rest and language.is_function_word(first):
            text = rest
        word = self._new_words.get((text, pos))
        return Reading(typed, word) if word else None

    def _rare_word(self, typed: str, pos: str) -> Reading | None:
        if self._rare_words:
            with suppress(QueryError):
                reading = self.reader_of(self.space.source.language).read(typed, pos, suggest=None)
                if reading.word.id in self._rare_words:
                    return reading
        return None

    @cached_property
    def _new_words(self) -> dict[tuple[str, str], Word]:
        lower = get_language(self.space.source.language).lower
        return {(lower(word.lemma), word.pos): word for word in self.matched.new_words}

    @cached_property
    def _rare_words(self) -> set[int]:
        corrections = self.matched.corrections
        verbs = (case.verb for case in corrections.verbs)
        return {word for word in (*corrections.words, *verbs) if not self.space.translates(word)}
