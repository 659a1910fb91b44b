"""The triple that the visitor asks about."""

from dataclasses import dataclass

import streamlit as st

from verbfit import MAX_K, Edits, Model, Result
from verbfit_dashboard import address, carried, examples, models, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.text import markdown

# The parameters of the views, which belong to one triple.
EDITS = ("as", "drop", "add", "position")
_OF_THE_TRIPLE = (*EDITS, "verb2", "relation2", "noun2", "english")
_DEFAULT_K = "default"


@dataclass(frozen=True)
class Question:
    # The preset whose steps are shown.
    model: Model
    verb: str
    relation: str
    noun: str
    k: int | None

    def score(self, preset: str | None = None, edits: Edits | None = None) -> Result:
        model = models.model(self.model.language, preset or self.model.preset)
        return model.score(self.verb, self.relation, self.noun, self.k, edits=edits)


def ask() -> Question:
    with widgets.controls():
        language = widgets.pick_language(english=True, clears=_OF_THE_TRIPLE)
        carried.drop_if_not_offered("preset", models.presets(language))
        model = models.model(language, address.read_choice("preset", models.presets(language)))
        carried.keep("preset", model.preset)
        offered = examples.triples(model)
        verb, relation, noun = (
            address.text_input(
                name.capitalize(), name, example, clears=_OF_THE_TRIPLE, width=width, help=hint
            )
            for name, example, width, hint in zip(
                ("verb", "relation", "noun"),
                offered[0],
                (190, 130, 190),
                (None, GLOSSARY["relation"], None),
                strict=True,
            )
        )
        k = address.choice(
            "English verbs (k)",
            "k",
            [_DEFAULT_K, *map(str, range(1, MAX_K + 1))],
            widget=st.selectbox,
            clears=EDITS,
            width=140,
            help=GLOSSARY["k"],
        )
        _examples(offered)
    carried.keep_triple(language, verb, relation, noun)
    return Question(model, verb, relation, noun, None if k == _DEFAULT_K else int(k))


def _examples(offered: list[examples.Triple]) -> None:
    labels = {markdown(" · ".join(triple)): triple for triple in offered}

    def choose() -> None:
        verb, relation, noun = labels[st.session_state["example"]]
        address.update(**dict.fromkeys(_OF_THE_TRIPLE), verb=verb, relation=relation, noun=noun)

    st.menu_button("Examples", list(labels), key="example", on_click=choose)
