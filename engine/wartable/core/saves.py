"""Reads a save back, and says exactly where one is damaged."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from wartable.core.changes import changed
from wartable.core.codec import state_from
from wartable.core.errors import BadInput
from wartable.core.files import read_file, unused_path
from wartable.core.history import History
from wartable.core.journal import FORMAT, Header, Line, Play
from wartable.core.recorder import Recorder
from wartable.core.savefile import SaveFile
from wartable.core.state import AnyState

FindRules = Callable[[str], type[AnyState]]

_LINE: msgspec.json.Decoder[Line] = msgspec.json.Decoder(Line)
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
# What a position of the right shape but with impossible values makes rules raise.
_IMPOSSIBLE = (ValueError, LookupError, TypeError, AttributeError)

MOST_BYTES = 200_000_000


class Save(Struct):
    """The sound part of a save."""

    path: Path
    rules: type[AnyState]
    history: History
    content: bytes
    size: int
    line_numbers: list[int]
    """Where in the file each play stands, by id."""
    notices: list[str]
    damage: BadInput | None


def read_save(path: Path, find_rules: FindRules, data: bytes | None = None) -> Save:
    """Read a save that must be sound, but for a torn last line. `data` stands for the file's."""
    save = salvage(path, find_rules, data)
    if save.damage:
        raise save.damage
    return save


def salvage(path: Path, find_rules: FindRules, data: bytes | None = None) -> Save:
    """Read up to the first damaged line. Raises BadInput only if there is no game to be had."""
    data = read_file(path, MOST_BYTES) if data is None else data
    rows = data.removeprefix(b"\xef\xbb\xbf").split(b"\n")
    rules, header = _read_header(path, rows[0], find_rules)
    save = Save(path, rules, History(header), b"", len(data), [], [], None)
    positions: list[Any] = []
    sound = len(data) - sum(len(row) + 1 for row in rows[1:]) + 1
    for number, row in enumerate(rows[1:], start=2):
        try:
            if row.strip():
                _take(save, _LINE.decode(row), number, positions)
        except (*_UNREADABLE, *_IMPOSSIBLE) as error:
            is_json = isinstance(error, msgspec.ValidationError) or not isinstance(
                error, _UNREADABLE
            )
            if number == len(rows) and not is_json:
                save.notices.append(f"{path}: line {number} was cut short, and is left out.")
            else:
                save.damage = BadInput(f"the save is damaged: {error}", path, f"line {number}")
            break
        sound += len(row) + 1
    save.content = (data + b"\n")[:sound] if sound <= len(data) or rows[-1] else data
    return save


def resume(save: Save, *, writing: bool) -> Recorder:
    """Play on. A damaged save is left as it is, and its sound part goes on as a new file."""
    file = None
    notices = list(save.notices)
    if writing and save.damage:
        file = SaveFile.holding(unused_path(save.path), save.content)
        notices.append(f"{save.damage}. The part before it goes on as {file.path.name}.")
    elif writing:
        file = SaveFile(save.path, save.content, save.size)
    recorder = Recorder(save.rules, save.history, file)
    recorder.notices[:0] = notices
    return recorder


def _read_header(path: Path, row: bytes, find_rules: FindRules) -> tuple[type[AnyState], Header]:
    if not row.lstrip().startswith(b"{") or b'"wartable"' not in row:
        raise BadInput("this is not a wartable save", path, "line 1")
    try:
        data = msgspec.json.decode(row, type=dict[str, Any])
        if isinstance(version := data.get("format"), int) and version > FORMAT:
            raise BadInput(f"a newer wartable wrote this save (format {version})", path, "line 1")
        header = msgspec.convert(data, Header)
        try:
            rules = find_rules(header.setup.rules)
        except BadInput as error:
            raise BadInput(error.cause, path, "line 1") from error
        if header.setup.rules_version > rules.version:
            raise BadInput("a newer wartable wrote this save", path, "line 1")
        setup = structs.replace(header.setup, kit=msgspec.convert(header.setup.kit, rules.kit_type))
        if setup.seats != rules.seats_for(setup.options) or len(header.players) != len(setup.seats):
            raise ValueError("its seats, players and options do not agree")
        if Path(setup.scenario).name != setup.scenario:  # New saves are named after it.
            raise ValueError("its scenario is a path, where a name belongs")
        rules.start(setup)
    except (*_UNREADABLE, *_IMPOSSIBLE) as error:
        raise BadInput(f"the save is damaged: {error}", path, "line 1") from error
    return rules, structs.replace(header, setup=setup)


def _take(save: Save, line: Line, number: int, positions: list[Any]) -> None:
    if isinstance(line, Play):
        position = _position_after(save, line, positions)
        save.history.add(line)
        positions.append(position)
        save.line_numbers.append(number)
    else:
        save.history.add(line)


def _position_after(save: Save, play: Play, positions: list[Any]) -> Any:
    if play.version > save.rules.version:
        raise ValueError("a newer wartable wrote this line")
    position = play.position
    if position is None:
        if play.parent is None or not 0 <= play.parent < len(positions):
            raise ValueError(f"it refers to play {play.parent}, which does not come before it")
        try:
            position = changed(positions[play.parent], play.changes)
        except _IMPOSSIBLE as error:
            raise ValueError("its changes do not fit the position before it") from error
    try:
        state = state_from(save.rules, save.history.header.setup, position, play.version)
        problems = [] if play.unfinished else state.problems()
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("its position is impossible") from error
    if problems:
        raise ValueError(problems[0])
    return position
