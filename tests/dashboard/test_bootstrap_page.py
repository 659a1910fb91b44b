"""The Bootstrap page, in Chromium, on the shipped model."""

import re

import pyarrow as pa
from playwright.sync_api import expect

from .server import ask, elements, visit


def test_bootstrap_searches_its_dimensions_and_leads_to_round_0_of_the_replay(visitor):
    # The map is drawn again for this width, and must stay in its round.
    visitor.page.set_viewport_size({"width": 1024, "height": 720})
    visitor.open("bootstrap")
    assert "Accuracy goes from" in visitor.text
    visitor.do(visitor.page.get_by_role("tab", name="Dimensions").click)
    visitor.type("Find a word", "Kirche")
    expect(visitor.page.locator("td", has_text="church").first).to_be_attached()
    visitor.click("Watch it on the map")
    visitor.arrive("Map")
    assert "With cognates as the only dimensions" in visitor.text
    assert visitor.address["round"] == "0"


def test_the_replay_shows_a_correction_in_the_round_that_bootstrap_lists_it_in(server):
    with visit(server) as client:
        shown = elements(client, "bootstrap", "view=changes&change=corrected&round=1")
        table = next(e.dataframe for e in list(shown) if e.HasField("dataframe"))
        row = pa.ipc.open_stream(table.arrow_data.data).read_all().to_pylist()[0]
        query = f"preset=paper&word={row['word']}&pos={row['pos']}"
        before, then = (ask(client, "map", f"{query}&round={number}") for number in (0, 1))
    first = r"→ :color\[\*\*(\w+)"
    assert re.search(first, then)[1] == row["after"] != re.search(first, before)[1]
