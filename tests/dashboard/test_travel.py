"""The view survives the menu, clicks, Back and reload."""

import verbfit

ITEMS = "verb,relation,noun\nlesen,obj,Buch\ntrinken,obj,Wein\nessen,obj,Brot\n"


def test_a_menu_click_is_one_step_and_back_returns_to_the_comparison(visitor):
    visitor.open()
    visitor.type("Verb", "essen")
    visitor.type("Noun", "Apfel")
    visitor.click("Compare")
    before = visitor.history_length
    visitor.menu("Lesson")
    assert visitor.history_length == before + 1
    visitor.back()
    assert "Apfel as subject of essen" in visitor.text
    visitor.page.evaluate("history.forward()")
    visitor.arrive("Lesson")
    assert visitor.value("Verb") == "shoot"
    visitor.menu("Triple")
    assert "Apfel as subject of essen" in visitor.text
    visitor.back()
    visitor.back()
    visitor.back()
    visitor.back()
    assert (visitor.value("Verb"), visitor.value("Noun")) == ("essen", "Hirsch")


def test_back_from_a_clicked_word_finds_the_filters_as_they_were(visitor):
    visitor.open("errors")
    visitor.click("Spanish")
    visitor.click("verb")
    visitor.select("Frequency", "frequent")
    address, text, before = visitor.address, visitor.text, visitor.history_length
    visitor.click_first_row()
    visitor.arrive("Word probe")
    assert {"Spanish", "verb"} <= set(visitor.chosen)
    assert visitor.history_length == before + 1
    visitor.back()
    visitor.arrive("Errors")
    assert (visitor.address, visitor.text) == (address, text)
    assert {"Spanish", "verb"} <= set(visitor.chosen)


def test_the_menu_finds_a_page_as_it_was_left_whatever_happened_elsewhere(visitor):
    visitor.open(language="en", verb="eat", noun="soup", view="compare", noun2="stone")
    triple = visitor.address
    visitor.menu("Word probe")
    assert visitor.address == {}
    visitor.click("Spanish")
    visitor.click("paper")
    probe = visitor.address
    visitor.reload()
    before = visitor.history_length
    visitor.menu("Triple")
    assert (visitor.address, visitor.value("Second noun")) == (triple, "stone")
    assert visitor.history_length == before + 1
    visitor.menu("Triple")
    assert visitor.address == triple
    visitor.menu("Word probe")
    assert visitor.address == probe


def test_a_forced_sense_ends_with_its_verb(visitor):
    visitor.open(verb="sitzen", relation="auf", noun="Bank", sense="bank")
    visitor.type("Verb", "warten")
    assert "sense" not in visitor.address


def test_the_tabs_stay_when_only_the_chosen_preset_lacks_the_verb(visitor):
    paper = verbfit.load("de", "paper")
    verbs = paper.vocabulary.ids("verb")
    too_rare = paper.vocabulary.lemmas[verbs[verbs >= paper.space.size()][0]]
    page = visitor.open(preset="paper", verb=too_rare, view="compare")
    assert "The tabs show tuned" in visitor.text
    assert page.get_by_role("textbox", name="Second noun").is_visible()


def test_a_long_paste_with_fewer_tabs_keeps_the_open_one_filled_and_outlasts_a_reload(visitor):
    def table(header, position):
        nouns = enumerate(("Stein", "Haus", "Brot", "Suppe", "Tee", "Wein"), 1)
        return header + "".join(f"\ntrinken,{position},{noun},{rating}" for rating, noun in nouns)

    page = visitor.open("evaluate", view="items", items=table("verb,relation,noun,rating", "obj"))
    visitor.click("All scores")
    roles = table("verb,agent,patient,rating", "Kind")
    roles += "\ntrinken,Kind,Milch,7" * 100
    visitor.type("Or paste a table", roles, "Control+Enter")
    assert "By k" not in visitor.text
    panel = page.get_by_role("tabpanel").last
    assert panel.get_by_test_id("stDataFrame").first.is_visible()
    visitor.reload()
    assert visitor.value("Or paste a table") == roles


def test_the_link_from_many_sentences_brings_the_file_and_the_language(visitor, parsers):
    page = visitor.open("sentence", language="es", view="listed")
    visitor.upload("frases.txt", "El niño bebe leche.\nLa mujer lee un libro.\n".encode())
    page.get_by_role("link", name="on Evaluate").click()
    visitor.arrive("Evaluate")
    assert "frases.txt" in visitor.text
    assert "Spanish" in visitor.chosen


def test_only_an_edited_address_earns_a_warning(visitor):
    visitor.open(view="settling", k="99")
    assert 'The address gives "99" for k' in visitor.text
    # English has no mapping, and so no tab for it.
    visitor.click("English")
    assert "The address gives" not in visitor.text
    assert visitor.address == {"language": "en"}
    visitor.back()
    assert visitor.address["view"] == "settling"


def test_the_second_triple_and_the_edits_outlast_changes_to_the_first(visitor):
    visitor.open(view="compare", verb="teilnehmen", relation="an", noun="Konferenz", add="join")
    visitor.type("Noun", "Sitzung")
    assert "Konferenz as subject of teilnehmen" in visitor.text
    visitor.click("Swap subject and object")
    assert (visitor.value("Relation"), visitor.value("Second relation")) == ("an", "obj")
    visitor.click("paper")
    assert visitor.address["add"] == "join"


def test_an_upload_is_hers_alone_and_outlasts_a_reload_and_the_menu(visitor, stranger):
    visitor.open("evaluate", view="items")
    visitor.upload("mine.csv", ITEMS.encode())
    stranger.open("evaluate", **visitor.address)
    assert "mine.csv" not in stranger.text
    assert "Upload it again" in stranger.text
    visitor.reload()
    visitor.menu("Triple")
    visitor.click("Spanish")
    visitor.menu("Evaluate")
    assert "mine.csv" in visitor.text
    visitor.click("Remove")
    assert "mine.csv" not in visitor.text
    visitor.back()
    assert "Your file is gone" in visitor.text
    assert "Spearman" not in visitor.text
