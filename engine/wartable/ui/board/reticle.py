"""How the keyboard's cursor is drawn: white on black, so that it shows on any ground."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.kit import lettering, shapes
from wartable.ui.kit.bearings import ARROWS

_RING, _ARROWHEAD, _SHADE = 10, 11, 19


class Reticle(NamedTuple):
    """In the window's pixels. With neither a frame nor an outline it is a ring round a point."""

    point: Point
    frame: Rect | None = None
    outline: Sequence[Point] = ()
    holds: bool = False
    """Something is being dragged."""
    keys: Sequence[tuple[str, str]] = ()
    """What to press now, and what for."""

    def rect(self, scale: float) -> Rect:
        if self.frame:
            return self.frame.inflate(8 * scale, 8 * scale)
        if self.outline:
            corners = [Rect(corner, (1, 1)) for corner in self.outline]
            return corners[0].unionall(corners)
        return Rect(self.point, (0, 0)).inflate(2 * _RING * scale, 2 * _RING * scale)

    def draw(self, window: Surface, room: Rect, tray: Rect, scale: float) -> None:
        rect, bright = self.rect(scale), theme.ACCENT if self.holds else theme.WHITE
        if self.frame:
            _shade_round(window, rect, round(_SHADE * scale))
        for colour, rim in (theme.INK, max(1, round(1.5 * scale))), (bright, 0):
            width = round(2.5 * scale) + 2 * rim
            if self.outline:
                for start, end in zip(
                    self.outline, [*self.outline[1:], self.outline[0]], strict=True
                ):
                    pygame.draw.aaline(window, colour, start, end, width)
                    pygame.draw.aacircle(window, colour, end, width / 2)
            if self.frame:
                frame = rect.inflate(2 * rim, 2 * rim)
                pygame.draw.rect(window, colour, frame, width, round(6 * scale) + rim)
            elif not self.outline:
                pygame.draw.aacircle(window, colour, self.point, _RING * scale + rim, width)
                pygame.draw.aacircle(window, colour, self.point, 1.2 * scale + rim)
            for way in map(Vector2, ARROWS.values()):
                reach = way.elementwise() * Vector2(rect.size) / 2
                tip = rect.center + reach + way * (3 * scale - 1.5 * rim)
                length = _ARROWHEAD * scale * (1 if self.frame or self.outline else 0.7) + 2.5 * rim
                corners = [tip, *(tip + way.rotate(turn) * length * 1.15 for turn in (-30, 30))]
                pygame.draw.polygon(window, colour, corners)
                pygame.draw.aalines(window, colour, True, corners)
        self._draw_keys(window, room, tray, scale)

    def _draw_keys(self, window: Surface, room: Rect, tray: Rect, scale: float) -> None:
        """At the top right, or at the bottom while the cursor is there; and clear of a tray."""
        words = [
            (lettering.rendered(text, style, scale, colour), round(gap * scale))
            for key, does in self.keys
            for text, style, colour, gap in (
                (key, "label", theme.TEXT, 5),
                (does, "small", theme.DIM, 12),
            )
        ]
        margin = round(10 * scale)
        size = sum(word.width + gap for word, gap in words) + margin, round(24 * scale)
        room = room.inflate(-margin, -margin)
        plate = Rect((0, 0), size).move_to(topright=room.topright)
        if plate.colliderect(tray):
            plate.top = tray.bottom + margin // 2
        if plate.colliderect(self.rect(scale).inflate(4 * margin, 4 * margin)):
            plate.bottom = room.bottom
            if plate.colliderect(tray):
                plate.bottom = tray.top - margin // 2
        shapes.framed(window, plate, theme.BACKGROUND, theme.LINE, round(theme.RADIUS * scale), 1)
        x = plate.x + margin
        for word, gap in words:
            window.blit(word, (x, plate.centery - word.height // 2))
            x += word.width + gap


def _shade_round(window: Surface, rect: Rect, width: int) -> None:
    """On a map that is full of white-rimmed counters, a white frame alone is lost."""
    around = rect.inflate(2 * width, 2 * width)
    shade = Surface(around.size, pygame.SRCALPHA)
    pygame.draw.rect(shade, (*theme.INK, 150), shade.get_rect(), width, width + width // 3)
    window.blit(shade, around)
