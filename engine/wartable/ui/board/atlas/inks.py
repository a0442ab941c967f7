"""The atlas's colours."""

from typing import NamedTuple

from wartable.ui.theme import Colour

PAPER = (246, 238, 214)
INK = (48, 38, 30)
SEA = (190, 215, 216)
SHALLOWS = (140, 184, 194)
SEA_INK = (44, 88, 116)
RIVER = (74, 128, 158)
RELIEF = (84, 62, 40)
SHORE = (206, 204, 194)
WASTE = (224, 208, 170)
UNCLAIMED = (226, 212, 172)
RED = (168, 36, 30)
GOLD = (250, 208, 80)


class Fill(NamedTuple):
    """How a territory is tinted. The colours are at full strength, as on its owner's pieces."""

    colour: Colour = UNCLAIMED
    rival: Colour | None = None
    """Hatched over the first, in contested land."""
    opened: bool = False
    """Its planned naval bases are open."""
