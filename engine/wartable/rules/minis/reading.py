"""Checks that the readers of measured games' files share."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from wartable.content import places
from wartable.content.scenarios import ScenarioData
from wartable.content.textfiles import decode, fault, suggestion


def check_names(path: Path, key: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            cause = f"{name!r}{suggestion(name, among)} is not one of: {', '.join(among)}"
            raise fault(path, key, cause, name)


def check_picture(path: Path, key: str, name: str) -> None:
    if not re.fullmatch(r"\w+/\w+", name) or not (places.ASSETS / f"{name}.svg").exists():
        raise fault(path, key, f"the program has no picture named {name!r}")


def check_options(scenario: ScenarioData, kind: type) -> None:
    """Each value that an option offers must be one that the rules know."""
    defaults = {key: option.default for key, option in scenario.options.items()}
    decode(scenario.path, defaults, kind, "options")
    for key, option in scenario.options.items():
        for value in option.choices or (option.least, option.most):
            decode(scenario.path, defaults | {key: value}, kind, "options")
