"""The whole of a long board in small: its parts, its pieces, and what is in view."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface

from wartable.core.scene import Part
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Ground
from wartable.ui.kit import lettering, shapes
from wartable.ui.theme import Colour

_TALLEST = 84
WHOLE_KEY = "Ctrl+0"


def part_key(number: int) -> str:
    return f"Ctrl+{number + 1}"


class Minimap:
    def __init__(self, camera: Camera) -> None:
        self.rect = Rect()
        self._camera = camera
        self._scale = 1.0
        self._is_held = False
        self._picture = Surface((0, 0))
        self._pictured: object = None

    def place(self, room: Rect, scale: float) -> None:
        """At the top of `room`."""
        width, depth = self._camera.size
        zoom = min(room.width / width, _TALLEST * scale / depth)
        self.rect = Rect(0, 0, width * zoom, depth * zoom).move_to(midtop=room.midtop)
        self._scale = scale

    @property
    def _zoom(self) -> float:
        return self.rect.width / self._camera.size[0]

    def _spot(self, point: Point) -> Point:
        return self.rect.x + point[0] * self._zoom, self.rect.y + point[1] * self._zoom

    def to_board(self, pointer: Point) -> Point:
        return (pointer[0] - self.rect.x) / self._zoom, (pointer[1] - self.rect.y) / self._zoom

    def handle(self, event: pygame.Event, pointer: Point) -> bool:
        """Gives whether it has taken the event."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._is_held = self.rect.collidepoint(pointer)
        elif event.type == pygame.MOUSEBUTTONUP:
            was_held, self._is_held = self._is_held, False
            return was_held
        elif event.type != pygame.MOUSEMOTION:
            return False
        if self._is_held:
            self._camera.look_at(self.to_board(pointer))
        return self._is_held

    def draw(
        self,
        window: Surface,
        ground: Ground,
        parts: Sequence[Part],
        dots: Iterable[tuple[Point, Colour]],
    ) -> None:
        camera, scale = self._camera, self._scale
        window.set_clip(self.rect)
        window.blit(self._ground(ground), self.rect)
        for number, part in enumerate(parts):
            x, y = self._spot(part.box[:2])
            window.fill(theme.PANEL, (x, y, bool(number), self.rect.height))
            figure = lettering.rendered(str(number + 1), "label", scale, theme.WHITE)
            shapes.centred(window, figure, (x + 8 * scale, self.rect.centery))
        size = round(3 * scale)
        for at, colour in dots:
            x, y = self._spot(at)
            window.fill(colour, (x - size // 2, y - size // 2, size, size))
        left, top = self._spot(camera.to_board(camera.view.topleft))
        right, bottom = self._spot(camera.to_board(camera.view.bottomright))
        seen = Rect(left, top, right - left, bottom - top).clip(self.rect)
        pygame.draw.rect(window, theme.ACCENT, seen, max(1, round(1.5 * scale)))
        window.set_clip(None)

    def _ground(self, ground: Ground) -> Surface:
        """Dimmed, so that the pieces stand out."""
        if self._pictured != (shows := (ground, ground.has_overview, self.rect.size)):
            self._pictured, self._picture = shows, Surface(self.rect.size, 0, 32)
            small = Camera(1)
            small.view, small.zoom = self._picture.get_rect(), self._zoom
            ground.draw_roughly(self._picture, small, small.view, smooth=True)
            self._picture.fill((140, 140, 140), special_flags=pygame.BLEND_RGB_MULT)
        return self._picture
