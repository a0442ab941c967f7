"""The presenter's tools on the board. What is drawn is kept with the play that shows."""

from functools import partial
from typing import TYPE_CHECKING, Literal

import pygame

from wartable.core.journal import Erase, Note
from wartable.core.panels import Button, Row, Text, Widget, column
from wartable.core.tabletop import Point
from wartable.ui.kit.bearings import ARROWS
from wartable.ui.kit.naming import Naming
from wartable.ui.presenting.marks import Beam

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

Tool = Literal["pointer", "spotlight", "arrow", "circle", "words"]

_TOOLS: dict[Tool, tuple[str, str]] = {
    "pointer": ("Pointer", "Move it with the mouse or the arrow keys."),
    "spotlight": ("Spotlight", "Move it with the mouse or the arrow keys."),
    "arrow": ("Arrow", "Drag from tail to head, or press Space at each."),
    "circle": ("Circle", "Drag from centre to rim, or press Space at each."),
    "words": ("Words", "Click where they go, or press Space."),
}
_STRIDE, _NUDGE, _LEAST_DRAG = 24, 4, 8
_LONGEST_NOTE, _LONGEST_WORDS = 240, 80


class Marking:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen, self._camera = screen, screen.board.camera
        self.tool: Tool | None = None
        self._has_palette = False
        self._at: Point = (0, 0)
        """The tool's place in the window."""
        self._from: Point | None = None
        """On the board, where an arrow or a circle was begun."""

    @property
    def holds_play(self) -> bool:
        """A drawing belongs to one position."""
        return self.tool in ("arrow", "circle", "words")

    @property
    def beam(self) -> Beam | None:
        at = self._camera.to_board(self._at)
        return self.tool and Beam("spotlight" if self.tool == "spotlight" else "pointer", at)

    @property
    def draft(self) -> list[Note]:
        if self._from is None:
            return []
        ends = self._from, self._camera.to_board(self._at)
        return [self._note("arrow" if self.tool == "arrow" else "circle", *ends)]

    def toggle_palette(self) -> None:
        self._has_palette = not self._has_palette
        self._take((self.tool or "arrow") if self._has_palette else None)

    def toggle(self, tool: Tool) -> None:
        self._take(None if tool == self.tool else tool)

    def put_down(self) -> None:
        self._take(None)

    def _take(self, tool: Tool | None) -> None:
        view, pointer = self._camera.view, self._screen.app.pointer
        if self.tool is None:
            self._at = pointer if view.collidepoint(pointer) else view.center
        self.tool, self._from = tool, None
        self._has_palette &= tool is not None
        if self.holds_play:
            self._screen.playback.skip()

    def palette(self) -> Widget | None:
        if not (self._has_palette and self.tool):
            return None
        buttons = [
            Button("", partial(self._take, tool), str(n), tool == self.tool, tool, name)
            for n, (tool, (name, _)) in enumerate(_TOOLS.items(), 1)
        ]
        has_notes = self._screen.match.history.notes_at(self._screen.playback.shown)
        buttons += [
            Button("", self.bookmark, "Ctrl+B", icon="bookmark", tip="Bookmark, with a note"),
            Button(
                "",
                self._erase if has_notes else None,
                "Backspace",
                icon="undo",
                tip="Rub out the last",
            ),
            Button("", self.put_down, "Esc", icon="close", tip="Done"),
        ]
        name, how = _TOOLS[self.tool]
        return column(Row(tuple(buttons), gap=6, wrap=True), Text(f"{name}. {how}", "small"), gap=4)

    def bookmark(self) -> None:
        self._screen.playback.skip()
        camera = self._camera
        box = camera.box_under(camera.view)
        corners = () if camera.is_fitted and not self._screen.board.parts else (box[:2], box[2:])
        about = "Page Up and Page Down come back to this position and view, and show your note."
        note = self._note("bookmark", *corners)
        self._ask("Bookmark", about, "Type a note, if you like", _LONGEST_NOTE, note)

    def _ask(self, title: str, about: str, hint: str, longest: int, note: Note) -> None:
        def keep(text: str) -> None:
            if text or note.look == "bookmark":
                self._screen.match.remark(Note(note.at, note.look, text, note.points))

        self._screen.open_dialog(
            Naming(title, about, "", keep, self._screen.close_dialog, hint, longest)
        )

    def _note(self, look: Literal["bookmark", "arrow", "circle", "words"], *points: Point) -> Note:
        rounded = tuple((round(x, 2), round(y, 2)) for x, y in points)
        return Note(self._screen.playback.shown.id, look, points=rounded)

    def _erase(self) -> None:
        self._screen.match.remark(Erase(self._screen.playback.shown.id))

    def _press(self) -> None:
        """Begin a drawing, or end one."""
        here = self._camera.to_board(self._at)
        if self.tool == "words":
            words = self._note("words", here)
            self._ask(
                "Words on the board",
                "They stay with this position.",
                "Type them",
                _LONGEST_WORDS,
                words,
            )
        elif self._from is None:
            self._from = here if self.holds_play else None
        elif self._has_travelled:
            self._screen.match.remark(*self.draft)
            self._from = None

    @property
    def _has_travelled(self) -> bool:
        start = self._camera.to_window(self._from) if self._from else self._at
        return pygame.Vector2(start).distance_to(self._at) >= _LEAST_DRAG

    def handle(self, event: pygame.Event, over_board: bool) -> bool:
        """Gives whether a tool has taken it. The wheel and other buttons still move the view."""
        if self.tool is None:
            return False
        if event.type == pygame.MOUSEMOTION and over_board:
            self._at = event.pos
        begins = event.type == pygame.MOUSEBUTTONDOWN and over_board
        ends = event.type == pygame.MOUSEBUTTONUP and self._from is not None
        if not (begins or ends) or event.button != pygame.BUTTON_LEFT:
            return False
        self._at = event.pos
        self._screen.activate(self._press)
        return True

    def press(self, key: str) -> bool:
        """Gives whether a tool has taken the key."""
        way = ARROWS.get(key.removeprefix("Shift+"))
        if self.tool is None or not (way or key in ("Space", "Esc")):
            return False
        if way:
            step = self._screen.app.layout.px(_NUDGE if "Shift" in key else _STRIDE)
            spot = pygame.Rect(self._at, (1, 1)).move(way[0] * step, way[1] * step)
            self._at = spot.clamp(self._camera.view).topleft
        elif key == "Space":
            self._screen.activate(self._press)
        else:
            self._screen.activate(partial(self._take, self.tool if self._from else None))
        return True
