"""Shows a save from its first line to its head, from the stored changes alone."""

from wartable.core.journal import Erase, Note, Play
from wartable.core.orders import Result
from wartable.core.resume import state_after
from wartable.core.savefile import SaveFile
from wartable.core.saves import Save
from wartable.core.state import PUBLIC, AnyState, Viewer


class Replay:
    prompt = None
    person_decides = False
    seconds_left = None
    awaited = None
    people = ()
    is_looking_back = True

    def __init__(self, save: Save, file: SaveFile | None = None) -> None:
        """New notes are kept in `file`."""
        self._file = file
        self._latest: tuple[Play, AnyState] | None = None
        self.save = save
        self.history = save.history
        self.notices: list[str] = []
        self.paused = self.open_table = False
        self.path = save.history.path[:1]

    @property
    def viewer(self) -> Viewer:
        return tuple(range(len(self.history.players))) if self.open_table else PUBLIC

    @property
    def is_finished(self) -> bool:
        return len(self.path) == len(self.history.path)

    @property
    def place(self) -> str:
        return f"Order {len(self.path) - 1} of {len(self.history.path) - 1}"

    @property
    def result(self) -> Result | None:
        waiting = self.state().waiting() if self.path[-1].over else None
        return waiting if isinstance(waiting, Result) else None

    def view(self) -> AnyState:
        view: AnyState = self.state().view(self.viewer)
        return view

    def advance(self, may_answer: bool) -> bool:
        if not may_answer or self.paused or self.is_finished:
            return False
        line, to = self.history.path, self.history.cuts.get(self.path[-1].id)
        beyond = range(len(self.path), len(line) if to else 0)
        if index := next((n for n in beyond if line[n].id == to), None):
            self.go_to(index)
        else:
            self.path.append(line[len(self.path)])
        return True

    def go_to(self, index: int) -> None:
        self.path = self.history.path[: index + 1]

    def remark(self, line: Note | Erase) -> None:
        self.history.add(line)
        if self._file and (trouble := self._file.append(line)):
            self.notices.append(trouble)

    def state(self) -> AnyState:
        """With all its secrets."""
        play = self.path[-1]
        if self._latest is None or self._latest[0] is not play:
            self._latest = play, state_after(self.save.rules, self.history, play)
        return self._latest[1]
