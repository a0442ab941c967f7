"""Clicks and drags on a map of areas."""

from collections.abc import Callable, Iterator

from msgspec import structs
from pygame import Rect

from wartable.core.events import Event, Place
from wartable.core.guide import Draft, Gesture, Guiding
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Effect, Widget
from wartable.core.scene import Piece, Scene
from wartable.core.state import AnyState
from wartable.core.tabletop import Point
from wartable.ui.board.areas import notes
from wartable.ui.board.areas.cursor import AreaCursor, Stop
from wartable.ui.board.areas.layers import Pointing
from wartable.ui.board.areas.muster import Stand
from wartable.ui.board.areas.view import AreaView
from wartable.ui.board.gestures import Gestures, Hold, cursor_keys
from wartable.ui.kit.tips import Tip


class AreaGestures(Gestures):
    KEYS = (
        ("Drag a silhouette", "Move those units to a lit space"),
        ("Click a silhouette", "Choose those units, set how many go, then click a lit space"),
        ("A counter's letter, your land, or Shift", "Take the whole army there"),
        ("Click an arrow", "Take that move back"),
        ("O", "The next overlay"),
        *cursor_keys("by a space", "Go round a space's silhouettes, and the arrows into it"),
    )
    MARKS = (
        ("A letter on a counter", "Its power's initial"),
        ("A silhouette and a number", "How many of that kind the power has there"),
        ("A white rim", "It can still move: all of it, or 6 of 18 if it says 6/18"),
        ("A white space", "The chosen units can march there"),
        ("Tracks; waves; wings", "They can get there by rail; by sea; by air"),
        ("A red edge and a warning sign", "Mines, raiders or a battle await them"),
        ("Crossed swords", "On red, a battle that must be fought; on white, one that may be"),
        ("A pointer from a counter", "It belongs in the space where its pin is"),
        ("Stripes", "Contested land"),
    )

    def __init__(self, board: AreaView, perform: Callable[[Effect], None]) -> None:
        super().__init__(board, AreaCursor(board), perform)
        self._board = board
        self._seats: list[str] = []
        self._pointer: Point | None = None
        self._stand: Stand | None = None
        self._stack: Piece | None = None
        self._place: Place | None = None
        self._arrow: int | None = None
        """With the three before, what is under the pointer."""

    def watch(self, view: AnyState, scene: Scene) -> None:
        self._seats = [seat.name for seat in view.setup.seats]

    def ask(self, asked: tuple[Guiding, Prompt] | None) -> None:
        """What a move leaves behind is meant to stay, so it is not chosen again."""
        self._draft = Draft()
        super().ask(asked)

    # What is under the pointer

    def _hover(self, point: Point | None) -> None:
        board, self._pointer = self._board, point
        self._stand = self._stack = self._place = self._arrow = None
        if self.cursor.stop is not None:
            self._rest_on(self.cursor.stop)
        elif point and not self.is_panning:
            stand = board.stand_at(point)
            if self.guide and self.guide.arrows and self._draft.piece is None:
                self._arrow = board.arrow_at(point, self.guide.arrows, stand is not None)
            if self._arrow is None:
                self._stand, self._stack = stand, board.piece_at(point)
                self._place = stand.place if stand else board.place_at(point)
        self.piece = next((stack.id for stack in self._under_pointer()), None)

    def _rest_on(self, stop: Stop) -> None:
        """The cursor needs no bare ground to point at a space, and a small one may have none."""
        if self.guide and stop.arrow in self.guide.arrows and self._draft.piece is None:
            self._arrow = stop.arrow
            return
        self._place = stop.place
        self._stack = next((s for s in self._stacks_in(stop.place) if s.id == stop.stack), None)
        self._stand = self._board.stand_of(self._stack.id) if self._stack else None

    def _under_pointer(self) -> tuple[Piece, ...]:
        return (self._stack,) if self._stack else self._stand.stacks if self._stand else ()

    # What is shown

    def stage(self, pointed_out: Event | None) -> None:
        self._board.pointing = Pointing(
            self.guide or Pointing().guide,
            self.staged,
            self._place,
            self._arrow,
            pointed_out.places if pointed_out else (),
            [] if self.is_dragging else [stack.id for stack in self._under_pointer()],
            self._carried() if self._hold is Hold.CARRY and self._pointer else (),
            self._pointer or (0, 0),
        )

    def _carried(self) -> list[Piece]:
        counts, home = dict(self._draft.counts), self._home
        return [
            structs.replace(stack, count=counts[stack.id], movable=None, marks=())
            for stack in self._stacks_in(home)
            if counts.get(stack.id)
        ]

    def note(self) -> Widget | str:
        board, place = self._board, self._place
        if place is None:
            return ""
        return notes.space_note(board.board, place, board.contents.get(place), self._seats)

    def tip(self, body: Widget, within: Rect) -> Tip | None:
        if self._pointer is None:
            return None
        board, reach = self._board, self._board.muster.height
        about = Rect(self._pointer, (0, 0)).inflate(5 * reach, 4 * reach)
        route = [board.rect_of_place(place) for place in self.preview.path]
        return Tip(
            body,
            about,
            within,
            board.lit(self.guide) if self.guide else (),
            (),
            [*route, board.covered],
        )

    def tools(self) -> list[Button]:
        names = ["", *(overlay.name for overlay in self._board.board.overlays)]
        following = names[(names.index(self._board.overlay_name) + 1) % len(names)]
        tip = f"Overlays: {', '.join(names[1:])}"
        button = Button("", lambda: self._switch(following), "O", icon="layers", tip=tip)
        return [button] if names[1:] else []

    def legend(self) -> Widget | None:
        overlay = self._board.overlay
        return notes.overlay_key(self._board.board, overlay, self._switch) if overlay else None

    def _switch(self, name: str) -> None:
        self._board.overlay_name = name

    # What a press means

    def _stacks_in(self, place: Place | None) -> tuple[Piece, ...]:
        contents = None if place is None else self._board.contents.get(place)
        return contents.stacks if contents else ()

    @property
    def _home(self) -> Place | None:
        """Where the chosen stacks stand."""
        stand = None if self._draft.piece is None else self._board.stand_of(self._draft.piece)
        return stand.place if stand else None

    def _choice(self, stand: Stand | None, cell: Piece | None, place: Place | None) -> Draft | None:
        """What a press on a counter's cell, on its tab, or on bare ground would choose."""
        if self.guide is None:
            return None
        stacks = (cell,) if cell else stand.stacks if stand else self._stacks_in(place)
        ready = [stack.id for stack in stacks if stack.id in self.guide.ready]
        if not ready:
            return None
        chosen = {stack for stack, count in self._draft.counts if count}
        is_tab = stand is not None and cell is None
        if (chosen.issuperset(ready) if is_tab else chosen & set(ready)) and not self._is_shifted:
            return self._draft
        return Draft(piece=ready[0], whole=self._is_shifted or cell is None)

    def _selects(self) -> bool:
        if self.guide is None or self.is_dragging or self._place in self.guide.lit:
            return False
        return self._choice(self._stand, self._stack, self._place) is not None

    def _steps_back(self, held: bool) -> Iterator[Draft]:
        yield Draft()

    def _pointed(self) -> Draft | None:
        if self._arrow is not None:
            return structs.replace(self._draft, arrow=self._arrow)
        if self._place is None or self._place == self._home or self._selects():
            return None
        return structs.replace(self._draft, place=self._place)

    def _kind_of_drag(self) -> Hold:
        """Bare ground pans, unless its army is chosen already."""
        stand, cell, place = self._stand, self._stack, self._place
        if by_mouse := self.is_held_by_mouse:
            board, start = self._board, self._pressed_at
            stand, cell = board.stand_at(start), board.piece_at(start)
            place = stand.place if stand else board.place_at(start)
        choice = self._choice(stand, cell, place)
        pans = by_mouse and not (stand or self._is_shifted or choice is self._draft)
        if choice is None or pans:
            return Hold.PAN
        if choice is not self._draft:
            self._perform(choice)
        return Hold.CARRY if self._offers(Gesture.CARRY) else Hold.PAN

    def _finish(self, hold: Hold) -> None:
        if not self._may_click:
            return
        if hold is Hold.CLICK and self._selects():
            self._perform(self._choice(self._stand, self._stack, self._place))
        elif self.preview.outcome is not None:
            self._perform(self.preview.outcome)
