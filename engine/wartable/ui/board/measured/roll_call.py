"""The models on the table and those in view, worked out again only when something changes."""

from collections.abc import Sequence
from functools import cached_property

from pygame import Rect

from wartable.core.scene import Piece
from wartable.ui.board.camera import Camera
from wartable.ui.board.measured import models
from wartable.ui.board.measured.models import Stand


class InView:
    """The pieces of which something may show, as the camera is now."""

    def __init__(self, stands: Sequence[Stand], camera: Camera) -> None:
        self._camera = camera
        self.stands = models.in_view(stands, camera.box_under(camera.view))

    @cached_property
    def rects(self) -> dict[int, Rect]:
        """By model."""
        return {model.id: models.rect_of(model, self._camera) for _, model in self.stands}


class RollCall:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = list(pieces)
        self.stands = models.stands_of(pieces)
        self._seen: tuple[object, InView] | None = None

    def in_view(self, camera: Camera) -> InView:
        place = camera.place
        if self._seen is None or self._seen[0] != place:
            self._seen = place, InView(self.stands, camera)
        return self._seen[1]
