"""Draws a game's shapes on the table, but for their words. Only what is in view costs time."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
import shapely
from pygame import Rect, Surface, Vector2
from shapely.geometry.base import BaseGeometry

from wartable.core.shapes import Ray, Region, Ring, Shape, Trail, Wedge
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Box, Camera
from wartable.ui.theme import Colour

_INKS = {
    "plain": theme.WHITE,
    "faint": theme.mix(theme.WHITE, theme.DIM, 0.35),
    "legal": theme.LEGAL,
    "accent": theme.ACCENT,
    "danger": theme.HOSTILE,
}
_TINTS = {"plain": 62, "faint": 34, "legal": 105, "accent": 66, "danger": 70, "side": 66}
_TINTED_RINGS = ("danger", "legal")
_DASH = 13
_SMOOTH_ENOUGH = 0.008
"""Inches by which an outline may be simplified."""
_BEYOND = 8
"""Pixels outside the view at which shapes are cut off."""


Corners = list[Point]


class _Patch(NamedTuple):
    """A polygon in the window."""

    rings: list[Corners]
    box: Rect
    shape: Shape


def colour_of(shape: Shape) -> Colour:
    if shape.ink == "side":
        return theme.mix(theme.side_colour(shape.side), theme.WHITE, 0.15)
    return _INKS[shape.ink]


def draw_shapes(window: Surface, camera: Camera, shapes: Sequence[Shape], scale: float) -> None:
    """`scale` is the interface's, which the weight of lines follows."""
    patches = [patch for shape in shapes for patch in _patches(shape, camera)]
    _tint(window, camera.view, [p for p in patches if getattr(p.shape, "tinted", True)])
    for rings, _, shape in patches:
        for ring in rings if not isinstance(shape, Ring) else ():
            if shape.ink == "legal":  # It must show on sand too.
                shade = [(x - 1, y - 1) for x, y in ring]
                pygame.draw.aalines(window, theme.WATERS[-1], True, shade)
            pygame.draw.aalines(window, colour_of(shape), True, ring)
            if shape.ink not in ("faint", "side"):
                pygame.draw.aalines(
                    window, colour_of(shape), True, [(x + 0.7, y + 0.7) for x, y in ring]
                )
    for shape in shapes:
        match shape:
            case Ring():
                _ring(window, camera, shape, scale)
            case Trail():
                _trail(window, [Vector2(camera.to_window(p)) for p in shape.points], shape, scale)
            case Ray():
                ends = camera.to_window(shape.start), camera.to_window(shape.end)
                faint = shape.ink == "faint"
                stroke(window, *ends, colour_of(shape), 1 if faint else 1.6 * scale, not faint)


def stroke(
    window: Surface, start: Point, end: Point, colour: Colour, width: float, edged: bool = False
) -> None:
    """An `edged` line can be seen on any ground."""
    if edged:
        pygame.draw.aaline(window, theme.INK, start, end, round(width) + 2)
    pygame.draw.aaline(window, colour, start, end, max(1, round(width)))


def draw_sights(window: Surface, about: Rect, hostile: bool, scale: float) -> None:
    """Corner marks round a target."""
    box, weight = about.inflate(12 * scale, 12 * scale), max(2, round(2.4 * scale))
    arm = min(round(11 * scale), box.width // 3, box.height // 3)
    arms = []
    for corner in "topleft", "topright", "bottomleft", "bottomright":
        for size in (arm, weight), (weight, arm):
            arms.append(Rect((0, 0), size).move_to(**{corner: getattr(box, corner)}))
    edge, ink = (theme.WHITE, theme.HOSTILE) if hostile else (theme.INK, theme.WHITE)
    edge = edge if scale >= 1 else theme.INK
    for colour, grown in (edge, 2), (ink, 0):
        for part in arms:
            pygame.draw.rect(window, colour, part.inflate(grown, grown))


def _arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    count = max(2, math.ceil(sweep / 3))
    turns = (math.radians(start + sweep * step / count) for step in range(count + 1))
    return [(centre[0] + radius * math.cos(t), centre[1] + radius * math.sin(t)) for t in turns]


def _area_of(shape: Shape) -> BaseGeometry | None:
    match shape:
        case Region():
            whole = [rings for rings in shape.polygons if rings and len(rings[0]) > 2]
            polygons = [shapely.Polygon(rings[0], rings[1:]) for rings in whole]
            return shapely.make_valid(shapely.MultiPolygon(polygons), method="structure")
        case Wedge():
            rim = _arc(shape.centre, shape.radius, shape.facing - shape.spread / 2, shape.spread)
            return shapely.Polygon(rim if shape.spread >= 360 else [shape.centre, *rim])
        case Ring() if shape.ink in _TINTED_RINGS:
            return shapely.Polygon(_arc(shape.centre, shape.radius, 0, 360))
    return None


def _polygons(area: BaseGeometry) -> list[tuple[Box, list[Corners]]]:
    parts = (p for p in shapely.get_parts(area) if isinstance(p, shapely.Polygon) and p)
    return [
        (part.bounds, [shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(part)])
        for part in parts
    ]


@lru_cache(maxsize=64)
def _prepared(shape: Shape) -> tuple[BaseGeometry, Box, list[tuple[Box, list[Corners]]]] | None:
    if (area := _area_of(shape)) is None or area.is_empty:
        return None
    area = shapely.simplify(area, _SMOOTH_ENOUGH)
    return area, area.bounds, _polygons(area)


def _patches(shape: Shape, camera: Camera) -> Iterable[_Patch]:
    if (prepared := _prepared(shape)) is None:
        return
    (area, bounds, polygons), view = prepared, camera.view.inflate(2 * _BEYOND, 2 * _BEYOND)
    box = _in_window(bounds, camera)
    if not box.colliderect(view):
        return
    if not view.scale_by(2).contains(box):
        polygons = _polygons(shapely.clip_by_rect(area, *camera.box_under(view)))
    for part, rings in polygons:
        outlines = [camera.all_to_window(ring) for ring in rings]
        yield _Patch(outlines, box if part == bounds else _in_window(part, camera), shape)


def _in_window(bounds: Box, camera: Camera) -> Rect:
    return box_of([camera.to_window(bounds[:2]), camera.to_window(bounds[2:])])


@lru_cache(maxsize=3)  # The table's, the audience's and a thumbnail's.
def scratch(size: tuple[int, int]) -> Surface:
    """A clear sheet as large as the window, for anything that is laid over it in one blit."""
    return Surface(size, pygame.SRCALPHA)


def box_of(points: list[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)


def _tint(window: Surface, view: Rect, patches: list[_Patch]) -> None:
    """Tints that overlap do not add up: the smaller lies on the larger, but a side's under all."""
    boxed = [(patch.box.inflate(2, 2).clip(view), patch) for patch in patches]
    boxed.sort(key=lambda each: (each[1].shape.ink != "side", -each[0].width * each[0].height))
    boxes: list[Rect] = []
    for box, _ in boxed:
        while (touched := box.collidelist(boxes)) >= 0:
            box = box.union(boxes.pop(touched))
        boxes.append(box)
    sheet = scratch(window.size)
    for box in boxes:
        sheet.fill((0, 0, 0, 0), box)
    for _, ((outer, *holes), _, shape) in boxed:
        pygame.draw.polygon(sheet, (*colour_of(shape), _TINTS[shape.ink]), outer)
        for hole in holes:
            pygame.draw.polygon(sheet, (0, 0, 0, 0), hole)
    for box in boxes:
        window.blit(sheet, box, box)


def _ring(window: Surface, camera: Camera, ring: Ring, scale: float) -> None:
    (x, y), radius, view = camera.to_window(ring.centre), ring.radius * camera.zoom, camera.view
    farthest = math.hypot(max(x - view.left, view.right - x), max(y - view.top, view.bottom - y))
    if radius > farthest or not view.inflate(2 * radius, 2 * radius).collidepoint(x, y):
        return
    weight = 1 if ring.ink == "faint" else round(1.6 * scale)
    pygame.draw.aacircle(window, colour_of(ring), (round(x), round(y)), round(radius), weight)


def _trail(window: Surface, points: list[Vector2], trail: Trail, scale: float) -> None:
    legs = [(start, end) for start, end in pairwise(points) if start.distance_to(end) > 0.5]
    colour, pitch, view = colour_of(trail), _DASH * scale, window.get_clip()
    bold = trail.ink != "faint"
    weight = (2.2 if bold else 1.6) * scale
    for start, end in legs:
        count = max(1, round(start.distance_to(end) / pitch))
        if not (seen := view.clipline(start, end)):
            continue
        first, last = sorted(count * start.distance_to(at) / start.distance_to(end) for at in seen)
        for dash in range(max(0, int(first) - 1), min(count, int(last) + 2)):
            a, b = (start.lerp(end, (dash + part) / count) for part in (0.15, 0.8))
            if view.collidepoint(a):
                stroke(window, (a.x, a.y), (b.x, b.y), colour, weight, edged=bold)
    if legs and bold:
        for ink, radius in (theme.INK, 4), (colour, 2.8):
            pygame.draw.aacircle(window, ink, points[-1], radius * scale)
