"""Draws all that lies on a map of areas, from the bottom up."""

import math
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Rect, Surface

from wartable.core.areamap import Point
from wartable.core.events import Place
from wartable.core.guide import Guide, Preview, Refused
from wartable.core.scene import Piece, Way, Zone
from wartable.ui import theme
from wartable.ui.board.areas import arrows, counters
from wartable.ui.board.areas.counters import Look
from wartable.ui.board.areas.lights import Light
from wartable.ui.board.atlas import inks
from wartable.ui.board.sprites import burst, put
from wartable.ui.kit.shapes import centred
from wartable.ui.theme import Colour

if TYPE_CHECKING:
    from wartable.ui.board.areas.view import AreaView


class Pointing(NamedTuple):
    """What the player's gestures add to a scene."""

    guide: Guide = Guide(text="")
    preview: Preview = Preview()
    place: Place | None = None
    arrow: int | None = None
    pointed_out: tuple[Place, ...] = ()
    stacks: Collection[int] = ()
    """Those that a press would take."""
    carried: Sequence[Piece] = ()
    pointer: Point = (0, 0)


class Flight(NamedTuple):
    stacks: tuple[Piece, ...]
    path: tuple[Place, ...]
    progress: float


class Notice(NamedTuple):
    """A gain or loss that rises from a point of the board."""

    text: str
    colour: Colour
    at: Point
    progress: float


class Action(NamedTuple):
    """What an animation adds."""

    flights: Sequence[Flight] = ()
    bursts: Sequence[tuple[Point, float]] = ()
    notices: Sequence[Notice] = ()
    marked: tuple[Place, ...] = ()
    people: Collection[int] = ()
    """The seats whose doings the view follows."""


def _marker(zone: Zone, size: int) -> Surface:
    if zone.look == "flag":
        return counters.marker("star", size, inks.INK, inks.GOLD)
    if zone.look == "battle":
        return counters.marker("melee", size, inks.RED)
    return counters.marker("melee", round(size * 0.85), inks.PAPER, inks.RED)


class Layers:
    """One frame's drawing."""

    def __init__(self, window: Surface, view: "AreaView") -> None:
        self._window, self._view, self._camera = window, view, view.camera
        self._pointing, self._guide = view.pointing, view.pointing.guide
        self._height = view.muster.height
        guide = self._guide
        ways: Sequence[Way] = guide.ways or ["march"] * len(guide.lit)
        self.lit = [
            Light(place, theme.HOSTILE if place in guide.risky else theme.WAYS[way], way)
            for place, way in zip(guide.lit, ways, strict=True)
        ]

    def draw_lit(self) -> None:
        self._view.lights.draw(self._window, self._camera, self.lit)

    def draw_the_rest(self) -> None:
        pointing = self._pointing
        self._draw_outlines()
        self._draw_links()
        tallies = self._draw_arrows()
        self._draw_stands()
        for tally, at in tallies:
            centred(self._window, tally, at)
        self._draw_route(pointing.preview)
        if pointing.carried:
            x, y = pointing.pointer
            self._draw_afloat(pointing.carried, (x, y - self._height))
        self._draw_action(self._view.action)

    def _draw_outlines(self) -> None:
        view, guide, pointing = self._view, self._guide, self._pointing
        outlined = [Light(n, theme.ACCENT) for n in (*pointing.pointed_out, *view.action.marked)]
        if pointing.place is not None:
            colour = theme.ACCENT if pointing.place in guide.lit else theme.WHITE
            outlined.append(Light(pointing.place, colour))
        view.lights.draw(self._window, self._camera, outlined)
        for place in guide.risky:
            self._warn(place, 0.85)

    def _warn(self, place: Place, size: float) -> None:
        x, y = self._camera.to_window(self._view.board.map.spaces[place].label)
        sign = counters.marker("warning", round(self._height * size), theme.ACCENT, theme.INK)
        centred(self._window, sign, (x, y - self._height * 0.8))

    def _draw_links(self) -> None:
        spaces, overlay = self._view.board.map.spaces, self._view.overlay
        for wash in overlay.washes if overlay else ():
            ink = theme.mix(theme.parse(wash.colour), theme.INK, 0.45)
            for link in wash.links:
                ends = [pygame.Vector2(self._camera.to_window(spaces[n].label)) for n in link]
                start, end = (a.move_towards(b, self._height * 0.6) for a, b in (ends, ends[::-1]))
                for colour, width in (inks.PAPER, self._height // 3), (ink, self._height // 6):
                    pygame.draw.aaline(self._window, colour, start, end, max(1, width))

    def _draw_arrows(self) -> list[tuple[Surface, Point]]:
        """Gives their tallies, which go over the counters."""
        tallies, origin = [], self._camera.origin
        for arrow, course in self._view.courses():
            pointed = arrow.id == self._pointing.arrow
            # A power's arrows mostly lie on its own colour, so they are only a tint of it.
            colour = theme.parse(arrow.colour)
            fill = theme.ACCENT if pointed else theme.mix(colour, theme.WHITE, 0.85)
            edge = theme.mix(colour, theme.INK, 0.75)
            arrows.draw(self._window, origin, course, arrow.way, fill, edge)
            tally = counters.tally(str(arrow.count), round(self._height * 0.8), fill, theme.INK)
            x, y = self._view.muster.tally_of(course)
            tallies.append((tally, (x + origin[0], y + origin[1])))
        return tallies

    def _draw_route(self, preview: Preview) -> None:
        view, way = self._view, preview.way or "march"
        if len(preview.path) > 1:
            colour = theme.DANGER if isinstance(preview.outcome, Refused) else theme.ACCENT
            course = view.course(preview.path, way)
            arrows.draw(self._window, self._camera.origin, course, way, colour, theme.INK)
        for place in preview.hazards:
            self._warn(place, 1.25)

    def _draw_stands(self) -> None:
        guide, pointing = self._guide, self._pointing
        chosen = {stack for stack, count in guide.draft.counts if count}
        ready = set() if guide.draft.piece is not None else set(guide.ready)
        haloes, pictures, rims = [], [], []
        for stand in self._view.stands:
            rect = self._view.rect_of(stand)
            if stand.pin:
                self._draw_leader(rect, stand.pin, stand.look.colour if stand.look else inks.RED)
            if not rect.colliderect(self._camera.view):
                continue
            if stand.zone:
                marker = _marker(stand.zone, rect.height)
                rims.append((marker, marker.get_rect(center=rect.center)))
            elif look := stand.look:
                pad, ids = counters.margin(look.height), {stack.id for stack in stand.stacks}
                corner = rect.x - pad, rect.y - pad
                pictures.append((counters.counter(look), corner))
                halo = theme.ACCENT if stand.place == pointing.place else None
                halo = theme.WHITE if ids & ready else halo
                for these, colour in (pointing.stacks, theme.ACCENT), (chosen, theme.GROUPED):
                    if ids.issubset(these):
                        halo = colour
                    elif not ids.isdisjoint(these):
                        rims += [
                            (counters.rim(cell.size, look.height, colour), cell.move(-pad, -pad))
                            for stack, cell in stand.cells(rect.topleft)
                            if stack.id in these
                        ]
                if halo:
                    haloes.append((counters.halo(rect.size, look.height, look.side, halo), corner))
        self._window.fblits(haloes + pictures + rims)

    def _draw_leader(self, rect: Rect, pin: Point, colour: Colour) -> None:
        """A pointer from under a counter to a pin in the space where it belongs."""
        end, height = pygame.Vector2(self._camera.to_window(pin)), self._height
        start = Rect(end, (0, 0)).clamp(rect.inflate(-height * 0.8, -height * 0.8)).topleft
        if run := end - start:
            aside = run.rotate(90).normalize() * height * 0.27
            wedge = start + aside, end, start - aside
            pygame.draw.polygon(self._window, theme.mix(colour, theme.WHITE, 0.7), wedge)
            pygame.draw.aalines(self._window, inks.INK, True, wedge)
        for ink, radius in (inks.INK, height * 0.14 + 1), (theme.WHITE, height * 0.14):
            pygame.draw.aacircle(self._window, ink, end, max(1, radius))

    def _draw_afloat(self, army: Sequence[Piece], at: Point) -> None:
        centred(self._window, counters.counter(Look.of(army, self._height)), at)

    def _draw_action(self, action: Action) -> None:
        origin, height = self._camera.origin, self._height
        for stacks, path, progress in action.flights:
            x, y = self._view.course(path, "march").at(progress) + origin
            self._draw_afloat(stacks, (x, y))
        for at, progress in action.bursts:
            step = math.ceil(progress * 6) / 6
            size, opacity = round(height * (1 + 1.4 * step)), round(255 * (1.1 - step**2) / 1.1)
            flash = self._view.sprites.get(burst, size, opacity=opacity)
            put(self._window, flash, self._camera.to_window(at))
        for text, colour, at, progress in action.notices:
            x, y = self._camera.to_window(at)
            tally = counters.tally(
                text, round(height * 1.1), theme.readable(colour, theme.WHITE), theme.WHITE
            )
            centred(self._window, tally, (x, y - height * (0.7 + 0.9 * progress)))
