"""Where the shipped data and the user's own files are."""

import os
import reprlib
from pathlib import Path

from wartable.core.errors import BadInput

_PACKAGE = Path(__file__).resolve().parent.parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
"""Inside the package when it is installed, and the project's root in a clone."""
ASSETS = DATA / "assets"
MAPS = DATA / "maps"
SCENARIOS = DATA / "scenarios"

_LONGEST_PATH = 240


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


def variants_folder() -> Path:
    return user_folder() / "scenarios"


def forces_folder(rules: str) -> Path:
    return user_folder() / "forces" / rules


def entries(folder: Path) -> list[Path]:
    """Nothing, if it cannot be listed."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def toml_files(folder: Path, within: str = "") -> list[Path]:
    found = entries(file_named(folder, within))
    return [each for each in found if each.suffix.lower() == ".toml" and each.name[0] != "."]


def file_named(folder: Path, name: str) -> Path:
    """In any letter case, and with either kind of slash. It need not exist."""
    path = folder / name.replace("\\", "/")
    if os.path.exists(path):  # noqa: PTH110 (pathlib raises on a name that is too long)
        return path
    from wartable.tiled.sources import as_spelt  # The home screen does without that package.

    if "\0" in name or len(name) > _LONGEST_PATH:
        raise BadInput(f"no file can have such a name as {reprlib.repr(name)}")
    return as_spelt(path) or path


def file_within(folder: Path, name: str) -> Path:
    """For a name in a file that may have been shared: nothing outside its folder is looked at."""
    plain = os.path.normpath(name.replace("\\", "/"))
    is_inside = not (plain.startswith(("..", "/", "\\")) or ":" in plain)
    if is_inside and (path := file_named(folder, plain)).resolve().is_relative_to(folder.resolve()):
        return path
    raise BadInput("only files within the scenario's own folder may be used", folder / plain)
