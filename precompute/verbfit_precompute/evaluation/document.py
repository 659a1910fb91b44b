"""The results page of the manual, from a model's stored figures."""

import textwrap

import pandas as pd

from verbfit.evaluation import systems
from verbfit.evaluation.report import PROXY, PROXY_MARK, Report
from verbfit.loading.bundle import Bundle
from verbfit.presets import PRESETS, TUNED

_WIDTH = 100

_METHOD = """\
- A cell gives Spearman's rho against the ratings, its 95% interval (by bootstrap or jackknife over
  the items) and, in parentheses, the coverage. An unscored item takes the median score.
- Accuracies have 95% Wilson intervals. An item without an answer counts as wrong.
- A verb is held out if `zlib.crc32(verb.encode()) % 2 == 1`, as it is written in the file. The
  [test sets](../assets/test-sets/README.md) are model-labelled. The weights of `tuned` are fitted
  on their other halves, and only the held-out halves count here.
- "With mapping less without" switches off the mapping alone. "No mapping (Eq. 5)" also goes without
  the source language's own slots.
- Ratings fit only the scale, but some settings were chosen with an eye on them: see
  [how](tuned.md#how-the-settings-were-chosen). Expect a little less on other data.
- The [model card](../assets/README.md) names the sources of the ratings and dictionaries.
- The dashboard's Evaluate page has every k, relation, interval and p, and sets the paper's Tables 3
  to 6 beside ours.
- `verbfit-build` measures the figures and stores them in the model.
  `python -m verbfit_precompute.evaluation` writes this page from them."""


def results_page(bundle: Bundle) -> str:
    report = Report(bundle)
    own_k = ", ".join(f"{preset.k} in `{preset.name}`" for preset in PRESETS)
    blocks = [
        *_section(
            "# Results",
            "How far each preset agrees with people, dictionaries and test sets. Rho is the rank "
            "correlation with plausibility ratings; 4 is the middle of the scale from 1 to 7.",
            report.summary(),
            note=True,
        ),
        "## Method",
        _METHOD,
        *_section(
            "## Agreement with human ratings",
            f"The presets use argument mapping, with k English verbs ({own_k}). The monolingual "
            "baseline is Eq. 1 on the language's own parse. Verb-noun similarity is the cosine of "
            "the two words' context vectors, and ignores the position.",
            report.comparison(systems.HEADLINE),
        ),
        *_section("", "On held-out verbs:", report.held_out()),
        *_section(
            "## Argument mapping",
            "The share of source positions mapped to the right position of a given English verb, "
            "by all the source syntax that the model has: none, a small treebank, or the large "
            "parse. A position is shifted if the English one differs. Most are not, so mapping can "
            "raise the share of shifted ones and still lower that of all. The gold positions are "
            "model-labelled, and are other lists than the test sets above.",
            report.position_table(),
        ),
        *_section("", "Rho of `tuned`, by the same three:", report.syntax_table(TUNED.name)),
        *_section(
            "## Class-based models",
            "Rho alone. The English ones take the place of Eq. 1 behind the `paper` space, with "
            "Eq. 6. The monolingual ones are the ontology baselines of the paper's Table 2, on the "
            "language's own parse and wordnet links.",
            report.comparison(systems.CLASS_BASED, "figure"),
        ),
        *_section(
            "## Ablation of `tuned`",
            "The first row is the whole preset, and each other row takes one thing away. Without "
            "a witness, the others are weighed again. Rho is the mean over the sets; triples "
            "are those on the right side of 4, and positions are of both languages. "
            "Changes to the space are judged by first-translation accuracy alone.",
            report.ablation(),
        ),
        *_section(
            "## Triple extraction",
            "Precision / recall of the triples from spaCy's parse of a treebank's text, against "
            "those that the same rules take from its gold trees. Verb, relation and head word must "
            "all match. The Spanish parser was trained on AnCora, so es-pud is the fair figure.",
            report.extraction(),
        ),
    ]
    return "\n\n".join(blocks) + "\n"


def _section(heading: str, lead: str, table: pd.DataFrame, *, note: bool = False) -> list[str]:
    if table.empty:
        return []
    rows = [list(table.columns), ["---"] * table.shape[1], *table.to_numpy().tolist()]
    markdown = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    footnote = _wrap(f"{PROXY_MARK} {PROXY}") if note and PROXY_MARK in markdown else ""
    return [block for block in (heading, _wrap(lead), markdown, footnote) if block]


def _wrap(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False)
