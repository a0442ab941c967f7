"""Arrows through spaces. Rail has sleepers, sea has dots, and a flight is thin."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from wartable.core.areamap import Point
from wartable.core.scene import Way
from wartable.ui import theme
from wartable.ui.board.camera import Box
from wartable.ui.theme import Colour

Points = NDArray[np.float64]

_STEPS = 16
_MOST_MARKS = 60


class Course(NamedTuple):
    """In pixels from the map's corner."""

    spine: Points
    outline: Points
    marks: Points
    """Pairs of points across the shaft."""

    def at(self, share: float) -> Points:
        place = share * (len(self.spine) - 1)
        first = min(int(place), len(self.spine) - 2)
        point: Points = self.spine[first] + (self.spine[first + 1] - self.spine[first]) * (
            place - first
        )
        return point

    def distance(self, point: Point) -> float:
        starts, runs = self.spine[:-1], np.diff(self.spine, axis=0)
        along = ((point - starts) * runs).sum(axis=1) / np.maximum(1e-9, (runs**2).sum(axis=1))
        return float(np.hypot(*(starts + runs * along.clip(0, 1)[:, None] - point).T).min())


def _smoothed(points: Points) -> Points:
    for _ in range(3):
        cuts = np.stack(
            [0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1
        )
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points


@lru_cache(maxsize=512)
def course(
    stops: tuple[Point, ...],
    goals: tuple[Box, ...],
    zoom: float,
    height: int,
    way: Way,
    lane: int = 0,
) -> Course:
    """It bows to one side, further in each `lane`, and stops short of the counters in `goals`."""
    points = np.array(stops) * zoom
    if len(points) == 2:
        points = np.array([points[0], points.mean(axis=0), points[1]])
    run = points[-1] - points[0]
    aside = np.array([run[1], -run[0]]) / max(1e-9, np.hypot(*run))
    points[1:-1] += aside * height * (0.9 * (len(stops) == 2) + 1.2 * lane)
    points = _smoothed(points)
    gone = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])

    def along(lengths: Points) -> tuple[Points, Points]:
        here, ahead = (
            np.column_stack([np.interp(lengths + step, gone, axis) for axis in points.T])
            for step in (0, 0.5)
        )
        runs = (ahead - here) / np.maximum(1e-9, np.hypot(*(ahead - here).T))[:, None]
        return here, runs[:, ::-1] * (1, -1)

    start, end = min(height * 0.4, gone[-1] * 0.1), gone[-1] - min(height * 0.4, gone[-1] * 0.1)
    tried = np.linspace(max(end * 0.55, end - 3 * height), end, _STEPS)
    tips = along(tried)[0]
    for goal in goals:
        end = tried[((tips > goal[:2]) & (tips < goal[2:])).all(axis=1)].min(initial=end)
    neck = end - min(height * 0.62, gone[-1] * 0.3)
    half = height * (0.1 if way == "air" else 0.17)
    spine, across = along(np.linspace(start, neck, _STEPS + 2 * len(stops)))
    tip, barb = along(np.array([end]))[0], across[-1:] * height * 0.42
    left, right = spine + across * half, (spine - across * half)[::-1]
    outline = np.vstack([left, spine[-1:] + barb, tip, spine[-1:] - barb, right])
    count = min(_MOST_MARKS, int((neck - start) / (height * 0.45))) if way in ("rail", "sea") else 0
    middles, across = along(np.linspace(start, neck, count + 2)[1:-1])
    marks = np.stack([middles + across * half * 1.9, middles - across * half * 1.9], 1)
    return Course(np.vstack([spine, tip]), outline, marks)


def draw(
    window: Surface, origin: Point, shape: Course, way: Way, colour: Colour, edge: Colour
) -> None:
    outline, marks = (shape.outline + origin).tolist(), (shape.marks + origin).tolist()
    for start, end in marks if way == "rail" else ():
        pygame.draw.line(window, theme.INK, start, end, 2)
    pygame.draw.polygon(window, colour, outline)
    pygame.draw.aalines(window, edge, True, outline)
    for (x0, y0), (x1, y1) in marks if way == "sea" else ():
        radius = max(1.2, np.hypot(x1 - x0, y1 - y0) / 7)
        pygame.draw.aacircle(window, edge, ((x0 + x1) / 2, (y0 + y1) / 2), radius)
