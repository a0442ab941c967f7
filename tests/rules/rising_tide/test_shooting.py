"""Shooting, cover, saves, suppression and area weapons."""

import pytest

from tests.rules.rising_tide.table import COVER, FAIL, PASS, Table, column, row, scoring, shoot
from wartable.rules.rising_tide.orders import Hold, Lose, Losses, Move
from wartable.rules.rising_tide.position import ATTACKER

shooting, area = pytest.mark.rule("RT-31"), pytest.mark.rule("RT-32")


@shooting
@pytest.mark.parametrize(
    ("weapon", "reach", "dice"),
    [
        ("pistol", 8, 1),
        ("shotgun", 8, 2),
        ("rifle", 24, 1),
        ("assault_rifle", 24, 2),
        ("submachine_gun", 16, 3),
        ("saw", 32, 3),
        ("heavy_machine_gun", 36, 4),
        ("anti_tank_gun", 48, 2),
    ],
)
def test_each_weapons_range_and_dice(weapon, reach, dice):
    table = Table()
    squad = table.squad((30, 28), arms=weapon)
    table.refuses(shoot(squad, table.band((30 + 1.2 + reach + 0.05, 28))), "RT-31")
    table.kill(table.battle.units[-1])
    assert table.pool(shoot(squad, table.band((30 + 1.2 + reach, 28)))) == {4: dice}


@shooting
def test_only_figures_in_range_with_firearms_and_unsuppressed_fire():
    table = Table()
    band = table.band(*row(50, 28, 4), arms="rifle pistol club shotgun")
    table.suppress(band, 1)
    assert table.pool(shoot(band, table.squad((62, 28)))) == {5: 2}


@shooting
def test_nobody_fires_at_a_friend_or_with_a_club():
    table = Table()
    band = table.band((50, 28), arms="club")
    table.refuses(shoot(band, table.squad((55, 28))), "RT-31")
    table.refuses(shoot(table.band((50, 24)), band), "RT-31")


@shooting
@pytest.mark.parametrize(("quality", "needs"), [("green", 6), ("regular", 5), ("veteran", 4)])
def test_a_die_hits_on_the_firers_expertise(quality, needs):
    table = Table()
    band = table.band(*row(60, 28, 3))
    table.do(shoot(table.squad((50, 28), quality=quality), band), scoring(1, 2, needs))
    assert table.suppressed(band) == 1


@shooting
@pytest.mark.parametrize(
    ("places", "ducks", "cover"),
    [
        ([(41, 92)], False, 0),
        ([(37, 92)], False, 1),
        ([(51, 92)], False, 2),
        ([(37, 92)], True, 2),
        ([(51, 92)], True, 3),
        ([(37, 92), (39, 92)], False, 1),
        ([(37, 92), (39, 92), (39, 94)], False, 0),
        ([(37, 92), (37, 94), (39, 94)], False, 1),
        ([(39, 92), (34.9, 92), (34.9, 94)], False, 0),
    ],
)
def test_a_unit_has_the_cover_of_its_middle_figure_under_fire(places, ducks, cover):
    table = Table()
    band = table.band(*places)
    if ducks:
        table.do(table.move(band, 0, pace=COVER))
    assert table.pool(shoot(table.squad((46, 92)), band, aim=True)) == {3 + cover: 2}


@shooting
def test_an_emplacement_is_solid_cover():
    table = Table()
    assert table.pool(shoot(table.band((60, 28), quality="veteran"), table.gun((50, 28)))) == {6: 1}


@shooting
def test_a_score_above_six_takes_a_six_and_then_a_four():
    table = Table()
    squad = table.squad(*column(51, 90, 3))
    band = table.band(*column(46, 90, 3))
    table.do(shoot(band, squad), [6, 6, 5], [4, 3], [1])
    assert table.suppressed(squad) == 1


@shooting
def test_a_score_of_six_takes_no_second_die():
    table = Table()
    squad = table.squad(*column(37, 90, 3))
    table.do(shoot(table.band((46, 90)), squad), [6], [1])
    assert table.suppressed(squad) == 1


@shooting
@pytest.mark.parametrize(("armour", "save"), [("light", 5), ("powered", 3)])
def test_armour_saves(armour, save):
    table = Table()
    squad = table.squad(*row(50, 28, 4), armour=armour)
    table.do(shoot(table.band(*row(70, 28, 3)), squad), [5, 5, 5], scoring(1, 3, save))
    assert table.suppressed(squad) == 2


@shooting
def test_nothing_saves_against_anti_armour():
    table = Table()
    squad = table.squad(*row(50, 28, 4), armour="powered")
    table.do(shoot(table.band((70, 28), arms="anti_tank_gun"), squad), [5, 5])
    assert table.suppressed(squad) == 2


@shooting
@pytest.mark.parametrize(
    ("quality", "size", "already", "hits", "suppressed", "left"),
    [
        ("green", 6, 0, 1, 1, 6),
        ("green", 6, 0, 2, 1, 5),
        ("regular", 6, 0, 2, 2, 6),
        ("regular", 6, 0, 3, 2, 5),
        ("veteran", 6, 0, 3, 3, 6),
        ("veteran", 6, 0, 4, 3, 5),
        ("veteran", 1, 0, 1, 1, 1),
        ("veteran", 1, 0, 2, 0, 0),
        ("veteran", 1, 1, 1, 0, 0),
        ("green", 2, 0, 6, 0, 0),
    ],
)
def test_hits_suppress_up_to_the_limit_and_the_rest_kill(
    quality, size, already, hits, suppressed, left
):
    table = Table()
    band = table.band(*row(60, 28, size), quality=quality)
    table.suppress(band, already)
    table.do(shoot(table.squad(*row(50, 28, 3)), band), scoring(hits, 6, needs=4))
    assert (table.suppressed(band), len(band.figures)) == (suppressed, left)


@shooting
def test_the_owner_picks_and_those_already_suppressed_count_towards_the_limit():
    table = Table()
    band = table.band(*row(60, 28, 4))
    table.suppress(band, 1)
    pinned, one, other, last = figures = tuple(band.figures)
    squad = table.squad((50, 28))
    table.give(shoot(squad, band), PASS, [4, 4])
    assert table.prompt == Losses(ATTACKER, band.id, figures, 1, 1)
    for killed, suppressed in [
        ((), (one,)),
        ((one,), ()),
        ((one,), (one,)),
        ((one,), (pinned,)),
        ((one, one), (other,)),
        (tuple(squad.figures), (one,)),
    ]:
        table.refuses(Lose(killed, suppressed), "RT-31")
    table.give(Lose((other,), (last,)))
    members = table.battle.members(band)
    assert [(f.id, f.suppressed) for f in members] == [(pinned, True), (one, False), (last, True)]


@shooting
@pytest.mark.parametrize("die", [PASS, FAIL])
def test_the_suppressed_recover_at_the_end_of_their_next_activation(die):
    table = Table()
    band = table.band(*row(60, 28, 4))
    table.suppress(band, 2)
    table.give(Hold(band.id), die)
    assert table.suppressed(band) == 0


@area
@pytest.mark.parametrize(("weapon", "radius"), [("rocket", 1), ("missile", 2)])
def test_an_area_weapon_rolls_a_die_for_each_figure_in_its_area(weapon, radius):
    table = Table()
    edge = radius + 0.6
    band = table.band((60, 28), (60, 28 + edge), (60, 28 - edge - 0.05))
    order = shoot(table.squad((45, 28), arms=weapon), band, point=(60, 28))
    assert table.pool(order) == {4: 2}


@area
def test_it_strikes_friends_too_and_only_those_in_the_area_suffer():
    table = Table()
    band, friends = table.band((60, 30)), table.squad((60, 24.5), (60, 26))
    table.do(shoot(table.gun((45, 28), "missile"), band, point=(60, 28)), [4, 4])
    assert table.suppressed(band) == 1
    assert [figure.suppressed for figure in table.battle.members(friends)] == [False, True]


@area
@pytest.mark.parametrize(("at", "cover"), [((37, 92), 0), ((51, 92), 2)])
def test_it_ignores_soft_cover_but_no_better(at, cover):
    table = Table()
    order = shoot(table.squad((45, 92), arms="rocket"), table.band(at), point=at)
    assert table.pool(order) == {4 + cover: 1}


@area
def test_it_catches_all_the_passengers_of_a_boat():
    table = Table()
    band = table.passengers(table.craft("boat", (60, 12)), 7)
    assert table.pool(shoot(table.squad((60, 28), arms="rocket"), band, point=(60, 12))) == {4: 7}


@area
def test_its_point_is_in_range_arc_and_sight_and_by_the_target():
    table = Table()
    squad, band = table.squad((40, 28), arms="rocket"), table.band((65, 28))
    for point in (64.7, 28), (63.3, 28), None:
        table.refuses(shoot(squad, band, point=point), "RT-32")
    table.allows(shoot(squad, band, point=(64.6, 28)))
    gun, aside = table.gun((70, 22), "missile"), table.band((80, 32))
    table.refuses(shoot(gun, aside, point=(80, 32.2)), "RT-32")
    table.allows(shoot(gun, aside, point=(80, 31.8)))
    squad, hidden = table.squad((60, 97), arms="rocket"), table.band((71, 95))
    table.refuses(shoot(squad, hidden, point=(71, 95)), "RT-32")
    table.allows(shoot(squad, hidden, point=(71, 96.5)))


@area
@pytest.mark.parametrize(("point", "dice"), [((60, 28), 2 + 2), (None, 2)])
def test_the_rest_of_the_unit_fires_as_usual(point, dice):
    table = Table()
    squad = table.squad(*row(45, 28, 2), arms="rocket assault_rifle")
    assert table.pool(shoot(squad, table.band(*row(60, 28, 2)), point=point)) == {4: dice}


@shooting
def test_no_cover_is_better_than_hard():
    table = Table(numbers={"shooting": {"gun_cover": "hard"}})
    gun, band = table.gun((50, 28)), table.band((60, 28), quality="veteran")
    table.do(Move(gun.id, COVER))
    assert table.pool(shoot(band, gun, aim=True)) == {3 + 3: 1}
