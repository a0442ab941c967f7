"""The places in a line of play at which to stop: its turns, its notes and its highlights."""

from collections.abc import Sequence
from itertools import pairwise

from wartable.core.events import Kind
from wartable.core.history import History
from wartable.core.journal import Play

_WEIGHTS = {Kind.CONTROL: 3, Kind.SCORE: 2, Kind.REMOVED: 2, Kind.HARMED: 1}


def turns(line: Sequence[Play]) -> list[int]:
    """The indices at which turns begin, and that of the last play."""
    changes = (n for n, (a, b) in enumerate(pairwise(line), 1) if a.status != b.status)
    return sorted({0, *changes, len(line) - 1})


def noted(history: History, line: Sequence[Play]) -> list[int]:
    return [index for index, play in enumerate(line) if history.notes_at(play)]


def highlights(history: History, line: Sequence[Play]) -> list[int]:
    """The plays that have notes; or, if none has, the one of each turn in which most changed."""

    def weight(index: int) -> int:
        return sum(_WEIGHTS.get(e.kind, 0) for e in line[index].events if e.seen_by is None)

    best = (max(range(start + 1, end + 1), key=weight) for start, end in pairwise(turns(line)))
    return noted(history, line) or list(filter(weight, best))


def next_stop(stops: Sequence[int], index: int, way: int) -> int | None:
    """The nearest after `index` if `way` is 1, or before it if that is -1."""
    beyond = [stop for stop in stops if (stop - index) * way > 0]
    return min(beyond, key=lambda stop: abs(stop - index), default=None)
