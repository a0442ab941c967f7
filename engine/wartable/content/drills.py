"""Finds, reads and writes drills. docs/drills.md describes the file."""

import json
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from wartable.content import places
from wartable.content.textfiles import FORMAT, fault, read_table, read_toml
from wartable.core.edits import Count, Value
from wartable.core.events import Kind
from wartable.core.tabletop import Point

Words = Annotated[str, Meta(min_length=1)]
Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=100)], ...], Meta(min_length=1)]
Throws = tuple[Faces, ...]
PieceName = str | int


class _Data(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Change(_Data, frozen=True, kw_only=True):
    """An umpire's edit, with names in place of numbers."""

    do: Literal["add", "remove", "move", "set"]
    kind: str = ""
    call: str = ""
    piece: PieceName = ""
    seat: str = ""
    within: str = field(default="", name="in")
    place: str = ""
    at: Point | None = None
    count: Count | None = None
    model: Count | None = None
    """One of the unit's models, counting from 1."""
    facing: float | None = None
    key: str = ""
    value: Value = ""


class Happening(_Data, frozen=True, kw_only=True):
    """An event must match all that is given."""

    event: Kind | None = None
    cause: str = ""
    clause: str = ""
    seat: str = ""
    piece: PieceName = ""
    place: str = ""
    times: Count = 1


Happenings = Happening | tuple[Happening, ...]
"""Of several, any will do."""


def each_of(happenings: Happenings) -> tuple[Happening, ...]:
    return happenings if isinstance(happenings, tuple) else (happenings,)


class Luck(_Data, frozen=True, kw_only=True):
    """How the throws of a seat, or for a clause, fall."""

    faces: Faces
    seat: str = ""
    clause: str = ""


class Mark(_Data, frozen=True, kw_only=True):
    """What is pointed out on the board."""

    piece: PieceName = ""
    place: str = ""
    at: Point | None = None
    text: str = ""


class Deed(_Data, frozen=True, kw_only=True):
    """What a player would do with the mouse: choose, press, and then point."""

    piece: PieceName = ""
    within: str = field(default="", name="in")
    whole: bool = False
    count: Count | None = None
    button: str = ""
    place: str = ""
    target: PieceName = ""
    at: Point | None = None
    drag: Point | None = None


class Step(_Data, frozen=True, kw_only=True):
    """Without `until` it is only to be read."""

    text: Words
    rule: str = ""
    until: Happenings = ()
    dice: Throws = ()
    marks: tuple[Mark, ...] = ()
    show: tuple[Deed, ...] = ()
    reply: tuple[Deed, ...] = ()
    """The opponent's first answers during the step."""


class Goal(_Data, frozen=True, kw_only=True):
    """Without `until`, it is to win the game."""

    text: Words
    rule: str = ""
    until: Happenings = ()
    unless: Happenings = ()
    by_turn: Count | None = None
    lesson: str = ""
    marks: tuple[Mark, ...] = ()
    show: tuple[Deed, ...] = ()
    reply: tuple[Deed, ...] = ()


class Drill(_Data, frozen=True, kw_only=True):
    title: Words
    scenario: Words
    goal: Goal
    summary: str = ""
    tutorial: bool = False
    options: dict[str, int | str] = {}
    seed: Annotated[int, Meta(ge=0, le=2**62)] = 0
    save: str = ""
    you: tuple[str, ...] = ()
    opponent: Literal["passive", "random", "easy", "bot", "hard"] = "bot"
    dice: Throws = ()
    luck: tuple[Luck, ...] = ()
    edits: tuple[Change, ...] = ()
    steps: tuple[Step, ...] = ()


def is_drill(path: Path) -> bool:
    if path.suffix.lower() != ".toml" or not path.is_file():
        return False
    return not {"goal", "steps", "edits"}.isdisjoint(read_table(path))


def read_drill(path: Path) -> Drill:
    drill = read_toml(path, Drill)
    if drill.save and (drill.options or drill.seed):
        raise fault(path, "save", "a save has its own options and seed; leave those out")
    if any(mark in drill.save for mark in "/\\:"):
        raise fault(path, "save", "it must be the name of a file beside the drill")
    return drill


def own_folder(scenario: str) -> Path:
    return places.user_folder() / "drills" / scenario


def drill_files(folder: Path) -> list[Path]:
    return places.toml_files(folder)


def drill_text(title: str, scenario: str, save: str, you: list[str], goal: str) -> str:
    """A drill that begins at a save, and whose goal is to win."""

    def line(key: str, value: str | list[str]) -> str:
        return f"{key} = {json.dumps(value, ensure_ascii=False)}\n"

    lines = line("title", title), line("scenario", scenario), line("save", save), line("you", you)
    return f"format = {FORMAT}\n{''.join(lines)}\n[goal]\n{line('text', goal)}"
