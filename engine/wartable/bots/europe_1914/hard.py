"""The `hard` player."""

from wartable.bots.europe_1914.bot import decide

__all__ = ["decide"]
