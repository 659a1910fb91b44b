"""How much work the costly stages do. A text that took hours to parse can afford minutes more."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class AlignmentSettings:
    """How one language's vectors are turned towards the English ones by canonical correlation."""

    # Each round pairs up words among this many of the most frequent on either side.
    round_words: Sequence[int] = (6_000, 10_000, 15_000, 20_000, 20_000)
    # Added to the variances before whitening, as a share of their mean.
    ridge: float = 0.1
    # A direction counts by its correlation, raised to this power.
    power: float = 1.0
    dimensions: int = 256
    # Hubs are told by their neighbours among this many of the most frequent words.
    hub_words: int = 20_000


@dataclass(frozen=True)
class Effort:
    fit: AlignmentSettings = AlignmentSettings()
    # Whether the alignment starts from the paper's last round, or from the pairs of tagging.
    after_paper: bool = True
    # Whether English words count as frequent by the genre that is most like the corpus.
    by_genre: bool = False
    # The directions of a view are fitted on this many of the most frequent words.
    fitted_words: int = 20_000
    # An English word e times as far down the frequency list counts as this much more of a hub.
    rarity: float = 0.03
    # How far a word leans towards those that begin or end as it does.
    relatives: float = 0.0
    # Finer vectors take room, which the shipped model lacks.
    fineness: int = 1
    # How many slots of each relation teach the position prior, and how many nouns may get senses.
    teaching_slots: int | None = None
    nouns_with_senses: int | None = None
    # The log odds that an English word needs to found a second sense.
    sense_odds: float = -0.3
    # For a map that is laid out freely, and for a round that starts from the layout of the next.
    epochs: int = 250
    warm_epochs: int = 100
    # UMAP's classic one is compiled anew in every build. "momentum" is not, and is twice as fast.
    optimiser: str = "compatibility"


THOROUGH = Effort()
# With a small ridge, a few hundred seeds, many of them wrong, are fitted so closely that each round
# finds the same mistakes again.
QUICK = Effort(
    fit=AlignmentSettings(
        (3_000,) * 4 + (6_000, 12_000), ridge=1.0, power=0.5, dimensions=160, hub_words=5_000
    ),
    after_paper=False,
    by_genre=True,
    fitted_words=10_000,
    rarity=0.05,
    relatives=1.2,
    fineness=4,
    teaching_slots=150,
    nouns_with_senses=2_500,
    # At the usual odds, a dictionary confirms only one in eight of this space's second senses.
    sense_odds=3.0,
    epochs=100,
    warm_epochs=20,
    optimiser="momentum",
)
