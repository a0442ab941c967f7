"""Naval bases: whom they serve, their mines, and repairs."""

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914.position import ALLIES
from wartable.rules.europe_1914.units import Share
from wartable.rules.europe_1914.war import War


def zones_of(war: War, land: int) -> tuple[int, ...]:
    """The zones on which a territory has a base of its own now."""
    place = war.places[land]
    return place.bases + place.planned_bases if land in war.position.opened else place.bases


def _holders(war: War, zone: int) -> list[int | None]:
    lands = war.ports.get(zone, ())
    return [war.position.owners[land] for land in lands if zone in zones_of(war, land)]


def early_port(war: War) -> int | None:
    """The territory of the Allies' mineless port, once that is open."""
    return war.numbers[war.kit.minors.early_port.minor] if war.position.early_port else None


def _has_early_port(war: War, power: int, land: int, zone: int) -> bool:
    return (
        land == early_port(war)
        and zone in war.places[land].planned_bases
        and war.position.sides[power] == ALLIES
        and not war.are_enemies(power, war.position.owners[land])
    )


def serves(war: War, power: int, zone: int) -> bool:
    """Whether a base repairs the power's battleships and takes in its convoys there."""
    return power in _holders(war, zone) or any(
        _has_early_port(war, power, land, zone) for land in war.ports.get(zone, ())
    )


def is_own_port(war: War, power: int, land: int, zone: int) -> bool:
    return war.position.owners[land] == power and (
        zone in zones_of(war, land) or _has_early_port(war, power, land, zone)
    )


def is_mined(war: War, zone: int, power: int) -> bool:
    """Against `power`."""
    for land in war.ports.get(zone, ()):
        if war.are_enemies(power, war.position.owners[land]) and zone in zones_of(war, land):
            return True
    return False


def yards(war: War, power: int) -> list[int]:
    """The zones in which the power's new ships may appear."""
    owners = war.position.owners
    return sorted({zone for land, zone in war.kit.home_ports[power] if owners[land] == power})


def repair(war: War) -> Steps[None]:
    power = war.power
    for space, host in enumerate(war.position.forces):
        if power not in host or not (damaged := host[power].get("damaged_battleship")):
            continue
        in_port = war.position.owners[space] == power
        if serves(war, power, space) if war.is_sea(space) else in_port:
            war.alter(space, power, "battleship", damaged)
            war.alter(space, power, "damaged_battleship", -damaged)
            mended: list[Share] = [(power, "damaged_battleship", damaged)]
            yield war.about(Kind.STATUS, "repaired", "GW-46", power, (space,), mended)
