"""What the window is told to say and draw, in the positions where a player needs it most."""

import math

import pytest

from tests.rules.mortalis.table import (
    BLUE,
    BOMB,
    CAPTAIN,
    FLAMER,
    FLYER,
    GREEN,
    PURPLE,
    RIFLE,
    TANK,
    Table,
    charge,
    drifts,
    replace,
    row,
    shoot,
)
from wartable.core.guide import Draft
from wartable.core.panels import Column, Gauge
from wartable.core.shapes import Label, Ring, Trail
from wartable.rules.mortalis import layout, orders
from wartable.rules.mortalis.position import Stage, Way
from wartable.rules.mortalis.showing import cards, dragging, guides, panels, scene

HEAVY, PISTOL = replace(RIFLE, type="heavy"), replace(RIFLE, type="pistol")


def lines(tip):
    items = tip.items if isinstance(tip, Column) else ()
    return [item.label if isinstance(item, Gauge) else item.text for item in items]


def guide(table, **draft):
    return guides.guide(table.battle, table.prompt, Draft(**draft))


def shot_tip(table, unit, target):
    table.go_to(Stage.SHOOTING, BLUE)
    draft = Draft(piece=unit.id, target=target.id)
    return lines(guides.preview(table.battle, table.prompt, draft).tip)


def red_rings(shapes):
    return [shape for shape in shapes if isinstance(shape, Ring) and shape.ink == "danger"]


@pytest.mark.parametrize(
    ("start", "end", "rival", "more", "said"),
    [
        (28, 31.5, False, {}, ["Holds the objective from here"]),
        (28, 31.4, False, {}, []),
        (28, 31.5, True, {}, ["Contests the objective from here"]),
        (28, 31.5, False, {"slot": "fast_attack"}, ["Contests the objective from here"]),
        (28, 31.5, False, {"like": TANK}, ["It can neither hold nor contest the objective"]),
        (32, 31.4, False, {}, ["It leaves the objective"]),
    ],
)
def test_a_drag_says_what_it_would_do_at_the_objective(start, end, rival, more, said):
    table = Table()
    unit = table.blue((36, start), **more)
    table.orange((36, 39 if rival else 50))
    assert lines(dragging.risks(table.battle, unit, table.tracks(unit, 0, end - start))) == said


@pytest.mark.parametrize(
    ("friend", "enemy", "why"),
    [((26, 5), 10, ""), ((30, 7), 10, "clear of friends"), ((26, 5), 20, "is out of range")],
)
def test_a_shot_says_why_its_template_is_not_laid(friend, enemy, why):
    table = Table()
    unit = table.blue((30, 5), guns=[FLAMER, RIFLE])
    table.blue(friend)
    said = [line for line in shot_tip(table, unit, table.orange((30, enemy))) if "not fire" in line]
    assert [line.endswith(why) for line in said] == [True] * bool(why)


def test_a_shot_at_a_lone_model_gives_the_chance_of_slaying_it():
    table = Table()
    unit, lone = table.blue((30, 5), guns=[RIFLE]), table.orange((30, 15), like=CAPTAIN)
    assert "Slain" in shot_tip(table, unit, lone)
    assert "Slain" not in shot_tip(table, unit, table.green((40, 15), (42, 15)))


@pytest.mark.parametrize(
    ("enemy", "spent", "offered"), [(15, "", True), (25, "", False), (15, "disembarked", False)]
)
def test_light_fire_is_offered_only_to_a_unit_that_could_then_charge(enemy, spent, offered):
    table = Table()
    unit = table.blue((30, 5), guns=[HEAVY, PISTOL])
    table.orange((30, enemy))
    table.go_to(Stage.SHOOTING, BLUE)
    unit.no_charge = spent
    labels = [button.label for button in guide(table, piece=unit.id).buttons]
    assert ("Ready to charge" in labels) is offered


def test_overwatch_shows_who_is_charging():
    table = Table(asks=(orders.Overwatch,))
    charger, target = table.blue((30, 5)), table.orange((30, 10), guns=[RIFLE])
    table.blue((34, 8))
    table.give(charge(charger, target))
    shown = guide(table)
    assert shown.text.startswith("Blue's Unit 0 charges")
    assert [ring.centre for ring in red_rings(shown.shapes)] == table.places(charger)
    assert Trail(((30, 5), (30, 10)), ink="danger") in shown.shapes


def test_a_deep_strike_is_ringed_in_red_only_while_it_is_a_mishap():
    table = Table(asks=(orders.Rescatter,))
    unit = table.arriving(Way.DEEP_STRIKE)
    table.orange((30, 33))
    table.give(orders.DeepStrike(unit.id, (30, 28)), *drifts(6, 2, 3))
    assert [ring.centre for ring in red_rings(guide(table).shapes)] == [(30, 33)]
    table.give(orders.Agree(), [3])
    assert table.places(unit) == [(30, 28)] and not red_rings(scene.scene(table.battle).shapes)


def test_a_blast_is_ringed_in_red_where_it_fell():
    table = Table()
    unit, target = table.blue((30, 5), guns=[BOMB]), table.orange((30, 15))
    table.rolls(orders.Shoot(unit.id, target.id), [3])
    assert [ring.centre for ring in red_rings(scene.scene(table.battle).shapes)] == [(30, 15)]


def test_the_armies_names_stand_in_the_gaps_where_they_hide_no_model():
    names = [each for each in scene.scene(Table().battle).shapes if isinstance(each, Label)]
    assert len(names) == 4 and not any(layout.on_board(name.at) for name in names)
    assert all(0 < along < layout.WHOLE for name in names for along in name.at)


@pytest.mark.parametrize(
    ("turn", "seat", "said"),
    [
        (4, PURPLE, "Adjusted after Blue's turn"),
        (5, GREEN, "Adjusted after Purple's turn"),
        (5, PURPLE, "Adjusted after Blue's turn, if play goes on"),
        (7, PURPLE, "The game ends before another adjustment"),
    ],
)
def test_the_tracker_promises_no_adjustment_that_may_never_come(turn, seat, said):
    table = Table()
    table.position.turn, table.position.seat, table.position.player_turns = turn, seat, 2
    assert panels.next_adjustment(table.battle) == said


def test_ending_a_phase_names_the_few_units_left_and_counts_many():
    table = Table()
    table.blue((26, 5)), table.blue((30, 5))
    assert guide(table).unused == "Unit 0 and Unit 1 can still move."
    table.blue((34, 5)), table.blue((38, 5))
    assert guide(table).unused == "4 units can still move."


def dragged(table, unit, point, **more):
    draft = Draft(piece=unit.id, model=unit.models[0], point=point, carrying=True, **more)
    return guides.preview(table.battle, table.prompt, draft)


def test_a_tank_dragged_against_a_wall_stops_beside_the_pointer():
    table = Table()
    order = dragged(table, table.blue((27, 5), like=TANK), (24.8, 11)).outcome
    assert math.dist(order.tracks[0].path[-1], (24.8, 11)) < 1.1
    table.allows(order)


def test_the_unit_to_be_joined_is_lit_and_not_marked_as_hit():
    table = Table()
    host, captain = table.blue((30, 10), (31.5, 10)), table.blue((30, 5), like=CAPTAIN)
    shown = dragged(table, captain, (30, 10), target=host.id)
    assert shown.outcome.onto == host.id and not shown.models
    assert [ring.centre for ring in shown.shapes if ring.ink == "legal"] == table.places(host)


def test_a_tank_that_has_sped_is_told_why_its_blast_is_not_fired():
    table = Table()
    tank, target = table.blue((30, 5), like=TANK, guns=[BOMB, RIFLE]), table.orange((30, 25))
    table.give(table.move(tank, 0, 7))
    assert "Bomb does not fire: it cannot be a snap shot" in shot_tip(table, tank, target)


def test_a_run_that_the_dice_cut_short_shows_its_way():
    table = Table(asks=(orders.Adjust,))
    table.give(table.run(table.blue((30, 5)), 0, 6), [2])
    (trail,) = [shape for shape in guide(table).shapes if isinstance(shape, Trail)]
    assert trail.points[0] == (30, 5) and trail.points[-1] == pytest.approx((30, 7), abs=0.02)


def test_the_log_says_into_which_square_a_reserve_has_come():
    table = Table()
    unit = table.arriving(seat=GREEN)
    table.go_to(Stage.MOVEMENT, GREEN)
    draft = Draft(piece=unit.id, point=(30, 68))
    table.give(guides.preview(table.battle, table.prompt, draft).outcome)
    assert table.battle.narrate(table.events("entered")[0])[0].endswith("into the south square")


def test_a_card_gathers_the_wounded_and_says_who_does_not_count_at_the_objective():
    table = Table()
    swarm = table.blue((34, 33), (35.5, 33), (37, 33), wounds=3, swarm=True)
    table.battle.models[swarm.models[0]].harm, table.battle.models[swarm.models[1]].harm = 1, 2
    states = cards.unit_card(table.battle, swarm).items[1].text
    assert states == "Does not count at the objective · Trooper: 1 and 2 wounds left"


def test_a_charge_on_a_tank_is_reckoned_in_hull_points():
    table = Table()
    unit, tank = table.blue((30, 5), strength=6), table.orange((30, 11), like=TANK)
    table.go_to(Stage.ASSAULT, BLUE)
    tip = guides.preview(table.battle, table.prompt, Draft(piece=unit.id, target=tank.id)).tip
    assert lines(tip)[-1].endswith("hull points dealt")


@pytest.mark.parametrize("point", [(33, 20), (40, 30), (30, 40), (60, 40)])
def test_an_arriving_flyer_ends_under_the_pointer_though_the_nearest_edge_is_too_near(point):
    table = Table()
    flyer = table.arriving(like=FLYER, slot="fast_attack")
    table.go_to(Stage.MOVEMENT, BLUE)
    draft = Draft(piece=flyer.id, point=point)
    table.give(guides.preview(table.battle, table.prompt, draft).outcome)
    assert table.places(flyer) == [pytest.approx(point, abs=0.05)]


def test_a_blast_warns_of_friends_as_often_as_it_hits_them():
    table = Table()
    firer, target = table.blue((30, 2), guns=[BOMB], bs=1), table.orange((30, 30))
    assert not any("your own" in line for line in shot_tip(table, firer, target))
    friends = table.blue(*row(27, 33, 5))
    (warning,) = (line for line in shot_tip(table, firer, target) if "your own" in line)
    places = [base.at for base in table.battle.unit_bases(friends.id)]
    landed = [r.state.position.scatters[0].landed for r in table.trials(shoot(firer, target), 600)]
    struck = sum(any(math.dist(at, place) <= 2 for place in places) for at in landed)
    assert int(warning.split()[-1].rstrip("%")) == pytest.approx(struck / 6, abs=3) and struck > 30


@pytest.mark.parametrize("stunned", [0, 1])
def test_a_flyer_that_cannot_turn_is_told_so(stunned):
    table = Table()
    flyer = table.blue((30, 28), like=FLYER)
    flyer.stunned = stunned
    table.go_to(Stage.MOVEMENT, BLUE)
    assert ("keeps it from turning" in guide(table, piece=flyer.id).text) == bool(stunned)
