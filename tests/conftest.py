"""What some tests need beyond pip. They skip without it, except in CI."""

import contextlib
import io
import os
from pathlib import Path

import pytest
from hypothesis import settings

from verbfit import InputError
from verbfit.loading.bundle import open_bundle
from verbfit_precompute.cli import main

from .cipher import WORDS, cipher_words, write_cipher_text

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """On several cores a file's tests stay together, so that no costly fixture is made twice."""
    if config.pluginmanager.hasplugin("xdist"):
        building = {item.path for item in items if "own_build" in item.fixturenames}
        for item in items:
            group = "own_build" if item.path in building else item.path.stem
            item.add_marker(pytest.mark.xdist_group(group))


def _missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def missing():
    return _missing


@pytest.fixture(scope="session")
def parsers():
    """The smallest spaCy model of each language."""
    from verbfit.syntax.parser import get_parser

    names = {"en": "en_core_web_sm", "de": "de_core_news_sm", "es": "es_core_news_md"}
    try:
        for name in names.values():
            get_parser(name)
    except InputError as error:
        _missing(str(error))
    return names


@pytest.fixture(scope="session")
def data():
    """The folder of corpora and gold standards that the recipe is built from."""
    folder = Path(os.environ.get("VERBFIT_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not (folder / "corpora").is_dir():
        _missing("set VERBFIT_DATA to the folder that holds corpora/")
    return folder


@pytest.fixture(scope="session")
def own_build(tmp_path_factory):
    """`verbfit-build --language` on the cipher, with a few triples: its folder and its report."""
    folder = tmp_path_factory.mktemp("eigene Sprache ä")
    text = write_cipher_text(folder / "text.txt")
    english = open_bundle().language("en")
    slots, words = english.slots(), cipher_words()
    rows = [
        f"{words[slots.verbs[slot]]},{slots.relation(slot)},{words[noun]}\n"
        for slot, noun in zip(*(slots.heads[:, :WORDS] > 20).nonzero(), strict=True)
        if slots.verbs[slot] < WORDS and slots.relation(slot) in ("subj", "obj")
    ]
    (folder / "triples.csv").write_text("verb,relation,noun\n" + "".join(rows), encoding="utf-8")
    options = ["--triples", folder / "triples.csv", "--cache", folder / "cache", "--jobs", 1]
    with contextlib.redirect_stdout(io.StringIO()) as report:
        status = main([*map(str, ["--language", "xx", text, "--out", folder / "model", *options])])
    assert status == 0
    return folder, report.getvalue()
