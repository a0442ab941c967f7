"""The geometry of the report's charts and of its map of losses."""

import math
from collections.abc import Mapping, Sequence
from itertools import count, cycle
from typing import NamedTuple

from wartable.core.panels import Colour
from wartable.core.scene import AreaBoard, Board, HexBoard
from wartable.core.tabletop import Point
from wartable.lab.survey import CELL, point_of
from wartable.lab.tally import Tally
from wartable.space.hexgrid import hex_grid

HEAT = "#fff3a3", "#ffcf3f", "#ff8f1f", "#ee4423", "#b3093c", "#5c0a4a"
_NO_SIDE = "#f0b429", "#4fb3a9", "#ece9e1"
_MOST_RULES, _MOST_LABELS = 5, 10
_LARGEST_DISC = 0.032
"""Its radius, as a share of the map's width."""


class Plate(NamedTuple):
    """A picture of a board, which the report is handed."""

    board: Board
    jpeg: bytes
    box: tuple[float, float, float, float]
    """The left, top, width and height of what it shows, in the board's own units."""


class Line(NamedTuple):
    label: str
    colour: Colour
    points: list[Point]
    """In percent of the chart, from its top left."""
    last: float


class Chart(NamedTuple):
    title: str
    lines: list[Line]
    across: list[tuple[float, int]]
    up: list[tuple[float, float]]
    """With `across`, the axes' marks: where each is, and its number."""


def score_charts(tally: Tally, colours: Sequence[Colour]) -> list[Chart]:
    return charts_of(tally.mean_scores(), colours)


def charts_of(
    means: Mapping[tuple[str, str, int | None], dict[int, float]], colours: Sequence[Colour]
) -> list[Chart]:
    """`means` has each line's values by round, under its chart's title, its label and its side."""
    charts = []
    for title in dict.fromkeys(title for title, _, _ in means):
        own = {line[1:]: values for line, values in means.items() if line[0] == title}
        charts.append(_chart(title, own, colours))
    return charts


def _chart(
    title: str, means: dict[tuple[str, int | None], dict[int, float]], colours: Sequence[Colour]
) -> Chart:
    values = [0, *(value for line in means.values() for value in line.values())]
    step = _round_step(max(1, max(values) - min(values)) / _MOST_RULES)
    low = math.floor(min(values) / step)
    high = max(low + 1, math.ceil(max(values) / step))
    first, last = min(map(min, means.values())), max(map(max, means.values()))

    def across(when: int) -> float:
        return round(100 * (when - first) / max(1, last - first), 2)

    def down(value: float) -> float:
        return round(100 * (high - value / step) / (high - low), 2)

    spare = cycle(_NO_SIDE)
    lines = [
        Line(
            label,
            next(spare) if side is None else colours[side],
            [(across(when), down(value)) for when, value in line.items()],
            line[max(line)],
        )
        for (label, side), line in means.items()
    ]
    labelled = range(first, last + 1, math.ceil((last - first + 1) / _MOST_LABELS))
    rules = [(down(n * step), n * step) for n in range(low, high + 1)]
    return Chart(title, lines, [(across(when), when) for when in labelled], rules)


def _round_step(least: float) -> float:
    steps = (digit * 10.0**power for power in count(-1) for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


class Patch(NamedTuple):
    outline: str
    """An SVG path."""
    colour: Colour
    opacity: float
    name: str
    losses: float
    """In the average game."""


class Heat(NamedTuple):
    patches: list[Patch]
    """In the order of painting."""
    each: str
    """What a patch is."""
    blur: float


def heat(tally: Tally, board: Board) -> Heat:
    most = max(tally.losses.values(), default=1)
    names = _names(board)
    patches = []
    for at, losses in sorted(tally.losses.items(), key=lambda item: item[::-1]):
        # A few places have most of the losses. The root keeps the rest from looking alike.
        strength = math.sqrt(losses / most)
        colour = HEAT[min(len(HEAT) - 1, int(strength * len(HEAT)))]
        opacity = 0.85 if isinstance(board, AreaBoard) else round(min(0.78, 0.3 + strength), 2)
        outline = _outline(board, at, strength)
        patches.append(Patch(outline, colour, opacity, names.get(at, ""), losses / tally.finished))
    if isinstance(board, HexBoard):
        return Heat(patches, "hex", 0)
    if isinstance(board, AreaBoard):
        return Heat(patches[::-1], "territory or sea zone", 0)
    return Heat(patches, f'{CELL:g}" square', CELL / 4)


def _names(board: Board) -> dict[Point, str]:
    if isinstance(board, AreaBoard):
        return {point_of(board, n): space.name for n, space in enumerate(board.map.spaces)}
    if isinstance(board, HexBoard):
        grid = hex_grid(board.columns, board.rows)
        return {point_of(board, hex): grid.name(hex) for hex in grid.hexes}
    return {}


def _outline(board: Board, at: Point, strength: float) -> str:
    x, y = at
    if isinstance(board, AreaBoard):
        radius = board.map.width * _LARGEST_DISC * max(0.08, strength)
        arc = f"a{radius:.2f} {radius:.2f} 0 1 0"
        return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0"
    if isinstance(board, HexBoard):
        grid = hex_grid(1, 1)
        left, top = grid.centre(0)
        corners = (f"{x + a - left:.2f} {y + b - top:.2f}" for a, b in grid.corners(0, 0.94))
        return f"M{'L'.join(corners)}Z"
    return f"M{x - CELL / 2:g} {y - CELL / 2:g}h{CELL:g}v{CELL:g}h{-CELL:g}Z"
