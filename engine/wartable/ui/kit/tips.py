"""Finds a place for a tip that hides as little as it can."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from wartable.core.panels import Widget
from wartable.ui.kit.pane import Point


class Tip(NamedTuple):
    body: Widget
    about: Rect
    within: Rect
    shunned: Sequence[Rect] = ()
    lines: Sequence[tuple[Point, Point]] = ()
    kept_clear: Sequence[Rect] = ()
    """What it covers only if there is no other place."""


def place_tip(tip: Tip, size: Point, gap: int) -> Rect:
    rect, near = Rect((0, 0), size), tip.about.inflate(2 * gap, 2 * gap)
    touching = (
        ("midtop", "midbottom"),
        ("midbottom", "midtop"),
        ("midleft", "midright"),
        ("midright", "midleft"),
        ("topleft", "bottomright"),
        ("bottomright", "topleft"),
        ("bottomleft", "topright"),
        ("topright", "bottomleft"),
    )
    room = tip.within.inflate(-gap, -gap)

    def hides(choice: Rect) -> int:
        lines = sum(bool(choice.clipline(line)) for line in tip.lines)
        return (
            10_000 * len(choice.collidelistall(tip.kept_clear))
            + 1000 * choice.colliderect(tip.about)
            + 10 * lines
            + len(choice.collidelistall(tip.shunned))
        )

    choices = [rect.move_to(**{own: getattr(near, its)}).clamp(room) for own, its in touching]
    if all(choice.collidelist(tip.kept_clear) >= 0 for choice in choices):
        choices += [rect.move_to(**{own: getattr(room, own)}) for own, _ in touching]
    return min(choices, key=hides)
