"""Where the defence of `hard` differs from the bot's."""

import math

from tests.rules.rising_tide.table import Table, row
from wartable.bots.rising_tide import escorting


def test_a_squad_that_is_no_escort_stands_between_the_aircraft_and_the_attackers():
    table = Table()
    table.put_vips((30, 30))
    squad = table.squad(*row(58, 68, 3))
    table.band(*row(76, 60, 3))
    move = escorting.guard_the_pad(table.battle, squad)
    assert all(
        math.dist(t.path[-1], (66, 60)) < math.dist(t.path[0], (66, 60)) - 3 for t in move.tracks
    )
    assert escorting.guard_the_pad(table.battle, table.squad(*row(32, 33, 3))) is None
