"""The line of stages that turns a plan into a model."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from verbfit.errors import InputError, ModelError
from verbfit.loading.bundle import Bundle
from verbfit.loading.older import open_store
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.build_report import BuildReport
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum
from verbfit_precompute.engine.code import installed_version
from verbfit_precompute.engine.progress import announce
from verbfit_precompute.evaluation import build_evaluation
from verbfit_precompute.evaluation.ablation import build_ablation
from verbfit_precompute.evaluation.stage import KINDS
from verbfit_precompute.language_build import LanguageBuild, Step
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.classes.stage import build_classes
from verbfit_precompute.stages.gold import find_gold
from verbfit_precompute.stages.pack import pack
from verbfit_precompute.stages.phrasal.stage import build_phrasal_translations, build_phrasal_verbs
from verbfit_precompute.stages.probe import build_probe
from verbfit_precompute.stages.scale import build_scales
from verbfit_precompute.stages.teacher.stage import build_teacher

TOOLS = ("verbfit", "numpy", "scipy", "simplemma", "spacy", "umap")
_WRITTEN_BY_PACK = {"format", "format_version", "parts"}


def build_model(plan: BuildPlan, cache: Path, out: Path) -> list[BuildReport]:
    """Write the model to `out`. Returns a report on each source language."""
    build = _start(plan, cache)
    languages = [LanguageBuild(build, plan, code) for code in plan.languages]
    sources = [language for language in languages if language.language != ENGLISH]

    def draw_maps() -> None:
        for source in sources:
            source.draw_maps()
        pack(build, out)

    steps: list[Step] = []
    if "classes" in plan.sections:
        steps.append(("Reading WordNet and its corpora", partial(build_classes, build, plan)))
    steps += [step for language in languages for step in language.steps()]
    steps += _last_steps(build, plan, out)
    # The model does not wait for its maps, as UMAP may compile for minutes after an install.
    if sources and not plan.paper_only:
        steps.append(("Finishing the maps of the space, and adding them", draw_maps))
    _run(steps)
    return [source.report for source in sources]


def finish_again(plan: BuildPlan, model: Path, cache: Path, out: Path) -> None:
    """Keep the counts and spaces of `model`, which take hours, and run the stages after them."""
    store = open_store(model)
    store_languages = Bundle(store).languages
    if missing := set(plan.languages) - set(store_languages):
        raise InputError(
            f"{model} lacks the recipe's language {min(missing)}. Build without --from."
        )
    manifest = {key: store.manifest[key] for key in store.manifest.keys() - _WRITTEN_BY_PACK}
    # Figures that are not measured again would describe another scorer.
    stale = tuple(part_names.figures(kind, "") for kind in KINDS)
    # Phrasal verbs share the columns of the teacher that is about to be replaced.
    stale += (part_names.PHRASAL_VERBS, *map(part_names.phrasal_translations, store_languages))
    parts = {name: part for name, part in store.parts.items() if not name.startswith(stale)}
    build = Build(cache, dict(sorted(manifest.items())), parts)
    steps: list[Step] = [
        ("Asking the English language model", partial(build_teacher, build, plan)),
        ("Finding English phrasal verbs", partial(build_phrasal_verbs, build, plan)),
    ]
    for code in plan.source_languages:
        probe = partial(build_probe, build, code, find_gold(plan, code).dictionary)
        steps.append((f"Preparing the word probe for {code}", probe))
    _run([*steps, *_last_steps(build, plan, out)])


def _last_steps(build: Build, plan: BuildPlan, out: Path) -> Iterator[Step]:
    if "phrasal_verbs" in plan.sections:
        yield "Translating by phrasal verbs", partial(build_phrasal_translations, build, plan)
    if "evaluation" in plan.sections:
        yield "Fitting the scale from 1 to 7", partial(build_scales, build, plan)
        yield "Measuring the model", partial(build_evaluation, build, plan)
    if "ablation" in plan.sections:
        yield "Measuring each piece of tuned", partial(build_ablation, build, plan)
    yield "Writing the model", partial(pack, build, out)


def _run(steps: Sequence[Step]) -> None:
    for number, (description, step) in enumerate(steps, 1):
        announce(number, len(steps), description)
        step()


def _start(plan: BuildPlan, cache: Path) -> Build:
    """An empty build, or one with the base model's English side and classes."""
    tools = {tool: version for tool in TOOLS if (version := installed_version(tool))}
    if plan.base is None:
        if missing := [name for name in ("spacy", "umap", "nltk") if not find_spec(name)]:
            raise InputError(f'A recipe needs {missing[0]}. Run: pip install ".[build]"')
        return Build(cache, {"languages": {}, "tools": tools})
    store = open_store(plan.base)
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
