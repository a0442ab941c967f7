"""Puts models on the screen, and says where they are."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from wartable.core.scene import Model, Piece
from wartable.core.tabletop import Point
from wartable.ui.board.camera import Box, Camera
from wartable.ui.board.measured import craft, figures, props
from wartable.ui.board.measured.figures import Figure, Halo
from wartable.ui.board.measured.pictures import Brush, Drawing

_LEAST_FOR_SILHOUETTE, _LEAST_FOR_SIGN = 21, 11.5
"""Pixels across a base."""
_NEAR_ENOUGH = 4
"""Pixels by which a click may miss."""
_SHADOW = 0.13, 0.18
_SWIMMING_TURNS = 30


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
    slack = _NEAR_ENOUGH / camera.zoom
    near = [
        s
        for s in stands
        if math.dist(s.model.at, at) < s.model.width + (s.model.length or 0) + slack
    ]
    nearest = min(reversed(near), key=lambda stand: gap_to(stand.model, at), default=None)
    return nearest if nearest and gap_to(nearest.model, at) <= slack else None


def rect_of(model: Model, camera: Camera) -> Rect:
    across = down = model.width * camera.zoom
    if model.length is not None:
        cos, sin = map(abs, turned((camera.zoom, 0), model.facing + camera.degrees))
        across, down = (
            model.length * cos + model.width * sin,
            model.length * sin + model.width * cos,
        )
    x, y = camera.to_window(model.at)
    return Rect(x - across / 2, y - down / 2, across, down)


def in_view(stands: Iterable[Stand], seen: Box) -> list[Stand]:
    """Those of which any picture or wake may lie in a part of the table."""
    left, top, right, bottom = seen
    found = []
    for stand in stands:
        model = stand.model
        (x, y), reach = model.at, (model.width + (model.length or 0)) / 2 + 1
        if model.water == "under_way":
            reach += 2 * craft.WAKE_LAG
        if left - reach < x < right + reach and top - reach < y < bottom + reach:
            found.append(stand)
    return found


def draw_wash(brush: Brush, model: Model) -> None:
    """What a craft does to the water round it."""
    size = model.width, model.length or model.width
    if model.water == "afloat":
        brush.draw(craft.ripples, model.at, *size, facing=model.facing, can_wait=True)
    elif model.water == "under_way":
        x, y = turned((craft.WAKE_LAG, 0), model.facing)
        brush.draw(
            craft.wake,
            (model.at[0] - x, model.at[1] - y),
            *size,
            facing=model.facing,
            can_wait=True,
        )


def draw_model(brush: Brush, stand: Stand, opacity: int = 255) -> None:
    (piece, model), zoom = stand, brush.camera.zoom
    if model.picture:
        hull = model.picture, model.width, model.length
        if opacity == 255:
            x, y = turned(_SHADOW, -brush.camera.degrees)
            shaded = model.at[0] + x, model.at[1] + y
            brush.draw(craft.shadow, shaded, *hull, facing=_facing_of_base(model), can_wait=True)
        look = *hull, None if piece.seat is None else piece.side, piece.faded, piece.colour
        brush.draw(craft.craft, model.at, *look, facing=model.facing, opacity=opacity)
        _draw_prop(brush, model, "foliage", props.foliage, opacity)
        if model.role == "special" and piece.colour:
            x, y = turned(((model.length or model.width) / 2, 0), model.facing)
            brush.draw(props.star, (model.at[0] - x, model.at[1] - y), opacity=opacity)
        return
    draw, facing = figures.based, _facing_of_base(model)
    if model.width * zoom < _LEAST_FOR_SIGN and model.length is None and model.role != "civilian":
        draw = figures.token
    icon = model.icon if model.width * zoom >= _LEAST_FOR_SILHOUETTE else ""
    if model.water == "swimming":
        draw, icon = figures.swimmer, ""
        facing = round(model.facing / _SWIMMING_TURNS) * _SWIMMING_TURNS
    elif model.water == "submerged":
        draw = figures.submerged
    figure = Figure(model.width, model.length, icon, piece.side, model.role, piece.faded)
    brush.draw(draw, model.at, figure, facing=facing, opacity=opacity)


def draw_earthwork(brush: Brush, model: Model) -> None:
    _draw_prop(brush, model, "earthwork", props.earthwork, 255)


def _draw_prop(brush: Brush, model: Model, look: str, prop: Drawing, opacity: int) -> None:
    if model.marks and any(mark.look == look for mark in model.marks):
        size = model.width, model.length or model.width
        brush.draw(prop, model.at, *size, facing=model.facing, opacity=opacity)


def draw_halo(brush: Brush, model: Model, kind: Halo) -> None:
    base = model.width, model.length
    brush.draw(figures.halo, model.at, kind, *base, facing=_facing_of_base(model))


def _facing_of_base(model: Model) -> float | None:
    return None if model.length is None else model.facing
