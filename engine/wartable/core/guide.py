"""How a prompt is answered on the board: what lights up, and what a gesture would do."""

from enum import StrEnum

from msgspec import Struct

from wartable.core.errors import Refusal
from wartable.core.events import Place
from wartable.core.orders import Order
from wartable.core.panels import Button, Widget
from wartable.core.scene import HexBoard, Piece


class Gesture(StrEnum):
    PICK_PIECE = "pick_piece"
    PICK_SPACE = "pick_space"
    PATH = "path"
    """The chosen piece can be dragged, and takes waypoints."""
    AIM = "aim"
    """Pressing on a lit space and dragging away says which way the piece will face."""
    FORM = "form"


class Draft(Struct, frozen=True):
    """An answer in the making."""

    piece: int | None = None
    mode: str = ""
    form: tuple[str, ...] = ()
    waypoints: tuple[Place, ...] = ()
    place: Place | None = None
    """The space under the pointer."""
    target: int | None = None
    """The piece under the pointer."""
    aim: Place | None = None


class Refused(Struct, frozen=True):
    """A refusal as data, for a control or a preview."""

    reason: str
    clause: str

    @classmethod
    def of(cls, refusal: Refusal) -> "Refused":
        return cls(refusal.reason, refusal.clause)


class Line(Struct, frozen=True):
    """A line of sight or of fire, with the spaces that block it."""

    start: Place
    end: Place
    blocked_by: tuple[Place, ...] = ()


class Guide(Struct, frozen=True, kw_only=True):
    """What a seat can do now, given its draft."""

    text: str
    draft: Draft = Draft()
    """The draft that the guide is for: the game may have chosen the only piece already."""
    gestures: tuple[Gesture, ...] = ()
    ready: tuple[int, ...] = ()
    """Pieces that can be chosen."""
    lit: tuple[Place, ...] = ()
    risky: tuple[Place, ...] = ()
    """Those of `lit` that need a roll or draw fire."""
    targets: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()
    buttons: tuple[Button, ...] = ()
    unused: str = ""
    """What ending the phase now would waste, if anything."""
    panel: Widget | None = None
    """A tray under the board; with a `header`, a form that covers the board."""
    header: Widget | None = None
    board: HexBoard | None = None
    """The board as the draft would make it."""


class Preview(Struct, frozen=True, kw_only=True):
    """What finishing the gesture here would do."""

    outcome: Order | Refused | None = None
    ghosts: tuple[Piece, ...] = ()
    path: tuple[Place, ...] = ()
    lines: tuple[Line, ...] = ()
    tip: Widget | None = None
    explain: bool = False
    """Show a refusal on hover already, because the try is a likely one."""
