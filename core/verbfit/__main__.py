"""`python -m verbfit`."""

from verbfit.cli import run

raise SystemExit(run())
