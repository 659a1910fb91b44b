"""Other ways to hand a sentence to the parser, for when its first parse breaks the grammar."""

import re
from collections.abc import Iterator

from verbfit.sentences.known_words import KnownWords
from verbfit.sentences.tokens import Token, Tokens, as_sentence


def other_readings(tokens: Tokens, known: KnownWords) -> Iterator[list[Tokens]]:
    """Each reading is one sentence or two."""
    language, forms = known.language, [token.form.lower() for token in tokens]
    verbs = list(_possible_verbs(tokens, known))
    for i in sorted(verbs, key=lambda i: known.noun_share(forms[i])):
        for pattern, stand_in in known.grammar.stand_in_verbs:
            if re.search(pattern, forms[i]):
                stand_in = stand_in if tokens[i].form.islower() else stand_in.capitalize()
                yield [[*tokens[:i], tokens[i]._replace(stand_in=stand_in), *tokens[i + 1 :]]]
    for i in range(2, len(tokens) - 2) if len(verbs) > 1 else ():
        # "El perro ladró y el gato bebió la leche" as two sentences.
        if forms[i] in language.function_words.conjunctions and verbs[0] < i < verbs[-1]:
            yield [as_sentence(tokens[:i]), as_sentence(tokens[i + 1 :])]
        # "The cheese (which) the mouse nibbled smelled", and "which" for a "that".
        if (relative := known.grammar.omitted_relative) and forms[i - 2] in language.articles:
            if forms[i] in known.grammar.relative_words:
                yield [[*tokens[:i], tokens[i]._replace(form=relative), *tokens[i + 1 :]]]
            elif forms[i] in language.articles:
                added = Token(relative, tokens[i].start, tokens[i].start)
                yield [[*tokens[:i], added, *tokens[i:]]]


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
