"""What the game asks, and what players answer. Spaces and powers go by their numbers."""

from typing import ClassVar

from msgspec import Struct

from wartable.core.orders import Decider, Order, Prompt
from wartable.rules.europe_1914.position import Way
from wartable.rules.europe_1914.units import Basic, Counts, Share


class Buying(Prompt, frozen=True):
    pass


class Moving(Prompt, frozen=True):
    """The movement and rail phases, whose orders may be given in any order."""


class Fighting(Prompt, frozen=True):
    pass


class Placing(Prompt, frozen=True):
    pass


class Losses(Prompt, frozen=True):
    space: int
    hits: int
    among: tuple[Share, ...]
    """Each stack that may take them, with the most hits that it can take."""
    clause: str
    dug_in: bool = False
    """Swiss infantry take two hits."""


class Diving(Prompt, frozen=True):
    space: int
    submarines: int


class PressingOn(Prompt, frozen=True):
    """After a round at sea: `Attack` again, or `Decline`."""

    space: int


class Raiding(Prompt, frozen=True):
    """Convoys have come within reach of the seat's submarines: `Raid`, or `Decline`."""

    space: int


class Protecting(Prompt, frozen=True):
    """Which power takes an attacked minor's land and troops?"""

    minor: int
    among: tuple[int, ...]

    decider: ClassVar[Decider] = Decider.SIDE


class Seating(Prompt, frozen=True):
    """Italy has joined the seat's side. Who plays it?"""

    decider: ClassVar[Decider] = Decider.SIDE


class Exile(Prompt, frozen=True):
    """The capital is lost: `MoveCapital`, or `Decline`."""


class Armistice(Prompt, frozen=True):
    """Russia is in revolution: `Accept`, or `Decline`."""

    decider: ClassVar[Decider] = Decider.SIDE


class Buy(Order, frozen=True):
    """All of a turn's purchases. It ends the phase."""

    units: Counts = ()
    rail: int = 0
    transport: int = 0
    convoys: tuple[tuple[int, int], ...] = ()
    """Each friend, with the number of convoys for it."""
    gifts: int = 0


class Move(Order, frozen=True):
    """The units' whole move. By sea, `path` may begin and end on land."""

    way: Way
    path: tuple[int, ...]
    units: Counts
    declared: bool = False
    """It is meant as an attack, although the land leans to the mover's own side."""


class TakeBack(Order, frozen=True):
    move: int


class Attack(Order, frozen=True):
    space: int


class Raid(Order, frozen=True):
    space: int


class Lose(Order, frozen=True):
    hits: tuple[Share, ...]
    """Where units take two hits, each of a stack takes one before any takes its second."""


class Submerge(Order, frozen=True):
    submarines: int
    """With 0 they all fight on."""


class Launch(Order, frozen=True):
    """Puts bought ships, and convoys for friends, in a sea zone."""

    zone: int
    units: Counts = ()
    convoys: tuple[tuple[int, int], ...] = ()


class Levy(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    unit: Basic
    land: int
    zone: int | None = None
    """Where a convoy appears."""
    source: int | None = None
    """A colony of the chain that pays, if that is not the chain of `land`."""

    @property
    def space(self) -> int:
        """Where the unit appears."""
        return self.land if self.zone is None else self.zone


class Raise(Order, frozen=True):
    levies: tuple[Levy, ...]


class Influence(Order, frozen=True):
    track: int
    """A side's number: one's own track goes up, or the enemy's down."""


class Unrestricted(Order, frozen=True):
    pass


class Telegram(Order, frozen=True):
    pass


class Protect(Order, frozen=True):
    power: int


class TakeSeat(Order, frozen=True):
    by: int
    """The seat whose player takes Italy's too. Italy's own leaves it with the one that it has."""


class MoveCapital(Order, frozen=True):
    land: int


class Accept(Order, frozen=True):
    pass


class Decline(Order, frozen=True):
    pass


class EndPhase(Order, frozen=True):
    ends_phase: ClassVar[bool] = True
