"""A unit's card."""

from collections import Counter
from collections.abc import Iterable, Iterator

from wartable.core.panels import Icon, Row, Table, Text, Widget, column
from wartable.core.wording import counted, listed
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import countdown, forces, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import NO_SAVE, Catalogue, Profile, UnitType, Weapon
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.showing import pieces

FLAGS = "fearless", "swarm", "fast", "open_topped", "grenades", "two_weapons"


def unit_card(battle: Battle, unit: Unit) -> Widget:
    kind, models = battle.type_of(unit), unit.models or list(unit.own)
    role = "scores" if countdown.scores(battle, unit) else "denies" * countdown.denies(battle, unit)
    about = (
        battle.name(unit.seat),
        slot_name(kind),
        f"{battle.kind(unit)} {inches(battle.gait(unit).move)}",
        role,
    )
    states = [mark.name for mark in pieces.marks(battle, unit)]
    states += [f"With {guest.name}" for guest in battle.guests(unit)]
    states += ["Regrouped"] * unit.regrouped
    if not role and any(each is unit for each in countdown.at_objective(battle)):
        states.append("Does not count at the objective")
    states += _injuries(battle, unit)
    for index in battle.models[unit.own[0]].lost_weapons:
        states.append(f"{battle.catalogue.weapons[battle.chassis(unit).weapons[index]].name} lost")
    return column(
        _head(pieces.icon(battle, unit, 38), unit.name, about),
        Text(" · ".join(states), "warning") if states else None,
        *_profiles(battle.catalogue, kind, Counter(battle.models[model].type for model in models)),
        gap=3,
    )


def _injuries(battle: Battle, unit: Unit) -> Iterator[str]:
    left: dict[str, list[int]] = {}
    for model in (model for model in unit.models if battle.models[model].harm):
        left.setdefault(battle.profile(model).name, []).append(wounds.wounds_left(battle, model))
    thing = "hull point" if battle.is_armoured(unit) else "wound"
    for name, numbers in left.items():
        *fewer, most = sorted(numbers)
        whose = f"{name}: " * (len(unit.models) > 1)
        yield f"{whose}{listed([*map(str, fewer), counted(most, thing)])} left"


def type_card(catalogue: Catalogue, key: str, seat: int) -> Widget:
    kind = catalogue.units[key]
    profile = catalogue.models[list(kind.models)[-1]]
    comes_with = f"with a {catalogue.units[kind.transport].name}" if kind.transport else ""
    about = slot_name(kind), str(profile.kind), comes_with
    return column(
        _head(Icon(profile.icon, 38, seat), kind.name, about),
        *_profiles(catalogue, kind, Counter(kind.models)),
        gap=3,
    )


def slot_name(kind: UnitType) -> str:
    return forces.SLOT_NAMES.get(kind.slot or "", "Transport")


def limits(least: int, most: int) -> str:
    return f"must be {least} to {most}" if least else f"at most {most}"


def _head(icon: Icon, name: str, about: Iterable[str]) -> Widget:
    words = column(
        Text(name, "title", one_line=True), Text(" · ".join(filter(None, about)), "small"), gap=0
    )
    return Row((icon, words), grow=(1,), gap=10)


def stats_of(profile: Profile) -> dict[str, str]:
    skills = {"WS": profile.ws, "BS": profile.bs, "S": profile.strength}
    speed = {"I": profile.initiative, "A": profile.attacks}
    if profile.armour:
        hull = {"Armour": "/".join(map(str, profile.armour)), "HP": profile.wounds}
        stats = {**skills, **speed, **hull} if profile.attacks else {"BS": profile.bs, **hull}
    else:
        body = {"T": profile.toughness, "W": profile.wounds}
        save = f"{profile.save}+" if profile.save < NO_SAVE else "–"
        stats = {**skills, **body, **speed, "Ld": profile.leadership, "Sv": save}
    return {name: str(value) for name, value in stats.items()}


def weapon_type(weapon: Weapon) -> str:
    name = "Rapid" if weapon.type == "rapid_fire" else weapon.type.capitalize()
    return name + f" {weapon.shots}" * (weapon.shots > 1)


def ap_text(value: int) -> str:
    return str(value) if value < NO_SAVE else "–"


def _profiles(catalogue: Catalogue, kind: UnitType, numbers: Counter[str]) -> Iterator[Widget]:
    profiles = [catalogue.models[key] for key in numbers]
    alike = Counter[tuple[str, ...]]()
    for profile, number in zip(profiles, numbers.values(), strict=True):
        alike[tuple(stats_of(profile).values())] += number
    if len(profiles) > 1:
        names = (f"{n} × " * (n > 1) + catalogue.models[key].name for key, n in numbers.items())
        yield Text(", ".join(names), "small")
    yield Table(
        (("", *stats_of(profiles[0])), *((f"{number}×", *stats) for stats, number in alike.items()))
    )
    weapons = [
        catalogue.weapons[key] for key in dict.fromkeys(k for p in profiles for k in p.weapons)
    ]
    rows = [
        (
            w.name,
            inches(w.range) if w.range else "Flame",
            str(w.strength),
            ap_text(w.ap),
            weapon_type(w),
        )
        for w in weapons
    ]
    if rows:
        yield Table((("Weapon", "Range", "S", "AP", "Type"), *rows))
    notes = []
    for weapon in weapons:
        rules = [weapon.area.replace("_", " ")] * weapon.area.endswith("blast")
        rules += [
            r.replace("_", "-") for r in ("barrage", "pinning", "anti_air") if getattr(weapon, r)
        ]
        notes += [f"{weapon.name}: {', '.join(rules)}"] * bool(rules)
    for blade in (
        catalogue.blades[key] for key in dict.fromkeys(p.blade for p in profiles if p.blade)
    ):
        traits = [f"S+{blade.strength}"] * bool(blade.strength)
        traits += [f"AP{blade.ap}"] * (blade.ap < NO_SAVE) + ["unwieldy"] * blade.unwieldy
        notes.append(f"{blade.name}: {', '.join(traits)}" if traits else blade.name)
    best = min(profile.invulnerable for profile in profiles)
    notes += [f"Invulnerable save {best}+"] * (best < NO_SAVE)
    flags = [*kind.talents, *(flag for flag in FLAGS if any(getattr(p, flag) for p in profiles))]
    notes += [", ".join(flags).replace("_", " ").capitalize()] * bool(flags)
    if notes:
        yield Text(". ".join(notes) + ".", "small")
