"""Where a user's ratings and our scores disagree most, by item and by word."""

import numpy as np
import pandas as pd

from verbfit.evaluation.correlation import paired
from verbfit.evaluation.ranks import centred_ranks, levels_of
from verbfit.scoring.table.conditions import ratings_from_1_to_7

_LEMMA = "_lemma"
_SMALLEST_MISS, _SMALLEST_GAIN = 1, 0.005


def worst_misses(scored: pd.DataFrame, count: int = 10) -> pd.DataFrame:
    """The rows whose `expected_rating` is a point or more from the user's rating, the worst first.

    `off_by` is ours less hers, with hers stretched to run from 1 to 7. A model without a scale
    expects of its nth best item her nth highest rating.
    """
    both = scored.assign(off_by=ratings_from_1_to_7(scored))
    both = both.dropna(subset=["rating", "plausibility"])
    if both["expected_rating"].isna().all():
        places = both["plausibility"].rank(method="first").to_numpy().astype(int) - 1
        both["expected_rating"] = np.sort(both["off_by"])[places]
    both["off_by"] = both["expected_rating"] - both["off_by"]
    misses = both[both["off_by"].abs() >= _SMALLEST_MISS]
    return misses.sort_values("off_by", key=lambda gaps: -gaps.abs(), kind="stable").head(count)


def costly_words(scored: pd.DataFrame, count: int = 10) -> pd.DataFrame:
    """A row for each `word`: its `pos`, its `translations` now, its rated `items`, and the `gain`.

    That is about how far rho would rise if the word's items were ranked as well as the others,
    since rho is 1 less the items' squared differences in rank, scaled. It holds only if a wrong
    translation is the cause.
    """
    rated = scored[scored["rating"].notna()]
    labels = [c for c in map(str, rated) if c.endswith(_LEMMA) and _translations(c) in rated]
    if not labels or len(rated) < 2:  # English words are not translated.
        return pd.DataFrame(columns=["word", "pos", "translations", "items", "gain"])
    ratings, scores, _ = paired(rated["rating"], rated["plausibility"])
    human, model = centred_ranks(levels_of(np.array([ratings, scores])))
    costs = 6 * (human - model) ** 2 / (len(rated) ** 3 - len(rated))
    uses = pd.concat(
        pd.DataFrame(
            {
                "word": rated[label].to_numpy(),
                "pos": "verb" if label.endswith(f"verb{_LEMMA}") else "noun",
                "translations": rated[_translations(label)].to_numpy(),
                "row": np.arange(len(rated)),
                "cost": costs,
            }
        )
        for label in labels
    )
    uses = uses[uses["word"] != ""].drop_duplicates(["word", "pos", "row"])
    # The translations shown are those of the word's worst item.
    by_word = uses.sort_values("cost", ascending=False).groupby(["word", "pos"], as_index=False)
    words = by_word.agg(
        translations=("translations", "first"), items=("cost", "size"), gain=("cost", "sum")
    )
    others = (costs.sum() - words["gain"]) / (len(rated) - words["items"]).clip(lower=1)
    words["gain"] -= words["items"] * others
    words = words[words["gain"] >= _SMALLEST_GAIN]
    return words.sort_values("gain", ascending=False, kind="stable").head(count)


def _translations(lemma_column: str) -> str:
    return f"{lemma_column.removesuffix(_LEMMA)}_translations"
