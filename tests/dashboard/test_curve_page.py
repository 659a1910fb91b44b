"""The learning curve, in Chromium, on the shipped model."""

import re


def test_learning_curve_follows_the_chosen_preset(visitor):
    visitor.open("curve", preset="tuned")
    tuned = re.search("Here mapping.*", visitor.text)[0]
    visitor.click("paper")
    assert re.search("Here mapping.*", visitor.text)[0] != tuned
    assert "How much text does the paper's method need?" in visitor.text
