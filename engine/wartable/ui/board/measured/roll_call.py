"""The models on the table and those in view, worked out again only when something changes."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pygame import Rect

from wartable.core.scene import Piece
from wartable.core.tabletop import Point
from wartable.ui.board.camera import Camera
from wartable.ui.board.measured import models
from wartable.ui.board.measured.models import Stand
from wartable.ui.board.measured.parade import Parade


class InView:
    """The models of which something may show, as the camera is now."""

    def __init__(self, reaches: Sequence[tuple[Stand, Point, float]], camera: Camera) -> None:
        self._camera = camera
        left, top, right, bottom = camera.box_under(camera.view)
        self.stands = [
            stand
            for stand, (x, y), reach in reaches
            if left - reach < x < right + reach and top - reach < y < bottom + reach
        ]

    @cached_property
    def rects(self) -> dict[int, Rect]:
        """By model."""
        return {model.id: models.rect_of(model, self._camera) for _, model in self.stands}

    def stand_at(self, point: Point) -> Stand | None:
        reach = Rect(point, (0, 0)).inflate(4 * models.NEAR_ENOUGH, 4 * models.NEAR_ENOUGH)
        near = [self.stands[n] for n in reach.collidelistall(list(self.rects.values()))]
        return models.stand_at(near, self._camera, point)


class RollCall:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = list(pieces)
        self.stands = models.stands_of(pieces)
        self._reaches = [(each, each.model.at, models.reach_of(each.model)) for each in self.stands]
        self._seen: tuple[object, InView] | None = None
        self._parade: tuple[object, Sequence[Stand], Parade] | None = None

    def in_view(self, camera: Camera) -> InView:
        place = camera.place
        if self._seen is None or self._seen[0] != place:
            self._seen = place, InView(self._reaches, camera)
        return self._seen[1]

    def parade(
        self, camera: Camera, marks: object, form_up: Callable[[Sequence[Stand]], Parade]
    ) -> Parade:
        """Of the models in view; or, once the view moves, of all. It is kept for those `marks`."""
        stands, marks = self.in_view(camera).stands, (marks, camera.turn)
        if self._parade and self._parade[0] == marks:
            if self._parade[1] is self.stands or self._parade[1] == stands:
                return self._parade[2]
            stands = self.stands
        self._parade = marks, stands, form_up(stands)
        return self._parade[2]
