"""Keeps a board's ground on screen while a thread paints it, square by square, at each zoom."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import cast

import pygame
from pygame import Rect, Surface

from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.caches import MEGABYTE, SurfaceCache
from wartable.ui.kit.shapes import strips_around
from wartable.ui.theme import Colour

_SQUARE = 256
_STEADY = 0.09
"""Seconds at one zoom after which it is worth painting."""
_LETTERING = 0.001
"""The seconds of a frame that may go into writing on squares."""
_OVERVIEW_PIXELS = 1_200_000

Square = tuple[float, int, int]
"""Zoom, column and row."""


class Painter(ABC):
    """What a kind of board's ground looks like. Areas are in pixels from the board's corner."""

    size: Point
    is_endless = False
    """Whether there is ground beyond the board's edge."""
    surround: Colour = theme.BACKGROUND

    @abstractmethod
    def paint(self, area: Rect, zoom: float) -> Surface:
        """Runs in the thread, so it may use no font."""

    @abstractmethod
    def sketch(self, window: Surface, camera: Camera, area: Rect) -> None:
        """Stands in while nothing is painted yet. It is drawn once, as large as the overview."""

    def can_letter(self, zoom: float) -> bool:
        """If not yet, it does a frame's share of the work for that."""
        return True

    def letter(self, surface: Surface, area: Rect, zoom: float) -> None:  # noqa: B027
        """Write on what has been painted."""


@cache
def _studio() -> ThreadPoolExecutor:
    """The one thread that paints ground."""
    return ThreadPoolExecutor(1, "ground")


def _area(square: Square) -> Rect:
    return Rect(square[1] * _SQUARE, square[2] * _SQUARE, _SQUARE, _SQUARE)


class Ground:
    def __init__(self, painter: Painter, stand_in: Surface | None = None) -> None:
        """A `stand_in` serves as the overview until that is painted."""
        self._painter = painter
        self._thread = _studio()
        self.version = 0
        """Goes up whenever more of what is in view has been painted."""
        self._squares = SurfaceCache(32 * MEGABYTE)
        self._ordered: dict[Square, Future[Surface]] = {}
        width, height = self._painter.size
        self._rough = min(128, int((_OVERVIEW_PIXELS / (width * height)) ** 0.5))
        self._whole = Rect(0, 0, width * self._rough + 1, height * self._rough + 1)
        self._overview_order: Future[Surface] | None = self._thread.submit(
            self._painter.paint, self._whole, self._rough
        )
        self._overview = stand_in
        self._sketch: Surface | None = None
        self._outdated: set[Square] = set()
        """Squares that show until they have been painted again."""
        self._smudged: set[Square] = set()
        """Those of the overview."""
        self._zoom = 0.0
        self._steady_for = 0.0

    @property
    def is_painting(self) -> bool:
        return bool(self._ordered or self._overview_order) or self.is_zooming

    @property
    def is_zooming(self) -> bool:
        return self._steady_for < _STEADY

    @property
    def has_overview(self) -> bool:
        return self._overview is not None

    def turned_overview(self, turn: int) -> Surface | None:
        return self._overview and pygame.transform.rotate(self._overview, -90 * turn)

    def update(self, camera: Camera, seconds: float, margin: int = _SQUARE) -> bool:
        """Keep the thread at work, though not while the wheel turns. Gives whether to redraw."""
        self._steady_for = self._steady_for + seconds if camera.zoom == self._zoom else 0
        self._zoom = camera.zoom
        is_ready = self.is_zooming or self._painter.can_letter(camera.zoom)
        changed = is_ready and self._collect(camera, _LETTERING)
        if self.is_zooming:
            self.rest()
        else:
            # What shows comes first, then a ring round it, ready for panning.
            wanted = dict.fromkeys(self._visible(camera) + self._visible(camera, margin))
            self._order(self._due(list(wanted)) or sorted(self._smudged))
        return changed

    def repaint(self, painter: Painter, stale: Callable[[float], list[Rect]]) -> None:
        """Change to a painter that differs from the last only in what is `stale` at each zoom."""
        self._painter, stale_at = painter, cache(stale)

        def touched(squares: list[Square]) -> set[Square]:
            return {each for each in squares if _area(each).collidelist(stale_at(each[0])) >= 0}

        self._outdated |= touched(cast(list[Square], self._squares.keys()))
        across, down = (range(int(side * self._rough) // _SQUARE + 1) for side in painter.size)
        self._smudged |= touched([(self._rough, x, y) for y in down for x in across])
        for square in touched(list(self._ordered)):
            self._ordered.pop(square).cancel()

    def _collect(self, camera: Camera, seconds: float = math.inf) -> bool:
        """Take in what the thread has finished, for a while. Gives whether any of it shows."""
        done = [square for square, order in self._ordered.items() if order.done()]
        visible = self._visible(camera) if done else []
        before, until = self.version, time.perf_counter() + seconds
        for square in done:
            order = self._ordered.pop(square)
            # An image that cannot be read is reported once, by the overview.
            surface = (
                Surface((_SQUARE, _SQUARE), pygame.SRCALPHA)
                if order.exception()
                else order.result()
            )
            if square in self._smudged and self._overview and not self._overview_order:
                self._overview.blit(surface, _area(square))
                self._smudged.remove(square)
                self.version += 1
            self._outdated.discard(square)
            self._painter.letter(surface, _area(square), square[0])
            self._squares.put(square, surface)
            self.version += square in visible
            if time.perf_counter() > until:
                break
        if (overview := self._overview_order) and overview.done():
            self._overview_order = None
            self._overview, self._sketch = overview.result(), None
            self.version += 1
        return self.version > before

    def finish(self, camera: Camera) -> None:
        """Wait until all that the camera sees is painted."""
        self._order(self._due(self._visible(camera)))
        wait([*self._ordered.values(), *filter(None, [self._overview_order])])
        self._collect(camera)

    def cancel(self) -> None:
        self.rest()
        if self._overview_order and self._overview_order.cancel():
            self._overview_order = None

    def rest(self) -> None:
        """Leave the thread to other ground."""
        self._order([])

    def put_by(self) -> None:
        """Rest, and keep only what is painted at the latest zoom."""
        self.rest()
        painted, self._squares = self._squares, SurfaceCache(self._squares.most_bytes)
        for square in cast(list[Square], painted.keys()):
            if square[0] == self._zoom and (surface := painted.get(square)):
                self._squares.put(square, surface)

    def draw(self, window: Surface, camera: Camera) -> None:
        visible = self._visible(camera)
        covered = _area(visible[0]).union(_area(visible[-1])).move(camera.origin)
        _fill_around(window, camera.view, covered, self._painter.surround)
        for _, row in groupby(self._missing(visible), key=itemgetter(2)):
            first, *rest = map(_area, row)
            self.draw_roughly(window, camera, first.unionall(rest).move(camera.origin))
        for square in visible:
            if (surface := self._squares.get(square)) is not None:
                window.blit(surface, _area(square).move(camera.origin))

    def draw_roughly(
        self, window: Surface, camera: Camera, area: Rect, smooth: bool = False
    ) -> None:
        """A part of the window from the overview, stretched; or a sketch until there is one."""
        area, overview = area.clip(camera.view), self._overview or self._sketched()
        ratio = self._rough / camera.zoom
        whole = overview.get_rect()
        inside = area.clip(Rect(camera.origin, (whole.width / ratio, whole.height / ratio)))
        _fill_around(window, area, inside, self._painter.surround)
        left, top = (round((inside[axis] - camera.origin[axis]) * ratio) for axis in (0, 1))
        part = Rect(left, top, round(inside.width * ratio), round(inside.height * ratio)).clip(
            whole
        )
        if not (inside and part):
            window.fill(self._painter.surround, inside)
        elif smooth or window.get_masks() != overview.get_masks():
            window.blit(
                pygame.transform.smoothscale(overview.subsurface(part), inside.size), inside
            )
        else:
            pygame.transform.scale(
                overview.subsurface(part), inside.size, window.subsurface(inside)
            )

    def _sketched(self) -> Surface:
        if self._sketch is None:
            self._sketch, camera = Surface(self._whole.size, 0, 32), Camera(self._rough)
            camera.view, camera.size, camera.zoom = self._whole, self._painter.size, self._rough
            self._painter.sketch(self._sketch, camera, self._whole)
        return self._sketch

    def _visible(self, camera: Camera, margin: int = 0) -> list[Square]:
        width, height = (side * camera.zoom for side in self._painter.size)
        seen = camera.view.move(-camera.origin[0], -camera.origin[1]).inflate(
            2 * margin, 2 * margin
        )
        if not self._painter.is_endless:
            seen = seen.clip(Rect(0, 0, width, height).inflate(camera.zoom // 4, camera.zoom // 4))
        columns = range(seen.left // _SQUARE, seen.right // _SQUARE + 1)
        rows = range(seen.top // _SQUARE, seen.bottom // _SQUARE + 1)
        # However large the window, all that is wanted must fit in the cache at once.
        needed = 3 * len(columns) * len(rows) * _SQUARE**2 * 4 // 2
        self._squares.most_bytes = max(self._squares.most_bytes, needed)
        return [(camera.zoom, column, row) for row in rows for column in columns]

    def _missing(self, squares: list[Square]) -> list[Square]:
        return [square for square in squares if self._squares.get(square) is None]

    def _due(self, squares: list[Square]) -> list[Square]:
        return [s for s in squares if s in self._outdated or self._squares.get(s) is None]

    def _order(self, squares: list[Square]) -> None:
        """Ask for these squares, and take back orders for any others."""
        for square in self._ordered.keys() - squares:
            if self._ordered[square].cancel():
                del self._ordered[square]
        for square in squares:
            if square not in self._ordered:
                order = self._thread.submit(self._painter.paint, _area(square), square[0])
                self._ordered[square] = order


def _fill_around(window: Surface, view: Rect, covered: Rect, colour: Colour) -> None:
    for strip in strips_around(view, covered):
        window.fill(colour, strip)
