"""The drawings of many models, listed once and then put down at any zoom in a single call."""

from collections.abc import Container
from typing import cast

import pygame
from pygame import Surface

from wartable.core.scene import Model
from wartable.core.tabletop import Point
from wartable.ui.board.camera import Camera, laid
from wartable.ui.board.measured import craft, figures, props
from wartable.ui.board.measured.figures import Figure, Halo
from wartable.ui.board.measured.models import Stand, turned
from wartable.ui.board.measured.pictures import Brush, Drawing, Look

_LEAST_FOR_SILHOUETTE, _LEAST_FOR_SIGN = 18, 11.5
"""Pixels across a base."""
_SHADOW = 0.13, 0.18
_SWIMMING_TURNS = 30


class Parade:
    """From the bottom up, for a view that stays turned as the `camera` is."""

    def __init__(self, camera: Camera) -> None:
        self._size, self._turn = camera.size, camera.turn
        self._looks: dict[Look, int] = {}
        self._places: list[tuple[int, int, float, float]] = []
        """A model's id, the number of a look, and its middle on the turned table."""

    def _add(self, model: Model, look: Look, at: Point) -> None:
        x, y = laid(at, self._size, self._turn) if self._turn else at
        self._places.append((model.id, self._looks.setdefault(look, len(self._looks)), x, y))

    def add_wash(self, model: Model) -> None:
        """What a craft does to the water round it."""
        size = model.width, model.length or model.width
        if model.water == "afloat":
            self._add(model, Look(craft.ripples, size, model.facing, can_wait=True), model.at)
        elif model.water == "under_way":
            wake = Look(craft.wake, size, model.facing, can_wait=True)
            self._add(model, wake, _astern(model, craft.WAKE_LAG))

    def add_earthwork(self, model: Model) -> None:
        self._add_prop(model, "earthwork", props.earthwork, 255)

    def add_halo(self, model: Model, kind: Halo) -> None:
        details = kind, model.width, model.length
        self._add(model, Look(figures.halo, details, _facing_of_base(model)), model.at)

    def add_model(self, stand: Stand, opacity: int = 255) -> None:
        piece, model = stand
        if model.picture:
            self._add_craft(stand, opacity)
            return
        drawing, icon, facing = figures.based, model.icon, _facing_of_base(model)
        if model.water == "swimming":
            drawing, icon = figures.swimmer, ""
            facing = round(model.facing / _SWIMMING_TURNS) * _SWIMMING_TURNS
        elif model.water == "submerged":
            drawing = figures.submerged
        figure = Figure(
            model.width, model.length, icon, piece.side, model.role, piece.faded, piece.colour
        )
        self._add(model, Look(drawing, (figure,), facing, opacity), model.at)

    def _add_craft(self, stand: Stand, opacity: int) -> None:
        piece, model = stand
        hull = model.picture, model.width, model.length
        if opacity == 255:
            x, y = turned(_SHADOW, -90 * self._turn)
            shadow = Look(craft.shadow, hull, _facing_of_base(model), can_wait=True)
            self._add(model, shadow, (model.at[0] + x, model.at[1] + y))
        details = *hull, None if piece.seat is None else piece.side, piece.faded, piece.colour
        self._add(model, Look(craft.craft, details, model.facing, opacity), model.at)
        self._add_prop(model, "foliage", props.foliage, opacity)
        if model.role == "special" and piece.colour:
            stern = _astern(model, (model.length or model.width) / 2)
            self._add(model, Look(props.star, opacity=opacity), stern)

    def _add_prop(self, model: Model, look: str, prop: Drawing, opacity: int) -> None:
        if model.marks and any(mark.look == look for mark in model.marks):
            size = model.width, model.length or model.width
            self._add(model, Look(prop, size, model.facing, opacity), model.at)

    def draw(self, brush: Brush, seen: Container[int]) -> None:
        """Those of the models that are `seen`."""
        (left, top), zoom, looks = brush.camera.origin, brush.camera.zoom, list(self._looks)
        pictures: dict[int, tuple[Surface, float, float]] = {}
        blits = []
        for model, look, x, y in self._places:
            if model in seen:
                if look not in pictures:
                    picture = brush.picture(_legible(looks[look], zoom))
                    pictures[look] = picture, left - picture.width / 2, top - picture.height / 2
                picture, across, down = pictures[look]
                blits.append((picture, (round(across + x * zoom), round(down + y * zoom))))
        brush.window.fblits(blits, pygame.BLEND_PREMULTIPLIED)


def _legible(look: Look, zoom: float) -> Look:
    """A figure that is too small for its silhouette has a sign, and a smaller one is a token."""
    if look.drawing not in (figures.based, figures.submerged):
        return look
    figure, drawing = cast(Figure, look.details[0]), look.drawing
    if figure.width * zoom >= _LEAST_FOR_SILHOUETTE:
        return look
    is_plain = drawing is figures.based and figure.length is None and figure.role != "civilian"
    if is_plain and figure.width * zoom < _LEAST_FOR_SIGN:
        drawing = figures.token
    return Look(drawing, (figure._replace(icon=""),), look.facing, look.opacity)


def _astern(model: Model, inches: float) -> Point:
    x, y = turned((inches, 0), model.facing)
    return model.at[0] - x, model.at[1] - y


def _facing_of_base(model: Model) -> float | None:
    return None if model.length is None else model.facing
