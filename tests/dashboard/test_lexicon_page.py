"""A visitor's lexicon, in Chromium."""

from playwright.sync_api import expect

AMPEL = {"verb": "sehen", "noun": "Ampel"}
CORRECTED = "Corrected by your lexicon (my-lexicon.csv): Ampel → signal."


def test_a_lexicon_is_uploaded_used_on_other_pages_and_undone(visitor, stranger):
    page = visitor.open("lexicon")
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": b"Ampel;signal\nTau;rope\n"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("button", name="Clear the list")).to_be_visible()
    visitor.settle()
    with page.expect_download() as download:
        visitor.click("Download")
    assert "Ampel,signal,,,,,de" in download.value.path().read_text(encoding="utf-8-sig")

    visitor.open(**AMPEL)
    assert CORRECTED in visitor.text
    stranger.open(**visitor.address)
    assert "lexicon" not in stranger.text

    visitor.click("Your lexicon has 2 lines")
    visitor.arrive("Your lexicon")
    visitor.click("Clear the list")
    visitor.click("Undo the last change")
    visitor.reload()
    visitor.click_first_row()
    page.wait_for_function("!localStorage.verbfitLexicon.includes('rope')")
    visitor.back()
    assert "Your lexicon has 1 line" in visitor.text
    assert CORRECTED in visitor.text


def test_the_browser_brings_back_a_lexicon_that_the_server_has_lost(visitor):
    page = visitor.open("lexicon")
    page.get_by_role("textbox", name="Word").fill("Ampel")
    visitor.type("English", "signal")
    page.wait_for_function("localStorage.verbfitLexicon?.includes('signal')")
    # To the server, a browser without its cookie is as new as after a restart.
    page.context.clear_cookies()
    visitor.open(**AMPEL)
    expect(page.get_by_role("link", name="Your lexicon has 1 line")).to_be_visible()
    visitor.settle()
    assert CORRECTED in visitor.text
