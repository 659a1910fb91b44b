"""The map, in Chromium, on the shipped model."""


def test_map_finds_a_rare_word_and_calls_its_place_approximate(visitor):
    visitor.open("map")
    visitor.type("Find a word", "Eichhörnchen")
    assert "squirrel" in visitor.text
    assert "Its place is approximate" in visitor.text
