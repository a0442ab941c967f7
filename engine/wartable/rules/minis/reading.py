"""Checks that the readers of measured games' files share."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from wartable.content.names import identifier, suggestion
from wartable.content.scenarios import DataFile
from wartable.content.textfiles import decode, decode_each, fault, with_identifiers

T = TypeVar("T")


def read_named(file: DataFile, kind: type[T], named: Mapping[str, type], ids: Collection[str]) -> T:
    """A file with tables of `named` entries, to which the values under `ids` refer."""
    path, table = file.path, with_identifiers(file.table, ids)
    table = {identifier(key): value for key, value in table.items()}
    for key, entry in named.items():
        decode_each(path, table.get(key), entry, key)
        table[key] = {identifier(name): value for name, value in table[key].items()}
    return decode(path, table, kind)


def check_names(path: Path, key: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            cause = f"{name!r}{suggestion(name, among)} is not one of: {', '.join(among)}"
            raise fault(path, key, cause, name)
