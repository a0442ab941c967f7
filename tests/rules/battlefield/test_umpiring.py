"""The umpire's dials for crews and the turn."""

from tests.rules.battlefield.table import ASSAULT, Table, board, move


def dial(dials, key):
    return next(each for each in dials if each.key == key)


def test_a_soldier_who_has_boarded_is_shown_aboard_wherever_he_drives():
    t = Table(ASSAULT)
    soldier, truck = t.soldier("riflemen", "E5"), t.empty("truck", "E5")
    t.empty("fighter", "E5")
    t.give(board(soldier, truck))
    t.give(move(truck, "F5"))
    aboard = dial(t.battle.umpire().dials_of(soldier.id), "aboard")
    assert (aboard.value, aboard.values) == ("Truck", ["Nothing", "Truck"])


def test_a_pilot_in_the_air_is_shown_aboard():
    t = Table()
    pilot = t.pilot(t.aloft("fighter"))
    assert dial(t.battle.umpire().dials_of(pilot.id), "aboard").value == "Fighter"


def test_only_a_game_of_so_many_turns_limits_the_turn():
    counted, timed = (Table(options={"minutes": n}).battle.umpire() for n in (0, 60))
    assert 8 not in dial(counted.dials(), "turn").values
    assert 8 in dial(timed.dials(), "turn").values
