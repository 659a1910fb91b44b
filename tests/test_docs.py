"""The Python examples of README.md and docs/ run. A page's examples continue each other."""

import re
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if EXAMPLE.search(page.read_text(encoding="utf-8"))
]


def write_readers_files():
    """Those that the examples ask their reader to bring."""
    nouns = {"Wein": 7, "Wasser": 6.5, "Suppe": 4, "Brot": 2, "Straße": 1}
    rows = [("trinken", "obj", noun, rating) for noun, rating in nouns.items()]
    ratings = pd.DataFrame(rows, columns=["verb", "relation", "noun", "rating"])
    ratings.to_excel("ratings.xlsx", index=False)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_readers_files()
    text, names = page.read_text(encoding="utf-8"), {}
    for example in EXAMPLE.finditer(text):
        # Blank lines in front make a traceback give the line of the page.
        code = "\n" * text.count("\n", 0, example.start(1)) + example[1]
        exec(compile(code, page, "exec"), names)


def test_the_pages_with_examples_are_found():
    assert {"README.md", "reference.md", "classes.md"} <= {page.name for page in PAGES}
