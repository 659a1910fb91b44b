"""Other ways to hand a sentence to the parser, for when its first parse breaks the grammar."""

import re
from collections.abc import Iterator

from verbfit.sentences.known_words import KnownWords
from verbfit.sentences.tokens import Token, Tokens, as_sentence


def other_readings(tokens: Tokens, known: KnownWords) -> Iterator[list[Tokens]]:
    """Each reading is one sentence or two. The likelier come first."""
    language, forms = known.language, [token.form.lower() for token in tokens]
    verbs = list(_possible_verbs(tokens, known))
    for i in range(2, len(tokens) - 2) if len(verbs) > 1 else ():
        # "El perro ladró y el gato bebió la leche" as two sentences.
        if forms[i] in language.function_words.conjunctions and verbs[0] < i < verbs[-1]:
            yield [as_sentence(tokens[:i]), as_sentence(tokens[i + 1 :])]
        if i < verbs[-1] and (clearer := _with_relative_pronoun(tokens, i, known)):
            yield [clearer]
            verb = next(verb for verb in _possible_verbs(clearer, known) if verb > i)
            yield from _with_stand_ins(clearer, verb, known)
    for verb in sorted(verbs, key=lambda i: known.noun_share(forms[i])):
        yield from _with_stand_ins(tokens, verb, known)


def _with_stand_ins(tokens: Tokens, verb: int, known: KnownWords) -> Iterator[list[Tokens]]:
    """ "El camarero vacía la botella" is parsed as "El camarero presentó la botella"."""
    token = tokens[verb]
    for pattern, stand_in in known.rules.stand_in_verbs:
        if re.search(pattern, token.form.lower()):
            stand_in = stand_in if token.form.islower() else stand_in.capitalize()
            yield [[*tokens[:verb], token._replace(stand_in=stand_in), *tokens[verb + 1 :]]]


def _with_relative_pronoun(tokens: Tokens, i: int, known: KnownWords) -> Tokens | None:
    """ "The cheese (that) the mouse nibbled" with a "which" at `i`, which no parser mistakes."""
    relative, articles, token = known.rules.omitted_relative, known.language.articles, tokens[i]
    if not relative or tokens[i - 2].form.lower() not in articles:
        return None
    if token.form in known.rules.relative_words:
        return [*tokens[:i], token._replace(form=relative), *tokens[i + 1 :]]
    added = Token(relative, token.start, token.start)
    return [*tokens[:i], added, *tokens[i:]] if token.form in articles else None


def _possible_verbs(tokens: Tokens, known: KnownWords) -> Iterator[int]:
    """Words that are a form of some verb, and have neither an article nor a noun's capital."""
    before = ""
    for i, token in enumerate(tokens):
        form = token.form.lower()
        if form[0].isalpha():
            is_noun = before in known.language.articles or (before and token.form != form)
            if not is_noun and known.verb_of(form):
                yield i
            before = form
