"""Plays a fresh game's set-up as far as a test needs. Blue is first with terrain, and has the north
square; unless a test deals otherwise, the others follow clockwise."""

from tests.rules.mortalis.table import ROCKS, SOUTH, Table
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Roster
from wartable.rules.mortalis.position import Way

LEAST = "chief", "squad", "squad"
CORNERS = (24, 24), (48, 24), (48, 48), (24, 48)
IN_ORDER = [6, 6], [5, 5], [4, 4], [3, 3]


def army(*units):
    return orders.TakeForce(Roster("ours", units))


def raised(blue=LEAST, rolls=IN_ORDER, **options):
    table = Table(fresh=True, **options)
    for units in blue, LEAST, LEAST:
        table.give(army(*units))
    table.give(army(*LEAST), *rolls)
    return table


def cornered(pieces=(1, 1, 1, 1, 1), **options):
    """`pieces` are the D3s of the Killing Ground and then of the hills, from the north."""
    table = raised(**options)
    for at in CORNERS[:-1]:
        table.give(orders.LayTerrain(ROCKS, at))
    table.give(orders.LayTerrain(ROCKS, CORNERS[-1]), *([score] for score in pieces))
    return table


def dealt(deal=(1, 1, 1), **options):
    table = cornered(**options)
    table.end_phase(*([score] for score in deal))
    return table


def marks(*edge, **ways):
    """`ways` gives a unit's number for each other way."""
    others = ((number, Way(way)) for way, number in ways.items())
    return orders.MarkReserves((*((number, Way.EDGE) for number in edge), *others))


def marked(blues=None, **options):
    table = dealt(**options)
    for order in blues or marks(), marks(), marks(), marks():
        table.give(order)
    return table


def place(unit, *points):
    return orders.Place(unit, points, SOUTH)


def deploy_the_rest(table, *first_turn):
    """The throws are those for the first turn."""
    table.dice.waiting.extend((score,) for score in first_turn)
    while isinstance(table.prompt, orders.Deploy):
        table.referee.give(table.prompt.seat, orders.PlaceRest())
    assert not table.dice.waiting
    return table
