"""`python -m verbfit`."""

from verbfit.cli import main

raise SystemExit(main())
