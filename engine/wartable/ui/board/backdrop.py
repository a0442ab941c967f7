"""Spares a drag the drawing of what lies under it."""

from pygame import Rect, Surface


class Backdrop:
    """A copy of the view, taken once it has shown the same for two frames."""

    def __init__(self) -> None:
        self._shows: object = None
        self._picture = Surface((0, 0))
        self.has_stayed = self._is_kept = False

    def restore(self, window: Surface, view: Rect, shows: object) -> bool:
        """Gives whether it could."""
        self.has_stayed, self._shows = shows == self._shows, shows
        self._is_kept &= self.has_stayed
        if self._is_kept:
            window.blit(self._picture, view)
        return self._is_kept

    def offer(self, window: Surface, view: Rect, is_final: bool) -> None:
        if self.has_stayed and is_final:
            if self._picture.size != view.size:
                self._picture = Surface(view.size, 0, window)
            self._picture.blit(window, (0, 0), view)
            self._is_kept = True
