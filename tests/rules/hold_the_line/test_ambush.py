"""Springing the ambush, and keeping it secret."""

from random import Random

import msgspec
import pytest

from tests.rules.hold_the_line.table import BLUE, FIELD, NORTH, ORANGE, Table, shoot
from wartable.rules.hold_the_line import orders
from wartable.rules.hold_the_line.orders import Place
from wartable.rules.hold_the_line.position import Stage, Where

pytestmark = pytest.mark.rule("HL-29")


def lying_in_wait(enemy="rifle", at=(20, 20)):
    table = Table(2)
    guns, attackers = table.orange("anti_tank_gun"), table.blue(enemy, at)
    table.position.companies[2].ambush = guns.id
    table.start(ORANGE)
    return table, guns, attackers


def hiding(choice):
    """Two against two. The first defender has put one of three platoons in ambush."""
    table = Table(2)
    table.position.turn = 0
    held = [table.orange(t).id for t in ("rifle", "anti_tank_gun truck", "medium_tank")]
    table.go_to(Stage.DISPOSITIONS, BLUE)
    ambush = held.pop(choice)
    table.give(orders.Dispose(tuple(held), ambush), seat=2)
    table.give(orders.Dispose(()), seat=3)
    for seat in 2, 3:
        table.give(orders.PlaceRest(), seat=seat)
    table.end_step()
    table.end_step()
    return table, ambush


def all_shown_to(table, viewer):
    view = table.battle.view(viewer)
    events = [event for event in table.referee.transcript.events if event.visible_to(viewer)]
    cards = [view.card(platoon.id) for platoon in view.platoons if platoon.teams]
    told = [view.narrate(event) for event in events]
    return msgspec.json.encode(view.position), view.scene(), view.status(), cards, events, told


@pytest.mark.parametrize(
    ("enemy", "at", "good", "bad"),
    [
        ("rifle", (20, 20), (20, 37.1), (20, 37)),
        ("rifle", (52, 27), (52, 35), (52, 33.5)),
        ("armoured_car", (52, 27), (52, 36.1), (52, 36)),
        ("rifle", (5, 2), (20, 24.5), (20, 24.4)),
        ("rifle", (5, 2), (71.5, 40), (71.6, 40)),
    ],
    ids=["in view", "behind the hill", "recon", "own half", "own sector"],
)
def test_where_an_ambush_may_be_placed(enemy, at, good, bad):
    table, guns, _ = lying_in_wait(enemy, at)
    table.refuses(Place(guns.id, (bad,), NORTH), "HL-29")
    table.give(Place(guns.id, (good,), NORTH))


def test_in_concealing_terrain_an_ambush_need_only_be_over_4_away():
    table, guns, _ = lying_in_wait(at=(43.9, 7))
    table.position.attackers_at_top = False
    table.refuses(Place(guns.id, ((48.9, 7),), NORTH), "HL-29")
    table.give(Place(guns.id, (FIELD,), NORTH))


@pytest.mark.rule("HL-07")
def test_an_ambush_is_dug_in_and_fires_at_its_full_rate():
    table, guns, tank = lying_in_wait("medium_tank")
    table.give(Place(guns.id, ((20, 40),), NORTH))
    assert table.states(guns, "dug_in") == [True]
    assert table.events("ambushed")[0].reveals
    assert table.pool(shoot(guns, tank)) == {4: 2}


def test_an_ambush_may_be_kept_and_only_its_platoon_is_placed():
    table, guns, _ = lying_in_wait()
    table.refuses(Place(table.orange("rifle").id, ((20, 40),), NORTH), "HL-29")
    table.give(orders.Decline(), [1])
    table.refuses(Place(guns.id, ((20, 40),), NORTH), "HL-19")
    table.start(ORANGE)
    assert (guns.where, table.prompts) == (Where.HELD, (orders.SpringAmbush(2),))


@pytest.mark.parametrize("viewer", [(0,), (1,), (0, 1), ()])
def test_nothing_shown_to_attackers_or_onlookers_depends_on_the_choice(viewer):
    (one, _), (other, _) = hiding(0), hiding(1)
    assert all_shown_to(one, viewer) == all_shown_to(other, viewer)


@pytest.mark.parametrize("viewer", [(2,), (3,)])
def test_the_defender_and_his_teammate_see_it(viewer):
    (one, _), (other, _) = hiding(0), hiding(1)
    shown = zip(all_shown_to(one, viewer), all_shown_to(other, viewer), strict=True)
    position, scene, _, _, events, _ = (first != second for first, second in shown)
    assert position and scene and events


def test_an_attackers_guess_is_any_platoon_held_back_and_changes_nothing():
    table, ambush = hiding(1)
    view = table.battle.view((0,))
    guesses = {view.guess(Random(seed)).position.companies[2].ambush for seed in range(20)}
    assert guesses == {ambush - 1, ambush, ambush + 1}
    assert table.position.companies[2].ambush == ambush
