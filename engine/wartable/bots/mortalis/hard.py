"""The `hard` player."""

from wartable.bots.mortalis.bot import decide

__all__ = ["decide"]
