"""Which figures of a unit are chained together, each within a distance of the next."""

from collections.abc import Mapping

from wartable.space.table.bases import Base, FigureId, within


def groups(unit: Mapping[FigureId, Base], limit: float) -> list[list[FigureId]]:
    """The largest group first; of equals, the one with the lowest id."""
    left, found = sorted(unit), []
    while left:
        group = [left.pop(0)]
        for member in group:
            base = unit[member]
            apart: list[FigureId] = []
            for other in left:
                (group if within(base, unit[other], limit) else apart).append(other)
            if not (left := apart):
                break
        found.append(sorted(group))
    return sorted(found, key=len, reverse=True) if len(found) > 1 else found


def coherent(unit: Mapping[FigureId, Base], limit: float) -> bool:
    return len(groups(unit, limit)) <= 1


def stragglers(
    unit: Mapping[FigureId, Base], limit: float, leader: FigureId | None = None
) -> list[FigureId]:
    """Those outside the leader's group, or with no leader present, outside the largest."""
    if len(unit) < 2:
        return []
    if len(found := groups(unit, limit)) == 1:
        return []
    found.sort(key=lambda group: leader not in group)
    return sorted(figure for group in found[1:] for figure in group)
