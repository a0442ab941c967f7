"""Checks that the readers of measured games' files share."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from wartable.content import places
from wartable.content.textfiles import (
    decode,
    decode_each,
    fault,
    identifier,
    read_table,
    suggestion,
    with_identifiers,
)

T = TypeVar("T")


def read_named(path: Path, kind: type[T], named: Mapping[str, type], ids: Collection[str]) -> T:
    """A file with tables of `named` entries, to which the values under `ids` refer."""
    table = with_identifiers(read_table(path), ids)
    for key, entry in named.items():
        decode_each(path, table.get(key), entry, key)
        table[key] = {identifier(name): value for name, value in table[key].items()}
    return decode(path, table, kind)


def check_names(path: Path, key: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            cause = f"{name!r}{suggestion(name, among)} is not one of: {', '.join(among)}"
            raise fault(path, key, cause, name)


def check_picture(path: Path, key: str, name: str) -> None:
    if not re.fullmatch(r"\w+/\w+", name) or not (places.ASSETS / f"{name}.svg").exists():
        raise fault(path, key, f"the program has no picture named {name!r}")
