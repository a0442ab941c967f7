"""A map of areas on screen: its ground, where its counters stand, and what is under a point."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pygame import Rect, Surface

from wartable.content.areamaps import areas_of
from wartable.core.areamap import Point
from wartable.core.events import Event, Kind, Place
from wartable.core.guide import Guide
from wartable.core.scene import AreaBoard, Arrow, Overlay, Piece, Scene, Way, Zone
from wartable.ui.board.areas import arrows
from wartable.ui.board.areas.arrows import Course
from wartable.ui.board.areas.ground import MapPainter, fills_of
from wartable.ui.board.areas.layers import Action, Layers, Pointing
from wartable.ui.board.areas.lights import Lights
from wartable.ui.board.areas.muster import Contents, Muster, Stand, contents_of
from wartable.ui.board.areas.room import Room
from wartable.ui.board.atlas import Names
from wartable.ui.board.backdrop import Backdrop
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Ground
from wartable.ui.board.view import BoardView, Words

_LARGEST_ZOOM = 120
_COUNTER, _AT_ZOOM, _GROWTH = 14, 12, 0.5
"""The pixels of a counter's row, the zoom at which it has so few, and how fast it grows."""
_MUSTERING, _LIGHTING = 0.0015, 0.0015
"""Seconds of a frame after which no more counters are placed, and lit spaces are left rough."""


class AreaView(BoardView[AreaBoard]):
    def __init__(self, board: AreaBoard, words: Words) -> None:
        super().__init__(board, words, Camera(_LARGEST_ZOOM))
        self._names = Names(board.map)
        self._painter = MapPainter(board.map, fills_of(board, None), self._names)
        self.ground = Ground(self._painter)
        self._areas = areas_of(board.map)
        self._room = Room(board.map)
        self.lights = Lights(self._areas, self._names)
        self.muster = Muster(self._room, 0, 0, [])
        self.contents: dict[Place, Contents] = {}
        self.arrows: Sequence[Arrow] = ()
        self._markers: Sequence[Zone] = ()
        self.overlay_name = ""
        self.pointing, self.action = Pointing(), Action()
        self._latest: tuple[Place | None, int] = None, 0
        """Where the pointer was, and the version of the ground, in the frame before."""
        self._lit_ground = Backdrop()
        self._scene: Scene | None = None
        self._next: tuple[Muster, Iterator[None]] | None = None
        """The muster for a new zoom, which is made over several frames."""

    @property
    def overlay(self) -> Overlay | None:
        return next((each for each in self.board.overlays if each.name == self.overlay_name), None)

    def show(self, scene: Scene, board: AreaBoard, area: Rect, words: Words) -> None:
        resized = area != self.camera.view or words != self.words
        self.board, self.words, self.arrows, self._markers = board, words, scene.arrows, scene.zones
        self.pointing, self.action = Pointing(), Action()
        self.camera.frame(area, (board.map.width, board.map.height))
        if (fills := fills_of(board, board.imposed or self.overlay)) != self._painter.fills:
            before, after = self._painter, MapPainter(board.map, fills, self._names)
            self.ground.repaint(after, lambda zoom: after.stale(before, zoom))
            self._painter = after
        if resized:
            self.muster, self._next = self._new_muster(), None
        # An animation moves the stacks of the scene that it began from. They are not put back.
        if scene is not self._scene:
            self._scene = scene
            is_tiny = words.layout is None and self.camera.zoom < _AT_ZOOM / 2
            self.stand(() if is_tiny else scene.pieces)  # A thumbnail shows control alone.
        elif resized:
            list(self.muster.steps(self.contents))

    def stand(self, pieces: Iterable[Piece]) -> None:
        self.contents = contents_of(pieces, self._markers)
        list(self.muster.steps(self.contents))
        if self._next:
            self._next = self._next[0], self._next[0].steps(self.contents)

    def _new_muster(self) -> Muster:
        zoom, layout = self.camera.zoom, self.words.layout
        scale = layout.scale if layout else min(1.5, zoom / _AT_ZOOM)
        height = _COUNTER * scale * (zoom / (_AT_ZOOM * scale)) ** _GROWTH
        height = max(height, _COUNTER * min(1, scale))
        letters = self._names.boxes(round(zoom)) if zoom >= _AT_ZOOM / 2 else []
        return Muster(self._room, zoom, max(5, round(height)), letters)

    def can_play_on_to(self, board: AreaBoard) -> bool:
        return True

    def lingers_on(self, events: Sequence[Event]) -> Event | None:
        """A battle, in the middle of which a question may have come."""
        last = next((event for event in reversed(events) if event.places), None)
        return last if last and last.kind in (Kind.ATTACKED, Kind.HARMED, Kind.REMOVED) else None

    def follow(self, event: Event) -> None:
        if (
            self.camera.is_close
            and event.seat in self.action.people
            and (spot := self.scene_of(event))
        ):
            self.camera.nudge_to(spot)

    @property
    def is_painting(self) -> bool:
        behind = self.muster.zoom != self.camera.zoom or self.lights.are_rough
        return behind or self.ground.is_painting

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        # A frame has no time for both, and lit spaces are what the player is waiting for.
        return self.lights.are_rough or self._muster_on() or changed

    def _muster_on(self) -> bool:
        """Gives whether the counters have taken their places for a new zoom."""
        if self.muster.zoom == self.camera.zoom or self.ground.is_zooming:
            self._next = None
            return False
        if not self._names.prepare(round(self.camera.zoom), 0):
            return False
        if self._next is None:
            muster = self._new_muster()
            self._next = muster, muster.steps(self.contents)
            return False
        until = time.perf_counter() + _MUSTERING
        if any(time.perf_counter() > until for _ in self._next[1]):
            return False
        self.muster, self._next = self._next[0], None
        return True

    # Where things are

    @property
    def stands(self) -> Iterator[Stand]:
        return (stand for stands in self.muster.stands.values() for stand in stands)

    def rect_of(self, stand: Stand) -> Rect:
        return stand.rect.move(self.camera.to_window(stand.at))

    def stand_at(self, point: Point) -> Stand | None:
        return next((s for s in self.stands if self.rect_of(s).collidepoint(point)), None)

    def cells_of(self, stand: Stand) -> list[tuple[Piece, Rect]]:
        return stand.cells(self.rect_of(stand).topleft)

    def stand_of(self, piece: int) -> Stand | None:
        return next((s for s in self.stands for stack in s.stacks if stack.id == piece), None)

    def piece_at(self, point: Point) -> Piece | None:
        """None on a counter's tab, which stands for all its stacks."""
        cells = self.cells_of(stand) if (stand := self.stand_at(point)) else []
        return next((stack for stack, cell in cells if cell.collidepoint(point)), None)

    def place_at(self, point: Point) -> Place | None:
        return self._areas.at(self.camera.to_board(point))

    def arrow_at(self, point: Point, among: Sequence[int], on_tally: bool) -> int | None:
        x, y = point[0] - self.camera.origin[0], point[1] - self.camera.origin[1]
        distances = [
            (
                math.dist(self.muster.tally_of(course), (x, y))
                if on_tally
                else course.distance((x, y)),
                arrow.id,
            )
            for arrow, course in self.courses()
            if arrow.id in among
        ]
        distance, nearest = min(distances, default=(math.inf, None))
        return nearest if distance <= self.muster.height * (0.42 if on_tally else 0.3) else None

    def anchor(self, place: Place) -> Point:
        return self.board.map.spaces[place].anchor

    def course(self, path: Sequence[Place], way: Way, lane: int = 0, colour: str = "") -> Course:
        """It leads to the counter of that colour, which may stand far from its space's anchor."""
        stops, zoom = self._room.stops(tuple(path)), self.camera.zoom
        there = self.muster.stands.get(path[-1], ())
        for stand in there:
            if stand.stacks and stand.stacks[0].colour == colour and not stand.pin:
                stops = (*stops[:-1], stand.at)
        rects = (stand.rect.move(stand.at[0] * zoom, stand.at[1] * zoom) for stand in there)
        clear = self.muster.height // 3  # For the barbs of a head that comes in aslant.
        rooms = (rect.inflate(clear, clear) for rect in rects)
        goals = tuple((room.left, room.top, room.right, room.bottom) for room in rooms)
        return arrows.course(stops, goals, zoom, self.muster.height, way, lane)

    def courses(self) -> Iterator[tuple[Arrow, Course]]:
        lanes: Counter[tuple[Place, ...]] = Counter()
        for arrow in self.arrows:
            if len(arrow.path) > 1:
                yield arrow, self.course(arrow.path, arrow.way, lanes[arrow.path], arrow.colour)
                lanes[arrow.path] += 1

    def spot_of(self, piece: int) -> Point | None:
        cells = self.cells_of(stand) if (stand := self.stand_of(piece)) else []
        return next((self.camera.to_board(c.center) for s, c in cells if s.id == piece), None)

    def scene_of(self, event: Event) -> Point | None:
        return self.anchor(event.places[-1]) if event.places else None

    def rect_of_place(self, place: Place) -> Rect:
        """The heart of a space, where its counters gather."""
        size = 2.4 * self.muster.height, 1.6 * self.muster.height
        return Rect((0, 0), size).move_to(center=self.camera.to_window(self.anchor(place)))

    def things(self) -> list[Rect]:
        """Only those that can move: panes that shunned all would hop about."""
        return [self.rect_of(s) for s in self.stands if any(stack.movable for stack in s.stacks)]

    def lit(self, guide: Guide) -> list[Rect]:
        chosen = None if guide.draft.piece is None else self.stand_of(guide.draft.piece)
        return [*map(self.rect_of_place, guide.lit), *([self.rect_of(chosen)] if chosen else [])]

    def draw(self, window: Surface, seconds: float = math.inf) -> None:
        lighting = seconds if seconds == math.inf else _LIGHTING
        # Another space means a note and a tip to write, and more ground means names.
        latest = self.pointing.place, self.ground.version
        is_busy, self._latest = latest != self._latest and seconds != math.inf, latest
        self.lights.begin_frame(0 if self.ground.is_zooming or is_busy else lighting)
        super().draw(window, seconds)

    def _draw_all(self, window: Surface) -> None:
        """The ground and its lit spaces stay the same through a drag, and are kept as a picture."""
        layers, camera, ground = Layers(window, self), self.camera, self.ground
        shows = ground.version, camera.place, self.words, layers.lit
        if not self._lit_ground.restore(window, camera.view, shows):
            ground.draw(window, camera)
            layers.draw_lit()
            is_final = not (self.lights.are_rough or ground.is_zooming)
            self._lit_ground.offer(window, camera.view, is_final and bool(layers.lit))
        layers.draw_the_rest()

    def draw_contents(self, window: Surface) -> None:
        layers = Layers(window, self)
        layers.draw_lit()
        layers.draw_the_rest()
