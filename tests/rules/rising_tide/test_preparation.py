"""The island, the forces, and where they start."""

import math

import pytest

from tests.rules.rising_tide.table import GUNS, Table, column, row, shoot
from wartable.rules.rising_tide import deployment
from wartable.rules.rising_tide.battle import ESCORT_UNIT
from wartable.rules.rising_tide.kit import Squad
from wartable.rules.rising_tide.orders import Deploy, Done, Helm, Organise, Place, PlaceRest
from wartable.rules.rising_tide.position import ATTACKER, CRAFT, DEFENDER, GUN, TROOPS, Stage


def force(*sizes, support=("saw",), guns=GUNS):
    return Organise(tuple(Squad(size, support) for size in sizes), guns)


def bands(*sizes):
    return Organise(tuple(map(Squad, sizes)))


def units(table, side, role=TROOPS):
    return [unit for unit in table.battle.units if (unit.side, unit.role) == (side, role)]


def defender_deploying(**options):
    table = Table(Stage.ORGANISING, **options)
    table.give(force(5, 5, 5, 5))
    return table


def attacker_organising(**options):
    table = Table(Stage.ORGANISING, **options)
    table.position.side = ATTACKER
    return table


def attacker_deploying():
    table = attacker_organising()
    table.squad((52, 52))  # The first unit raised is always the escort.
    table.give(bands(5, 5, 5, 5), *[[5]] * 4)
    return table, units(table, ATTACKER)


def place(unit, *points, facing=0):
    return Place(unit.id, tuple(points), facing)


@pytest.mark.rule("RT-01")
def test_the_aircraft_stands_on_the_pad_on_the_highest_of_the_stacked_contours():
    battle = Table().battle
    assert battle.base_of(battle.aircraft).at == (60, 60)
    heights = [deployment.contour_of(battle, (x, 60)) for x in (19, 21, 37, 41, 45, 60)]
    assert heights == [0, 1, 2, 3, 4, 5]
    assert battle.island.top == 5


@pytest.mark.rule("RT-02")
@pytest.mark.parametrize(
    ("defenders", "armour", "sizes"),
    [
        ("veteran", "light", (5, 5, 5, 5)),
        ("regular", "light", (5, 5, 5, 5, 5, 5)),
        ("veteran", "powered", (5, 5)),
        ("regular", "powered", (5, 5, 5)),
    ],
)
def test_the_number_of_defenders(defenders, armour, sizes):
    table = Table(Stage.ORGANISING, defenders=defenders, armour=armour)
    table.refuses(force(4, *sizes[1:]), "RT-02")
    table.refuses(force(6, *sizes[1:]), "RT-02")
    table.give(force(*sizes))
    raised = [(len(unit.figures), unit.quality, unit.armour) for unit in units(table, DEFENDER)]
    assert raised == [(5, defenders, armour)] * len(sizes)
    crews = [*units(table, DEFENDER, GUN), *table.gunners]
    assert {(unit.quality, unit.armour) for unit in crews} == {(defenders, "light")}


@pytest.mark.rule("RT-02")
def test_a_unit_has_four_to_six_troops_and_one_or_two_support_weapons():
    table = Table(Stage.ORGANISING)
    table.refuses(force(3, 6, 6, 5), "RT-02")
    table.refuses(force(7, 4, 4, 5), "RT-02")
    for support in (), ("saw",) * 3, ("missile",), ("rifle",), ("catapult",):
        table.refuses(force(4, 4, 6, 6, support=support), "RT-02")
    table.give(force(4, 4, 6, 6, support=("saw", "rocket")))
    assert table.arms(units(table, DEFENDER)[0]) == ["saw", "rocket", *["assault_rifle"] * 2]


@pytest.mark.rule("RT-03")
def test_ten_unarmed_vips_huddle_ashore_with_one_touching_the_boat():
    table = Table()
    assert table.arms(table.vips) == [""] * 10
    places = table.places(table.vips)
    assert places[0][0] == pytest.approx(20.5, abs=0.021)
    assert 59 <= places[0][1] <= 61
    assert all(x >= 20.48 and math.dist((x, y), (20, 60)) < 5 for x, y in places)


@pytest.mark.rule("RT-03")
def test_the_escort_starts_by_the_vips_and_the_others_anywhere_on_land():
    table = defender_deploying()
    table.put_vips((21, 60))
    escort, other = units(table, DEFENDER)[:2]
    assert escort.id == ESCORT_UNIT
    rest = column(23, 57.75, 4)
    table.refuses(place(escort, (26.2, 60), *rest), "RT-03")
    table.give(place(escort, (26.05, 60), *rest))
    table.refuses(place(other, *row(80, 20.5, 5)), "RT-03")
    table.give(place(other, *row(80, 20.6, 5)))
    table.give(place(other, *row(52, 52, 5)))
    assert table.places(other) == row(52, 52, 5)
    table.refuses(Done(), "RT-03")


@pytest.mark.rule("RT-03")
def test_one_squad_but_not_the_escort_may_start_in_each_vehicle():
    table = defender_deploying(vehicles="mixed")
    escort, one, other, _ = units(table, DEFENDER)
    truck = units(table, DEFENDER, CRAFT)[0]
    table.refuses(Place(one.id, aboard=truck.id), "RT-03")
    table.give(place(truck, (50, 28)))
    table.refuses(Place(escort.id, aboard=truck.id), "RT-03")
    table.give(Place(one.id, aboard=truck.id))
    assert len(table.battle.passengers(truck)) == 5
    table.refuses(Place(other.id, aboard=truck.id), "RT-25")


@pytest.mark.rule("RT-04")
def test_there_are_eight_emplacements_with_a_mixture_of_heavy_weapons():
    table = Table(Stage.ORGANISING)
    two_kinds = ("missile", "anti_tank_gun") * 4
    for guns in GUNS[:7], (*GUNS, "missile"), two_kinds, (*GUNS[:7], "saw"):
        table.refuses(force(5, 5, 5, 5, guns=guns), "RT-04")
    table.give(force(5, 5, 5, 5))
    assert [table.arms(gun) for gun in units(table, DEFENDER, GUN)] == [[gun] for gun in GUNS]


@pytest.mark.rule("RT-04")
def test_emplacements_go_two_or_three_to_a_contour_from_the_second():
    table = defender_deploying()
    guns = units(table, DEFENDER, GUN)
    table.refuses(place(guns[0], (60, 35.9)), "RT-04")
    for gun, point in zip(guns, [*row(50, 36.1, 3, 5), *row(50, 42, 3, 5)], strict=False):
        table.give(place(gun, point))
    for y in 38, 42, 50:  # A fourth on a contour, or one that would leave contour 4 short
        table.refuses(place(guns[6], (70, y)), "RT-04")
    table.give(place(guns[6], (50, 46)))
    table.give(place(guns[7], (55, 46)))


@pytest.mark.rule("RT-04")
def test_an_emplacement_is_fixed_and_fires_within_ninety_degrees():
    table = Table()
    gun = table.gun((50, 22))
    inside, outside = table.band((60, 32.7)), table.band((57, 30))
    table.refuses(table.move(gun, 1), "RT-04")
    table.refuses(shoot(gun, outside), "RT-04")
    assert table.pool(shoot(gun, inside)) == {4: 4}


@pytest.mark.rule("RT-05")
@pytest.mark.parametrize(("defenders", "grade"), [("veteran", "regular"), ("regular", "green")])
def test_twenty_attackers_start_in_units_one_grade_below_the_defenders(defenders, grade):
    table = attacker_organising(defenders=defenders)
    for sizes in (5, 5, 5, 4), (5, 5, 5, 6), (3, 6, 6, 5), (7, 4, 4, 5):
        table.refuses(bands(*sizes), "RT-05")
    table.give(bands(4, 4, 6, 6), *[[1]] * 4)
    assert {(u.quality, table.battle.save(u)) for u in units(table, ATTACKER)} == {(grade, 0)}


@pytest.mark.rule("RT-05")
def test_attackers_start_on_the_shore():
    table, (band, *_) = attacker_deploying()
    for y in 20.5, 23.5:
        table.refuses(place(band, *row(60, y, 5)), "RT-05")
    for y in 20.6, 23.4:
        table.give(place(band, *row(60, y, 5)))
    table.refuses(Done(), "RT-05")


@pytest.mark.rule("RT-05")
def test_attackers_start_six_inches_apart_eighteen_from_the_vips_and_unengaged():
    table, (one, other, third, _) = attacker_deploying()
    table.put_vips((21, 60))
    table.refuses(place(one, *column(21, 79, 5)), "RT-05")
    table.give(place(one, *column(21, 79.1, 5)))
    table.refuses(place(other, *column(21, 92.2, 5)), "RT-05")
    table.give(place(other, *column(21, 92.3, 5)))
    table.squad((60, 25))
    table.refuses(place(third, *row(60, 21.8, 5)), "RT-05")
    table.give(place(third, *row(60, 21.6, 5)))


@pytest.mark.rule("RT-06")
def test_one_die_arms_a_whole_unit():
    table = attacker_organising()
    table.refuses(Organise((Squad(5, ("saw",)),) * 4), "RT-06")
    table.give(bands(5, 5, 5, 5), [1], [3], [4], [5])
    armed = [table.arms(unit) for unit in units(table, ATTACKER)]
    assert armed == [[weapon] * 5 for weapon in ("club", "pistol", "shotgun", "rifle")]


@pytest.mark.rule("RT-06")
def test_or_each_figure_has_a_die():
    table = attacker_organising(weapons="figure")
    table.give(bands(6, 6, 4, 4), range(1, 7), [1] * 6, [1] * 4, [1] * 4)
    armed = table.arms(units(table, ATTACKER)[0])
    assert armed == ["club", "pistol", "pistol", "shotgun", "rifle", "rifle"]


@pytest.mark.rule("RT-29")
@pytest.mark.parametrize(
    ("points", "reason"),
    [
        (row(62, 92, 5), "Hut"),
        (row(60, 28, 5, step=1.1), "overlap"),
        (row(56, 60, 5), "gunner"),
        ([*row(60, 28, 4), (68.8, 28)], "squadmate"),
    ],
)
def test_a_unit_put_where_it_cannot_stand_goes_back_with_the_reason(points, reason):
    table = defender_deploying()
    assert reason in table.refuses(place(units(table, DEFENDER)[1], *points), "RT-29")


@pytest.mark.parametrize(
    "points", [row(60, 28, 4), [(60.001, 28), *row(62, 28, 4)], [(math.nan, 28), *row(62, 28, 4)]]
)
def test_a_placing_needs_a_sound_point_for_each_figure(points):
    table = defender_deploying()
    assert "for each figure" in table.refuses(place(units(table, DEFENDER)[1], *points), "RT-03")


def test_a_dropped_unit_settles_about_the_point_or_says_why_it_cannot():
    table = defender_deploying()
    squad, gun = units(table, DEFENDER)[1], units(table, DEFENDER, GUN)[0]
    assert deployment.set_down(table.battle, squad, (8, 8), 0)[1] == "RT-03"
    reason, clause = deployment.set_down(table.battle, gun, (60, 58), 0)
    assert ("aircraft" in reason, clause) == (True, "RT-29")
    table.give(deployment.set_down(table.battle, squad, (60, 28), 0))
    assert all(math.dist(at, (60, 28)) < 3 for at in table.places(squad))


def test_the_program_can_place_the_rest():
    table = defender_deploying(vehicles="mixed")
    table.give(PlaceRest())
    assert table.prompt == Deploy(DEFENDER)
    contours = [
        deployment.contour_of(table.battle, table.places(gun)[0])
        for gun in units(table, DEFENDER, GUN)
    ]
    assert {contours.count(height) for height in range(2, max(contours) + 1)} <= {2, 3}
    table.give(Done())


def test_quick_start_asks_nothing_before_the_first_boats():
    table = Table(Stage.ORGANISING, setup="quick")
    table.dice.rest = 1
    assert table.prompt == Helm(ATTACKER)
    assert [len(unit.figures) for unit in units(table, ATTACKER)] == [5, 5, 5, 5, 4]
    assert table.battle.problems() == []
