"""The Word probe, in Chromium, on the shipped model."""


def test_probe_says_what_to_do_about_a_miss_and_keeps_the_correction(visitor):
    visitor.open("probe", word="Tau", expected="dew, rope")
    assert "Right." in visitor.text
    visitor.type("Expected translation", "rope")
    assert "What you can do." in visitor.text
    visitor.click("Keep this")
    visitor.page.wait_for_function("localStorage.verbfitLexicon?.includes('Tau,rope')")
    assert "Your lexicon has 1 line" in visitor.text
