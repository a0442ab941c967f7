"""Shows a save from its first line to its head, from the stored changes alone."""

from wartable.core.codec import state_from
from wartable.core.orders import Result
from wartable.core.saves import Save
from wartable.core.state import PUBLIC, AnyState, Viewer


class Replay:
    prompt = None
    person_decides = False
    seconds_left = None
    awaited = None
    people = ()

    def __init__(self, save: Save) -> None:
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
    def result(self) -> Result | None:
        waiting = self._state().waiting() if self.path[-1].over else None
        return waiting if isinstance(waiting, Result) else None

    def view(self) -> AnyState:
        view: AnyState = self._state().view(self.viewer)
        return view

    def advance(self, may_answer: bool) -> bool:
        if not may_answer or self.paused or self.is_finished:
            return False
        self.path.append(self.history.path[len(self.path)])
        return True

    def _state(self) -> AnyState:
        play, setup = self.path[-1], self.history.header.setup
        return state_from(self.save.rules, setup, self.history.position_at(play), play.version)
