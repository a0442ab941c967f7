"""The `hard` player."""

from wartable.bots.rising_tide.bot import decide

__all__ = ["decide"]
