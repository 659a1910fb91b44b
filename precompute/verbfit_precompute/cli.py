"""The `verbfit-build` command."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from pathlib import Path
from zipfile import BadZipFile

from platformdirs import user_cache_path

from verbfit.errors import InputError, VerbfitError
from verbfit_precompute.engine.cache import cache_size, clear_cache, open_cache
from verbfit_precompute.engine.workers import use_workers
from verbfit_precompute.plan import NO_PARSER, PARSED_WORDS, plan_language, read_recipe
from verbfit_precompute.stages.pack import reserve
from verbfit_precompute.text.wanted_seeds import TooFewSeedsError, ask_for_seeds

_USAGE = """%(prog)s --language CODE CORPUS... --out DIR [options]
       %(prog)s RECIPE.toml --out DIR [--data DIR] [--from MODEL] [options]
       %(prog)s --clear-cache [--cache DIR]"""
_RESUME = "Any model in --out is whole, and the same command resumes the build."
_OWN_LANGUAGE = (
    *("encoding", "treebanks", "triples", "vectors", "seeds", "tagger", "tagged_words"),
    *("genres", "lemmatise", "paper_only", "base"),
)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    options.cache = options.cache.expanduser().absolute()
    if options.clear_cache and (options.inputs or options.out):
        parser.error("--clear-cache builds nothing. Give it alone, or with --cache.")
    if not options.clear_cache and not (options.inputs and options.out):
        parser.error("give a CORPUS or a recipe, and --out DIR")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The report quotes the corpus, whose script the terminal may lack.
        sys.stdout.reconfigure(errors="replace")
    try:
        if options.clear_cache:
            _clear(options.cache)
        else:
            _build(options)
    except VerbfitError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail(f"Interrupted. {_RESUME}", 130)
    except (MemoryError, BrokenExecutor):
        return _fail(f"A worker was killed or memory ran out. Try fewer --jobs. {_RESUME}")
    except BadZipFile:
        return _fail(f"A file in the cache is damaged. Run {_clearing(options.cache)}")
    except OSError as error:
        place = error.filename or f"{options.out} or {options.cache}"
        full = error.errno in (errno.ENOSPC, errno.EFBIG)
        fix = "Make room" if full else "Check the path and its permissions"
        return _fail(f"{place}: {error.strerror or error}. {fix}. {_RESUME}")
    return 0


def _build(options: argparse.Namespace) -> None:
    given = {name: getattr(options, name) for name in _OWN_LANGUAGE if name in options}
    out, cache = options.out.expanduser(), options.cache
    if cache.resolve().is_relative_to(out.resolve()):
        raise InputError(f"The cache {cache} lies inside --out. Give --cache another folder.")
    if options.language and options.earlier:
        raise InputError("--from goes with a recipe. For another English side, give --base.")
    if options.language:
        plan = plan_language(options.language, options.inputs, (out, cache), **given)
    elif given or len(options.inputs) > 1 or options.inputs[0].suffix != ".toml":
        raise InputError(
            "Give one RECIPE.toml, or name the language of your text, as in: "
            "verbfit-build --language pt CORPUS --out DIR"
        )
    else:
        plan = read_recipe(options.inputs[0], options.data)
    # Word lists are millions of objects that stay. By default, garbage is looked for every 700.
    gc.set_threshold(200_000)
    # Importing the stages takes a second, which --help and a refusal need not wait for.
    from verbfit_precompute.build_report import labelled
    from verbfit_precompute.pipeline import build_model, finish_again

    with reserve(out, plan.languages), use_workers(options.jobs, options.scheduler):
        open_cache(cache)
        if options.earlier:
            finish_again(plan, options.earlier.expanduser(), cache, out)
            print(f"Wrote {out}")
            return
        try:
            reports = build_model(plan, cache, out)
        except TooFewSeedsError as error:
            raise InputError(f"{error} {ask_for_seeds(error.wanted, out)}") from error
    doubtful = [report for report in reports if report.warnings][:1]
    rows = [("To translate", ask_for_seeds(report.wanted, out)) for report in doubtful]
    rows += [("Left out", f"{file}: {reason}.") for file, reason in plan.left_out.items()]
    rows.append(("Cache", f"{cache}, {cache_size(cache)}. It holds your text, for you alone."))
    print(*reports, labelled(rows), sep="\n")
    print(f"Clear the cache with: {_clearing(cache)}")
    print(f'Wrote the model. Explore it with: verbfit-dashboard --model "{out}"')


def _clear(cache: Path) -> None:
    size = cache_size(cache)
    clear_cache(cache)
    print(f"Removed {size} from {cache}")


def _clearing(cache: Path) -> str:
    return f'verbfit-build --clear-cache --cache "{cache}"'


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "verbfit-build", _USAGE, "Build a verbfit model from your own text, or from a recipe."
    )
    add = parser.add_argument
    add("inputs", type=Path, nargs="*", metavar="CORPUS", help="text files or folders; or a recipe")
    add("--out", type=Path, metavar="DIR", help="the model folder to write")
    add("--language", metavar="CODE", help="the language of the text, such as pt")
    add("--data", type=Path, metavar="DIR", help="the folder that a recipe's paths start from")
    add(
        "--from",
        dest="earlier",
        type=Path,
        metavar="MODEL",
        help="with a recipe: keep this model's counts and spaces, and run only the later stages",
    )
    add(
        "--cache",
        type=Path,
        metavar="DIR",
        default=os.environ.get("VERBFIT_CACHE") or user_cache_path("verbfit"),
        help="where finished stages are kept (default: $VERBFIT_CACHE, or %(default)s)",
    )
    add("--clear-cache", action="store_true", help="delete what builds have kept there")
    add("--jobs", type=_positive, default=-1, metavar="N", help="cores to use (default: all)")
    add("--scheduler", metavar="ADDRESS", help="a Dask scheduler whose workers share the cache")

    add = parser.add_argument_group(
        "with --language", argument_default=argparse.SUPPRESS
    ).add_argument
    add("--encoding", metavar="NAME", help="of every file that is not Unicode (default: guessed)")
    add("--genres", metavar="NAMES", help="a name for each CORPUS, as in news,novels")
    add(
        "--treebank",
        dest="treebanks",
        type=Path,
        action="append",
        metavar="FILE",
        help="CoNLL-U, for argument mapping and parts of speech; may be repeated",
    )
    add(
        "--triples",
        type=Path,
        metavar="FILE",
        help="a table of verb, relation and noun, for argument mapping",
    )
    add(
        "--vectors",
        type=Path,
        metavar="FILE",
        help="word2vec or fastText vectors, for the tuned preset",
    )
    add(
        "--seeds",
        type=Path,
        metavar="FILE",
        help="a table of source and target: words and their English translations",
    )
    add(
        "--tagger",
        metavar="NAME",
        help=f'a spaCy model, or "{NO_PARSER}" (default: an installed one for the language)',
    )
    add(
        "--tagged-words",
        type=_positive,
        metavar="N",
        help=f"how much of the text it parses (default: {PARSED_WORDS})",
    )
    add(
        "--no-lemmatiser",
        dest="lemmatise",
        action="store_false",
        help="keep word forms, even if simplemma knows the language",
    )
    add("--paper-only", action="store_true", help="leave out the tuned preset and the maps")
    add(
        "--base",
        type=Path,
        metavar="DIR",
        help="the model whose English side is used (default: the shipped one)",
    )
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number from 1 up')
    return int(text)


def _fail(message: str, status: int = 1) -> int:
    print(message, file=sys.stderr)
    return status
