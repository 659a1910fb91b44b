"""Messages for words that are refused with a reason: a phrase, a pronoun, a word too rare."""

from collections.abc import Sequence

from verbfit.errors import QueryError, UnknownWordError


class RefusedWordError(UnknownWordError):
    """The message gives the reason. `others` are the errors of the query's other words."""

    def __init__(
        self,
        word: str,
        kind: str,
        message: str,
        suggestions: Sequence[str] = (),
        others: Sequence[QueryError] = (),
    ) -> None:
        super().__init__(word, kind, suggestions)
        self.args = (message,)
        self.others = tuple(others)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:  # type: ignore[override]
        return type(self), (self.word, self.kind, str(self), self.suggestions, self.others)


def kind_of(pos: str) -> str:
    return "adjective" if pos == "adj" else pos


def several_words(text: str, kind: str, suggestions: Sequence[str] = ()) -> RefusedWordError:
    hint = f", such as {' or '.join(suggestions)}" if suggestions else ""
    message = (
        f'"{text}" is not one {kind}, and the model cannot tell what its words mean together. '
        f"Give a single {kind}{hint}."
    )
    return RefusedWordError(text, kind, message, suggestions)


def did_you_mean(words: Sequence[str]) -> str:
    return f" Did you mean {' or '.join(words)}?" if words else ""


def function_word(
    text: str, kind: str, auxiliary: str | None, twins: Sequence[str]
) -> RefusedWordError:
    message = f'"{text}" is a function word, and the model has no such {kind}.'
    if auxiliary:
        form = "" if text.lower() == auxiliary else f"a form of {auxiliary}, "
        message = (
            f'"{text}" is {form}an auxiliary, copula or modal verb. The model counts the '
            "arguments of such a clause for its main verb, so it has none for this one. Type a "
            "full verb."
        )
    return RefusedWordError(text, kind, message + did_you_mean(twins), twins)


def phrasal_verb(lemma: str) -> RefusedWordError:
    return RefusedWordError(
        lemma,
        "verb",
        f'"{lemma}" is a verb with a particle, which only the scores of the tuned preset keep '
        f'apart from "{lemma.split()[0]}". Score it under tuned, or try a verb of one word.',
    )


def too_rare(word: str, kind: str, frequency: int) -> RefusedWordError:
    times = "once" if frequency == 1 else f"{frequency:,} times"
    return RefusedWordError(
        word,
        kind,
        f'The {kind} "{word}" is too rare for this preset: the corpus has it only {times}. '
        "Try a more common word.",
    )


def all_of(errors: Sequence[QueryError]) -> QueryError:
    """One error that names every fault of a query, so that none waits for the next attempt."""
    if len(errors) == 1:
        return errors[0]
    message = " ".join(map(str, errors))
    for error in errors:
        if isinstance(error, UnknownWordError):
            others = [other for other in errors if other is not error]
            return RefusedWordError(error.word, error.kind, message, error.suggestions, others)
    return QueryError(message)
