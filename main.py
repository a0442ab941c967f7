"""Starts wartable from a clone, installing what it needs on the first run."""

# ruff: noqa: PTH118, PTH120, UP036
# Any Python must be able to parse this file, and pathlib is slow to import.
import os
import sys

# Worker processes import this file again, and must not start the program.
if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("wartable needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    root = os.path.dirname(os.path.realpath(__file__))
    sys.path.insert(0, os.path.join(root, "engine"))

    from bootstrap import ensure_dependencies

    ensure_dependencies(root, __file__)

    from wartable.cli.main import main

    sys.exit(main())
