"""What the table asks of the drawing of any kind of board."""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect, Surface

from wartable.core.events import Event
from wartable.core.guide import Guide
from wartable.core.scene import Part, Piece, Scene
from wartable.core.tabletop import Point
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Ground
from wartable.ui.board.minimap import Minimap
from wartable.ui.board.reticle import Reticle
from wartable.ui.board.sprites import Sprites
from wartable.ui.kit.layout import Layout

BoardT = TypeVar("BoardT")

_FINE = 1 / 16
"""The grain of a thumbnail's zoom, which is too low for whole numbers to fill the picture."""


class Words(NamedTuple):
    """How a board is lettered."""

    layout: Layout | None = None
    """None for a picture without labels."""
    names: bool = False
    """Whether spaces carry their names."""


class BoardView(ABC, Generic[BoardT]):
    """A scene on screen. The gestures, or an animation, lay their overlay on it for each frame."""

    ground: Ground

    def __init__(self, board: BoardT, words: Words, camera: Camera) -> None:
        self.board = board
        self.words = words
        self.camera = camera
        self.sprites = Sprites()
        self.covered = Rect()
        """Where a tray lies over the board."""
        self.bar = Rect()
        """The bottom bar, which grows over the board when its buttons need two rows."""
        self.minimap = Minimap(camera)
        self.reticle: Reticle | None = None
        """The keyboard's cursor, while it is out."""

    @property
    def uncovered(self) -> Rect:
        """The camera's view, less what the bar hides."""
        view = self.camera.view
        hidden = view.clip(self.bar).height
        return Rect(view.topleft, (view.width, view.height - hidden))

    @abstractmethod
    def show(self, scene: Scene, board: BoardT, area: Rect, words: Words) -> None:
        """Lay out a scene, with no overlay, on `board`: its own, or that of a draft."""

    @abstractmethod
    def piece_at(self, point: Point) -> Piece | None:
        """`point` is in the window."""

    @abstractmethod
    def spot_of(self, piece: int) -> Point | None:
        """Where a piece is on the board, if it is."""

    @abstractmethod
    def scene_of(self, event: Event) -> Point | None:
        """Where on the board an event happened, if anywhere."""

    @abstractmethod
    def things(self) -> list[Rect]:
        """What panes that float over the board should not hide."""

    @abstractmethod
    def lit(self, guide: Guide) -> list[Rect]:
        """What they must not hide, since it is to be clicked."""

    @abstractmethod
    def draw_contents(self, window: Surface) -> None:
        """All but the ground."""

    def lit_ground(self, guide: Guide) -> list[Rect]:
        """Lit ground, which they hide only when they must."""
        return []

    def can_play_on_to(self, board: BoardT) -> bool:
        """Whether an animation can lead from the board that shows to this one."""
        return board == self.board

    def lingers_on(self, events: Sequence[Event]) -> Event | None:
        """Which of the latest answer's events stays pointed out while a person decides."""
        return None

    def follow(self, event: Event) -> None:
        """Keep an event that is being animated in view."""
        if spot := self.scene_of(event):
            self.camera.reveal(spot)

    @property
    def parts(self) -> Sequence[Part]:
        """Those of a board that is too long to be seen at once."""
        return ()

    def go_to(self, part: int | None) -> None:
        """Fit the view to one of the `parts`, or to all of them."""

    def attend(self, seat: int, stay: bool = False) -> None:
        """A person is to decide: show him his own part, unless the view is to `stay`."""

    def face(self, seat: int | None) -> None:
        """Turn a seat's side of the board to the bottom, unless it was the last to be faced."""

    def nooks(self) -> dict[str, Rect]:
        """Corners of the view in which there is no board, by their names in a `Rect`."""
        return {}

    def follow_piece(self, piece: int) -> None:
        """Bring the part into view in which a piece stands."""

    def show_one_of(self, pieces: Sequence[int]) -> None:
        """Go to the first one's part, unless another will be in view."""

    def draw_minimap(self, window: Surface) -> None:
        """Only a board with `parts` has one."""

    @property
    def is_painting(self) -> bool:
        return self.ground.is_painting

    def update(self, seconds: float) -> bool:
        """Gives whether to draw again."""
        return self.camera.update(seconds) | self.ground.update(self.camera, seconds)

    def cancel(self) -> None:
        self.ground.cancel()

    def draw(self, window: Surface, seconds: float = math.inf) -> None:
        """`seconds` is the time that may go into sharpening pieces."""
        self.sprites.begin_frame(seconds)
        window.set_clip(self.camera.view)
        self._draw_all(window)
        if self.reticle and self.words.layout:
            self.reticle.draw(window, self.uncovered, self.covered, self.words.layout.scale)
        window.set_clip(None)

    def _draw_all(self, window: Surface) -> None:
        self.ground.draw(window, self.camera)
        self.draw_contents(window)

    def thumbnail(self, scene: Scene, size: tuple[int, int]) -> Surface:
        """A small picture of a scene on this board, from ground that is painted already."""
        picture, small = Surface(size, 0, 32), copy.copy(self)
        small.camera, small.sprites = Camera(self.camera.largest, _FINE), Sprites()
        small.camera.turn = self.camera.turn
        small.show(scene, self.board, picture.get_rect(), self.words._replace(layout=None))
        self.ground.draw_roughly(picture, small.camera, picture.get_rect(), smooth=True)
        small.draw_contents(picture)
        return picture
