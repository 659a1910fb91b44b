"""Runs the three installed commands in the current folder. .ci/check-wheel calls this."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import verbfit

from .cipher import write_cipher_text
from .dashboard.server import ask, launch, visit

COMMANDS = Path(sysconfig.get_path("scripts"))


def run(command, *arguments):
    done = subprocess.run([COMMANDS / command, *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def installed_files():
    files = Path(sysconfig.get_path("purelib")).glob("verbfit*/**/*.*")
    return {file: file.stat().st_mtime_ns for file in files if "__pycache__" not in file.parts}


def main():
    assert Path(verbfit.__file__).is_relative_to(sys.prefix), "this is the checkout's verbfit"
    before = installed_files()
    assert "deer" in run("verbfit", "score", "de", "schießen", "obj", "Hirsch")
    text = write_cipher_text(Path("mein Text.txt"))
    run("verbfit-build", "--language", "xx", text, "--out", "mein Modell", "--cache", "cache")
    dashboard = [COMMANDS / "verbfit-dashboard", "--no-browser"]
    for options in ([], ["--model", "mein Modell"]):
        with launch([*dashboard, *options], "--port") as server, visit(server.address) as socket:
            assert "Plausibility **" in ask(socket, "", "")
    assert installed_files() == before
    print("The wheel's three commands work.")


if __name__ == "__main__":
    main()
