"""Slides that are shown one after another on the table as it stands, while play waits."""

from collections.abc import Callable, Sequence
from functools import partial

from wartable.core.panels import Button
from wartable.ui.pace import time_to_read
from wartable.ui.presenting.slides import Slide

_TO_LOOK, _FOR_A_PANEL = 5.0, 7.0
"""Seconds for the board, and for what stands beside it, besides those for the words."""


def _stay(slide: Slide) -> float:
    return _TO_LOOK + _FOR_A_PANEL * bool(slide.panel) + 1.5 * time_to_read(slide.text)


class Briefing:
    def __init__(
        self,
        slides: Sequence[Slide],
        then: Callable[[], None] | None = None,
        runs_itself: bool = False,
    ) -> None:
        self._slides, self._index = slides, 0
        self.then = then
        """What follows the last slide, if not the game."""
        self._runs_itself = runs_itself
        self._shown_for = 0.0

    @property
    def slide(self) -> Slide | None:
        """None once it is over."""
        if self._index >= len(self._slides):
            return None
        slide = self._slides[self._index]
        return slide._replace(title=f"{slide.title} · {self._index + 1} of {len(self._slides)}")

    def update(self, seconds: float) -> bool:
        """Gives whether it has come to another slide, or to its end."""
        self._shown_for += seconds
        slide = self.slide
        if not (self._runs_itself and slide) or self._shown_for < _stay(slide):
            return False
        self.page(1)
        return True

    def page(self, way: int) -> None:
        self._index, self._shown_for = max(0, self._index + way), 0

    def buttons(self) -> list[Button]:
        back = partial(self.page, -1) if self._index else None
        onward = "Next" if self._index + 1 < len(self._slides) else "Done"
        return [
            Button("Skip", partial(self.page, len(self._slides)), "Esc", quiet=True),
            Button("", back, "Left", icon="left", tip="Back"),
            Button(onward, partial(self.page, 1), "Right", primary=True, quiet=True),
        ]
