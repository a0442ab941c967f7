"""Hexes on screen: where each piece stands, what is under a point, and the drawing of it all."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from wartable.core.events import Event, Place
from wartable.core.guide import Guide, Line, Preview
from wartable.core.scene import HexBoard, Piece, Scene, Zone
from wartable.space.hexgrid import OFF_BOARD, RADIUS, HexGrid, Point, hex_grid
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Ground
from wartable.ui.board.hexes import counters
from wartable.ui.board.hexes.counters import COUNTER_SPAN, Look
from wartable.ui.board.hexes.painter import HexPainter
from wartable.ui.board.sprites import burst, put
from wartable.ui.board.view import BoardView, Words
from wartable.ui.theme import Colour

COUNTER = 0.56
"""A lone counter's width, in hexes."""
_PAIR = 0.86
"""The width of two. Any wider, and pairs in neighbouring hexes would run into one row."""
_LARGEST_ZOOM = 384
_THREATS = {"reach": (theme.DANGER, 0.42), "fire": (theme.ACCENT, 0.3)}
_CROWDED = 60
"""With more lit hexes than this, lighting them brightly would hide the board."""


class Stand(NamedTuple):
    """A piece at a point of the board."""

    piece: Piece
    at: Point
    width: float = COUNTER
    opacity: int = 255


class Shot(NamedTuple):
    start: Point
    end: Point
    progress: float


class Overlay(NamedTuple):
    guide: Guide | None = None
    preview: Preview | None = None
    hovered: Place | None = None
    pointed_out: tuple[Place, ...] = ()
    shot: Shot | None = None
    burst: tuple[Point, float] | None = None


def _leaning(piece: Piece) -> float:
    """Below 0 if it faces left, so that it stands on that side and points away from the rest."""
    return 0 if piece.facing is None else round(math.cos(math.radians(piece.facing)), 2)


def stands_of(grid: HexGrid, pieces: Iterable[Piece]) -> list[Stand]:
    """Pieces that share a hex shrink and stand side by side, so that each can be picked."""
    together: dict[Place, list[Piece]] = defaultdict(list)
    for piece in pieces:
        together[piece.place].append(piece)
    stands = []
    for place, group in together.items():
        x, y = grid.centre(place)
        across = math.ceil(math.sqrt(len(group)))
        down = math.ceil(len(group) / across)
        width = COUNTER if len(group) == 1 else (_PAIR if down == 1 else 0.8) / across
        for number, piece in enumerate(sorted(group, key=lambda p: (_leaning(p), p.side, p.id))):
            row, column = divmod(number, across)
            in_row = min(across, len(group) - row * across)
            pitch = width * 1.05
            at = x + (column - (in_row - 1) / 2) * pitch, y + (row - (down - 1) / 2) * pitch
            stands.append(Stand(piece, at, width))
    # The point that shows a facing reaches beyond its counter, and must not be hidden.
    return sorted(stands, key=lambda stand: stand.piece.facing is not None)


class HexView(BoardView[HexBoard]):
    def __init__(self, board: HexBoard, words: Words) -> None:
        super().__init__(board, words, Camera(_LARGEST_ZOOM))
        self.ground = Ground(HexPainter(board, words.names))
        self.stands: list[Stand] = []
        self.zones: Sequence[Zone] = ()
        self.overlay = Overlay()

    @property
    def grid(self) -> HexGrid:
        return hex_grid(self.board.columns, self.board.rows)

    def show(self, scene: Scene, board: HexBoard, area: Rect, words: Words) -> None:
        if board != self.board or words.names != self.words.names:
            self.ground.cancel()
            self.ground = Ground(HexPainter(board, words.names))
        self.board, self.words, self.overlay = board, words, Overlay()
        self.stands, self.zones = stands_of(self.grid, scene.pieces), scene.zones
        self.camera.frame(area, self.grid.size)

    def spot_of(self, piece: int) -> Point | None:
        return next((stand.at for stand in self.stands if stand.piece.id == piece), None)

    def scene_of(self, event: Event) -> Point | None:
        return self.grid.centre(event.places[-1]) if event.places else None

    def things(self) -> list[Rect]:
        places = [stand.piece.place for stand in self.stands] + [zone.place for zone in self.zones]
        return [self.rect_of_place(place).scale_by(0.5) for place in places]

    def lit(self, guide: Guide) -> list[Rect]:
        return [self.rect_of_place(place).scale_by(0.6) for place in guide.lit]

    def place_at(self, point: Point) -> Place | None:
        hex = self.grid.under(self.camera.to_board(point))
        return None if hex == OFF_BOARD else hex

    def piece_at(self, point: Point) -> Piece | None:
        return next(
            (s.piece for s in reversed(self.stands) if self.rect_of(s).collidepoint(point)), None
        )

    def rect_of(self, stand: Stand) -> Rect:
        size = round(stand.width * self.camera.zoom)
        return Rect(0, 0, size, size).move_to(center=self.camera.to_window(stand.at))

    def rect_of_place(self, place: Place) -> Rect:
        zoom = self.camera.zoom
        return Rect(0, 0, zoom, 2 * RADIUS * zoom).move_to(center=self._centre(place))

    def draw_contents(self, window: Surface) -> None:
        overlay = self.overlay
        guide, preview = overlay.guide or Guide(text=""), overlay.preview or Preview()
        self._draw_lit(window, guide, overlay.hovered)
        for zone in self.zones:
            if zone.place in guide.lit and len(guide.lit) <= _CROWDED and zone.look == "flag":
                self._draw_beacon(window, zone.place, zone.place in guide.risky)
            self._draw_zone(window, zone)
        for place in overlay.pointed_out:
            self._on_hex(window, place, counters.ring, theme.ACCENT)
        self._draw_path(window, preview.path, guide.draft.waypoints)
        for line in (*guide.lines, *preview.lines):
            self._draw_line(window, line)
        for stand in self.stands:
            self._draw_piece(window, stand, guide)
        for zone in self.zones:
            self._draw_over_zone(window, zone)
        for stand in self.stands:
            self._draw_badges(window, stand)
        for ghost in map(self._stand_for_ghost, preview.ghosts):
            self._draw_counter(window, ghost)
            self._draw_badges(window, ghost)
        if overlay.shot:
            self._draw_shot(window, overlay.shot)
        if overlay.burst:
            at, progress = overlay.burst
            step = round(progress * 8) / 8
            size = round(self.camera.zoom * (0.45 + 0.6 * step))
            flash = self.sprites.get(burst, size, opacity=round(255 * (1 - step**2)))
            put(window, flash, self.camera.to_window(at))

    def _centre(self, place: Place) -> Point:
        return self.camera.to_window(self.grid.centre(place))

    def _on_hex(
        self, window: Surface, place: Place, draw: Callable[..., Surface], *details: object
    ) -> None:
        put(
            window,
            self.sprites.get(draw, round(2 * RADIUS * self.camera.zoom), *details),
            self._centre(place),
        )

    def _draw_lit(self, window: Surface, guide: Guide, hovered: Place | None) -> None:
        fill = 0.1 if len(guide.lit) > _CROWDED else 0.27
        for place in guide.lit:
            if self.rect_of_place(place).colliderect(self.camera.view):
                risky = place in guide.risky
                colour = theme.ACCENT if risky else theme.WHITE
                self._on_hex(window, place, counters.lit_hex, colour, fill, risky)
        if hovered is not None:
            colour, fill = (theme.WHITE, 0.2) if hovered in guide.lit else (theme.INK, 0.06)
            self._on_hex(window, hovered, counters.lit_hex, colour, fill, False)

    def _draw_beacon(self, window: Surface, place: Place, risky: bool) -> None:
        size, colour = (
            round(2.6 * RADIUS * self.camera.zoom),
            theme.ACCENT if risky else theme.WHITE,
        )
        put(window, self.sprites.get(counters.beacon, size, colour), self._centre(place))

    def _draw_zone(self, window: Surface, zone: Zone) -> None:
        if zone.look == "flag":
            self._on_hex(window, zone.place, counters.ring, theme.side_colour(zone.side))
        elif zone.look in _THREATS:
            self._on_hex(window, zone.place, counters.lit_hex, *_THREATS[zone.look], False)
        elif zone.look == "base":
            size = round(self.camera.zoom * 0.9)
            put(
                window,
                self.sprites.get(counters.base, size, zone.label, zone.side),
                self._centre(zone.place),
            )

    def _draw_over_zone(self, window: Surface, zone: Zone) -> None:
        zoom, (x, y) = self.camera.zoom, self._centre(zone.place)
        if zone.look == "cloud":
            put(window, self.sprites.get(counters.cloud, round(zoom * 1.25), opacity=170), (x, y))
        elif zone.look == "flag":
            crowded = any(stand.piece.place == zone.place for stand in self.stands)
            picture = self.sprites.get(
                counters.flag, round(zoom * (0.4 if crowded else 0.58)), zone.label, zone.side
            )
            put(
                window,
                picture,
                (x - zoom * 0.2, y - zoom * 0.5) if crowded else (x + zoom * 0.07, y),
            )

    def _draw_piece(self, window: Surface, stand: Stand, guide: Guide) -> None:
        piece, at = stand.piece, self.camera.to_window(stand.at)
        size = round(stand.width * COUNTER_SPAN * self.camera.zoom)
        if not self.camera.view.inflate(size, size).collidepoint(at):
            return
        if piece.id == guide.draft.piece:
            put(window, self.sprites.get(counters.halo, size, piece.side, theme.ACCENT, True), at)
        elif piece.id in guide.ready:
            put(window, self.sprites.get(counters.halo, size, piece.side, theme.READY, False), at)
        if piece.id in guide.targets:
            chosen = next((s.piece for s in self.stands if s.piece.id == guide.draft.piece), piece)
            colour = theme.WHITE if piece.side == chosen.side else theme.DANGER
            put(window, self.sprites.get(counters.sights, size, colour), at)
        self._draw_counter(window, stand)

    def _draw_counter(self, window: Surface, stand: Stand) -> None:
        size = round(stand.width * COUNTER_SPAN * self.camera.zoom)
        picture = self.sprites.get(
            counters.counter, size, Look.of(stand.piece, size), opacity=stand.opacity
        )
        put(window, picture, self.camera.to_window(stand.at))

    def _draw_badges(self, window: Surface, stand: Stand) -> None:
        if marks := stand.piece.marks:
            size, facing = round(stand.width * COUNTER_SPAN * self.camera.zoom), stand.piece.facing
            picture = self.sprites.get(counters.badges, size, marks, facing, opacity=stand.opacity)
            put(window, picture, self.camera.to_window(stand.at))

    def _stand_for_ghost(self, ghost: Piece) -> Stand:
        """Small and at the foot of its hex, if it would hide another piece there."""
        x, y = self.grid.centre(ghost.place)
        if any(s.piece.place == ghost.place and s.piece.id != ghost.id for s in self.stands):
            return Stand(ghost, (x, y + 0.4), COUNTER * 0.62, opacity=220)
        return Stand(ghost, (x, y), opacity=190)

    def _stroke(
        self, window: Surface, start: Point, end: Point, colour: Colour, width: float
    ) -> None:
        pygame.draw.aaline(window, colour, start, end, max(1, round(width * self.camera.zoom)))

    def _draw_path(
        self, window: Surface, path: Sequence[Place], waypoints: Sequence[Place]
    ) -> None:
        points, zoom = [self._centre(place) for place in path], self.camera.zoom
        for colour, width in (theme.INK, 0.075), (theme.WHITE, 0.04):
            for start, end in pairwise(points):
                self._stroke(window, start, end, colour, width)
                pygame.draw.aacircle(window, colour, end, width * zoom * 0.5 + 0.04 * zoom)
        for place in waypoints:
            for colour, radius in (theme.INK, 0.13), (theme.ACCENT, 0.1):
                pygame.draw.aacircle(window, colour, self._centre(place), radius * zoom)

    def _draw_line(self, window: Surface, line: Line) -> None:
        for place in line.blocked_by:
            self._on_hex(window, place, counters.lit_hex, theme.DANGER, 0.45, False)
        start, end = (
            pygame.Vector2(self._centre(line.start)),
            pygame.Vector2(self._centre(line.end)),
        )
        dashes = int(start.distance_to(end) / self.camera.zoom * 5)
        if not dashes:
            return
        self._stroke(window, (start.x, start.y), (end.x, end.y), theme.INK, 0.06)
        colour = theme.DANGER if line.blocked_by else theme.ACCENT
        for dash in range(dashes):
            a, b = (start.lerp(end, (dash + part) / dashes) for part in (0.2, 0.8))
            self._stroke(window, (a.x, a.y), (b.x, b.y), colour, 0.035)

    def _draw_shot(self, window: Surface, shot: Shot) -> None:
        start, end = (pygame.Vector2(self.camera.to_window(p)) for p in (shot.start, shot.end))
        tail, head = (start.lerp(end, max(0, shot.progress - lag)) for lag in (0.3, 0))
        self._stroke(window, (start.x, start.y), (head.x, head.y), theme.INK, 0.018)
        self._stroke(window, (tail.x, tail.y), (head.x, head.y), theme.ACCENT, 0.06)
        self._stroke(window, (tail.x, tail.y), (head.x, head.y), theme.WHITE, 0.025)
