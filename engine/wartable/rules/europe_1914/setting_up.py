"""The position in which a game begins."""

from wartable.rules.europe_1914 import income, victory
from wartable.rules.europe_1914.kit import Kit
from wartable.rules.europe_1914.position import SEAT_SIDES, SIDES, USA, Books, Position
from wartable.rules.europe_1914.war import War


def empty_board(kit: Kit) -> Position:
    world, italy = kit.world, kit.tables.italy
    return Position(
        forces=[{} for _ in world.places],
        owners=[None if n in kit.home_of else place.owner for n, place in enumerate(world.places)],
        books=[
            Books(power.treasury, power.rail, power.rail, power.transport, capital)
            for power, capital in zip(kit.powers, world.capitals, strict=True)
        ],
        sides=[None if power == USA else side for power, side in enumerate(SEAT_SIDES)],
        tracks=[italy.central.track.start, italy.allies.track.start, kit.tables.usa.track.start],
    )


def deploy(war: War) -> None:
    for number, power in enumerate(war.kit.powers):
        extra = power.published_forces if war.options.us_forces == "published" else {}
        for name, army in (*power.forces.items(), *extra.items()):
            war.enlist(war.numbers[name], number, army, "placed", "GW-01")
    war.position.baseline = [victory.growth(war, side) for side in SIDES]
    war.position.standings.append(income.standings(war))
