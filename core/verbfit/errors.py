"""Errors that a user can cause. Each message gives the value, the likely cause and the fix."""

from collections.abc import Sequence


class VerbfitError(Exception):
    """Base of every error that bad input, rather than a bug, can cause."""


class ModelError(VerbfitError):
    """A model folder is missing, damaged, too new, or lacks the part that was asked for."""


class QueryError(VerbfitError):
    """A language, relation or setting is not valid, or the model has no evidence for it."""


class InputError(VerbfitError):
    """A user's file cannot be read."""


class MissingParserError(QueryError):
    """Sentences need a parser that is not installed. `command` installs it."""

    def __init__(self, language: str, command: str) -> None:
        self.language, self.command = language, command
        super().__init__(f"{language} sentences need a parser. Run: {command}")

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return type(self), (self.language, self.command)


class UnknownWordError(QueryError):
    """A word is not in the vocabulary under any reading."""

    def __init__(self, word: str, kind: str, suggestions: Sequence[str] = ()) -> None:
        self.word = word
        self.kind = kind
        self.suggestions = tuple(suggestions)
        hint = f" Did you mean {', '.join(suggestions)}?" if suggestions else ""
        super().__init__(f'The {kind} "{word}" is not in the vocabulary.{hint}')

    def __reduce__(self) -> tuple[type, tuple[str, str, tuple[str, ...]]]:
        return type(self), (self.word, self.kind, self.suggestions)
