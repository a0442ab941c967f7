"""The commands and their flags. docs/command-line.md describes them."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from wartable.core.errors import BadInput

_LARGEST_SIDE = 8192
_LARGEST_SEED = 2**62


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\d{1,30}", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return read


def _size(least: tuple[int, int]) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        if found := re.fullmatch(r"(\d{1,9})[x×X](\d{1,9})", text):
            width, height = int(found[1]), int(found[2])
            if least[0] <= width <= _LARGEST_SIDE and least[1] <= height <= _LARGEST_SIDE:
                return width, height
        raise ArgumentTypeError(
            f"must be from {least[0]}x{least[1]} to {_LARGEST_SIDE}x{_LARGEST_SIDE}, not {text!r}"
        )

    return read


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"must be KEY=VALUE, such as turns=5, not {text!r}")
    return key, value


def _values(text: str) -> tuple[str, list[str]]:
    key, equals, values = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"must be KEY=A,B, such as turns=5,7, not {text!r}")
    return key, [value.strip() for value in values.split(",")]


def _add_game_flags(command: ArgumentParser) -> None:
    command.add_argument("game", metavar="SCENARIO|SAVE")
    command.add_argument(
        "--players",
        default="",
        metavar="P",
        help="human, easy, bot, hard, random or module:function for each side, with commas;"
        " or SEAT=KIND",
    )
    _add_setup_flags(command)


def _add_setup_flags(command: ArgumentParser) -> None:
    command.add_argument("--seed", type=_whole_number(0, _LARGEST_SEED), metavar="N")
    command.add_argument(
        "--set", type=_setting, action="append", default=[], metavar="KEY=VALUE", help="an option"
    )
    command.add_argument(
        "--map", type=Path, action="append", default=[], metavar="FILE", help="a map of your own"
    )


def parse(arguments: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="wartable",
        description="A tabletop wargame simulator. Without a command it opens the home screen.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: tuple[str, str], help: str) -> ArgumentParser:
        added = commands.add_parser(name, help=help, description=help, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    window_size = _size((640, 360))

    play = command("play", ("windows", "play"), "go straight to the table")
    _add_game_flags(play)
    play.add_argument("--size", type=window_size, metavar="WxH")

    listing = command("list", ("listing", "run"), "list the scenarios and their options")
    listing.add_argument("--json", action="store_true")

    simulate = command("simulate", ("simulating", "run"), "play many games without a window")
    _add_game_flags(simulate)
    simulate.add_argument("--games", type=_whole_number(1, 10**9), required=True, metavar="N")
    simulate.add_argument(
        "--jobs", type=_whole_number(1, 61), metavar="N", help="processes; by default one a core"
    )
    simulate.add_argument("--keep", type=Path, metavar="DIR", help="write each game's save here")
    simulate.add_argument(
        "--vary",
        type=_values,
        action="append",
        default=[],
        metavar="KEY=A,B",
        help="compare an option's values, with N games of each on the same seeds",
    )
    simulate.add_argument("--json", action="store_true")
    simulate.add_argument("--csv", type=Path, metavar="FILE.csv", help="write a row for each game")
    simulate.add_argument(
        "--report", type=Path, metavar="FILE.html", help="write a page on the games' balance"
    )

    render = command("render", ("rendering", "run"), "draw a board as a picture")
    render.add_argument("game", metavar="SCENARIO|SAVE|MAP")
    render.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")
    render.add_argument("--size", type=_size((64, 64)), metavar="WxH")
    render.add_argument("--at", type=_whole_number(0, 10**9), metavar="N", help="after N orders")
    render.add_argument("--plain", action="store_true", help="a map's layers, as Tiled draws them")

    report = command("report", ("papers", "report"), "tell a saved game's story on one web page")
    report.add_argument("game", metavar="SAVE")
    report.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.html")

    handout = command("handout", ("papers", "handout"), "make the map, rules and rosters to print")
    handout.add_argument("game", metavar="SCENARIO|SAVE|FORCE")
    handout.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.html")
    _add_setup_flags(handout)

    check = command("check", ("checking", "run"), "validate maps, scenarios, forces and saves")
    check.add_argument("files", nargs="+", metavar="FILE")
    check.add_argument("--json", action="store_true")

    new = command("new", ("variants", "new"), "start a variant of a scenario, in your folder")
    new.add_argument("name", metavar="NAME")
    new.add_argument("--from", dest="source", required=True, metavar="SCENARIO")

    export = command("export", ("variants", "export"), "write a variant as one file, for a friend")
    export.add_argument("variant", metavar="NAME")
    export.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.wartable-variant")

    add = command("add", ("variants", "add"), "take in a friend's variant or force")
    add.add_argument("file", type=Path, metavar="FILE")

    demo = command("demo", ("windows", "demo"), "let bots play, or replay a save, in the window")
    demo.add_argument("game", nargs="?", metavar="SCENARIO|SAVE")
    demo.add_argument("--showcase", action="store_true", help="replay the scenario's showcase")
    demo.add_argument("--size", type=window_size, metavar="WxH")

    given = parser.parse_args(arguments)
    if getattr(given, "map", None):
        from wartable.cli.targets import check_takes_maps

        check_takes_maps(given.game)
    return given
