"""How often What if names the step to blame: `python tests/benchmarks/blame.py [tune|test]`.

The items are those of the pair sets. An error counts only while it is still wrong and still has
the English words that its label was given for.
"""

import sys
from operator import attrgetter
from pathlib import Path

import pandas as pd

import verbfit
from verbfit import whatif

SETS = Path(__file__).parents[2] / "assets" / "test-sets"
TRIPLE = ["verb", "relation", "noun"]
# A label does not say which of these two misjudged a fair translation.
LABEL_OF = {"English model": "evidence", "source slot": "evidence"}


def read(name, half):
    return pd.read_csv(SETS / name, sep="\t", keep_default_na=False).query("half == @half")


def outcomes(language, half):
    model = verbfit.load(language)
    errors = read(f"{language}-errors.tsv", half).set_index(TRIPLE)
    items = read(f"{language}-pairs.tsv", half).melt(TRIPLE[:2], ["good", "bad"], "side", "noun")
    for verb, relation, side, noun in items.drop_duplicates(TRIPLE).itertuples(index=False):
        try:
            result = model.score(verb, relation, noun)
        except verbfit.QueryError:
            continue
        label = "right answer"
        if (result.expected_rating >= 4) != (side == "good"):
            found = result.verb_translations, result.noun_translations
            english = " ".join(max(words, key=attrgetter("weight")).word for words in found)
            known = errors["english"].get((verb, relation, noun)) == english
            label = errors["step"][verb, relation, noun] if known else "unlabelled error"
        checks = whatif.check_steps(model, result)
        steps = whatif.weak_step(checks) or "none", whatif.suspect_step(checks)
        yield label, *(LABEL_OF.get(step, step) for step in steps)


def main(half="test"):
    rows = [row for language in ("de", "es") for row in outcomes(language, half)]
    table = pd.DataFrame(rows, columns=["label", "weak", "suspect"])
    right = table[table["label"] == "right answer"]
    wrong = table[~table["label"].isin(["right answer", "unlabelled error"])]
    print(pd.crosstab(table["label"], table["suspect"]), end="\n\n")
    print(f"A weak step in {(right['weak'] != 'none').mean():.0%} of {len(right)} right answers")
    print(f"A weak step in {(wrong['weak'] != 'none').mean():.0%} of {len(wrong)} errors")
    for column in ("weak", "suspect"):
        print(
            f"The {column} step is the labelled one: {(wrong[column] == wrong['label']).mean():.0%}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
