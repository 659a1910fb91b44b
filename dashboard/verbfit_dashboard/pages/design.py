"""Design: verbs in; matched items, sentences and lists out."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from verbfit import Model
from verbfit.design import (
    CROSSED,
    MATCHES,
    MAX_FILLERS,
    REVERSAL,
    THREE_WAY,
    Design,
    DesignRequest,
    design_items,
    has_sentences,
    read_verbs,
)
from verbfit.tables import to_csv
from verbfit_dashboard import examples, masking, widgets
from verbfit_dashboard.charts.design import match_chart
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address, inputs, uploads

_LAYOUTS = {THREE_WAY: "Three conditions", CROSSED: "Crossed", REVERSAL: "Role reversal"}
_LAYOUT_HELP = (
    "**Three conditions**: a typical noun, a possible but untypical one, and an impossible one. "
    "**Crossed**: two verbs and two nouns, each plausible with one and not with the other. "
    "**Role reversal**: an agent and a patient, in both orders."
)
_RELATED_HELP = (
    "A fourth condition: impossible, but related to the typical noun (drinks the bread)."
)
_EXAMPLES = {
    "de": "trinken, essen, lesen, öffnen, bauen, backen",
    "es": "beber, comer, leer, abrir, construir, detener",
    "en": "drink, eat, read, open, build, bake",
}
_ZIPF_TOLERANCES = (0.1, 0.2, 0.3, 0.5, 1.0)
_CHARTS = {"expected_rating": "Expected rating", "zipf": "Frequency (Zipf)", "length": "Letters"}
_LABELS = {"expected_rating": "expected rating", "seen": "times seen", "zipf": "Zipf frequency"}
_MOST_PER_VERB, _LAST_SEED = 12, 9_999


def render() -> None:
    widgets.heading("Design", "Give verbs, and get the items and lists of an experiment.")
    model, request = _ask()
    with st.spinner("Choosing the items"):
        design = design_items(model, request)
    if design.warnings:
        st.warning("  \n".join(map(markdown, design.warnings)), icon=":material/error:")
    st.caption(markdown(" ".join(design.notes)))
    by_item = _by_item(design, request)
    _show_items(design, by_item)
    st.subheader("Balance", anchor=False)
    widgets.table(design.balance.rename(columns=lambda label: label.replace("_", " ")), "balance")
    for column, (name, title) in zip(st.columns(len(_CHARTS)), _CHARTS.items(), strict=True):
        with column:
            alt = f"{title} of each item's noun, by condition"
            widgets.chart(match_chart(by_item, name, title), f"design-{name}", alt)


def _ask() -> tuple[Model, DesignRequest]:
    with widgets.controls():
        model = widgets.pick_model(english=True, clears=(*uploads.holders("verbs"), "reject"))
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
    options = _ask_output(model, layout) | (_ask_matching() if layout == THREE_WAY else {})
    rejected = address.get_all("reject")
    if rejected:
        with widgets.controls():
            st.caption(markdown(f"Rejected: {', '.join(rejected)}"), width="content")
            st.button("Allow them again", on_click=address.update, kwargs={"reject": None})
    request = DesignRequest(
        read_verbs(verbs), relation, layout, per_verb, rejected=rejected, seed=seed, **options
    )
    return model, request


def _ask_output(model: Model, layout: str) -> dict[str, Any]:
    options: dict[str, Any] = {"lists": True}
    with widgets.controls():
        options["fillers"] = inputs.number(
            "Fillers", "fillers", 0, MAX_FILLERS, 0, widget=st.number_input, width=130
        )
        if has_sentences(model.language):
            options["sentences"] = inputs.toggle("Sentences", "sentences", True)
        if options.get("sentences"):
            options["indefinite"] = inputs.toggle("Indefinite article", "indefinite")
        if layout == THREE_WAY:
            options["related"] = inputs.toggle("Related anomaly", "related", help=_RELATED_HELP)
    return options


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


def _show_items(design: Design, by_item: pd.DataFrame) -> None:
    shown = by_item.drop(columns=["trial", "verbfit_model"])
    if "sentence" in shown:
        marked = [
            re.sub(rf"(.*)\b({re.escape(target)})\b", r"\1*\2*", sentence)
            for sentence, target in zip(shown.pop("sentence"), shown.pop("target"), strict=True)
        ]
        shown.insert(list(shown).index("condition") + 1, "sentence, with its *target*", marked)
    st.dataframe(
        masking.masked_table(shown.rename(columns=_LABELS)), hide_index=True, placeholder=""
    )
    with widgets.controls():
        widgets.downloads(lambda: design.items, "items", "Download the items")
        # That file suits the visitor's Excel, whose semicolons PCIbex does not read.
        plain = partial(to_csv, design.items, spreadsheet=False)
        widgets.download_button("For PCIbex or PsychoPy", plain, "lists", "csv")
        widgets.download_button("For jsPsych", design.to_json, "lists", "json")
        _reject_box(design.nouns)


def _by_item(design: Design, request: DesignRequest) -> pd.DataFrame:
    """In the order for reading, with each filler once."""
    items = design.items.drop_duplicates(["item", "condition"])
    ranks = items["condition"].map({name: rank for rank, name in enumerate(request.conditions)})
    items = items.assign(rank=ranks, list=items["list"].astype(str).where(ranks.notna(), "all"))
    return items.sort_values(["item", "rank"]).drop(columns="rank")


def _reject_box(nouns: Sequence[str]) -> None:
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
