"""Checked values from a document's attributes, and the place that a fault is blamed on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf, isfinite
from typing import TypeVar
from xml.etree.ElementTree import Element

from wartable.core.errors import BadInput
from wartable.tiled.model import Colour

_Word = TypeVar("_Word", bound=str)

FARTHEST = 10**9
LAST_RAW_GID = 2**32 - 1
_TRUTHS = {"1": True, "true": True, "0": False, "false": False}


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts `place` before the place of any fault raised inside."""
    try:
        yield
    except BadInput as fault:
        whole_place = f"{place}, {fault.place}" if fault.place else place
        raise BadInput(fault.cause, fault.file, whole_place) from None


def quoted(text: str) -> str:
    """A user's text for a message: on one line, and short."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def required(node: Element, key: str) -> str:
    if text := node.get(key):
        return text
    raise BadInput(f"{key} is missing")


def comma_hint(text: object) -> str:
    is_decimal = re.fullmatch(r"\s*-?\d*,\d+\s*", str(text))
    return "; write a decimal point in place of the comma" if is_decimal else ""


def parse_number(text: str, what: str, low: float = -inf, high: float = inf) -> float:
    try:
        value = float(text)
    except ValueError:
        value = inf
    if not isfinite(value):
        raise BadInput(f"{what} must be a number, not {quoted(text)}{comma_hint(text)}")
    if not low <= value <= high:
        limit = f"at least {low}" if value < low else f"at most {high}"
        raise BadInput(f"{what} must be {limit}, not {quoted(text)}")
    return value


def parse_whole(text: str, what: str, low: float = -inf, high: float = inf) -> int:
    value = parse_number(text, what, low, high)
    if not value.is_integer():
        raise BadInput(f"{what} must be a whole number, not {quoted(text)}")
    return int(value)


def parse_flag(text: str, what: str) -> bool:
    if text.strip().lower() not in _TRUTHS:
        raise BadInput(f"{what} must be true or false, not {quoted(text)}")
    return _TRUTHS[text.strip().lower()]


def parse_colour(text: str, what: str) -> Colour:
    """Tiled's #AARRGGBB or #RRGGBB as red, green, blue, alpha."""
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise BadInput(f"{what} must be a colour such as #ff8040, not {quoted(text)}")
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


def number(node: Element, key: str, default: float = 0.0, low: float = -FARTHEST) -> float:
    text = node.get(key)
    return default if text is None else parse_number(text, key, low, FARTHEST)


def whole(
    node: Element, key: str, default: int | None = None, low: int = 0, high: int = FARTHEST
) -> int:
    """A whole number, which must be there unless it has a default."""
    if default is not None and key not in node.attrib:
        return default
    return parse_whole(required(node, key), key, low, high)


def flag(node: Element, key: str, default: bool = False) -> bool:
    text = node.get(key)
    return default if text is None else parse_flag(text, key)


def choice(node: Element, key: str, words: tuple[_Word, ...]) -> _Word:
    """One of `words`; the first when the attribute is absent."""
    text = node.get(key, words[0])
    for word in words:
        if word == text:
            return word
    known = f"{', '.join(words[:-1])} and {words[-1]}"
    raise BadInput(f"{key} {quoted(text)} is not supported; {known} are")


def class_name(node: Element) -> str:
    """Tiled 1.9 alone writes `class` where the versions before and after it write `type`."""
    return node.get("class") or node.get("type", "")
