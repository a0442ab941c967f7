"""Where the shipped data and the user's own files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
"""Inside the package when it is installed, and the project's root in a clone."""
ASSETS = DATA / "assets"
MAPS = DATA / "maps"
SCENARIOS = DATA / "scenarios"


def user_folder() -> Path:
    if chosen := os.environ.get("WARTABLE_HOME"):
        return Path(chosen).absolute()
    import platformdirs

    return platformdirs.user_data_path("wartable", appauthor=False)


def saves_folder() -> Path:
    return user_folder() / "saves"


def failures_folder() -> Path:
    return user_folder() / "failed games"


def reports_folder() -> Path:
    return user_folder() / "reports"


def maps_folder() -> Path:
    return user_folder() / "maps"
