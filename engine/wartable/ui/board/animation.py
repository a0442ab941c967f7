"""The timing of events as they are played over the board as it stood before them."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, NamedTuple

from wartable.core.events import Event
from wartable.core.scene import Piece, Scene
from wartable.ui.pace import Pace, time_to_tell

_TO_READ_DICE = 0.3
_TO_NOTICE = 0.8


class Script(NamedTuple):
    before: Scene
    events: Sequence[Event]
    after: Scene
    as_now: Callable[[int], Piece]
    people: Collection[int] = ()
    """The seats that people play."""
    pace: Pace = Pace()


class Animation(ABC):
    UNHURRIED: ClassVar[float] = 5.0
    LONGEST: ClassVar[float] = 10.0
    """Seconds. A run of events that would take longer than the first is kept under the second."""

    def __init__(self, script: Script) -> None:
        self.scene = script.before
        """That over which it plays."""
        self.board = script.before.board
        """As the events so far have left it."""
        self.events = deque(script.events)
        """The one that is playing, and those to come."""
        self._pieces = {piece.id: piece for piece in script.before.pieces}
        self._as_now = script.as_now
        self._elapsed = 0.0
        self._haste = 1.0
        self._is_read = script.pace.is_read
        easy, longest = self.UNHURRIED, self.LONGEST
        if (whole := sum(map(self._duration, self.events))) > easy:
            self._haste = whole / (longest - (longest - easy) * easy / whole)
        self._begin(self.events[0])

    def run(self, seconds: float) -> bool:
        """Gives whether another event has come up."""
        self._elapsed += seconds
        waiting = len(self.events)
        while self.events and self._elapsed >= (duration := self._stay(self.events[0])):
            self._elapsed -= duration
            self._end(self.events.popleft())
            if self.events:
                self._begin(self.events[0])
        return len(self.events) != waiting

    @abstractmethod
    def stage(self) -> None:
        """Put this moment on the board's view."""

    @abstractmethod
    def _seconds(self, event: Event) -> float: ...

    @abstractmethod
    def _begin(self, event: Event) -> None: ...

    @abstractmethod
    def _end(self, event: Event) -> None: ...

    def _to_read_dice(self, event: Event) -> float:
        return _TO_READ_DICE * bool(event.throws)

    def _duration(self, event: Event) -> float:
        return (self._seconds(event) + self._to_read_dice(event)) / self._haste

    def _stay(self, event: Event) -> float:
        return max(self._duration(event), time_to_tell(event) if self._is_read else 0)

    @property
    def _progress(self) -> float:
        return min(1, self._elapsed / self._duration(self.events[0]))


class Recital(Animation):
    """For those who want no motion: the events are told over the position to which they led."""

    def __init__(self, script: Script) -> None:
        super().__init__(script._replace(before=script.after))

    def stage(self) -> None:
        pass

    def _seconds(self, event: Event) -> float:
        return _TO_NOTICE

    def _begin(self, event: Event) -> None:
        pass

    def _end(self, event: Event) -> None:
        pass
