"""The results page of the manual, from a model's stored figures."""

import textwrap

import pandas as pd

from verbfit.evaluation import systems
from verbfit.evaluation.published import CAVEAT, GAPS, published_table
from verbfit.evaluation.report import PROXY, PROXY_MARK, Report
from verbfit.loading.bundle import Bundle
from verbfit.presets import PRESETS

_KS = (1, 2, 3, 4, 5, 10)
_WIDTH = 100

_METHOD = """\
- A cell gives Spearman's rho against the ratings, its 95% interval (1,000 bootstrap resamples of
  the items) and, in parentheses, the coverage. An unscored item takes the median score.
- Accuracies have 95% Wilson intervals. A word or position without an answer counts as wrong.
- Ratings and dictionaries never train a model. The [model card](../assets/README.md) names their
  sources. The dashboard's Evaluate page has every k, relation and p.
- The settings of `tuned`, and the window of `paper`, were chosen on these same sets: see
  [how](tuned.md#how-the-settings-were-chosen). Expect a little less on other data.
- `verbfit-build` measures the figures and stores them in the model.
  `python -m verbfit_precompute.evaluation` writes this page from them."""


def results_page(bundle: Bundle) -> str:
    report = Report(bundle)
    own_k = ", ".join(f"{preset.k} in `{preset.name}`" for preset in PRESETS)
    blocks = [
        "# Results",
        *_section(
            "## Agreement with human ratings",
            f"The presets use argument mapping, with k English verbs ({own_k}). The monolingual "
            "baseline is Eq. 1 on the language's own parse. Verb-noun similarity is the cosine of "
            "the two words' context vectors, and ignores the position.",
            report.comparison(systems.HEADLINE),
        ),
        "## Method",
        _METHOD,
        *_section(
            "## Class-based models",
            "The English ones take the place of Eq. 1 behind the `paper` space, with Eq. 6. The "
            "monolingual ones are the ontology baselines of the paper's Table 2, on the language's "
            "own parse and wordnet links.",
            report.comparison(systems.CLASS_BASED),
        ),
        *_section(
            "## Ablation of `tuned`",
            "The first row is the whole preset, and each other row takes one thing away. The rho "
            "columns are means over their rating sets; the position columns, over both languages. "
            "Changes to the space are judged by first-translation accuracy alone.",
            report.ablation(),
        ),
        *_mapping_sections(report),
        *_section(
            "## Triple extraction",
            "Precision / recall of the triples from spaCy's parse of a treebank's text, against "
            "those that the same rules take from its gold trees. Verb, relation and head word must "
            "all match. The Spanish parser was trained on AnCora, so es-pud is the fair figure.",
            report.extraction(),
        ),
        *_paper_sections(report),
    ]
    return "\n\n".join(blocks) + "\n"


def _mapping_sections(report: Report) -> list[str]:
    blocks = _section(
        "## Argument mapping",
        "The share of source positions mapped to the right position of a given English verb, by "
        "the source of the head words. A position is shifted if the English one differs. The gold "
        "positions are model-labelled.",
        report.position_table(),
    )
    for preset in PRESETS:
        lead = f"Rho of `{preset.name}`, by the source of the head words:"
        blocks += _section("", lead, report.syntax_table(preset.name))
    return blocks


def _paper_sections(report: Report) -> list[str]:
    tables = {
        3: ("monolingual distributional baseline", report.table_3()),
        4: ("first-translation accuracy", report.table_4()),
        5: ("`paper` without mapping (Eq. 5)", report.table_by_k("paper", False, _KS)),
        6: ("`paper` with mapping (Eq. 6)", report.table_by_k("paper", True, _KS)),
    }
    blocks = [
        "## The paper's tables",
        _wrap(f"Under each table stands the paper's own. {CAVEAT} {GAPS}"),
    ]
    for number, (title, table) in tables.items():
        if not table.empty:
            blocks += _section(f"### Table {number}: {title}", "", table)
            blocks += _section(
                "", "Published, and measured on other data:", published_table(number)
            )
    return blocks


def _section(heading: str, lead: str, table: pd.DataFrame) -> list[str]:
    if table.empty:
        return []
    rows = [list(table.columns), ["---"] * table.shape[1], *table.to_numpy().tolist()]
    markdown = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    note = _wrap(f"{PROXY_MARK} {PROXY}") if PROXY_MARK in markdown else ""
    return [block for block in (heading, _wrap(lead), markdown, note) if block]


def _wrap(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False)
