"""A unit's card, and the odds of a shot."""

from collections import defaultdict
from itertools import pairwise

from msgspec import structs

from wartable.core.odds import percent
from wartable.core.panels import Divider, Gauge, Icon, Link, Row, Table, Text, Widget, column
from wartable.rules.battlefield import shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, VEHICLE, Ability, Kit, Profile
from wartable.rules.battlefield.position import Unit
from wartable.rules.battlefield.showing.scene import defences, icon_of, marks

_BANDS = ("short", "medium", "long")
_FATES = ("unharmed", "disrupted", "damaged", "destroyed")


_ABILITY_CLAUSES = {
    Ability.ANTIAIR: "BF-50",
    Ability.ARTILLERY: "BF-51",
    Ability.COMMAND_DEPENDENT: "BF-32",
    Ability.GLIDERBORNE: "BF-33",
    Ability.GUN_TRACTOR: "BF-12",
    Ability.HEADSHOT: "BF-34",
    Ability.HERO: "BF-35",
    Ability.MECHANIZED_TACTICS: "BF-36",
    Ability.PARATROOPER: "BF-37",
    Ability.PARTISAN: "BF-38",
    Ability.SMOKE_SCREEN: "BF-39",
    Ability.VANGUARD: "BF-40",
}


def band_names(kit: Kit) -> list[str]:
    """Such as "2–4"."""
    return [f"{near + 1}–{far}" for near, far in pairwise((-1, *kit.tables.attacks.bands))]


def traits_of(profile: Profile) -> tuple[Link, ...]:
    numbered = (
        (profile.initiative, "BF-09", f"Initiative +{profile.initiative}"),
        (profile.close_assault, "BF-51", f"Close Assault {profile.close_assault}"),
        (profile.attacks > 1, "BF-45", f"{profile.attacks} attacks"),
        (profile.accuracy, "BF-45", f"{profile.accuracy:+} on each die"),
        (profile.range, "BF-45", f"Range {profile.range}"),
        (profile.transport, "BF-14", f"Transport {profile.transport}"),
    )
    named = (Link(_ABILITY_CLAUSES[a], a.replace("_", " ").title()) for a in profile.abilities)
    return *named, *(Link(clause, text) for applies, clause, text in numbered if applies)


def profile_card(
    kit: Kit, type: str, team: int, note: str = "", state: str = "", now: Profile | None = None
) -> Widget:
    """`now` is the profile as harm has changed it; what differs from the printed one stands out."""
    printed = kit.profiles[type]
    profile = now or printed
    about = f"{kit.price(type)} points" + (note and f" · {note}")
    head = column(Text(profile.name, "title", one_line=True), Text(about, "small"), gap=0)
    fields = {"Speed": "speed", "Defence": "defence"}
    if profile.kind is VEHICLE:
        fields = {"Speed": "speed", "Front": "defence", "Rear": "rear"}
    elif profile.kind is AIRCRAFT:
        del fields["Speed"]
    cells = []
    for label, field in fields.items():
        value, was = (_figure(each, field) for each in (profile, printed))
        caption = Text(label, "small") if value == was else Text(f"{label} (of {was})", "warning")
        cells.append(Row((Text(str(value), "figure"), caption), gap=5))
    dice = (
        ("Attack dice", *band_names(kit)),
        ("At soldiers", *(str(n or "–") for n in profile.against_soldiers)),
        ("At vehicles", *(str(n or "–") for n in profile.against_vehicles)),
    )
    return column(
        Row((Icon(icon_of(kit, type), 42, team), head), grow=(1,), gap=10),
        Text(state, "warning") if state else None,
        Row(tuple(cells), gap=14, wrap=True),
        Divider(),
        Table(dice),
        Row(traits, gap=10, wrap=True) if (traits := traits_of(profile)) else None,
        gap=3,
    )


def _figure(profile: Profile, field: str) -> int:
    return int(getattr(profile, field) or (profile.defence if field == "rear" else 0))


def unit_card(battle: Battle, unit: Unit) -> Widget:
    crew = " and ".join(battle.title(battle.units[number]) for number in unit.crew)
    note = f"{crew} aboard" if crew else ""
    if unit.seat is not None:
        note = battle.setup.seats[unit.seat].name
    states = [mark.name for mark in marks(battle, unit)]
    if shots.is_weakened(battle, unit):
        states.append("−1 on each attack die")
    if unit.special_used and not unit.smoke_ordered:
        states.append("Headshot used" if battle.has(unit, Ability.HEADSHOT) else "Smoke used")
    if battle.team_of(unit) != unit.team:
        states.append(f"Stolen from {battle.setup.sides[unit.team]}")
    printed, defence = battle.profiles[unit.type], defences(battle, unit)
    speed = 0 if battle.is_shaken(unit) else max(0, printed.speed - unit.damaged)
    now = structs.replace(printed, speed=speed, defence=defence[0], rear=defence[-1])
    return profile_card(battle.kit, unit.type, battle.team_of(unit), note, " · ".join(states), now)


def _heading(battle: Battle, target: Unit, shot: shots.Shot) -> Text:
    defence = f"{shot.aspect} defence {shot.defence}".strip()
    return Text(f"{battle.profiles[target.type].name}, {defence}", "strong")


def _range(battle: Battle, shot: shots.Shot) -> str:
    return f"Range {shot.range} ({_BANDS[shots.band(battle, shot.range) or 0]})"


def _modifiers(shot: shots.Shot) -> list[str]:
    return [f"{name.capitalize()} {change:+}".replace("-", "−") for name, change in shot.modifiers]


def shot_facts(battle: Battle, target: Unit, shot: shots.Shot) -> Widget:
    reach = "Close assault" if shot.close_assault else _range(battle, shot)
    facts = _modifiers(shot)
    if shots.is_weakened(battle, target):
        facts.append(f"Defence −1 for being {'damaged' if target.damaged else 'disrupted'}")
    facts.append("No cover" if shot.cover is None else f"Cover works on {shot.cover}+")
    return column(
        _heading(battle, target, shot),
        Text(f"{reach} · {shot.dice} dice needing {shot.needs}+ · clear sight", "small"),
        Text(" · ".join(facts), "small"),
        gap=2,
    )


def attack_tip(battle: Battle, unit: Unit, target: Unit) -> Widget:
    shot = shots.aim(battle, unit, target, unit.hex, target.hex)
    chances: dict[str, float] = defaultdict(float)
    for counters, chance in enumerate(shots.counter_chances(shot, target.hits)):
        chances[shots.fate(battle, target, counters)] += chance
    now = shots.fate(battle, target, target.hits)
    gauges = [
        Gauge("No effect" if fate == now else fate.capitalize(), chance, percent(chance))
        for fate, chance in chances.items()
        if _FATES.index(fate) >= _FATES.index(now)
    ]
    already = Text(f"It will be {now} already", "warning") if target.hits else None
    if not shot.can_hit:
        already = Text("It has too few dice ever to hit", "warning")
    return column(shot_facts(battle, target, shot), already, *gauges, gap=5)


def headshot_tip(battle: Battle, unit: Unit, target: Unit) -> Widget:
    shot, table = shots.aim(battle, unit, target, unit.hex, target.hex), battle.tables.attacks
    chance = shots.headshot_chance(battle, shot)
    needs = f"{table.headshot_successes} of {table.headshot_dice} dice needing {shot.needs}+"
    return column(
        Text(f"Headshot at {battle.title(battle.units[target.crew[0]])}", "strong"),
        Text(" · ".join([_range(battle, shot), needs, *_modifiers(shot)]), "small"),
        Gauge("Pilot killed", chance, percent(chance)),
        gap=5,
    )
