"""A map with what the rules see in it and what `check` finds, read again whenever it is saved."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from wartable.content.flaws import Flaw
from wartable.content.ownmaps import is_shipped
from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.panels import Button, Card, Row, Text, Widget, column
from wartable.core.wording import capitalised
from wartable.lab.inspecting import NO_GAME
from wartable.ui import theme
from wartable.ui.app import App
from wartable.ui.kit.bearings import ARROWS
from wartable.ui.kit.pane import Pane
from wartable.ui.kit.sheet import dialog
from wartable.ui.kit.tips import Tip
from wartable.ui.mapping import sidebar
from wartable.ui.mapping.canvas import Canvas
from wartable.ui.mapping.desk import Desk, Opened
from wartable.ui.mapping.handling import GROWTH, Handling
from wartable.ui.screen import Screen
from wartable.ui.screens.saving import open_outside

_PAN, _CLICK = 80, 4
_ZOOM_KEYS = {"+": 1, "=": 1, "-": -1}


def open_map(app: App, path: Path) -> None:
    """For a file from anywhere, sound or not."""
    app.push(MapPreview(app, path))


class MapPreview(Screen):
    def __init__(
        self,
        app: App,
        path: Path,
        scenario: ScenarioData | None = None,
        use: Callable[[Path], None] | None = None,
    ) -> None:
        """`use` takes the map for the game of `scenario` that is being set up."""
        super().__init__(app)
        self._head, self._side, self._foot = Pane(padding=(12, 7)), Pane(), Pane(padding=(12, 7))
        self.panes = [self._side, self._head, self._foot]
        self.desk = Desk(path, scenario)
        self.handling = Handling(self.desk)
        self.canvas: Canvas | None = None
        self._scenario, self._use = scenario, use
        self._shown: Opened | None = None
        self._view = Rect()
        self._panning: tuple[tuple[int, int], tuple[int, int]] | None = None
        """Where the button went down, and where the pointer last was."""
        self._is_discarded = False

    @property
    def _flaws(self) -> tuple[Flaw, ...]:
        return self._shown.inspection.flaws if self._shown and not self.desk.trouble else ()

    # Layout

    def arrange(self) -> None:
        layout, area = self.app.layout, self.app.area
        head, foot = self._top_bar(), self._bottom_bar()
        top = self._head.height_for(layout, head, area.width)
        bottom = self._foot.height_for(layout, foot, area.width)
        side, height = layout.px(theme.SIDEBAR), area.height - top - bottom
        self._view = Rect(0, top, area.width - side, height)
        self._head.show(layout, head, Rect(0, 0, area.width, top))
        self._foot.show(layout, foot, Rect(0, self._view.bottom, area.width, bottom))
        self._side.show(layout, self._sidebar(), Rect(self._view.right, top, side, height))
        if self.canvas:
            self.canvas.frame(self._view)

    def _top_bar(self) -> Widget:
        shown, desk, canvas = self._shown, self.desk, self.canvas
        title = shown.inspection.title if shown else desk.path.stem
        about = capitalised(shown.purpose.words) if shown and shown.purpose else ""
        items: list[Widget] = [
            Button("Back", self._back, "Esc" * (not self.handling.piece), icon="left", quiet=True),
            Text(title.upper(), "title", one_line=True),
            Text(about, "dim", one_line=True),
        ]
        if canvas:
            label = "Art alone" if canvas.shows_rules else "What the rules see"
            items.append(Button(label, canvas.toggle_rules, "R", icon="layers"))
            items.append(Button("Fit", canvas.camera.fit, "F", icon="fit"))
        return Row(tuple(items), grow=(1,), gap=12)

    def _bottom_bar(self) -> Widget:
        desk, shown = self.desk, self._shown
        state = "Changed, and not yet saved" if desk.is_changed else str(desk.path)
        folder = partial(open_outside, desk.path.parent)
        items: list[Widget] = [Text(state, "small", one_line=True)]
        if not is_shipped(desk.path):
            items.append(Button("Show folder", folder, tip="Open the map in Tiled from there"))
        if desk.arrangement:
            undo, redo = partial(desk.step, -1), partial(desk.step, 1)
            items += [
                Button(
                    "",
                    undo if desk.is_changed else None,
                    "Ctrl+Z",
                    icon="undo",
                    tip="Undo",
                    quiet=True,
                ),
                Button(
                    "",
                    redo if desk.can_redo else None,
                    "Ctrl+Y",
                    icon="redo",
                    tip="Redo",
                    quiet=True,
                ),
            ]
        if desk.is_changed and self._can_overwrite:
            items.append(Button("Save", desk.save, "Ctrl+S"))
        if shown and not desk.trouble:
            key = "Ctrl+S" * (not self._can_overwrite)
            items.append(Button("Save as my own", self._save_as, key))
        if shown and shown.purpose:
            is_ready = shown.inspection.is_sound and not desk.trouble
            tip = "" if is_ready else "Mend the faults first"
            items.append(
                Button("Play on this map", self._play if is_ready else None, "Enter", True, tip=tip)
            )
        return Row(tuple(items), grow=(0,))

    @property
    def _can_overwrite(self) -> bool:
        return not is_shipped(self.desk.path) and not self.desk.is_stale

    def _sidebar(self) -> Widget:
        desk, shown, parts = self.desk, self._shown, list[Widget]()
        if desk.is_stale:
            words = "The file has changed. Load it and lose what you did here, or save as your own."
            parts.append(Card(column(Text(words), Row((Button("Load it", desk.reload),)))))
        if desk.trouble:
            kept = "The map is shown as it last was. " * bool(shown)
            after = Text(f"{kept}Mend the file and save it, and it is read again.", "dim")
            heading = Text("The file cannot be used", "heading")
            parts.append(column(heading, sidebar.finding(desk.trouble), after))
        elif shown is None:
            parts.append(Text("Reading the map…", "dim"))
        elif shown.purpose is None:
            heading = Text("A map for no game", "heading")
            parts.append(column(heading, sidebar.finding(Flaw(NO_GAME, spoils=False))))
        else:
            if desk.arrangement:
                parts.append(sidebar.chosen_piece(self.handling))
            parts.append(sidebar.findings(self._flaws, self._look_at))
        if shown and shown.inspection.signs:
            parts.append(sidebar.key(shown.sheet.marked.colours))
        if not is_shipped(desk.path) and not desk.trouble:
            parts.append(Text("Save the file in Tiled, and it is shown here anew.", "small"))
        return column(*parts, gap=18)

    # Time and drawing

    def update(self, seconds: float) -> bool:
        if not self.handling.is_dragging and self.desk.update(seconds):
            self._take(self.desk.opened)
            self.refresh()
        if self.canvas and self.canvas.update(seconds):
            self.app.needs_drawing = True
        return self.desk.is_busy or bool(self.canvas and self.canvas.ground.is_painting)

    def _take(self, opened: Opened | None) -> None:
        before, self._shown = self._shown, opened
        if opened is None or opened is before:
            return
        if before and self.canvas and self.canvas.can_show(opened.sheet):
            self.canvas.show(opened.sheet, opened.tiled.content is before.tiled.content)
        else:
            if self.canvas:
                self.canvas.ground.cancel()
            self.canvas = Canvas(opened.sheet)

    def draw_behind(self, window: Surface) -> None:
        window.set_clip(self._view)
        if canvas := self.canvas:
            canvas.draw(window, self._flaws, self.app.layout.scale)
            self.handling.draw(window, canvas.camera, self.app.layout.scale)
        else:
            window.fill(theme.BACKGROUND)
        window.set_clip(None)

    def words(self) -> list[tuple[str, Rect]]:
        return [*super().words(), *(self.canvas.labels if self.canvas and not self.dialogs else ())]

    def tip_behind(self) -> Tip | None:
        canvas, pointer = self.canvas, self.app.pointer
        if not canvas or self._panning or self.handling.is_dragging or self._is_keyed:
            return None
        for index, rect in canvas.pins(self._flaws, self.app.layout.scale).items():
            if rect.collidepoint(pointer):
                return Tip(sidebar.finding(self._flaws[index]), rect, self._view)
        signs = canvas.sheet.marked.signs_at(canvas.camera.to_board(pointer))
        if not signs or not self._view.collidepoint(pointer):
            return None
        return Tip(Text(signs[0].about), Rect(pointer, (1, 1)).inflate(28, 28), self._view)

    def leave(self) -> None:
        """Changes are kept if the window closes, or a game is dropped on it."""
        if self.desk.is_changed and self._shown and not self._is_discarded:
            with suppress(BadInput):
                self.desk.save_copy(f"{self._shown.inspection.title} (recovered)")
        self.desk.close()
        if self.canvas:
            self.canvas.ground.cancel()

    # Buttons

    def _look_at(self, flaw: Flaw) -> None:
        if self.canvas and flaw.at:
            (x, y), reach = flaw.at, max(self.canvas.camera.size) / 8
            self.canvas.camera.sweep_over((x - reach, y - reach, x + reach, y + reach))

    def _save_as(self, then: Callable[[], None] = lambda: None) -> None:
        def save(title: str) -> None:
            self.desk.save_as(title)
            then()

        assert self._shown
        about = "It goes in your folder of maps, as a file that Tiled opens."
        self.ask_for_name("Save as my own", about, f"My {self._shown.inspection.title}", save)

    def _save(self, then: Callable[[], None]) -> None:
        if self.desk.is_changed and not self._can_overwrite:
            self._save_as(then)
            return
        if self.desk.is_changed:
            self.desk.save()
        then()

    def _back(self) -> None:
        def discard() -> None:
            self._is_discarded = True
            self.app.pop()

        buttons = (
            Button("Cancel", self.close_dialog, "Esc"),
            Button("Discard", self.closing(discard)),
            Button("Save", self.closing(partial(self._save, self.app.pop)), "Enter", primary=True),
        )
        if self.desk.is_changed:
            self.open_dialog(lambda: dialog("Save the map?", "You have changed it.", *buttons))
        else:
            self.app.pop()

    def _play(self) -> None:
        from wartable.ui.screens.new_game import NewGame

        def play() -> None:
            assert self._shown and self._shown.purpose
            scenario = self._shown.purpose.scenario
            if self._use and scenario is self._scenario:
                self._use(self.desk.path)
            else:
                new_game = NewGame(self.app, scenario)
                new_game.use_maps([self.desk.path])
                self.app.push(new_game)

        self._save(play)

    # The map's own input

    def takes_key(self, key: str) -> bool:
        if self.canvas is None:
            return False
        name, is_table = key.split("+")[-1], self.desk.arrangement is not None
        for_pieces = name in ("Tab", "Q", "E", "[", "]") and is_table
        return for_pieces or name in ARROWS or key in (*_ZOOM_KEYS, "Esc")

    def on_key(self, key: str) -> None:
        assert self.canvas
        camera, handling, name = self.canvas.camera, self.handling, key.split("+")[-1]
        if key in _ZOOM_KEYS:
            camera.zoom_by(_ZOOM_KEYS[key], camera.view.center)
        elif key == "Esc":
            handling.cancel()
        elif name == "Tab":
            handling.choose_next(-1 if "Shift" in key else 1)
        elif name in ("[", "]"):
            handling.grow(GROWTH if name == "]" else 1 / GROWTH)
        elif handling.piece:
            handling.press(key)
        elif name in ARROWS:
            camera.pan(*(-way * _PAN for way in ARROWS[name]))
        if key not in _ZOOM_KEYS and (piece := handling.piece):
            camera.nudge_to(piece.frame.centre)

    def on_other(self, event: pygame.Event) -> None:
        if self.canvas is None:
            return
        camera, handling, pointer = self.canvas.camera, self.handling, self.app.pointer
        if event.type == pygame.MOUSEWHEEL and not handling.is_dragging:
            camera.zoom_by(event.y, pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            is_left = event.button == pygame.BUTTON_LEFT
            if not (is_left and handling.take(pointer, camera, self.app.layout.scale)):
                self._panning = pointer, pointer
            self.refresh()
        elif event.type == pygame.MOUSEMOTION and self._panning:
            start, (x, y) = self._panning
            camera.pan(pointer[0] - x, pointer[1] - y)
            self._panning = start, pointer
        elif event.type == pygame.MOUSEMOTION:
            handling.carry(pointer, camera)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            if self._panning and math.dist(self._panning[0], pointer) <= _CLICK:
                piece = handling.piece_at(camera.to_board(pointer))
                handling.chosen = piece.ordinal if piece else None
            self._panning = None
            handling.drop()
            self.refresh()
