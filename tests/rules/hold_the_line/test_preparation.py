"""From the choice of companies to the defenders' deployment."""

import pytest

from tests.rules.hold_the_line.table import BLUE, NORTH, ORANGE, SCENARIO, Table, row, shoot
from wartable.core.errors import BadInput
from wartable.rules import set_up
from wartable.rules.hold_the_line import orders
from wartable.rules.hold_the_line.kit import Roster
from wartable.rules.hold_the_line.orders import Dispose, Place, PlaceObjective, TakeForce
from wartable.rules.hold_the_line.position import Stage, Where

ARMS = {"infantry": "rifles", "mechanised": "motor_rifles", "tank": "light_tanks"}


def force(arm="infantry", platoons=6, **more):
    return TakeForce(Roster("trained", "confident", (f"{arm}_hq", *[ARMS[arm]] * platoons), **more))


def mustered(blue, orange, *throws, **options):
    table = Table(len(blue), fresh=True, **options)
    *first, last = (force(arm) for arm in (*blue, *orange))
    for order in first:
        table.give(order)
    table.give(last, *throws)
    return table


def disposing(platoons):
    table = Table()
    table.position.turn = 0
    held = [table.orange("rifle rifle").id for _ in range(platoons)]
    table.go_to(Stage.DISPOSITIONS, BLUE)
    return table, held


def deploying(types, players=1):
    table = Table(players)
    table.position.turn = 0
    platoon = table.orange(types)
    platoon.where = Where.DEPLOYING
    table.go_to(Stage.DEPLOYMENT, BLUE)
    return table, platoon


@pytest.mark.rule("HL-01", "HL-02")
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_teams_are_equal_and_each_pair_has_six_feet_by_four(players):
    battle = Table(players, fresh=True).battle
    assert [seat.side for seat in battle.setup.seats] == [0] * players + [1] * players
    assert (battle.country.table.width, battle.country.table.depth) == (72 * players, 48)


@pytest.mark.rule("HL-01")
@pytest.mark.parametrize(
    "options", [{"players": "2v3"}, {"players": 0}, {"players": 5}, {"points": "600,1500"}]
)
def test_unequal_teams_or_points_are_refused_with_the_clause(options):
    with pytest.raises(BadInput, match="HL-01"):
        set_up(SCENARIO, options, 0)


@pytest.mark.rule("HL-01")
def test_a_company_spends_its_points_and_no_more():
    table = Table(fresh=True)
    assert "700" in table.refuses(force(platoons=7), "HL-01")
    assert "500" in table.refuses(force(platoons=5), "HL-01")
    table.give(force(platoons=6))


@pytest.mark.rule("HL-01")
@pytest.mark.parametrize(
    ("platoons", "reason"),
    [
        (("rifles",) * 6, "one headquarters"),
        (("infantry_hq", "tank_hq", *("rifles",) * 6), "one headquarters"),
        (("tank_hq", "light_tanks", *("rifles",) * 5), "2 tank platoons"),
        (("infantry_hq", "dragons"), "dragons"),
    ],
)
def test_a_company_has_one_headquarters_and_two_platoons_of_its_arm(platoons, reason):
    order = TakeForce(Roster("trained", "confident", platoons))
    assert reason in Table(fresh=True).refuses(order, "HL-01")


@pytest.mark.rule("HL-08")
def test_only_one_player_of_a_side_buys_air_support():
    table, with_air = Table(2, fresh=True), force(platoons=5, air="limited")
    table.give(with_air)
    table.refuses(force(platoons=5, air="sporadic"), "HL-08")
    table.give(force())
    table.give(with_air)
    assert [company.air_dice for company in table.position.companies] == [5, 0, 5, 0]


@pytest.mark.rule("HL-09")
def test_a_warrior_may_be_on_both_sides_but_not_twice_on_one():
    table = Table(2, fresh=True)
    table.give(force(warrior="badger"))
    table.refuses(force(warrior="badger"), "HL-09")
    table.give(force(warrior="old_bear"))
    table.give(force(warrior="badger"))


@pytest.mark.rule("HL-02")
@pytest.mark.parametrize(("lots", "sectors"), [(([1], [1]), [0, 1, 2]), (([3], [1]), [2, 0, 1])])
def test_the_pairs_are_drawn_by_lot(lots, sectors):
    table = mustered(["tank"] * 3, ["tank"] * 3, *lots, attackers="blue")
    assert [company.sector for company in table.position.companies] == [0, 1, 2, *sectors]


@pytest.mark.rule("HL-03")
@pytest.mark.parametrize(
    ("dice", "chooser"), [([3, 3], ORANGE), ([5, 3], BLUE), ([4, 3, 6, 1], BLUE)]
)
def test_the_authors_sides_roll_at_plus_one_and_plus_two_and_a_tie_is_rolled_again(dice, chooser):
    blue, orange = ["tank", "mechanised", "infantry"], ["tank", "infantry", "infantry"]
    table = mustered(blue, orange, [1], [1], *([die] for die in dice))
    assert table.prompt == orders.ChooseRole(3 * chooser)


@pytest.mark.rule("HL-03")
def test_four_infantry_companies_add_only_three():
    table = mustered(["infantry"] * 4, ["tank"] * 4, [1], [1], [1], [1], [5])
    assert table.prompt == orders.ChooseRole(4)


@pytest.mark.rule("HL-03", "HL-04", "HL-05")
@pytest.mark.parametrize(("attack", "attacker"), [(True, ORANGE), (False, BLUE)])
@pytest.mark.parametrize(("top", "theirs", "own"), [(True, 36, 12), (False, 12, 36)])
def test_the_winner_picks_a_role_the_attacker_an_edge_and_the_defender_places_first(
    attack, attacker, top, theirs, own
):
    table = mustered(["tank"], ["tank"], [1], [2])
    table.give(orders.TakeRole(attack))
    assert table.prompts == (orders.ChooseEdge(attacker),)
    table.give(orders.TakeEdge(top))
    for seat in 1 - attacker, attacker:
        assert table.prompts == (orders.ChooseObjective(seat),)
        table.refuses(PlaceObjective((20, own)), "HL-05")
        table.give(PlaceObjective((20, theirs)))
    assert table.prompts == (orders.ChooseDisposition(1 - attacker),)


@pytest.mark.rule("HL-05")
@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ((20, 32), (20, 31.9)),
        ((20, 40), (20, 40.1)),
        ((8, 36), (7.9, 36)),
        ((64, 36), (64.1, 36)),
        ((20, 36), (92, 36)),
        ((58, 32), (62, 32)),
        ((20, 36), (float("nan"), 36)),
    ],
)
def test_an_objective_is_8_to_16_from_the_centre_and_8_from_the_sides(good, bad):
    table = mustered(["tank"] * 2, ["tank"] * 2, [1], attackers="blue")
    table.give(orders.TakeEdge(top=True))
    table.refuses(PlaceObjective(bad), "HL-05", seat=2)
    table.give(PlaceObjective(good), seat=2)


@pytest.mark.rule("HL-06")
@pytest.mark.parametrize(("platoons", "least"), [(4, 2), (5, 3)])
def test_half_the_platoons_rounded_up_stay_in_reserve_and_the_ambush_is_not_one(platoons, least):
    table, held = disposing(platoons)
    table.refuses(Dispose(tuple(held[: least - 1]), held[-1]), "HL-06")
    table.give(Dispose(tuple(held[:least]), held[-1]))
    deployed = [platoon.id for platoon in table.battle.platoons_of(ORANGE, Where.DEPLOYING)]
    assert deployed == [table.battle.commander(ORANGE).id, *held[least:-1]]


@pytest.mark.rule("HL-06")
def test_only_ones_own_platoons_are_held_back_each_once_and_never_the_commander():
    table, (one, other) = disposing(2)
    for wrong in one, table.battle.commander(ORANGE).id, table.blue("rifle").id, 99:
        table.refuses(Dispose((one,), wrong), "HL-06")
        table.refuses(Dispose((one, wrong)), "HL-06")
    table.give(Dispose((one, other)))


@pytest.mark.rule("HL-06")
def test_defenders_deploy_wholly_in_their_half_of_their_sector_and_leave_nobody_out():
    table, platoon = deploying("rifle", players=2)
    table.refuses(orders.Done(), "HL-06")
    for point in (20, 24.4), (71.6, 40):
        table.refuses(Place(platoon.id, (point,), NORTH), "HL-06")
    for point in (20, 24.5), (71.5, 40):
        table.give(Place(platoon.id, (point,), NORTH))
    table.give(orders.Done())


@pytest.mark.rule("HL-06", "HL-20")
def test_a_platoon_deploys_in_command_without_overlaps_and_out_of_the_river():
    table, platoon = deploying("rifle rifle")
    for points in row(20, 30, 2, 5.1), row(20, 30, 2, 0.9), row(61, 31, 2):
        table.refuses(Place(platoon.id, tuple(points), NORTH), "HL-20")
    table.refuses(Place(platoon.id, ((20, 30),), NORTH), "HL-06")
    table.give(Place(platoon.id, tuple(row(20, 30, 2, 5)), NORTH))


@pytest.mark.rule("HL-06")
@pytest.mark.parametrize(("mounted", "teams"), [(True, 2), (False, 1)])
def test_a_platoon_deploys_in_its_transports_or_leaves_them_behind(mounted, teams):
    table, platoon = deploying("anti_tank_gun truck")
    table.give(Place(platoon.id, ((20, 30),), NORTH, mounted))
    assert (len(platoon.teams), platoon.destroyed) == (teams, 0)
    assert any(table.states(platoon, "dug_in")) != mounted


@pytest.mark.rule("HL-07")
@pytest.mark.parametrize(("team", "needs"), [("rifle", 5), ("heavy_mg", 5), ("light_tank", 3)])
def test_those_on_foot_start_dug_in_concealed_and_gone_to_ground(team, needs):
    table, platoon = deploying(team)
    table.give(Place(platoon.id, ((20, 30),), NORTH))
    table.position.turn = 1
    assert table.pool(shoot(table.blue("rifle", (20, 20)), platoon)) == {needs: 2}
