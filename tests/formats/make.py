"""How each model was made, with its release on the path: python make.py FORMAT DATA WORK_FOLDER

It is a record. The models stand for those that users have built, so they are never built again.
"""

import lzma
import re
import shutil
import sys
import tarfile
from collections import Counter
from itertools import islice
from pathlib import Path

from verbfit_precompute.cli import main

CHARACTERS = 70_000
WORDNET_WORDS = 250
SEMCOR_TOKENS = 4_000
WHOLE = (
    "ratings/en-sp10k-part.tsv",
    "ratings/de-translated-pado.tsv",
    "dictionaries/de-en.tsv.xz",
    "dictionaries/de-test-words.tsv",
    "wordnet/domains-3.2.txt.xz",
    "wordnet/de-wiktionary.tab.xz",
)


def cut_wordnet(folder, pos, words):
    """Keep the words' senses and their hypernyms. Offsets are byte positions, so gaps stay."""
    index, data = folder / f"index.{pos}", folder / f"data.{pos}"
    entries = [line.split() for line in index.read_text().splitlines() if line[0] != " "]
    lines = {line[:8]: line for line in data.read_text().splitlines(keepends=True)}
    kept, new = set(), {s for e in entries if e[0] in words for s in e[-int(e[2]) :]}
    while new:
        kept |= new
        new = {up for synset in new for up in re.findall(r" @i? (\d{8})", lines[synset])} - kept
    data.write_text(
        "".join(t if key in kept else " " * (len(t) - 1) + "\n" for key, t in lines.items())
    )
    senses = {(e[0], e[1]): [s for s in e[-int(e[2]) :] if s in kept] for e in entries}
    index.write_text(
        "".join(
            f"{w} {p} {len(s)} 0 {len(s)} 0 {' '.join(s)}\n" for (w, p), s in senses.items() if s
        )
    )


def cut_data(data, work):
    for name in WHOLE:
        shutil.copyfile(data / name, work / Path(name).name)
    for language in ("en", "de"):
        with lzma.open(data / "corpora" / language / "simple-encyclopaedia.txt.xz", "rt") as text:
            (work / f"{language}.txt").write_text(text.read(CHARACTERS))
    with lzma.open(data / "wordnet/semcor-3.0.tsv.xz", "rt") as rows:
        (work / "semcor.tsv").write_text("".join(islice(rows, SEMCOR_TOKENS)))
    with tarfile.open(data / "wordnet/wordnet-3.0.tar.xz") as archive:
        archive.extractall(work, filter="data")
    frequent = Counter((work / "en.txt").read_text().split()).most_common(WORDNET_WORDS)
    for pos in ("noun", "verb"):
        cut_wordnet(work / "wordnet", pos, dict(frequent))
    with tarfile.open(work / "wordnet.tar", "w") as archive:
        archive.add(work / "wordnet", "wordnet")


if __name__ == "__main__":
    folder, (data, work) = Path(__file__).with_name(sys.argv[1]), map(Path, sys.argv[2:])
    cut_data(data, work)
    options = ["--data", work, "--out", folder / "model", "--cache", work / "cache", "--jobs", 1]
    sys.exit(main([*map(str, [folder / "recipe.toml", *options])]))
