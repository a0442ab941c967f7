"""What `hard` does in Hold the Line that `bot` does not."""

from tests.bots.test_looking_ahead import choice
from tests.rules.hold_the_line.table import BLUE, Table, row
from wartable.bots.hold_the_line import judging
from wartable.bots.players import BOT, HARD
from wartable.rules.hold_the_line import orders


def test_the_attacking_commander_crosses_the_centre_line_away_from_the_objectives_and_digs_in():
    table = Table()
    table.commander(BLUE, (68, 23))
    (track,) = choice(HARD, table.battle, table.prompt).tracks
    assert track.path[-1][1] > 24 and track.path[-1][0] > 64
    table = Table()
    commander = table.commander(BLUE, track.path[-1])
    assert choice(HARD, table.battle, table.prompt) == orders.DigIn(commander.id)


def test_an_attacking_platoon_that_one_more_loss_might_rout_falls_back():
    def gain(kind, destroyed):
        table = Table()
        table.blue("rifle", *row(28, 14, 3)).destroyed = destroyed
        return choice(kind, table.battle, table.prompt).tracks[0].path[-1][1] - 14

    assert gain(HARD, destroyed=2) < 0 < min(gain(HARD, destroyed=1), gain(BOT, destroyed=2))


def test_an_objective_with_enemies_near_and_no_guard_calls_for_a_defender():
    table = Table()
    guard = table.orange("rifle", *row(29, 38, 3))
    table.blue("rifle", *row(9, 28, 3))
    assert list(judging.unguarded(table.battle, guard)) == [(10, 38)]
    table.orange("rifle", *row(9, 39, 3))
    assert not judging.unguarded(table.battle, guard)
