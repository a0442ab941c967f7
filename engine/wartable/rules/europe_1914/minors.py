"""Minor powers: what brings each into the war, and what it brings."""

from collections.abc import Iterable

from msgspec import Struct

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.wording import listed
from wartable.rules.europe_1914 import tracks
from wartable.rules.europe_1914.orders import Protect, Protecting
from wartable.rules.europe_1914.position import ALLIES, AUSTRIA, CENTRAL, Stage
from wartable.rules.europe_1914.units import Army
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import named
from wartable.rules.europe_1914.world import POWERS

_AFTER_MOVEMENT = (Stage.FIGHT, Stage.DELIVER, Stage.PLACE, Stage.COLLECT, Stage.END)


class Need(Struct, frozen=True):
    """One condition of a minor's joining, and how far it is met."""

    what: str
    have: int
    needed: int


def is_asleep(war: War, land: int) -> bool:
    return war.position.owners[land] is None and land in war.kit.home_of


def leans_to(war: War, land: int) -> int | None:
    """The side of an unmobilised minor's patron."""
    patron = war.kit.patron_of(war.kit.home_of[land])
    return None if patron is None else war.position.sides[patron]


def troops_in(war: War, land: int, space: int) -> Army:
    """What appears in a space when the minor that `land` belongs to mobilises."""
    return war.kit.minor_at[war.kit.home_of[land]].troops.get(war.name(space), {})


def mobilise(war: War, home: int, power: int, cause: str, clause: str = "") -> Steps[None]:
    position, minor = war.position, war.kit.minor_at[home]
    lands = [land for land in war.kit.lands_of(home) if position.owners[land] is None]
    side, clause = position.sides[power], clause or minor.clause
    assert side is not None
    for land in lands:
        position.owners[land] = power
        position.baseline[side] += war.places[land].value
    yield war.event(Kind.CONTROL, cause, clause, power, *lands, minor=war.name(home))
    # A port that opened early stays the only one, and so never lays mines.
    has_port = position.early_port and war.name(home) == war.kit.minors.early_port.minor
    if home in lands and war.places[home].planned_bases and not has_port:
        position.opened = sorted({*position.opened, home})
    for name, army in minor.troops.items():
        space = war.numbers[name]
        if (home if war.is_sea(space) else space) in lands:
            yield war.enlist(space, power, army, "mobilised", minor.clause, minor=war.name(home))


# Attacked


def is_violation(war: War, home: int) -> bool:
    """Whether the USA minds an attack on this minor by the power whose turn it is."""
    compulsory = war.name(home) == war.tables.combat.first_target
    if compulsory and war.power == AUSTRIA and war.position.round == 1:
        return war.options.violation == "serbia"
    return war.options.violation != "unaligned" or war.kit.patron_of(home) is None


def joining_shift(war: War, side: int | None) -> int:
    """Of the US track, when a minor joins a side by itself."""
    return war.tables.usa.joined if side == CENTRAL and war.options.joiners == "minors" else 0


def protectors(war: War, home: int) -> tuple[int, ...]:
    """Who may take a minor that the power whose turn it is attacks."""
    patron = war.kit.patron_of(home)
    if patron is not None and war.are_enemies(war.power, patron):
        return (patron,)
    return tuple(power for power in range(len(POWERS)) if war.are_enemies(war.power, power))


def check_protect(war: War, prompt: Protecting, order: Protect) -> None:
    if order.power not in prompt.among:
        able = listed([named(power) for power in prompt.among], "or")
        raise Refusal(f"{war.name(prompt.minor)} can only go to {able}.", "GW-21")


def attacked(war: War, land: int) -> Steps[None]:
    home, side = war.kit.home_of[land], war.side
    assert side is not None
    among, name = protectors(war, home), war.name(home)
    answer: Protect = yield Protecting(among[0], home, among)
    yield from mobilise(war, home, answer.power, "minor_attacked", "GW-21")
    italy = war.tables.italy
    if name == italy.ward:
        yield from tracks.shift_italy(war, side, italy.ward_attacked, "ward", "GW-36", name)
    if is_violation(war, home):
        yield from tracks.shift_usa(war, war.tables.usa.violation[side], "violation", name)


# By themselves


def strength(war: War, lands: Iterable[int], side: int) -> int:
    """The price of a side's units in some territories."""
    return sum(war.worth(war.side_army(land, side)) for land in lands)


def needs(war: War, home: int) -> list[Need]:
    """All but the round."""
    power, joins = war.kit.joining[home]
    side, found = war.position.sides[power], []
    if side is None:
        return [Need(f"{named(power)} at war", 0, 1)]
    if joins.holding:
        held = sum(war.holds_all([name], side) for name in joins.holding)
        found.append(Need(f"{listed(joins.holding)} held", held, len(joins.holding)))
    around = war.places[home].lands
    if joins.neighbours:
        held = sum(war.is_friendly(land, side) for land in around)
        found.append(Need("neighbours held", held, joins.neighbours))
    if joins.lead:
        ahead = strength(war, around, side) - strength(war, around, 1 - side)
        found.append(Need("IPC of lead in units next door", ahead, joins.lead))
    return found


def is_asked_once(war: War, home: int) -> bool:
    return war.kit.joining[home][1].once and war.options.portugal == "once"


def _joins(war: War, home: int, cause: str) -> Steps[None]:
    power = war.kit.joining[home][0]
    yield from mobilise(war, home, power, cause)
    if by := joining_shift(war, war.position.sides[power]):
        yield from tracks.shift_usa(war, by, "joined", war.name(home))


def call_up(war: War) -> Steps[None]:
    """As a power's movement phase begins."""
    now = war.position.round
    for home, (power, joins) in war.kit.joining.items():
        if power != war.power or not is_asleep(war, home) or now < joins.round:
            continue
        if now > joins.round and is_asked_once(war, home):
            continue
        unmet = [need for need in needs(war, home) if need.have < need.needed]
        if not unmet:
            yield from _joins(war, home, "minor_joins")
        elif now == joins.round:
            clause = war.kit.minor_at[home].clause
            short = listed([f"{need.what}, {need.have} of {need.needed}" for need in unmet])
            yield war.event(Kind.REMARK, "minor_stays", clause, power, home, unmet=short)


def _port_is_due(war: War) -> bool:
    position, port = war.position, war.kit.minors.early_port
    if position.early_port or not is_asleep(war, war.numbers[port.minor]):
        return False
    now = position.round, position.power, position.stage in _AFTER_MOVEMENT
    return now >= (port.round, POWERS.index(port.power), True) and war.holds_all(
        [port.holding], ALLIES
    )


def review(war: War) -> Steps[bool]:
    """What follows the moment that some land is controlled. Gives whether anything did."""
    position, stirred = war.position, False
    for home, (power, joins) in war.kit.joining.items():
        if (
            joins.at_once
            and is_asleep(war, home)
            and war.holds_all(joins.at_once, position.sides[power])
        ):
            stirred = True
            yield from _joins(war, home, "minor_follows")
    revolt = war.kit.minors.revolt
    land = war.numbers[revolt.land]
    if not position.revolted and war.is_friendly(land, ALLIES):
        captor = position.owners[land]
        assert captor is not None
        stirred = position.revolted = True
        yield war.enlist(land, captor, revolt.troops, "revolt", "GW-29")
    if _port_is_due(war):
        stirred = position.early_port = True
        port = war.kit.minors.early_port
        land = war.numbers[port.minor]
        yield war.event(Kind.STATUS, "port_opens", "GW-26", None, land, held=port.holding)
    return stirred
