"""The Errors page, in Chromium, on the shipped model."""

from playwright.sync_api import expect


def test_errors_judges_by_a_users_dictionary_and_a_click_opens_the_probe(visitor):
    page = visitor.open("errors")
    visitor.click("Your dictionary")
    content = b"Deutsch;Englisch\nKirche;church\nPferd;ship\n"
    visitor.upload("mein.csv", content)
    expect(page.get_by_text("of 2 words.")).to_contain_text("50%")
    visitor.click_first_row()
    visitor.arrive("Word probe")
    assert visitor.address["word"] == "Pferd"
    assert "You expected ship" in visitor.text
    visitor.type("Word", "Kirche")
    assert "Your dictionary lists church" in visitor.text
