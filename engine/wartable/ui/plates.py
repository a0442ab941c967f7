"""Pictures of boards for pages, each with the part of the board that it shows."""

from io import BytesIO
from typing import Any

import pygame
from msgspec import structs
from pygame import Rect, Surface

from wartable.core.scene import AreaBoard, Board, HexBoard, Scene, TableBoard
from wartable.lab.report.figures import Plate
from wartable.space.hexgrid import hex_grid
from wartable.ui import theme
from wartable.ui.board.kinds import kind_of
from wartable.ui.board.view import BoardView, Words
from wartable.ui.kit.layout import Layout

_NEARLY, _LEAST_PATCH = (22, 22, 22, 255), 600


class Press:
    """Keeps the painted ground from one plate to the next."""

    def __init__(self, pixels: float, lettering: float = 1) -> None:
        self._pixels = pixels
        self._words = Words(Layout(lettering), names=True)
        self._view: BoardView[Any] | None = None

    def plate(
        self, scene: Scene, shade: theme.Colour | None = None, paper: theme.Colour | None = None
    ) -> Plate:
        """`paper` takes the place of the dark ground round the board."""
        width, height = _extent(scene.board)
        scale = (self._pixels / (width * height)) ** 0.5
        picture = Surface((round(width * scale), round(height * scale)), 0, 32)
        if self._view is None or not _has_ground_for(self._view, scene.board):
            self.close()
            self._view = kind_of(scene.board).view(scene.board, self._words)
        view, camera = self._view, self._view.camera
        view.show(scene, scene.board, picture.get_rect(), self._words)
        camera.fit()
        view.ground.finish(camera)
        view.draw(picture)
        shown = Rect(camera.origin, [side * camera.zoom for side in camera.size]).clip(camera.view)
        if shade:
            picture.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        picture, jpeg = picture.subsurface(shown), BytesIO()
        if paper:
            _lay_on(paper, picture)
        pygame.image.save(picture, jpeg, "board.jpg")
        left, top, right, bottom = camera.box_under(shown)
        box = round(left, 3), round(top, 3), round(right - left, 3), round(bottom - top, 3)
        return Plate(scene.board, jpeg.getvalue(), box)

    def close(self) -> None:
        if self._view:
            self._view.cancel()


def _has_ground_for(view: BoardView[Any], board: Board) -> bool:
    """A view goes on showing the old tide until the new is painted, which a plate cannot await."""
    tides = {(b.flood, b.hatched) for b in (view.board, board) if isinstance(b, TableBoard)}
    return view.can_play_on_to(board) and len(tides) < 2


def _lay_on(paper: theme.Colour, picture: Surface) -> None:
    """The dark round the board, with the board's shadow, is whatever of it reaches an edge."""
    dark = pygame.mask.from_threshold(picture, theme.BACKGROUND, _NEARLY)
    inside = picture.get_rect().inflate(-2, -2)
    for patch in dark.connected_components(_LEAST_PATCH):
        if not inside.contains(patch.get_bounding_rects()[0]):
            patch.to_surface(picture, setcolor=paper, unsetcolor=None)


def parts_of(scene: Scene) -> dict[str, Scene]:
    """A long table's parts by name, each a scene of its own. Any other board has one, unnamed."""
    board = scene.board
    if not isinstance(board, TableBoard) or len(board.parts) < 2:
        return {"": scene}
    return {
        f"{number} · {part.name}": structs.replace(
            scene, board=structs.replace(board, focus=part.box, parts=())
        )
        for number, part in enumerate(board.parts, start=1)
    }


def _extent(board: Board) -> tuple[float, float]:
    match board:
        case HexBoard():
            return hex_grid(board.columns, board.rows).size
        case AreaBoard():
            return board.map.width, board.map.height
        case TableBoard(focus=(left, top, right, bottom)):
            return right - left, bottom - top
