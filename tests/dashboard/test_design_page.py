"""The Design page, by menu, click and Back."""

VERBS = "Verbs, with commas or one a line. To fix a plausible noun, write verb=noun."


def test_a_rejected_noun_gives_way_until_back_and_a_long_list_goes_with_its_language(visitor):
    visitor.open()
    visitor.menu("Design")
    visitor.select("Reject a noun, and get the next best")
    noun = visitor.address["reject"]
    assert f"Rejected: {noun}" in visitor.text
    with visitor.page.expect_download() as download:
        visitor.click("Download the items")
    saved = download.value.path().read_text(encoding="utf-8-sig")
    assert saved.startswith("item,condition,verb,relation,noun,sentence,target,")
    assert f",{noun}," not in saved
    visitor.back()
    assert "Rejected" not in visitor.text
    visitor.type(VERBS, "lesen," + " " * 1_500 + "essen", "Control+Enter")
    assert "verbs-ticket" in visitor.address
    visitor.click("Spanish")
    assert visitor.value(VERBS).startswith("beber")
