"""Where counters stand at one zoom. Each takes the shape that suits the room in its space."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from wartable.core.areamap import Point
from wartable.core.events import Place
from wartable.core.scene import Piece, Zone
from wartable.ui.board.areas import counters
from wartable.ui.board.areas.arrows import Course
from wartable.ui.board.areas.counters import Look
from wartable.ui.board.areas.room import REACH, TOUCHING, Room, Site

_TIGHT, _LEAST_HEIGHT = 0.84, 12
"""Where room is short a row shrinks to this share of its height, but not below these pixels."""
_SHRINKING, _ANOTHER_ROW, _SPILLING = 1.5, 0.1, 6
"""What each costs, as `Room` counts it."""
_NEAR = 4
"""Units from its anchor within which a counter first looks for room."""
_REMEMBERED = 6
_ALONG = 0.5, 0.35, 0.65, 0.2, 0.8, 0
"""Where on an arrow its tally may be, the best first."""
_SNUG = 2.0
"""A cost so low that no other shape is tried."""


class Stand(NamedTuple):
    """The counter for a power's stacks in a space, or else a zone's marker."""

    place: Place
    at: Point
    """Its middle, on the board."""
    rect: Rect
    """In pixels from there."""
    stacks: tuple[Piece, ...] = ()
    look: Look | None = None
    zone: Zone | None = None
    widest: int = 0
    """The pixels that it could grow to without overlapping another."""
    pin: Point | None = None
    """If it found no room in its own space, the point there to which a line leads."""

    def cells(self, corner: Point) -> list[tuple[Piece, Rect]]:
        rects = counters.plan(self.look).cells if self.look else ()
        return [(stack, rect.move(corner)) for stack, rect in zip(self.stacks, rects, strict=True)]


class Fit(NamedTuple):
    cost: float
    rect: Rect
    look: Look
    spills: bool


class Contents(NamedTuple):
    stacks: tuple[Piece, ...]
    zones: tuple[Zone, ...]


def contents_of(pieces: Iterable[Piece], zones: Sequence[Zone]) -> dict[Place, Contents]:
    stacks: dict[Place, list[Piece]] = defaultdict(list, {zone.place: [] for zone in zones})
    for piece in pieces:
        stacks[piece.place].append(piece)
    marked: dict[Place, tuple[Zone, ...]] = {}
    for zone in zones:
        marked[zone.place] = *marked.get(zone.place, ()), zone
    return {place: Contents(tuple(here), marked.get(place, ())) for place, here in stacks.items()}


def armies_of(stacks: Iterable[Piece]) -> list[tuple[Piece, ...]]:
    armies: dict[object, list[Piece]] = defaultdict(list)
    for stack in stacks:
        armies[stack.seat, stack.colour].append(stack)
    return [tuple(army) for army in armies.values()]


def _shapes(army: Sequence[Piece], height: int) -> Iterator[tuple[Look, float]]:
    """One row, then more, at full size and then tight; and what each costs."""
    tight = min(height, max(_LEAST_HEIGHT, round(height * _TIGHT)))
    widths = dict.fromkeys(math.ceil(len(army) / rows) for rows in (1, 2, 3))
    for size in dict.fromkeys((height, tight)):
        look = Look.of(army, size)
        for extra_rows, across in enumerate(widths):
            cost = _SHRINKING * (size < height) + _ANOTHER_ROW * extra_rows
            yield look._replace(across=across), cost


def _overlap(spot: Rect, rects: list[Rect]) -> int:
    return sum(math.prod(spot.clip(rects[n]).size) for n in spot.collidelistall(rects))


class Muster:
    def __init__(self, room: Room, zoom: float, height: int, letters: list[Rect]) -> None:
        self.zoom, self.height = zoom, height
        self.stands: dict[Place, list[Stand]] = {}
        self._room, self._letters = room, letters
        self._gap = max(2, height // 6)
        self._contents: dict[Place, Contents] = {}
        self._taken: dict[Place, list[Rect]] = {}
        self._good: dict[tuple[Place, int], list[Fit]] = defaultdict(list)
        """Spots at home that a search has found, by space and number of stacks."""

    def steps(self, contents: dict[Place, Contents]) -> Iterator[None]:
        """Lays out the spaces that have changed, a counter at each step. The others stay as they
        are. Counters that fit in their own spaces are placed before those that must spill."""
        for place in [p for p, had in self._contents.items() if contents.get(p, had) != had]:
            self._reletter(place, contents[place])
        former: dict[tuple[Place, int | None], Stand] = {}
        for place in self._outdated(contents):
            had = self._contents.pop(place, None)
            # One that had to spill may now find room at home, unless only the markers changed.
            now = contents.get(place)
            is_same = had and now and had.zones != now.zones and len(had.stacks) == len(now.stacks)
            for stand in self.stands.pop(place):
                if stand.stacks and (not stand.pin or is_same):
                    former[place, stand.stacks[0].seat] = stand
            del self._taken[place]
        places = sorted(contents.keys() - self._contents.keys(), key=self._room.size_of)
        homeless, spilling = [], []
        for place in places:
            self.stands[place], self._taken[place] = [], []
            for army in sorted(armies_of(contents[place].stacks), key=len, reverse=True):
                if not self._stays(army, former.get((place, army[0].seat))):
                    homeless.append(army)
        for army in homeless:
            fit = self._as_before(army) or self._fit(army, contents, _NEAR)
            if fit.spills or fit.cost >= TOUCHING:
                spilling.append(army)
            else:
                self._put(army[0].place, fit.rect, army, fit.look)
            yield
        for army in spilling:
            fit = self._fit(army, contents, REACH)
            self._put(army[0].place, fit.rect, army, fit.look)
            yield
        side = round(self.height * 1.2) + self._gap
        for place in places:
            for zone in contents[place].zones:
                rect, _ = self._site(place, contents, REACH).best((side, side))
                self._put_marker(place, rect, zone)
                yield
        self._contents = contents.copy()

    def _reletter(self, place: Place, contents: Contents) -> None:
        """Counters that keep much the same size keep their places, and do not hop about."""
        armies = {army[0].seat: army for army in armies_of(contents.stacks)}
        before = {stand.stacks[0].seat for stand in self.stands[place] if stand.stacks}
        if before != armies.keys() or contents.zones != self._contents[place].zones:
            return
        stands = []
        for stand in self.stands[place]:
            if stand.look:
                army = armies[stand.stacks[0].seat]
                across = min(stand.look.across, len(army))
                look = Look.of(army, stand.look.height)._replace(across=across)
                width, height = counters.plan(look).size
                if height != stand.rect.height or not 0 <= stand.widest - width <= look.height:
                    return
                rect = Rect(-(width // 2), stand.rect.y, width, height)
                stand = stand._replace(rect=rect, stacks=army, look=look)
            stands.append(stand)
        self.stands[place], self._contents[place] = stands, contents

    def _stays(self, army: tuple[Piece, ...], stand: Stand | None) -> bool:
        """Puts a counter back where it stood, if it still fits: a player reaches for it there."""
        if stand is None or stand.look is None or len(army) != len(stand.stacks):
            return False
        look = Look.of(army, stand.look.height)._replace(across=stand.look.across)
        room = Rect((0, 0), counters.plan(look).size).inflate(self._gap, self._gap)
        room.center = round(stand.at[0] * self.zoom), round(stand.at[1] * self.zoom)
        if room.width > stand.widest + look.height or room.collidelist(self._all_taken()) >= 0:
            return False
        self._put(stand.place, room, army, look)
        return True

    def _outdated(self, contents: dict[Place, Contents]) -> list[Place]:
        """Spaces that have changed or are half done, and those that spill where units now are."""
        entered = list(contents.keys() - self.stands.keys())
        return [
            place
            for place, stands in self.stands.items()
            if place not in self._contents
            or contents.get(place) != self._contents[place]
            or any(stand.pin and self._lies_on(stand, entered) for stand in stands)
        ]

    def _lies_on(self, stand: Stand, places: list[Place]) -> bool:
        rect = stand.rect.move(stand.at[0] * self.zoom, stand.at[1] * self.zoom)
        return bool(places and self._room.shares(rect, self.zoom)[places].sum() > 0.2)

    def tally_of(self, course: Course) -> Point:
        """Where an arrow's count goes: near its middle, and on as little of a counter as can be."""
        taken, side = self._all_taken(), round(self.height * 0.8)
        spots = (Rect(0, 0, side, side).move_to(center=course.at(n).tolist()) for n in _ALONG)
        middle = next(spots)
        if middle.collidelist(taken) < 0:
            return middle.center
        return min(middle, *spots, key=lambda spot: _overlap(spot, taken)).center

    def _all_taken(self) -> list[Rect]:
        return [rect for rects in self._taken.values() for rect in rects]

    def _site(self, place: Place, occupied: Collection[Place], reach: int) -> Site:
        return self._room.site(place, self.zoom, reach, occupied, self._letters, self._all_taken())

    def _as_before(self, army: Sequence[Piece]) -> Fit | None:
        """A jump along the timeline changes most spaces, and a search for each is too slow."""
        taken = self._all_taken()
        for fit in self._good[army[0].place, len(army)]:
            look = Look.of(army, fit.look.height)._replace(across=fit.look.across)
            rect = Rect((0, 0), counters.plan(look).size).inflate(self._gap, self._gap)
            rect.center = fit.rect.center
            if abs(rect.width - fit.rect.width) <= look.height and rect.collidelist(taken) < 0:
                return fit._replace(rect=rect, look=look)
        return None

    def _fit(self, army: Sequence[Piece], occupied: Collection[Place], reach: int) -> Fit:
        place, fits = army[0].place, []
        site = self._site(place, occupied, reach)
        for look, price in _shapes(army, self.height):
            width, height = counters.plan(look).size
            rect, cost = site.best((width + self._gap, height + self._gap))
            spills = not self._room.holds(place, rect, self.zoom)
            fits.append(Fit(cost + price + _SPILLING * spills, rect, look, spills))
            if fits[-1].cost <= _SNUG:
                break
        best = min(fits, key=lambda fit: fit.cost)
        if not best.spills and best.cost < TOUCHING:
            good = self._good[place, len(army)]
            good[:] = sorted([*good, best], key=lambda fit: fit.cost)[:_REMEMBERED]
        return best

    def _put_marker(self, place: Place, room: Rect, zone: Zone) -> None:
        """Without room at home it is a badge on a counter, lest it seem to mark a neighbour."""
        hosts = [stand for stand in self.stands[place] if stand.stacks]
        if self._room.holds(place, room, self.zoom) or not hosts:
            self._put(place, room, zone=zone)
            return
        side, taken = round(self.height * 0.9), self._all_taken()
        host = min(hosts, key=lambda stand: math.dist(stand.at, stand.pin or stand.at))
        frame = host.rect.move(host.at[0] * self.zoom, host.at[1] * self.zoom)
        corners = frame.topleft, frame.bottomleft  # Its tab's, where it hides no figure.
        spots = (Rect(0, 0, side, side).move_to(center=(x - side // 4, y)) for x, y in corners)
        x, y = min(spots, key=lambda spot: _overlap(spot, taken)).center
        rect = Rect(0, 0, side, side).move_to(center=(0, 0))
        self.stands[place].append(Stand(place, (x / self.zoom, y / self.zoom), rect, zone=zone))

    def _put(
        self,
        place: Place,
        room: Rect,
        army: tuple[Piece, ...] = (),
        look: Look | None = None,
        zone: Zone | None = None,
    ) -> None:
        """`room` includes the gap round it."""
        zoom, pin, others = self.zoom, None, self._all_taken()
        self._taken[place].append(room)
        if not self._room.holds(place, room, zoom):
            reach = self.height // 2
            pin = self._room.pin(place, room.inflate(reach, reach), zoom, self._letters, others)
            head = Rect(0, 0, reach, reach).move_to(center=(pin[0] * zoom, pin[1] * zoom))
            self._taken[place].append(head)
        rect = room.move(-room.centerx, -room.centery).inflate(-self._gap, -self._gap)
        at = room.centerx / zoom, room.centery / zoom
        self.stands[place].append(Stand(place, at, rect, army, look, zone, room.width, pin))
        if look:
            counters.counter(look)  # Drawn now, and not all in one frame.
