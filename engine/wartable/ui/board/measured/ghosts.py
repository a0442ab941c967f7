"""Ghosts that the window makes for itself, and an entry of the log as shapes."""

from collections.abc import Iterable

from msgspec import structs

from wartable.core.events import Event, Kind
from wartable.core.shapes import Ray, Ring, Shape, Trail
from wartable.core.tabletop import Point
from wartable.ui.board.camera import eased
from wartable.ui.board.measured.models import Stand

_SLIDE = 0.28
_MARKER = 0.85


def shifted(stand: Stand, by: Point) -> Stand:
    at = stand.model.at[0] + by[0], stand.model.at[1] + by[1]
    return Stand(stand.piece, structs.replace(stand.model, at=at))


class SlideBack:
    """A refused drop on its way home."""

    def __init__(self, ghosts: Iterable[Stand], homes: Iterable[Stand]) -> None:
        self._homes = {stand.model.id: stand.model.at for stand in homes}
        self._ghosts = [ghost for ghost in ghosts if ghost.model.id in self._homes]
        self._elapsed = 0.0

    def run(self, seconds: float) -> bool:
        """Gives whether it is still under way."""
        self._elapsed += seconds
        return self._elapsed < _SLIDE

    def ghosts(self) -> list[Stand]:
        share, sliding = eased(self._elapsed / _SLIDE), []
        for ghost in self._ghosts:
            (x, y), (home_x, home_y) = ghost.model.at, self._homes[ghost.model.id]
            sliding.append(shifted(ghost, ((home_x - x) * share, (home_y - y) * share)))
        return sliding


def shapes_of(event: Event) -> tuple[Shape, ...]:
    found: list[Shape] = [Ring(centre, radius, ink="danger") for centre, radius in event.blasts]
    for track in event.tracks:
        if len(track.path) == 1:
            found.append(Ring(track.path[0], _MARKER, ink="accent"))
        elif event.kind is Kind.ATTACKED:
            found.append(Ray(track.path[0], track.path[-1], ink="accent"))
        else:
            found.append(Trail(track.path, ink="accent"))
    return tuple(found)
