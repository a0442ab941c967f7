"""The Russian Revolution and its armistice."""

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914 import control, minors, tracks
from wartable.rules.europe_1914.orders import Accept, Armistice
from wartable.rules.europe_1914.position import ALLIES, CENTRAL, GERMANY, RUSSIA
from wartable.rules.europe_1914.war import War


def needs(war: War) -> list[minors.Need]:
    """All but the round."""
    rules, moscow = war.tables.revolution, war.world.capitals[RUSSIA]
    near = sum(war.is_friendly(land, CENTRAL) for land in war.places[moscow].lands)
    reached = sum(
        war.is_friendly(land, CENTRAL) or war.is_contested(land)
        for land in war.world.lands
        if war.places[land].owner == RUSSIA and land != moscow
    )
    stands = war.position.owners[moscow] == RUSSIA or war.is_contested(moscow)
    others = reached - min(near, rules.neighbours)
    return [
        minors.Need(f"neighbours of {war.name(moscow)} lost", near, rules.neighbours),
        minors.Need("other Russian territories lost or contested", others, rules.others),
        minors.Need(f"{war.name(moscow)} Russian or contested", stands, 1),
    ]


def check(war: War) -> Steps[None]:
    """At the end of Russia's turn."""
    if war.options.revolution == "off" or war.position.round < war.tables.revolution.from_round:
        return
    if any(need.have < need.needed for need in needs(war)):
        return
    if isinstance((yield Armistice(GERMANY)), Accept):
        yield from _armistice(war)
    else:
        yield war.event(Kind.REMARK, "armistice_refused", "GW-50", GERMANY)


def _armistice(war: War) -> Steps[None]:
    position = war.position
    position.revolution, position.sides[RUSSIA] = True, None
    yield war.event(Kind.STATUS, "revolution", "GW-50", RUSSIA, war.world.capitals[RUSSIA])
    for space, place in enumerate(war.places):
        army = dict(war.army(space, RUSSIA))
        if place.owner == RUSSIA:
            if (army or position.owners[space] == RUSSIA) and war.host(space, CENTRAL):
                position.owners[space] = RUSSIA
                position.shared.append(space)
            continue
        if army:
            yield war.destroy(space, {RUSSIA: army}, "went_home", "GW-50")
        if position.owners[space] == RUSSIA:
            yield from _give_up(war, space)
        elif army:
            yield from control.settle(war, space)
    yield from tracks.ally_falls(war, RUSSIA, "revolution")
    yield from minors.review(war)


def _give_up(war: War, land: int) -> Steps[None]:
    """To the Allies who stand there, or the enemy who does, or its first owner, or to nobody."""
    place, host = war.places[land], war.host(land, ALLIES) or war.host(land, CENTRAL)
    heir = control.heir(war, land, control.strongest(war, host)) if host else place.owner
    war.position.owners[land] = heir
    if heir is None:
        yield war.event(Kind.CONTROL, "neutral_again", "GW-50", RUSSIA, land)
        return
    yield war.event(Kind.CONTROL, "given_up", "GW-50", RUSSIA, land, other=heir)
    if place.capital and heir == place.owner:
        yield from control.restore(war, heir)


def intern(war: War) -> Steps[None]:
    """An Ally has one movement phase in which to leave Russia."""
    if not war.position.revolution or war.side != ALLIES:
        return
    for land, owner in enumerate(war.position.owners):
        if owner == RUSSIA and (army := war.army(land, war.power)):
            yield war.destroy(land, {war.power: army}, "interned", "GW-50")
