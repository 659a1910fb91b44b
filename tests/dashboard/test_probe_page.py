"""The Word probe, in Chromium, on the shipped model."""

from playwright.sync_api import expect

import verbfit
from verbfit.probe import WordProbe


def test_probe_ranks_an_expected_word(visitor):
    visitor.open("probe", preset="paper", word="Hirsch")
    visitor.type("Expected translation", "horse")
    visitor.click("Why not that one")
    rank = WordProbe(verbfit.load("de", "paper"), "Hirsch").why_not("horse").rank
    assert f"ranks {rank:,} of" in visitor.text


def test_probe_says_what_to_do_about_a_miss_and_keeps_the_correction(visitor):
    visitor.open("probe", word="Tau", expected="dew, rope")
    assert "Right." in visitor.text
    visitor.type("Expected translation", "rope")
    assert "What you can do." in visitor.text
    visitor.click("Keep this")
    expect(visitor.page.get_by_text("Added to your lexicon")).to_contain_text("rope")


def test_a_twin_is_one_click_away(visitor):
    visitor.open(verb="jagen", relation="obj", noun="Bar")
    visitor.click("Read it as Bär")
    assert visitor.value("Noun") == "Bär"
