"""What if, in Chromium, on the shipped model."""

import verbfit


def test_what_if_moves_the_score(visitor):
    visitor.open(view="whatif")
    visitor.type("Translate the noun as", "breeze")
    edited = verbfit.load("de").score("schießen", "obj", "Hirsch", edits=verbfit.Edits("breeze"))
    assert f"{edited.plausibility:.3f}" in visitor.text.partition("Undo all")[2]
    visitor.click("Keep this")
    assert visitor.value("Translate the noun as") == ""
    assert "Your lexicon has Hirsch as breeze" in visitor.text
