"""The whole of a long board in small: its parts, its pieces, and what is in view."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from wartable.core.scene import Part, Piece
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Box, Camera
from wartable.ui.board.ground import Ground
from wartable.ui.kit import lettering, shapes

_TALLEST = 84
WHOLE_KEY = "Ctrl+0"


def part_key(number: int) -> str:
    return f"Ctrl+{number + 1}"


class Minimap:
    def __init__(self, camera: Camera) -> None:
        self.rect = Rect()
        self._camera = camera
        self._small = Camera(1)
        """Puts the board on the minimap's own picture."""
        self._scale = 1.0
        self._is_held = False
        self._ground = self._picture = Surface((0, 0))
        self._grounded: object = None
        self._pictured: object = None

    def place(self, room: Rect, scale: float) -> None:
        """At the top of `room`."""
        width, depth = self._camera.extent
        zoom = min(room.width / width, _TALLEST * scale / depth)
        self.rect = Rect(0, 0, width * zoom, depth * zoom).move_to(midtop=room.midtop)
        self._scale = scale
        small = self._small
        small.view, small.zoom = Rect((0, 0), self.rect.size), self.rect.width / width
        small.size, small.turn = self._camera.size, self._camera.turn

    def _rect_of(self, box: Box) -> Rect:
        (x, y), (to_x, to_y) = map(self._small.to_window, (box[:2], box[2:]))
        return Rect(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))

    def to_board(self, pointer: Point) -> Point:
        return self._small.to_board((pointer[0] - self.rect.x, pointer[1] - self.rect.y))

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
        self, window: Surface, ground: Ground, parts: Sequence[Part], pieces: Sequence[Piece]
    ) -> None:
        if self._pictured != (shows := (ground, ground.has_overview, self.rect.size, pieces)):
            self._pictured, self._picture = shows, self._paint(ground, parts, pieces)
        window.blit(self._picture, self.rect)
        camera = self._camera
        seen = self._rect_of(camera.box_under(camera.view)).move(self.rect.topleft).clip(self.rect)
        pygame.draw.rect(window, theme.ACCENT, seen, max(1, round(1.5 * self._scale)))

    def _paint(self, ground: Ground, parts: Sequence[Part], pieces: Sequence[Piece]) -> Surface:
        if self._grounded != (shows := (ground, ground.has_overview, self.rect.size)):
            self._grounded, self._ground = shows, Surface(self.rect.size, 0, 32)
            ground.draw_roughly(self._ground, self._small, self._small.view, smooth=True)
            # Dimmed, so that the pieces stand out.
            self._ground.fill((140, 140, 140), special_flags=pygame.BLEND_RGB_MULT)
        picture, scale = self._ground.copy(), self._scale
        size = round(3 * scale)
        for piece in pieces:
            colour = theme.side_text(piece.side)
            for x, y in (self._small.to_window(model.at) for model in piece.models):
                pygame.draw.rect(picture, colour, (x - size // 2, y - size // 2, size, size))
        for number, part in enumerate(parts):
            x = self._rect_of(part.box).left
            picture.fill(theme.PANEL, (x, 0, x > 0, picture.height))
            figure = lettering.rendered(str(number + 1), "label", scale, theme.WHITE)
            shapes.centred(picture, figure, (x + 9 * scale, picture.height / 2))
        return picture
