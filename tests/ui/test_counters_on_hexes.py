"""Counters that share a hex, and what must stay in sight round them."""

import pygame
from msgspec import structs
from pygame import Rect, Surface

from tests.rules.battlefield.table import EAST, WEST, Table, at
from wartable.core.guide import Guide, Preview
from wartable.ui import theme
from wartable.ui.board.hexes.view import HexView, Overlay
from wartable.ui.board.view import Words


def drawn(table, **overlay):
    scene, picture = table.battle.scene(), Surface((1000, 620))
    view = HexView(scene.board, Words())
    view.cancel()
    view.show(scene, scene.board, picture.get_rect(), Words())
    view.overlay = Overlay(**overlay)
    view.sprites.begin_frame(float("inf"))
    view.draw_contents(picture)
    return view, picture


def rect(view, unit):
    return next(view.rect_of(stand) for stand in view.stands if stand.piece.id == unit.id)


def pixels_of(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (12, 12, 12, 255)).count()


def test_pairs_in_neighbouring_hexes_stand_apart_and_vehicles_point_outwards():
    t = Table()
    tank, left = t.empty("light_tank", "E5", facing=EAST), t.soldier("riflemen", "E5")
    right, truck = t.soldier("riflemen", "F5"), t.empty("truck", "F5", facing=WEST)
    view, _ = drawn(t)
    a, b, c, d = (rect(view, unit) for unit in (left, tank, truck, right))
    assert a.right <= b.left and c.right <= d.left
    assert c.left - b.right > 3 * (b.left - a.right) > 0


def test_no_counter_hides_the_badge_of_another():
    seen = []
    for last_has_it in False, True:
        t = Table()
        for place, seat in enumerate((0, 0, 1)):
            t.soldier("riflemen", "E5", seat=seat, disrupted=place == (2 if last_has_it else 1))
        seen.append(pixels_of(drawn(t)[1], theme.ACCENT))
    assert seen[0] == seen[1] > 0


def test_a_lit_objective_shows_outside_its_ring():
    t = Table(objectives={"E5": 0})
    view, lit = drawn(t, guide=Guide(text="", lit=(at("E5"),)))
    x, y = view.rect_of_place(at("E5")).midright
    assert lit.get_at((x + 2, y)).r > 200 > drawn(t)[1].get_at((x + 2, y)).r


def test_a_ghost_leaves_the_piece_in_its_hex_in_sight():
    t = Table()
    t.soldier("riflemen", "E5")
    enemy = t.soldier("riflemen", "F5", seat=1)
    view, before = drawn(t)
    ghost = structs.replace(t.battle.scene().pieces[0], place=at("F5"))
    _, after = drawn(t, preview=Preview(ghosts=(ghost,)))
    figure = Rect(rect(view, enemy).topleft, rect(view, enemy).scale_by(1, 0.7).size)

    def same(area):
        return len({pygame.image.tobytes(p.subsurface(area), "RGB") for p in (before, after)}) == 1

    assert same(figure) and not same(view.rect_of_place(at("F5")))
