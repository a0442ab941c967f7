"""What `hard` sees in Battlefield that `bot` does not."""

from tests.bots.games import decisions, start
from tests.rules.battlefield.table import ASSAULT, Table, at
from wartable.bots.battlefield import courses, opening, planning
from wartable.bots.battlefield.assigning import Assignment
from wartable.bots.players import HARD
from wartable.rules.battlefield import orders


def test_the_commander_takes_the_best_vehicle_and_the_next_driver_the_fastest():
    table = Table()
    rifles, commander = table.spare("riflemen"), table.spare("officer")
    car, _, tank = (table.empty(t, "C9") for t in ("jeep", "light_tank", "heavy_tank"))
    assert opening.crews(table.battle, 0) == [(commander, tank), (rifles, car)]


def test_every_crew_of_the_opening_boards_in_the_first_turn():
    referee = start("battlefield")
    given = [order for _, order in decisions(referee, HARD, 1)]
    crews = [pair for team in (0, 1) for pair in opening.crews(referee.state, team)]
    assert len(crews) == 8
    assert all(orders.Board(soldier.id, ride.id) in given for soldier, ride in crews)


def test_only_an_enemy_who_could_change_an_objective_is_at_stake():
    table = Table(ASSAULT, objectives={"E5": None}, options={"turns": 3})
    table.soldier("riflemen", "E5")
    rival, straggler = table.soldier("riflemen", "E5", 1), table.soldier("riflemen", "N10", 1)
    stakes = Assignment(table.battle, planning.make_plan(table.battle, 0)).stakes()
    assert stakes[rival.id] > 0.3 and stakes[straggler.id] == 0


def test_a_gun_can_fight_for_an_objective_from_outside_unless_its_view_is_blocked():
    def posts(**terrain):
        table = Table(objectives={"E5": None}, terrain=terrain)
        gun = table.manned("heavy_tank", "C5")
        ways = courses.courses(table.battle, planning.make_plan(table.battle, 0), gun)
        return [way.contender.post for way in ways if way.task.stays]

    assert posts() == [at("C5")] and posts(forest="D5") == []
