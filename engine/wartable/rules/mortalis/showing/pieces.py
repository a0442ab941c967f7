"""Units and models as the window draws them."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from wartable.core.events import Track
from wartable.core.panels import Icon
from wartable.core.scene import Mark, Model, Piece
from wartable.core.shapes import Ink, Ring
from wartable.core.wording import counted
from wartable.rules.minis import words
from wartable.rules.mortalis import going
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import Unit
from wartable.space.table.bases import Base


def icon(battle: Battle, unit: Unit, size: int) -> Icon:
    return Icon(battle.chassis(unit).icon, size, unit.seat)


def named(units: Sequence[Unit]) -> str:
    return words.named([unit.name for unit in units], "unit")


def marks(battle: Battle, unit: Unit) -> tuple[Mark, ...]:
    riders = [passenger.name for passenger in battle.passengers(unit)]
    states = (
        (unit.foes, "melee", "Locked in combat"),
        (unit.falling_back, "falling_back", "Falling back"),
        (unit.grounded, "to_ground", "Gone to ground"),
        (unit.stunned, "stunned", "Stunned"),
        (unit.shaken and not unit.stunned, "shaken", "Shaken"),
        (unit.immobile, "immobilised", "Immobilised"),
        (riders, "embarked", f"Aboard: {', '.join(riders)}"),
    )
    return tuple(Mark(sign, name) for applies, sign, name in states if applies)


def _model_marks(battle: Battle, number: int) -> tuple[Mark, ...]:
    model, found = battle.models[number], []
    if model.harm and not model.dead:
        thing = "hull point" if battle.profile(number).armour else "wound"
        found.append(Mark("wound", f"{counted(model.harm, thing)} lost"))
    if model.lost_weapons:
        found.append(Mark("damaged", f"{counted(len(model.lost_weapons), 'weapon')} lost"))
    return tuple(found)


def piece(battle: Battle, unit: Unit, with_fallen: bool = False) -> Piece:
    numbers = dict.fromkeys((*unit.own, *unit.models)) if with_fallen else unit.models
    # One that has left the board again is still animated, from wherever its events say.
    bases = {number: battle.models[number].base or battle.blank_base(number) for number in numbers}
    models = (
        structs.replace(_model(battle, number, base), marks=_model_marks(battle, number))
        for number, base in bases.items()
    )
    # One badge is enough for units that are locked together; more would bury them.
    is_badged = all(unit.id < foe for foe in unit.foes)
    return structs.replace(
        _bare(battle, unit, models),
        marks=tuple(mark for mark in marks(battle, unit) if is_badged or mark.icon != "melee"),
        faded=unit.acted and unit.seat == battle.position.seat and not unit.foes,
    )


def ringed(battle: Battle, unit: Unit, ink: Ink) -> tuple[Ring, ...]:
    return tuple(Ring(b.at, b.outer_radius + 0.2, ink=ink) for b in battle.unit_bases(unit.id))


def ghost(battle: Battle, unit: Unit, bases: Mapping[int, Base]) -> tuple[Piece, ...]:
    models = [_model(battle, number, base) for number, base in bases.items()]
    return (_bare(battle, unit, models),) if models else ()


def ghosts(battle: Battle, unit: Unit, tracks: Iterable[Track]) -> tuple[Piece, ...]:
    return ghost(battle, unit, going.ends_of(battle, tracks))


def _bare(battle: Battle, unit: Unit, models: Iterable[Model]) -> Piece:
    return Piece(
        id=unit.id,
        type=unit.type,
        name=unit.name,
        icon=battle.chassis(unit).icon,
        side=unit.seat,
        seat=unit.seat,
        cost=battle.type_of(unit).cost,
        models=tuple(models),
        label="",
        airborne=battle.is_flyer(unit),
    )


def _model(battle: Battle, number: int, base: Base) -> Model:
    profile, home = battle.profile(number), battle.units[battle.models[number].home]
    stands_out = bool(profile.character) or profile is not battle.chassis(home)
    is_plain = len(home.own) == 1 or home.name.startswith(profile.name)
    return Model(
        id=number,
        name=home.name if is_plain else f"{home.name}: {profile.name}",
        at=base.at,
        width=base.width,
        length=base.length,
        facing=base.facing,
        icon="" if profile.picture else profile.icon,
        picture=profile.picture,
        role="special" if stands_out else "plain",
    )
