"""Questions about one scored triple. `Model.score(..., edits=Edits(...))` changes its steps."""

from verbfit.whatif.checks import STEPS, Check, check_steps, weak_step
from verbfit.whatif.settling import DRAWS, Settling, settle_mapping
from verbfit.whatif.sketch import CANDIDATES, SlotSketch, sketch_verb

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
]
