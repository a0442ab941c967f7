"""Pictures of a board for files. Nothing here needs a display."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from wartable.core.errors import BadInput
from wartable.core.files import write_whole
from wartable.core.panels import Column
from wartable.core.scene import Board, Scene
from wartable.core.setup import Setup
from wartable.rules import rules_named
from wartable.ui import theme
from wartable.ui.board.kinds import kind_of
from wartable.ui.board.view import Words
from wartable.ui.kit.layout import Layout
from wartable.ui.liveries import wearing

Picture = Surface
"""For callers, which may not import pygame."""

USUAL_SIZE = (1920, 1080)


def board_picture(scene: Scene, size: tuple[int, int], lettered: bool = True) -> Surface:
    picture = Surface(size, 0, 32)
    words = Words(Layout(max(0.7, size[1] / 864)), names=True) if lettered else Words()
    view = kind_of(scene.board).view(scene.board, words)
    view.show(scene, scene.board, picture.get_rect(), words)
    view.ground.finish(view.camera)
    view.draw(picture)
    view.cancel()
    return picture


def bare_scene(board: Board) -> Scene:
    return Scene(
        status="",
        phases=(),
        phase=None,
        score_title="",
        scores=(),
        board=board,
        pieces=(),
        zones=(),
        tracker=Column(()),
    )


def on_table(drawing: Surface, size: tuple[int, int]) -> Surface:
    picture = Surface(size, 0, 32)
    picture.fill(theme.BACKGROUND)
    rect = drawing.get_rect().fit(picture.get_rect().scale_by(0.97))
    scaled = pygame.transform.smoothscale(drawing.premul_alpha(), rect.size)
    picture.blit(scaled, rect, special_flags=pygame.BLEND_PREMULTIPLIED)
    return picture


def write_board(scene: Scene, setup: Setup, colours: Sequence[str], path: Path) -> None:
    """`colours` are those that the players chose."""
    with wearing(rules_named(setup.rules).start(setup), colours):
        write_picture(board_picture(scene, USUAL_SIZE), path)


def write_picture(picture: Surface, path: Path) -> None:
    content = BytesIO()
    pygame.image.save(picture, content, path.name.lower())
    try:
        write_whole(path, content.getvalue())
    except OSError as error:
        raise BadInput(f"the picture cannot be written: {error.strerror}", path) from error
