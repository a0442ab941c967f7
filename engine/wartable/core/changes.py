"""The difference between two positions, as plain JSON."""

from typing import Any

from msgspec.json import encode

Path = tuple[str | int, ...]
Change = tuple[Path, Any]
"""Where in the position, and the value that now stands there. A list's length adds to it."""


def difference(old: Any, new: Any, path: Path = ()) -> list[Change]:
    if _same(old, new):
        return []
    keys: Any
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        keys = new
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = range(len(new))
    elif isinstance(old, list) and isinstance(new, list) and old and _same(old, new[: len(old)]):
        return [((*path, index), new[index]) for index in range(len(old), len(new))]
    else:
        return [(path, new)]
    return [
        change
        for key in keys
        if not _same(old[key], new[key])
        for change in difference(old[key], new[key], (*path, key))
    ]


def _same(old: Any, new: Any) -> bool:
    """Equality alone takes 1 for true, and overlooks the order of keys, which rules may use."""
    return bool(old == new) and encode(old) == encode(new)


def changed(data: Any, changes: list[Change]) -> Any:
    """`data` after `changes`. It shares what they do not touch, and alters nothing."""
    for path, value in changes:
        data = _replaced(data, path, value)
    return data


def _replaced(data: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    if isinstance(data, list) and path == (len(data),):
        return [*data, value]
    inner = _replaced(data[path[0]], path[1:], value)
    copy = data.copy()
    copy[path[0]] = inner
    return copy
