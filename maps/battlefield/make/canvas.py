"""A transparent tile to paint on, which remembers heights so that it can cast shadows."""

from dataclasses import dataclass

import numpy as np

from .fields import SIZE, Field, X, Y, blur, ramp
from .hexes import Point, polar

SUN: Field = np.array([-0.52, -0.58, 0.63])
OVERHEAD: Field = np.array([0.0, 0.0, 1.0])


def rgb(code: str) -> Field:
    return np.array(list(bytes.fromhex(code)), dtype=np.float32) / 255


def gradient(values: Field, stops: dict[float, str]) -> Field:
    """Colours for values, blended between stops given in rising order."""
    colours = np.array([rgb(code) for code in stops.values()])
    return np.stack([np.interp(values, list(stops), band) for band in colours.T], axis=-1)


def shaded(colour: Field, brightness: Field) -> Field:
    return np.asarray(colour * brightness[..., None])


def inside(depth: Field) -> Field:
    """The share of each pixel that a shape covers, from the distance inside its outline."""
    return np.asarray(np.clip(depth + 0.5, 0, 1))


SHADOW = rgb("14241e")


@dataclass(frozen=True)
class Patch:
    """A small window of the tile, with coordinates measured from a point in it."""

    window: tuple[slice, slice]
    x: Field
    y: Field

    @classmethod
    def around(cls, centre: Point, radius: float) -> "Patch":
        columns, rows = (
            slice(max(0, int(SIZE / 2 + at - radius - 2)), max(0, int(SIZE / 2 + at + radius + 3)))
            for at in centre
        )
        return cls((rows, columns), X[rows, columns] - centre[0], Y[rows, columns] - centre[1])

    def turned(self, degrees: float) -> tuple[Field, Field]:
        cos, sin = polar(1, degrees)
        return self.x * cos + self.y * sin, self.y * cos - self.x * sin


WHOLE = Patch((slice(None), slice(None)), X, Y)


class Canvas:
    def __init__(self) -> None:
        self.premultiplied: Field = np.zeros((SIZE, SIZE, 3), dtype=np.float32)
        self.alpha: Field = np.zeros_like(X)
        self.height: Field = np.zeros_like(X)

    def paint(self, colour: Field, cover: Field, patch: Patch = WHOLE) -> None:
        under, alpha = self.premultiplied[patch.window], self.alpha[patch.window]
        under += (colour - under) * cover[..., None]
        alpha += (1 - alpha) * cover

    def build(self, colour: Field, cover: Field, height: Field, patch: Patch) -> None:
        """Paint a solid thing wherever it stands above what is there already."""
        standing = self.height[patch.window]
        cover = cover * inside(height - standing + 0.5)
        self.paint(colour, cover, patch)
        standing += np.maximum(height - standing, 0) * (cover > 0.5)

    def stroke(
        self,
        start: Point,
        degrees: float,
        length: float,
        width: float,
        colour: Field,
        opacity: float = 1,
    ) -> None:
        patch = Patch.around(start, length + width)
        forward, across = patch.turned(degrees)
        gap = np.hypot(forward - np.clip(forward, 0, length), across)
        self.paint(colour, inside(width / 2 - gap) * opacity, patch)

    def dot(self, centre: Point, radius: float, colour: Field, opacity: float = 1) -> None:
        self.stroke(centre, 0, 0, 2 * radius, colour, opacity)

    def cast_shadows(self, strength: float = 0.5) -> None:
        """Shade whatever lies below and to the right of something taller."""
        horizon = np.zeros_like(X)
        for step in range(1, 34):
            caster = self.height[:-step, :-step] - step * 2.1
            np.maximum(horizon[step:, step:], caster, out=horizon[step:, step:])
        self.paint(SHADOW, blur(ramp(horizon - self.height, 0, 9), 1.8) * strength)

    def darken_hollows(self, strength: float = 0.35) -> None:
        """Shade all round the foot of tall things, which looks right however a tile is turned."""
        self.paint(SHADOW, ramp(blur(self.height, 7) - self.height, -0.5, 13) * strength)

    def clip(self, cover: Field) -> None:
        self.premultiplied *= cover[..., None]
        self.alpha *= cover

    def share(self, beyond: Field) -> None:
        """Fade across a joint, so that two overlapping tiles add up to the opacity of one."""
        alpha = np.clip(self.alpha, 1e-6, 0.9995)
        self.clip((1 - (1 - alpha) ** ramp(beyond, 12, -12)) / alpha)
