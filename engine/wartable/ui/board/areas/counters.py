"""Pictures of counters and markers. Their sizes are in pixels, whatever the zoom."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from wartable.content.portraits import is_own, of_piece
from wartable.core.scene import Piece
from wartable.ui import theme
from wartable.ui.board.atlas import inks
from wartable.ui.caches import cached
from wartable.ui.kit import lettering, shapes
from wartable.ui.kit.shapes import centred, css, svg
from wartable.ui.theme import Colour

_MASTER = 128
_SEAM = (150, 150, 150)


class Cell(NamedTuple):
    """What a counter shows of one stack."""

    icon: str
    figure: str
    spent: bool
    badge: str

    @classmethod
    def of(cls, stack: Piece) -> "Cell":
        count, movable = stack.count, stack.movable or 0
        return cls(
            stack.icon,
            f"{movable}/{count}" if 0 < movable < count else str(count),
            stack.movable == 0 or stack.faded,
            stack.marks[0].icon if stack.marks else "",
        )


class Look(NamedTuple):
    """A counter: a tab with a power's initial, and a cell for each of its stacks in a space."""

    cells: tuple[Cell, ...]
    colour: Colour
    initial: str
    side: int
    height: int
    """Of one row."""
    across: int
    """Cells to a row."""

    @classmethod
    def of(cls, army: Sequence[Piece], height: int) -> "Look":
        """In one row."""
        first, cells = army[0], tuple(map(Cell.of, army))
        colour = theme.own_colour(first.colour, first.side)
        return cls(cells, colour, first.label[:2], first.side, height, len(cells))


class Plan(NamedTuple):
    """In pixels from a counter's corner."""

    size: tuple[int, int]
    tab: Rect
    cells: tuple[Rect, ...]


def margin(height: int) -> int:
    """Round a counter's picture, for its shadow and its halo, which needs 3 pixels to show."""
    return max(3, round(height * 0.19))


@cached(megabytes=2)
def _cropped(icon: str) -> Surface:
    whole = shapes.asset(of_piece(icon), (_MASTER, _MASTER))
    if is_own(icon):
        return whole
    cut = whole.subsurface(whole.get_bounding_rect()).copy()
    cut.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return cut


@cached(megabytes=2)
def _silhouette(icon: str, height: int, ink: Colour) -> Surface:
    """Ships are long and low, so they get a wider cell."""
    master = _cropped(icon)
    widest = 1.35 if master.width > 1.8 * master.height else 0.95
    ratio = height * min(0.84 / master.height, widest / master.width)
    size = max(1, round(master.width * ratio)), max(1, round(master.height * ratio))
    picture = pygame.transform.smoothscale(master, size)
    if not is_own(icon):
        picture.fill((*ink, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached(megabytes=2)
def figure(text: str, size: float, ink: Colour) -> Surface:
    """Lettering cut to its ink, so that it can be centred exactly."""
    line = lettering.rendered(text, "counter", size / theme.STYLES["counter"].size, ink)
    return line.subsurface(line.get_bounding_rect())


def _contents(cell: Cell, height: int, ink: Colour) -> list[Surface]:
    badges = [marker(cell.badge, round(height * 0.72), theme.INK)] if cell.badge else []
    return [_silhouette(cell.icon, height, ink), figure(cell.figure, height * 0.86, ink), *badges]


def _initial(look: Look) -> Surface:
    return figure(look.initial, look.height * 0.68, inks.INK)


def _gap(height: int) -> int:
    return max(1, round(height * 0.08))


def _width(parts: Sequence[Surface], height: int) -> int:
    return sum(part.width for part in parts) + _gap(height) * (len(parts) - 1)


@lru_cache(maxsize=2048)
def plan(look: Look) -> Plan:
    """Cells line up in columns, and the last takes what is left of its row."""
    height, across, ink = look.height, look.across, theme.ink_on(look.colour)
    widths = [
        _width(_contents(cell, height, ink), height) + round(height * 0.28) for cell in look.cells
    ]
    edges = [max(round(height * 0.56), _initial(look).width + 2) if look.initial else 0]
    for column in range(across):
        edges.append(edges[-1] + max(widths[column::across]))
    edges[-1] += _gap(height)
    cells = [
        Rect(edges[column], row * height, edges[column + 1] - edges[column], height)
        for row, column in (divmod(number, across) for number in range(len(widths)))
    ]
    cells[-1].width = edges[-1] - cells[-1].x
    return Plan((edges[-1], cells[-1].bottom), Rect(0, 0, edges[0], cells[-1].bottom), tuple(cells))


def _outline(size: tuple[int, int], height: int, side: int) -> str:
    """The first side's counters have round corners, and the second's cut ones."""
    wide, tall = size
    if side % 2:
        cut = height * 0.22
        corners = f"M{cut} 0H{wide - cut}L{wide} {cut}V{tall - cut}L{wide - cut} {tall}"
        return f'<path d="{corners}H{cut}L0 {tall - cut}V{cut}Z"'
    return f'<rect width="{wide}" height="{tall}" rx="{height * 0.16}"'


def _framed(body: str, size: tuple[int, int], height: int) -> Surface:
    pad = margin(height)
    size = size[0] + 2 * pad, size[1] + 2 * pad
    return svg(body, size, f"{-pad} {-pad} {size[0]} {size[1]}")


@cached(megabytes=4)
def _blank(size: tuple[int, int], height: int, side: int) -> Surface:
    """White, so that colours multiplied into it keep to its outline."""
    shape, drop = _outline(size, height, side), height * 0.14
    shadow = f'{shape} transform="translate({drop * 0.7} {drop})" opacity="0.32"/>'
    edge = f'stroke="#333" stroke-width="{max(1, height / 20)}"'
    return _framed(f'{shadow}{shape} fill="#fff" {edge}/>', size, height)


@cached(megabytes=10)
def counter(look: Look) -> Surface:
    height, pad = look.height, margin(look.height)
    size, tab, rects = plan(look)
    picture = _blank(size, height, look.side).copy()
    picture.fill(inks.PAPER, tab.move(pad, pad), pygame.BLEND_RGB_MULT)
    centred(picture, _initial(look), (pad + tab.width / 2 + 0.4, pad + tab.centery))
    for cell, rect in zip(look.cells, (rect.move(pad, pad) for rect in rects), strict=True):
        colour = theme.backing(theme.mix(look.colour, inks.SHORE, 0.45 * cell.spent))
        picture.fill(colour, rect, pygame.BLEND_RGB_MULT)
        if rect.left > pad + tab.width:
            picture.fill(_SEAM, (rect.topleft, (1, height)), pygame.BLEND_RGB_MULT)
        if rect.top > pad:
            picture.fill(_SEAM, (rect.topleft, (rect.width, 1)), pygame.BLEND_RGB_MULT)
        parts = _contents(cell, height, theme.ink_on(colour))
        spare = rect.width - _width(parts, height)
        x = rect.x + (spare + 1) // 2
        for part in parts:
            picture.blit(part, (x, rect.y + (height - part.height + 1) // 2))
            x += part.width + _gap(height)
    return picture


@cached(megabytes=4)
def halo(size: tuple[int, int], height: int, side: int, colour: Colour) -> Surface:
    """To lie under a counter."""
    shape, reach = _outline(size, height, side), 2 * margin(height)
    rings = (theme.INK, reach, 0.85), (colour, reach - max(1.6, height / 10), 1)
    body = "".join(
        f'{shape} fill="none" stroke="{css(tone)}" stroke-width="{wide}" opacity="{opacity}"'
        ' stroke-linejoin="round"/>'
        for tone, wide, opacity in rings
    )
    return _framed(body, size, height)


@cached(megabytes=2)
def rim(size: tuple[int, int], height: int, colour: Colour) -> Surface:
    """To lie over one cell, whose contents it leaves clear."""
    wide, tall = size[0] + 1, size[1] + 1
    shape = f'<rect x="-0.5" y="-0.5" width="{wide}" height="{tall}" rx="{height * 0.16}"'
    rings = (theme.INK, height / 9 + 1.6), (colour, height / 9 + 0.2)
    body = "".join(
        f'{shape} fill="none" stroke="{css(tone)}" stroke-width="{thick}"/>'
        for tone, thick in rings
    )
    return _framed(body, size, height)


@cached(megabytes=2)
def marker(icon: str, size: int, colour: Colour, ink: Colour = theme.WHITE) -> Surface:
    body = f'<circle cx="50" cy="50" r="50" fill="{css(theme.INK)}"/>'
    body += f'<circle cx="50" cy="50" r="42" fill="{css(colour)}" stroke="#fff" stroke-width="7"/>'
    picture = svg(body, (size, size))
    centred(picture, shapes.icon(icon, round(size * 0.6), ink), (size / 2, size / 2))
    return picture


@cached(megabytes=2)
def tally(text: str, height: int, colour: Colour, ink: Colour) -> Surface:
    """A few figures on a lozenge."""
    words = figure(text, height * 0.86, ink)
    picture = Surface((max(height, words.width + height // 2), height), pygame.SRCALPHA)
    shapes.framed(picture, picture.get_rect(), colour, ink, height, 1)
    centred(picture, words, (picture.width / 2, height / 2))
    return picture
