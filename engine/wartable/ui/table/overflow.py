"""The buttons for which the bottom bar has no room. Their keys work, and More lists them."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec import structs
from pygame import Rect

from wartable.core.panels import Button, Effect, Row, Text, Widget, column
from wartable.ui.kit.widgets import Boxed
from wartable.ui.table.furniture import Furniture

_WIDTH = 480


class Overflow:
    def __init__(self, furniture: Furniture) -> None:
        self._furniture = furniture
        self._buttons: Sequence[Button] = ()
        self.is_open = False
        self.opener = Button("More", self.toggle, ".", icon="more", quiet=True)

    def toggle(self) -> None:
        self.is_open = not self.is_open

    def close(self) -> bool:
        """Gives whether it was open."""
        was_open, self.is_open = self.is_open, False
        return was_open

    def is_dismissed_by(self, event: pygame.Event, pointer: tuple[int, int]) -> bool:
        """A click elsewhere closes it, and does nothing else."""
        own = self._furniture.more.rect, self._furniture.bottom.rect
        is_elsewhere = not any(rect.collidepoint(pointer) for rect in own)
        return event.type == pygame.MOUSEBUTTONDOWN and is_elsewhere and self.close()

    def effect_of(self, key: str) -> Effect:
        return next((button.does for button in self._buttons if button.key == key), None)

    def hold(self, buttons: Sequence[Button]) -> None:
        self._buttons = buttons
        self.is_open &= bool(buttons)
        furniture, pane = self._furniture, self._furniture.more
        if not self.is_open:
            pane.hide()
            return
        layout = furniture.layout
        loud = [structs.replace(button, quiet=False) for button in buttons]
        panel = column(*map(partial(_line, max(map(layout.width, loud))), loud), gap=6)
        room = furniture.above_bar.inflate(-layout.px(16), -layout.px(16))
        size = pane.size_for(layout, panel, min(room.width, layout.px(_WIDTH)))
        pane.show(
            layout, panel, Rect((0, 0), size).move_to(bottomright=room.bottomright).clip(room)
        )


def _line(width: int, button: Button) -> Widget:
    plain = Boxed(structs.replace(button, tip=""), width)
    return Row((plain, Text(button.tip, "small")), grow=(1,), gap=12)
