"""Fonts, and the measuring, wrapping and drawing of text."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

import msgspec
import pygame

from wartable.ui import theme
from wartable.ui.caches import cached
from wartable.ui.theme import Colour

_LONGEST_LINE = 400
_DOUBT = 2
"""Pixels by which rounding and kerning may change a word's share of a line."""
_WORD = re.compile(r"(?:[A-Z]{2} (?=\d)|\d+ (?=[a-z]))?[\S\N{NO-BREAK SPACE}]+")
"""A number stays with two capitals before it, as in "SZ 8", or with what it counts."""


@cache
def _font_file(family: str, weight: int) -> Path:
    """Reads the package's own index, since `fontpkg.path` takes 40 ms to scan for packages."""
    root: Path = import_module(family).ROOT
    files = msgspec.json.decode((root / "metadata.json").read_bytes())["files"]
    return root / next(
        str(f["path"]) for f in files if (f["weight"], f["style"]) == (weight, "normal")
    )


@lru_cache(maxsize=64)
def _font(family: str, weight: int, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_font_file(family, weight), pixels)


def font(style: str, scale: float) -> pygame.font.Font:
    family, weight, size, *_ = theme.STYLES[style]
    return _font(family, weight, max(6, round(size * scale)))


def _printable(text: str, style: str) -> str:
    text = re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", text[:_LONGEST_LINE])
    return text.upper() if theme.STYLES[style].capitals else text


def line_height(style: str, scale: float) -> int:
    return round(theme.STYLES[style].size * scale * 1.3)


@lru_cache(maxsize=16384)
def width(text: str, style: str, scale: float) -> int:
    return font(style, scale).size(_printable(text, style))[0]


@cached(megabytes=12)
def rendered(text: str, style: str, scale: float, colour: Colour) -> pygame.Surface:
    return font(style, scale).render(_printable(text, style), True, colour)


def _fitting(text: str, style: str, scale: float, room: int, tail: str = "") -> int:
    """How many characters fit, with `tail` after them."""
    low, high = 0, min(len(text), _LONGEST_LINE - 1)
    while low < high:
        middle = (low + high + 1) // 2
        fits = width(text[:middle] + tail, style, scale) <= room
        low, high = (middle, high) if fits else (low, middle - 1)
    return low


def shortened(text: str, style: str, scale: float, room: int) -> str:
    if width(text, style, scale) <= room:
        return text
    return text[: _fitting(text, style, scale, room, "…")].rstrip() + "…"


def _fits(line: str, style: str, scale: float, room: int) -> bool:
    """Measuring is slow, and the words' own widths are mostly known and mostly tell."""
    words = line.split(" ")
    spaces = (len(words) - 1) * width(" ", style, scale)
    spare = room - spaces - sum([width(word, style, scale) for word in words])
    is_plain = abs(spare) > _DOUBT * len(words) * max(1, scale)
    return spare > 0 if is_plain else width(line, style, scale) <= room


def _words(text: str, style: str, scale: float, room: int) -> Iterator[str]:
    """Two that should stay together are parted if no line would hold both."""
    for word in _WORD.findall(text):
        is_cramped = " " in word and width(word, style, scale) > room
        yield from word.split(" ") if is_cramped else (word,)


@lru_cache(maxsize=4096)
def wrapped(text: str, style: str, scale: float, room: int) -> tuple[str, ...]:
    if len(text) < _LONGEST_LINE and width(text, style, scale) <= room:
        return (text,)
    lines: list[str] = []
    line = ""
    for word in _words(text, style, scale, room):
        if line and _fits(f"{line} {word}", style, scale, room):
            line = f"{line} {word}"
            continue
        if line:
            lines.append(line)
        line = word
        while len(line) > 1 and width(line, style, scale) > room:
            count = max(1, _fitting(line, style, scale, room))
            lines.append(line[:count])
            line = line[count:]
    return (*lines, line)
