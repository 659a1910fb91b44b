"""What the results compare with the presets, and what each is called."""

from collections.abc import Iterator

from verbfit.model import Model

MONOLINGUAL = "monolingual"
SIMILARITY = "similarity"
HEADLINE = ("tuned", "paper", MONOLINGUAL, SIMILARITY)
_LABELS = {MONOLINGUAL: "Monolingual Eq. 1", SIMILARITY: "Verb-noun similarity"}


def label(system: str) -> str:
    return _LABELS.get(system, system)


def with_treebank(preset: str) -> str:
    """The preset, with a small treebank in place of the large parse as its source syntax."""
    return f"{preset}-treebank"


def baselines(paper: Model) -> Iterator[tuple[str, Model]]:
    """Each baseline that the model has the parts for."""
    if len(paper.slots):
        yield MONOLINGUAL, paper.monolingual()
