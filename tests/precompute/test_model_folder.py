"""Writing a model never loses the previous one, and a damaged one says what is wrong."""

import errno
import itertools
import json
import os
import subprocess
import sys

import numpy as np
import pytest

from verbfit import InputError, ModelError
from verbfit.storage.store import MANIFEST, Store
from verbfit_precompute.engine.build import Build
from verbfit_precompute.stages.pack import pack

# Writes model 2 over model 1, and dies without any clean-up at the nth change to the disk.
KILLED_BUILD = """
import itertools, os, pathlib, sys
import numpy as np
from verbfit_precompute.engine.build import Build
from verbfit_precompute.stages.pack import pack

steps = itertools.count(1)
def die(event, arguments):
    if event in ("os.rename", "os.remove") and next(steps) == int(sys.argv[2]):
        os._exit(9)
sys.addaudithook(die)
folder = pathlib.Path(sys.argv[1])
build = Build(folder / "cache")
for name in ("a/first", "b/second"):
    build.make(name, lambda: {"value": np.array(2)}, settings=2)
pack(build, folder / "model")
"""


def write_model(folder, value):
    build = Build(folder / "cache")
    for name in ("a/first", "b/second"):
        build.make(name, lambda: {"value": np.array(value)}, settings=value)
    pack(build, folder / "model")
    return folder / "model"


def values(model):
    store = Store.open(model)
    return [int(store.read(name)["value"]) for name in store.parts]


def files(model):
    return {str(p.relative_to(model)): p.read_bytes() for p in model.rglob("*") if p.is_file()}


def test_a_build_killed_at_any_step_leaves_a_whole_model_and_resumes(tmp_path):
    expected, survivors = files(write_model(tmp_path / "undisturbed", 2)), set()
    for step in itertools.count(1):
        folder = tmp_path / str(step)
        model = write_model(folder, 1)
        if not subprocess.run([sys.executable, "-c", KILLED_BUILD, folder, str(step)]).returncode:
            break
        survivors.add(tuple(values(model)))
        assert files(write_model(folder, 2)) == expected
    assert survivors == {(1, 1), (2, 2)}


@pytest.mark.parametrize("writes", range(4))
def test_a_full_disk_leaves_the_previous_model(tmp_path, monkeypatch, writes):
    before, calls = files(write_model(tmp_path, 1)), itertools.count()

    def sync(_):
        if next(calls) == writes:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(OSError, match="No space"):
        write_model(tmp_path, 2)
    assert files(tmp_path / "model") == before


def test_a_folder_that_is_no_model_is_left_alone(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="not a verbfit model"):
        write_model(tmp_path, 1)
    assert files(tmp_path / "model") == {"thesis.txt": b"mine"}


def test_a_users_file_inside_a_model_survives_a_rebuild(tmp_path):
    (write_model(tmp_path, 1) / "a" / "notes.txt").write_text("mine")
    assert (write_model(tmp_path, 2) / "a" / "notes.txt").read_text() == "mine"


def test_an_unchanged_stage_is_skipped_and_a_changed_need_reruns_it(tmp_path):
    runs = []
    for value in (1, 1, 2):
        build = Build(tmp_path)
        build.make("first", lambda value=value: {"value": np.array(value)}, settings=value)
        build.make("second", lambda value=value: runs.append(value) or {}, needs=["first"])
    assert runs == [1, 2]


def change_manifest(model, **changes):
    (model / MANIFEST).write_text(json.dumps(json.loads((model / MANIFEST).read_text()) | changes))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda model, part: part.write_bytes(part.read_bytes()[:-9]), "truncated or was altered"),
        (lambda model, part: part.unlink(), "is missing"),
        (lambda model, part: (model / MANIFEST).write_text('{"format": "verb'), "is damaged"),
        (lambda model, part: (model / MANIFEST).unlink(), "is not a verbfit model"),
        (lambda model, part: change_manifest(model, format_version=99), "Upgrade verbfit"),
        (lambda model, part: change_manifest(model, parts={"../x": "0" * 64}), "is damaged"),
    ],
)
def test_a_damaged_model_gets_one_line(tmp_path, damage, message):
    model = write_model(tmp_path, 1)
    damage(model, next(model.glob("a/*")))
    with pytest.raises(ModelError, match=message) as caught:
        values(model)
    assert "\n" not in str(caught.value)
