"""Loads scenarios and opens saves for other programs."""

import os
from collections.abc import Mapping
from pathlib import Path

from wartable.content.scenarios import ScenarioData, find_scenario
from wartable.core.dice import fresh_seed
from wartable.core.facade import Game
from wartable.core.recorder import Recorder
from wartable.core.saves import read_save, resume
from wartable.core.setup import HUMAN, OptionValue
from wartable.rules import rules_named, set_up

File = str | os.PathLike[str]


class Scenario:
    """A scenario's rules and data. Get one from `load_scenario`."""

    def __init__(self, data: ScenarioData) -> None:
        self._data = data
        self.id: str = data.id
        self.title: str = data.title
        self.sides: list[str] = list(data.sides)
        self.options: dict[str, OptionValue] = {k: o.default for k, o in data.options.items()}
        """Each option's default."""

    def start(
        self,
        options: Mapping[str, OptionValue] | None = None,
        *,
        seed: int | None = None,
        save: File | None = None,
    ) -> Game:
        """A new game, written to the new file `save` after every answer if that is given."""
        setup = set_up(self._data, options or {}, fresh_seed() if seed is None else seed)
        path = None if save is None else Path(save)
        return Game(
            Recorder.start(rules_named(setup.rules), setup, [HUMAN] * len(setup.seats), path)
        )


def load_scenario(name: File) -> Scenario:
    """The scenario with this id, or in this folder or file. Raises `BadInput`."""
    return Scenario(find_scenario(os.fspath(name)))


def open_game(save: File, *, read_only: bool = False) -> Game:
    """A saved game, which goes on in its file unless `read_only`. Raises `BadInput`."""
    return Game(resume(read_save(Path(save), rules_named), writing=not read_only))
