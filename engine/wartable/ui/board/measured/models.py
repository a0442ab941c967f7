"""Where models are, on the table and on the screen."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from wartable.core.scene import Model, Piece
from wartable.core.tabletop import Point
from wartable.ui.board.camera import Camera
from wartable.ui.board.measured import craft

NEAR_ENOUGH = 4
"""Pixels by which a click may miss."""


class Stand(NamedTuple):
    """A model, with the piece that it belongs to."""

    piece: Piece
    model: Model


def stands_of(pieces: Iterable[Piece]) -> list[Stand]:
    """From the bottom up: what is in the water, craft, figures, riders."""

    def layer(stand: Stand) -> tuple[bool, bool, bool]:
        model = stand.model
        return model.carrier is not None, model.water == "dry", not model.picture

    return sorted((Stand(piece, model) for piece in pieces for model in piece.models), key=layer)


def turned(offset: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return offset[0] * cos - offset[1] * sin, offset[0] * sin + offset[1] * cos


def gap_to(model: Model, point: Point) -> float:
    """Inches from a base's edge; 0 on it."""
    if model.length is None:
        return max(0, math.dist(model.at, point) - model.width / 2)
    along, across = turned((point[0] - model.at[0], point[1] - model.at[1]), -model.facing)
    return math.hypot(max(0, abs(along) - model.length / 2), max(0, abs(across) - model.width / 2))


def stand_at(stands: list[Stand], camera: Camera, point: Point) -> Stand | None:
    """The topmost under a point of the window, or else one that it just misses."""
    at = camera.to_board(point)
    slack = NEAR_ENOUGH / camera.zoom
    near = [
        s
        for s in stands
        if math.dist(s.model.at, at) < s.model.width + (s.model.length or 0) + slack
    ]
    nearest = min(reversed(near), key=lambda stand: gap_to(stand.model, at), default=None)
    return nearest if nearest and gap_to(nearest.model, at) <= slack else None


def extent_of(model: Model) -> Point:
    """Inches across and down the table."""
    if model.length is None:
        return model.width, model.width
    cos, sin = map(abs, turned((1, 0), model.facing))
    return model.length * cos + model.width * sin, model.length * sin + model.width * cos


def rect_of(model: Model, camera: Camera) -> Rect:
    (x, y), (across, down) = camera.to_window(model.at), extent_of(model)
    if camera.turn % 2:
        across, down = down, across
    across, down = across * camera.zoom, down * camera.zoom
    return Rect(x - across / 2, y - down / 2, across, down)


def reach_of(model: Model) -> float:
    """Inches from its middle within which its picture and wake lie."""
    wake = 2 * craft.WAKE_LAG if model.water == "under_way" else 0
    return (model.width + (model.length or 0)) / 2 + 1 + wake
