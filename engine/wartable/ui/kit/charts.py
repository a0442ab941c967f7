"""The picture of a chart. Its lines differ in their marks as well as in colour."""

import math
from collections.abc import Iterator
from itertools import count

import pygame
from pygame import Rect, Surface

from wartable.core.panels import Series
from wartable.ui import theme
from wartable.ui.caches import cached
from wartable.ui.kit import lettering, shapes
from wartable.ui.theme import Colour

_MARKS = ("M-4 -4H4V4H-4Z", "M0 -5.5L5.5 0L0 5.5L-5.5 0Z", "M0 -5L5 4H-5Z", "M0 5L5 -4H-5Z")
_MOST_RULES, _LABEL_ROOM = 5, 34


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


@cached(megabytes=1)
def mark(number: int, colour: Colour, size: int) -> Surface:
    """Filled marks come first, and then hollow ones."""
    hollow, shape = divmod(number, len(_MARKS) + 1)
    figure = '<circle r="4.4"' if shape == len(_MARKS) else f'<path d="{_MARKS[shape]}"'
    fill = shapes.css(theme.PANEL if hollow else colour)
    body = f'{figure} fill="{fill}" stroke="{shapes.css(colour)}" stroke-width="1.8"/>'
    return shapes.svg(body, (size, size), "-7 -7 14 14")


@cached(megabytes=8)
def plot(
    series: tuple[Series, ...], first: int, size: tuple[int, int], scale: float, hues: theme.Palette
) -> Surface:
    def figure(number: int) -> Surface:
        return lettering.rendered(str(number), "small", scale, hues.dim)

    values = [0, *(value for line in series for value in line.values)]
    step = _round_step((max(values) - min(values)) / _MOST_RULES)
    low = min(values) // step * step
    high = max(low + step, math.ceil(max(values) / step) * step)
    last = max([1, *(len(line.values) - 1 for line in series)])
    picture, gap = Surface(size, pygame.SRCALPHA), round(9 * scale)
    left = max(figure(low).width, figure(high).width) + 2 * gap
    field = Rect(left, gap, size[0] - left - gap, size[1] - 4 * gap)

    def point(along: int, value: int) -> tuple[float, float]:
        height = field.height * (value - low) / (high - low)
        return field.x + field.width * along / last, field.bottom - height

    for value in range(low, high + 1, step):
        y = point(0, value)[1]
        picture.fill(hues.line, (field.x, y, field.width, max(1, round(scale))))
        picture.blit(figure(value), figure(value).get_rect(midright=(left - gap, y)))
    for along in range(0, last + 1, _round_step(_LABEL_ROOM * scale * last / max(1, field.width))):
        shapes.centred(picture, figure(first + along), (point(along, 0)[0], size[1] - 1.3 * gap))
    for number, line in enumerate(series):
        colour, points = (
            hues.written(line.colour),
            [point(*each) for each in enumerate(line.values)],
        )
        path = "M" + "L".join(f"{x} {y}" for x, y in points)
        stroke = f'stroke="{shapes.css(colour)}" stroke-width="{2 * scale}"'
        body = f'<path d="{path}" fill="none" {stroke}/>'
        if len(points) > 1:
            picture.blit(shapes.svg(body, size, f"0 0 {size[0]} {size[1]}"))
        for at in points:
            shapes.centred(picture, mark(number, colour, round(11 * scale)), at)
    return picture
