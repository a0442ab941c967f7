"""Works out what a name on the command line stands for, and sets up a game from flags."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from wartable.bots.players import seat_players
from wartable.content import bundles
from wartable.content.names import identifier
from wartable.content.scenarios import find_scenario, known_folders
from wartable.core.dice import fresh_seed
from wartable.core.errors import BadInput
from wartable.core.files import check_writable
from wartable.core.journal import SUFFIX
from wartable.core.saves import Save, read_save
from wartable.core.setup import Setup
from wartable.rules import rules_named, set_up

Target = Literal["scenario", "save", "map", "bundle"]

PAGE = ".html", ".htm"

_BY_SUFFIX: dict[str, Target] = {
    ".toml": "scenario",
    bundles.SUFFIX: "bundle",
    ".tmx": "map",
    ".tmj": "map",
    SUFFIX: "save",
    ".jsonl": "save",
}


def kind_of(name: str | Path) -> Target:
    path = Path(name)
    if identifier(str(name)) in known_folders() or path.is_dir():
        return "scenario"
    if kind := _BY_SUFFIX.get(path.suffix.lower()):
        return kind
    return "save" if path.suffix or path.exists() else "scenario"


def is_save(name: str) -> bool:
    """For commands that take a scenario or a save."""
    if kind_of(name) == "map":
        raise BadInput("this is a map, and the command needs a scenario or a save", name)
    if kind_of(name) == "bundle":
        raise BadInput("take it in with `wartable add` first, and then give its name", name)
    return kind_of(name) == "save"


def check_takes_maps(name: str) -> None:
    from wartable.content.drills import is_drill

    if is_save(name) or is_drill(Path(name)):
        raise BadInput("its board is fixed, so --map cannot be used with it", name)


def check_output(path: Path, what: str, *endings: str) -> None:
    """The endings keep a slip of the hand from writing over a save or a scenario."""
    if path.suffix.lower() not in endings:
        raise BadInput(f"the {what}'s name must end in {endings[0]}", path)
    check_writable(path)


def tell(messages: Sequence[str]) -> None:
    for message in messages:
        print(f"wartable: {message}", file=sys.stderr)


def sound_save(name: str | Path) -> Save:
    save = read_save(Path(name), rules_named)
    tell(save.notices)
    return save


def new_setup(given: Namespace) -> Setup:
    seed = fresh_seed() if given.seed is None else given.seed
    scenario = find_scenario(given.game)
    setup = set_up(scenario, dict(given.set), seed)
    if given.map:
        from wartable.lab.inspecting import with_maps

        asked, (_, setup) = setup.options, with_maps(scenario, setup, given.map)
        for key in (identifier(key) for key, _ in given.set):
            if setup.options[key] != asked[key]:
                raise BadInput(f"--map chooses the {key}, so --set cannot")
    tell(rules_named(setup.rules).start(setup).warnings())
    return setup


def players_of(given: Namespace, setup: Setup, default: Sequence[str]) -> list[str]:
    if ":" in given.players:
        # An installed command does not look for modules in the current folder by itself.
        sys.path.append(str(Path.cwd()))
    return seat_players(setup, given.players, default)
