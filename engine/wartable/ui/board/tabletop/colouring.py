"""Colour as three planes of numbers, which numpy works on fastest, and its way to a surface."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Surface

from wartable.ui.board.tabletop.fields import Field
from wartable.ui.theme import Colour

_STEPS = 64


class Gradient:
    """Colours that run through `colours` at the given places, from 0 up."""

    def __init__(self, places: Sequence[float], colours: Sequence[Colour]) -> None:
        steps = np.arange(int(places[-1] * _STEPS) + 1) / _STEPS
        planes = [np.interp(steps, places, plane) for plane in zip(*colours, strict=True)]
        self._planes = np.array(planes, np.float32)

    def at(self, places: Field) -> Field:
        steps = (places * _STEPS).astype(np.intp)
        planes = np.empty((3, *places.shape), np.float32)
        for source, plane in zip(self._planes, planes, strict=True):
            source.take(steps, mode="clip", out=plane)
        return planes


def blend(planes: Field, colour: Colour | Field, share: Field) -> None:
    for plane, target in zip(planes, colour, strict=True):
        change = target - plane
        change *= share
        plane += change


def to_surface(planes: Field, opacity: Field | None = None) -> Surface:
    _, height, width = planes.shape
    pixels = np.empty((height, width, 4), np.uint8)
    for channel, plane in enumerate(planes.clip(0, 255, out=planes)[::-1]):
        pixels[..., channel] = plane
    pixels[..., 3] = 255 if opacity is None else opacity * 255
    return pygame.image.frombuffer(pixels.data, (width, height), "BGRA")
