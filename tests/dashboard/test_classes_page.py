"""The Classes page, in Chromium, on the shipped model."""


def test_another_language_opens_on_a_link_and_the_sense_changes_the_english_classes(visitor):
    visitor.open("classes", language="en")
    visitor.click("another language")
    assert "play (sense 1), object: game" in visitor.text
    assert "Linked through the synset" in visitor.text
    visitor.select("Sense", "3. play (perform)")
    assert "play (sense 3), object: music" in visitor.text
