"""The stages that one language goes through, whether a recipe or `--language` asked for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from verbfit.arrays import Arrays, Floats
from verbfit.corpora.streams import encoding_notes
from verbfit.languages import get_language
from verbfit.presets import PAPER, TUNED, Preset
from verbfit.storage import part_names
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.build_report import BuildReport, make_report
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum, fingerprint
from verbfit_precompute.engine.code import code_key
from verbfit_precompute.engine.workers import in_own_process, side_by_side
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.annotate import parser_key
from verbfit_precompute.stages.corpus_size import build_corpus_sizes
from verbfit_precompute.stages.counting.running_text import Text, TokenShards, count_text
from verbfit_precompute.stages.counting.stage import count_parses
from verbfit_precompute.stages.effort import QUICK, THOROUGH
from verbfit_precompute.stages.gold import find_gold
from verbfit_precompute.stages.history import build_history
from verbfit_precompute.stages.maps.layout import warm_up
from verbfit_precompute.stages.maps.stage import start_map
from verbfit_precompute.stages.paper import build_paper_space
from verbfit_precompute.stages.phrasal.stage import build_phrasal_verbs
from verbfit_precompute.stages.probe import build_probe
from verbfit_precompute.stages.senses.stage import build_senses
from verbfit_precompute.stages.tagging.annotation import given_annotation, parse_text
from verbfit_precompute.stages.tagging.guessed_triples import guess_triples
from verbfit_precompute.stages.tagging.raw_text import RawText
from verbfit_precompute.stages.tagging.stage import tag_text
from verbfit_precompute.stages.teacher.stage import build_teacher
from verbfit_precompute.stages.tuned.stage import build_space, build_syntax_models, build_views
from verbfit_precompute.stages.tuned.views import spacy_view
from verbfit_precompute.text.corpus import TextShard, by_genre, interleave, shard_corpus
from verbfit_precompute.text.pretrained_vectors import check_vectors, read_vectors
from verbfit_precompute.text.seeds import Pair, read_seeds, seed_ids

# What the user is told, and what is done.
Step = tuple[str, Callable[[], None]]


@dataclass
class LanguageBuild:
    """Each step leaves here what later ones need."""

    build: Build
    plan: BuildPlan
    language: str
    # For the report. They name the user's files, so they stay out of the model.
    notes: list[str] = field(default_factory=list)
    seeds: list[Pair] = field(default_factory=list)
    # The translations that tagging found, from which a quick `tuned` starts.
    first_pairs: list[Pair] = field(default_factory=list)
    shards: list[TextShard] = field(default_factory=list)
    # The token file of each parsed shard; and those together with the treebanks' and the triples'.
    parsed: dict[TextShard, Path] = field(default_factory=dict)
    annotated: list[Path] = field(default_factory=list)
    text: Text = field(init=False)
    report: BuildReport = field(init=False)
    # Each waits for a map that was begun, and adds it.
    maps: list[Callable[[], None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.own, self.name = self.plan.languages[self.language], get_language(self.language).name
        self.effort = THOROUGH if self.own.parses_all else QUICK
        wanted = self.language != ENGLISH and not self.plan.paper_only
        self.has_maps = wanted and bool(find_spec("umap"))

    def steps(self) -> Iterator[Step]:
        """All but the wait for the maps, which comes once the model is written."""
        yield f"Reading the {self.name} files", self.read
        if self.own.parser:
            yield f"Parsing the {self.name} text", self.parse
        yield f"Finding {self.name} lemmas and parts of speech", self.find_words
        yield f"Counting {self.name} words and their neighbours", self.count
        if self.language != ENGLISH:
            yield f"Finding English translations for {self.name} words", self.translate
        else:
            yield "Training the tuned preset for English", self.tune
        # This only makes pages answer sooner, which is not worth the time of a quick build.
        if self.plan.base is None:
            yield f"Preparing the word probe for {self.name}", self.prepare_probe

    def read(self) -> None:
        own, cache = self.own, self.build.cache
        # Whatever can be refused quickly comes before the corpus.
        self.notes += encoding_notes([*own.files, *own.treebanks], own.encoding)
        if own.seeds:
            self.seeds = read_seeds(own.seeds, self.language, own.encoding, self.notes)
        if own.vectors:
            self._check_vectors(own.vectors)
        self.annotated = given_annotation(own, self.language, cache, self.notes)
        if self.has_maps:
            # Reading takes one core only.
            in_own_process(warm_up)
        corpora = [shard_corpus(c.files, c.genre, cache, own.encoding) for c in own.corpora]
        self.shards = interleave(corpora)
        if self.plan.base and len(corpora) > 1:
            self.notes += [f'The genre "{c.genre}" begins with {c.files[0]}.' for c in own.corpora]
        self.build.manifest["languages"][self.language] = {
            "parser": Path(own.parser).name,
            "words": own.words,
            "corpora": [
                {"genre": corpus.genre, "source": corpus.source, "licence": corpus.licence}
                | {"words": sum(s.words for s in cut), "text": fingerprint([s.digest for s in cut])}
                for corpus, cut in zip(own.corpora, corpora, strict=True)
            ],
        }

    def parse(self) -> None:
        self.parsed = parse_text(self.own, self.shards, self.language, self.build.cache)
        self.annotated += self.parsed.values()
        words = sum(shard.words for shard in self.parsed)
        self.build.manifest["languages"][self.language]["parsed_words"] = words
        self.notes.append(f"{self.own.parser} parsed {words:,} words.")

    def find_words(self) -> None:
        genres = by_genre(self.shards)
        if self.own.parses_all:
            self.text = TokenShards({g: [self.parsed[s] for s in cut] for g, cut in genres.items()})
        else:
            self.text, self.seeds, self.first_pairs = tag_text(
                self.build, self.own, self.language, genres, self.annotated, self.seeds, self.notes
            )

    def count(self) -> None:
        count_text(self.build, self.language, self.text, self.own.words, self._count_triples)

    def _count_triples(self) -> None:
        if self.annotated:
            count_parses(self.build, self.language, self.annotated, self.own.words)
        if isinstance(self.text, RawText) and not self.own.parser:
            guess_triples(self.build, self.language, self.text, not self.own.triples)

    def translate(self) -> None:
        source, target = (self.build.bundle.language(code) for code in (self.language, ENGLISH))
        if self.seeds:
            given = seed_ids(self.seeds, source.vocabulary(), target.vocabulary())
            self.notes.append(
                f"{len(given):,} of the {len(self.seeds):,} extra seeds are frequent enough."
            )
        if self.plan.paper_only:
            self._bootstrap()
        elif self.effort.after_paper:
            self._bootstrap()
            self.tune()
        else:
            side_by_side(self.tune, self._bootstrap)
        self.report = make_report(self.build.bundle, self.language, self.notes)
        if warnings := self.report.warnings:
            self.build.manifest["languages"][self.language]["warnings"] = warnings

    def _bootstrap(self) -> None:
        build_paper_space(self.build, self.language, self.seeds)
        self._start_map(PAPER)

    def tune(self) -> None:
        build, language, effort = self.build, self.language, self.effort
        build_views(build, language, self._pretrained, self._vectors_key(), effort)
        build_space(build, language, self.seeds + self.first_pairs, effort)
        self._start_map(TUNED)
        if language == ENGLISH:
            build_syntax_models(build, language, effort)
            build_teacher(build, self.plan)
            build_phrasal_verbs(build, self.plan)
        else:
            side_by_side(
                partial(build_senses, build, language, self.annotated, effort),
                partial(build_syntax_models, build, language, effort),
            )

    def _start_map(self, preset: Preset) -> None:
        if self.has_maps:
            self.maps.append(start_map(self.build, self.language, preset, self.effort))

    def prepare_probe(self) -> None:
        build, plan, language = self.build, self.plan, self.language
        if language != ENGLISH:
            build_probe(build, language, find_gold(plan, language).dictionary)
            build_history(build, plan, language)
            if self.own.parses_all:
                build_corpus_sizes(build, plan, language, self.parsed)

    def draw_maps(self) -> None:
        if not self.has_maps:
            self.notes.append('There is no map: that needs pip install ".[build]".')
            return
        cause = ""
        for finish in self.maps:
            try:
                finish()
            # UMAP compiles code as it runs, and fails in many ways with an unsuitable numba.
            except Exception as error:
                cause = cause or " ".join(f"{type(error).__name__}: {error}".split())[:200]
        if cause:
            self.notes.append(
                f"A map could not be drawn ({cause}). The model is whole without it. To add it, "
                "run pip install --upgrade umap-learn numba, and the same command again."
            )

    def _check_vectors(self, path: Path) -> None:
        def check() -> Arrays:
            return {"notes": pack_strings(check_vectors(path, self.own.encoding))}

        name = part_names.vector_notes(self.language)
        self.build.make(name, check, settings=self._vectors_key(), code=[check_vectors])
        self.notes += [f"{path}: {note}" for note in unpack_strings(self.build.read(name)["notes"])]

    def _pretrained(self) -> Floats | None:
        """The given file's, or else the parser's."""
        own, vocabulary = self.own, self.build.bundle.language(self.language).vocabulary()
        if own.vectors:
            return read_vectors(own.vectors, vocabulary, own.encoding)
        if own.parser:
            return spacy_view(own.parser, self.text.count_forms(vocabulary), vocabulary)
        return None

    def _vectors_key(self) -> object:
        if self.own.vectors:
            return checksum(self.own.vectors), self.own.encoding, code_key(read_vectors)
        return self.own.parser and (parser_key(self.own.parser), self.text.key)
