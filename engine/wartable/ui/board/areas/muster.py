"""Where counters stand at one zoom. A power's stacks merge into an army where room is short."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from wartable.core.areamap import Point
from wartable.core.events import Place
from wartable.core.scene import Piece, Zone
from wartable.ui.board.areas import counters
from wartable.ui.board.areas.counters import Look
from wartable.ui.board.areas.room import Room

_TOLERATED = 0.7
"""The cost, as `Room` counts it, up to which stacks stand apart."""


class Stand(NamedTuple):
    """A counter for some stacks, or else a zone's marker."""

    place: Place
    at: Point
    """The middle of its block, on the board."""
    rect: Rect
    """In pixels from there."""
    stacks: tuple[Piece, ...] = ()
    look: Look | None = None
    zone: Zone | None = None
    strays: bool = False
    """It found no room in its own space."""


class Contents(NamedTuple):
    stacks: tuple[Piece, ...]
    zones: tuple[Zone, ...]


def contents_of(pieces: Iterable[Piece], zones: Sequence[Zone]) -> dict[Place, Contents]:
    stacks: dict[Place, list[Piece]] = defaultdict(list, {zone.place: [] for zone in zones})
    for piece in pieces:
        stacks[piece.place].append(piece)
    return {
        place: Contents(tuple(here), tuple(zone for zone in zones if zone.place == place))
        for place, here in stacks.items()
    }


def armies_of(stacks: Iterable[Piece]) -> list[tuple[Piece, ...]]:
    armies: dict[object, list[Piece]] = defaultdict(list)
    for stack in stacks:
        armies[stack.seat, stack.colour].append(stack)
    return [tuple(army) for army in armies.values()]


def block(rows: Sequence[Sequence[tuple[Piece, ...]]], height: int) -> list[Stand]:
    """Rows of counters, each row centred, about the point (0, 0)."""
    gap, stands = max(2, height // 5), []
    y = -(len(rows) * (height + gap) - gap) // 2
    for row in rows:
        looks = [Look.of(stacks) for stacks in row]
        widths = [counters.width_of(look, height) for look in looks]
        x = -(sum(widths) + gap * (len(row) - 1)) // 2
        for stacks, look, width in zip(row, looks, widths, strict=True):
            stands.append(Stand(stacks[0].place, (0, 0), Rect(x, y, width, height), stacks, look))
            x += width + gap
        y += height + gap
    return stands


def extent(stands: Sequence[Stand]) -> Rect:
    return stands[0].rect.unionall([stand.rect for stand in stands])


class Muster:
    def __init__(self, room: Room, zoom: float, height: int, letters: list[Rect]) -> None:
        self.zoom, self.height = zoom, height
        self.stands: dict[Place, list[Stand]] = {}
        self._room, self._letters = room, letters
        self._contents: dict[Place, Contents] = {}
        self._taken: dict[Place, list[Rect]] = {}

    def steps(self, contents: dict[Place, Contents]) -> Iterator[None]:
        """Lays out the spaces that have changed, one at each step. The others stay as they are."""
        for place in [p for p, had in self._contents.items() if contents.get(p) != had]:
            del self._contents[place], self.stands[place], self._taken[place]
        for place in sorted(contents.keys() - self._contents.keys(), key=self._room.size_of):
            self._lay_out(place, contents[place])
            yield

    def _lay_out(self, place: Place, contents: Contents) -> None:
        armies = armies_of(contents.stacks)
        others = [rect for rects in self._taken.values() for rect in rects]
        placed = self._apart(place, armies, others)
        if placed is None:
            placed = []
            for army in armies:
                stands = block([[army]], self.height)
                placed.append((stands, self._best(place, stands, others, placed)[0]))
        side = round(self.height * 1.2)
        for zone in contents.zones:
            stands = [Stand(place, (0, 0), Rect(-side // 2, -side // 2, side, side), zone=zone)]
            placed.append((stands, self._best(place, stands, others, placed)[0]))
        self._contents[place] = contents
        self._taken[place] = [rect for _, rect in placed]
        self.stands[place] = []
        for stands, rect in placed:
            at = rect.centerx / self.zoom, rect.centery / self.zoom
            strays = not self._room.holds(place, at)
            self.stands[place] += [stand._replace(at=at, strays=strays) for stand in stands]
        for stand in self.stands[place]:
            if stand.look:
                counters.counter(stand.look, self.height)  # Drawn now, and not all in one frame.

    def _apart(
        self, place: Place, armies: list[tuple[Piece, ...]], others: list[Rect]
    ) -> list[tuple[list[Stand], Rect]] | None:
        """A counter for every stack, if there is room."""
        if all(len(army) == 1 for army in armies):
            return None
        placed: list[tuple[list[Stand], Rect]] = []
        for army in armies:
            singly = [(stack,) for stack in army]
            for across in (1, 2) if len(army) == 2 else (2, 1) if len(army) > 2 else (1,):
                rows = [singly[n : n + across] for n in range(0, len(army), across)]
                stands = block(rows, self.height)
                rect, cost = self._best(place, stands, others, placed)
                if cost <= _TOLERATED:
                    placed.append((stands, rect))
                    break
            else:
                return None
        return placed

    def _best(
        self,
        place: Place,
        stands: list[Stand],
        others: list[Rect],
        placed: list[tuple[list[Stand], Rect]],
    ) -> tuple[Rect, float]:
        gap = max(2, self.height // 6)
        size = extent(stands).inflate(gap, gap).size
        taken = others + [rect for _, rect in placed]
        return self._room.best(place, size, self.zoom, self._letters, taken)
