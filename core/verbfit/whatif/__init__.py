"""Questions about one scored triple, and sketches of its words.

`Model.score(..., edits=Edits(...))` changes the steps of a score.
"""

from verbfit.whatif.checks import REMEDIES, STEPS, Check, check_steps, suspect_step, weak_step
from verbfit.whatif.settling import DRAWS, Settling, settle_mapping
from verbfit.whatif.sketch.difference import SlotDifference, sketch_difference
from verbfit.whatif.sketch.entries import CANDIDATES, Entry
from verbfit.whatif.sketch.headword import (
    SKETCHED_PARTS_OF_SPEECH,
    position_shares,
    read_headword,
    sketch_notes,
)
from verbfit.whatif.sketch.noun_sketch import CANDIDATE_VERBS, NounSketch, sketch_noun
from verbfit.whatif.sketch.verb_sketch import SlotSketch, sketch_verb

__all__ = [
    "CANDIDATES",
    "CANDIDATE_VERBS",
    "DRAWS",
    "REMEDIES",
    "SKETCHED_PARTS_OF_SPEECH",
    "STEPS",
    "Check",
    "Entry",
    "NounSketch",
    "Settling",
    "SlotDifference",
    "SlotSketch",
    "check_steps",
    "position_shares",
    "read_headword",
    "settle_mapping",
    "sketch_difference",
    "sketch_notes",
    "sketch_noun",
    "sketch_verb",
    "suspect_step",
    "weak_step",
]
