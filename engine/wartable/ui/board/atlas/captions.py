"""How a space's name is broken into lines, and the room that it and its marks take."""

from wartable.core.areamap import Point, Space
from wartable.ui.board.camera import Box

LETTER = 0.62
"""The size of a name's type when the whole map is seen, in map units."""
MARK = 0.36
"""The radius of a capital's or naval base's mark."""
_LETTER_WIDTH = 0.47
_LONGEST_LINE = 11


def lines_of(name: str) -> list[str]:
    """One line, or the two that are most alike in length."""
    breaks = [n + 1 for n, letter in enumerate(name) if letter in " -/"]
    if len(name) <= _LONGEST_LINE or not breaks:
        return [name]
    at = min(breaks, key=lambda n: abs(len(name) - 2 * n + 1))
    return [name[:at].rstrip(), name[at:]]


def label_size(name: str, value: int) -> Point:
    """About how large a label is, without asking a font."""
    lines = lines_of(name)
    lengths = [len(line) * _LETTER_WIDTH for line in lines]
    lengths[-1] += 1.25 if value else 0
    return max(lengths) * LETTER, (len(lines) + 0.15) * LETTER


def box_round(middle: Point, size: Point) -> Box:
    (x, y), (width, height) = middle, size
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def marks_of(space: Space) -> list[Point]:
    return [port.at for port in space.ports] + ([space.capital] if space.capital else [])
