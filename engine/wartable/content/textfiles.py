"""Reads the text and TOML files that people write, and names the place of each fault."""

import codecs
import re
import tomllib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from wartable.core.errors import BadInput
from wartable.core.files import read_file

T = TypeVar("T")

FORMAT = 1
"""The newest version of the TOML formats."""

_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}
_LIKELY_FIXES = (
    (r"[“”‘’]", 'write straight quotes (") in place of curly ones'),  # noqa: RUF001
    (r"=\s*-?\d+,\d+\s*$", "write a decimal point in place of the comma"),
    (r"\"[^\"]*\\[^\"]*\"", "write / in place of \\ in paths"),
    (r"\u00a0", "replace the no-break space with an ordinary one"),
)


def read_text(path: Path) -> str:
    data = read_file(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadInput("save the file as UTF-8 text", path, f"line {line}") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_table(path: Path) -> dict[str, Any]:
    """A TOML file of a format that this release reads, without its `format` key."""
    text = read_text(path)
    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise _syntax_fault(path, text, str(error)) from error
    version = table.pop("format", None)
    if type(version) is not int or version < 1:
        raise BadInput(f"it must begin with the line: format = {FORMAT}", path)
    if version > FORMAT:
        raise fault(path, "format", f"format {version} needs a newer wartable")
    return table


def read_toml(path: Path, kind: type[T]) -> T:
    return decode(path, read_table(path), kind)


def decode(path: Path, data: Any, kind: type[T], key: str = "") -> T:
    """`data`, which stands under `key` in the file at `path`, as a `kind`."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        cause, _, at = str(error).partition(" - at `$")
        key = (key + at.rstrip("`")).strip(".")
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause):
            known = getattr(kind, "__struct_encode_fields__", ()) if not at else ()
            cause = f"there is no such key{suggestion(unknown[1], known)}"
            key = f"{key}.{unknown[1]}".strip(".")
        if at and (word := re.fullmatch(r"Invalid enum value '(.*)'", cause)):
            words = _words_allowed(kind, at.rstrip("`"))
            cause = f"{word[1]!r}{suggestion(word[1], words)} is not one of: {', '.join(words)}"
        cause = (
            re.sub(r"`(\w+)`", lambda name: _TYPES.get(name[1], name[0]), cause)
            if cause.startswith("Expected")
            else cause
        )
        cause = cause.replace("Object missing required field", "it lacks the key")
        raise fault(path, key, cause[:1].lower() + cause[1:]) from error


def _words_allowed(kind: type, at: str) -> list[str]:
    """The values of the enum that stands at a path such as `.abilities[0]` within a type."""
    from msgspec import inspect

    info: Any = inspect.type_info(kind)
    for name in re.findall(r"\.(\w+)|\[", at):
        if name:
            info = next(field.type for field in info.fields if field.encode_name == name)
        else:
            info = info.value_type if isinstance(info, inspect.DictType) else info.item_type
    return [str(v) for v in (info.values if isinstance(info, inspect.LiteralType) else info.cls)]


def decode_each(path: Path, table: Any, kind: type[T], key: str = "") -> dict[str, T]:
    """A table of named entries. Decoding them one by one lets a fault name its entry."""
    entries: dict[str, Any] = decode(path, table, dict, key)
    first_spelling: dict[str, str] = {}
    for name in entries:
        if (first := first_spelling.setdefault(identifier(name), name)) != name:
            raise fault(path, f"{key}.{name}".strip("."), f"it has the same name as {first}")
    return {
        name: decode(path, entry, kind, f"{key}.{name}".strip("."))
        for name, entry in entries.items()
    }


def fault(path: Path, key: str, cause: str, value: str = "", entry: int | None = None) -> BadInput:
    """An error at a dotted `key` (or at a `value` under it, or at an `entry` of its list of
    tables), with its line if that can be found."""
    text = read_text(path)
    key += "" if entry is None else f"[{entry}]"
    skipped = 0
    if listed := re.match(r"(\w+)\[(\d+)\]", key):
        heads = re.finditer(rf"^[ \t]*\[\[\s*{listed[1]}\s*\]\]", text, re.MULTILINE)
        skipped = next((head.start() for n, head in enumerate(heads) if n == int(listed[2])), 0)
    words = [re.escape(word) for word in re.sub(r"\[.*?\]", "", key).split(".") if word]
    # A table's own heading comes first: its name may stand earlier as a key of another table.
    headings = (
        r"^[ \t]*\[+\s*" + r"\.".join(words[:n]) + r"\s*\]" for n in range(len(words), 0, -1)
    )
    searches = (re.compile(each, re.MULTILINE).search(text, skipped) for each in headings)
    found = next(filter(None, searches), None)
    patterns = [rf"^[^#\n]*?(?<![\w-]){word}\s*[=.\]]" for word in words]
    if value:
        patterns.append(rf"[\"']{re.escape(value)}[\"']")
    for pattern in patterns:
        found = (
            re.compile(pattern, re.MULTILINE).search(text, found.start() if found else 0) or found
        )
    line = f"line {text.count(chr(10), 0, found.start()) + 1}" if found else ""
    return BadInput(cause, path, ", ".join(filter(None, (line, key))))


def identifier(name: str) -> str:
    """The form in which names are compared: letter case, spaces and `-` for `_` do not matter."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def with_identifiers(data: Any, keys: Collection[str]) -> Any:
    """A TOML table in which the values under `keys`, at any depth, are in their compared form."""

    def converted(value: Any, is_id: bool) -> Any:
        if isinstance(value, dict):
            return {key: converted(each, key in keys) for key, each in value.items()}
        if isinstance(value, list):
            return [converted(each, is_id) for each in value]
        return identifier(value) if is_id and isinstance(value, str) else value

    return converted(data, False)


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    nearest = get_close_matches(identifier(word), list(known), n=1)
    return f" (did you mean {nearest[0]}?)" if nearest else ""


def _syntax_fault(path: Path, text: str, message: str) -> BadInput:
    cause, _, where = message.partition(" (at ")
    lines = text.split("\n")
    number = int(found[1]) if (found := re.match(r"line (\d+)", where)) else len(lines)
    fixes = [fix for pattern, fix in _LIKELY_FIXES if re.search(pattern, lines[number - 1])]
    return BadInput("; ".join([cause[:1].lower() + cause[1:], *fixes[:1]]), path, f"line {number}")
