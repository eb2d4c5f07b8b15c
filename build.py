"""Builds, serves and tests Clutch. Needs nothing but Python 3.11 or later; see `--help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Clutch needs Python 3.11 or later.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from tools.commands import main

    sys.exit(main())
