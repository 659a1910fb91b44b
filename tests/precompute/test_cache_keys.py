"""A cached result is remade when its code or tools change, and only then."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import verbfit
import verbfit_precompute
from verbfit.syntax.parser import MODELS_VARIABLE
from verbfit_precompute.engine.code import import_closure
from verbfit_precompute.stages.annotate import parser_key

PRINT_KEYS = """
from verbfit_precompute.engine.code import _closure_key as key
print(key("verbfit.syntax.parser"), key("verbfit_precompute.stages.counting.running_text"))
"""


def test_an_edit_to_an_indirect_import_changes_only_the_keys_that_depend_on_it(tmp_path):
    for package in (verbfit, verbfit_precompute):
        shutil.copytree(Path(package.__file__).parent, tmp_path / package.__name__)

    def keys():
        return subprocess.check_output([sys.executable, "-c", PRINT_KEYS], cwd=tmp_path).split()

    parsing, counting = keys()
    with (tmp_path / "verbfit" / "spaces" / "association.py").open("a") as source:
        source.write("EDITED = True\n")
    new_parsing, new_counting = keys()
    assert (new_parsing == parsing, new_counting == counting) == (True, False)


@pytest.mark.parametrize(
    ("stage", "library", "foreign"),
    [
        ("verbfit.syntax.parser", "spacy", "verbfit.syntax.extraction"),
        ("verbfit_precompute.stages.counting.running_text", "simplemma", "verbfit.scoring"),
    ],
)
def test_a_costly_stage_depends_on_its_libraries_but_not_on_later_code(stage, library, foreign):
    closure = import_closure(stage)
    assert library in closure
    assert not [module for module in closure if module.startswith(foreign)]


def test_another_release_of_a_spacy_model_has_another_key(tmp_path, monkeypatch):
    monkeypatch.setenv(MODELS_VARIABLE, str(tmp_path))
    keys = set()
    for release in ("3.7.0", "3.8.0"):
        (folder := tmp_path / "xx_sm" / f"xx_sm-{release}").mkdir(parents=True)
        (folder / "meta.json").write_text(f'{{"version": "{release}"}}')
        keys.add(parser_key("xx_sm"))
    assert len(keys) == 2
