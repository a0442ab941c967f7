"""The weights in which `bot` and `hard` differ. The defaults are the bot's."""

from msgspec import Struct


class Doctrine(Struct, frozen=True):
    per_ipc: float = 2.5
    """What land is worth, for each IPC that it pays."""
    likely: float = 0.6
    """An enemy army threatens several territories, and cannot take them all."""
    pinned: float = 0.25
    """How much an army in contested land threatens its neighbours."""
    onward: float = 0.3
    """The IPC that each unit gains by a step towards the aim of the war."""
    astray: float = 0.6
    """What each loses by a step away from it."""
    off_the_axis: float = 0.6
    """The turns added to a goal for each step that it lies from the aim of the war."""
    settled: float = 0.7
    """The turns that a move must save to draw an army out of the line."""
    neutral_horizon: int = 9
    """The most rounds for which a neutral's income is counted."""
    gun_share: float = 0.38
    tank_share: float = 0.12
    guns_to_a_fighter: float = 7
    foot_to_others: float = 1
    """The least infantry in a purchase, for each other unit."""
    buys_ships_and_rail: bool = True
    courts_italy: bool = False
    """It gives every gift that shifts the track, and not only those that settle this round."""


USUAL = Doctrine()
