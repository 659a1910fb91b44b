"""What each live figure shows, in Markdown. Nothing here is known before the model answers."""

from collections.abc import Sequence

from verbfit import ENGLISH, OBJECT, SUBJECT, Result
from verbfit.probe import Judgement, Round
from verbfit_dashboard import theme
from verbfit_dashboard.sections.score import as_read, in_words, main_route
from verbfit_dashboard.text import counted, markdown, relation_name, times

# Table 1 of Peirsman and Padó: English speakers' ratings, from 1 to 7.
_RATED = {
    ("shoot", SUBJECT, "hunter"): 6.9,
    ("shoot", SUBJECT, "deer"): 1.0,
    ("shoot", OBJECT, "hunter"): 2.8,
    ("shoot", OBJECT, "deer"): 6.4,
}
_NAMED_HEADS = 3


def on_two_nouns(first: Result, second: Result) -> str:
    """Two nouns in one English slot, beside the paper's raters if they rated both."""
    low, high = sorted((first, second), key=lambda result: result.plausibility)
    position = f"As {relation_name(high.relation)}, the model"
    if low.plausibility == high.plausibility:
        return f"{position} scores both alike."
    said = f"{position} puts {_noun(high)} above {_noun(low)}."
    above, below = (
        _RATED.get((r.verb.word.lemma, r.relation, r.noun.word.lemma)) for r in (high, low)
    )
    if above is None or below is None:
        return said
    if above > below:
        return f"{said} So do the paper's raters: {above} against {below}, on a scale of 1 to 7."
    return (
        f"{said} **That is an error:** the raters give {above} against {below}. Of the nouns seen "
        f"in that position, {_heads(high)} add most to the score of {_noun(high)}."
    )


def on_the_seen(result: Result) -> str:
    count = result.seen[ENGLISH]
    was = f"was seen there **{times(count)}**" if count else "was **never seen** there"
    return (
        f"{as_read(result)}: {in_words(result)}. The noun {was}. Among the other nouns, it owes "
        f"most to {_heads(result)}."
    )


def on_a_round(shown: Round, judgement: Judgement) -> str:
    if not shown.neighbours:
        return "The word shares no context with any English word yet."
    first = f"With {counted(shown.dimensions, 'dimension')}, {_english(shown.neighbours[0].word)}"
    if judgement.expected is None:
        return f"{first} comes first. Our dictionary cannot say whether that is right."
    if shown.expected_rank == 1:
        return f"{first} comes first, and the dictionary lists it."
    place = f"ranks {shown.expected_rank:,}" if shown.expected_rank else "has no rank"
    return f"{first} comes first. The dictionary's {_english(judgement.expected)} {place}."


def on_the_rounds(rounds: Sequence[Round], judgement: Judgement) -> str:
    """Since when the final translation has led."""
    last = rounds[-1].neighbours[0].word
    others = [r.number for r in rounds if not r.neighbours or r.neighbours[0].word != last]
    said = f"{_english(last)} leads from round {max(others, default=-1) + 1} on."
    if judgement.right is False:
        return f"{said} **The dictionary does not list it:** the bootstrap can settle on an error."
    return said


def on_more_verbs(one: Result, many: Result) -> str:
    """The same triple with one English verb and with k."""
    said = f"{_noun(many)} gets {in_words(many)}, through {main_route(many)}."
    if many.k == 1:
        return said
    gain = round(many.plausibility, 3) - round(one.plausibility, 3)
    if gain <= 0:
        return f"{said} The nearest verb alone gives as much."
    return f"{said} That is {gain:.3f} more plausibility than the nearest verb alone gives."


def on_positions(result: Result) -> str:
    chosen = {position.verb: position.relation for position in result.positions if position.chosen}
    moved = [
        f"{_english(verb)} ({markdown(relation_name(relation))})"
        for verb, relation in chosen.items()
        if relation != result.relation
    ]
    kept = [_english(verb) for verb, relation in chosen.items() if relation == result.relation]
    verb = theme.word(result.verb.word.lemma, result.language)
    changes = (("moves to another position with", moved), ("stays as it is with", kept))
    outcome = "; it ".join(f"{what} {', '.join(verbs)}" for what, verbs in changes if verbs)
    return (
        f"The {markdown(relation_name(result.relation))} of {verb} {outcome or 'has no match'}. "
        "These verbs are the model's own translations, right or wrong."
    )


def on_mapping(result: Result) -> str:
    said, unmapped = f"{main_route(result)}: {in_words(result)}.", result.without_mapping
    if unmapped is None:
        return f"{said} Without mapping there is no score: no English verb has the position."
    change = round(result.plausibility, 3) - round(unmapped.plausibility, 3)
    if not change:
        return f"{said} Mapping changes nothing here."
    effect = "raises" if change > 0 else "lowers"
    return f"{said} Mapping {effect} the score: without it, {in_words(unmapped)}."


def _noun(result: Result) -> str:
    return theme.word(result.noun.word.lemma, result.language)


def _english(word: str) -> str:
    return theme.word(word, ENGLISH)


def _heads(result: Result) -> str:
    heads = [e.word for e in result.evidence if e.word != result.noun.word.lemma]
    return ", ".join(map(_english, heads[:_NAMED_HEADS])) or "none"
