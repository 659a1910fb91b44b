"""Offensive words stay off every page until the visitor types them or asks for them."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
from google.protobuf.message import Message
from playwright.sync_api import expect

import verbfit
import verbfit_dashboard

from .server import elements, launch, visit
from .test_views import VIEWS

# A dashboard whose mask takes every word for offensive, and leaves no plain letter of it.
MASK_EVERYTHING = """
import string, verbfit, verbfit_dashboard.cli
circled = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x24B6, 0x24EA))))
verbfit.Mask.apply = lambda self, text, language=None: text.translate(circled)
verbfit_dashboard.cli.main()
"""
WORD = re.compile(r"\b[^\W\d_]{4,}\b")
# What a visitor types herself, and what no visitor sees.
UNMASKED_FIELDS = {"id", "theme", "config", "url", "default", "column_order", "bidi_component"}


def shown_text(value):
    if isinstance(value, Message):
        fields = (own for field, own in value.ListFields() if field.name not in UNMASKED_FIELDS)
        return " ".join(map(shown_text, fields))
    if isinstance(value, bytes):
        return str(pa.ipc.open_stream(value).read_all().to_pydict())
    if isinstance(value, str) and value.startswith("{"):
        return " ".join(json_strings(json.loads(value)))
    if isinstance(value, str):
        return value
    return " ".join(map(shown_text, value)) if isinstance(value, Sequence) else ""


def json_strings(value):
    if isinstance(value, dict):
        value = [own for name, own in value.items() if name not in ("template", "bdata", "type")]
    if isinstance(value, list):
        return [text for own in value for text in json_strings(own)]
    return [value] if isinstance(value, str) else []


def test_no_word_of_the_model_reaches_any_view_without_passing_the_mask(tmp_path):
    (tmp_path / "text.txt").write_text("Der Hirsch frisst Kastanien.", encoding="utf-8")
    folders = (Path(package.__file__).parent for package in (verbfit, verbfit_dashboard))
    source = " ".join(p.read_text("utf-8") for folder in folders for p in folder.rglob("*.py"))
    own_words = set(WORD.findall(source.lower().replace("_", " ")))
    lemmas = {lemma for code in ("de", "en") for lemma in verbfit.load(code).vocabulary.lemmas}
    lemmas = {lemma for lemma in lemmas | {"Kastanien"} if lemma.lower() not in own_words}
    command = [sys.executable, "-c", MASK_EVERYTHING, "--no-browser", "--corpus", tmp_path]
    leaks = {}
    with launch(command, "--port") as server, visit(server.address) as client:
        for page, views in VIEWS.items():
            for view in views:
                shown = " ".join(map(shown_text, elements(client, page, f"language=de&{view}")))
                assert re.search("[Ⓐ-ⓩ]", shown), (page, view)
                if found := lemmas.intersection(WORD.findall(shown)):
                    leaks[page, view] = sorted(found)[:8]
    assert leaks == {}


def test_a_typed_slur_shows_but_its_translation_only_after_the_switch(visitor):
    model = verbfit.load("de")
    nearest = [found.word for found in model.translate("Neger", "noun")]
    slur = next(word for word in nearest if verbfit.Mask(["en"]).apply(word) != word)
    page = visitor.open("probe", word="Neger")
    assert "Neger" in visitor.text
    assert slur not in page.content()
    with page.expect_download() as download:
        page.get_by_test_id("stDownloadButton").filter(has_text="Neighbours").first.click()
    assert slur in download.value.path().read_text(encoding="utf-8-sig")
    visitor.click("Show slurs and obscenities")
    expect(page.locator(".main-svg text", has_text=slur).first).to_be_visible()
