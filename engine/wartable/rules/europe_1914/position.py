"""Everything that changes in a game. Units are counts, so that positions stay small and quick."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from wartable.core.orders import Result
from wartable.rules.europe_1914.units import Army, Host, Share, Unit

AUSTRIA, RUSSIA, GERMANY, FRANCE, BRITAIN, OTTOMAN, DOMINION, ITALY, USA = range(9)
CENTRAL, ALLIES = SIDES = 0, 1
SEAT_SIDES = (CENTRAL, ALLIES, CENTRAL, ALLIES, ALLIES, CENTRAL, ALLIES, None, ALLIES)
US_TRACK = 2
"""Italy's two tracks go by the numbers of the sides."""

Way = Literal["march", "air", "rail", "sea"]
Fixed = Literal["", "mines", "raid", "minor", "politics", "umpire"]
"""Why a move cannot be taken back."""


class Stage(StrEnum):
    """Those that a player acts in are BUY, MOVE, FIGHT and PLACE."""

    START = "start"
    BUY = "buy"
    CALL_UP = "call_up"
    MOVE = "move"
    FIGHT = "fight"
    DELIVER = "deliver"
    PLACE = "place"
    COLLECT = "collect"
    END = "end"


class Books(Struct):
    """A power's money and capacities. The running totals let `problems` audit the rest."""

    treasury: int
    rail: int
    credits: int
    transport: int
    capital: int
    """Where it governs from, which is not always its original capital."""
    received: int = 0
    paid: int = 0
    raised: int = 0
    lost: int = 0


class Moved(Struct, omit_defaults=True):
    id: int
    way: Way
    path: tuple[int, ...]
    units: Army
    """Those that arrived."""
    fixed: Fixed = ""
    took_from: int | None = None
    """Who held the empty land that it captured."""
    withdrew: bool = False
    """It left contested ground."""
    waiting: bool = False
    """A landing whose troops are still in the last sea zone, which has to be cleared."""

    @property
    def at(self) -> int:
        return self.path[-2 if self.waiting else -1]


class Turn(Struct):
    """What is forgotten when a power's turn ends."""

    bought: Army = {}
    convoys: dict[int, int] = {}
    """Bought, by the power that they are for."""
    gifts: int = 0
    rail: int = 0
    transport: int = 0
    influenced: bool = False
    fresh: dict[int, Army] = {}
    """What can still move. Its keys are the spaces in which the power began with units."""
    fronts: list[int] = []
    """The territories in which both sides had units when the turn began."""
    shut: list[int] = []
    """The canals that are closed to the power."""
    moves: list[Moved] = []
    next_move: int = 1
    shipped: int = 0
    stalked: list[int] = []
    """Zones in which submarines have had their chance at the power's convoys."""
    fought: list[int] = []
    bombarded: dict[int, int] = {}
    """By zone, the battleships that have fired."""
    levied: dict[int, int] = {}
    """By territory, the colonial units raised there."""
    drawn: dict[int, int] = {}
    """By the first colony of a chain, how much of its budget is spent."""


class Shifted(Struct, frozen=True, array_like=True):
    round: int
    track: int
    by: int
    """Before the track's ends are applied."""
    to: int
    cause: str
    who: str


class Volley(Struct, frozen=True, array_like=True):
    step: str
    attacking: bool
    power: int
    unit: Unit
    needs: int
    faces: tuple[int, ...]


class Report(Struct):
    """The latest battle, or at sea its latest round, for the battle board."""

    space: int
    attacker: int
    defender: int
    volleys: list[Volley] = []
    lost: list[Share] = []
    damaged: list[Share] = []
    cancelled: int = 0


class Standing(Struct, frozen=True, array_like=True):
    income: int
    army: int
    rail: int
    transport: int


class Position(Struct, kw_only=True):
    round: int = 1
    power: int = AUSTRIA
    stage: Stage = Stage.START
    turn: Turn = field(default_factory=Turn)
    forces: list[Host]
    """By space."""
    owners: list[int | None]
    """By space, who last controlled it. None for the sea and for unmobilised minors."""
    books: list[Books]
    sides: list[int | None]
    """By power. None for one that is not at war."""
    tracks: list[int]
    shifts: list[Shifted] = []
    italy_seated: bool = False
    telegram_sent: bool = False
    unrestricted: bool = False
    fallen: list[int] = []
    """The Allied powers whose fall has shifted the tracks."""
    early_port: bool = False
    """The Allies have their mineless port in Greece."""
    opened: list[int] = []
    """Minors whose own naval bases opened when they mobilised."""
    revolted: bool = False
    revolution: bool = False
    shared: list[int] = []
    """Where the armistice found both Russians and the Central Powers."""
    baseline: list[int] = field(default_factory=lambda: [0, 0])
    """By side, the value of the land that it began with or was brought by those who joined."""
    report: Report | None = None
    standings: list[list[Standing]] = []
    """At the start and after each round, by power."""
    last_round: bool = False
    result: Result | None = None
