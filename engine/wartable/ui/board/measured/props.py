"""Drawings of what is set down among the models: earthworks, foliage, stars, flags and smoke."""

import math
from functools import lru_cache
from random import Random

import shapely
from pygame import Surface

from wartable.core.shapes import Region
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.measured.figures import STAR
from wartable.ui.board.measured.pictures import sheet
from wartable.ui.board.tabletop.drawing import line
from wartable.ui.kit.shapes import css
from wartable.ui.theme import Colour

_BILLOW_PITCH = 1.5
_BILLOW_LOOKS = 4
_EARTH = 74, 56, 32
_SANDBAG = 'fill="#d6c08a" stroke="#6a5630" stroke-width="0.04"'
_LEAVES = "#24481e", "#3c6e2a", "#6aa040"


def earthwork(scale: int, width: float, length: float) -> Surface:
    """Turned earth, with sandbags round the front."""
    x, y = length / 2 + 0.2, width / 2 + 0.2
    left = [(-x / 2, -y), (x - 0.15, -y), (x, 0.15 - y)]
    wall = [*left, *((along, -across) for along, across in reversed(left))]
    body, bags = line(wall, _EARTH, 0.48), shapely.LineString(wall)
    count = round(bags.length / 0.36)
    for bag in range(count + 1):
        at = bags.interpolate(bag / count, normalized=True)
        body += f'<circle cx="{at.x}" cy="{at.y}" r="0.17" {_SANDBAG}/>'
    return sheet(body, scale, length + 1.1, width + 1.1)


def foliage(scale: int, width: float, length: float) -> Surface:
    """Branches drawn over a rear corner."""
    body = ""
    for tone, radius in zip(_LEAVES, (0.23, 0.17, 0.08), strict=True):
        for turn in range(5):
            x = 0.08 - length / 2 + 0.2 * math.cos(turn * 1.26)
            y = width / 2 - 0.1 + 0.2 * math.sin(turn * 1.26)
            body += f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{tone}"/>'
    return sheet(body, scale, length + 1, width + 1)


def star(scale: int) -> Surface:
    body = (
        f'<circle r="0.42" fill="{css(theme.INK)}"/>'
        f'<path d="{STAR}" transform="translate(0 0.02) scale(0.54)" fill="{css(theme.ACCENT)}"/>'
    )
    return sheet(body, scale, 1, 1)


def flag_stand(scale: int, colour: Colour) -> Surface:
    body = (
        '<circle cx="0.1" cy="0.12" r="1" fill="#000" opacity="0.3"/>'
        f'<circle r="0.92" fill="#fff" stroke="{css(theme.INK)}" stroke-width="0.08"/>'
        f'<circle r="0.7" fill="{css(colour)}"/>'
    )
    return sheet(body, scale, 2.4, 2.4)


def flag(scale: int, colour: Colour) -> Surface:
    """The foot of its pole is the middle."""
    body = (
        line(((0, 0), (0, -1.75)), theme.INK, 0.16)
        + '<path d="M0.08-1.7q0.4-0.22 0.75 0t0.75 0v1q-0.4 0.22-0.75 0t-0.75 0Z" '
        f'fill="{css(colour)}" stroke="#fff" stroke-width="0.13" stroke-linejoin="round"/>'
    )
    return sheet(body, scale, 3.6, 4)


def billow(scale: int, look: int) -> Surface:
    rng = Random(look)
    body = (
        '<radialGradient id="b" gradientUnits="userSpaceOnUse" cx="-0.1" cy="-0.1" r="1">'
        '<stop offset="0.1" stop-color="#fff" stop-opacity="0.62"/>'
        '<stop offset="0.65" stop-color="#cfd2d6" stop-opacity="0.42"/>'
        '<stop offset="1" stop-color="#8a9098" stop-opacity="0"/></radialGradient>'
    )
    for _ in range(4):
        x, y, size = rng.uniform(-0.55, 0.55), rng.uniform(-0.55, 0.55), rng.uniform(0.7, 1.05)
        body += (
            f'<g transform="translate({x} {y}) scale({size})"><circle r="1.1" fill="url(#b)"/></g>'
        )
    return sheet(body, scale, 3.5, 3.5)


@lru_cache(maxsize=64)
def billows(region: Region) -> list[tuple[Point, int]]:
    """Where they lie so as to fill a region, each with its look."""
    found, rng = [], Random(1)
    for outline, *holes in region.polygons:
        shape = shapely.Polygon(outline, holes)
        found.append(shape.centroid)
        inset = 0.6
        while not (inner := shape.buffer(-inset)).is_empty:
            count = math.ceil(inner.length / _BILLOW_PITCH)
            found += [inner.boundary.interpolate(n / count, normalized=True) for n in range(count)]
            inset += _BILLOW_PITCH * 0.8
    return [((point.x, point.y), rng.randrange(_BILLOW_LOOKS)) for point in found]
