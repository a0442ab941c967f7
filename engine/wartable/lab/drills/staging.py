"""Makes the position at which a drill begins, and a drill of any position."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from wartable.bots.players import BOT
from wartable.content import places
from wartable.content.drills import (
    Change,
    Drill,
    Happening,
    Happenings,
    Mark,
    drill_text,
    each_of,
    own_folder,
    read_drill,
)
from wartable.content.names import identifier
from wartable.content.rulebook import rulebook_of
from wartable.content.scenarios import (
    DRILLS,
    SCENARIO_FILE,
    find_scenario,
    read_scenario,
    shipped_ids,
)
from wartable.content.textfiles import fault
from wartable.core.edits import AddPiece, Edit, MovePiece, RemovePiece, SetValue
from wartable.core.errors import BadInput, Refusal
from wartable.core.files import unused_path, write_whole
from wartable.core.journal import SUFFIX, Header
from wartable.core.recorder import Recorder
from wartable.core.resume import Moment, branched, moment_of
from wartable.core.savefile import SaveFile
from wartable.core.saves import read_save, resume
from wartable.core.setup import HUMAN, Setup
from wartable.core.state import AnyState
from wartable.lab.drills.names import Names, place_named, seat_named
from wartable.lab.games import play_on
from wartable.rules import rules_named, set_up

_NEEDS = {"add": ("kind", "seat"), "move": ("piece",), "set": ("key", "value"), "remove": ()}


class Stage(NamedTuple):
    """A drill that is ready to begin, any number of times."""

    path: Path
    drill: Drill
    setup: Setup
    moment: Moment
    you: tuple[int, ...]
    names: Names

    def begin(self) -> Recorder:
        seats = range(len(self.setup.seats))
        opponent = BOT if self.drill.opponent == "passive" else self.drill.opponent
        players = tuple(HUMAN if seat in self.you else opponent for seat in seats)
        history = branched(Header(setup=self.setup, players=players), self.moment)
        loaded = dict(enumerate(self.drill.dice, history.head.throws))
        return Recorder(rules_named(self.setup.rules), history, loaded=loaded)


@contextmanager
def _blaming(path: Path, key: str, entry: int | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise fault(path, key, str(refusal), entry=entry) from refusal
    except BadInput as error:
        raise error if error.file else fault(path, key, error.cause) from None


def stage(path: Path) -> Stage:
    """Raises BadInput with the place of whatever is wrong with the drill."""
    drill, names = read_drill(path), Names()
    recorder = _game_of(path, drill)
    for number, change in enumerate(drill.edits):
        with _blaming(path, "edits", number):
            _apply(recorder, names, change)
    state = recorder.referee.state
    with _blaming(path, "you"):
        you = tuple(seat_named(state, name) for name in drill.you) or (0,)
    for number, step in enumerate(drill.steps):
        with _blaming(path, "steps", number):
            _check_clause(state, step.rule)
            _check(state, step.until)
            _check_marks(state, step.marks)
    for number, luck in enumerate(drill.luck):
        with _blaming(path, "luck", number):
            _check_clause(state, luck.clause)
            if luck.seat:
                seat_named(state, luck.seat)
    with _blaming(path, "goal"):
        _check_clause(state, drill.goal.rule)
        _check(state, drill.goal.until)
        _check(state, drill.goal.unless)
        _check_marks(state, drill.goal.marks)
    staged = Stage(path, drill, recorder.setup, moment_of(recorder.history), you, names)
    if staged.begin().referee.result:
        raise fault(path, "save" if drill.save else "edits", "the game is over before it begins")
    return staged


def _game_of(path: Path, drill: Drill) -> Recorder:
    if drill.save:
        return resume(read_save(path.with_name(drill.save), rules_named), writing=False)
    with _blaming(path, "scenario"):
        is_shipped = identifier(drill.scenario) in shipped_ids()
        home = path.absolute().parent.parent
        # A variant may have come from anybody, and under another name: its drills stay within it.
        is_own = not is_shipped and identifier(path.absolute().parent.name) == DRILLS
        has_home = is_own and places.file_named(home, SCENARIO_FILE).is_file()
        scenario = read_scenario(home) if has_home else find_scenario(drill.scenario)
    with _blaming(path, "options"):
        setup = set_up(scenario, drill.options, drill.seed)
    recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
    while drill.edits and (not recorder.referee.state.round or recorder.referee.mid_order):
        play_on(recorder)
    return recorder


def _apply(recorder: Recorder, names: Names, change: Change) -> None:
    for key in _NEEDS[change.do]:
        if getattr(change, key) == "":
            raise Refusal(f"To {change.do}, an edit needs the key {key}.")
    for edit in _edits(recorder.referee.state, names, change):
        is_gone = isinstance(edit, RemovePiece) and (
            edit.piece not in recorder.referee.state.umpire().pieces()
        )
        if not is_gone:  # Passengers go with what carries them.
            pieces = recorder.edit(edit).events[0].pieces
            if change.call and pieces:
                names.called[identifier(change.call)] = pieces[0]


def _edits(state: AnyState, names: Names, change: Change) -> list[Edit]:
    place, at, count = place_named(state, change.place), change.at, change.count
    if change.do == "add":
        seat = seat_named(state, change.seat)
        return [AddPiece(identifier(change.kind), seat, place, at, count, change.facing)]
    if change.do == "set" and change.piece == change.seat == change.within == "":
        return [SetValue(identifier(change.key), change.value, place=place)]
    pieces = names.some(state, change.piece, change.seat, change.within)
    if change.do == "set":
        return [SetValue(identifier(change.key), change.value, piece) for piece in pieces]
    if change.do == "remove":
        return [RemovePiece(p, model=_model(state, p, change), count=count) for p in pieces]
    if len(pieces) > 1:
        raise Refusal(f"{len(pieces)} pieces go by that name; say which with seat or in.")
    return [MovePiece(pieces[0], place, at, _model(state, pieces[0], change), count, change.facing)]


def _model(state: AnyState, piece: int, change: Change) -> int | None:
    if change.model is None:
        return None
    models = [m for shown in state.scene().pieces if shown.id == piece for m in shown.models]
    if change.model > len(models):
        raise Refusal(f"{state.piece(piece).name} has no model {change.model} on the table.")
    return models[change.model - 1].id


def _check_clause(state: AnyState, clause: str) -> None:
    if clause and all(entry.clause != clause for entry in rulebook_of(state.setup.rules)):
        raise Refusal(f"The rulebook has no clause {clause!r}.")


def _check_marks(state: AnyState, marks: tuple[Mark, ...]) -> None:
    for mark in marks:
        if state.umpire().places():
            if place_named(state, mark.place) is None:
                raise Refusal("On this board a mark needs the key place.")
        elif mark.place or (mark.at is None) == (mark.piece == ""):
            raise Refusal("On a measured table a mark needs either the key piece or the key at.")


def _check(state: AnyState, happenings: Happenings) -> None:
    for happening in each_of(happenings):
        _check_clause(state, happening.clause)
        if structs.replace(happening, times=1) == Happening():
            raise Refusal("It must say what is to happen.")
        place_named(state, happening.place)
        if happening.seat:
            seat_named(state, happening.seat)


def keep_as_drill(title: str, setup: Setup, moment: Moment, you: list[int]) -> Path:
    """Writes a drill and its save in the user's folder."""
    stem = re.sub(r"\W+", "-", title.casefold()).strip("-")[:40] or "drill"
    path = unused_path(own_folder(setup.scenario) / f"drill-{stem}.toml")
    header = Header(setup=setup, players=(HUMAN,) * len(setup.seats))
    save = unused_path(path.with_suffix(SUFFIX))
    SaveFile.create(save, header, branched(header, moment).plays)
    seats = [setup.seats[seat].name for seat in you]
    try:
        text = drill_text(title, setup.scenario, save.name, seats, "Win the game from here.")
        write_whole(path, text.encode())
    except OSError as error:
        raise BadInput(f"the drill cannot be written: {error.strerror}", path) from error
    return path
