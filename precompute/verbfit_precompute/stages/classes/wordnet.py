"""WordNet, its domain labels and other languages' links to it, as taxonomies and inventories."""

import tarfile
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from xopen import xopen

from verbfit.classes.wordnet.inventory import SenseInventory, lookup_form
from verbfit.classes.wordnet.taxonomy import Taxonomy, synset_key
from verbfit.languages import get_language
from verbfit_precompute.stages.classes.hierarchy import SynsetEntry, make_inventory, make_taxonomy

POS_LETTERS = {"noun": "n", "verb": "v"}


@contextmanager
def open_wordnet(archive: Path) -> Iterator[Any]:
    """NLTK's reader over an archive of WordNet's database files."""
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class Reader(WordNetCorpusReader):  # type: ignore[misc]
        def map_wn(self, version: str = "wordnet") -> None:
            """NLTK would map to its own download of WordNet, which nothing here needs."""

        def open(self, file: str) -> Any:
            """NLTK leaves its files open, and Windows removes no folder that holds open files."""
            return opened.enter_context(closing(super().open(file)))

    with tempfile.TemporaryDirectory() as folder, ExitStack() as opened:
        with tarfile.open(archive) as files:
            files.extractall(folder, filter="data")
        # NLTK reads corpora only from the folders on its data path.
        nltk.data.path.append(folder)
        try:
            with warnings.catch_warnings(action="ignore", category=UserWarning):
                reader = Reader(str(next(Path(folder).rglob("data.noun")).parent), None)
            yield reader
        finally:
            nltk.data.path.remove(folder)


def read_english(reader: Any, pos: str, domains: Path) -> tuple[Taxonomy, SenseInventory]:
    letter = POS_LETTERS[pos]
    labels = {synset: names for synset, _, *names in _rows(domains, None)}
    taxonomy = make_taxonomy(
        [
            SynsetEntry(
                offset=synset.offset(),
                words=[name.replace("_", " ") for name in synset.lemma_names()],
                hypernyms=[up.offset() for up in synset.hypernyms() + synset.instance_hypernyms()],
                file=synset.lexname().partition(".")[2],
                domains=labels.get(synset_key(synset.offset(), pos)) or ["factotum"],
                is_instance=bool(synset.instance_hypernyms()),
            )
            for synset in reader.all_synsets(letter)
        ]
    )
    ids = synset_ids(taxonomy, pos)
    senses = {
        lookup_form(name): list(
            dict.fromkeys(
                ids[synset_key(lemma.synset().offset(), pos)]
                for lemma in reader.lemmas(name, letter)
            )
        )
        for name in reader.all_lemma_names(letter)
    }
    return taxonomy, make_inventory(senses)


def read_links(
    path: Path, language: str, pos: str, taxonomy: Taxonomy, tagged: Counter[str]
) -> SenseInventory:
    """A file of the Open Multilingual Wordnet. It gives senses no order, so the synsets that are
    most often `tagged` in English come first.
    """
    ids = synset_ids(taxonomy, pos)
    links: dict[str, set[str]] = {}
    for synset, kind, *values in _rows(path, "\t"):
        if synset in ids and kind.endswith("lemma"):
            lemma = lookup_form(values[0])
            for form in {lemma, _plain_verb(lemma, language)} if pos == "verb" else {lemma}:
                links.setdefault(form, set()).add(synset)
    return make_inventory(
        {
            lemma: [ids[synset] for synset in sorted(synsets, key=lambda s: (-tagged[s], s))]
            for lemma, synsets in links.items()
        }
    )


def synset_ids(taxonomy: Taxonomy, pos: str) -> dict[str, int]:
    return {synset_key(offset, pos): i for i, offset in enumerate(taxonomy.offsets.tolist())}


def _plain_verb(lemma: str, language: str) -> str:
    """The model counts "sich freuen" as freuen and "quejarse" as quejar."""
    rules = get_language(language)
    plain = " ".join(word for word in lemma.split() if word not in rules.reflexives) or lemma
    stems = rules.without_clitics(plain)
    return next((stem for stem in stems if plain.removeprefix(stem) in rules.reflexives), plain)


def _rows(path: Path, separator: str | None) -> Iterator[list[str]]:
    with xopen(path, "rt", encoding="utf-8-sig", threads=0) as lines:
        for line in lines:
            if line.strip() and not line.startswith("#"):
                yield line.rstrip("\r\n").split(separator)
