"""Keyboard focus: a place in a pane, and the ways from it to others."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from wartable.ui import theme
from wartable.ui.kit.bearings import Way, next_towards
from wartable.ui.kit.painter import Spot
from wartable.ui.kit.pane import Pane

_LINE = 60
"""How far an arrow scrolls."""


def stops_in(pane: Pane) -> list[Spot]:
    """Controls, and things with a tip. A card and its own button are one stop."""
    spots = pane.spots()
    rects, stops = [spot.rect for spot in spots], []
    for number, spot in enumerate(spots):
        touching = [(n, spots[n]) for n in spot.rect.collidelistall(rects) if n != number]
        if spot.does is not None:
            is_spare = any(n < number and other.does is spot.does for n, other in touching)
        else:
            is_spare = any(n < number or other.does is not None for n, other in touching)
        if not is_spare:
            stops.append(spot)
    return stops


def controls_in(pane: Pane) -> list[Spot]:
    return [spot for spot in stops_in(pane) if spot.does is not None]


def can_have_focus(pane: Pane) -> bool:
    return pane.overflow > 0 or bool(pane.spots())


def _place_of(spot: Spot, pane: Pane) -> Rect:
    return spot.rect.move(-pane.rect.x, pane.scroll - pane.rect.y)


class Focus(NamedTuple):
    """Panels are made anew after every action, so it is a place and not a control."""

    pane: Pane
    scale: float
    place: Rect | None = None
    """From the top of the panel. None while the pane is only being read."""
    beside: Sequence[Rect] = ()
    """The places in its row. While one of them is still there, the row has not moved."""

    @classmethod
    def entering(cls, pane: Pane, scale: float) -> "Focus":
        """On the first control that is in sight."""
        stops = [spot for spot in stops_in(pane) if pane.rect.contains(spot.rect)]
        first = min(stops, key=lambda spot: spot.does is None, default=None)
        return cls(pane, scale).on(pane, first) if first else cls(pane, scale)

    def on(self, pane: Pane, spot: Spot) -> "Focus":
        row = [each for each in controls_in(pane) if each.rect.colliderect(_band(spot.rect))]
        place, beside = _place_of(spot, pane), [_place_of(each, pane) for each in row]
        pane.reveal(spot.rect)
        return Focus(pane, self.scale, place, beside)

    @property
    def rect(self) -> Rect | None:
        """In the window."""
        pane = self.pane
        return self.place.move(pane.rect.x, pane.rect.y - pane.scroll) if self.place else None

    @property
    def spot(self) -> Spot | None:
        """None on a control that has been switched off, such as a stepper at its limit."""
        rect = self.rect
        return next((spot for spot in stops_in(self.pane) if spot.rect == rect), None)

    def kept(self, scale: float) -> "Focus":
        """In the panel as it is now, which may have shifted, or lost the control."""
        pane, place = self.pane, self.place
        if place is None or (self.spot and scale == self.scale):
            return self
        x, y = (side * scale / self.scale for side in place.center)
        middle = pane.rect.x + x, pane.rect.y - pane.scroll + y
        stops, focus = stops_in(pane), self._replace(scale=scale)
        under = [spot for spot in stops if spot.rect.collidepoint(middle)]
        if not under and any(_place_of(spot, pane) in self.beside for spot in stops):
            return focus
        nearest = min(under or stops, key=lambda s: math.dist(s.rect.center, middle), default=None)
        if nearest is None or not nearest.rect.colliderect(pane.rect):
            return Focus(pane, scale)
        return focus.on(pane, nearest)

    def tabbed(self, step: int, panes: Sequence[Pane]) -> "Focus":
        """To the next control or the last, through all the panes."""
        ring = [(pane, spot) for pane in panes for spot in controls_in(pane)]
        if not ring:
            return self
        rect = self.rect or self.pane.rect.move_to(height=0)
        here = panes.index(self.pane), rect.y, rect.x
        at = next((n for n, (p, s) in enumerate(ring) if (p, s.rect) == (self.pane, rect)), None)
        if at is None:
            before = sum((panes.index(p), s.rect.y, s.rect.x) < here for p, s in ring)
            at = before - (step > 0)
        return self.on(*ring[(at + step) % len(ring)])

    def moved(self, way: Way, panes: Sequence[Pane]) -> "Focus":
        """To the next stop that way. Text between stops is scrolled through, and not skipped."""
        pane, line = self.pane, round(_LINE * self.scale)
        start = self.rect
        if start is None or not start.colliderect(pane.rect):
            edge = pane.rect.bottom if way[1] < 0 else pane.rect.top
            start = Rect(pane.rect.x, edge, pane.rect.width, 0) if way[1] else pane.rect
        stops = [(spot, spot.rect) for spot in stops_in(pane)]
        near = [each for each in stops if each[1].colliderect(pane.rect.inflate(0, 2 * line))]
        if spot := next_towards(start, way, near, in_line=bool(way[0])):
            return self.on(pane, spot)
        before = pane.scroll
        pane.scroll_to(before + way[1] * line)
        if pane.scroll != before:
            return self.scrolled()
        in_sight = [
            ((each, spot), spot.rect)
            for each in panes
            for spot in stops_in(each)
            if spot.rect.colliderect(each.rect) and (way[1] or each.rect.colliderect(_band(start)))
        ]
        found = next_towards(start, way, in_sight)
        return self.on(*found) if found else self

    def scrolled(self) -> "Focus":
        """What has gone out of sight cannot be pressed."""
        rect = self.rect
        return self if rect and rect.colliderect(self.pane.rect) else Focus(self.pane, self.scale)

    def draw(self, window: Surface, in_frame: bool) -> None:
        """A pane that is only being read is framed in any case."""

        def px(size: float) -> int:
            return max(1, round(size * self.scale))

        pane, rect = self.pane.rect, self.rect
        if in_frame or not rect:
            pygame.draw.rect(window, theme.TEXT, pane, px(1 if rect else 3), px(theme.RADIUS))
        if rect:
            window.set_clip(pane.inflate(px(4), px(4)))
            for colour, out, width in (theme.BACKGROUND, 6, 6), (theme.TEXT, 5, 3):
                ring = rect.inflate(2 * px(out), 2 * px(out))
                pygame.draw.rect(window, colour, ring, px(width), px(theme.RADIUS + out))
            window.set_clip(None)


def _band(rect: Rect) -> Rect:
    """All that is level with it."""
    return rect.inflate(100_000, 0)
