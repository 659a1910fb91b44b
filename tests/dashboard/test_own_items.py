"""The Evaluate page keeps a visitor's rows, and pools only her raters."""

import pandas as pd

ROWS = [
    f"{rater};{condition};öffnen;Akk;Tür;{rating}"
    for rater in ("Ana", "Bo")
    for condition, rating in (("früh", 7), ("spät", 2))
]


def test_the_download_has_her_rows_and_the_pooled_table_her_conditions(visitor):
    page = visitor.open("evaluate", view="items", detail="scores")
    content = "\n".join(["VP;Bedingung;Verb;Kasus;Nomen;Urteil", *ROWS]).encode("cp1252")
    visitor.upload("studie.csv", content)
    assert "read as cp1252" in visitor.text
    assert "Pooled 4 rows into 2 items" in visitor.text

    def saved(label):
        with page.expect_download() as download:
            page.get_by_test_id("stDownloadButton").filter(has_text=label).locator("button").click()
        return pd.read_csv(download.value.path())

    assert saved("CSV")[["VP", "Nomen", "Urteil"]].to_numpy().tolist()[-1] == ["Bo", "Tür", 2]
    pooled = saved("Pooled table")[["Bedingung", "rating", "raters"]]
    assert pooled.to_numpy().tolist() == [["früh", 7, 2], ["spät", 2, 2]]
