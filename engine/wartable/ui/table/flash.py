"""A remark made in passing, which needs no answer and goes by itself."""

from wartable.core.panels import Text, Widget

_STAYS = 5
"""Seconds."""


class Flash:
    def __init__(self) -> None:
        self._remark, self._left = "", 0.0

    def say(self, remark: str) -> None:
        self._remark, self._left = remark, _STAYS

    def fade(self, seconds: float) -> bool:
        """Gives whether it has just gone."""
        was_showing = self._left > 0
        self._left -= seconds
        return was_showing and self._left <= 0

    def panel(self) -> Widget | None:
        return Text(self._remark, "strong") if self._left > 0 else None
