"""Tries the installed wheel in the current folder. .ci/check-wheel calls this."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import verbfit

from .cipher import write_cipher_text
from .dashboard.server import elements, launch, visit

COMMANDS = Path(sysconfig.get_path("scripts"))
BUILD = [
    "--language",
    "xx-BR",
    "mein Text.txt",
    "--out",
    "mein Modell",
    "--cache",
    "cache",
    "--jobs=1",
]


def run(command, *arguments):
    done = subprocess.run([COMMANDS / command, *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def installed_files():
    files = Path(sysconfig.get_path("purelib")).glob("verbfit*/**/*.*")
    return {file: file.stat().st_mtime_ns for file in files if "__pycache__" not in file.parts}


def commands():
    before = installed_files()
    assert "deer" in run("verbfit", "score", "de", "schießen", "obj", "Hirsch")
    write_cipher_text(Path("mein Text.txt"))
    run("verbfit-build", *BUILD)
    dashboard = [COMMANDS / "verbfit-dashboard", "--no-browser"]
    for options in ([], ["--model", "mein Modell"]):
        with launch([*dashboard, *options], "--port") as server, visit(server.address) as socket:
            shown = {element.WhichOneof("type") for element in elements(socket, "", "")}
            assert "plotly_chart" in shown, shown
    assert installed_files() == before


def extras():
    """What UMAP, NLTK and spaCy do for a build. Only the maps of the model are still to be made."""
    from verbfit.maps.words import has_map
    from verbfit.syntax.parser import get_parser
    from verbfit_precompute.stages.classes.wordnet import open_wordnet

    report = run("verbfit-build", *BUILD)
    for preset in ("paper", "tuned"):
        assert has_map(verbfit.load("xx-BR", preset, "mein Modell")), report
    with open_wordnet(Path(os.environ["VERBFIT_DATA"], "wordnet/wordnet-3.0.tar.xz")) as wordnet:
        assert wordnet.synset("oak.n.02").hypernyms()[0].name() == "tree.n.01"
    assert all(file.closed for file in wordnet._data_file_map.values())
    # Installed as packages, the parsers would be in another environment.
    if os.environ.get("VERBFIT_SPACY_MODELS"):
        parses = get_parser("en_core_web_sm").parse_text(["She feeds the dogs."])
        assert [word.lemma for word in parses.analyses] == ["she", "feed", "the", "dog", "."]


if __name__ == "__main__":
    assert Path(verbfit.__file__).is_relative_to(sys.prefix), "this is the checkout's verbfit"
    {"commands": commands, "extras": extras}[sys.argv[1]]()
    print(f"The wheel's {sys.argv[1]} work in {sys.prefix}, on Python {sys.version.split()[0]}.")
