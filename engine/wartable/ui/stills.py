"""Pictures of a board for files and thumbnails. Nothing here needs a display."""

from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from wartable.core.errors import BadInput
from wartable.core.files import write_whole
from wartable.core.scene import Scene
from wartable.ui import theme
from wartable.ui.board.ground import Ground
from wartable.ui.board.view import BoardView, Overlay, stands_of


def _view_of(scene: Scene, ground: Ground, picture: Surface) -> BoardView:
    view = BoardView(ground)
    view.camera.frame(picture.get_rect(), view.grid.size)
    view.stands, view.zones = stands_of(view.grid, scene.pieces), scene.zones
    return view


def board_picture(scene: Scene, size: tuple[int, int], names: bool = True) -> Surface:
    picture = Surface(size, 0, 32)
    view = _view_of(scene, Ground(scene.board, names), picture)
    view.ground.finish(view.camera)
    view.draw(picture, Overlay())
    return picture


def thumbnail(scene: Scene, ground: Ground) -> Surface:
    """A small picture from ground that is painted already."""
    picture = Surface((320, 200), 0, 32)
    view = _view_of(scene, ground, picture)
    ground.draw_roughly(picture, view.camera, picture.get_rect(), smooth=True)
    view.draw_contents(picture, Overlay())
    return picture


def on_table(drawing: Surface, size: tuple[int, int]) -> Surface:
    picture = Surface(size, 0, 32)
    picture.fill(theme.BACKGROUND)
    rect = drawing.get_rect().fit(picture.get_rect().scale_by(0.97))
    scaled = pygame.transform.smoothscale(drawing.premul_alpha(), rect.size)
    picture.blit(scaled, rect, special_flags=pygame.BLEND_PREMULTIPLIED)
    return picture


def write_picture(picture: Surface, path: Path) -> None:
    content = BytesIO()
    pygame.image.save(picture, content, path.name.lower())
    try:
        write_whole(path, content.getvalue())
    except OSError as error:
        raise BadInput(f"the picture cannot be written: {error.strerror}", path) from error
