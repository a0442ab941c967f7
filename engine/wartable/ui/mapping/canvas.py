"""The part of the preview that shows the map: its ground, labels, and numbered findings."""

from collections.abc import Sequence

from pygame import Rect, Surface

from wartable.content.flaws import Flaw
from wartable.content.inspections import Sign
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Ground, Painter
from wartable.ui.caches import cached
from wartable.ui.kit import lettering, shapes
from wartable.ui.mapping.sheet import Sheet
from wartable.ui.theme import Colour

_REACH = 4
"""Of the board's units round a piece, within which its change can show."""
_MOST_LABELS = 250
_PIN = 24


class Canvas:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.shows_rules = sheet, True
        self.camera = Camera(sheet.largest, sheet.grain)
        self.ground = Ground(self._painter)
        self.labels: list[tuple[str, Rect]] = []
        """As last drawn."""

    @property
    def _painter(self) -> Painter:
        return self.sheet.marked if self.shows_rules else self.sheet.bare

    def can_show(self, sheet: Sheet) -> bool:
        return (sheet.bare.size, sheet.largest) == (self.sheet.bare.size, self.sheet.largest)

    def show(self, sheet: Sheet, only_signs_differ: bool) -> None:
        """The old ground shows until the new is painted."""
        changed = set(self.sheet.marked.signs) ^ set(sheet.marked.signs)
        self.sheet = sheet
        # A hill's shading, and the sea round it, reach far.
        is_local = only_signs_differ and all(sign.look == "area" for sign in changed)
        self._repaint(list(changed) if is_local else None)

    def toggle_rules(self) -> None:
        self.shows_rules = not self.shows_rules
        self._repaint(None)

    def _repaint(self, signs: list[Sign] | None) -> None:
        def stale(zoom: float) -> list[Rect]:
            if signs is None:
                return [Rect(-(10**6), -(10**6), 2 * 10**6, 2 * 10**6)]
            boxes = (box_round([(x * zoom, y * zoom) for x, y in each.points]) for each in signs)
            return [box.inflate(2 * _REACH * zoom, 2 * _REACH * zoom) for box in boxes]

        self.ground.repaint(self._painter, stale)

    def frame(self, view: Rect) -> None:
        self.camera.frame(view, self.sheet.bare.size)

    def update(self, seconds: float) -> bool:
        return self.camera.update(seconds) | self.ground.update(self.camera, seconds)

    def draw(self, window: Surface, flaws: Sequence[Flaw], scale: float) -> None:
        self.ground.draw(window, self.camera)
        self.labels, pins = [], self.pins(flaws, scale)
        if self.shows_rules:
            self._draw_labels(window, list(pins.values()), scale)
        for index, rect in reversed(pins.items()):
            colour = theme.DANGER if flaws[index].spoils else theme.ACCENT
            window.blit(_pin(index + 1, colour, rect.width, scale), rect)

    def pins(self, flaws: Sequence[Flaw], scale: float) -> dict[int, Rect]:
        """By the flaw's index. One that is off the map is pinned to its edge."""
        side, (width, depth) = round(_PIN * scale), self.camera.size
        return {
            index: Rect(0, 0, side, side).move_to(center=self.camera.to_window(at))
            for index, flaw in enumerate(flaws)
            if flaw.at
            for at in [(min(max(flaw.at[0], 0), width), min(max(flaw.at[1], 0), depth))]
        }

    def _draw_labels(self, window: Surface, taken: list[Rect], scale: float) -> None:
        camera, marked = self.camera, self.sheet.marked
        left, top, right, bottom = camera.box_under(camera.view)
        for sign in marked.signs:
            if sign.at and left < sign.at[0] < right and top < sign.at[1] < bottom:
                picture = _label(sign.label, marked.colour_of(sign), scale)
                rect = picture.get_rect(center=camera.to_window(sign.at))
                if rect.collidelist(taken) < 0 and len(taken) < _MOST_LABELS:
                    taken.append(window.blit(picture, rect))
                    self.labels.append((sign.label, rect))


def box_round(points: Sequence[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


@cached(megabytes=2)
def _label(text: str, colour: Colour, scale: float) -> Surface:
    words = lettering.rendered(text, "label", scale, theme.readable(colour, theme.INK))
    size = words.width + round(10 * scale), words.height + round(2 * scale)
    picture = shapes.veil(size, theme.INK, 225, size[1] // 2).copy()
    picture.blit(words, words.get_rect(center=picture.get_rect().center))
    return picture


@cached(megabytes=1)
def _pin(number: int, colour: Colour, side: int, scale: float) -> Surface:
    picture, middle = shapes.disc(theme.WHITE, side).copy(), (side / 2, side / 2)
    shapes.centred(picture, shapes.disc(colour, side - 2 * round(2 * scale)), middle)
    shapes.centred(picture, lettering.rendered(str(number), "counter", scale, theme.INK), middle)
    return picture
