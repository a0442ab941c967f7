"""Units and figures as the window draws them."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import structs

from wartable.core.events import Track
from wartable.core.scene import Mark, Model, Piece
from wartable.core.wording import counted
from wartable.rules.rising_tide import embarking, spacing, vips, water
from wartable.rules.rising_tide.battle import AIRCRAFT_UNIT, Battle
from wartable.rules.rising_tide.position import (
    AIRCRAFT,
    ATTACKER,
    CRAFT,
    DOOR_GUNNER,
    FIGHTERS,
    GUN,
    VIPS,
    Aim,
    Figure,
    Stage,
    Unit,
)
from wartable.space.table.bases import Base
from wartable.space.table.measures import rounded, step

TASKS = {
    Aim.ADVANCE: "advance on the aircraft",
    Aim.GO: "go to a point",
    Aim.FIRE: "fire",
    Aim.GUARD: "go on guard",
    Aim.HOLD: "hold",
}

_SUPPRESSED = (Mark("suppressed", "Suppressed"),)
_DECK = 0.66, 0.78
"""The share of a craft's length, and of its width, on which passengers are drawn."""


def icon_of(battle: Battle, unit: Unit) -> str:
    if unit.role is AIRCRAFT:
        return "craft/helicopter"
    if unit.role is CRAFT:
        return battle.craft(unit).picture
    if unit.role is GUN:
        return battle.weapon(battle.raised(unit)[0]).icon
    if unit.role in (VIPS, DOOR_GUNNER):
        return "pieces/vip" if unit.role is VIPS else "pieces/door_gunner"
    if unit.side == ATTACKER:
        return "pieces/refugee"
    return "pieces/power_armour" if water.is_powered(unit) else "pieces/trooper"


def card_icon(battle: Battle, unit: Unit) -> str:
    if unit.role is not GUN:
        return icon_of(battle, unit)
    weapon = battle.weapon(battle.raised(unit)[0])
    name = "at_rocket" if weapon.area else "at_gun" if weapon.anti_armour else "machine_gun"
    return f"pieces/{name}"


def marks(battle: Battle, unit: Unit) -> tuple[Mark, ...]:
    found = []
    if unit.role in FIGHTERS and spacing.foes(battle, unit):
        found.append(Mark("melee", "In close combat"))
    if unit.on_guard:
        found.append(Mark("guard", "On guard"))
    if unit.in_cover:
        found.append(Mark("cover", "Taking cover"))
    if unit.task:
        found.append(Mark("queued", f"Will {TASKS[unit.task.aim]}", pending=True))
    if unit.role is CRAFT and 0 < unit.hull < battle.craft(unit).hull:
        found.append(Mark("damaged", "Holed"))
    return tuple(found)


def piece(battle: Battle, unit: Unit, with_fallen: bool = False) -> Piece:
    figures = battle.raised(unit) if with_fallen else battle.members(unit)
    shown = (model for figure in figures if (model := _placed(battle, unit, figure)))
    active = battle.position.active
    acted = unit.tried and unit.role in FIGHTERS and not (active and active.unit == unit.id)
    return structs.replace(
        _bare(battle, unit, shown),
        label=_label(battle, unit),
        faded=acted and battle.position.stage in (Stage.ACTIVATIONS, Stage.FREE_MOVES),
        marks=marks(battle, unit),
    )


def wreck(battle: Battle, figure: int) -> Piece:
    unit, base = battle.unit_of(figure), battle.figures[figure].base
    assert base is not None
    model = structs.replace(
        _model(battle, unit, battle.figures[figure], base), picture="craft/wreck"
    )
    debris = structs.replace(model, name="Wreckage", water="afloat")
    return structs.replace(_bare(battle, unit, [debris]), name=f"Wreck of {unit.name}", seat=None)


def ghost(battle: Battle, unit: Unit, bases: Mapping[int, Base]) -> Piece:
    models = (_model(battle, unit, battle.figures[f], base, False) for f, base in bases.items())
    return _bare(battle, unit, models)


def ghosts(battle: Battle, tracks: Iterable[Track]) -> tuple[Piece, ...]:
    """Where some tracks end."""
    ends: dict[int, dict[int, Base]] = {}
    for track in tracks:
        unit = battle.unit_of(track.model)
        base = battle.blank_base(unit).moved(track.path[-1], track.facing)
        ends.setdefault(unit.id, {})[track.model] = base
    return tuple(ghost(battle, battle.units[number], bases) for number, bases in ends.items())


def laden_ghost(battle: Battle, craft: Unit, base: Base) -> tuple[Piece, ...]:
    """A craft elsewhere, with those who ride in it."""
    aboard, riders = battle.passengers(craft), dict[int, list[Model]]()
    for index, figure in enumerate(aboard):
        seat = _seat(base, index, len(aboard))
        riders.setdefault(figure.unit, []).append(_riding(battle, figure, craft, seat))
    bands = (_bare(battle, battle.units[number], models) for number, models in riders.items())
    return ghost(battle, craft, {craft.figures[0]: base}), *bands


def _bare(battle: Battle, unit: Unit, models: Iterable[Model]) -> Piece:
    return Piece(
        id=unit.id,
        type=unit.craft or unit.role.value,
        name=unit.name,
        icon=icon_of(battle, unit),
        side=unit.side,
        seat=unit.side,
        cost=len(unit.figures),
        models=tuple(models),
        label="",
    )


def _label(battle: Battle, unit: Unit) -> str:
    if unit.role is VIPS:
        outside = len(battle.on_table(unit))
        return counted(outside, "VIP") if outside else ""
    aboard = len(battle.passengers(unit)) if unit.role in (CRAFT, AIRCRAFT) else 0
    if unit.role is AIRCRAFT:
        return f"{aboard} aboard" if aboard else ""
    return f"{unit.name} · {aboard} aboard" if aboard else ""


def _placed(battle: Battle, unit: Unit, figure: Figure) -> Model | None:
    if figure.aboard is None:
        return _model(battle, unit, figure, figure.base) if figure.base else None
    if figure.aboard == AIRCRAFT_UNIT:
        return None
    carrier = battle.units[figure.aboard]
    aboard = [other.id for other in battle.passengers(carrier)]
    seat = _seat(battle.base_of(carrier), aboard.index(figure.id), len(aboard))
    return _riding(battle, figure, carrier, seat)


def _riding(battle: Battle, figure: Figure, carrier: Unit, seat: Base) -> Model:
    model = _model(battle, battle.units[figure.unit], figure, seat)
    return structs.replace(model, water="dry", carrier=carrier.figures[0])


def _seat(craft: Base, index: int, number: int) -> Base:
    """Passengers shrink until they fit the deck, in rows from the bow."""
    length, width = (craft.length or craft.width) * _DECK[0], craft.width * _DECK[1]

    def size(abreast: int) -> float:
        return min(0.95, width / abreast, length / math.ceil(number / abreast))

    abreast = max(range(1, 6), key=size)
    row, place = divmod(index, abreast)
    in_row, pitch = min(abreast, number - row * abreast), size(abreast)
    ahead = ((math.ceil(number / abreast) - 1) / 2 - row) * pitch - 0.1 * length
    at = step(craft.at, craft.facing, ahead, (place - (in_row - 1) / 2) * pitch)
    return Base(rounded(at), round(pitch, 2), None, craft.facing)


def _model(battle: Battle, unit: Unit, figure: Figure, base: Base, marked: bool = True) -> Model:
    weapon, wet = battle.weapon(figure), battle.shore.is_wet(base.at)
    icon, picture, name = icon_of(battle, unit), "", unit.name
    role: Literal["plain", "special", "civilian"] = "plain"
    state: Literal["dry", "swimming", "submerged", "afloat", "under_way"] = "dry"
    if unit.role in (CRAFT, AIRCRAFT, GUN):
        icon, picture = "", icon
        if wet:
            sailing = battle.is_manned(unit) and not embarking.touches_land(battle, unit)
            state = "under_way" if sailing else "afloat"
    else:
        name = vips.name_of(battle, figure.id) if unit.role is VIPS else f"{name}: {weapon.name}"
        if unit.role is VIPS:
            role = "civilian"
        elif weapon.size != "small" and unit.role is not DOOR_GUNNER:
            icon, role = weapon.icon or icon, "special"
        if wet:
            state = "submerged" if water.is_powered(unit) else "swimming"
    return Model(
        id=figure.id,
        name=name,
        at=base.at,
        width=base.width,
        length=base.length,
        facing=base.facing,
        icon=icon,
        picture=picture,
        role=role,
        water=state,
        marks=_SUPPRESSED if marked and figure.suppressed else (),
    )
