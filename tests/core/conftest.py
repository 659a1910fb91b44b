import pytest

from verbfit.model import load_from

from .tiny import tiny_bundle


@pytest.fixture(scope="module")
def bundle():
    return tiny_bundle()


@pytest.fixture(scope="module")
def german(bundle):
    return load_from(bundle, "de", "paper")
