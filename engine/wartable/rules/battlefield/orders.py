"""Battlefield's prompts, and the orders that answer them. Units and hexes go by number."""

from typing import ClassVar

from wartable.core.orders import Decider, Order, Prompt
from wartable.rules.battlefield.position import Layout


class ChooseSheets(Prompt, frozen=True):
    decider: ClassVar[Decider] = Decider.TABLE


class _TeamPrompt(Prompt, frozen=True):
    decider: ClassVar[Decider] = Decider.SIDE


class ChooseObjective(_TeamPrompt, frozen=True):
    pass


class ChooseForce(_TeamPrompt, frozen=True):
    pass


class ChooseSpawn(_TeamPrompt, frozen=True):
    pass


class Deploy(_TeamPrompt, frozen=True):
    """Place vehicles, at set-up or as they respawn."""


class ChoosePlace(Prompt, frozen=True):
    """Go first or last."""


class Reinforce(Prompt, frozen=True):
    """Spawn soldiers and land gliders, at the start of a player's Movement phase."""


class Act(Prompt, frozen=True):
    """Use one's models in the Movement, Flight, Airstrike or Assault phase."""


class DefensiveFire(Prompt, frozen=True):
    firer: int
    mover: int
    hexes: tuple[int, ...]
    """Where the mover can be fired on."""


class Consent(Prompt, frozen=True):
    """A teammate would replace one's soldier with a Hero."""

    hero: int
    soldier: int


class LaySheets(Order, frozen=True):
    layout: Layout


class PlaceObjective(Order, frozen=True):
    hex: int


class TakeForce(Order, frozen=True):
    models: tuple[str, ...]


class PlaceSpawn(Order, frozen=True):
    hex: int


class PlaceVehicle(Order, frozen=True):
    unit: int
    hex: int
    facing: int = 0


class TakePlace(Order, frozen=True):
    first: bool


class Spawn(Order, frozen=True):
    unit: int
    hex: int


class Land(Order, frozen=True):
    unit: int
    hex: int
    facing: int = 0


class SendHero(Order, frozen=True):
    unit: int
    replaces: int


class Move(Order, frozen=True):
    """`path` is the hexes entered. A vehicle with none turns on the spot."""

    unit: int
    path: tuple[int, ...]
    facing: int | None = None


class Board(Order, frozen=True):
    unit: int
    vehicle: int


class Dismount(Order, frozen=True):
    unit: int


class LaySmoke(Order, frozen=True):
    unit: int


class Attack(Order, frozen=True):
    unit: int
    target: int


class Headshot(Order, frozen=True):
    unit: int
    target: int


class Fly(Order, frozen=True):
    unit: int
    hex: int


class Drop(Order, frozen=True):
    """`unit` is the aircraft, and `hex` where its pilot is to land."""

    unit: int
    hex: int


class Fire(Order, frozen=True):
    hex: int


class HoldFire(Order, frozen=True):
    pass


class Agree(Order, frozen=True):
    yes: bool


class Done(Order, frozen=True):
    """Ends one's part in a phase, or one's arrivals."""

    ends_phase: ClassVar[bool] = True
