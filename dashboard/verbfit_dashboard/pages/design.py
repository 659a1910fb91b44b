"""Design: verbs in, matched items out."""

from typing import Any

import pandas as pd
import streamlit as st

from verbfit import Model
from verbfit.design import (
    CROSSED,
    MATCHES,
    REVERSAL,
    THREE_WAY,
    Design,
    DesignRequest,
    design_items,
    read_verbs,
)
from verbfit_dashboard import examples, masking, widgets
from verbfit_dashboard.charts.design import match_chart
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address, inputs, uploads

_LAYOUTS = {THREE_WAY: "Three conditions", CROSSED: "Crossed", REVERSAL: "Role reversal"}
_LAYOUT_HELP = (
    "**Three conditions**: a plausible, a borderline and an implausible noun for each verb. "
    "**Crossed**: each noun is plausible for one verb and implausible for another. "
    "**Role reversal**: an agent and a patient, in both orders."
)
_EXAMPLES = {
    "de": "trinken, essen, lesen, öffnen, fahren, verhaften",
    "es": "beber, comer, leer, abrir, construir, detener",
    "en": "drink, eat, read, open, drive, arrest",
}
_ZIPF_TOLERANCES = (0.1, 0.2, 0.3, 0.5, 1.0)
_CHARTS = {"expected_rating": "Expected rating", "zipf": "Frequency (Zipf)", "length": "Letters"}
_MOST_PER_VERB, _LAST_SEED = 12, 9_999


def render() -> None:
    widgets.heading("Design", "Give verbs, and get matched items for an experiment.")
    model, request = _ask()
    design = design_items(model, request)
    st.caption(markdown(" ".join(design.notes)))
    _show_items(design)
    st.subheader("Balance", anchor=False)
    widgets.table(design.balance.rename(columns=lambda label: label.replace("_", " ")), "balance")
    for column, (name, title) in zip(st.columns(len(_CHARTS)), _CHARTS.items(), strict=True):
        with column:
            alt = f"{title} of each item's noun, by condition"
            widgets.chart(match_chart(design.items, name, title), f"design-{name}", alt)


def _ask() -> tuple[Model, DesignRequest]:
    with widgets.controls():
        model = widgets.pick_model(english=True, clears=("verbs", "reject"))
        layout = inputs.choice(
            "Layout", "layout", list(_LAYOUTS), format_func=_LAYOUTS.get, help=_LAYOUT_HELP
        )
        relation = inputs.text_input("Position", "relation", "obj", width=110)
        box: dict[str, Any] = {"widget": st.number_input, "width": 130}
        per_verb = inputs.number("Items a verb", "per_verb", 1, _MOST_PER_VERB, 1, **box)
        seed = inputs.number("Seed", "seed", 0, _LAST_SEED, 0, **box)
    verbs = uploads.text_area(
        "Verbs, with commas or one a line. To fix a plausible noun, write verb=noun.",
        "verbs",
        _EXAMPLES.get(model.language) or examples.triples(model)[0][0],
        height=80,
    )
    matching = _ask_matching() if layout == THREE_WAY else {}
    rejected = address.get_all("reject")
    if rejected:
        with widgets.controls():
            st.caption(markdown(f"Rejected: {', '.join(rejected)}"), width="content")
            st.button("Allow them again", on_click=address.update, kwargs={"reject": None})
    request = DesignRequest(
        read_verbs(verbs), relation, layout, per_verb, rejected=rejected, seed=seed, **matching
    )
    return model, request


def _ask_matching() -> dict[str, Any]:
    with widgets.controls():
        return {
            "zipf_tolerance": inputs.choice(
                "Frequency within (Zipf)", "zipf", _ZIPF_TOLERANCES, DesignRequest.zipf_tolerance
            ),
            "length_tolerance": inputs.choice(
                "Length within", "length", range(5), DesignRequest.length_tolerance
            ),
            "match": inputs.choice("Same", "match", MATCHES),
            "match_gender": inputs.toggle("Same gender", "gender", True),
        }


def _show_items(design: Design) -> None:
    shown = design.items.drop(columns="verbfit_model")
    st.dataframe(masking.masked_table(_labelled(shown)), hide_index=True, placeholder="")
    with widgets.controls():
        widgets.download(lambda: design.items, "items", "Download the items")
        _reject_box(sorted(set(shown["noun"])))


def _labelled(items: pd.DataFrame) -> pd.DataFrame:
    names = {"expected_rating": "expected rating", "seen": "times seen", "zipf": "Zipf frequency"}
    return items.rename(columns=names)


def _reject_box(nouns: list[str]) -> None:
    key = inputs.key_showing("rejecting", None)

    def reject() -> None:
        address.update(reject=[*address.get_all("reject"), st.session_state[key]])

    st.selectbox(
        "Reject a noun, and get the next best",
        nouns,
        index=None,
        format_func=masking.masked,
        key=key,
        on_change=reject,
        width=260,
    )
