"""The ruler, sight and range rings, which anybody may use at any time."""

import math
from functools import partial
from typing import Literal

from wartable.core.panels import Button
from wartable.core.scene import Model, Scene
from wartable.core.shapes import Label, Ray, Shape
from wartable.core.state import AnyState
from wartable.ui.board.measured.models import turned
from wartable.ui.board.measured.survey import End, span

Tool = Literal["ruler", "sight", "ranges"]

_BUTTONS: dict[Tool, tuple[str, str, str]] = {
    "ruler": ("M", "ruler", "Ruler"),
    "sight": ("V", "eye", "What the model under the pointer can see"),
    "ranges": ("G", "rings", "The ranges of the model under the pointer"),
}
_HINTS: dict[Tool, str] = {
    "ruler": "Ruler: drag, or click each end. M puts it away",
    "sight": "Sight: point at a model. V turns it off",
    "ranges": "Ranges: point at a model. G turns them off",
}
_REMEMBERED = 200
_TICK = 0.3


class Tools:
    def __init__(self) -> None:
        self.in_use: set[Tool] = set()
        self._toggles = {tool: partial(self._toggle, tool) for tool in _BUTTONS}
        self._view: AnyState | None = None
        self._board: object = None
        self._models: dict[int, Model] = {}
        self._sights: dict[Model, tuple[Shape, ...]] = {}
        self._ranges: dict[Model, tuple[Shape, ...]] = {}
        self._start: End | None = None
        self._end: End | None = None

    def buttons(self) -> list[Button]:
        return [
            Button("", self._toggles[tool], key, tool in self.in_use, icon, tip)
            for tool, (key, icon, tip) in _BUTTONS.items()
        ]

    def hints(self) -> list[str]:
        return [hint for tool, hint in _HINTS.items() if tool in self.in_use][:1]

    def _toggle(self, tool: Tool) -> None:
        self.in_use ^= {tool}
        if tool == "ruler":
            self._start = self._end = None

    def put_ruler_away(self) -> bool:
        was_out = "ruler" in self.in_use
        if was_out:
            self._toggle("ruler")
        return was_out

    # Sight and ranges

    def watch(self, view: AnyState, scene: Scene) -> None:
        if scene.board != self._board or len(self._sights) > _REMEMBERED:
            self._sights = {}
        self._view, self._board, self._ranges = view, scene.board, {}
        self._models = {model.id: model for piece in scene.pieces for model in piece.models}

    def surveyed(self, shown: Model, may_work: bool) -> tuple[Shape, ...]:
        """Nothing while the model is on its way. Sight takes too long for the frames of a drag."""
        model, view = self._models.get(shown.id), self._view
        if model is None or view is None or model.at != shown.at:
            return ()
        if "ranges" in self.in_use and model not in self._ranges:
            self._ranges[model] = view.survey(model.id, "ranges")
        if "sight" in self.in_use and model not in self._sights and may_work:
            self._sights[model] = view.survey(model.id, "sight")
        sight = self._sights.get(model, ()) if "sight" in self.in_use else ()
        return sight + (self._ranges[model] if "ranges" in self.in_use else ())

    # The ruler

    def start_at(self, end: End) -> None:
        self._start, self._end = end, None

    def fix(self, end: End) -> None:
        """A click or a drop: the second end if one is wanted, and otherwise a new first."""
        if self._start is None or self._end is not None:
            self.start_at(end)
        else:
            self._end = end

    def ruler(self, pointed: End | None) -> tuple[Shape, ...]:
        far = self._end or pointed
        if self._start is None or far is None:
            return ()
        start, end = span(self._start, far)
        bearing = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        across, down = turned((0, _TICK), bearing)
        ticks = (
            Ray((x - across, y - down), (x + across, y + down), ink="accent")
            for x, y in (start, end)
        )
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        reading = Label(middle, f'{math.dist(start, end):.1f}"', ink="accent")
        return Ray(start, end, ink="accent"), *ticks, reading
