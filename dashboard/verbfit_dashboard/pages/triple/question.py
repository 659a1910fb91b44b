"""The triple that the visitor asks about."""

from dataclasses import dataclass, replace

import streamlit as st

from verbfit import MAX_K, Edits, Model, Result
from verbfit_dashboard import examples, models, widgets
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address, inputs

# The parameters of the views that lose their meaning when a word of the triple changes.
_DEPENDENTS = {
    "verb": ("drop", "add", "position", "english", "sense"),
    "relation": ("position", "sense"),
    "noun": ("as", "sense"),
}
EDITS = ("as", "drop", "add", "position", "sense")
_OF_THE_TRIPLE = (*EDITS, "english")
_OF_THE_LANGUAGE = (*_OF_THE_TRIPLE, "verb2", "relation2", "noun2")
_DEFAULT_K = "default"


@dataclass(frozen=True)
class Question:
    # The preset whose steps are shown.
    model: Model
    verb: str
    relation: str
    noun: str
    k: int | None
    # The name of the noun's sense that the visitor chose, which a preset need not know.
    sense: str

    def score(self, preset: str | None = None, edits: Edits | None = None) -> Result:
        model = models.model(self.model.language, preset or self.model.preset)
        result = model.score(self.verb, self.relation, self.noun, self.k, edits=edits)
        if not self.forces_sense(result):
            return result
        edits = replace(edits or Edits(), sense=self.sense)
        return model.score(self.verb, self.relation, self.noun, self.k, edits=edits)

    def forces_sense(self, result: Result) -> bool:
        return any(sense.name == self.sense for sense in result.senses if sense.name)


def ask() -> Question:
    with widgets.controls(gap="xsmall"):
        model = widgets.pick_model(english=True, clears=_OF_THE_LANGUAGE)
        offered = examples.triples(model)
        verb, relation, noun = (
            inputs.text_input(
                name.capitalize(), name, example, clears=_DEPENDENTS[name], width=width, help=hint
            )
            for name, example, width, hint in zip(
                _DEPENDENTS,
                offered[0],
                (130, 90, 130),
                (None, GLOSSARY["relation"], None),
                strict=True,
            )
        )
        k = inputs.choice(
            "Verbs (k)",
            "k",
            [_DEFAULT_K, *map(str, range(1, MAX_K + 1))],
            widget=st.selectbox,
            width=105,
            help=GLOSSARY["k"],
        )
        _examples(offered)
    verbs = None if k == _DEFAULT_K else int(k)
    return Question(model, verb, relation, noun, verbs, address.get("sense").strip())


def _examples(offered: list[examples.Triple]) -> None:
    labels = {markdown(" · ".join(triple)): triple for triple in offered}

    def choose() -> None:
        verb, relation, noun = labels[st.session_state["example"]]
        address.update(
            **dict.fromkeys((*EDITS, "english")), verb=verb, relation=relation, noun=noun
        )

    st.menu_button("Examples", list(labels), key="example", on_click=choose)
