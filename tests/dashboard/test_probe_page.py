"""The Word probe, in Chromium, on the shipped model."""

import verbfit
from verbfit.probe import WordProbe


def test_probe_ranks_an_expected_word(visitor):
    visitor.open("probe", preset="paper", word="Hirsch")
    visitor.type("Expected translation", "horse")
    visitor.click("Why not that one")
    rank = WordProbe(verbfit.load("de", "paper"), "Hirsch").why_not("horse").rank
    assert f"ranks {rank:,} of" in visitor.text
