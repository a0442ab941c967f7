"""Rare decisions: an attacked minor's protector, the armistice, and a capital in exile."""

from wartable.bots.europe_1914.force import force_of
from wartable.rules.europe_1914 import income, orders
from wartable.rules.europe_1914.position import (
    ALLIES,
    CENTRAL,
    RUSSIA,
)
from wartable.rules.europe_1914.units import together
from wartable.rules.europe_1914.war import War


def protector(war: War, prompt: orders.Protecting) -> int:
    """The power whose land is nearest."""
    queue = [prompt.minor]
    for space in queue:
        if (owner := war.position.owners[space]) in prompt.among and owner is not None:
            return owner
        queue += [near for near in war.places[space].neighbours if near not in queue]
    return prompt.among[0]


def accepts_armistice(war: War) -> bool:
    """Not when Moscow, which would count as a capital, is about to fall."""
    moscow = war.world.capitals[RUSSIA]
    lands = (moscow, *war.places[moscow].lands)
    attack = max(
        force_of(war, together(war.army(land, power) for land in lands)).menace
        for power in war.members(CENTRAL)
    )
    defence = force_of(war, war.side_army(moscow, ALLIES)).defence
    return attack < 1.4 * (defence + war.position.books[RUSSIA].treasury)


def refuge(war: War) -> int:
    """The best defended, and then the farthest from the enemy's armies."""

    def safety(land: int) -> int:
        near = [war.foes(each, war.power) for each in war.places[land].lands]
        foes = together(army for host in near for army in host.values())
        return war.worth(war.side_army(land, war.side)) - war.worth(foes)

    return max(income.refuges(war), key=safety)
