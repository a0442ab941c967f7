"""What a player is told that a unit can do, and what came of it."""

import pytest

from tests.rules.rising_tide.table import ASSAULT, FAIL, NORTH, RUN, Table, row, shoot
from wartable.core.guide import Draft
from wartable.rules.rising_tide.orders import ChooseUnit, Helm, Hold, Losses, Move, Reaction
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, Stage
from wartable.rules.rising_tide.showing import scene


def guide(table, unit=None):
    return table.battle.guide(ChooseUnit(DEFENDER), Draft(piece=unit and unit.id))


def test_nobody_is_told_to_click_a_marked_enemy_when_none_is_marked():
    table = Table()
    squad, gun = table.squad((30, 30)), table.gun((40, 38), facing=NORTH)
    assert all("has no target" in guide(table, unit).text for unit in (squad, gun))
    table.band((40, 28))
    assert all("a marked enemy" in guide(table, unit).text for unit in (squad, gun))


def test_a_unit_in_the_water_is_told_how_far_it_swims():
    table = Table()
    assert 'to swim 2"' in guide(table, table.squad((10, 30))).text
    assert 'to wade 3"' in guide(table, table.squad((10, 34), armour="powered")).text
    assert 'to walk 6"' in guide(table, table.squad((19, 38), (21, 38))).text


def test_the_vips_are_dragged_with_an_escort_that_is_free_to_go():
    table = Table()
    table.put_vips((30, 30))
    table.squad((32, 30)), table.band((34, 30))
    assert table.vips.id not in guide(table).ready
    free = table.squad((27, 30))
    assert f"Drag {free.name} to walk" in guide(table, table.vips).text


def test_a_unit_that_fights_where_it_stands_is_not_said_to_charge():
    table = Table()
    squad, _ = table.squad((32, 30)), table.band((34, 30))
    table.pool(Move(squad.id, ASSAULT, table.tracks(squad, 0, 0)))
    assert table.battle.narrate(table.events("assault")[0])[0] == f"{squad.name} fights on"


def test_a_reaction_that_cannot_kill_gives_its_chance_to_harm():
    table = Table()
    guard, band = table.squad((30, 30), arms="pistol"), table.band(*row(36, 30, 3))
    text = table.battle.guide(Reaction(DEFENDER, guard.id, (band.id,)), Draft()).text
    assert text.endswith("Chance to harm: 50%; to kill: 0%.")


def test_the_summary_counts_the_fallen_and_lists_benefits_only_if_a_vip_escaped():
    table = Table()
    table.kill(table.band(*row(30, 30, 3)))
    assert "the defender 0 of 2, the attacker 3 of 3" in repr(table.battle.summary())
    assert "next game" not in repr(table.battle.summary())
    table.position.escaped = table.vips.figures[:1]
    assert "next game" in repr(table.battle.summary())


def told(table, unit, point, mode=""):
    draft = Draft(piece=unit.id, point=point, mode=mode)
    return repr(table.battle.preview(ChooseUnit(unit.side), draft).tip)


def test_passengers_are_told_whether_they_would_land_or_swim_and_what_they_would_leave():
    table = Table()
    afloat = table.passengers(table.craft("raft", (10, 30)), 13)
    ashore = table.passengers(table.craft("armed_boat", (19, 80)), 2)
    texts = [
        table.battle.guide(ChooseUnit(ATTACKER), Draft(piece=u.id)).text for u in (afloat, ashore)
    ]
    assert 'over the side and swim 2"' in texts[0] and 'land and walk 6"' in texts[1]
    assert "would stay aboard" in told(table, afloat, (16, 30))
    assert "stays on Armed boat" in told(table, ashore, (25, 80))


def test_a_move_that_stops_short_says_why():
    table = Table()
    squad = table.squad((33, 38))
    assert "foot of a slope" in told(table, squad, (38, 38), "run")
    assert "foot of a slope" not in told(table, squad, (33, 30), "run")
    table.band((33, 31))
    assert "Only an assault" in told(table, squad, (33, 33))
    assert "Only an assault" not in told(table, squad, (30, 40))


def test_a_unit_that_fails_its_roll_shows_the_way_that_it_was_sent():
    table = Table()
    squad = table.squad((24, 30))
    table.give(table.move(squad, 10, pace=RUN), FAIL)
    (trail,) = table.battle.guide(table.prompt, Draft()).shapes
    assert trail.points[0] == (24, 30) and trail.points[-1] == pytest.approx((30, 30), abs=0.1)


def test_passengers_ride_in_the_ghost_of_their_boat():
    table = Table(Stage.BOATS)
    band = table.passengers(boat := table.craft("boat", (6, 30)), 3)
    hull, riders = table.battle.preview(Helm(ATTACKER), Draft(piece=boat.id, point=(10, 30))).ghosts
    assert hull.models[0].at == (10, 30) and [model.id for model in riders.models] == band.figures
    assert all(abs(model.at[0] - 10) < 2 for model in riders.models)


def test_the_log_gives_every_score_that_a_shot_needed():
    table = Table()
    squad = table.squad((30, 30), (19, 30))
    assert table.pool(shoot(squad, table.band((30, 22)))) == {4: 2, 5: 2}
    assert "4 dice needing 4+ or 5+" in table.battle.narrate(table.events("fired")[0])[1]


def logged(table, cause):
    return table.battle.narrate(table.events(cause)[-1])


def test_the_button_after_a_failed_roll_gives_the_distance_that_it_goes():
    table = Table()
    squad = table.squad((24, 30))
    table.give(table.move(squad, 2, pace=RUN), FAIL)
    button = table.battle.guide(table.prompt, Draft()).buttons[-1]
    assert button.label == 'Go 2" that way'


@pytest.mark.parametrize("enemy_to_go", [True, False])
def test_the_log_says_that_play_passes_only_when_it_does(enemy_to_go):
    table = Table()
    band = table.band((24, 30))
    table.band((24, 40))
    for unit in table.battle.units:
        unit.tried = unit.side == DEFENDER
    table.squad((30, 60)).tried = not enemy_to_go
    table.give(Hold(band.id), FAIL)
    assert (table.position.side == DEFENDER) is enemy_to_go
    assert ("play passes" in logged(table, "failed")[1]) is enemy_to_go


@pytest.mark.parametrize(("armour", "verb"), [("light", "swims"), ("powered", "wades")])
def test_the_log_says_how_a_unit_crosses_water(armour, verb):
    table = Table()
    squad = table.squad((10, 30), armour=armour)
    table.do(table.move(squad, 1))
    assert logged(table, "walk")[0] == f'{squad.name} {verb} 1"'


def test_the_log_says_where_the_hits_on_the_vips_fell():
    table = Table()
    table.put_vips((30, 30), (31.5, 30))
    table.squad((30, 32))
    band = table.band(*row(30, 22, 3))
    assert "VIPs killed on average" in repr(
        table.battle.preview(ChooseUnit(ATTACKER), Draft(piece=band.id, target=table.vips.id)).tip
    )
    table.do(shoot(band, table.vips), [6, 6, 6], [1, 3, 3], [6, 1])
    assert "1 fell on VIPs and 2 on those beside them, with 1 saved" in logged(table, "fired")[1]


def test_the_vips_are_plural():
    table = Table()
    table.put_vips((30, 30))
    band = table.band((30, 50), arms="pistol")
    assert "The VIPs are " in str(table.refuses(shoot(band, table.vips), "RT-31"))


def test_losses_that_leave_no_more_choice_are_not_asked_for():
    table = Table()
    first, second, third = (band := table.band(*row(30, 30, 3))).figures

    def after_picking(killed, suppressed):
        prompt = Losses(ATTACKER, band.id, (first, second, third), killed, suppressed)
        return table.battle.preview(prompt, Draft(piece=band.id, model=second)).outcome

    forced = after_picking(1, 2)
    assert forced.killed == (second,) and set(forced.suppressed) == {first, third}
    assert isinstance(after_picking(1, 1), Draft) and isinstance(after_picking(2, 1), Draft)


def test_the_cheapest_losses_keep_those_already_picked():
    table = Table()
    band = table.band(*row(30, 30, 4))
    prompt = Losses(ATTACKER, band.id, tuple(band.figures), 2, 1)
    for figure in band.figures:
        order = table.battle.guide(prompt, Draft(picked=(figure,))).buttons[-1].does
        table.battle.check(prompt, order)
        assert figure in order.killed


def test_the_top_bar_says_when_the_game_ended():
    table = Table()
    table.put_vips((30, 30))
    band = table.band((30, 22))
    table.do(shoot(band, table.vips), [6], [1])
    assert table.result and scene.status(table.battle) == "Ended in turn 1"
