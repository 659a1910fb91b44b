"""Override one step, and see the score move."""

import streamlit as st

from verbfit import Edits, Result
from verbfit.whatif import STEPS, check_steps, weak_step
from verbfit_dashboard import widgets
from verbfit_dashboard.charts.steps import evidence_chart
from verbfit_dashboard.pages.triple.answer import main_route
from verbfit_dashboard.pages.triple.question import EDITS, Question
from verbfit_dashboard.text import markdown, ordinal, relation_name
from verbfit_dashboard.view import address, inputs

_OWN = "own"
_POSITIONS = 8


def show(question: Question, result: Result) -> None:
    changes, outcome, diagnosis = st.columns(3, gap="large")
    with changes:
        edits = _ask(result)
    with outcome, widgets.errors_as_messages():
        edited = question.score(edits=edits)
        change = edited.plausibility - result.plausibility
        with st.container(horizontal=True):
            moved = round(edited.percentile - result.percentile)
            st.metric("Percentile now", ordinal(edited.percentile), moved or None)
            st.metric("Plausibility now", f"{edited.plausibility:.3f}", round(change, 3) or None)
        st.markdown(main_route(edited))
        widgets.chart(evidence_chart(edited), "edited-evidence", "The head words after the change")
    with diagnosis:
        _diagnose(question, result)


def _ask(result: Result) -> Edits:
    with widgets.controls():
        own = result.noun_translations[0].word
        noun = inputs.text_input("Translate the noun as", "as", placeholder=own, width=160)
        added = inputs.text_input("Add an English verb", "add", width=160)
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
    weak = weak_step(checks)
    st.markdown(
        f"**The weak step: {weak}**" if weak else "**No step looks weak**",
        help="The step that fails the largest share of its checks, before your changes.",
    )
    for step in STEPS:
        lines = [
            f"{':material/check:' if c.passed else ':orange[:material/warning:]'} "
            + markdown(c.evidence)
            for c in checks
            if c.step == step
        ]
        if lines:
            st.caption("  \n".join([f"**{step[0].upper()}{step[1:]}**", *lines]))
