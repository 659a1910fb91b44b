"""The map, in Chromium, on the shipped model."""

from .conftest import Visitor


def labels(page):
    return page.locator(".textpoint text")


def middle(label):
    box = label.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_triple_leads_to_its_slot_where_zooming_labels_more_nouns_that_take_clicks(visitor):
    visitor.page.set_viewport_size({"width": 1280, "height": 1000})
    page = visitor.open(verb="lesen", relation="obj", noun="Buch")
    visitor.click("On the map")
    visitor.arrive("Map")
    assert "object of lesen" in visitor.text
    assert "object of read" in visitor.text
    before = set(labels(page).all_text_contents())
    visitor.do(page.get_by_role("button", name="Zoom in").click)
    assert "window" in visitor.address
    zoomed, shown = visitor.address, labels(page).all_text_contents()
    added = [word for word in shown if word not in before]
    assert len(added) > 10
    page.mouse.click(*middle(labels(page).nth(shown.index(added[0]))))
    visitor.arrive("Triple")
    assert visitor.address["noun"] == added[0]
    assert (visitor.address["language"], visitor.address["verb"]) in {
        ("de", "lesen"),
        ("en", "read"),
    }
    visitor.back()
    assert visitor.address == zoomed
    assert labels(page).all_text_contents() == shown


def test_each_tap_opens_the_word_under_the_finger(browser, server):
    with browser.new_context(viewport={"width": 390, "height": 1400}, has_touch=True) as phone:
        visitor = Visitor(phone.new_page(), server)
        page = visitor.open("map")
        for number in (0, 5):
            word = labels(page).nth(number).text_content()
            page.touchscreen.tap(*middle(labels(page).nth(number)))
            visitor.arrive("Word probe")
            assert visitor.address["word"] == word
            visitor.back()
