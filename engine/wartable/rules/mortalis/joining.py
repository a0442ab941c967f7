"""Characters who join and leave units, and units that board transports."""

from collections.abc import Mapping, Sequence

from wartable.core.events import Kind, Track
from wartable.core.state import Steps
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import going, layout
from wartable.rules.mortalis import kit as kinds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ABOARD, JOINED, TABLE, Unit
from wartable.space.table.bases import Base, within


def is_independent(battle: Battle, unit: Unit) -> bool:
    return battle.chassis(unit).character == "independent"


def onto_bar(battle: Battle, unit: Unit, other: Unit) -> Bar | None:
    """Against boarding or joining, wherever the two stand."""
    carries = battle.chassis(other).carries
    clause = "MO-29" if carries else "MO-35"
    if other is unit or other.seat != unit.seat or other.where is not TABLE:
        return f"{other.name} is not another unit of yours on the board.", clause
    if unit.where not in (TABLE, JOINED):
        return f"{unit.name} must be on the board first.", clause
    if carries:
        models = battle.standing(unit)
        if any(battle.profile(model).kind is not kinds.INFANTRY for model in models):
            return "Only infantry ride in transports.", clause
        if battle.passengers(other) or len(models) > carries:
            return f"{other.name} holds one unit, of at most {carries} models.", clause
        return None
    if not is_independent(battle, unit) or battle.guests(unit):
        return "Only an independent character on his own can join a unit.", clause
    if battle.is_armoured(other) or battle.kind(other) is kinds.Kind.MONSTER:
        return "A character cannot join a vehicle or a monster.", clause
    if other.foes or other.falling_back or other.grounded:
        return f"{other.name} is locked in combat, falling back or gone to ground.", clause
    if other is battle.unit_of(unit.own[0]):
        return f"{unit.name} is already with {other.name}.", clause
    return None


def _are_beside(battle: Battle, ours: Mapping[int, Base], other: Unit) -> list[bool]:
    coherency = battle.tables.moving.coherency
    theirs = [base for model, base in battle.standing(other).items() if model not in ours]
    return [
        any(within(base, mate, coherency) and layout.joined(base.at, mate.at) for mate in theirs)
        for base in ours.values()
    ]


def ending_bar(battle: Battle, unit: Unit, tracks: Sequence[Track], onto: int | None) -> Bar | None:
    if onto is None and unit.where is not JOINED:
        return None
    ends = battle.standing(unit) | going.ends_of(battle, tracks)
    near = inches(battle.tables.moving.coherency)
    if onto is None:
        host = battle.unit_of(unit.own[0])
        if any(_are_beside(battle, ends, host)):
            return f"To leave {host.name}, {unit.name} must end over {near} from it.", "MO-35"
        return None
    if not 0 <= onto < len(battle.units):
        return f"There is no unit {onto}.", "MO-35"
    other = battle.units[onto]
    if bar := onto_bar(battle, unit, other):
        return bar
    if not all(_are_beside(battle, ends, other)):
        clause = "MO-29" if battle.chassis(other).carries else "MO-35"
        return f"All of {unit.name} must end within {near} of {other.name}.", clause
    return None


def leave(battle: Battle, character: Unit) -> Steps[None]:
    host = battle.unit_of(character.own[0])
    battle.transfer(character.own[0], character)
    character.where, character.strength = TABLE, 1
    character.regrouped, character.no_charge = host.regrouped, host.no_charge
    host.strength -= 1
    yield battle.event(Kind.STATUS, "left", "MO-35", character, host)


def go_onto(battle: Battle, unit: Unit, other: Unit) -> Steps[None]:
    """Difficult terrain may have left it short."""
    if ending_bar(battle, unit, (), other.id):
        yield battle.event(Kind.REMARK, "fell_short", "MO-26", unit, other)
    elif battle.chassis(other).carries:
        tracks = tuple(battle.stands(unit.models))
        for model in unit.models:
            battle.put(model, None)
        unit.where, unit.carrier = ABOARD, other.id
        yield battle.event(Kind.REMOVED, "embarked", "MO-29", unit, other, tracks=tracks)
    else:
        battle.transfer(unit.own[0], other)
        unit.where = JOINED
        other.strength += 1
        other.regrouped |= unit.regrouped
        other.no_charge = other.no_charge or unit.no_charge
        # He has used his move, so the unit cannot take him farther.
        other.acted |= battle.models[unit.own[0]].moved
        yield battle.event(Kind.STATUS, "joined", "MO-35", unit, other)
