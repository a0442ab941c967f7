"""How a prompt is answered on the board: what lights up, and what a gesture would do."""

from collections.abc import Callable
from enum import StrEnum
from typing import Protocol

from msgspec import Struct

from wartable.core.edits import Edit
from wartable.core.errors import Refusal
from wartable.core.events import Place, Track
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Button, Widget
from wartable.core.scene import Board, Piece, Way
from wartable.core.shapes import Shape
from wartable.core.tabletop import Point


class Gesture(StrEnum):
    PICK_PIECE = "pick_piece"
    PICK_SPACE = "pick_space"
    PATH = "path"
    """The chosen piece can be dragged, and takes waypoints."""
    AIM = "aim"
    """Pressing on a lit space and dragging away says which way the piece will face."""
    FORM = "form"
    PICK_POINT = "pick_point"
    """A click anywhere on a measured table, on a model or not, goes to the preview."""
    PICK_MODEL = "pick_model"
    """One of the guide's `models` is to be clicked."""
    PICK_SEVERAL = "pick_several"
    """Shift and a click, or Shift and a box, gathers ready pieces into the draft's `group`."""
    CARRY = "carry"
    """On a map of areas, stacks are chosen and then sent to a space.

    A press on a ready stack makes `Draft(piece=id)`, which means all of it that can move. With
    Shift, or on the bare ground of a space that has a ready stack, it makes
    `Draft(piece=id, whole=True)`, with any ready stack there: the whole army. The guide's own
    `draft` then has `counts`, and its tray has steppers that change them.

    A press on a stack that is in `counts` already, or on the bare ground of its space, keeps the
    draft. Releasing over another space, or a later click on a lit one (on its stacks too), is
    previewed with `place`, and the outcome is done. Escape gives `Draft()`.
    """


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
    group: tuple[int, ...] = ()
    """Pieces that are chosen together."""

    # On a map of areas
    counts: tuple[tuple[int, int], ...] = ()
    """Stacks, each with how many of it are chosen. The game fills this in."""
    whole: bool = False
    """Choose all that can move in the space of `piece`."""
    arrow: int | None = None
    """The id of the arrow under the pointer."""

    # On a measured table
    point: Point | None = None
    """Under the pointer. While a model is carried, where its centre would be put down."""
    model: int | None = None
    """Under the pointer, or carried."""
    carrying: bool = False
    towards: Point | None = None
    """Where the pointer has been dragged to from `point`, to give a facing."""
    via: tuple[Point, ...] = ()
    turn: float = 0.0
    """Degrees clockwise by which the player has turned what he moves or places."""
    tentative: bool = False
    """Ctrl is held: the move is to be laid out for adjusting, and not yet made."""
    staged: tuple[Track, ...] = ()
    """Moves that are laid out. While there are any, a drag moves one model."""
    picked: tuple[int, ...] = ()
    """Models that have been clicked."""


class Always(Struct, frozen=True):
    """What a button does that sets one of the seat's standing orders."""

    key: str
    setting: str


class Refused(Struct, frozen=True):
    """A refusal as data, for a control or a preview."""

    reason: str
    clause: str

    @classmethod
    def of(cls, refusal: Refusal) -> "Refused":
        return cls(refusal.reason, refusal.clause)


def verdict_on(
    check: Callable[[Prompt, Order], None], prompt: Prompt, order: Order
) -> Order | Refused:
    """The order if the rules' `check` passes it, or else why not."""
    try:
        check(prompt, order)
    except Refusal as refusal:
        return Refused.of(refusal)
    return order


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
    ways: tuple[Way, ...] = ()
    """On a map of areas, one for each of `lit`: each way has a look of its own."""
    arrows: tuple[int, ...] = ()
    """The scene's arrows that can be clicked while no piece is chosen. Hovering or clicking is
    previewed with `arrow` and without `place`: the outcome takes the move back, or is refused."""
    targets: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()
    buttons: tuple[Button, ...] = ()
    unused: str = ""
    """What ending the phase now would waste, if anything."""
    panel: Widget | None = None
    """A tray under the board; with a `header`, a form that covers the board."""
    header: Widget | None = None
    board: Board | None = None
    """The board as the draft would make it."""
    models: tuple[int, ...] = ()
    """Models that can be picked."""
    ghosts: tuple[Piece, ...] = ()
    """Where the draft has put things so far. Dragging a ghost carries its model."""
    shapes: tuple[Shape, ...] = ()
    secret: bool = False
    """No person of another side may watch the answer being made."""


class Preview(Struct, frozen=True, kw_only=True):
    """What finishing the gesture here would do."""

    outcome: Order | Edit | Draft | Refused | None = None
    ghosts: tuple[Piece, ...] = ()
    path: tuple[Place, ...] = ()
    way: Way | None = None
    """On a map of areas, `path` is drawn as an arrow of this way."""
    hazards: tuple[Place, ...] = ()
    """Those spaces of `path` in which dice will be rolled against the mover."""
    lines: tuple[Line, ...] = ()
    shapes: tuple[Shape, ...] = ()
    models: tuple[int, ...] = ()
    """Models that would be affected, such as those under a template."""
    tip: Widget | None = None
    explain: bool = False
    """Show a refusal on hover already, because the try is a likely one."""


class Guiding(Protocol):
    """A game, or the umpire."""

    def guide(self, prompt: Prompt, draft: Draft) -> Guide: ...

    def preview(self, prompt: Prompt, draft: Draft) -> Preview: ...
