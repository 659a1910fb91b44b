"""Bootstrap: how the paper's space grows from cognates, and which pairs it learns and unlearns."""

from typing import Any

import pandas as pd
import streamlit as st

from verbfit import PAPER
from verbfit.history import DROPPED, GAINED, REPLACED, History, bootstrap_history, matching
from verbfit_dashboard import models, widgets
from verbfit_dashboard.charts.history import accuracy_chart, dimensions_chart
from verbfit_dashboard.glossary import GLOSSARY
from verbfit_dashboard.sections.word_table import word_table
from verbfit_dashboard.text import counted
from verbfit_dashboard.view import address, inputs, links

_VIEWS = {"friends": "False friends", "changes": "Changes by round", "dimensions": "Dimensions"}
_CORRECTED = "corrected"
_CHANGES = {
    GAINED: "The word had no pair before.",
    DROPPED: "The word is no longer a mutual neighbour, or no longer in the more frequent half.",
    REPLACED: "The word has another English partner.",
    _CORRECTED: "The dictionary rejects the word's old partner and lists its new one.",
}
_WORD_COLUMNS = ("word", "english", "seed", "translation", "before", "after")
_TABLE_HEIGHT = 318


def render() -> None:
    widgets.heading(
        "Bootstrap", "How does the paper's space learn to translate without a dictionary?"
    )
    with widgets.controls():
        language = widgets.pick_language(clears=("round", "find", "change"))
        history = bootstrap_history(models.model(language, PAPER.name))
        rounds, accuracy = history.rounds(), history.accuracy()
        st.markdown(describe(rounds, accuracy), help=GLOSSARY["bootstrap"], width="stretch")
        start: dict[str, address.Value] = {"language": language, "preset": PAPER.name, "round": 0}
        links.link("map", "Watch it on the map", start)
    _charts(rounds, accuracy)
    view, tab = inputs.tabs("view", _VIEWS)
    with tab:
        sections = {"friends": _false_friends, "changes": _changes, "dimensions": _dimensions}
        sections[view](history, not accuracy.empty)


def describe(rounds: pd.DataFrame, accuracy: pd.DataFrame) -> str:
    first, last = rounds.iloc[0], rounds.iloc[-1]
    growth = (
        f"By round {last['round']}, **{first['dimensions']:,} seed pairs** have given way to "
        f"**{last['dimensions']:,} dimensions**, of which {last['seeds']:,} are still seeds."
    )
    if accuracy.empty:
        return growth
    overall = accuracy[accuracy["pos"] == "all"]
    start, end = overall.iloc[0], overall.iloc[-1]
    return (
        f"{growth} Accuracy goes from **{start['accuracy']:.0%}** to **{end['accuracy']:.0%}**, "
        f"over {counted(int(end['items']), 'test word')}. The Errors page also judges "
        "rare words, so its figure can be lower."
    )


def _charts(rounds: pd.DataFrame, accuracy: pd.DataFrame) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        widgets.chart(dimensions_chart(rounds), "dimensions-by-round", "Dimensions in each round")
    with right:
        if accuracy.empty:
            st.info("This language was built without a dictionary, so its accuracy is unknown.")
        else:
            alt = "The share of first translations that are right, in each round"
            widgets.chart(accuracy_chart(accuracy), "accuracy-by-round", alt)


def _false_friends(history: History, judged: bool) -> None:
    with widgets.controls():
        wanted = _find()
        confirmed = judged and inputs.toggle("Only if the dictionary agrees", "confirmed", True)
    table = matching(history.false_friends(), wanted)
    table = table[table["corrected"]] if confirmed else table
    lead = f"{counted(len(table), 'seed')} that the final space overrules, the most decisive first."
    st.caption(lead, help=GLOSSARY["false friend"])
    _show(history, table, "false-friends", judged)


def _changes(history: History, judged: bool) -> None:
    with widgets.controls():
        wanted = _find()
        number = _pick_round(len(history) - 1, 0)
        # The pairs that a round finds are the next round's dimensions.
        changes = history.changes(number, number + 1)
        masks = {kind: changes["change"] == kind for kind in (GAINED, DROPPED, REPLACED)}
        masks |= {_CORRECTED: changes["corrected"]} if judged else {}
        kind = inputs.choice("Pairs", "change", list(masks), format_func=str.capitalize)
    table = matching(changes[masks[kind]], wanted).drop(columns="change")
    st.caption(
        f"{counted(len(table), 'pair')} {kind} in round {number}. {_CHANGES[kind]} The map shows a "
        f"new pair in this round, and it is a dimension of round {number + 1}."
    )
    unused = {GAINED: ["before", "verdict_before"], DROPPED: ["after", "verdict_after"]}
    _show(history, table.drop(columns=unused.get(kind, [])), f"pairs-{kind}", judged)


def _dimensions(history: History, judged: bool) -> None:
    with widgets.controls():
        wanted = _find()
        number = _pick_round(len(history), len(history) - 1)
    table = matching(history.dimensions(number), wanted)
    table = table.assign(since=[f"round {n - 1}" if n else "the seeds" for n in table["since"]])
    st.caption(f"{counted(len(table), 'dimension')} of round {number}.", help=GLOSSARY["dimension"])
    _show(history, table, "dimensions", judged)
    widgets.download(history.rounds, "rounds", "CSV of the rounds")
    if judged:
        widgets.download(history.accuracy, "accuracy", "CSV of the accuracies")


def _find() -> str:
    return inputs.text_input("Find a word", "find", width=200, placeholder="either language")


def _pick_round(rounds: int, default: int) -> int:
    return inputs.choice("Round", "round", list(range(rounds)), default, help=GLOSSARY["round"])


def _show(history: History, table: pd.DataFrame, name: str, judged: bool) -> None:
    """A table whose rows open the probe of their source word."""
    hidden = [c for c in table if c == _CORRECTED or (str(c).startswith("verdict") and not judged)]
    table = table.drop(columns=hidden)
    if table.empty:
        st.info("No pair matches.")
        return
    word_table(
        table,
        name,
        lambda row: links.word(history.language, row["word"], row["pos"], PAPER.name),
        models.language_name(history.language),
        height=_TABLE_HEIGHT if len(table) > 8 else "auto",
        # The words come first, since a phone shows only three columns at a time.
        column_order=sorted(table, key=lambda column: column not in _WORD_COLUMNS),
        column_config=_columns(),
    )


def _columns() -> dict[str, Any]:
    def number(label: str, style: str, term: str) -> Any:
        return st.column_config.NumberColumn(label, format=style, help=GLOSSARY[term])

    return {
        "pos": "Part of speech",
        "frequency": number("Corpus frequency", "localized", "frequency"),
        "english": "English",
        "english_frequency": number("English frequency", "localized", "frequency"),
        "since": "Found in",
        "seed": "Seed",
        "seed_similarity": number("Seed's similarity", "%.2f", "similarity"),
        "translation": "Final translation",
        "similarity": number("Final similarity", "%.2f", "similarity"),
        "before": "Before",
        "after": "After",
        "verdict": "Verdict",
        "verdict_before": "Old verdict",
        "verdict_after": "New verdict",
    }
