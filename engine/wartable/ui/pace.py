"""How quickly play is shown."""

import math
from typing import NamedTuple

from wartable.core.events import Event, Kind

SPEEDS = {
    "Half speed": 0.5,
    "Normal speed": 1.0,
    "2×": 2.0,
    "4×": 4.0,
    "8×": 8.0,
    "No pauses": math.inf,
}

SHARPENING = 0.001
"""The seconds of a frame that may go into sharpening pieces."""
_AT_EASE = 0.003

_GLANCE, _LETTERS_A_SECOND = 0.7, 24
_PHASE = 0.8


class Pace(NamedTuple):
    stretch: float = 1.0
    """What each second of an animation takes. At 0 nothing is played out."""
    moves: bool = True
    """If not, events are only told, over the position to which they have led."""
    is_read: bool = False
    """Whether each caption stays until an audience has read it."""


def time_to_sharpen(spent: float) -> float:
    """Less, or none, in a frame that has `spent` long on planning a move."""
    return max(0, min(SHARPENING, _AT_EASE - spent))


def time_to_read(text: str) -> float:
    return _GLANCE + len(text) / _LETTERS_A_SECOND


def time_to_tell(event: Event) -> float:
    """A move explains itself."""
    if event.kind is Kind.MOVED and not event.throws:
        return 0
    return _PHASE if event.kind is Kind.PHASE else time_to_read(event.text)
