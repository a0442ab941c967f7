"""One round of battle on land, with the landing that may open it."""

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914 import control, firing, losses
from wartable.rules.europe_1914.position import Moved, Report
from wartable.rules.europe_1914.units import (
    BATTLESHIPS,
    FIGHTERS,
    GUNS,
    TROOPS,
    Army,
    Host,
    any_has,
    counts,
    has,
    number,
    only,
    part_of,
    together,
    within,
)
from wartable.rules.europe_1914.war import War


def is_dug_in(war: War, land: int) -> bool:
    return war.name(land) == war.tables.combat.swiss_home


def landings(war: War, land: int, moves: list[Moved]) -> dict[int, Army]:
    """The troops of an amphibious assault, by the zone that they come from."""
    found: dict[int, Army] = {}
    if land not in war.position.turn.fronts:
        for move in moves:
            if move.way == "sea" and move.path[-1] == land and has(move.units, TROOPS):
                found[move.path[-2]] = together((found.get(move.path[-2], {}), move.units))
    return found


def bombarding(war: War, zone: int, landers: Army) -> Army:
    """The battleships that can fire for those who land from a zone."""
    turn = war.position.turn
    used = turn.bombarded.get(zone, 0)
    if (zone in turn.fought and not used) or war.is_hostile(zone, war.power):
        return {}
    ships = only(war.army(zone, war.power), BATTLESHIPS)
    left = min(number(ships) - used, number(landers))
    able: Army = {}
    for unit, count in counts(ships):
        if firing_now := min(left, count):
            able[unit], left = firing_now, left - firing_now
    return able


def _sides(war: War, land: int) -> tuple[Host, Host]:
    return part_of({war.power: war.army(land, war.power)}), part_of(war.foes(land, war.power))


def fight(war: War, land: int) -> Steps[None]:
    attackers, defenders = _sides(war, land)
    report = war.position.report = Report(land, war.power, control.strongest(war, defenders))
    yield war.event(Kind.REMARK, "battle", "GW-44", war.power, land, other=report.defender)
    shelled = yield from _assault(war, land, defenders)
    yield from control.lose_lone_fighters(war, land)
    attackers, defenders = _sides(war, land)
    yield from _dogfight(war, land, attackers, defenders)
    dug_in, scored, taken = is_dug_in(war, land), 0, 0
    if attackers and defenders:
        for seat, host in ((report.attacker, attackers), (report.defender, defenders)):
            if any_has(host, FIGHTERS) and any_has(host, GUNS):
                yield war.event(
                    Kind.REMARK, "supremacy", "GW-44", seat, land, n=war.tables.combat.supremacy
                )
        shots = firing.land_shots(war.kit, attackers, True, any_has(attackers, FIGHTERS), False)
        scored = yield from firing.fire(war, (land,), shots, "fire", "GW-44", True)
        shots = firing.land_shots(war.kit, defenders, False, any_has(defenders, FIGHTERS), dug_in)
        taken = yield from firing.fire(war, (land,), shots, "fire", "GW-44", False)
        tanks = attackers[war.power].get("tank", 0)
        report.cancelled = min(taken, tanks * war.tables.combat.tank_cancels)
        if report.cancelled:
            yield war.event(Kind.REMARK, "tanks", "GW-44", war.power, land, n=report.cancelled)
    yield from losses.suffer(war, land, defenders, scored + shelled, "GW-44", dug_in=dug_in)
    yield from losses.suffer(war, land, attackers, taken - report.cancelled, "GW-44")
    yield from control.lose_lone_fighters(war, land)
    yield from control.settle(war, land, fought=True)
    if war.is_contested(land):
        yield war.event(Kind.REMARK, "undecided", "GW-44", war.power, land)


def _assault(war: War, land: int, defenders: Host) -> Steps[int]:
    """Gives the bombardment's hits, whose victims still fire."""
    turn, combat, power, shelled = war.position.turn, war.tables.combat, war.power, 0
    beaches = landings(war, land, turn.moves)
    for zone in sorted(beaches):
        if ships := bombarding(war, zone, beaches[zone]):
            turn.bombarded[zone] = turn.bombarded.get(zone, 0) + number(ships)
            turn.fought.append(zone)
            shots = firing.shots_at({power: ships}, combat.bombardment)
            shelled += yield from firing.fire(war, (zone, land), shots, "bombard", "GW-47", True)
    if landers := within(together(beaches.values()), war.army(land, power)):
        shots = firing.shots_at(part_of(defenders, GUNS), combat.coastal_fire)
        hits = yield from firing.fire(war, (land,), shots, "coastal", "GW-47", False)
        yield from losses.suffer(war, land, {power: landers}, hits, "GW-47")
    return shelled


def _dogfight(war: War, land: int, attackers: Host, defenders: Host) -> Steps[None]:
    needs = war.tables.combat.dogfight
    while any_has(attackers, FIGHTERS) and any_has(defenders, FIGHTERS):
        ours, theirs = (
            firing.shots_at(part_of(h, FIGHTERS), needs) for h in (attackers, defenders)
        )
        scored = yield from firing.fire(war, (land,), ours, "dogfight", "GW-44", True)
        taken = yield from firing.fire(war, (land,), theirs, "dogfight", "GW-44", False)
        yield from losses.suffer(war, land, defenders, scored, "GW-44", (FIGHTERS,))
        yield from losses.suffer(war, land, attackers, taken, "GW-44", (FIGHTERS,))
