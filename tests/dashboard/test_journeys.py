"""Each page's main journey, in Chromium, on the shipped model."""

import re

from playwright.sync_api import expect

import verbfit
from verbfit.probe import WordProbe

PLAUSIBILITY = r"Plausibility (-?\d+\.\d+)"
RATINGS = (
    "Unsere Urteile\r\n\r\nVerb;Relation;Nomen;Rating\r\ntrinken;Akkusativ;Wein;6,9\r\n"
    "trinken;obj;Straße;1,2\r\nlesen;DOBJ;Buch;7\r\nlesen;obj;Pferd;1,5\r\nlesen;obj;=Xqzzy;3\r\n"
)


def chart_labels(visitor):
    return " ".join(visitor.page.locator(".main-svg text").all_text_contents())


def test_triple_scores_what_is_typed_and_the_address_reproduces_it(visitor):
    visitor.open()
    visitor.type("Verb", "trank")
    visitor.type("Noun", "den Wein")
    presets = (verbfit.load("de", preset) for preset in ("tuned", "paper"))
    answers = [f"{model.score('trinken', 'obj', 'Wein').plausibility:.3f}" for model in presets]
    assert re.findall(PLAUSIBILITY, visitor.text) == answers
    assert 'Read "trank" as "trinken"' in visitor.text
    assert "wine" in chart_labels(visitor)
    visitor.open(**visitor.address)
    assert re.findall(PLAUSIBILITY, visitor.text) == answers


def test_typed_text_stays_text_and_a_typo_gets_near_spellings(visitor):
    typed = "**x** <b>y</b> ![z](/z.png)"
    visitor.open(noun=typed)
    assert typed in visitor.text
    visitor.type("Noun", "Hirsck")
    assert "Did you mean Hirsch" in visitor.text


def test_what_if_moves_the_score(visitor):
    visitor.open(view="whatif")
    visitor.type("Translate the noun as", "breeze")
    edited = verbfit.load("de").score("schießen", "obj", "Hirsch", edits=verbfit.Edits("breeze"))
    assert f"{edited.plausibility:.3f}" in visitor.text.partition("Undo all")[2]


def test_probe_ranks_an_expected_word(visitor):
    visitor.open("probe", preset="paper", word="Hirsch")
    visitor.type("Expected translation", "horse")
    visitor.click("Why not that one")
    rank = WordProbe(verbfit.load("de", "paper"), "Hirsch").why_not("horse").rank
    assert f"ranks {rank:,} of" in visitor.text


def test_errors_judges_by_a_users_dictionary_and_a_click_opens_the_probe(visitor):
    page = visitor.open("errors")
    visitor.click("Your dictionary")
    content = b"Deutsch;Englisch\nKirche;church\nPferd;ship\n"
    visitor.upload("mein.csv", content)
    expect(page.get_by_text("of 2 words.")).to_contain_text("50%")
    visitor.click_first_row()
    visitor.arrive("Word probe")
    assert visitor.address["word"] == "Pferd"


def test_map_finds_a_rare_word_and_calls_its_place_approximate(visitor):
    visitor.open("map")
    visitor.type("Find a word", "Eichhörnchen")
    assert "squirrel" in visitor.text
    assert "Its place is approximate" in visitor.text


def test_bootstrap_searches_its_dimensions(visitor):
    visitor.open("bootstrap")
    assert "Accuracy goes from" in visitor.text
    visitor.page.get_by_role("tab", name="Dimensions").click()
    visitor.settle()
    visitor.type("Find a word", "Kirche")
    expect(visitor.page.locator("td", has_text="church").first).to_be_attached()


def test_evaluate_scores_an_upload_and_the_download_holds_no_formula(visitor):
    page = visitor.open("evaluate", view="items", detail="scores")
    visitor.upload("u.csv", RATINGS.encode("cp1252"))
    expect(page.get_by_text("on 5 rated items, with 80% coverage")).to_be_visible()
    visitor.settle()
    with page.expect_download() as download:
        page.get_by_test_id("stDownloadButton").filter(has_text="CSV").locator("button").click()
    saved = download.value.path().read_text(encoding="utf-8-sig")
    assert "Straße" in saved
    assert "'=Xqzzy" in saved


def test_learning_curve_follows_the_chosen_preset(visitor):
    visitor.open("curve", preset="tuned")
    tuned = re.search("Here mapping.*", visitor.text)[0]
    visitor.click("paper")
    assert re.search("Here mapping.*", visitor.text)[0] != tuned
    assert "How much text does the paper's method need?" in visitor.text


def test_classes_lists_a_verbs_objects(visitor):
    visitor.open("classes", language="en")
    visitor.type("Verb", "drink")
    assert re.search("drink, object: .*(liquid|beverage)", visitor.text)


def test_the_lesson_runs_to_its_last_step(visitor):
    page = visitor.open("lesson")
    for _ in range(6):
        visitor.click("Next")
        expect(page.locator(".katex")).to_have_count(1)
        assert page.get_by_test_id("stPlotlyChart").count() > 0
    assert "with mapping (Eq. 6)" in chart_labels(visitor)


def test_the_home_page_fetches_plotly_before_it_has_a_chart(visitor):
    with visitor.page.expect_response("**/PlotlyChart.*.js") as fetched:
        page = visitor.open(noun="Xqzwyk")
    assert fetched.value.ok
    assert page.get_by_test_id("stPlotlyChart").count() == 0
