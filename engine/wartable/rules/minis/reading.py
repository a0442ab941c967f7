"""Checks that the readers of measured games' files share."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from wartable.content import places
from wartable.content.textfiles import fault, suggestion


def check_names(path: Path, key: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            cause = f"{name!r}{suggestion(name, among)} is not one of: {', '.join(among)}"
            raise fault(path, key, cause, name)


def check_picture(path: Path, key: str, name: str) -> None:
    if not re.fullmatch(r"\w+/\w+", name) or not (places.ASSETS / f"{name}.svg").exists():
        raise fault(path, key, f"the program has no picture named {name!r}")
