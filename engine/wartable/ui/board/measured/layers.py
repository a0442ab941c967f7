"""Draws all that is on a measured table, from the bottom up."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import pygame
from pygame import Rect

from wartable.core.guide import Guide
from wartable.core.scene import Model, Piece
from wartable.core.shapes import Label, Region, Shape
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.measured import effects, markings, models, props, tags
from wartable.ui.board.measured.effects import Burst, Tracer
from wartable.ui.board.measured.figures import Halo
from wartable.ui.board.measured.models import Stand
from wartable.ui.board.measured.parade import Parade
from wartable.ui.board.measured.pictures import Brush, Drawing, Look
from wartable.ui.board.measured.roll_call import InView, RollCall
from wartable.ui.kit import shapes
from wartable.ui.kit.layout import Layout

_GHOST, _LEFT_BEHIND, _SMOKE = 215, 120, 176
"""Opacities."""
_FAR, _FINER = 11, 0.6
"""The pixels to an inch under which the marks round targets are drawn finer, and how much."""
_BADGE = 1.4
"""Inches across the largest badge, lest it hide a vehicle."""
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
    pointer: Point | None = None


class Action(NamedTuple):
    """What an animation adds."""

    opacities: Mapping[int, int] = {}
    marked: Collection[int] = ()
    tracers: Sequence[Tracer] = ()
    bursts: Sequence[Burst] = ()
    rising: float | None = None


class Moment(NamedTuple):
    roll: RollCall
    seen: InView
    shapes: tuple[Shape, ...]
    overlay: Overlay
    action: Action
    layout: Layout | None

    @property
    def still_shapes(self) -> tuple[Shape, ...]:
        return *self.shapes, *self.overlay.guide.shapes, *self.overlay.surveyed

    @property
    def leaving(self) -> set[int]:
        """The models that are being moved, and so have a ghost elsewhere."""
        guide = self.overlay.guide
        others = {piece.id for piece in guide.ghosts} - {guide.draft.piece}
        return {model.id for piece, model in self.overlay.ghosts if piece.id not in others}

    @property
    def marks(self) -> object:
        """All that `Layers.draw_models` depends on, but for the models and the camera."""
        overlay, action = self.overlay, self.action
        marked = overlay.hovered, overlay.marked, action.marked, action.opacities
        return overlay.guide, self.leaving, marked


class Layers:
    """One frame's drawing."""

    def __init__(self, brush: Brush, moment: Moment) -> None:
        self._brush, self._moment = brush, moment
        self._window, self._camera = brush.window, brush.camera
        self._overlay, self._action = moment.overlay, moment.action
        self._scale = moment.layout.scale if moment.layout else 1
        self._seen = moment.seen.stands

    @cached_property
    def _acting_side(self) -> int | None:
        acting = {self._overlay.guide.draft.piece, *self._overlay.guide.draft.group}
        return next((piece.side for piece in self._moment.roll.pieces if piece.id in acting), None)

    @property
    def _is_far(self) -> bool:
        return self._camera.zoom < _FAR * self._scale

    @cached_property
    def _targets(self) -> Collection[int]:
        """From afar their marks crowd one another, so the one that is pointed at has them alone."""
        hovered, targets = self._overlay.hovered, self._overlay.guide.targets
        return (
            (hovered,) if self._is_far and hovered is not None and hovered in targets else targets
        )

    def draw_still_shapes(self) -> None:
        markings.draw_shapes(self._window, self._camera, self._moment.still_shapes, self._scale)
        self._draw_flags(props.flag_stand)

    def _draw_flags(self, drawing: Drawing) -> None:
        for shape in self._moment.shapes:
            if isinstance(shape, Label) and shape.flag:
                self._brush.draw(Look(drawing, (markings.colour_of(shape),)), shape.at)

    def _draw_smoke(self) -> None:
        near = self._camera.view.inflate(4 * self._camera.zoom, 4 * self._camera.zoom)
        for shape in self._moment.shapes:
            for at, look in (
                props.billows(shape) if isinstance(shape, Region) and shape.smoke else ()
            ):
                if near.collidepoint(self._camera.to_window(at)):
                    self._brush.draw(Look(props.billow, (look,), opacity=_SMOKE), at)

    def draw_models(self) -> None:
        seen, guide, moment = self._seen, self._overlay.guide, self._moment
        parade = moment.roll.parade(self._camera, (moment.marks, self._targets), self._form_up)
        parade.draw(self._brush, moment.seen.rects)
        self._draw_smoke()
        self._draw_flags(props.flag)
        targets = {stand.model.id: stand for stand in seen if stand.piece.id in self._targets}
        scale = self._scale * (_FINER if self._is_far else 1)
        outermost = (stand for stand in targets.values() if stand.model.carrier not in targets)
        for piece, rect in self._units(outermost):
            markings.draw_sights(self._window, rect, piece.side != self._acting_side, scale)
        for _, rect in self._units(s for s in seen if s.model.id in guide.models):
            markings.draw_sights(self._window, rect.inflate(4, 4), False, self._scale)
        if layout := self._moment.layout:
            self._draw_badges(layout)

    def draw_the_rest(self, covered: Rect, room: Rect) -> list[Rect]:
        """Gives where the tags went, in the `room` and clear of what has `covered` it."""
        window, brush, overlay = self._window, self._brush, self._overlay
        markings.draw_shapes(window, self._camera, overlay.shapes, self._scale)
        ghosts = Parade(self._camera)
        for ghost in overlay.ghosts:
            ghosts.add_model(ghost, _GHOST)
            ghosts.add_halo(ghost.model, Halo.REFUSED if overlay.refused else Halo.GHOST)
        ghosts.draw(brush, {ghost.model.id for ghost in overlay.ghosts})
        for tracer in self._action.tracers:
            effects.draw_tracer(window, self._camera, tracer)
        for burst in self._action.bursts:
            effects.draw_burst(brush, burst)
        if box := overlay.box:
            pygame.draw.rect(window, theme.INK, box.inflate(2, 2), 4)
            pygame.draw.rect(window, theme.GROUPED, box, 2)
        layout = self._moment.layout
        return self._draw_words(layout, covered, room) if layout else []

    def _form_up(self, stands: Sequence[Stand]) -> Parade:
        parade, leaving = Parade(self._camera), self._moment.leaving
        opacities = {**dict.fromkeys(leaving, _LEFT_BEHIND), **self._action.opacities}
        for _, model in stands:
            if model.water != "dry" and model.id not in self._action.opacities:
                parade.add_wash(model)
            parade.add_earthwork(model)
        glowing = {model.id for piece, model in stands if piece.id in self._overlay.guide.ready}
        # Riders are a layer of their own, so that their haloes lie on the carrier.
        for rides in False, True:
            layer = [stand for stand in stands if (stand.model.carrier is not None) == rides]
            haloes = list(self._haloes(layer, glowing))
            for model, kind in haloes:
                if kind not in _OVER_MODELS and model.id not in leaving:
                    parade.add_halo(model, kind)
            for stand in layer:
                parade.add_model(stand, opacities.get(stand.model.id, 255))
            for model, kind in haloes:
                if kind in _OVER_MODELS:
                    parade.add_halo(model, kind)
        return parade

    def _units(self, stands: Iterable[Stand]) -> list[tuple[Piece, Rect]]:
        """Each piece, with the rectangle round those of its models that are in view."""
        units: dict[int, tuple[Piece, Rect]] = {}
        for piece, model in stands:
            if (rect := self._moment.seen.rects[model.id]).colliderect(self._camera.view):
                units[piece.id] = piece, rect.union(units.get(piece.id, (piece, rect))[1])
        return list(units.values())

    def _haloes(self, stands: Iterable[Stand], glowing: set[int]) -> Iterator[tuple[Model, Halo]]:
        overlay, guide, draft = self._overlay, self._overlay.guide, self._overlay.guide.draft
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
            elif piece.id in self._targets:
                is_friend = piece.side == self._acting_side
                yield model, Halo.FRIENDLY_TARGET if is_friend else Halo.TARGET
            elif piece.id in guide.ready and model.carrier not in glowing:
                yield model, Halo.READY
            if model.id in self._action.marked:
                yield model, Halo.AFFECTED
            elif kind := overlay.marked.get(model.id):
                yield model, kind

    def _draw_badges(self, layout: Layout) -> None:
        for model in (model for _, model in self._seen if model.marks):
            for number, mark in enumerate(m for m in model.marks if m.look == "badge"):
                rect = self._moment.seen.rects[model.id]
                wanted = min(rect.width / 2, _BADGE * self._camera.zoom)
                size = round(min(layout.px(22), max(layout.px(9), wanted)))
                corner = rect.right - rect.width / 8 - number * size, rect.top + rect.height / 8
                shapes.centred(self._window, tags.badge(mark, size), corner)

    def _draw_words(self, layout: Layout, covered: Rect, room: Rect) -> list[Rect]:
        camera, overlay = self._camera, self._overlay
        rects = list(self._moment.seen.rects.values())
        ghosts = [models.rect_of(ghost.model, camera) for ghost in overlay.ghosts]
        rects += ghosts * 2
        rects += tags.flags_of(self._moment.shapes, camera)
        units = self._units(s for s in self._seen if s.piece.label or s.piece.marks)
        pickable = {model.at for _, model in self._seen if model.id in overlay.guide.models}
        held = self._units(s for s in self._seen if s.piece.id == overlay.guide.draft.piece)
        chosen: dict[int | None, Rect] = {piece.id: rect for piece, rect in held}
        # What follows the pointer is placed first, since it must never be left out.
        wanted = [
            *(
                t._replace(follows_pointer=True)
                for t in tags.tags_of(overlay.shapes, camera, layout)
            ),
            *(
                tags.tag_on(rect, piece.label, theme.side_text(piece.side), piece.marks, layout)
                for piece, rect in units
            ),
            *tags.tags_of(self._moment.still_shapes, camera, layout, pickable, ghosts, chosen),
        ]
        taken = [covered]
        placed = tags.place(wanted, room, rects, taken)
        tags.draw(self._window, placed, overlay.pointer)
        tags.draw_scale_bar(self._window, camera, layout, covered, room)
        return taken[1:]
