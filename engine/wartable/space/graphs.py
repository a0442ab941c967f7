"""What holds of any board whose spaces have neighbours."""

from collections.abc import Iterable, Sequence


def connected_groups(spaces: Iterable[int], neighbours: Sequence[Iterable[int]]) -> list[list[int]]:
    """Each begins with its lowest space. Only `spaces` lead from one to another."""
    groups, left = [], set(spaces)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for space in group:
            fresh = [other for other in neighbours[space] if other in left]
            left.difference_update(fresh)
            group += fresh
        groups.append(group)
    return groups
