"""How far a player has come in a drill. It follows from the game's lines, so undo needs no care."""

from typing import Literal

from wartable.content.drills import Deed, Happening, Happenings, Step, each_of
from wartable.core.dice import LoadedDice, SeededDice
from wartable.core.events import Event
from wartable.core.recorder import Recorder
from wartable.lab.drills.luck import LuckyDice
from wartable.lab.drills.names import place_named, seat_named
from wartable.lab.drills.staging import Stage

Verdict = Literal["going", "met", "missed"]


class Coach:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.recorder: Recorder = stage.begin()
        self._first = len(self.recorder.history.path)
        self._opening_dice = dict(self.recorder.loaded)
        state = self.recorder.referee.state
        self._luck = [
            (seat_named(state, luck.seat) if luck.seat else None, luck) for luck in stage.drill.luck
        ]
        self._read: set[int] = set()
        self._skipped: dict[int, int] = {}
        """Steps that were given up, each with the length of the game's path at the time."""
        self._replied_to: set[int] = set()
        """The lines that the opponent has answered as the drill says."""
        self._task_began = self._first
        """The length of the game's path when the present task was set."""
        self.number = 0
        """Of the step that shows. After the last, it is their count."""
        self.verdict: Verdict = "going"
        self.follow()

    @property
    def step(self) -> Step | None:
        steps = self.stage.drill.steps
        return steps[self.number] if self.number < len(steps) else None

    @property
    def deeds(self) -> tuple[Deed, ...]:
        """Those of the present task that are left, counting each answer given as one."""
        given = self.recorder.history.path[self._task_began :]
        done = sum(play.by == "person" and play.seat in self.stage.you for play in given)
        return (self.step or self.stage.drill.goal).show[done:]

    @property
    def replies(self) -> tuple[Deed, ...]:
        """The opponent's that are left, in the present task or the one after a step to be read."""
        drill = self.stage.drill
        task = next((step for step in drill.steps[self.number :] if step.until), None)
        given = self.recorder.history.path[self._task_began :]
        done = sum(play.by == "bot" and play.parent in self._replied_to for play in given)
        return (task or drill.goal).reply[done:]

    def use_reply(self) -> None:
        self._replied_to.add(self.recorder.history.head.id)

    def read_on(self) -> None:
        self._read.add(self.number)
        self.follow()

    def skip(self) -> None:
        self._skipped[self.number] = len(self.recorder.history.path)
        self.follow()

    def follow(self) -> None:
        """After every line of play, and before the next: it also loads the dice."""
        path, steps, loaded = (
            self.recorder.history.path,
            self.stage.drill.steps,
            self.recorder.loaded,
        )
        loaded.clear()
        loaded |= self._opening_dice
        fair = SeededDice(self.recorder.setup.seed, self.recorder.history.branch)
        self.recorder.referee.dice = LoadedDice(LuckyDice(fair, self._luck), loaded)
        self._skipped = {step: at for step, at in self._skipped.items() if at <= len(path)}
        began, passed = self._first, 0
        for number, step in enumerate(steps):
            if step.until:
                loaded |= dict(enumerate(step.dice, path[min(began, len(path)) - 1].throws))
                if (ended := self._skipped.get(number) or self._when(step.until, began)) is None:
                    break
                began, passed = ended, number + 1
        unread = (n for n in range(passed, len(steps)) if steps[n].until or n not in self._read)
        self.number, self._task_began = next(unread, len(steps)), began
        self.verdict = self._judge()

    def _judge(self) -> Verdict:
        goal, referee = self.stage.drill.goal, self.recorder.referee
        met = self._when(goal.until, self._first)
        sides = {referee.state.side_of(seat) for seat in self.stage.you} - {None}
        if not goal.until and referee.result and referee.result.winner in sides:
            met = len(self.recorder.history.path)
        lost = self._when(goal.unless, self._first)
        if met is not None and (lost is None or met < lost):
            return "met"
        is_late = goal.by_turn is not None and referee.state.round > goal.by_turn
        return "missed" if lost is not None or is_late or referee.result else "going"

    def _when(self, happenings: Happenings, since: int) -> int | None:
        lengths = (self._when_one(happening, since) for happening in each_of(happenings))
        return min(filter(None, lengths), default=None)

    def _when_one(self, happening: Happening, since: int) -> int | None:
        """The length of the path at which it had happened often enough."""
        times = 0
        for length, play in enumerate(self.recorder.history.path[since:], since + 1):
            if not play.edit:
                times += sum(self._is(event, happening) for event in play.events)
            if times >= happening.times:
                return length
        return None

    def _is(self, event: Event, wanted: Happening) -> bool:
        state, names = self.recorder.referee.state, self.stage.names
        return (
            wanted.event in (None, event.kind)
            and wanted.cause in ("", event.cause)
            and wanted.clause in ("", event.clause)
            and (not wanted.seat or seat_named(state, wanted.seat) == event.seat)
            and (not wanted.place or place_named(state, wanted.place) in event.places[-1:])
            and (
                wanted.piece == ""
                or any(names.matches(state, p, wanted.piece) for p in event.pieces)
            )
        )
