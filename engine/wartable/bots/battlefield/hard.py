"""The `hard` player."""

from wartable.bots.battlefield.bot import decide

__all__ = ["decide"]
