"""Override one step, and see the score move."""

import streamlit as st

from verbfit import ENGLISH, Edits, Model, Result
from verbfit.lexicon import corrections_for
from verbfit.whatif import REMEDIES, STEPS, check_steps, suspect_step, weak_step
from verbfit_dashboard import theme, widgets
from verbfit_dashboard.charts.steps import evidence_chart
from verbfit_dashboard.masking import masked
from verbfit_dashboard.pages.triple.question import EDITS, Question
from verbfit_dashboard.sections.score import show_score
from verbfit_dashboard.text import markdown, relation_name
from verbfit_dashboard.view import address, inputs, lexicon

_OWN = "own"
_POSITIONS = 8


def show(question: Question, result: Result) -> None:
    cells = st.grid(3, min_column_width=300, gap="medium")
    with cells.container():
        edits = _ask(result)
    with cells.container(), widgets.errors_as_messages():
        edited = question.score(edits=edits)
        with st.container(gap="xxsmall"):
            show_score(edited, "New", before=result)
            widgets.notes(edited)
        for typed in edits.add_verbs:
            st.markdown(_on_added_verb(question.model, edited, typed))
        if corrections := corrections_for(edited, edits):
            lexicon.keep_button(corrections, key="whatif", clears=EDITS)
        widgets.chart(evidence_chart(edited), "edited-evidence", "The head words after the change")
    with cells.container():
        _diagnose(question, result)


def _on_added_verb(model: Model, edited: Result, typed: str) -> str:
    verb = model.reader.translation(typed, "verb").word.lemma
    named = theme.word(verb, ENGLISH)
    if weight := sum(t.weight for t in edited.verb_translations if t.word == verb):
        return f"{named} carries **{weight:.0%}** of the English verbs' weight."
    if not any(position.chosen and position.verb == verb for position in edited.positions):
        return f"{named} does not count: it has no position that fits. Force one."
    return f"{named} does not count: **{edited.preset}** keeps only the verb that scores best."


def _ask(result: Result) -> Edits:
    with widgets.controls():
        own = result.noun_translations[0].word
        noun = inputs.text_input("Translate the noun as", "as", placeholder=masked(own), width=150)
        added = inputs.text_input("Add an English verb", "add", width=150)
    verbs = [translation.word for translation in result.verb_translations]
    dropped = inputs.choices("Drop verbs", "drop", verbs, format_func=markdown, wrap=True)
    by_share = sorted(result.positions, key=lambda position: -position.share)
    relations = list(dict.fromkeys(position.relation for position in by_share))[:_POSITIONS]
    position = inputs.choice(
        "Force a position",
        "position",
        [_OWN, *relations],
        widget=st.pills,
        wrap=True,
        format_func=lambda name: "the model's" if name == _OWN else markdown(relation_name(name)),
    )
    st.button("Undo all", on_click=address.update, kwargs=dict.fromkeys(EDITS))
    return Edits(
        noun=noun.strip() or None,
        drop_verbs=tuple(dropped),
        add_verbs=tuple(filter(None, map(str.strip, added.split(",")))),
        position=None if position == _OWN else position,
    )


def _diagnose(question: Question, result: Result) -> None:
    checks = check_steps(question.model, result)
    weak, suspect = weak_step(checks), suspect_step(checks)
    st.markdown(
        f"**The weak step: {weak}**" if weak else "**No step looks weak**",
        help="Judged before your changes. A step is weak if it fails a check and the score is "
        "close, or if the failure is plain. This is a guess, and it is right about half the time.",
    )
    lead = "" if weak else f"If the score is wrong all the same, look at the **{suspect}** first. "
    st.markdown(lead + REMEDIES[suspect])
    for step in STEPS:
        lines = [
            f"{':material/check:' if c.passed else ':orange[:material/warning:]'} "
            + markdown(c.evidence)
            for c in checks
            if c.step == step
        ]
        if lines:
            st.caption("  \n".join([f"**{step[0].upper()}{step[1:]}**", *lines]))
