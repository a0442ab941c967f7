"""Who controls a territory: capture, liberation, and capitals."""

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914 import tracks
from wartable.rules.europe_1914.position import ALLIES, SIDES
from wartable.rules.europe_1914.units import GROUND, Host, any_has, shares
from wartable.rules.europe_1914.war import War, holds_land


def strongest(war: War, host: Host) -> int:
    """The power that speaks for several in one space."""
    if len(host) == 1:
        return next(iter(host))
    return max(sorted(host), key=lambda power: war.worth(host[power]))


def lose_lone_fighters(war: War, land: int) -> Steps[None]:
    ours, theirs = war.host(land, war.side), war.foes(land, war.power)
    for alone, others in ((ours, theirs), (theirs, ours)):
        if alone and not any_has(alone, GROUND) and any_has(others, GROUND):
            report = war.position.report
            if report and report.space == land and land in war.position.turn.fought:
                report.lost += shares(alone)
            yield war.destroy(land, alone, "fighters_alone", "GW-20")
            return


def holders(war: War, land: int) -> list[Host]:
    """By side, the armies in a territory that can hold it."""
    return [
        {power: army for power, army in war.host(land, side).items() if holds_land(army)}
        for side in SIDES
    ]


def settle(war: War, land: int, fought: bool = False) -> Steps[None]:
    """Give a territory to the only side that is left in it."""
    position = war.position
    owner = position.owners[land]
    if owner is None or (side := position.sides[owner]) is None:
        return
    present = holders(war, land)
    if present[side]:
        return
    if others := present[1 - side]:
        yield from capture(war, land, war.power if war.power in others else strongest(war, others))
    elif fought and (first := war.places[land].owner) is not None and war.are_enemies(owner, first):
        yield from capture(war, land, first)


def heir(war: War, land: int, captor: int) -> int:
    """Who gets the land that `captor` takes."""
    place, sides = war.places[land], war.position.sides
    if place.owner is None or sides[place.owner] != sides[captor]:
        return captor
    return place.owner if place.capital or not war.has_lost_capital(place.owner) else captor


def is_capital(war: War, land: int) -> bool:
    return war.places[land].capital or any(books.capital == land for books in war.position.books)


def capture(war: War, land: int, captor: int) -> Steps[None]:
    position, place = war.position, war.places[land]
    loser, winner = position.owners[land], heir(war, land, captor)
    assert loser is not None
    position.owners[land] = winner
    if winner == place.owner:
        event = war.event(Kind.CONTROL, "liberated", "GW-48", captor, land, other=winner)
    else:
        event = war.event(Kind.CONTROL, "captured", "GW-43", captor, land, other=loser)
    event.owners = (loser,)  # So that the window knows whom the loss befell.
    yield event
    if position.books[loser].capital == land:
        loot = position.books[loser].treasury
        war.pay(loser, loot)
        war.receive(captor, loot)
        yield war.event(Kind.SCORE, "capital_falls", "GW-48", captor, land, other=loser, ipc=loot)
    if not place.capital or place.owner is None:
        return
    if winner == place.owner:
        yield from restore(war, winner)
    elif position.sides[place.owner] == ALLIES:
        yield from tracks.ally_falls(war, place.owner, "capital")


def restore(war: War, power: int) -> Steps[None]:
    """Its capital is free, so its friends give back what they kept for it."""
    position = war.position
    position.books[power].capital = war.world.capitals[power]
    friends = [friend for friend in war.members(position.sides[power]) if friend != power]
    kept = [
        land
        for land in war.world.lands
        if war.places[land].owner == power and position.owners[land] in friends
    ]
    for land in kept:
        position.owners[land] = power
    if kept:
        yield war.event(Kind.CONTROL, "restored", "GW-48", power, *kept)
