"""A unit's card, and the odds of a shot."""

from collections import defaultdict
from itertools import pairwise

from wartable.core.odds import percent
from wartable.core.panels import Divider, Gauge, Icon, Row, Table, Text, Widget, column
from wartable.rules.battlefield import shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, VEHICLE, Ability, Kit, Profile
from wartable.rules.battlefield.position import Unit
from wartable.rules.battlefield.showing.scene import icon_of, marks

_BANDS = ("short", "medium", "long")
_FATES = ("unharmed", "disrupted", "damaged", "destroyed")


def traits(profile: Profile) -> list[str]:
    numbered = (
        (profile.initiative, f"Initiative +{profile.initiative}"),
        (profile.close_assault, f"Close Assault {profile.close_assault}"),
        (profile.attacks > 1, f"{profile.attacks} attacks"),
        (profile.accuracy, f"{profile.accuracy:+} on each die"),
        (profile.range, f"Range {profile.range}"),
        (profile.transport, f"Transport {profile.transport}"),
    )
    named = [ability.replace("_", " ").title() for ability in profile.abilities]
    return named + [text for applies, text in numbered if applies]


def profile_card(kit: Kit, type: str, team: int, note: str = "", state: str = "") -> Widget:
    profile = kit.profiles[type]
    about = f"{profile.kind.capitalize()} · {kit.price(type)} points" + (note and f" · {note}")
    head = column(Text(profile.name, "title", one_line=True), Text(about, "small"), gap=0)
    figures = [("Defence", profile.defence)]
    if profile.kind is VEHICLE:
        figures = [("Front", profile.defence), ("Rear", profile.rear or profile.defence)]
    if profile.kind is not AIRCRAFT:
        figures.insert(0, ("Speed", profile.speed))
    cells = [Row((Text(str(n), "figure"), Text(label, "small")), gap=6) for label, n in figures]
    ends = (-1, *kit.tables.attacks.bands)
    dice = (
        ("Attack dice", *(f"{near + 1}–{far}" for near, far in pairwise(ends))),
        ("At soldiers", *(str(n or "–") for n in profile.against_soldiers)),
        ("At vehicles", *(str(n or "–") for n in profile.against_vehicles)),
    )
    abilities = " · ".join(traits(profile))
    return column(
        Row((Icon(icon_of(kit, type), 46, team), head), grow=(1,), gap=10),
        Row(tuple(cells), grow=tuple(range(len(cells)))),
        Divider(),
        Table(dice),
        Text(abilities, "small") if abilities else None,
        Text(state, "warning") if state else None,
        gap=6,
    )


def unit_card(battle: Battle, unit: Unit) -> Widget:
    crew = " and ".join(battle.title(battle.units[number]) for number in unit.crew)
    note = f"{crew} aboard" if crew else ""
    if unit.seat is not None:
        note = battle.setup.seats[unit.seat].name
    states = [mark.name for mark in marks(battle, unit)]
    if unit.special_used and not unit.smoke_ordered:
        states.append("Headshot used" if battle.has(unit, Ability.HEADSHOT) else "Smoke used")
    if battle.team_of(unit) != unit.team:
        states.append(f"Stolen from {battle.setup.sides[unit.team]}")
    return profile_card(battle.kit, unit.type, battle.team_of(unit), note, " · ".join(states))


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
