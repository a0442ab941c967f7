"""Letters a map's names and values. It uses fonts, so only the main thread may run it."""

import math
import time
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

import pygame
import shapely
from pygame import Rect, Surface

from wartable.core.areamap import AreaMap, Feature, Point, Space
from wartable.ui import theme
from wartable.ui.board.atlas import inks
from wartable.ui.board.atlas.captions import LETTER, MARK, lines_of, marks_of
from wartable.ui.board.atlas.ornaments import key_of
from wartable.ui.board.atlas.pen import emphasis
from wartable.ui.caches import cached
from wartable.ui.theme import Colour

_LEAST_TYPE = 9
_NUDGES = sorted(
    ((x, y) for x in range(-4, 5) for y in range(-4, 5)),
    key=lambda step: step[0] ** 2 + step[1] ** 2,
)
"""In quarters of the type's size."""


class Words(NamedTuple):
    lines: tuple[str, ...]
    face: str
    size: int
    colour: Colour
    value: int = 0
    halo: Colour | None = None


class Names:
    def __init__(self, board: AreaMap) -> None:
        self.board = board
        self._laying = lru_cache(maxsize=32)(self._begin)

    def prepare(self, zoom: int, seconds: float) -> bool:
        """Lay them out for a while. Gives whether that is done."""
        until = time.perf_counter() + seconds
        return not any(time.perf_counter() > until for _ in self._laying(zoom)[1])

    def layout(self, zoom: int) -> list[tuple[Words, Rect]]:
        self.prepare(zoom, math.inf)
        return self._laying(zoom)[0]

    def _begin(self, zoom: int) -> tuple[list[tuple[Words, Rect]], Iterator[None]]:
        placed: list[tuple[Words, Rect]] = []
        return placed, self._steps(zoom, placed)

    def letter(self, surface: Surface, area: Rect, zoom: int) -> None:
        """Write on a surface that shows `area`, as `AtlasPainter.paint` made it."""
        for words, box in self.layout(zoom):
            if box.inflate(4, 4).colliderect(area):
                picture = _picture(words)
                surface.blit(picture, picture.get_rect(center=box.move(-area.x, -area.y).center))

    def part(self, lines: Surface, area: Rect, zoom: int) -> None:
        """Rubs out `lines` where they would cross the spaces' names."""
        for words, box in self.layout(zoom):
            if words.halo and box.colliderect(area):
                lines.fill((0, 0, 0, 0), box.clip(area).move(-area.x, -area.y))

    def boxes(self, zoom: int) -> list[Rect]:
        """What the spaces' names and marks cover."""
        return [box for words, box in self.layout(zoom) if words.halo] + self._marks(zoom)

    def _marks(self, zoom: int) -> list[Rect]:
        side = round(MARK * 32 * emphasis(zoom))
        return [
            Rect(x * zoom - side / 2, y * zoom - side / 2, side, side)
            for space in self.board.spaces
            for x, y in marks_of(space)
        ]

    def _steps(self, zoom: int, placed: list[tuple[Words, Rect]]) -> Iterator[None]:
        """Names step aside for each other. Where none can, the less valuable is left out."""
        for feature in self.board.features:
            for words, at in self._inscriptions(feature, zoom):
                if words.size >= 6:
                    placed.append((words, _box(words, at, zoom)))
                    yield
        taken = [box for _, box in placed] + self._marks(zoom)
        for space in sorted(self.board.spaces, key=lambda space: -space.value):
            words = _name(space, max(_LEAST_TYPE, round(LETTER * 20 * emphasis(zoom))))
            wish = _box(words, space.label, zoom)
            tries = (wish.move(x * words.size / 4, y * words.size / 4) for x, y in _NUDGES)
            reach = wish.inflate(2 * words.size + 2, 2 * words.size + 2)
            near = [taken[number] for number in reach.collidelistall(taken)]
            if box := next((box for box in tries if box.collidelist(near) < 0), None):
                placed.append((words, box))
                taken.append(box)
            yield

    def _inscriptions(self, feature: Feature, zoom: int) -> Iterator[tuple[Words, Point]]:
        def words(text: str, face: str, size: float, colour: Colour = inks.INK) -> Words:
            return Words((text,), face, min(400, round(size * zoom)), colour)

        if feature.kind == "caption":
            faint = theme.mix(inks.SEA_INK, inks.SEA, 0.35)
            yield words(" ".join(feature.name), "Italic", 0.6, faint), feature.points[0]
        elif feature.kind == "inset":
            left, _, right, bottom = shapely.Polygon(feature.points).bounds
            title = words(" ".join(feature.name.upper()), "SemiBold", 0.52)
            yield title._replace(halo=inks.PAPER), ((left + right) / 2, bottom - 0.45)
        elif feature.kind == "cartouche":
            left, top, right, bottom = shapely.Polygon(feature.points).bounds
            for line, share in (
                (words("\u2009".join(self.board.title.upper()), "SemiBold", 1.5, inks.RED), 0.25),
                (words(feature.name, "Italic", 0.78), 0.46),
                (words(self.board.credit, "Italic", 0.52, inks.RELIEF), 0.86),
            ):
                yield line, ((left + right) / 2, top + (bottom - top) * share)
            for text, _, (x, y) in key_of(feature):
                entry = words(text, "Regular", 0.52)
                yield entry, (x + 0.46 + _size(entry)[0] / 2 / zoom, y)


def _name(space: Space, size: int) -> Words:
    lines = tuple(lines_of(space.name))
    if space.kind == "sea":
        return Words(lines, "SemiBoldItalic", size, inks.SEA_INK, space.value, inks.SEA)
    if space.kind == "impassable":
        return Words(lines, "MediumItalic", size, inks.RELIEF, 0, inks.WASTE)
    return Words(lines, "SemiBold", size, inks.INK, space.value, inks.PAPER)


@lru_cache(maxsize=48)
def _font(face: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    file = import_module(theme.CONDENSED).ROOT / "files" / f"FiraSansCondensed-{face}.ttf"
    return pygame.font.Font(file, max(1, size))


def _roundel_width(words: Words) -> int:
    return round(words.size * (0.68 + 0.4 * len(str(words.value)))) if words.value else 0


def _widths(words: Words) -> list[int]:
    """The value follows the last line."""
    widths = [_font(words.face, words.size).size(line)[0] for line in words.lines]
    widths[-1] += _roundel_width(words) + words.size // 5 if words.value else 0
    return widths


def _size(words: Words) -> tuple[int, int]:
    return max(_widths(words)), words.size * len(words.lines) + 1


def _box(words: Words, at: Point, zoom: int) -> Rect:
    box = Rect((0, 0), _size(words))
    box.center = round(at[0] * zoom), round(at[1] * zoom)
    return box


@cached(megabytes=8)
def _picture(words: Words) -> Surface:
    width, height = _size(words)
    pad = words.size // 3 + 2
    picture = Surface((width + 2 * pad, height + 2 * pad), pygame.SRCALPHA)
    font, widths = _font(words.face, words.size), _widths(words)
    corners = [
        (
            pad + (width - wide) // 2,
            pad + row * words.size + (words.size - font.get_height()) // 2 + 1,
        )
        for row, wide in enumerate(widths)
    ]
    if words.halo:
        picture.fill((*words.halo, 0))
        for line, (x, y) in zip(words.lines, corners, strict=True):
            glow = font.render(line, True, words.halo)
            glow.set_alpha(85)
            picture.blits([(glow, (x + a, y + b)) for a in (-1, 0, 1) for b in (-1, 0, 1)])
    for line, corner in zip(words.lines, corners, strict=True):
        picture.blit(font.render(line, True, words.colour), corner)
    if words.value:
        roundel = _roundel(words)
        right, middle = corners[-1][0] + widths[-1], pad + height - words.size // 2 - 1
        picture.blit(roundel, roundel.get_rect(midright=(right, middle)))
    return picture


def _roundel(words: Words) -> Surface:
    size = _roundel_width(words), round(words.size * 1.08)
    large = Surface((4 * size[0], 4 * size[1]), pygame.SRCALPHA)
    large.fill((*inks.INK, 0))
    pygame.draw.rect(large, inks.INK, large.get_rect(), border_radius=2 * size[1])
    figure = _font("Bold", round(words.size * 3.7)).render(str(words.value), True, (255, 250, 235))
    figure = figure.subsurface(figure.get_bounding_rect())
    large.blit(figure, figure.get_rect(center=large.get_rect().center))
    return pygame.transform.smoothscale(large, size)
