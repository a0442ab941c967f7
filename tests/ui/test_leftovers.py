"""Panes that have not changed are not drawn again, and nobody can tell."""

import pygame
from pygame import Rect, Surface

from tests.ui.test_hold_the_line import start
from tests.ui.test_rehearsal import on_the_timeline
from wartable.core.panels import Text
from wartable.ui import theme
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.leftovers import Leftovers
from wartable.ui.kit.pane import Pane
from wartable.ui.screen import Screen

STAIN = 255, 0, 255


def is_as_if_drawn_afresh(window):
    """Round the board, which sharpens from one drawing to the next."""
    screen, shown = window.screen, window.app.window.get_surface().copy()
    afresh, kept, screen.leftovers = shown.copy(), screen.leftovers, Leftovers()
    afresh.fill(STAIN)
    screen.draw(afresh)
    screen.leftovers = kept
    for picture in shown, afresh:
        picture.fill(STAIN, screen.furniture.above_bar)
    return pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(afresh, "RGB")


def test_the_pointer_leaves_no_trace_on_the_panes(window):
    start(window, ("human", "bot"), players=2)
    furniture = window.screen.furniture
    spots = [spot for pane in furniture.panes for spot in pane.spots() if spot.tip or spot.does]
    assert len(spots) > 8
    for at in [spot.rect.center for spot in spots] + window.screen.board.things()[:3]:
        window.point(at.center if isinstance(at, Rect) else at)
        window.frame()
        assert is_as_if_drawn_afresh(window)
        window.wheel(furniture.board.center, 1)
        assert is_as_if_drawn_afresh(window)


def test_nor_do_focus_a_dialog_and_the_timeline(window, skirmish):
    for key in "F6", "Esc", "?":
        window.press(key)
        window.point((5, 200))
        window.point((9, 200))
        assert is_as_if_drawn_afresh(window), key
    window.press("Esc")
    window.press("A")
    window.wait()
    window.click_at(window.control("What if"))
    window.carry(on_the_timeline(window, 1), on_the_timeline(window, 0))
    window.drop()
    window.point((5, 200))
    window.point((9, 200))
    assert is_as_if_drawn_afresh(window)


def test_a_pane_is_left_alone_until_the_system_may_have_wiped_the_window(window, skirmish):
    surface, spot = window.app.window.get_surface(), window.screen.furniture.log.rect.center
    window.point((5, 200))
    surface.set_at(spot, STAIN)
    window.point((9, 200))
    assert surface.get_at(spot)[:3] == STAIN
    window.post(pygame.WINDOWEXPOSED)
    assert surface.get_at(spot)[:3] != STAIN


def test_a_floating_pane_is_blended_at_its_corners():
    pygame.font.init()
    pane, drawn = Pane(edge=theme.ACCENT), Surface((220, 120))
    pane.show(Layout(1.5), Text("Choose a unit"), Rect(10, 10, 200, 100))
    drawn.fill(STAIN)
    blended = drawn.copy()
    pane.draw(drawn)
    blended.blit(pane.picture, pane.rect)
    assert drawn.get_at((10, 10))[:3] == STAIN
    assert pygame.transform.threshold(None, drawn, None, (2, 2, 2), None, 0, blended) == 220 * 120


def test_panes_that_the_background_has_covered_are_drawn_again(window):
    screen, pane = Screen(window.app), Pane(STAIN)
    pane.show(window.app.layout, Text(""), Rect(10, 10, 50, 50))
    screen.panes = [pane]
    window.app.push(screen)
    window.point((1, 1))
    window.point((2, 1))
    assert window.app.window.get_surface().get_at(pane.rect.center)[:3] == STAIN
