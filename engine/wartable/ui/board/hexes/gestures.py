"""Clicks and drags on a board of hexes."""

from collections.abc import Callable, Iterator

from msgspec import structs
from pygame import Rect

from wartable.core.events import Event, Place
from wartable.core.guide import Draft, Gesture
from wartable.core.orders import Order
from wartable.core.panels import Effect, Widget
from wartable.core.tabletop import Point
from wartable.ui.board.gestures import Gestures, Hold, cursor_keys
from wartable.ui.board.hexes.cursor import HexCursor
from wartable.ui.board.hexes.view import HexView, Overlay
from wartable.ui.kit.tips import Tip


class HexGestures(Gestures):
    KEYS = (
        ("Click", "Choose a piece, then a lit place or a marked target"),
        ("Drag a piece", "Move it"),
        ("Shift and click", "Add a waypoint to a move"),
        ("Press on a lit place, drag", "Go there, facing the way that you drag"),
        *cursor_keys("by a hex", "Go round the counters in a hex, and its bare ground"),
    )
    MARKS = (
        ("A glowing counter", "It can still act"),
        ("A white hex", "The chosen piece can go there"),
        ("A yellow, dashed hex", "It can, but must pass a roll or risk fire"),
        ("Corner marks", "A target: red for an enemy, white for a friend"),
        ("A bright badge", "A state in force; the piece's card names it"),
        ("A dark badge", "A counter that has yet to take effect"),
    )

    def __init__(self, board: HexView, perform: Callable[[Effect], None]) -> None:
        super().__init__(board, HexCursor(board), perform)
        self._board = board
        self._place: Place | None = None
        """Under the pointer."""

    def _hover(self, point: Point | None) -> None:
        piece = self._board.piece_at(point) if point else None
        self.piece = piece.id if piece else None
        self._place = piece.place if piece else self._board.place_at(point) if point else None

    def stage(self, pointed_out: Event | None) -> None:
        places = pointed_out.places if pointed_out else ()
        self._board.overlay = Overlay(self.guide, self.staged, self._place, places)

    def note(self) -> str:
        board, place = self._board, self._place
        if place is None:
            return ""
        zones = [zone.name for zone in board.zones if zone.place == place]
        return " · ".join([board.grid.name(place), board.board.notes[place], *zones])

    def tip(self, body: Widget, within: Rect) -> Tip | None:
        preview, rect_of = self.preview, self._board.rect_of_place
        place = self._aimed_from if self._hold is Hold.AIM else self._place
        if place is None:
            return None
        way = [*preview.path, *(hex for line in preview.lines for hex in line.blocked_by)]
        shunned = [*map(rect_of, way), *self._board.things()]
        lines = [(rect_of(line.start).center, rect_of(line.end).center) for line in preview.lines]
        chosen = [s for s in self._board.stands if s.piece.id == self._draft.piece]
        return Tip(
            body, rect_of(place), within, shunned, lines, [*map(self._board.rect_of, chosen)]
        )

    @property
    def _aimed_from(self) -> Place | None:
        return self._board.place_at(self._pressed_at)

    def _steps_back(self, held: bool) -> Iterator[Draft]:
        yield Draft(piece=self._draft.piece) if self._draft.waypoints or held else Draft()

    def _pointed(self) -> Draft | None:
        if self._selects():
            return None
        if self._hold is Hold.AIM:
            return structs.replace(self._draft, place=self._aimed_from, aim=self._place)
        target = None if self._hold is Hold.CARRY else self.piece
        return structs.replace(self._draft, place=self._place, target=target)

    def _kind_of_drag(self) -> Hold:
        piece = self._board.piece_at(self._pressed_at)
        if self.guide and piece and piece.id in self.guide.ready:
            if piece.id != self._draft.piece:
                self._perform(Draft(piece=piece.id))
            return Hold.CARRY if self._offers(Gesture.PATH) else Hold.PAN
        lit = self.guide and self._aimed_from in self.guide.lit
        return Hold.AIM if self._offers(Gesture.AIM) and lit else Hold.PAN

    def _finish(self, hold: Hold) -> None:
        outcome, draft = self.preview.outcome, self._draft
        leads_on = self.preview.path and isinstance(outcome, Order)
        if hold is Hold.CLICK and self._selects():
            self._perform(Draft(piece=self.piece))
        elif outcome is None or not self._may_click:
            return
        elif self._is_shifted and leads_on and self._place is not None:
            self._perform(structs.replace(draft, waypoints=(*draft.waypoints, self._place)))
        else:
            self._perform(outcome)
