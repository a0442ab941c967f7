"""A drill at the table: the step in hand, and the verdict."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from wartable.content.drills import Mark
from wartable.core.errors import Refusal
from wartable.core.events import Event, Kind
from wartable.core.journal import Play
from wartable.core.panels import Button, Card, Link, Row, Text, Widget, column
from wartable.core.scene import Scene
from wartable.lab.drills.coaching import Coach, Verdict
from wartable.lab.drills.marking import marked, places_marked
from wartable.lab.drills.showing import order_for
from wartable.ui.kit.sheet import Content, dialog

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen


class Tutor:
    def __init__(self, screen: "TableScreen", coach: Coach, to_list: Callable[[], None]) -> None:
        self._screen, self._coach, self._to_list = screen, coach, to_list
        self._followed: Play | None = None
        self._announced: Verdict = "going"
        self._marked: tuple[Scene, int, Scene] | None = None
        self._pointed_at: tuple[Scene, int] | None = None

    @property
    def _marks(self) -> tuple[Mark, ...]:
        coach, screen = self._coach, self._screen
        if coach.verdict != "going" or screen.animation or screen.rehearsal.aside:
            return ()
        return (coach.step or coach.stage.drill.goal).marks

    def over(self, scene: Scene) -> Scene:
        coach, screen = self._coach, self._screen
        if not (marks := self._marks) or screen.view.umpire().places():
            return scene
        if not (self._marked and self._marked[0] is scene and self._marked[1] == coach.number):
            shown = marked(scene, screen.view, coach.stage.names, marks)
            self._marked = scene, coach.number, shown
        return self._marked[2]

    def update(self) -> bool:
        """Gives whether there is a verdict to show."""
        coach, screen = self._coach, self._screen
        if coach.recorder.history.head is not self._followed:
            self._followed = coach.recorder.history.head
            coach.follow()
        is_quiet = screen.playback.is_up_to_date and not (
            screen.animation or screen.rehearsal.aside
        )
        if is_quiet:
            self._point_out()
        if coach.verdict == self._announced or not is_quiet:
            return False
        self._announced = coach.verdict
        if coach.verdict != "going":
            screen.dialogs[:] = [self._verdict]
        return True

    def _point_out(self) -> None:
        """Once for each position and step, so that a hint or the log can point elsewhere."""
        screen, number, before = self._screen, self._coach.number, self._pointed_at
        if not (before and before[0] is screen.scene and before[1] == number):
            self._pointed_at = screen.scene, number
            places = places_marked(screen.view, self._marks)
            if places or (before and before[0] is screen.scene):
                screen.point_out(Event(Kind.REMARK, "", "", places=places))

    def panel(self) -> Widget:
        coach, screen = self._coach, self._screen
        drill, step = coach.stage.drill, coach.step
        if coach.verdict != "going":
            words = "Goal met." if coach.verdict == "met" else "Goal missed."
            buttons = Button("Try again", screen.again), Button("More drills", self._to_list)
            return Card(column(Text(words, "accent"), Row(buttons, wrap=True)), padding=10)
        if step and not step.until:
            button = Button("Read on", coach.read_on, "Space", primary=True)
        else:
            can_show = screen.match.person_decides and not screen.animation
            button = Button("Show me", self._show if can_show else None, tip="It is done for you")
        count = f"Step {coach.number + 1} of {len(drill.steps)}" if step else "Goal"
        task = step or drill.goal
        foot: Widget | None = Link(task.rule) if task.rule else None
        if step and step.until:
            skip = Button("Skip", coach.skip, quiet=True, tip="Go on to the next step")
            foot = Row((foot or Text(""), skip), grow=(0,))
        head = Row((Text(count, "heading"), button), grow=(0,))
        body = column(head, Text(task.text), foot, gap=4)
        return Card(body, selected=True, padding=10, tip=f"{drill.title}. {drill.goal.text}")

    def _show(self) -> None:
        """Where the player has left the drill's own line, the bot stands in."""
        coach, screen, prompt = self._coach, self._screen, self._screen.match.prompt
        if prompt and coach.deeds:
            with suppress(Refusal):
                order = order_for(screen.view, prompt, coach.stage.names, coach.deeds[0])
                coach.recorder.give(prompt.seat, order)
                return
        screen.delegate(rest_of_phase=False)

    def _verdict(self) -> Content:
        screen, goal, is_met = self._screen, self._coach.stage.drill.goal, self._announced == "met"
        lesson = Text(goal.lesson) if goal.lesson else None
        return dialog(
            "Goal met" if is_met else "Goal missed",
            column(Text(goal.text, "dim" if lesson else "body"), lesson),
            Button("Stay here", screen.close_dialog, "Esc"),
            Button("Try again", screen.again, "" if is_met else "Enter", primary=not is_met),
            Button("More drills", self._to_list, "Enter" * is_met, primary=is_met),
            width=540,
        )
