"""Which part of a board shows, and how large."""

from pygame import Rect

from wartable.space.hexgrid import Point

_ZOOM_STEP = 1.16
_LARGEST = 384
"""Pixels to a hex: as large as the art stays sharp."""
_STEPS_OUT = 2


class Camera:
    def __init__(self) -> None:
        self.view = Rect(0, 0, 1, 1)
        self.size: Point = (1, 1)
        self.zoom = 1
        """Pixels to a unit of the board; a whole number, so that painted ground can be kept."""
        self.origin = (0, 0)
        """Where the board's corner is in the window."""
        self._fitted = True
        self._step = 0

    def frame(self, view: Rect, size: Point) -> None:
        """Follow a change of window or board."""
        if (view, size) != (self.view, self.size):
            middle = self.to_board(self.view.center)
            refit = self._fitted or size != self.size
            self.view, self.size = view, size
            if refit:
                self.fit()
            else:
                self.zoom = self._zoom_at(self._step)
                self.centre_on(middle)

    def fit(self) -> None:
        self._step, self.zoom = 0, self._zoom_at(0)
        self.centre_on((self.size[0] / 2, self.size[1] / 2))
        self._fitted = True

    def zoom_by(self, steps: int, about: tuple[int, int]) -> None:
        step = max(-_STEPS_OUT, self._step + steps)
        while step > 0 and self._zoom_at(step - 1) >= _LARGEST:
            step -= 1
        x, y = self.to_board(about)
        self._step, self.zoom = step, self._zoom_at(step)
        self._move_to(about[0] - x * self.zoom, about[1] - y * self.zoom)

    def pan(self, across: float, down: float) -> None:
        self._move_to(self.origin[0] + across, self.origin[1] + down)

    def centre_on(self, point: Point) -> None:
        self._move_to(
            self.view.centerx - point[0] * self.zoom, self.view.centery - point[1] * self.zoom
        )

    def reveal(self, point: Point) -> None:
        """Bring a point into view, if it is not."""
        if not self.view.inflate(-self.zoom // 2, -self.zoom // 2).collidepoint(
            self.to_window(point)
        ):
            self.centre_on(point)

    def to_window(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.zoom, self.origin[1] + point[1] * self.zoom

    def to_board(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.zoom, (point[1] - self.origin[1]) / self.zoom

    def _zoom_at(self, step: int) -> int:
        fit = min(self.view.width / (self.size[0] + 0.3), self.view.height / (self.size[1] + 0.3))
        return max(2, int(min(max(fit, _LARGEST), fit * _ZOOM_STEP**step)))

    def _move_to(self, x: float, y: float) -> None:
        """The middle of the view stays over the board."""
        middle_x, middle_y = self.view.center
        self.origin = (
            round(min(middle_x, max(x, middle_x - self.size[0] * self.zoom))),
            round(min(middle_y, max(y, middle_y - self.size[1] * self.zoom))),
        )
        self._fitted = False
