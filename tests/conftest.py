"""What some tests need beyond pip. They skip without it, except in CI."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from verbfit import InputError

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def _missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def missing():
    return _missing


@pytest.fixture(scope="session")
def parsers():
    """The smallest spaCy model of each language."""
    from verbfit_precompute.annotate import get_parser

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
