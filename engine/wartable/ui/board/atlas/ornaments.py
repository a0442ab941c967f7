"""Marks, frames, the cartouche and the compass rose."""

import math

import shapely
from shapely.geometry.base import BaseGeometry as Shape

from wartable.core.areamap import Feature, Link, Point
from wartable.ui.board.atlas import inks
from wartable.ui.board.atlas.pen import Pen
from wartable.ui.kit.shapes import css

_INK, _PAPER, _NAVY, _RED, _GOLD, _RELIEF = map(
    css, (inks.INK, inks.PAPER, inks.SEA_INK, inks.RED, inks.GOLD, inks.RELIEF)
)


def _polar(radius: float, degrees: float) -> str:
    turn = math.radians(degrees)
    return f"{radius * math.sin(turn):.2f} {-radius * math.cos(turn):.2f}"


def _base(ground: str, ink: str) -> str:
    return (
        f'<circle r="9.2" fill="{ground}" stroke="{ink}" stroke-width="1.2"/>'
        f'<path d="M0-5V6M-3.2-2.4H3.2M-5.4 1.6Q-4.4 6 0 6Q4.4 6 5.4 1.6" fill="none" '
        f'stroke="{ink}" stroke-width="1.8" stroke-linecap="round"/>'
        f'<circle cy="-5.4" r="1.7" fill="{ink}"/>'
    )


def _rose() -> str:
    parts = [f'<circle r="7" fill="{_PAPER}" opacity="0.6"/>']
    ticks = "".join(f"M{_polar(6.2, turn)}L{_polar(7, turn)}" for turn in range(0, 360, 5))
    rule = f'fill="none" stroke="{_INK}" stroke-width="0.12"'
    parts += [f'<path d="{ticks}" {rule}/>', *(f'<circle r="{r}" {rule}/>' for r in (6.2, 7, 7.4))]
    for first, step, reach, waist in ((22.5, 45, 5.2, 1), (45, 90, 6.9, 1.3), (0, 90, 10, 1.8)):
        for turn in (first + step * n for n in range(360 // step)):
            dark = _RED if turn == 0 else _NAVY if first else _INK
            for side, colour in ((45, dark), (-45, _PAPER)):
                path = f"M0 0L{_polar(reach, turn)}L{_polar(waist, turn + side)}Z"
                parts.append(
                    f'<path d="{path}" fill="{colour}" stroke="{_INK}" stroke-width="0.1"/>'
                )
    return "".join(parts) + f'<circle r="0.55" fill="{_GOLD}" stroke="{_INK}" stroke-width="0.12"/>'


_STAR = "L".join(_polar(3.2 if n % 2 else 7.8, 36 * n) for n in range(10))
CAPITAL = (
    f'<circle r="9.4" fill="{_INK}" stroke="{_PAPER}" stroke-width="1.2"/>'
    f'<path d="M{_STAR}Z" fill="{_GOLD}"/>'
)
BASE, PLANNED_BASE = _base(_NAVY, _PAPER), _base(_PAPER, "#5f7f92")
PEAK = (
    f'<path d="M-10 5L-1-7 1 0-2 5Z" fill="{_PAPER}" opacity="0.3"/>'
    f'<path d="M-1-7L10 5H-2L1 0Z" fill="{_RELIEF}" opacity="0.27"/>'
    f'<path d="M-10 5L-1-7 10 5" fill="none" stroke="{_RELIEF}" stroke-width="1.3" opacity="0.42"/>'
)
_ROSE = _rose()
_LINK = (
    f'<path d="M-9 0H9" stroke="{_RED}" stroke-width="3.4"/>'
    f'<circle cx="-7" r="3.8" fill="{_RED}"/><circle cx="7" r="3.8" fill="{_RED}"/>'
)
_WASTE = (
    f'<path d="M-9-7H9V7H-9Z" fill="{css(inks.WASTE)}" stroke="{_INK}" stroke-width="0.8"/>'
    f'<path d="M-9 0L-2-7M-9 7L5-7M-2 7L9-4M5 7L9 3" stroke="{_RELIEF}" stroke-width="0.9"/>'
)
_KEY = (("Capital", CAPITAL), ("Naval base", BASE), ("Sea link", _LINK), ("Impassable", _WASTE))


def key_of(cartouche: Feature) -> list[tuple[str, str, Point]]:
    """The key's words and marks, with each mark's place."""
    left, top, right, bottom = shapely.Polygon(cartouche.points).bounds
    across = (0.085, 0.28, 0.535, 0.745)
    return [
        (words, mark, (left + (right - left) * share, top + (bottom - top) * 0.7))
        for (words, mark), share in zip(_KEY, across, strict=True)
    ]


def draw_link(pen: Pen, link: Link) -> None:
    course = shapely.LineString(link.course)
    ends = shapely.MultiPoint([link.course[0], link.course[-1]])
    pen.line(course, inks.PAPER, 4.4, 0.85)
    pen.fill(ends.buffer(4.2 * pen.weight), inks.PAPER)
    pen.line(course, inks.RED, 2.2)
    pen.fill(ends.buffer(3.2 * pen.weight), inks.RED)


def _grown(shape: Shape, by: float) -> Shape:
    return shape.buffer(by, join_style="mitre")


def draw_inset(pen: Pen, frame: Shape) -> None:
    outer = _grown(frame, 0.18)
    pen.fill(outer - frame, inks.PAPER)
    pen.line(frame.boundary, inks.INK, 0.8)
    pen.line(outer.boundary, inks.INK, 1.3)


def draw_margin(pen: Pen, page: Shape, sheet: Shape) -> None:
    """The page's edge, with a chequered rule."""
    band = _grown(sheet, 0.2)
    pen.fill(page - sheet, inks.PAPER)
    left, top, right, bottom = sheet.bounds
    for x in range(1, int(right), 4):
        for y in (top - 0.2, bottom):
            if pen.sees(x, y, 2):
                pen.fill(shapely.box(x, y, min(x + 2, right), y + 0.2), inks.INK, 0.8)
    for y in range(1, int(bottom), 4):
        for across in (left - 0.2, right):
            if pen.sees(across, y, 2):
                pen.fill(shapely.box(across, y, across + 0.2, min(y + 2, bottom)), inks.INK, 0.8)
    pen.line(sheet.boundary, inks.INK, 0.9)
    pen.line(band.boundary, inks.INK, 0.9)
    pen.line(_grown(sheet, 0.36).boundary, inks.INK, 1.6)


def draw_cartouche(pen: Pen, cartouche: Feature) -> None:
    box = shapely.Polygon(cartouche.points).simplify(0.03)  # Each corner is cut, in each patch.
    left, top, right, bottom = box.bounds
    if not pen.sees((left + right) / 2, (top + bottom) / 2, max(right - left, bottom - top)):
        return
    plate = box - shapely.MultiPoint(shapely.get_coordinates(box)).buffer(0.6)
    pen.fill(shapely.transform(plate, lambda at: at + 0.14), inks.SEA_INK, 0.3)
    pen.fill(plate, inks.PAPER)
    pen.line(plate.boundary, inks.INK, 1.8)
    pen.line(plate.buffer(-0.2).boundary, inks.RED, 0.8)
    middle, y = (left + right) / 2, top + (bottom - top) * 0.585
    rule = [(left + 1.6, y), (middle, y - 0.04), (right - 1.6, y), (middle, y + 0.04)]
    pen.fill(shapely.Polygon(rule), inks.INK)
    pen.fill(shapely.Point(middle, y).buffer(0.17, quad_segs=1), inks.RED)
    for _, mark, at in key_of(cartouche):
        pen.stamp(mark, *at, 0.34)


def draw_compass(pen: Pen, compass: Feature) -> None:
    left, top, right, bottom = shapely.Polygon(compass.points).bounds
    pen.stamp(_ROSE, (left + right) / 2, (top + bottom) / 2, min(right - left, bottom - top) / 2)
