"""Spares a frame the drawing of panes that the window still shows from the frame before."""

from pygame import Rect, Surface

from wartable.ui.kit.pane import Pane


class Leftovers:
    """Whatever else is drawn where a pane may lie must `spoil` that place."""

    def __init__(self) -> None:
        self._window: Surface | None = None
        self._whole: dict[Pane, tuple[Surface, Rect]] = {}

    def forget(self) -> None:
        self._whole = {}

    def spoil(self, area: Rect) -> None:
        for pane in [pane for pane, (_, rect) in self._whole.items() if rect.colliderect(area)]:
            del self._whole[pane]

    def draw(self, window: Surface, pane: Pane) -> None:
        if window is not self._window:
            self._window, self._whole = window, {}
        if (picture := pane.picture) is None or self._whole.get(pane) == (picture, pane.rect):
            return
        pane.draw(window)
        self.spoil(pane.rect)
        if pane.edge is None:  # What lies under rounded corners shows through them.
            self._whole[pane] = picture, pane.rect.copy()
