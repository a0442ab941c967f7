"""A mode of the table in which play waits: the timeline, or the umpire's."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from wartable.core.panels import Widget
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen


class Aside(ABC):
    def __init__(self, screen: "TableScreen", match: Match) -> None:
        self.screen, self.match = screen, match

    @abstractmethod
    def open(self) -> None:
        """Raises `Refusal` if it cannot be opened now."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def bar(self, width: int) -> Widget:
        """In place of the bottom bar."""

    def sidebar(self) -> Widget | None:
        """In place of the tracker and the card."""
        return None

    def step_back(self) -> bool:
        """On Escape. Gives whether there was anything to let go of, short of the mode itself."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """Gives whether it has taken the event."""
        return False

    def draw(self, window: Surface) -> None:  # noqa: B027
        pass
