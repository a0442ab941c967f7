"""Reads the text and TOML files that people write, and names the place of each fault."""

import codecs
import math
import re
import tomllib
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from wartable.content.names import identifier, suggestion
from wartable.content.syntax import explained, put_right
from wartable.core.errors import BadInput
from wartable.core.files import read_file

T = TypeVar("T")

FORMAT = 1
"""The newest version of the TOML formats."""
MOST_BYTES, DEEPEST, MOST_ENTRIES = 300_000, 16, 500

_TELLING_KEYS = ("format", "scenario", "based_on", "rules", "goal", "steps", "edits")
"""These say what a file is, and so are looked for before it is decoded."""
_KEY_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
_LONG_KEY = re.compile(rf"(?m)(?:^[ \t\[]*+|[{{,][ \t]*+)(?:{_KEY_PART}){{{DEEPEST}}}")
_LACKS = "it lacks the key"
_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}


def read_text(path: Path) -> str:
    data = read_file(path, MOST_BYTES)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    unmarked = "utf-16-le" if data[1:2] == b"\0" else "utf-16-be" if data[:1] == b"\0" else ""
    try:
        text = data.decode("utf-16" if wide else unmarked or "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadInput("save the file as UTF-8 text", path, f"line {line}") from error
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def toml_text(path: Path) -> str:
    return put_right(read_text(path))


def _finite(written: str) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError(written)
    return number


def _depth(data: object) -> int:
    depth, level = 0, [data]
    while level := [each for each in level if isinstance(each, dict | list)]:
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        depth, level = depth + 1, [value for values in inner for value in values]
    return depth


def read_table(path: Path) -> dict[str, Any]:
    """A TOML file of a format that this release reads, without its `format` key."""
    text, too_deep = toml_text(path), f"it is nested too deeply: the limit is {DEEPEST} levels"
    if found := _LONG_KEY.search(text):  # The parser's time grows as the square of its parts.
        raise BadInput(too_deep, path, _line_of(text, found.start()))
    try:
        table = tomllib.loads(text, parse_float=_finite)
    except tomllib.TOMLDecodeError as error:
        cause, place = explained(text, str(error))
        raise BadInput(cause, path, place) from error
    except RecursionError:
        raise BadInput(too_deep, path) from None
    except ValueError:
        found = re.search(r"(?m)^[^#\n]*?(\b(inf|nan)\b|\d[eE]\+?\d{3}|\d{300})", text)
        place = _line_of(text, found.start()) if found else ""
        raise BadInput("write an ordinary number here", path, place) from None
    if _depth(table) > DEEPEST:
        raise BadInput(too_deep, path)
    for key in [key for key in table if identifier(key) in _TELLING_KEYS]:
        if identifier(key) not in table:
            table[identifier(key)] = table.pop(key)
    version = table.pop("format", None)
    if type(version) is not int or version < 1:
        raise BadInput(f"it must begin with the line: format = {FORMAT}", path)
    if version > FORMAT:
        raise fault(path, "format", f"format {version} needs a newer wartable")
    return table


def read_toml(path: Path, kind: type[T]) -> T:
    return decode(path, read_table(path), kind)


def decode(path: Path, data: Any, kind: type[T], key: str = "", exactly: bool = False) -> T:
    """`data`, which stands under `key` in the file at `path`, as a `kind`.

    Unless it is read `exactly`, keys and choices may be in any letter case.
    """
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        from wartable.content import schemas

        if not exactly and (mended := schemas.respelt(data, kind, {})) != data:
            return decode(path, mended, kind, key, exactly=True)
        cause, _, at = str(error).replace("at `key` in `$", "at `$").partition(" - at `$")
        at = at.rstrip("`")
        key = (key + at).strip(".")
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause):
            known = schemas.words_at(kind, at, wants_keys=True)
            hint = suggestion(unknown[1], known) or f"; there are: {', '.join(known)}" * bool(known)
            if headings := schemas.headings_with(kind, at, unknown[1]):
                places = (f"[{f'{key}.{each}'.strip('.')}]" for each in headings)
                hint = f" here; it belongs under {' or '.join(places)}"
            cause, key = f"there is no such key{hint}", f"{key}.{unknown[1]}".strip(".")
        if at and (word := re.fullmatch(r"Invalid enum value '(.*)'", cause)):
            words = schemas.words_at(kind, at, wants_keys=False)
            cause = f"{word[1]!r}{suggestion(word[1], words)} is not one of: {', '.join(words)}"
        if cause.startswith("Expected") and (wanted := schemas.wanted_at(kind, at)):
            is_quoted = cause.endswith("got `str`") and "number" in wanted
            cause = f"it must be {wanted}{', without quotes' * is_quoted}"
        elif cause.startswith("Expected"):
            cause = re.sub(r"`(\w+)( \| null)?`", lambda name: _TYPES.get(name[1], name[0]), cause)
        cause = cause.replace("Object missing required field", _LACKS)
        raise fault(path, key, cause[:1].lower() + cause[1:]) from error


def decode_each(path: Path, table: Any, kind: type[T], key: str = "") -> dict[str, T]:
    """A table of named entries. Decoding them one by one lets a fault name its entry."""
    entries: dict[str, Any] = decode(path, table, dict, key)
    first_spelling: dict[str, str] = {}
    for name in entries:
        if (first := first_spelling.setdefault(identifier(name), name)) != name:
            raise fault(path, f"{key}.{name}".strip("."), f"it has the same name as {first}")
    if len(entries) > MOST_ENTRIES:
        raise fault(path, key, f"it is too large: the limit is {MOST_ENTRIES} entries")
    decoded = {}
    for name, entry in entries.items():
        try:
            decoded[name] = decode(path, entry, kind, f"{key}.{name}".strip("."))
        except BadInput as error:
            # In a variant, a misspelt heading begins a new entry in place of changing an old one.
            hint = suggestion(name, decoded) * error.cause.startswith(_LACKS)
            raise BadInput(error.cause + hint, error.file, error.place) from error
    return decoded


def fault(path: Path, key: str, cause: str, value: str = "", entry: int | None = None) -> BadInput:
    """An error at a dotted `key` (or at a `value` under it, or at an `entry` of its list of
    tables), with its line if that can be found."""
    text = read_text(path)

    def spelt(name: str) -> str:
        return _loosely(name, in_any_case=name not in text)

    key += "" if entry is None else f"[{entry}]"
    skipped = 0
    if listed := re.match(r"(\w+)\[(\d+)\]", key):
        heads = re.finditer(rf"^[ \t]*\[\[\s*{listed[1]}\s*\]\]", text, re.MULTILINE)
        skipped = next((head.start() for n, head in enumerate(heads) if n == int(listed[2])), 0)
    words = [spelt(word) for word in re.sub(r"\[.*?\]", "", key).split(".") if word]
    # A table's own heading comes first: its name may stand earlier as a key of another table.
    headings = (
        r"^[ \t]*\[+\s*" + r"\.".join(words[:n]) + r"\s*\]" for n in range(len(words), 0, -1)
    )
    searches = (re.compile(each, re.MULTILINE).search(text, skipped) for each in headings)
    found = next(filter(None, searches), None)
    patterns = [rf"^[^#\n]*?(?<![\w-]){word}\s*[=.\]]" for word in words]
    if value:
        patterns.append(rf"[\"']{spelt(value)}[\"']")
    for pattern in patterns:
        found = (
            re.compile(pattern, re.MULTILINE).search(text, found.start() if found else 0) or found
        )
    line = _line_of(text, found.start()) if found else ""
    if found and cause.startswith(_LACKS) and text[found.end() :].lstrip(" \t").startswith("{"):
        cause += "; a { table } needs all its keys, even in a variant"
    return BadInput(cause, path, ", ".join(filter(None, (line, key))))


def _loosely(name: str, in_any_case: bool) -> str:
    """A pattern for it however it is spelt, in quotes or not."""
    return (
        f'(?{"i" * in_any_case}:"?'
        + "[ _-]+".join(map(re.escape, re.split(r"[ _-]+", name)))
        + '"?)'
    )


def _line_of(text: str, offset: int) -> str:
    return f"line {text.count(chr(10), 0, offset) + 1}"


def with_identifiers(data: Any, keys: Collection[str]) -> Any:
    """A TOML table in which the values under `keys`, at any depth, are in their compared form."""

    def converted(value: Any, is_id: bool) -> Any:
        if isinstance(value, dict):
            return {key: converted(each, identifier(key) in keys) for key, each in value.items()}
        if isinstance(value, list):
            return [converted(each, is_id) for each in value]
        return identifier(value) if is_id and isinstance(value, str) else value

    return converted(data, False)
