"""The Evaluate page, in Chromium, on the shipped model."""

import pandas as pd
from playwright.sync_api import expect

from verbfit_dashboard.charts.evaluation import scatter_chart

RATINGS = (
    "Unsere Urteile\r\n\r\nVerb;Relation;Nomen;Rating\r\ntrinken;Akkusativ;Wein;6,9\r\n"
    "trinken;obj;Straße;1,2\r\nlesen;DOBJ;Buch;7\r\nlesen;obj;Pferd;1,5\r\nlesen;obj;=Xqzzy;3\r\n"
)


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


def test_a_side_can_be_set_and_a_predictor_is_compared(visitor):
    rows = [
        "hi;lesen;obj;Buch;7;1,5",
        "hi;trinken;obj;Wein;6;2",
        "wenig plausibel;lesen;obj;Zeitung;2;9",
    ]
    page = visitor.open("evaluate", view="items")
    visitor.upload("u.csv", "\n".join(["cond;verb;rel;noun;rating;Surprisal", *rows]).encode())
    assert "wrong side for their condition: 1 of 3" in visitor.text
    visitor.select("wenig plausibel", "either")
    assert "wrong side for their condition: 0 of 3" in visitor.text
    visitor.click("Your predictors")
    assert "Surprisal: too few items" in visitor.text
    with page.expect_download() as download:
        page.get_by_role("button", name="Excel").click()
    assert pd.read_excel(download.value.path(), engine="calamine")["rho"].tolist() == [-1]
    visitor.click("Remove")
    visitor.upload("leer.csv", b"")
    assert "leer.csv is empty" in visitor.text


def test_the_plot_has_an_item_whose_relation_has_no_name():
    rows = {"verb": "beklemek", "relation": ["obj", "için"], "noun": "otobüs"}
    chart = scatter_chart(pd.DataFrame(rows).assign(rating=[7, 1], plausibility=[2, 1]))
    assert [(trace.name, len(trace.x)) for trace in chart.data] == [("obj", 1), ("other", 1)]
