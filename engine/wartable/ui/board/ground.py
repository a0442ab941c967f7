"""Keeps a board's ground on screen while a thread paints it, square by square, at each zoom."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from itertools import groupby
from operator import itemgetter

import pygame
from pygame import Rect, Surface

from wartable.core.scene import HexBoard
from wartable.space.hexgrid import RADIUS
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground_painter import GroundPainter, Tiles, hexes_in
from wartable.ui.caches import MEGABYTE, SurfaceCache, cached
from wartable.ui.kit import lettering

_SQUARE = 256
_STEADY = 0.09
"""Seconds at one zoom after which it is worth painting."""
_OVERVIEW_PIXELS = 1_200_000
_LEAST_ZOOM_FOR_NAMES = 48

Square = tuple[int, int, int]
"""Zoom, column and row."""


@cache
def _studio() -> tuple[ThreadPoolExecutor, Tiles]:
    """The one thread that paints ground, and the images that only it touches."""
    return ThreadPoolExecutor(1, "ground"), Tiles()


def _area(square: Square) -> Rect:
    return Rect(square[1] * _SQUARE, square[2] * _SQUARE, _SQUARE, _SQUARE)


class Ground:
    def __init__(self, board: HexBoard, names: bool) -> None:
        self.board = board
        self.names = names
        self._thread, tiles = _studio()
        self._painter = GroundPainter(board, tiles)
        self.grid = self._painter.grid
        self._squares = SurfaceCache(40 * MEGABYTE)
        self._ordered: dict[Square, Future[Surface]] = {}
        width, height = self.grid.size
        self._rough = min(128, int((_OVERVIEW_PIXELS / (width * height)) ** 0.5))
        whole = Rect(0, 0, width * self._rough + 1, height * self._rough + 1)
        self._overview_order: Future[Surface] | None = self._thread.submit(
            self._painter.paint, whole, self._rough
        )
        self._overview: Surface | None = None
        self._zoom = 0
        self._steady_for = 0.0

    @property
    def is_painting(self) -> bool:
        return bool(self._ordered or self._overview_order) or self.is_zooming

    @property
    def is_zooming(self) -> bool:
        return self._steady_for < _STEADY

    def update(self, camera: Camera, seconds: float) -> bool:
        """Keep the thread at work, though not while the wheel turns. Gives whether to redraw."""
        self._steady_for = self._steady_for + seconds if camera.zoom == self._zoom else 0
        self._zoom = camera.zoom
        changed = self._collect()
        # What shows comes first, then a ring round it, ready for panning.
        wanted = dict.fromkeys(self._visible(camera) + self._visible(camera, margin=_SQUARE))
        self._order([] if self.is_zooming else self._missing(list(wanted)))
        return changed

    def _collect(self) -> bool:
        """Take in what the thread has finished. Gives whether there was anything."""
        done = [square for square, order in self._ordered.items() if order.done()]
        for square in done:
            order = self._ordered.pop(square)
            # An image that cannot be read is reported once, by the overview.
            surface = (
                Surface((_SQUARE, _SQUARE), pygame.SRCALPHA)
                if order.exception()
                else order.result()
            )
            self._squares.put(square, self._named(surface, square))
        if (overview := self._overview_order) and overview.done():
            self._overview_order = None
            self._overview = overview.result()
            return True
        return bool(done)

    def finish(self, camera: Camera) -> None:
        """Wait until all that the camera sees is painted."""
        self._order(self._missing(self._visible(camera)))
        wait([*self._ordered.values(), *filter(None, [self._overview_order])])
        self._collect()

    def cancel(self) -> None:
        self._order([])
        if self._overview_order and self._overview_order.cancel():
            self._overview_order = None

    def draw(self, window: Surface, camera: Camera) -> None:
        visible = self._visible(camera)
        covered = _area(visible[0]).union(_area(visible[-1])).move(camera.origin)
        _fill_around(window, camera.view, covered)
        for _, row in groupby(self._missing(visible), key=itemgetter(2)):
            first, *rest = map(_area, row)
            self.draw_roughly(window, camera, first.unionall(rest).move(camera.origin))
        for square in visible:
            if (surface := self._squares.get(square)) is not None:
                window.blit(surface, _area(square).move(camera.origin))

    def draw_roughly(
        self, window: Surface, camera: Camera, area: Rect, smooth: bool = False
    ) -> None:
        """A part of the window from the overview, stretched; or plain hexes until there is one."""
        area = area.clip(camera.view)
        if self._overview is None:
            window.fill(theme.BACKGROUND, area)
            for hex in hexes_in(
                self.grid, area.move(-camera.origin[0], -camera.origin[1]), camera.zoom
            ):
                corners = [camera.to_window(corner) for corner in self.grid.corners(hex, 0.99)]
                pygame.draw.polygon(window, theme.UNPAINTED_GROUND, corners)
            return
        ratio = self._rough / camera.zoom
        whole = self._overview.get_rect()
        inside = area.clip(Rect(camera.origin, (whole.width / ratio, whole.height / ratio)))
        _fill_around(window, area, inside)
        left, top = (round(edge * self._rough) for edge in camera.to_board(inside.topleft))
        part = Rect(left, top, round(inside.width * ratio), round(inside.height * ratio)).clip(
            whole
        )
        if not (inside and part):
            window.fill(theme.BACKGROUND, inside)
        elif smooth or window.get_masks() != self._overview.get_masks():
            window.blit(
                pygame.transform.smoothscale(self._overview.subsurface(part), inside.size), inside
            )
        else:
            pygame.transform.scale(
                self._overview.subsurface(part), inside.size, window.subsurface(inside)
            )

    def _visible(self, camera: Camera, margin: int = 0) -> list[Square]:
        width, height = (side * camera.zoom for side in self.grid.size)
        seen = camera.view.move(-camera.origin[0], -camera.origin[1]).inflate(
            2 * margin, 2 * margin
        )
        seen = seen.clip(Rect(0, 0, width, height).inflate(camera.zoom // 4, camera.zoom // 4))
        columns = range(seen.left // _SQUARE, seen.right // _SQUARE + 1)
        rows = range(seen.top // _SQUARE, seen.bottom // _SQUARE + 1)
        # However large the window, all that is wanted must fit in the cache at once.
        needed = 3 * len(columns) * len(rows) * _SQUARE**2 * 4 // 2
        self._squares.most_bytes = max(self._squares.most_bytes, needed)
        return [(camera.zoom, column, row) for row in rows for column in columns]

    def _missing(self, squares: list[Square]) -> list[Square]:
        return [square for square in squares if self._squares.get(square) is None]

    def _order(self, squares: list[Square]) -> None:
        """Ask for these squares, and take back orders for any others."""
        for square in self._ordered.keys() - squares:
            if self._ordered[square].cancel():
                del self._ordered[square]
        for square in squares:
            if square not in self._ordered:
                order = self._thread.submit(self._painter.paint, _area(square), square[0])
                self._ordered[square] = order

    def _named(self, surface: Surface, square: Square) -> Surface:
        zoom, area = square[0], _area(square)
        if self.names and zoom >= _LEAST_ZOOM_FOR_NAMES:
            scale = round(max(0.62, min(zoom / 150, 1.4)), 1)
            for hex in hexes_in(self.grid, area, zoom):
                x, y = self.grid.centre(hex)
                label = _label(self.grid.name(hex), scale)
                corner = round(x * zoom - label.width / 2), round((y - 0.84 * RADIUS) * zoom)
                surface.blit(label, (corner[0] - area.x, corner[1] - area.y))
        return surface


@cached(megabytes=4)
def _label(name: str, scale: float) -> Surface:
    """Light on a dark edge, to be read on fields and on forest alike."""
    dark, light = (
        lettering.rendered(name, "strong", scale, ink) for ink in (theme.GRID, theme.TEXT)
    )
    label = Surface((dark.width + 2, dark.height + 2), pygame.SRCALPHA)
    label.blits([(dark, (0, 1)), (dark, (2, 1)), (dark, (1, 0)), (dark, (1, 2))])
    label.fill((255, 255, 255, 110), special_flags=pygame.BLEND_RGBA_MULT)
    label.blit(light, (1, 1))
    label.fill((255, 255, 255, 185), special_flags=pygame.BLEND_RGBA_MULT)
    return label


def _fill_around(window: Surface, view: Rect, covered: Rect) -> None:
    covered = covered.clip(view) or Rect(view.topleft, (0, 0))
    for strip in (
        Rect(view.left, view.top, view.width, covered.top - view.top),
        Rect(view.left, covered.bottom, view.width, view.bottom - covered.bottom),
        Rect(view.left, view.top, covered.left - view.left, view.height),
        Rect(covered.right, view.top, view.right - covered.right, view.height),
    ):
        window.fill(theme.BACKGROUND, strip)
