"""A view of a game as plain data, ready to be drawn."""

from typing import Literal

from msgspec import Struct

from wartable.core.areamap import AreaMap
from wartable.core.art import Art
from wartable.core.events import NO_PLACE, Place
from wartable.core.orders import Tagged
from wartable.core.panels import Colour, Widget
from wartable.core.shapes import Shape
from wartable.core.tabletop import Point, Tabletop


class HexBoard(Tagged, frozen=True):
    """Pointy-topped hexes, numbered row by row. `art` is measured in hex widths."""

    columns: int
    rows: int
    art: Art
    notes: tuple[str, ...]
    """For each hex, its terrain and what that does."""


class Part(Struct, frozen=True):
    """A stretch of a table that is too long to be seen at once."""

    name: str
    box: tuple[float, float, float, float]
    seats: tuple[int, ...] = ()
    """Those whose view opens on it."""


class TableBoard(Tagged, frozen=True):
    """A measured table, painted from its outlines."""

    table: Tabletop
    notes: tuple[tuple[str, str], ...]
    """What each kind of area does; also "water" and "open"."""
    focus: tuple[float, float, float, float]
    """The left, top, right and bottom of the part that is in play, which the view fits."""
    flood: float | None = None
    """Ground no higher than this is under water. None on a dry table."""
    hatched: bool = False
    """Mark the lowest dry contour, which floods next."""
    parts: tuple[Part, ...] = ()
    """With these the view fits one at a time, in place of `focus`, and there is a minimap."""
    seats_at: tuple[float, ...] = ()
    """For each seat, the bearing from the table's middle at which its player sits. With these the
    view can turn a player's side of the table to the bottom."""


class Tint(Struct, frozen=True):
    """The colour of a territory. Without one it is bare paper, as a neutral's is."""

    colour: Colour = ""
    pale: bool = False
    """Only a wash of `colour`: the land leans to that power, but is not yet its own."""
    rival: Colour = ""
    """The land is contested: hatched in this colour over the first."""


class Wash(Struct, frozen=True):
    """Some spaces of an overlay, and their line in its key."""

    label: str
    colour: Colour
    places: tuple[Place, ...]
    links: tuple[tuple[Place, Place], ...] = ()
    """Lines in the same colour, between the labels of two spaces."""


class Overlay(Struct, frozen=True):
    """A way to colour the map, in place of its tints. A player switches on one at a time. Its
    `name` lasts all game. No space is in two washes; land that is in none is left bare."""

    name: str
    help: str
    washes: tuple[Wash, ...]


class AreaBoard(Tagged, frozen=True):
    """Named spaces, numbered as in `map.spaces`. `map` is the same object all game: compare it
    by identity, since it is large. Its pieces are stacks."""

    map: AreaMap
    tints: tuple[Tint, ...]
    """For each space. A sea's is empty."""
    notes: tuple[str, ...]
    """For each space, a sentence or two to show under its name on hover."""
    opened: tuple[Place, ...] = ()
    """The territories whose `planned` ports are open now. Other planned ports are not drawn."""
    overlays: tuple[Overlay, ...] = ()
    imposed: Overlay | None = None
    """One of the window's own, which shows in place of the player's choice."""


Board = HexBoard | TableBoard | AreaBoard

Way = Literal["march", "rail", "sea", "air", "battle", "arrival"]
"""How a space is reached; or that a battle is fought there, or new units put there."""


class Arrow(Struct, frozen=True):
    """A move of this turn, drawn through the spaces of `path` with its head in the last."""

    id: int
    path: tuple[Place, ...]
    way: Way
    colour: Colour
    count: int
    """How many units went, to be written on it."""


class Mark(Struct, frozen=True):
    """A state shown on a piece. A `pending` one is a counter that has not taken effect yet."""

    icon: str
    name: str
    pending: bool = False
    look: Literal["badge", "earthwork", "foliage"] = "badge"
    """On a model, a state that many share at once is better shown as scenery round its base."""


class Model(Struct, frozen=True, kw_only=True):
    """A figure, gun or vehicle on a measured table. Its id is of another series than pieces'."""

    id: int
    name: str
    at: Point
    width: float
    length: float | None = None
    """From front to back. A round base has none."""
    facing: float = 0.0
    icon: str = ""
    """A silhouette, shown upright on a base in its side's colour."""
    picture: str = ""
    """In place of `icon`: a view from above, pointing east, as long as the base. What it
    paints in `currentColor` takes the piece's `colour`, or else its side's."""
    role: Literal["plain", "special", "civilian"] = "plain"
    water: Literal["dry", "swimming", "submerged", "afloat", "under_way"] = "dry"
    carrier: int | None = None
    """The model on which it rides, and with which it moves."""
    marks: tuple[Mark, ...] = ()


class Piece(Struct, frozen=True, kw_only=True):
    """A counter in a space, a unit of `models` on a measured table, or a stack on a map of areas.

    A stack is all the units of one `type` and `seat` in one space, ships in port and troops at
    sea included. Its id belongs to that type, seat and space for the whole game, whatever its
    `count`. It is drawn as the `icon` in its `colour`, with the count. A scene lists the stacks
    of a space in the order in which they should stand.
    """

    id: int
    type: str
    name: str
    icon: str
    side: int
    seat: int | None
    cost: int
    place: Place = NO_PLACE
    models: tuple[Model, ...] = ()
    label: str
    figures: str = ""
    """Shown after the label when the counter is large enough."""
    facing: float | None = None
    """Degrees clockwise from east."""
    airborne: bool = False
    faded: bool = False
    marks: tuple[Mark, ...] = ()
    count: int = 1
    """How many units a stack has. `cost` is that of one."""
    movable: int | None = None
    """While its seat is moving, how many of them can still move. Otherwise None."""
    colour: Colour = ""


class Zone(Struct, frozen=True):
    """A place with a meaning in the rules.

    On a map of areas: "battle" is one that must be fought this turn, "front" one that may be,
    and "flag" a capital that has been moved here. `name` is for hovering. On hexes,
    the window adds "reach" and "fire" for the enemy's threats.
    """

    look: Literal["flag", "base", "cloud", "battle", "front", "reach", "fire"]
    place: Place
    label: str
    name: str
    side: int | None = None


class Score(Struct, frozen=True):
    label: str
    value: int
    side: int | None = None


class Scene(Struct, frozen=True, kw_only=True):
    status: str
    phases: tuple[str, ...]
    phase: int | None
    score_title: str
    scores: tuple[Score, ...]
    board: Board
    pieces: tuple[Piece, ...]
    zones: tuple[Zone, ...]
    tracker: Widget
    shapes: tuple[Shape, ...] = ()
    arrows: tuple[Arrow, ...] = ()
