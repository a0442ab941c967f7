"""Widgets that draw figures: what is in their pixels and their words."""

from itertools import pairwise, product

import pygame
import pytest
from pygame import Rect

from wartable.core.dice import Group, Throw
from wartable.core.panels import Chart, DiceRow, Gauge, Rank, Ranks, Series, Tick
from wartable.ui import theme
from wartable.ui.kit import lettering
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.pane import Pane

WIDTH = 300
PINK, MINT = "#ffc0c0", "#c0ffc0"


def shown(widget):
    pane, layout = Pane(padding=(0, 0)), Layout(1)
    pane.show(layout, widget, Rect(0, 0, WIDTH, pane.height_for(layout, widget, WIDTH)))
    picture = pygame.Surface(pane.rect.size)
    pane.draw(picture)
    return picture, dict(pane.words())


def patches(picture, colour):
    mask = pygame.mask.from_threshold(picture, colour, (6, 6, 6))
    return sorted(mask.get_bounding_rects(), key=lambda rect: rect.x)


def test_dice_that_hit_on_a_low_face_are_bright_and_come_first():
    faces = (6, 1, 5, 2, 3)
    picture, _ = shown(DiceRow(Throw(0, (Group(5, 2, or_less=True),), faces)))
    assert [rect.x // (theme.DIE + 3) for rect in patches(picture, theme.TEXT)] == [0, 1]


def test_a_gauge_fills_from_its_origin_and_keeps_a_thresholds_label():
    marks = Tick(0.89, "nine"), Tick(0.9, "war", strong=True), Tick(0, "least")
    picture, words = shown(Gauge("Entry", 0.25, "−5", marks=marks, origin=0.5, colour=PINK))
    (bar,) = patches(picture, theme.parse(PINK))
    assert abs(bar.left - WIDTH / 4) <= 2 and abs(bar.right - WIDTH / 2) <= 2
    assert words.keys() == {"Entry", "−5", "war", "least"}
    assert words["least"].left == 0


def test_a_gauge_with_a_long_label_keeps_its_bar_and_its_figure_clear():
    picture, words = shown(
        Gauge("South West Africa and all of its chain", 1, "2 of 2 IPC", colour=PINK)
    )
    label, figure = words.values()
    assert label.right < figure.left
    assert patches(picture, theme.parse(PINK))[0].width > WIDTH - 5


def test_a_chart_draws_the_greater_value_higher_and_has_a_key():
    series = Series("Low", PINK, (1, 1, 1)), Series("High", MINT, (9, 9, 9))
    picture, words = shown(Chart("Income", series, "Round"))
    low, high = (
        max(patches(picture, theme.parse(colour)), key=lambda rect: rect.width)
        for colour in (PINK, MINT)
    )
    assert high.bottom + 100 < low.top and low.width > WIDTH * 0.8
    assert {"Low", "High", "Round"} <= words.keys()


def test_a_battle_boards_many_dice_wrap():
    throw = Throw(0, (Group(40, 3, or_less=True),), (1,) * 40)
    rank = Rank("pieces/gw_infantry", PINK, 40, "Infantry", "hit on 3 or less", throw, lost=7)
    picture, words = shown(Ranks("Attack", PINK, (rank,), "40 hits"))
    assert sum(rect.width > 15 for rect in patches(picture, theme.TEXT)) == 40
    assert {"× 40", "−7", "40 hits"} <= words.keys()


def test_a_number_is_wrapped_with_what_it_counts_if_a_line_holds_both(window):
    def lines(room):
        return lettering.wrapped("They score 12 hits", "body", 1, lettering.width(room, "body", 1))

    assert lines("They score 12") == ("They score", "12 hits")
    assert lines("score") == ("They", "score", "12", "hits")


@pytest.mark.parametrize("scale", [1, 1.33, 2, 3])
def test_wrapped_lines_fit_their_room_and_could_take_no_further_word(window, scale):
    text = "Tatarstan's fjord: To Waver, 'Yield' (AVA) if 11.1\" of Ypres, Lviv or Wry Vale fall."
    for style, room in product(("small", "strong", "heading"), range(90, 520, 7)):
        room = round(room * scale)
        lines = lettering.wrapped(text, style, scale, room)
        assert " ".join(lines) == text
        assert all(lettering.width(line, style, scale) <= room for line in lines)
        longer = (f"{line} {following.split()[0]}" for line, following in pairwise(lines))
        assert all(lettering.width(line, style, scale) > room for line in longer)
