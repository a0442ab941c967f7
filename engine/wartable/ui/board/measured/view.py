"""A measured table on screen: its models, and all that is laid over and under them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from wartable.core.events import Event
from wartable.core.guide import Guide
from wartable.core.scene import Model, Piece, Scene, TableBoard
from wartable.core.shapes import Shape
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.board.measured import effects, markings, models, tags
from wartable.ui.board.measured.effects import Burst, Tracer
from wartable.ui.board.measured.figures import Halo
from wartable.ui.board.measured.models import Stand, stands_of
from wartable.ui.board.measured.pictures import Brush
from wartable.ui.board.measured.tide import Tide
from wartable.ui.board.view import BoardView, Words
from wartable.ui.kit import shapes
from wartable.ui.kit.layout import Layout

_LARGEST_ZOOM, _ZOOM_GRAIN = 96, 0.25
_GHOST, _LEFT_BEHIND = 200, 130
"""Opacities."""
_OVER_MODELS = (Halo.PICKED, Halo.AFFECTED)
_NO_GUIDE = Guide(text="")


class Overlay(NamedTuple):
    """What the player's gestures add to a scene."""

    guide: Guide = _NO_GUIDE
    hovered: int | None = None
    surveyed: tuple[Shape, ...] = ()
    shapes: tuple[Shape, ...] = ()
    """Unlike the guide's and those `surveyed`, these may change with every frame."""
    ghosts: Sequence[Stand] = ()
    refused: bool = False
    marked: Mapping[int, Halo] = {}
    """By model."""
    box: Rect | None = None


class Action(NamedTuple):
    """What an animation adds."""

    opacities: Mapping[int, int] = {}
    marked: Collection[int] = ()
    tracers: Sequence[Tracer] = ()
    bursts: Sequence[Burst] = ()
    rising: float | None = None


def middle_of(points: Collection[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


class TableView(BoardView[TableBoard]):
    def __init__(self, board: TableBoard, words: Words) -> None:
        super().__init__(board, words, Camera(_LARGEST_ZOOM, _ZOOM_GRAIN))
        self.tide = Tide(board)
        self.ground = self.tide.ground
        self.stands: list[Stand] = []
        self.overlay, self.action = Overlay(), Action()
        self.tags: list[Rect] = []
        """Where words and badges were last drawn."""
        self._shapes: tuple[Shape, ...] = ()
        self._backdrop: Surface | None = None
        self._backdrop_shows: object = None

    def show(self, scene: Scene, board: TableBoard, area: Rect, words: Words) -> None:
        if board.table != self.board.table:
            self.tide.cancel()
            self.tide = Tide(board)
        self.tide.show(board)
        self.board, self.words, self.ground = board, words, self.tide.ground
        self.stands, self._shapes = stands_of(scene.pieces), scene.shapes
        self.overlay, self.action = Overlay(), Action()
        self.camera.frame(area, (board.table.width, board.table.depth), board.focus)

    def can_play_on_to(self, board: TableBoard) -> bool:
        return board.table == self.board.table

    def follow(self, event: Event) -> None:
        """A fitted view shows all that is in play, and stays as it is."""
        if not self.camera.is_fitted:
            super().follow(event)

    @property
    def is_painting(self) -> bool:
        return self.tide.is_painting

    def update(self, seconds: float) -> bool:
        changed = self.camera.update(seconds) | self.tide.update(self.camera, seconds)
        self.ground = self.tide.ground
        return changed

    def cancel(self) -> None:
        self.tide.cancel()

    # Where things are

    def stand_at(self, point: Point) -> Stand | None:
        return models.stand_at(self.stands, self.camera, point)

    def piece_at(self, point: Point) -> Piece | None:
        return stand.piece if (stand := self.stand_at(point)) else None

    def spot_of(self, piece: int) -> Point | None:
        points = [stand.model.at for stand in self.stands if stand.piece.id == piece]
        return middle_of(points) if points else None

    def scene_of(self, event: Event) -> Point | None:
        ends = [track.path[-1] for track in event.tracks] + [centre for centre, _ in event.blasts]
        return middle_of(ends) if ends else None

    def rect_of(self, model: Model) -> Rect:
        return models.rect_of(model, self.camera)

    def things(self) -> list[Rect]:
        return [self.rect_of(stand.model) for stand in self.stands]

    def lit(self, guide: Guide) -> list[Rect]:
        wanted = {guide.draft.piece, *guide.targets}
        return [
            self.rect_of(model)
            for piece, model in (*self.stands, *stands_of(guide.ghosts))
            if piece.id in wanted or model.id in guide.models
        ]

    # Drawing

    def _draw_all(self, window: Surface) -> None:
        """Ground and still shapes are kept as one picture once they have stayed for a frame."""
        camera, overlay = self.camera, self.overlay
        still = (*self._shapes, *overlay.guide.shapes, *overlay.surveyed)
        ground = self.ground, self.ground.version, self.action.rising
        shows = ground, camera.zoom, camera.origin, camera.view, self._scale, still
        if shows == self._backdrop_shows and self._backdrop:
            window.blit(self._backdrop, camera.view)
        else:
            if self.action.rising is None:
                self.ground.draw(window, camera)
            else:
                self.tide.draw_rising(window, camera, self.action.rising)
            markings.draw_shapes(window, camera, still, self._scale)
            stays = shows == self._backdrop_shows and not self.ground.is_zooming
            self._backdrop = window.subsurface(camera.view).copy() if stays else None
            self._backdrop_shows = shows
        self.draw_contents(window)

    @property
    def _scale(self) -> float:
        return self.words.layout.scale if self.words.layout else 1

    def draw_contents(self, window: Surface) -> None:
        camera, overlay, action = self.camera, self.overlay, self.action
        brush = Brush(window, camera, self.sprites)
        part = *camera.to_board(camera.view.topleft), *camera.to_board(camera.view.bottomright)
        seen = [stand for stand in self.stands if models.is_in_view(stand.model, part)]
        for _, model in seen:
            if model.id not in action.opacities:
                models.draw_wash(brush, model)
        markings.draw_shapes(window, camera, overlay.shapes, self._scale)
        # Riders are a layer of their own, so that their haloes lie on the carrier.
        self._draw_models(brush, [stand for stand in seen if stand.model.carrier is None])
        self._draw_models(brush, [stand for stand in seen if stand.model.carrier is not None])
        for piece, rect in self._units(s for s in seen if s.piece.id in overlay.guide.targets):
            markings.draw_sights(window, rect, piece.side != self._acting_side(), self._scale)
        for _, rect in self._units(s for s in seen if s.model.id in overlay.guide.models):
            markings.draw_sights(window, rect.inflate(4, 4), False, self._scale)
        for ghost in overlay.ghosts:
            models.draw_model(brush, ghost, _GHOST)
            kind = Halo.REFUSED if overlay.refused else Halo.GHOST
            models.draw_halo(brush, ghost.model, kind)
        for tracer in action.tracers:
            effects.draw_tracer(window, camera, tracer)
        for burst in action.bursts:
            effects.draw_burst(brush, burst)
        if layout := self.words.layout:
            self._draw_words(window, seen, layout)
        if box := overlay.box:
            pygame.draw.rect(window, theme.INK, box.inflate(2, 2), 4)
            pygame.draw.rect(window, theme.GROUPED, box, 2)

    def _draw_models(self, brush: Brush, stands: list[Stand]) -> None:
        haloes = list(self._haloes(stands))
        opacities = {ghost.model.id: _LEFT_BEHIND for ghost in self.overlay.ghosts}
        opacities |= self.action.opacities
        for model, kind in haloes:
            if kind not in _OVER_MODELS:
                models.draw_halo(brush, model, kind)
        for stand in stands:
            models.draw_model(brush, stand, opacities.get(stand.model.id, 255))
        for model, kind in haloes:
            if kind in _OVER_MODELS:
                models.draw_halo(brush, model, kind)

    def _acting_side(self) -> int | None:
        acting = {self.overlay.guide.draft.piece, *self.overlay.guide.draft.group}
        return next((piece.side for piece, _ in self.stands if piece.id in acting), None)

    def _units(self, stands: Iterable[Stand]) -> list[tuple[Piece, Rect]]:
        """Each piece, with the rectangle round those of its models that are in view."""
        units: dict[int, tuple[Piece, Rect]] = {}
        for piece, model in stands:
            if (rect := self.rect_of(model)).colliderect(self.camera.view):
                units[piece.id] = piece, rect.union(units.get(piece.id, (piece, rect))[1])
        return list(units.values())

    def _haloes(self, stands: Iterable[Stand]) -> Iterator[tuple[Model, Halo]]:
        overlay, guide = self.overlay, self.overlay.guide
        draft, side = guide.draft, self._acting_side()
        glowing = {model.id for piece, model in self.stands if piece.id in guide.ready}
        for piece, model in stands:
            if piece.id == overlay.hovered:
                yield model, Halo.HOVERED
            if model.id in draft.picked:
                yield model, Halo.PICKED
            elif model.id in guide.models:
                yield model, Halo.PICKABLE
            elif piece.id in draft.group:
                yield model, Halo.GROUPED
            elif piece.id == draft.piece:
                yield model, Halo.CHOSEN
            elif piece.id in guide.targets:
                yield model, Halo.FRIENDLY_TARGET if piece.side == side else Halo.TARGET
            elif piece.id in guide.ready and model.carrier not in glowing:
                yield model, Halo.READY
            if model.id in self.action.marked:
                yield model, Halo.AFFECTED
            elif kind := overlay.marked.get(model.id):
                yield model, kind

    def _draw_words(self, window: Surface, stands: list[Stand], layout: Layout) -> None:
        camera, overlay = self.camera, self.overlay
        size = round(min(layout.px(22), max(layout.px(11), camera.zoom * 0.55)))
        rects = [self.rect_of(stand.model) for stand in stands]
        for (_, model), rect in zip(stands, rects, strict=True):
            for number, mark in enumerate(model.marks):
                corner = rect.right - rect.width / 8 - number * size, rect.top + rect.height / 8
                shapes.centred(window, tags.badge(mark, size), corner)
        still = (*self._shapes, *overlay.guide.shapes, *overlay.surveyed)
        wanted = [
            tags.tag_on(rect, piece.label, theme.side_text(piece.side), piece.marks, layout)
            for piece, rect in self._units(s for s in stands if s.piece.label or s.piece.marks)
        ]
        wanted += tags.tags_of(still, camera, layout)
        # What follows the pointer is placed first, since it must never be left out.
        self.tags = []
        clear = rects + [self.rect_of(ghost.model) for ghost in overlay.ghosts] * 3
        moving = tags.tags_of(overlay.shapes, camera, layout)
        window.blits(tags.place(moving, camera.view, clear, self.tags))
        window.blits(tags.place(wanted, camera.view, rects, self.tags))
        tags.draw_scale_bar(window, camera, layout)
