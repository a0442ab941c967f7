"""One game, turn by turn, as far as a battle report may know of it."""

from collections import defaultdict
from typing import NamedTuple

from wartable.core.events import Event, Kind
from wartable.core.findings import Loss
from wartable.core.history import History
from wartable.core.journal import Note, Play
from wartable.core.orders import Result
from wartable.core.resume import state_after
from wartable.core.scene import Scene, Score
from wartable.core.state import PUBLIC, AnyState, Viewer
from wartable.lab.luck import seen_events
from wartable.rules import analyst_named, papers_named

_UNDECIDED = Result(None, "", "", ())


class Aside(NamedTuple):
    """What people did from outside the rules: an umpire's edit, a concession."""

    event: Event
    is_edit: bool


Happening = Event | Note | Aside


class Chapter(NamedTuple):
    number: int | None
    """The turn's. None for what came before the first."""
    happenings: list[Happening]
    state: AnyState
    """At its end."""
    scene: Scene

    @property
    def events(self) -> list[Event]:
        return [each for each in self.happenings if isinstance(each, Event)]


class Toll(NamedTuple):
    """A loss, and whose it was."""

    side: int
    number: int
    loss: Loss


class Chronicle:
    def __init__(self, history: History, rules: type[AnyState]) -> None:
        """The history must have a play."""
        self.history, self.setup, self._rules = history, history.header.setup, rules
        self.viewer: Viewer = tuple(range(len(history.players))) if history.head.over else PUBLIC
        self.analyst = analyst_named(self.setup.rules)
        self.chapters = self._chapters()
        self.game = self.chapters[-1].state
        waiting = self.game.waiting() if history.head.over else None
        self.result = waiting if isinstance(waiting, Result) else None
        self.papers = papers_named(self.setup.rules)(self.game)
        self._tolls: dict[int, list[Toll]] = defaultdict(list)
        events = seen_events(history.path, self.viewer)
        for loss in self.analyst(self.game, self.result or _UNDECIDED, events, 0).losses():
            self._tolls[id(loss.event)].append(Toll(self._loser(loss), len(loss.spots) or 1, loss))

    def tolls(self, *events: Event) -> list[Toll]:
        return [toll for event in events for toll in self._tolls.get(id(event), ())]

    def measures(self, chapter: Chapter) -> dict[str, tuple[Score, ...]]:
        """The lab's, but with the score as the players saw it."""
        scene = chapter.scene
        return self.analyst.measures(chapter.state) | {scene.score_title: scene.scores}

    def seat_of(self, event: Event) -> int | None:
        """What nobody commands, such as an empty vehicle, goes by its side's first seat."""
        if event.seat is not None or not event.pieces:
            return event.seat
        side = self.game.piece(event.pieces[0]).side
        return next((n for n, seat in enumerate(self.setup.seats) if seat.side == side), None)

    def _loser(self, loss: Loss) -> int:
        if loss.type.army in self.setup.sides:
            return self.setup.sides.index(loss.type.army)
        assert loss.event is not None
        return self.game.piece(loss.event.pieces[0]).side % len(self.setup.sides)

    def _state_at(self, play: Play) -> AnyState:
        return state_after(self._rules, self.history, play).view(self.viewer)

    def _chapters(self) -> list[Chapter]:
        history, chapters = self.history, list[Chapter]()
        number: int | None = None
        happenings: list[Happening] = []

        def close(play: Play) -> None:
            state = self._state_at(play)
            chapters.append(Chapter(number, happenings.copy(), state, state.scene()))
            happenings.clear()

        for play in history.path:
            events = [event for event in play.events if event.visible_to(self.viewer)]
            for event in events:
                if (begins := self._round_begun(event)) not in (None, number):
                    close(play)
                    number = begins
                is_aside = event is events[0] and (play.edit or play.intervention)
                happenings += [Aside(event, bool(play.edit))] if is_aside else []
                happenings.append(event)
            # A game may have been played on from the middle of another.
            if play is history.path[0] and number is None and (now := self._state_at(play).round):
                close(play)
                number = now
            happenings += history.notes_at(play)
        close(history.head)
        return chapters

    def _round_begun(self, event: Event) -> int | None:
        facts = event.facts if event.kind is Kind.PHASE else None
        number = (facts or {}).get(self.analyst.round_fact)
        return number if isinstance(number, int) and number else None
