"""What a user asks an own-language build for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from verbfit.errors import InputError
from verbfit.storage.store import shipped_folder
from verbfit.texts.formats import find_files, plain_name
from verbfit.vocabulary import ENGLISH

TABLE_WORDS = 40_000
TAGGED_WORDS = 300_000
MAX_GENRES = 12
NONE = "none"


@dataclass(frozen=True)
class Request:
    language: str
    corpora: tuple[Path, ...]
    encoding: str | None = None
    treebanks: Sequence[Path] = ()
    triples: Path | None = None
    vectors: Path | None = None
    seeds: Path | None = None
    # A spaCy model, or NONE. Left open, it is the language's installed one, if there is one.
    tagger: str | None = None
    tagged_words: int = TAGGED_WORDS
    lemmatise: bool = True
    # Stop at the `paper` lexicon: no tuned space and no maps.
    paper_only: bool = False
    # The model whose English side is used.
    base: Path = shipped_folder()  # noqa: RUF009
    # Folders that are no part of the corpus even if they lie inside it, such as the model's.
    ignored: tuple[Path, ...] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", self.language):
            raise InputError(
                f'"{self.language}" is not a language code. Use one such as pt, eus or sr-Latn.'
            )
        if self.language == ENGLISH:
            raise InputError(
                "English is what other languages are translated into. To build it from your own "
                "text, write a recipe."
            )
        for path in (*self.treebanks, self.triples, self.vectors, self.seeds):
            if path and not path.is_file():
                raise InputError(f"{path} is not a file. Check the path.")

    def files_by_genre(self) -> dict[str, list[Path]]:
        """A genre for each corpus, named after it; one for all if there are many."""
        genres: dict[str, list[Path]] = {}
        seen: set[Path] = set()
        for corpus in self.corpora:
            stem = Path(plain_name(corpus.resolve())).stem.encode(errors="replace").decode()
            name = " ".join(stem.split()) if len(self.corpora) <= MAX_GENRES else "text"
            # A file that is named twice, or also through its folder, counts once.
            if files := [
                file for file in find_files(corpus, self.ignored) if file.absolute() not in seen
            ]:
                genres.setdefault(name, []).extend(files)
                seen.update(file.absolute() for file in files)
        return genres
