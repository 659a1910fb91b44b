"""The Sentence page's journey, in Chromium."""

import re

from playwright.sync_api import expect

import verbfit


def test_a_sentence_is_marked_reversed_corrected_and_opened_in_triple(visitor, parsers):
    visitor.open("sentence", language="es")
    visitor.type("Sentence", "El pan fue cortado por el cocinero.")
    model = verbfit.load("es")
    events = [
        model.score_event("cortar", {"subj": subject, "obj": thing})
        for subject, thing in (("cocinero", "pan"), ("pan", "cocinero"))
    ]
    figures = [(e.expected_rating, e.typicality) for e in events]
    shown = re.findall(r"Possible\s+(\S+) of 7\s+Typical\s+(\S+) of 7", visitor.text)
    assert shown == [tuple(map(verbfit.rating_figure, pair)) for pair in figures]
    scores = [f"{result.plausibility:.3f}" for e in events for result in e.arguments.values()]
    assert re.findall(r"Plausibility (-?\d+\.\d+)", visitor.text) == scores
    assert re.search(r"pan\s+object.*passive verb.*cocinero\s+subject", visitor.text, re.DOTALL)

    visitor.click("Correct the parse")
    assert [visitor.value(role) for role in ("Subject", "Object")] == ["cocinero", "pan"]
    visitor.type("Object", "queso")
    visitor.page.get_by_role("link", name="Open in Triple").nth(1).click()
    visitor.arrive("Triple")
    assert [visitor.value(box) for box in ("Verb", "Relation", "Noun")] == [
        "cortar",
        "obj",
        "queso",
    ]
    visitor.back()
    assert visitor.value("Object") == "queso"

    visitor.click("Many sentences")
    visitor.upload("frases.txt", "El niño bebe leche.\nLa casa es grande.\n".encode())
    visitor.click_first_row(x=80)
    box = visitor.page.get_by_role("textbox", name="Sentence", exact=True)
    expect(box).to_have_value("El niño bebe leche.")
    visitor.back()
    assert "frases.txt" in visitor.text


def test_a_name_stays_out_of_the_correction_and_a_failed_parse_opens_the_roles(visitor, parsers):
    visitor.open("sentence", language="es")
    visitor.type("Sentence", "Rosa bebió / la *mesa* del abuelo.")
    assert re.search(r"mesa\s+object.*abuelo\s+unread", visitor.text, re.DOTALL)
    before = re.findall(r"Plausibility (-?\d+\.\d+)", visitor.text)
    visitor.click("Correct the parse")
    assert [visitor.value(role) for role in ("Subject", "Object")] == ["", "mesa"]
    assert re.findall(r"Plausibility (-?\d+\.\d+)", visitor.text) == before

    visitor.click("One sentence")
    visitor.type("Sentence", "El niño es un ángel.")
    assert 'reads as a form of "to be"' in visitor.text
    assert [visitor.value(box) for box in ("Verb", "Subject", "Object")] == ["", "niño", "ángel"]
    visitor.type("Verb", "ver")
    assert "Roles reversed" in visitor.text
