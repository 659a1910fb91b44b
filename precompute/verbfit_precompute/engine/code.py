"""A digest of the code behind a result, so that no cached result outlives a change to it."""

import ast
import functools
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from verbfit.storage.npz import AST_LOCK
from verbfit_precompute.engine.cache import fingerprint

_OWN_PACKAGES = ("verbfit", "verbfit_precompute")
# These run the stages and word their errors. They decide no result.
_PLUMBING = ("verbfit_precompute.engine", "verbfit.errors")
_DISTRIBUTIONS = {"umap": "umap-learn", "sklearn": "scikit-learn"}


def code_key(*roots: object) -> str:
    """Covers the modules that define these functions or classes, all of our modules that those
    import, directly or not, and the version of every library that any of them imports.
    """
    with AST_LOCK:
        return fingerprint([_closure_key(_module_name(root)) for root in roots])


def import_closure(module: str) -> set[str]:
    found, waiting = set(), [module]
    while waiting:
        if (name := waiting.pop()) not in found and not name.startswith(_PLUMBING):
            found.add(name)
            waiting += _read(name)[1]
    return found


@functools.cache
def installed_version(package: str) -> str:
    try:
        return metadata.version(_DISTRIBUTIONS.get(package, package))
    except metadata.PackageNotFoundError:
        return ""


def _module_name(root: object) -> str:
    while isinstance(root, functools.partial):
        root = root.func
    return root.__name__ if isinstance(root, ModuleType) else root.__module__


@functools.cache
def _closure_key(module: str) -> str:
    return fingerprint({name: _read(name)[0] for name in import_closure(module)})


@functools.cache
def _read(module: str) -> tuple[str, list[str]]:
    """Our module's source and what it imports; or a library's version."""
    path = _source_file(module)
    if path is None:
        return installed_version(module), []
    source, names = path.read_text(encoding="utf-8"), []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            names += [name if _source_file(name) else node.module for name in inner]
    packages = ((name, name.partition(".")[0]) for name in names)
    return source, [
        name if package in _OWN_PACKAGES else package
        for name, package in packages
        if package not in sys.stdlib_module_names
    ]


@functools.cache
def _source_file(module: str) -> Path | None:
    package, *steps = module.split(".")
    if package not in _OWN_PACKAGES or not (spec := find_spec(package)) or not spec.origin:
        return None
    place = Path(spec.origin).parent.joinpath(*steps)
    # Where file names ignore case, the class Model would pass for the module model.
    files = (place / "__init__.py", place.with_suffix(".py")) if module.islower() else ()
    return next(filter(Path.is_file, files), None)
