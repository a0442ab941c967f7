"""A variant's data files: they hold only what differs from those of its base."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wartable.content.names import identifier, suggestion
from wartable.content.textfiles import fault, read_table, toml_text

REMOVE = "remove"


def laid_over(base: dict[str, Any], path: Path) -> dict[str, Any]:
    """Each line of the file replaces that of the same key under the same heading, or is added."""
    import tomlkit  # It tells a `{ ... }`, which is one value, from a heading.

    own = read_table(path)
    try:
        written = tomlkit.parse(toml_text(path))
    except tomlkit.exceptions.TOMLKitError as error:
        raise fault(path, "", f"it cannot be read: {error}") from None
    return _merged(base, own, written, path, "")


def _merged(
    base: dict[str, Any], own: dict[str, Any], written: Mapping[str, Any], path: Path, at: str
) -> dict[str, Any]:
    from tomlkit.items import InlineTable

    merged, spelt, seen = dict(base), {identifier(key): key for key in base}, dict[str, str]()
    for key, value in own.items():
        if (first := seen.setdefault(identifier(key), key)) != key:
            raise fault(path, at + key, f"it has the same name as {first}")
        name = spelt.get(identifier(key), key)
        if identifier(key) == REMOVE:
            for gone in value if isinstance(value, list) else [value]:
                if identifier(str(gone)) not in spelt:
                    cause = f"there is no {gone!r} to remove{suggestion(str(gone), base)}"
                    raise fault(path, at + key, cause)
                merged.pop(spelt[identifier(str(gone))], None)
        elif isinstance(value, dict) and isinstance(merged.get(name), dict):
            is_one_value = isinstance(written[key], InlineTable)
            inner = {} if is_one_value else merged[name]
            merged[name] = _merged(inner, value, written[key], path, f"{at}{key}.")
        else:
            merged[name] = value
    return merged
