"""Gives the balance lab's report its pictures and colours, and writes it."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

import pygame
from msgspec import structs
from pygame import Rect, Surface

from wartable.core.files import write_whole, writing
from wartable.core.scene import AreaBoard, HexBoard, Scene, TableBoard
from wartable.lab.report.figures import Plate
from wartable.lab.report.page import opening_scene, page
from wartable.lab.study import Study
from wartable.lab.tally import Tally
from wartable.space.hexgrid import hex_grid
from wartable.ui import theme
from wartable.ui.board.kinds import kind_of
from wartable.ui.board.view import Words
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.shapes import css

_PIXELS = 1_500_000
_SHADE = (205, 205, 205)
"""The picture is darkened a little, so that the losses stand out."""


def write_report(study: Study, changed: Mapping[str, str] | None, path: Path) -> None:
    plates = [_plate(tally) if tally.finished else None for tally in study.tallies]
    colours = [css(theme.side_text(side)) for side in range(len(study.setup.sides))]
    with writing(path):
        write_whole(path, page(study, changed, plates, colours).encode(errors="replace"))


def _plate(tally: Tally) -> Plate:
    scene, (width, height) = _ground_of(opening_scene(tally.plan), tally)
    scale = (_PIXELS / (width * height)) ** 0.5
    picture = Surface((round(width * scale), round(height * scale)), 0, 32)
    words = Words(Layout(1), names=True)
    view = kind_of(scene.board).view(scene.board, words)
    view.show(scene, scene.board, picture.get_rect(), words)
    view.ground.finish(view.camera)
    view.draw(picture)
    view.cancel()
    camera = view.camera
    shown = Rect(camera.origin, [side * camera.zoom for side in camera.size]).clip(camera.view)
    picture.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    jpeg = BytesIO()
    pygame.image.save(picture.subsurface(shown), jpeg, "board.jpg")
    left, top, right, bottom = (round(edge, 3) for edge in camera.box_under(shown))
    return Plate(scene.board, jpeg.getvalue(), (left, top, right - left, bottom - top))


def _ground_of(scene: Scene, tally: Tally) -> tuple[Scene, tuple[float, float]]:
    """The scene without its armies, and the size of as much of it as is worth showing."""
    board = scene.board
    scene = structs.replace(scene, pieces=(), arrows=(), shapes=())
    match board:
        case HexBoard():
            return scene, hex_grid(board.columns, board.rows).size
        case AreaBoard():
            return scene, (board.map.width, board.map.height)
        case TableBoard():
            across, down = zip(board.focus[:2], board.focus[2:], *tally.losses, strict=True)
            focus = min(across), min(down), max(across), max(down)
            whole = structs.replace(board, focus=focus, parts=(), hatched=False)
            return structs.replace(scene, board=whole), (focus[2] - focus[0], focus[3] - focus[1])
