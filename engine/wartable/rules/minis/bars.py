"""Reasons against things, which checks, guides and bots share."""

from wartable.core.errors import Refusal
from wartable.rules.minis.measured import Numbered

Bar = tuple[str, str]
"""A reason against something, and its clause."""


def refuse_if(bar: Bar | None, unit: Numbered | None = None) -> None:
    if bar:
        raise Refusal(*bar, unit.id if unit else None)
