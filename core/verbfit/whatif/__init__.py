"""Questions about one scored triple, and sketches of its words.

`Model.score(..., edits=Edits(...))` changes the steps of a score.
"""

from verbfit.whatif.checks import STEPS, Check, check_steps, weak_step
from verbfit.whatif.settling import DRAWS, Settling, settle_mapping
from verbfit.whatif.sketch.difference import SlotDifference, sketch_difference
from verbfit.whatif.sketch.entries import CANDIDATES, Entry
from verbfit.whatif.sketch.headword import SKETCHED_PARTS_OF_SPEECH, position_shares, read_headword, sketch_notes
from verbfit.whatif.sketch.nouns import CANDIDATE_VERBS, NounSketch, sketch_noun
from verbfit.whatif.sketch.verbs import SlotSketch, sketch_verb

__all__ = [
    "CANDIDATES",
    "DRAWS",
    "STEPS",
    "Check",
    "Settling",
    "SlotSketch",
    "check_steps",
    "settle_mapping",
    "sketch_verb",
    "weak_step",
    "SlotDifference",
    "sketch_difference",
    "Entry",
    "SKETCHED_PARTS_OF_SPEECH",
    "position_shares",
    "read_headword",
    "sketch_notes",
    "CANDIDATE_VERBS",
    "NounSketch",
    "sketch_noun",
]
