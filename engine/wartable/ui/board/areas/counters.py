"""Pictures of stacks, armies and markers. Their sizes are in pixels, whatever the zoom."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from wartable.core.scene import Piece
from wartable.ui import theme
from wartable.ui.board.atlas import inks
from wartable.ui.caches import cached
from wartable.ui.kit import lettering, shapes
from wartable.ui.kit.shapes import centred, css, svg
from wartable.ui.theme import Colour

_MASTER = 128


class Look(NamedTuple):
    icon: str
    figure: str
    colour: Colour
    initial: str
    side: int
    piled: bool = False
    """It stands for stacks of several types."""
    spent: bool = False
    badge: str = ""

    @classmethod
    def of(cls, stacks: Sequence[Piece]) -> "Look":
        """One power's stacks in one space, under the silhouette of the most numerous."""
        lead = max(stacks, key=lambda stack: (stack.count, stack.cost))
        count, movable = sum(s.count for s in stacks), sum(s.movable or 0 for s in stacks)
        return cls(
            lead.icon,
            f"{movable}/{count}" if 0 < movable < count else str(count),
            theme.own_colour(lead.colour, lead.side),
            lead.label[:2],
            lead.side,
            len(stacks) > 1,
            all(stack.movable == 0 or stack.faded for stack in stacks),
            next((mark.icon for stack in stacks for mark in stack.marks), ""),
        )


def margin(height: int) -> int:
    """Round a counter's picture, for its shadow and its halo."""
    return max(2, round(height * 0.26))


@cached(megabytes=2)
def _cropped(icon: str) -> Surface:
    whole = shapes.asset(f"pieces/{icon}", (_MASTER, _MASTER))
    cut = whole.subsurface(whole.get_bounding_rect()).copy()
    cut.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return cut


@cached(megabytes=2)
def _silhouette(icon: str, height: int, ink: Colour) -> Surface:
    """Ships are long and low, so they get a wider counter."""
    master = _cropped(icon)
    widest = 1.35 if master.width > 1.8 * master.height else 0.95
    ratio = height * min(0.82 / master.height, widest / master.width)
    size = max(1, round(master.width * ratio)), max(1, round(master.height * ratio))
    picture = pygame.transform.smoothscale(master, size)
    picture.fill((*ink, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached(megabytes=2)
def figure(text: str, size: float, ink: Colour) -> Surface:
    """Lettering cut to its ink, so that it can be centred exactly."""
    line = lettering.rendered(text, "counter", size / theme.STYLES["counter"].size, ink)
    return line.subsurface(line.get_bounding_rect())


def _parts(look: Look, height: int) -> tuple[Surface, Surface, Surface, Colour]:
    colour = theme.mix(look.colour, inks.SHORE, 0.45 * look.spent)
    ink = theme.ink_on(colour)
    return (
        figure(look.initial, height * 0.62, inks.INK),
        _silhouette(look.icon, height, ink),
        figure(look.figure, height * 0.84, ink),
        colour,
    )


def _tab(initial: Surface, height: int) -> int:
    return max(round(height * 0.46), initial.width + round(height * 0.16)) if initial.width else 0


def width_of(look: Look, height: int) -> int:
    initial, silhouette, count, _ = _parts(look, height)
    return _tab(initial, height) + silhouette.width + count.width + round(height * 0.36)


def _outline(width: int, height: int, side: int) -> str:
    """The first side's counters have round corners, and the second's cut ones."""
    if side % 2:
        cut = height * 0.22
        corners = f"M{cut} 0H{width - cut}L{width} {cut}V{height - cut}L{width - cut} {height}"
        return f'<path d="{corners}H{cut}L0 {height - cut}V{cut}Z"'
    return f'<rect width="{width}" height="{height}" rx="{height * 0.16}"'


def _framed(body: str, width: int, height: int) -> Surface:
    pad = margin(height)
    size = width + 2 * pad, height + 2 * pad
    return svg(body, size, f"{-pad} {-pad} {size[0]} {size[1]}")


@cached(megabytes=4)
def _plate(width: int, height: int, tab: int, colour: Colour, side: int, piled: bool) -> Surface:
    shape, step = _outline(width, height, side), height * 0.19
    dark = css(theme.mix(colour, theme.INK, 0.72))
    edge = f'stroke="{dark}" stroke-width="{max(1, height / 22)}"'
    stops = zip(
        (0, tab / width, tab / width + 0.001, 1),
        (
            inks.PAPER,
            inks.PAPER,
            theme.mix(colour, theme.WHITE, 0.06),
            theme.mix(colour, theme.INK, 0.12),
        ),
        strict=True,
    )
    drop = step * (1 + piled * 0.7)
    body = (
        f'<linearGradient id="f" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{width}" y2="0">'
        + "".join(f'<stop offset="{at}" stop-color="{css(tone)}"/>' for at, tone in stops)
        + f'</linearGradient>{shape} transform="translate({drop * 0.7} {drop})" opacity="0.3"/>'
    )
    if piled:
        under = css(theme.mix(colour, theme.WHITE, 0.25))
        body += f'{shape} transform="translate({step} {step})" fill="{under}" {edge}/>'
    return _framed(f'{body}{shape} fill="url(#f)" {edge}/>', width, height)


@cached(megabytes=10)
def counter(look: Look, height: int) -> Surface:
    """The power's initial on a tab, a silhouette and a count."""
    initial, silhouette, count, colour = _parts(look, height)
    width, tab, pad = width_of(look, height), _tab(initial, height), margin(height)
    picture = _plate(width, height, tab, colour, look.side, look.piled).copy()
    middle, gap = pad + height / 2, height * 0.11
    centred(picture, initial, (pad + tab / 2 + 0.4, middle))
    centred(picture, silhouette, (pad + tab + gap + silhouette.width / 2, middle))
    centred(picture, count, (pad + width - gap * 1.4 - count.width / 2, middle))
    if look.badge:
        badge = marker(look.badge, round(height * 0.62), theme.INK)
        picture.blit(badge, badge.get_rect(topright=(picture.width, 0)))
    return picture


@cached(megabytes=4)
def halo(width: int, height: int, side: int, colour: Colour) -> Surface:
    shape, reach = _outline(width, height, side), 2 * margin(height)
    rings = (theme.INK, reach, 0.85), (colour, reach - max(2.4, height / 7), 1)
    body = "".join(
        f'{shape} fill="none" stroke="{css(tone)}" stroke-width="{wide}" opacity="{opacity}"'
        ' stroke-linejoin="round"/>'
        for tone, wide, opacity in rings
    )
    return _framed(body, width, height)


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
