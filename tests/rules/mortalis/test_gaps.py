"""Nothing crosses a gap. The properties are judged by shapely, from the cross's own measures."""

import contextlib
import math

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BOMB,
    CANNON,
    FLAMER,
    FLYER,
    MORTAR,
    RIFLE,
    STAYS,
    TANK,
    Table,
    charge,
    drifts,
    shoot,
)
from wartable.core.errors import Refusal
from wartable.rules.mortalis import layout, orders
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import Way, Where

pytestmark = pytest.mark.rule("MO-19")

NORTH_HILL, EAST_HILL = (46, 19), (53, 26)
"""The north-east gap lies between them."""
CROSS = shapely.union(shapely.box(24, 0, 48, 72), shapely.box(0, 24, 72, 48))
GRAZE = 0.05


@pytest.mark.parametrize("gun", [RIFLE, BOMB, MORTAR, FLAMER], ids=lambda gun: gun.name)
def test_no_weapon_fires_across_a_gap(gun):
    table = Table()
    firer = table.blue((47, 21), guns=[gun])
    assert "gap" in table.refuses(shoot(firer, table.orange((51, 25))), "MO-19")
    table.allows(shoot(firer, table.green((48.5, 27))))


def test_nor_does_a_flyer_or_one_who_fires_at_it():
    table = Table()
    flyer, enemy = (
        table.blue(NORTH_HILL, like=FLYER, guns=[RIFLE]),
        table.orange(EAST_HILL, guns=[RIFLE]),
    )
    table.refuses(shoot(flyer, enemy), "MO-19")
    table.refuses(shoot(enemy, flyer), "MO-19")


def test_nobody_charges_jumps_or_walks_across_and_the_way_round_is_open():
    table = Table()
    jumper = table.blue(NORTH_HILL, kind=Kind.JUMP)
    table.refuses(charge(jumper, table.orange((55, 27))), "MO-19")
    assert "walls" in table.refuses(table.walk(jumper, NORTH_HILL, EAST_HILL), "MO-19")
    table.allows(table.walk(jumper, NORTH_HILL, (47.4, 24.6), (52, 25)))
    table.refuses(table.move(table.blue((30, 3)), 0, -2.6), "MO-19")


def test_a_blast_that_scatters_over_a_gap_is_lost_and_a_deep_strike_has_a_mishap():
    table = Table()
    beyond, target = table.green((53.8, 25)), table.orange((46, 20.5))
    table.give(shoot(table.blue((40, 10), guns=[BOMB]), target), *drifts(4, 6, 6))
    assert table.events("shell_lost") and beyond.models
    unit = table.arriving(Way.DEEP_STRIKE)
    table.give(orders.DeepStrike(unit.id, (47, 23)), *drifts(4, 6, 6), [1])
    assert unit.where is Where.GONE


def test_a_character_does_not_join_round_a_corner():
    table = Table()
    squad, captain = table.blue((49.6, 24.5)), table.blue((47.5, 22.4), character="independent")
    table.refuses(table.move(captain, 0, 0, squad), "MO-35")
    table.allows(table.move(captain, 0, 2, squad))


def test_an_explosion_kills_nobody_round_the_corner():
    table = Table()
    tank, squad = table.orange((46, 19), like=TANK), table.green((49.5, 24.6), (46, 26.5))
    table.give(shoot(table.blue((46, 5), guns=[CANNON]), tank), [4], [6], [6], [6], [4])
    assert table.places(squad) == [(49.5, 24.6)]


def test_a_barrage_kills_nobody_round_the_corner():
    table = Table()
    gun, squad = replace(MORTAR, area="large_blast"), table.orange((46, 25), (49, 24.6))
    target = table.green((47.4, 22.5), toughness=7)
    table.rolls(shoot(table.blue((40, 10), guns=[gun]), target), STAYS, [4])
    assert table.places(squad) == [(49, 24.6)]


def stays_on(one, other, width=0.0):
    """Whether the lane between two points is on the board. A case within a hair is thrown away."""
    lane = shapely.LineString([one, other]).buffer(width / 2 + 1e-6)
    verdict = CROSS.buffer(-GRAZE).covers(lane)
    assume(verdict == CROSS.buffer(GRAZE).covers(lane))
    return verdict


@st.composite
def round_a_corner(draw, margin=0.6):
    """A point on each side of one of the four gaps, the first at least `margin` from its wall."""
    east, south = draw(st.sampled_from([(1, 1), (1, -1), (-1, 1), (-1, -1)]))
    is_swapped, points = draw(st.booleans()), []
    for least in margin, 0.6:
        inside, along = least + draw(st.integers(0, 150)) / 100, draw(st.integers(-50, 450)) / 100
        x, y = (12 - inside, 12 + along)[:: -1 if is_swapped else 1]
        points.append((round(36 + east * x, 2), round(36 + south * y, 2)))
        is_swapped = not is_swapped
    assume(math.dist(*points) > margin + 0.6)
    return points


def inside_of(point):
    """A place in the Killing Ground that sees a point near one of its corners."""
    return tuple(33 if along < 36 else 39 for along in point)


def is_allowed(table, order):
    with contextlib.suppress(Refusal):
        table.allows(order)
        return True
    return False


quick = settings(max_examples=30, derandomize=True, deadline=None, database=None)


@quick
@given(round_a_corner())
def test_sight_fire_and_moves_go_exactly_where_the_board_does(points):
    here, there = points
    assume(math.dist(here, there) > 2.1)
    table = Table()
    jumper = table.blue(here, kind=Kind.JUMP)
    assert is_allowed(table, table.walk(jumper, here, there)) == stays_on(here, there, 1)
    for gun in RIFLE, MORTAR, FLAMER:
        table = Table()
        one, other = table.blue(here, guns=[gun]), table.orange(there, guns=[gun])
        for order in shoot(one, other), shoot(other, one):
            assert is_allowed(table, order) == stays_on(here, there)


@quick
@given(round_a_corner(), st.integers(1, 12), st.integers(2, 6))
def test_a_blast_hits_only_what_it_reaches_over_the_board(points, hour, die):
    aim, bystander = points
    table, far, angle = Table(), die + 1 - 3, math.radians(30 * hour)
    target, other = table.orange(aim, toughness=10), table.green(bystander)
    firer = table.blue(inside_of(aim), guns=[replace(BOMB, area="large_blast")])
    table.rolls(shoot(firer, target), *drifts(hour, 1, die), rest=6)
    (blast,) = table.events("blasted") + table.events("shell_lost")
    centre = aim[0] + far * math.sin(angle), aim[1] - far * math.cos(angle)
    assume(abs(math.dist(centre, bystander) - 3) > GRAZE)
    lands = stays_on(aim, centre)
    assert (blast.cause == "blasted") == lands
    is_hit = lands and math.dist(centre, bystander) < 3 and stays_on(centre, bystander)
    told = table.events("unharmed") + table.events("killed")
    assert any(event.pieces == (other.id,) for event in told) == is_hit


@quick
@given(round_a_corner())
def test_a_template_laid_past_a_corner_burns_nobody_behind_it(points):
    here, bystander = points
    corner = tuple(24 if a < 36 else 48 for a in here)
    past = [round(c + (36 - c) / 12 * 0.6, 2) for c in corner]
    assume(min(math.dist(past, at) for at in points) > 1.1)
    table = Table()
    other, target = table.green(bystander), table.orange(tuple(past))
    table.rolls(shoot(table.blue(here, guns=[FLAMER]), target), rest=4)
    assert target.where is Where.GONE
    assert other.where is Where.TABLE or stays_on(here, bystander)


@quick
@given(round_a_corner(margin=1.1))
def test_an_explosion_reaches_exactly_where_the_board_does(points):
    here, bystander = points
    assume(1.6 < math.dist(here, bystander) < 7.4)
    table = Table()
    tank, other = table.orange(here, like=TANK, length=None), table.green(bystander)
    firer = table.blue(inside_of(here), guns=[replace(CANNON, strength=10)], toughness=10)
    table.rolls(shoot(firer, tank), rest=6)
    assert tank.where is Where.GONE
    assert (other.where is Where.GONE) == stays_on(here, bystander)


@pytest.mark.rule("MO-19")
@pytest.mark.parametrize("off", [(-1, 30), (73, 30), (30, -1), (30, 73)])
def test_no_line_leaves_by_an_outer_edge(off):
    assert not layout.joined(off, layout.MIDDLE)
    assert not layout.joined(layout.MIDDLE, off)
