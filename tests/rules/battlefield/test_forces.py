"""Teams, and what they may field."""

import pytest
from msgspec import structs

from tests.rules.battlefield.table import BLUE, BOARD, ORANGE, PROFILES, Table, kit_with
from wartable.content.scenarios import find_scenario
from wartable.core.errors import BadInput
from wartable.rules import set_up
from wartable.rules.battlefield.orders import LaySheets, TakeForce
from wartable.rules.battlefield.position import RESERVE, Phase


def choosing(**options):
    table = Table(Phase.SHEETS, options={"players": 2, "soldiers": 2} | options)
    table.give(LaySheets(BOARD))
    return table


SIX = ("riflemen",) * 6


@pytest.mark.rule("BF-01")
@pytest.mark.parametrize("players", range(1, 7))
def test_the_teams_have_equally_many_players(players):
    seats = Table(options={"players": players}).battle.setup.seats
    assert [seat.side for seat in seats] == [BLUE] * players + [ORANGE] * players


@pytest.mark.rule("BF-01")
@pytest.mark.parametrize("players", [0, 7])
def test_a_team_has_one_to_six_players(players):
    with pytest.raises(BadInput, match="from 1 to 6"):
        set_up(find_scenario("battlefield"), {"players": players}, 0)


@pytest.mark.rule("BF-01")
@pytest.mark.parametrize(
    ("players", "soldiers", "warned"), [(3, 2, False), (1, 7, True), (4, 2, True)]
)
def test_more_than_six_soldiers_a_team_draws_a_warning(players, soldiers, warned):
    table = Table(options={"players": players, "soldiers": soldiers})
    assert bool(table.battle.warnings()) == warned


@pytest.mark.rule("BF-02")
def test_the_pool_is_the_soldiers_in_play_and_two():
    table = choosing()
    table.refuses(TakeForce(SIX[:5]), "BF-02")
    table.refuses(TakeForce((*SIX, "riflemen")), "BF-02")
    table.give(TakeForce(SIX))
    assert [(u.type, u.team, u.where) for u in table.position.units] == [
        ("riflemen", BLUE, RESERVE)
    ] * 6


@pytest.mark.rule("BF-02")
def test_six_soldiers_cost_at_most_forty():
    table, five = choosing(), ("sniper", "sniper", "machine_gun", "riflemen", "at_rocket")  # 37
    table.refuses(TakeForce((*five, "at_rocket")), "BF-02")
    table.give(TakeForce((*five, "riflemen")))


@pytest.mark.rule("BF-03")
def test_a_pool_of_six_has_sixty_points_for_any_vehicles_and_aircraft():
    table = choosing()
    table.refuses(TakeForce((*SIX, "medium_tank", *["light_tank"] * 3)), "BF-03")  # 61
    table.refuses(TakeForce((*SIX, *["fighter"] * 5)), "BF-03")
    table.give(TakeForce((*SIX, *["half_track"] * 10)))
    table.give(TakeForce((*SIX, *["fighter"] * 3, *["half_track"] * 3)), [6, 6], [1, 1])


@pytest.mark.rule("BF-02", "BF-03")
def test_as_written_the_pool_and_both_budgets_follow_the_players():
    table, three = choosing(pool="players"), ("sniper", "machine_gun", "machine_gun")  # 27
    table.refuses(TakeForce(SIX), "BF-02")
    table.refuses(TakeForce((*three, "at_rocket")), "BF-02")
    table.refuses(TakeForce((*three, "riflemen", "light_tank", "fighter", "fighter")), "BF-03")
    table.give(TakeForce((*three, "riflemen", "light_tank", "light_tank", "fighter")))


@pytest.mark.rule("BF-04")
@pytest.mark.parametrize(
    "models", [(*SIX, "barbed_wire"), (*SIX, "rifle_platoon"), (*SIX[:5], "headquarters")]
)
def test_barred_units_cannot_be_taken(models):
    choosing().refuses(TakeForce(models), "BF-04")


@pytest.mark.rule("BF-04")
def test_a_commander_with_a_nationality_can_be_taken():
    table = choosing()
    table.give(TakeForce((*SIX[:5], "officer")))
    assert table.position.units[-1].type == "officer"


@pytest.mark.rule("BF-32", "BF-37", "BF-38")
@pytest.mark.parametrize(
    ("type", "change"), [("conscripts", 1), ("paratroops", -2), ("partisans", 2), ("hero", 0)]
)
def test_abilities_change_the_price(type, change):
    assert kit_with().price(type) == PROFILES[type].cost + change


@pytest.mark.rule("BF-37")
def test_the_budget_counts_the_changed_price():
    table = choosing()
    table.refuses(TakeForce((*["paratroops"] * 5, "sniper")), "BF-02")  # 5 × 6 + 11
    table.give(TakeForce(("paratroops",) * 6))


@pytest.mark.rule("BF-04")
def test_a_soldier_without_a_nationality_can_be_taken_if_he_is_no_commander():
    stateless = structs.replace(PROFILES["riflemen"], has_nationality=False)
    table = Table(Phase.SHEETS, options={"soldiers": 1}, profiles={"stateless": stateless})
    table.give(LaySheets(BOARD))
    table.give(TakeForce(("stateless",) * 3))
    assert len(table.position.units) == 3
