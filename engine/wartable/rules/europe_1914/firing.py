"""Who rolls what. Battles and their odds both take it from here."""

from wartable.core.dice import Faces, Group, Roll
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914.kit import Kit
from wartable.rules.europe_1914.position import Volley
from wartable.rules.europe_1914.units import (
    BASIC,
    GUNS,
    UNITS,
    WARSHIPS,
    Host,
    Share,
    Unit,
    number,
    shares,
)
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import unit_name
from wartable.rules.europe_1914.world import POWERS

Shot = tuple[int, Unit, int, int]
"""A power, a kind of its units, how many of them roll, and the most that hits."""

_REASONS = {
    "fire": ("to hit the attackers", "to hit the defenders"),
    "dogfight": ("to shoot down attacking fighters", "to shoot down defending fighters"),
    "bombard": ("to bombard the coast",) * 2,
    "coastal": ("to fire on the troops that land",) * 2,
}
"""By the step of a battle: the defender's, and the attacker's."""
_NAMES = [{unit: f"{power}: {unit_name(unit, 2)}" for unit in UNITS} for power in POWERS]


def land_shots(kit: Kit, host: Host, attacking: bool, supremacy: bool, dug_in: bool) -> list[Shot]:
    combat, shots = kit.tables.combat, []
    support = sum([number(army, GUNS) for army in host.values()]) if attacking else 0
    for power, unit, count in shares(host):
        basic = BASIC[unit]
        needs = kit.types[unit].attack if attacking else kit.types[unit].defence
        if basic == "artillery" and supremacy:
            needs = max(needs, combat.supremacy)
        elif unit == "swiss_infantry" and dug_in:
            needs = combat.swiss_defence
        elif support and basic in ("infantry", "tank") and needs < combat.supported:
            lifted = min(support, count)
            shots.append((power, unit, lifted, combat.supported))
            support, count = support - lifted, count - lifted
        if count and needs:
            shots.append((power, unit, count, needs))
    return shots


def sea_shots(kit: Kit, host: Host, attacking: bool) -> list[Shot]:
    return [
        (power, unit, count, kit.types[unit].attack if attacking else kit.types[unit].defence)
        for power, unit, count in shares(host)
        if unit in WARSHIPS
    ]


def shots_at(host: Host, needs: int) -> list[Shot]:
    """Every unit at one value."""
    return [(*share, needs) for share in shares(host)]


def throw(seat: int, shots: list[Shot], clause: str, why: str) -> Steps[list[Faces]]:
    """One throw for all the shots. Gives the faces of each."""
    groups = tuple([Group(count, needs, or_less=True) for _, _, count, needs in shots])
    names = [_NAMES[shot[0]][shot[1]] for shot in shots]
    fallen: Faces = yield Roll(seat, clause, groups, why, "", True, names)
    parts, start = [], 0
    for group in groups:
        parts.append(fallen[start : start + group.count])
        start += group.count
    return parts


def hits_in(faces: Faces, needs: int) -> int:
    return len([face for face in faces if face <= needs])


def fire(
    war: War, places: tuple[int, ...], shots: list[Shot], step: str, clause: str, attacking: bool
) -> Steps[int]:
    """Roll, put the dice on the battle board, and give the hits."""
    report = war.position.report
    assert report is not None
    if not shots:
        return 0
    seat, hits = report.attacker if attacking else report.defender, 0
    firing: dict[tuple[int, Unit], int] = {}
    fallen = yield from throw(seat, shots, clause, _REASONS[step][attacking])
    for (power, unit, count, needs), faces in zip(shots, fallen, strict=True):
        report.volleys.append(Volley(step, attacking, power, unit, needs, faces))
        firing[power, unit] = firing.get((power, unit), 0) + count
        hits += hits_in(faces, needs)
    stacks: list[Share] = [(power, unit, count) for (power, unit), count in firing.items()]
    yield war.about(Kind.ATTACKED, step, clause, seat, places, stacks, n=hits, attacking=+attacking)
    return hits
