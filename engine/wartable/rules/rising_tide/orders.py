"""Rising Tide's prompts, and the orders that answer them."""

from enum import StrEnum
from typing import ClassVar

from wartable.core.events import Track
from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.rising_tide.kit import Squad
from wartable.rules.rising_tide.position import Task


class ChooseForce(Prompt, frozen=True):
    pass


class Deploy(Prompt, frozen=True):
    pass


class FreeMove(Prompt, frozen=True):
    pass


class Helm(Prompt, frozen=True):
    pass


class ChooseUnit(Prompt, frozen=True):
    pass


class Command(Prompt, frozen=True):
    """What a unit that has rolled does, or does next."""

    unit: int


class Reaction(Prompt, frozen=True):
    unit: int
    targets: tuple[int, ...]


class Losses(Prompt, frozen=True):
    """So many of `among` die, and so many of those left are suppressed, as far as they go."""

    unit: int
    among: tuple[int, ...]
    killed: int
    suppressed: int


class Departure(Prompt, frozen=True):
    pass


class Organise(Order, frozen=True):
    units: tuple[Squad, ...]
    guns: tuple[str, ...] = ()


class Place(Order, frozen=True):
    """A point for each figure, in the unit's order; or a vehicle to start in."""

    unit: int
    points: tuple[Point, ...] = ()
    facing: float = 0.0
    aboard: int | None = None


class PlaceRest(Order, frozen=True):
    """Have the program place every unit that is not yet on the table."""


class Done(Order, frozen=True):
    """Ends deployment or the free moves; sends the other boats on; has the other units hold."""

    ends_phase: ClassVar[bool] = True


class Steer(Order, frozen=True):
    craft: int
    track: Track


class Queue(Order, frozen=True):
    units: tuple[int, ...]
    task: Task


class Action(Order, frozen=True):
    """Given for a unit that has not rolled, it is rolled for first."""

    unit: int

    @property
    def own_tracks(self) -> tuple[Track, ...]:
        """Of the unit's figures, or of the vehicle that it drives."""
        return ()


class Activate(Action, frozen=True):
    """Roll now, and decide afterwards."""


class Pace(StrEnum):
    WALK = "walk"
    RUN = "run"
    COVER = "cover"
    ASSAULT = "assault"


class Move(Action, frozen=True):
    """Figures without a track stay. A passenger's begins at his craft's gangway."""

    pace: Pace = Pace.WALK
    tracks: tuple[Track, ...] = ()
    vips: tuple[Track, ...] = ()
    onto: int | None = None
    climbers: tuple[Track, ...] = ()
    """The figures that end by climbing `onto` a craft."""

    @property
    def own_tracks(self) -> tuple[Track, ...]:
        return self.tracks


class Drive(Action, frozen=True):
    track: Track

    @property
    def own_tracks(self) -> tuple[Track, ...]:
        return (self.track,)


class Shoot(Action, frozen=True):
    target: int
    aim: bool = False
    point: Point | None = None
    """Where area weapons strike. Without one they do not fire at figures."""


class Guard(Action, frozen=True):
    pass


class Hold(Action, frozen=True):
    """Do nothing, or nothing more."""


class React(Order, frozen=True):
    target: int
    point: Point | None = None


class Lose(Order, frozen=True):
    killed: tuple[int, ...] = ()
    suppressed: tuple[int, ...] = ()


class TakeOff(Order, frozen=True):
    pass


class Wait(Order, frozen=True):
    """Hold a reaction shot, or keep the aircraft on the pad."""
