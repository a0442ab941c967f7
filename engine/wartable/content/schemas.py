"""What a type expects of the data that is to be decoded as it."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import inspect

from wartable.content.names import identifier

_LISTS = inspect.VarTupleType, inspect.TupleType, inspect.ListType
_TABLES = inspect.StructType, inspect.DictType


def _fitting(info: Any, data: Any) -> Any:
    """Of a union, the member that has the shape of `data`."""
    if isinstance(info, inspect.Metadata):
        return _fitting(info.type, data)
    if not isinstance(info, inspect.UnionType):
        return info
    members = [_fitting(each, data) for each in info.types]
    shape = _TABLES if isinstance(data, dict) else _LISTS if isinstance(data, list) else None
    fits = (m for m in members if (isinstance(m, shape) if shape else words_of(m)))
    return next(fits, members[0])


def words_of(info: Any) -> list[str]:
    """A table's keys, or the values of a choice."""
    if isinstance(info, inspect.StructType):
        return [field.encode_name for field in info.fields]
    if isinstance(info, inspect.LiteralType):
        return [str(value) for value in info.values]
    return [str(each.value) for each in info.cls] if isinstance(info, inspect.EnumType) else []


def _within(info: Any, key: str | int) -> Any:
    match info:
        case inspect.StructType():
            return next((field.type for field in info.fields if field.encode_name == key), None)
        case inspect.DictType():
            return info.value_type
        case inspect.TupleType() if isinstance(key, int):
            return info.item_types[key] if key < len(info.item_types) else None
    return getattr(info, "item_type", None)


def _at(kind: type, at: str) -> Any:
    info: Any = inspect.type_info(kind)
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", at):
        info = _within(_fitting(info, [] if index.isdigit() else {}), name or _index(index))
    return info


def words_at(kind: type, at: str, wants_keys: bool) -> list[str]:
    """Those that may stand at one of msgspec's paths, such as `.abilities[0]`."""
    info = _fitting(_at(kind, at), {} if wants_keys else "")
    return words_of(info.key_type if isinstance(info, inspect.DictType) else info)


def headings_with(kind: type, at: str, key: str) -> list[str]:
    """The tables directly within that at a path which have such a key."""
    info = _fitting(_at(kind, at), {})
    inner = {name: words_of(_fitting(_within(info, name), {})) for name in words_of(info)}
    return [name for name, keys in inner.items() if identifier(key) in keys]


def wanted_at(kind: type, at: str) -> str:
    """What may stand at a path, in a player's words. Nothing, for a choice of several types."""
    info = _at(kind, at)
    if isinstance(info, inspect.UnionType):
        members = [each for each in info.types if not isinstance(each, inspect.NoneType)]
        info = members[0] if len(members) == 1 else None
    match info := _fitting(info, ""):
        case inspect.IntType():
            return "a whole number" + _range(info.ge, info.le)
        case inspect.FloatType():
            return "a number" + _range(info.ge, info.le)
        case inspect.StrType(pattern=str()):
            extra = getattr(_at(kind, at), "extra_json_schema", None) or {}
            return str(extra.get("description", ""))
        case inspect.StrType():
            return "text in quotes" + _range(info.min_length, info.max_length, "letter")
        case inspect.TupleType():
            return f"a list of {len(info.item_types)} items in square brackets"
        case inspect.VarTupleType() | inspect.ListType():
            return "a list in square brackets" + _range(info.min_length, info.max_length, "item")
    return ""


def _range(least: float | None, most: float | None, unit: str = "") -> str:
    if least is None and most is None:
        return ""
    if least is None or most is None:
        limit = f"at least {least:g}" if most is None else f"at most {most:g}"
        return f" of {limit} {unit}{'s' * (bool(unit) and (least or most) != 1)}".rstrip()
    if unit:
        return f" of {f'{least} to ' * (least != most)}{most} {unit}s"
    return f" from {least:g} to {most:g}"


def _index(written: str) -> str | int:
    return int(written) if written.isdigit() else written


def respelt(data: Any, kind: type, names: Mapping[str, str]) -> Any:
    """With its keys and choices spelt as `kind` has them, and other text as `names` has it.

    `names` is by `identifier`.
    """

    def spelt(word: str, info: Any) -> str:
        known = {identifier(each): each for each in words_of(info)} or names
        return known.get(identifier(word), word)

    def mended(value: Any, info: Any) -> Any:
        info = _fitting(info, value)
        if isinstance(value, dict):
            keys = _fitting(info.key_type, "") if isinstance(info, inspect.DictType) else info
            pairs = [(spelt(key, keys), each) for key, each in value.items()]
            # Two spellings of one key are left as they are, to be refused.
            pairs = pairs if len(dict(pairs)) == len(value) else list(value.items())
            return {key: mended(each, _within(info, key)) for key, each in pairs}
        if isinstance(value, list):
            return [mended(each, _within(info, number)) for number, each in enumerate(value)]
        return spelt(value, info) if isinstance(value, str) else value

    return mended(data, inspect.type_info(kind))
