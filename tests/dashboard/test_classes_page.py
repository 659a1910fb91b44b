"""The Classes page, in Chromium, on the shipped model."""

import re


def test_classes_lists_a_verbs_objects(visitor):
    visitor.open("classes", language="en")
    visitor.type("Verb", "drink")
    assert re.search("drink, object: .*(liquid|beverage)", visitor.text)
