"""Charts as a browser draws them: nothing cut or overprinted, and clicks that open their word."""

import itertools

import pytest

TEXT_BOXES = """chart => {
    const frame = chart.getBoundingClientRect();
    return [...chart.querySelectorAll('.main-svg text')].map(text => {
        const box = text.getBoundingClientRect();
        return {
            text: text.textContent, left: box.left - frame.left, right: box.right - frame.left,
            top: box.top - frame.top, bottom: box.bottom - frame.top,
        };
    }).filter(box => box.text.trim());
}"""


def overprinted(boxes):
    """Lines of text may share the few pixels above and below their letters."""
    return [
        (a["text"], b["text"])
        for a, b in itertools.combinations(boxes, 2)
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 3
    ]


def test_no_figure_of_the_steps_is_cut_or_under_the_toolbar(visitor):
    page = visitor.open()
    for width in (1024, 390):
        page.set_viewport_size({"width": width, "height": 720})
        visitor.settle()
        for chart in page.get_by_test_id("stPlotlyChart").all():
            boxes, frame = chart.evaluate(TEXT_BOXES), chart.bounding_box()
            bar = chart.locator(".modebar").bounding_box()
            left, top = bar["x"] - frame["x"], bar["y"] - frame["y"]
            toolbar = {"left": left, "right": left + bar["width"]}
            toolbar |= {"text": "toolbar", "top": top, "bottom": top + bar["height"]}
            assert overprinted([*boxes, toolbar]) == []
            assert [b for b in boxes if b["left"] < -1 or b["right"] > frame["width"] + 1] == []


@pytest.mark.parametrize(("width", "word"), [(390, "Hirsch"), (1280, "deer")])
def test_map_labels_keep_apart_and_a_click_on_one_opens_its_word(visitor, width, word):
    visitor.page.set_viewport_size({"width": width, "height": 1200})
    page = visitor.open("map", verb="schießen", noun="Hirsch")
    boxes = page.get_by_test_id("stPlotlyChart").evaluate(TEXT_BOXES)
    assert len(boxes) > 20
    assert overprinted(boxes) == []
    label = page.locator(".annotation-text", has_text=word).first.bounding_box()
    page.mouse.click(label["x"] + 0.8 * label["width"], label["y"] + label["height"] / 2)
    visitor.arrive("Word probe")
    assert visitor.address["word"] == word
