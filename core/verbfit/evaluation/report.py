"""A model's stored figures, laid out for reading. The results page and the dashboard share them."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, cast

import pandas as pd

from verbfit.evaluation import systems
from verbfit.evaluation.correlation import POSITIONS
from verbfit.evaluation.stored_figures import stored_table
from verbfit.languages import get_language
from verbfit.loading.bundle import Bundle
from verbfit.presets import PAPER, PRESETS
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH

PROXY_MARK = "†"
PROXY = (
    "A model-translated proxy: English items translated by a model, with the English speakers' "
    "ratings. It favours transfer through English."
)
NONE = "–"
_SYNTAX_SOURCES = ("No mapping (Eq. 5)", "Small treebank", "Large automatic parse")
_PRESETS = [preset.name for preset in PRESETS]
_NATIVE = "Mean rho, native raters"
_TRANSLATED = f"Mean rho, translated sets {PROXY_MARK}"
_GAIN = f"Rho with mapping less without {PROXY_MARK}"
_HELD_OUT = ", held-out verbs"
_Row = dict[str, Any]


def figure(value: float, digits: int = 2) -> str:
    """As the paper prints it: .41, and −.05."""
    text = re.sub(r"\b0\.", ".", f"{value:z.{digits}f}").replace("-", "−")
    return NONE if math.isnan(value) else text


def with_interval(value: float, low: float, high: float, digits: int = 2) -> str:
    interval = f" [{figure(low, digits)}, {figure(high, digits)}]"
    return figure(value, digits) + ("" if math.isnan(low) else interval)


def set_label(name: str, translated: bool) -> str:
    return f"{name} {PROXY_MARK}" if translated else name


class Report:
    """Tables of text for one language, or for all. A table without figures is empty."""

    def __init__(self, bundle: Bundle, language: str | None = None) -> None:
        self.bundle = bundle
        self.language = language

    def rows(self, name: str, **equal: object) -> pd.DataFrame:
        """A stored table's rows with the given values, source languages first."""
        rows = stored_table(self.bundle, name)
        if rows.empty:
            return rows
        for column, value in ({"language": self.language} | equal).items():
            rows = rows if value is None else rows[rows[column] == value]
        return rows.sort_values("language", key=lambda codes: codes == ENGLISH, kind="stable")

    def summary(self) -> pd.DataFrame:
        """The main figures, by languages and presets."""
        rows = [
            row | {"column": f"{get_language(row['language']).name} {row['system']}"}
            for row in (*self._mean_rhos(), *self._shares())
            if row["system"] in _PRESETS
        ]
        order = sorted(rows, key=lambda r: (_PRESETS.index(r["system"]), r["language"] == ENGLISH))
        return _spread(rows, ["Measure"], "column", list({row["column"]: 0 for row in order}))

    def test_sets(self) -> pd.DataFrame:
        """The test halves of the model-labelled sets, with intervals: measures by presets."""
        rows = [
            row | {"Measure": row["measure"], "Items": f"{row['items']:,}"}
            for row in self._accuracies("test-sets", digits=2)
        ]
        return _spread(rows, ["Language", "Measure", "Items"], "system", _PRESETS)

    def held_out(self) -> pd.DataFrame:
        """Rating sets by presets, on the verbs that no setting is chosen on."""
        rows = self._ratings("held-out", relation="all", mapping=True)
        return _spread(rows, ["Rating set", "Items"], "system", _PRESETS)

    def comparison(self, names: Sequence[str], cell: str = "cell") -> pd.DataFrame:
        """Rating sets by systems, each at its own k. `cell="figure"` gives rho alone."""
        rows = self._ratings(relation="all", own_k=True, mapping=True)
        rows = [row | {"cell": row[cell]} for row in rows]
        table = _spread(rows, ["Rating set", "Items"], "system", names)
        return table.rename(columns=systems.label)

    def table_3(self) -> pd.DataFrame:
        """The monolingual distributional baseline: rating sets by relations."""
        rows = self._ratings(system=systems.MONOLINGUAL)
        return _spread(rows, ["Rating set"], "relation", ("all", *POSITIONS))

    def table_4(self) -> pd.DataFrame:
        """First-translation accuracy: languages and presets by parts of speech."""
        rows = self._accuracies("translations")
        words = {row["language"]: f"{row['items']:,}" for row in rows if row["pos"] == "all"}
        rows = [row | {"Preset": row["system"], "Words": words[row["language"]]} for row in rows]
        return _spread(rows, ["Language", "Preset", "Words"], "pos", ("all", *PARTS_OF_SPEECH))

    def table_by_k(self, preset: str, mapping: bool, ks: Sequence[int]) -> pd.DataFrame:
        """Table 5 without mapping and Table 6 with it. The coverage is that of the last k."""
        rows = self._ratings(system=preset, mapping=mapping)
        coverage = {(r["set"], r["relation"]): r["coverage"] for r in rows if r["k"] == ks[-1]}
        rows = [
            row
            | {"Relation": row["relation"], "k": f"{row['k']}-best", "cell": row["estimate"]}
            | {"Coverage": f"{coverage[row['set'], row['relation']]:.0%}"}
            for row in rows
            if row["language"] != ENGLISH
        ]
        labels = ["Rating set", "Relation", "Items", "Coverage"]
        return _spread(rows, labels, "k", [f"{k}-best" for k in ks])

    def syntax_table(self, preset: str) -> pd.DataFrame:
        """Rho by where the mapping gets its head words."""
        rows = [
            row | {"source": _syntax_source(row), "cell": row["estimate"]}
            for system in _with_less_syntax(preset)
            for row in self._ratings(system=system, relation="all", own_k=True)
            if row["language"] != ENGLISH
        ]
        return _spread(rows, ["Rating set"], "source", _SYNTAX_SOURCES)

    def position_table(self) -> pd.DataFrame:
        """The share of argument positions right, by where the mapping gets its head words."""
        rows = [
            row
            | {"Preset": preset}
            | {"Positions": row["positions"], "Items": f"{row['items']:,}"}
            | {"source": _syntax_source(row)}
            for preset in _PRESETS
            for row in self._accuracies("positions", digits=2)
            if row["system"] in _with_less_syntax(preset)
        ]
        labels = ["Language", "Preset", "Positions", "Items"]
        return _spread(rows, labels, "source", _SYNTAX_SOURCES)

    def extraction(self) -> pd.DataFrame:
        """Precision and recall of the triples from automatic parses: treebanks by relations."""
        rows = [
            row
            | {"Treebank": row["treebank"]}
            | {"cell": f"{figure(row['precision'])} / {figure(row['recall'])}"}
            for row in _records(self.rows("extraction"))
        ]
        return _spread(rows, ["Treebank"], "relation", ("all", *POSITIONS))

    def ablation(self) -> pd.DataFrame:
        rows = [
            row | {"Variant": row["variant"], "cell": figure(row["value"], 3)}
            for row in _records(stored_table(self.bundle, "ablation"))
        ]
        return _spread(rows, ["Variant"], "measure", list({row["measure"]: 0 for row in rows}))

    def _mean_rhos(self) -> Iterator[_Row]:
        tables = (self.rows(name, relation="all", own_k=True) for name in ("ratings", "held-out"))
        for table, items in zip(tables, ("", _HELD_OUT), strict=True):
            if table.empty:
                continue
            by = ["translated", "language", "system"]
            for (translated, code, system), rows in table.groupby(by):
                means = rows.groupby("mapping")["rho"].mean()
                row = {"language": code, "system": system}
                if True in means:
                    name = _TRANSLATED if translated else _NATIVE
                    yield row | {"Measure": name + items, "cell": figure(means[True])}
                if translated and len(means) == 2:
                    gain = figure(means[True] - means[False], 3)
                    yield row | {"Measure": _GAIN + items, "cell": gain}

    def _shares(self) -> Iterator[_Row]:
        words = _records(self.rows("translations", pos="all"))
        words = [row | {"measure": "First translation right"} for row in words]
        for row in (*words, *_records(self.rows("test-sets"))):
            yield row | {"Measure": row["measure"], "cell": f"{row['accuracy']:.0%}"}

    def _ratings(self, table: str = "ratings", **equal: object) -> list[_Row]:
        rows = _records(self.rows(table, **equal))
        for row in rows:
            row["figure"] = figure(row["rho"])
            row["estimate"] = with_interval(row["rho"], row["low"], row["high"])
            row["cell"] = f"{row['estimate']} ({row['coverage']:.0%})"
            row["Rating set"] = set_label(row["set"], row["translated"])
            row["Items"] = f"{row['items']:,}"
        return rows

    def _accuracies(self, name: str, digits: int = 3) -> list[_Row]:
        rows = _records(self.rows(name))
        for row in rows:
            row["Language"] = get_language(row["language"]).name
            row["cell"] = with_interval(row["accuracy"], row["low"], row["high"], digits)
        return rows


def _records(table: pd.DataFrame) -> list[_Row]:
    return cast(list[_Row], table.to_dict("records"))


def _with_less_syntax(preset: str) -> tuple[str, str, str]:
    return preset, systems.with_treebank(preset), systems.without_syntax(preset)


def _syntax_source(row: _Row) -> str | None:
    """With its mapping off, `paper` uses no source syntax. `tuned` still uses the source slots."""
    none, treebank, parse = _SYNTAX_SOURCES
    if row["mapping"]:
        return treebank if row["system"].endswith(systems.with_treebank("")) else parse
    unparsed = row["system"] == PAPER.name or row["system"].endswith(systems.without_syntax(""))
    return none if unparsed else None


def _spread(
    rows: Iterable[_Row], labels: list[str], across: str, order: Sequence[str]
) -> pd.DataFrame:
    """A column of cells for each value of `across` that occurs. Rows keep their order."""
    cells: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows:
        if row[across] in order:
            cells.setdefault(tuple(row[label] for label in labels), {})[row[across]] = row["cell"]
    columns = [column for column in order if any(column in row for row in cells.values())]
    return pd.DataFrame(
        [(*label, *(row.get(column, NONE) for column in columns)) for label, row in cells.items()],
        columns=[*labels, *columns],
    )
