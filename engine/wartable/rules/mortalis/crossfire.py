"""Hits on a close combat in which the firer has no part."""

from collections import Counter
from collections.abc import Sequence

from wartable.core.dice import faces, pick
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.mortalis import layout, shots, vehicles, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import NO_SAVE, Weapon
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.shots import Shot
from wartable.rules.mortalis.wounds import Exposure, Toll


def cover_against(battle: Battle, weapon: Weapon) -> wounds.Cover:
    def cover(model: int) -> int:
        ground = battle.field.kind_at(battle.bases[model].at).cover
        return (
            NO_SAVE if weapon.area == "template" else min(ground, battle.tables.mission.melee_cover)
        )

    return cover


def exposed(battle: Battle, found: Shot, combat: Sequence[Unit]) -> list[int]:
    """All in the combat but those who are across a gap from every firer."""
    eyes = [line.path[0] for line in found.lines]
    return [
        model
        for unit in combat
        for model, base in battle.standing(unit).items()
        if any(layout.joined(eye, base.at) for eye in eyes)
    ]


def share_out(
    battle: Battle, found: Shot, combat: Sequence[Unit], hits: Sequence[tuple[Weapon, int]]
) -> Steps[None]:
    """Each hit goes to a player by lot, and then to one of his models."""
    seat, everybody = found.unit.seat, exposed(battle, found, combat)
    players, tolls = sorted({unit.seat for unit in combat}), dict[int, Toll]()
    for weapon, number in hits:
        why = "for which player in the combat takes each hit"
        lots = yield from faces(seat, number, "MO-22", why, weapon.name, sides=len(players))
        shares = Counter(players[lot - 1] for lot in lots)
        told = ", ".join(f"{shares[each]} on {battle.name(each)}" for each in players)
        yield battle.event(
            Kind.REMARK, "shared_out", "MO-22", found.unit, weapon=weapon.name, shares=told
        )
        blow, cover = shots.blow_of(weapon), cover_against(battle, weapon)
        for player in shares.elements():
            living = (
                m for m in everybody if m in battle.bases and wounds.wounds_left(battle, m) > 0
            )
            if not (models := [m for m in living if battle.unit_of(m).seat == player]):
                continue
            model = models[0]
            if len(models) > 1:
                model = models[(yield from pick(seat, len(models), "MO-22", "for the model hit"))]
            unit = battle.unit_of(model)
            if battle.is_armoured(unit):
                face = shots.face_struck(battle, found, unit, weapon)
                yield from vehicles.batter(battle, seat, unit, blow, 1, face, cover(model))
                continue
            made = yield from wounds.roll_to_wound(battle, seat, [model], blow, 1, "MO-22")
            toll = tolls.setdefault(unit.id, Toll(battle, unit, "MO-22"))
            yield from toll.take(blow, made, Exposure([model], cover, chosen=True))
    for toll in tolls.values():
        yield from toll.settle()
