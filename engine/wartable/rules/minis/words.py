"""Distances, dice, units and geometry's faults in words."""

from collections.abc import Callable, Sequence

from wartable.core.events import Event
from wartable.core.wording import counted, listed
from wartable.space.table.checking import Fault, Why
from wartable.space.table.crowd import Wall

FOR_GOOD = "Never ask again in this game; the menu changes it back"
"""The tip of a button that sets a standing order."""

_MOST_NAMED = 3
_FAULTS = {
    Why.MALFORMED: "has a path that does not begin where it stands, or is not in hundredths",
    Why.TOO_FAR: "cannot move that far",
    Why.BARRED_GROUND: "cannot cross that ground",
    Why.CLIMBS: "cannot go uphill at that pace",
    Why.OFF_TABLE: "would leave the table",
    Why.WALL: "is blocked by {}",
    Why.CROSSES_BASE: "cannot get past {}",
    Why.OVERLAPS_BASE: "has no room there: {} is in the way",
    Why.OUTSIDE_ZONE: "does not fit inside the lit zone there",
    Why.INCOHERENT: "cannot keep together there",
}


def inches(distance: float) -> str:
    """The form that the window can turn into centimetres."""
    return f'{round(distance, 1):g}"'


def named(names: Sequence[str], noun: str) -> str:
    """By name if they are few, and otherwise by number."""
    return listed(names) if len(names) <= _MOST_NAMED else counted(len(names), noun)


def scores_needed(event: Event) -> str:
    """By its last throw, without which a 5 that missed looks miscounted."""
    groups = event.throws[-1].groups if event.throws else ()
    scores = sorted({group.needs for group in groups if group.count and group.needs})
    return listed([f"{score}+" for score in scores], "or")


def fault_sentence(fault: Fault, subject: str, name_of: Callable[[int], str]) -> str:
    """`name_of` names the unit of a figure that is in the way."""
    obstacle = fault.obstacle
    if isinstance(obstacle, Wall):
        name = obstacle.name
    else:
        name = "" if obstacle is None else name_of(obstacle)
    return f"{subject} {_FAULTS[fault.why].format(name)}."
