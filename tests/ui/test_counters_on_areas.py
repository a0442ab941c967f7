"""On a map of areas, every type of every power has its own silhouette and count."""

import math
from itertools import combinations

import pygame
import pytest

from tests.rules.europe_1914.table import AUSTRIA, BRITAIN, FRANCE, GERMANY, Table
from tests.ui.test_europe_1914 import given, moving, send  # noqa: F401
from wartable.content.areamaps import areas_of
from wartable.core.scene import Arrow, Zone
from wartable.ui import theme
from wartable.ui.board.areas import arrows, counters
from wartable.ui.board.areas.ground import MapPainter, fills_of
from wartable.ui.board.areas.muster import Muster, contents_of
from wartable.ui.board.areas.room import Room
from wartable.ui.board.atlas import inks
from wartable.ui.board.camera import Camera


def shows(screen, cell, picture):
    """Whether the solid pixels of a picture are somewhere in a cell of the screen."""
    solid = pygame.mask.from_surface(picture, 200)
    ink = picture.get_at(solid.outline()[0])
    inked = pygame.mask.from_threshold(screen.subsurface(cell), ink, (60, 60, 60, 255))
    return any(
        inked.overlap_area(solid, (x, y)) == solid.count()
        for x in range(cell.width - picture.width + 1)
        for y in range(cell.height - picture.height + 1)
    )


@pytest.mark.parametrize("turns", [0, 6])
def test_each_stack_is_drawn_with_its_own_silhouette_and_count(moving, turns):  # noqa: F811
    window, board = moving, moving.screen.board
    window.resize((1366, 768))
    if turns:
        window.wheel(window.ground("Munich"), turns)
    window.point((-1, -1))
    window.wait_for_ground()
    assert window.pieces == {piece.id: piece for piece in window.screen.scene.pieces}
    screen, seen = window.app.window.get_surface(), 0
    for stand in board.stands:
        height, ink = stand.look.height, theme.ink_on(stand.look.colour)
        assert height >= 12
        for stack, cell in board.cells_of(stand):
            corners = cell.topleft, cell.topright, cell.bottomleft, cell.bottomright
            if board.camera.view.contains(cell) and not any(map(window.screen.pane_at, corners)):
                assert board.piece_at(cell.center) == stack
                assert shows(screen, cell, counters._silhouette(stack.icon, height, ink))
                assert shows(screen, cell, counters.figure(str(stack.count), height * 0.86, ink))
                seen += len(stand.stacks) > 1
    assert seen > 40


def test_a_cell_takes_its_own_kind_and_the_tab_takes_the_army(moving):  # noqa: F811
    window, board = moving, moving.screen.board
    window.resize((1366, 768))
    window.wait_for_ground()
    send(window, window.counter("Bohemia", "artillery"), "Galicia")
    assert given(window)[-1].units == (("artillery", 2),)
    (stand,) = board.muster.stands[window.place("Vienna")]
    x, y = board.rect_of(stand).midleft
    send(window, (x + 3, y), "Budapest")
    assert given(window)[-1].units == (("infantry", 12), ("artillery", 2))


def test_an_arrow_ends_at_the_army_that_moved_and_not_at_the_anchor(moving):  # noqa: F811
    window, board = moving, moving.screen.board
    window.resize((1366, 768))
    window.wait_for_ground()
    (army,) = board.muster.stands[window.place("Picardy")]
    near = board.rect_of(army).inflate(board.muster.height, board.muster.height)
    assert not near.collidepoint(board.camera.to_window(board.anchor(army.place)))
    path = tuple(map(window.place, ("London", "SZ 8", "Picardy")))
    board.arrows = [Arrow(1, path, "sea", army.stacks[0].colour, 4)]
    ((_, course),) = board.courses()
    assert near.collidepoint(*course.at(1) + board.camera.origin)
    assert not any(
        board.rect_of(army).collidepoint(*p + board.camera.origin) for p in course.spine[:-1]
    )


@pytest.mark.parametrize("height", [12, 13, 14, 20, 40])
def test_the_rim_of_a_counter_that_can_move_shows_at_every_size(window, height):
    army = Table().put("Tyrolia", AUSTRIA, infantry=6).war.scene().pieces
    look = counters.Look.of(army, height)
    size, picture = counters.plan(look).size, counters.counter(look)
    ground = pygame.Surface(picture.size)
    ground.fblits(
        [(counters.halo(size, height, look.side, theme.WHITE), (0, 0)), (picture, (0, 0))]
    )
    above = (ground.get_at((ground.width // 2, y)) for y in range(counters.margin(height)))
    assert max(min(pixel[:3]) for pixel in above) > 200


@pytest.fixture
def crowd():
    """Four powers, with four types each, join the opening position in Belgium."""
    table = Table(deployed=True)
    for power in AUSTRIA, GERMANY, FRANCE, BRITAIN:
        table.put("Belgium", power, infantry=24, artillery=11, tank=3, fighter=2)
    return table


def mustered(table, muster=None):
    scene = table.war.scene()
    muster = muster or Muster(Room(scene.board.map), 12, 14, [])
    list(muster.steps(contents_of(scene.pieces, scene.zones)))
    return muster


def rects(muster):
    stands = [stand for here in muster.stands.values() for stand in here]
    return [s.rect.move(round(s.at[0] * muster.zoom), round(s.at[1] * muster.zoom)) for s in stands]


def test_a_crowd_spills_out_on_pointers_and_hides_nothing(window, crowd):
    muster, areas = mustered(crowd), areas_of(crowd.war.scene().board.map)
    stands = muster.stands[crowd["Belgium"]]
    assert [[cell.figure for cell in s.look.cells] for s in stands] == [["24", "11", "3", "2"]] * 4
    assert sum(bool(stand.pin) for stand in stands) >= 2
    assert {areas.at(stand.pin or stand.at) for stand in stands} == {crowd["Belgium"]}
    assert not [pair for pair in combinations(rects(muster), 2) if pair[0].colliderect(pair[1])]


def test_a_counter_stays_put_when_only_its_figures_change(window, crowd):
    muster = mustered(crowd)
    before = [stand.at for stand in muster.stands[crowd["Belgium"]]]
    mustered(crowd.put("Belgium", GERMANY, infantry=1), muster)
    assert "25" in [stand.look.cells[0].figure for stand in muster.stands[crowd["Belgium"]]]
    assert [stand.at for stand in muster.stands[crowd["Belgium"]]] == before
    mustered(crowd.put("Belgium", GERMANY, battleship=1), muster)
    assert sorted(len(stand.stacks) for stand in muster.stands[crowd["Belgium"]]) == [4, 4, 4, 5]


def test_counters_stay_put_when_a_battle_is_marked_or_another_power_comes(window):
    table = Table(deployed=True).put("Trans-Jordan", BRITAIN, artillery=1)

    def spots():
        stands = muster.stands[table["Trans-Jordan"]]
        return {stand.stacks[0].seat: stand.at for stand in stands if stand.stacks}

    muster = mustered(table.buying(BRITAIN))
    before = spots()
    mustered(table.end(), muster)
    assert any(stand.zone for stand in muster.stands[table["Trans-Jordan"]])
    assert spots() == before
    at_home = [s for s in muster.stands[table["Trans-Jordan"]] if s.stacks and not s.pin]
    mustered(table.put("Trans-Jordan", GERMANY, infantry=9, artillery=2, tank=1), muster)
    assert at_home and all(spots()[stand.stacks[0].seat] == stand.at for stand in at_home)


def test_an_arrows_tally_steps_off_a_counter_that_stands_in_its_middle(window):
    muster = mustered(Table().put("Spain", BRITAIN, infantry=2))
    (counter,) = rects(muster)
    x, y = (n / muster.zoom for n in counter.center)
    course = arrows.course(((x, y - 4), (x, y), (x, y + 4)), (), muster.zoom, 14, "march")
    assert counter.collidepoint(*course.at(0.5))
    assert not counter.inflate(11, 11).collidepoint(muster.tally_of(course))


def test_until_the_map_is_painted_its_lands_show_in_their_colours():
    table, picture, camera = Table(), pygame.Surface((523, 317)), Camera(120)
    board = table.war.scene().board
    camera.frame(picture.get_rect(), (board.map.width, board.map.height))
    MapPainter(board.map, fills_of(board, None), None).sketch(picture, camera, camera.view)
    sea, france, austria = (
        picture.get_at([int(n) for n in camera.to_window(board.map.spaces[table[name]].anchor)])
        for name in ("SZ 13", "Bordeaux", "Budapest")
    )
    assert sea[:3] == inks.SEA and france.b > france.r + 30 and austria.r > austria.b + 30


def test_a_marker_with_no_room_at_home_is_a_badge_on_a_counter(window, crowd):
    scene = crowd.war.scene()
    muster = Muster(Room(scene.board.map), 12, 14, [])
    list(muster.steps(contents_of(scene.pieces, [Zone("battle", crowd["Belgium"], "", "", 0)])))
    stands = muster.stands[crowd["Belgium"]]
    *armies, marker = (s.rect.move(s.at[0] * muster.zoom, s.at[1] * muster.zoom) for s in stands)
    assert stands[-1].zone and not stands[-1].pin
    strays = [math.dist(stand.at, stand.pin or stand.at) for stand in stands[:-1]]
    assert marker.colliderect(armies[strays.index(min(strays))])
