"""Lets the bot play at a test's table."""

from random import Random

from wartable.bots.europe_1914.bot import decide
from wartable.rules.europe_1914 import orders


def choice(table):
    return decide(table.war, table.referee.prompts[0], Random(0))


def moves(table, power, round=5):
    """Plays a power's movement phase. Gives each move as its way, start, end and units."""
    table.moving(power, round)
    made = []
    while table.position.stage == "move":
        order = choice(table)
        if isinstance(order, orders.Move):
            start, end = (table.war.name(space) for space in (order.path[0], order.path[-1]))
            made.append((order.way, start, end, dict(order.units)))
        table.give(order)
    return made


def turn(table, power, round=5):
    """Plays a power's whole turn, and gives the orders."""
    table.buying(power, round)
    given = []
    while table.referee.prompts and table.position.power == power:
        given.append(choice(table))
        table.give(given[-1])
    return given


def army(table, space, power):
    return table.war.army(table[space], power)


def size(table, power, *spaces):
    return sum(sum(army(table, space, power).values()) for space in spaces)
