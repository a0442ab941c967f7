"""Which part of a board shows, and how large."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from wartable.core.tabletop import Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_ZOOM_STEP = 1.16
_STEPS_OUT, _CLOSEST = 2, 14
_MARGIN = 0.3
_INNER = 0.6
_GLIDE = 0.7
"""Seconds that a fitted view takes to follow its focus."""


def eased(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def laid(point: Point, size: Point, turn: int) -> Point:
    """Where a point of a board lies, from the top left, after quarter turns clockwise."""
    (x, y), (width, depth) = point, size
    return ((x, y), (depth - y, x), (width - x, depth - y), (y, width - x))[turn % 4]


class Aim(NamedTuple):
    step: int
    """Of zoom, from the fit."""
    middle: Point


class Camera:
    def __init__(self, largest: int, grain: float = 1) -> None:
        """The art stays sharp up to the `largest` zoom. A zoom rests on a multiple of `grain`."""
        self.largest = largest
        self.grain = grain
        self.view = Rect(0, 0, 1, 1)
        self.size: Point = (1, 1)
        self.zoom: float = 1
        """Pixels to a unit of the board."""
        self.origin = (0, 0)
        """Where the board's top left corner, as it is turned, is in the window."""
        self.turn = 0
        """Quarter turns clockwise. Only a measured table is ever turned."""
        self.is_fitted = True
        self._focus: Box = (0, 0, 1, 1)
        self._step = 0
        self._glide: tuple[float, Point] | None = None
        """The zoom and the middle from which the view is gliding."""
        self._glided = 0.0
        self._aim: Aim | None = None
        """Where it is gliding, if not to the fit."""
        self.touches = 0
        """Goes up when the view is moved otherwise than by a sweep or a change of window."""

    def frame(self, view: Rect, size: Point, focus: Box | None = None) -> None:
        """Follow a change of window or board. Fitting shows the `focus`, or else all."""
        focus = focus or (0, 0, *size)
        middle = self.to_board(self.view.center)
        resized, replaced, refocused = view != self.view, size != self.size, focus != self._focus
        self.view, self.size, self._focus = view, size, focus
        if replaced or (resized and self.is_fitted):
            self._fit()
        elif resized and (aim := self._aim):
            self._take(aim)
        elif resized:
            self.zoom = self._zoom_at(self._step)
            self.centre_on(middle)
        elif refocused and self.is_fitted:
            self.sweep_out()
        elif refocused:
            self._step = round(math.log(self.zoom / self._zoom_at(0), _ZOOM_STEP))

    def update(self, seconds: float) -> bool:
        """Gives whether the view has moved."""
        if (glide := self._glide) is None:
            return False
        self._glided += seconds / _GLIDE
        if aim := self._aim:
            self._take(aim)
        else:
            self._fit()
        if self._glided < 1:
            (zoom, (x, y)), left = glide, 1 - eased(self._glided)
            to_x, to_y = self.to_board(self.view.center)
            self.zoom += (zoom - self.zoom) * left
            self.centre_on((to_x + (x - to_x) * left, to_y + (y - to_y) * left))
            self._glide, self._aim, self.is_fitted = glide, aim, aim is None
        return True

    def fit(self) -> None:
        self.touches += 1
        self._fit()

    def _fit(self) -> None:
        left, top, right, bottom = self._focus
        self._step, self.zoom = 0, self._zoom_at(0)
        self.centre_on(((left + right) / 2, (top + bottom) / 2))
        self.is_fitted = True

    def turn_to(self, turn: int) -> None:
        """About the middle of the view."""
        middle, self.turn = self.to_board(self.view.center), turn % 4
        if self.is_fitted:
            self._fit()
        else:
            self.zoom = self._zoom_at(self._step)
            self.centre_on(middle)

    @property
    def degrees(self) -> int:
        """What a facing on the board gains in the window."""
        return 90 * self.turn

    @property
    def extent(self) -> Point:
        """The board's size across and down the window."""
        return self._across_and_down(self.size)

    def _across_and_down(self, size: Point) -> Point:
        return (size[1], size[0]) if self.turn % 2 else size

    @property
    def place(self) -> object:
        """All that `to_window` depends on."""
        return self.zoom, self.origin, self.turn, tuple(self.view)

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    def glide_to(self, focus: Box) -> None:
        self.touches += 1
        self._focus = focus
        self.sweep_out()

    def sweep_out(self) -> None:
        self._sweep(None)

    def sweep_over(self, box: Box, share: float = 1, closest: int = _CLOSEST) -> None:
        """Glide until `box` fills that share of the view, or to the `closest` step of zoom."""
        middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        step = self.step_for(box, share, closest)
        self._sweep(Aim(step, self._within_board(middle, self._zoom_at(step))))

    def cut_to(self, box: Box) -> None:
        self.sweep_over(box)
        self.update(math.inf)

    def _sweep(self, aim: Aim | None) -> None:
        self._glide, self._glided = (self.zoom, self.to_board(self.view.center)), 0
        self._aim, self.is_fitted = aim, aim is None

    def _take(self, aim: Aim) -> None:
        self._step, self.zoom = aim.step, self._zoom_at(aim.step)
        self.centre_on(aim.middle)

    def step_for(self, box: Box, share: float, closest: int) -> int:
        ratio = share * self._fitting(box) / self._fitting(self._focus)
        # Half a step is spared, so that a view that was written down comes back at its own zoom.
        return min(closest, math.floor(math.log(ratio, _ZOOM_STEP) + 0.5 * (share == 1)))

    @property
    def aim(self) -> Aim:
        """Where it is, or will be when it has glided."""
        if self.is_fitted:
            left, top, right, bottom = self._focus
            return Aim(0, ((left + right) / 2, (top + bottom) / 2))
        return self._aim or Aim(self._step, self.to_board(self.view.center))

    def will_show(self, box: Box, share: float) -> bool:
        """Whether `box` lies in the middle `share` of the view at which it aims."""
        step, middle = self.aim
        across = self._across_and_down(self.view.size)
        halves = [share * pixels / self._zoom_at(step) / 2 for pixels in across]
        return all(abs(edge - middle[n % 2]) <= halves[n % 2] for n, edge in enumerate(box))

    def look_at(self, point: Point) -> None:
        self.touches += 1
        self.zoom = self._resting(self.zoom)
        self.centre_on(self._within_board(point, self.zoom))

    def _within_board(self, point: Point, zoom: float) -> Point:
        """The nearest middle that shows no more beyond the board than need be."""
        halves = (pixels / zoom / 2 for pixels in self._across_and_down(self.view.size))
        x, y = (
            side / 2 if 2 * half > side else min(side - half, max(half, at))
            for at, half, side in zip(point, halves, self.size, strict=True)
        )
        return x, y

    def zoom_by(self, steps: int, about: tuple[int, int]) -> None:
        self.touches += 1
        to_whole = self._fitting((0, 0, *self.size)) / self._fitting(self._focus)
        step = max(min(0, round(math.log(to_whole, _ZOOM_STEP))) - _STEPS_OUT, self._step + steps)
        while step > 0 and self._zoom_at(step - 1) >= self.largest:
            step -= 1
        x, y = laid(self.to_board(about), self.size, self.turn)
        self._step, self.zoom = step, self._zoom_at(step)
        self._move_to(about[0] - x * self.zoom, about[1] - y * self.zoom)

    def pan(self, across: float, down: float) -> None:
        self.touches += 1
        self.zoom = self._resting(self.zoom)
        self._move_to(self.origin[0] + across, self.origin[1] + down)

    def centre_on(self, point: Point) -> None:
        x, y = laid(point, self.size, self.turn)
        self._move_to(self.view.centerx - x * self.zoom, self.view.centery - y * self.zoom)

    def reveal(self, point: Point) -> None:
        """Bring a point into view, if it is not."""
        if not self.view.inflate(-self.zoom // 2, -self.zoom // 2).collidepoint(
            self.to_window(point)
        ):
            self.touches += 1
            self.zoom = self._resting(self.zoom)
            self.centre_on(point)

    @property
    def shows_all(self) -> bool:
        """Whether it is fitted, and to the whole board."""
        return self.is_fitted and self._focus == (0, 0, *self.size)

    @property
    def is_close(self) -> bool:
        """Whether it is zoomed in beyond the fit."""
        return self._step > 0

    def nudge_to(self, point: Point) -> None:
        """Bring a point that is out of view a little way inside it."""
        spot = Rect(self.to_window(point), (1, 1))
        if not self.view.contains(spot):
            inside = spot.clamp(self.view.scale_by(_INNER))
            self.pan(inside.x - spot.x, inside.y - spot.y)

    def to_window(self, point: Point) -> Point:
        if self.turn:
            point = laid(point, self.size, self.turn)
        return self.origin[0] + point[0] * self.zoom, self.origin[1] + point[1] * self.zoom

    def all_to_window(self, points: Iterable[Point]) -> list[Point]:
        if self.turn:
            return list(map(self.to_window, points))
        (left, top), zoom = self.origin, self.zoom
        return [(left + x * zoom, top + y * zoom) for x, y in points]

    def to_board(self, point: Point) -> Point:
        at = (point[0] - self.origin[0]) / self.zoom, (point[1] - self.origin[1]) / self.zoom
        return laid(at, self.extent, -self.turn) if self.turn else at

    def box_under(self, rect: Rect) -> Box:
        """The part of the board that a part of the window shows."""
        (x, y), (to_x, to_y) = self.to_board(rect.topleft), self.to_board(rect.bottomright)
        return min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)

    def _fitting(self, box: Box) -> float:
        width, height = self._across_and_down(
            (box[2] - box[0] + _MARGIN, box[3] - box[1] + _MARGIN)
        )
        return max(0.01, min(self.view.width / width, self.view.height / height))

    def _zoom_at(self, step: int) -> float:
        fit = self._fitting(self._focus)
        return self._resting(min(max(fit, self.largest), fit * _ZOOM_STEP**step))

    def _resting(self, zoom: float) -> float:
        return max(2, int(zoom / self.grain) * self.grain)

    def _move_to(self, x: float, y: float) -> None:
        """The middle of the view stays over the board."""
        (middle_x, middle_y), (width, height) = self.view.center, self.extent
        self.origin = (
            round(min(middle_x, max(x, middle_x - width * self.zoom))),
            round(min(middle_y, max(y, middle_y - height * self.zoom))),
        )
        self.is_fitted, self._glide, self._aim = False, None, None
