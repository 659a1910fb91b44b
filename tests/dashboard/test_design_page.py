"""The Design page, by menu, click and Back."""


def test_a_rejected_noun_gives_way_and_back_restores_it(visitor):
    visitor.open()
    visitor.menu("Design")
    box = visitor.page.get_by_label("Reject a noun, and get the next best")
    # A list closes when the page scrolls, so the scroll must be over before the click.
    box.scroll_into_view_if_needed()
    visitor.settle()
    box.click()
    noun = visitor.page.get_by_role("option").first.inner_text()
    visitor.page.get_by_role("option").first.click()
    visitor.settle()
    assert f"Rejected: {noun}" in visitor.text
    with visitor.page.expect_download() as download:
        visitor.click("Download the items")
    saved = download.value.path().read_text(encoding="utf-8-sig")
    assert saved.startswith("item,condition,verb,relation,noun,sentence,target,")
    assert f",{noun}," not in saved
    visitor.back()
    assert "Rejected" not in visitor.text
