"""`python -m verbfit_precompute` is `verbfit-build`."""

import sys

from verbfit_precompute.cli import main

if __name__ == "__main__":
    sys.exit(main())
