"""The line of stages that turns a plan into a model."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path

from verbfit.errors import InputError, ModelError
from verbfit.loading.bundle import Bundle
from verbfit.storage import part_names
from verbfit.storage.store import Store
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum
from verbfit_precompute.engine.code import installed_version
from verbfit_precompute.engine.progress import announce
from verbfit_precompute.evaluation import build_evaluation
from verbfit_precompute.evaluation.ablation import build_ablation
from verbfit_precompute.language_build import LanguageBuild, Step
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.report import BuildReport
from verbfit_precompute.stages.classes.stage import build_classes
from verbfit_precompute.stages.pack import pack

TOOLS = ("verbfit", "numpy", "scipy", "simplemma", "spacy", "umap")


def build_model(plan: BuildPlan, cache: Path, out: Path) -> list[BuildReport]:
    """Write the model to `out`. Returns a report on each source language."""
    build = _start(plan, cache)
    languages = [LanguageBuild(build, plan, code) for code in plan.languages]
    sources = [language for language in languages if language.language != ENGLISH]

    def draw_maps() -> None:
        for source in sources:
            source.draw_maps()
        pack(build, out)

    optional = {
        "classes": ("Reading WordNet and its corpora", partial(build_classes, build, plan)),
        "evaluation": ("Measuring the model", partial(build_evaluation, build, plan)),
        "ablation": ("Measuring each piece of tuned", partial(build_ablation, build, plan)),
    }
    steps: list[Step] = [optional["classes"]] if "classes" in plan.sections else []
    steps += [step for language in languages for step in language.steps()]
    steps += [optional[name] for name in ("evaluation", "ablation") if name in plan.sections]
    steps.append(("Writing the model", partial(pack, build, out)))
    # The model does not wait for its maps, as UMAP may compile for minutes after an install.
    if sources and not plan.paper_only:
        steps.append(("Finishing the maps of the space, and adding them", draw_maps))
    for number, (description, step) in enumerate(steps, 1):
        announce(number, len(steps), description)
        step()
    return [source.report for source in sources]


def _start(plan: BuildPlan, cache: Path) -> Build:
    """An empty build, or one with the base model's English side and classes."""
    tools = {tool: version for tool in TOOLS if (version := installed_version(tool))}
    if plan.base is None:
        if missing := [name for name in ("spacy", "umap", "nltk") if not find_spec(name)]:
            raise InputError(f'A recipe needs {missing[0]}. Run: pip install ".[build]"')
        return Build(cache, {"languages": {}, "tools": tools})
    store = Store.open(plan.base)
    sources = set(Bundle(store).source_languages)
    # The base's figures say nothing of the new model, and no one asked for non-commercial data.
    left_out = (part_names.FIGURES, part_names.NONCOMMERCIAL)
    parts = {
        name: part
        for name, part in store.parts.items()
        if sources.isdisjoint(name.split("/")) and not name.startswith(left_out)
    }
    # A damaged base is refused now, not once the corpus is counted.
    for part in parts.values():
        if not part.path.is_file() or checksum(part.path) != part.sha256:
            raise ModelError(f"{part.path} is missing or damaged. Copy or build --base again.")
    english = store.manifest.get("languages", {}).get(ENGLISH, {})
    english["corpora"] = [
        {key: value for key, value in corpus.items() if key != "path"}
        for corpus in english.get("corpora", [])
    ]
    return Build(cache, {"languages": {ENGLISH: english}, "tools": tools}, parts)
