"""Colours differ for every player, and words can be read on them."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from tests.ui.club import sit, still
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.rules import rules_named, set_up
from wartable.ui import liveries, theme
from wartable.ui.kit.shapes import css


def test_the_simulation_confuses_what_each_kind_of_colour_blindness_does():
    assert liveries.difference("#000000", "#ffffff") > 90
    assert liveries.difference("#b0562d", "#6e7a28") < liveries.APART  # Red and green.
    assert liveries.difference("#2f9fd1", "#26b0a0") < liveries.APART  # Blue and green.


def test_four_sides_are_told_apart():
    assert min(liveries.difference(*map(css, pair)) for pair in combinations(theme.SIDES, 2)) > 18


@pytest.mark.parametrize("name", shipped_ids())
def test_the_seats_of_the_largest_table_are_told_apart(name):
    scenario = find_scenario(name)
    most = {"players": scenario.options["players"].most} if "players" in scenario.options else {}
    usual = set(liveries.usual_colours(rules_named(name).start(set_up(scenario, most, 1))))
    assert min(liveries.difference(*pair) for pair in combinations(usual, 2)) >= liveries.APART


def test_a_colour_that_somebody_would_take_for_another_seats_is_not_free():
    usual, wine, black = ["#2f7fc1", "#d1602a"], theme.LIVERIES["Wine"], theme.LIVERIES["Black"]
    assert liveries.is_free(black, 1, usual, ["", ""])
    assert not liveries.is_free(black, 1, usual, [wine, ""])
    assert not liveries.is_free(usual[0], 1, usual, ["", ""])


def test_contrast_is_that_of_wcag():
    assert theme.contrast(theme.WHITE, (0, 0, 0)) == pytest.approx(21)
    assert theme.contrast(theme.WHITE, (0x76,) * 3) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("written", theme.LIVERIES.values())
def test_a_counter_can_be_read_in_any_colour(written):
    colour = theme.parse(written)
    assert theme.contrast(theme.ink_on(colour), theme.backing(colour)) >= 4.5


def faint_words(window):
    """Judged from the pixels: the commonest is the ground, and the least like it the ink."""
    window.point((-1, -1))
    surface, faint = window.app.window.get_surface(), []
    for pane in window.screen.live_panes:
        for text, rect in pane.words():
            if len(text) > 3 and pane.rect.contains(rect):
                pixels = pygame.surfarray.array3d(surface.subsurface(rect)).reshape(-1, 3)
                colours, counts = np.unique(pixels, axis=0, return_counts=True)
                ground = tuple(map(int, colours[counts.argmax()]))
                if max(theme.contrast(ground, ink) for ink in map(tuple, colours.tolist())) < 4.45:
                    faint.append(text)
    return faint


def test_every_word_on_a_panel_has_a_contrast_of_4_5(window):
    window.resize((1920, 1080))  # Strokes are then wide enough to have pixels of pure ink.
    still(window)
    assert not faint_words(window)
    sit(window, "mortalis")
    for key in "Ctrl+M", "F9", "F10", "Esc":
        window.press(key)
        assert not faint_words(window)
