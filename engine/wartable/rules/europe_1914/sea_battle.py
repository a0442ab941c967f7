"""Battles at sea, and submarines' raids on convoys."""

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914 import control, firing, losses
from wartable.rules.europe_1914.orders import (
    Attack,
    Diving,
    PressingOn,
    Raid,
    Raiding,
    Submerge,
)
from wartable.rules.europe_1914.position import GERMANY, Report
from wartable.rules.europe_1914.units import (
    CONVOYS,
    SUBMARINES,
    SURFACE,
    TROOPS,
    WARSHIPS,
    Host,
    Share,
    any_has,
    change,
    part_of,
)
from wartable.rules.europe_1914.war import War

IN_BATTLE = (WARSHIPS, CONVOYS, TROOPS)
IN_RAID = (CONVOYS, WARSHIPS, TROOPS)


def check_submerge(war: War, prompt: Diving, order: Submerge) -> None:
    if not 0 <= order.submarines <= prompt.submarines:
        raise Refusal(f"From 0 to {prompt.submarines} submarines can submerge.", "GW-46")


def _dive(war: War, zone: int, host: Host) -> Steps[None]:
    for power in sorted(host):
        if not (boats := host[power].get("submarine")):
            continue
        answer: Submerge = yield Diving(power, zone, boats)
        if answer.submarines:
            change(host[power], "submarine", -answer.submarines)
            if not host[power]:
                del host[power]
            dived: list[Share] = [(power, "submarine", answer.submarines)]
            yield war.about(Kind.STATUS, "submerged", "GW-46", power, (zone,), dived)


def _sink_the_helpless(war: War, zone: int, attackers: Host, defenders: Host) -> Steps[bool]:
    """Gives whether both sides still have warships in the battle."""
    armed = any_has(attackers, WARSHIPS), any_has(defenders, WARSHIPS)
    if armed[0] != armed[1]:
        prey = defenders if armed[0] else attackers
        yield from losses.remove(war, zone, prey, part_of(prey), "unescorted", "GW-46")
    return all(armed)


def fight(war: War, zone: int) -> Steps[None]:
    power = war.power
    attackers, defenders = part_of({power: war.army(zone, power)}), part_of(war.foes(zone, power))
    defender = control.strongest(war, defenders)
    war.position.report = Report(zone, power, defender)
    yield war.event(Kind.REMARK, "battle", "GW-46", power, zone, other=defender)
    opening = True
    while (yield from _sink_the_helpless(war, zone, attackers, defenders)):
        if not opening and not isinstance((yield PressingOn(power, zone)), Attack):
            yield war.event(Kind.REMARK, "broke_off", "GW-46", power, zone)
            return
        # Submarines that attack alone have just chosen to fire.
        if any_has(attackers, SURFACE):
            yield from _dive(war, zone, attackers)
        yield from _dive(war, zone, defenders)
        if not (yield from _sink_the_helpless(war, zone, attackers, defenders)):
            return
        opening, war.position.report = False, Report(zone, power, defender)
        ours = firing.sea_shots(war.kit, attackers, True)
        yield from _exchange(war, zone, attackers, ours, defenders, IN_BATTLE, "GW-46")


def _exchange(
    war: War,
    zone: int,
    attackers: Host,
    shots: list[firing.Shot],
    defenders: Host,
    tiers: losses.Tiers,
    clause: str,
) -> Steps[None]:
    scored = yield from firing.fire(war, (zone,), shots, "fire", clause, True)
    reply = firing.sea_shots(war.kit, defenders, False)
    taken = yield from firing.fire(war, (zone,), reply, "fire", clause, False)
    yield from losses.suffer(war, zone, defenders, scored, clause, tiers)
    yield from losses.suffer(war, zone, attackers, taken, clause, IN_BATTLE)


def raid_value(war: War, raider: int) -> int:
    if raider == GERMANY and war.position.unrestricted:
        return war.tables.combat.unrestricted
    return war.types["submarine"].attack


def raid(war: War, zone: int, raider: int) -> Steps[None]:
    boats = part_of({raider: war.army(zone, raider)}, SUBMARINES)
    fleet = part_of(war.foes(zone, raider))
    victim = control.strongest(war, part_of(fleet, CONVOYS))
    war.position.report = Report(zone, raider, victim)
    needs = raid_value(war, raider)
    clause = "GW-18" if needs == war.types["submarine"].attack else "GW-19"
    yield war.event(Kind.REMARK, "raid", clause, raider, zone, other=victim, n=needs)
    yield from _exchange(war, zone, boats, firing.shots_at(boats, needs), fleet, IN_RAID, "GW-18")


def stalkers(war: War, zone: int) -> list[int]:
    """The enemies of the power whose turn it is that have submarines in a zone."""
    foes = war.foes(zone, war.position.power)
    return sorted([p for p in foes if "submarine" in foes[p]]) if foes else []


def offer_raid(war: War, zone: int) -> Steps[bool]:
    """Convoys of the power whose turn it is are in the zone. Gives whether they were raided."""
    for raider in stalkers(war, zone):
        if isinstance((yield Raiding(raider, zone)), Raid):
            yield from raid(war, zone, raider)
            return True
        yield war.event(Kind.REMARK, "no_raid", "GW-18", raider, zone)
    return False
