"""The `hard` player."""

from wartable.bots.hold_the_line.bot import decide

__all__ = ["decide"]
