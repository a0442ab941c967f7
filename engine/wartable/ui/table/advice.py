"""Help in deciding: the bot's hint, and where the enemy threatens."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from wartable.core.guide import Preview
from wartable.core.journal import Play
from wartable.core.panels import Button, Row, Text, Widget, column
from wartable.core.scene import AreaBoard, HexBoard, Overlay, Scene, Wash, Zone
from wartable.core.threats import Threats
from wartable.lab.advice import Hint, ghost_of
from wartable.ui import theme
from wartable.ui.kit.shapes import css
from wartable.ui.kit.widgets import Swatch
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_REACH, _FIRE = css(theme.DANGER), css(theme.ACCENT)


class Hints:
    def __init__(self, screen: "TableScreen", match: Match) -> None:
        self._screen, self._match = screen, match
        self._asked: tuple[Play, int] | None = None
        self._reply: Future[Hint] | None = None
        self._hint: Hint | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._reply or self._hint)

    def ask(self) -> None:
        if prompt := self._match.prompt:
            self._asked = self._match.history.head, prompt.seat
            self._reply = self._screen.app.thinker().hint(self._match.recorder, prompt.seat)

    def dismiss(self) -> None:
        self._asked = self._reply = self._hint = None
        self._screen.gestures.hinted = None

    def update(self) -> bool:
        """Gives whether there is something new to show. A hint lasts until play moves on."""
        prompt = self._match.prompt
        if self._asked and self._asked != (self._match.history.head, prompt and prompt.seat):
            self.dismiss()
            return True
        if not (self._reply and self._reply.done()):
            return False
        reply, self._reply = self._reply, None
        if failure := reply.exception():
            self._match.notices.append(f"The bot has no hint to give. {failure}")
            return True
        self._show(reply.result())
        return True

    def _show(self, hint: Hint) -> None:
        screen, event = self._screen, hint.event
        self._hint = hint
        if event:
            is_known = event.pieces and event.pieces[0] in screen.view.umpire().pieces()
            piece = screen.view.piece(event.pieces[0]) if is_known else None
            screen.gestures.hinted = ghost_of(event, screen.scene, piece)
            screen.point_out(event)
        else:
            screen.gestures.hinted = Preview()

    def panel(self) -> Widget | None:
        if self._reply:
            return Text("The bot is thinking.", "dim")
        if self._hint is None:
            return None
        close = Button("", self.dismiss, icon="close", tip="Close")
        do = Button("Do it", partial(self._match.give, self._hint.order))
        event = self._hint.event
        move = self._match.history.with_names(event).text if event else ""
        return column(
            Row((Text("Hint", "heading"), do, close), grow=(0,)),
            Text(move, "strong") if move else None,
            Text(self._hint.why),
            gap=4,
        )


class ThreatOverlay:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen = screen
        self.is_on = False
        self._shown: tuple[Scene, int, int | None, Threats, Scene] | None = None

    def toggle(self) -> None:
        self.is_on = not self.is_on

    def over(self, scene: Scene) -> Scene:
        screen, match = self._screen, self._screen.match
        if not self.is_on or screen.animation or not screen.view.round:
            self._shown = None
            return scene
        asked = [match.prompt.seat] if match.prompt else []
        seat = next(
            iter([*(each for each in asked if each in match.people), *match.people, *asked, 0])
        )
        side, hovered = screen.view.side_of(seat), screen.gestures.hovered
        piece = next((p.id for p in scene.pieces if p.id == hovered and p.side != side), None)
        if not (self._shown and self._shown[0] is scene and self._shown[1:3] == (seat, piece)):
            threats = screen.view.threats(seat, piece)
            self._shown = scene, seat, piece, threats, _laid_on(scene, threats)
        return self._shown[4]

    def key(self) -> Widget | None:
        if self._shown is None:
            return None
        _, seat, _, threats, _ = self._shown
        title = Text(f"Threats to {self._screen.view.setup.seats[seat].name}", "heading")
        washes = (_REACH, threats.reach_words), (_FIRE, threats.fire_words)
        return column(
            Row((title, Button("", self.toggle, icon="close", tip="Close")), grow=(0,)),
            *(Row((Swatch(colour), Text(words)), grow=(1,)) for colour, words in washes),
            Text(f"{threats.note} Point at one enemy to see only those.", "small"),
            gap=3,
        )


def _laid_on(scene: Scene, threats: Threats) -> Scene:
    if isinstance(scene.board, AreaBoard):
        washes = Wash("", _REACH, threats.reach), Wash("", _FIRE, threats.fire)
        board = structs.replace(scene.board, imposed=Overlay("Threats", "", washes))
        return structs.replace(scene, board=board)
    if isinstance(scene.board, HexBoard):
        reach = (Zone("reach", place, "", threats.reach_words) for place in threats.reach)
        fire = (Zone("fire", place, "", threats.fire_words) for place in threats.fire)
        return structs.replace(scene, zones=(*reach, *fire, *scene.zones))
    return structs.replace(scene, shapes=(*threats.shapes, *scene.shapes))
