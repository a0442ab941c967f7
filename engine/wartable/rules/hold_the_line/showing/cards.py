"""A platoon's card, and the odds of fire."""

import math
from collections import Counter
from collections.abc import Mapping

from wartable.core.odds import chance_of, count_chances, percent
from wartable.core.panels import Divider, Gauge, Row, Table, Text, Widget, column
from wartable.core.wording import counted, listed
from wartable.rules.hold_the_line import assault, command, cover, odds, shots
from wartable.rules.hold_the_line.artillery import Barrage
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import Gift, Profile, Tables, Weapon
from wartable.rules.hold_the_line.position import COMMAND, Platoon, Where
from wartable.rules.hold_the_line.shots import Shot
from wartable.rules.hold_the_line.showing import pieces
from wartable.rules.minis.words import inches
from wartable.space.table.bases import Base, any_within, distance, within

_MOST_NAMED = 3
GIFTS: dict[Gift, str] = {
    "steadfast": "A platoon that he has joined is all but unshakeable",
    "thruster": "A platoon that he has joined moves farther",
    "organiser": "His company rolls one more die for reserves",
    "drillmaster": "A platoon that he has joined may try again to dig in, or to cross bad going",
}


def platoon_card(battle: Battle, platoon: Platoon) -> Widget:
    roster, members = battle.roster(platoon.seat), battle.members(platoon)
    about = f"{battle.setup.seats[platoon.seat].name} · {roster.motivation} {roster.skill}"
    head = column(Text(platoon.name, "title", one_line=True), Text(about, "small"), gap=0)
    states = [mark.name for mark in pieces.marks(platoon)]
    each = Counter(
        mark.name.lower() for team in members for mark in pieces.team_marks(battle, team)
    )
    states += [f"{number} {name}" for name, number in each.items()]
    states += [f"{platoon.destroyed} destroyed"] * bool(platoon.destroyed)
    if platoon.where in (Where.TABLE, Where.ENTERING):
        states += ["Mounted"] * any(team.aboard is not None for team in members)
    profiles = Counter(battle.profile(team.id) for team in members)
    gift = command.gift_of(battle, platoon.seat) if platoon.role is COMMAND else None
    return column(
        Row(
            (pieces.counter(battle, platoon, 42), head),
            grow=(1,),
            gap=10,
        ),
        Text(" · ".join(states), "warning") if states else None,
        Text(f"{GIFTS[gift]}.", "small") if gift else None,
        *teams_panel(battle.tables, profiles),
        gap=3,
    )


def teams_panel(tables: Tables, profiles: Counter[Profile]) -> list[Widget]:
    lines = (Text(_team_line(tables, each, number), "small") for each, number in profiles.items())
    return [*lines, *_weapons(tables, list(profiles))]


def _team_line(tables: Tables, profile: Profile, number: int) -> str:
    speeds = tables.mobility[profile.mobility]
    paces = dict.fromkeys(map(inches, (speeds.road, speeds.cross_country, speeds.rough)))
    armour = " · armour {}/{}/{}".format(*profile.armour) if profile.armour else ""
    return f"{number} × {profile.name} · moves {'/'.join(paces)}{armour}"


def _weapons(tables: Tables, profiles: list[Profile]) -> list[Widget]:
    weapons: dict[Weapon, str] = {}
    for profile in profiles:
        if profile.weapon:
            weapons[profile.weapon] = str(profile.weapon.rate)
        if profile.bombardment:
            weapons[profile.bombardment] = "–"
        if profile.machine_guns:
            rules = tables.shooting
            weapons.setdefault(
                rules.machine_gun, str(rules.first_machine_gun + profile.machine_guns - 1)
            )
    rows = [
        (w.name, inches(w.range), dice, str(w.anti_tank), f"{w.firepower}+")
        for w, dice in weapons.items()
    ]
    return [Divider(), Table((("Weapon", "Range", "ROF", "AT", "FP"), *rows))] if rows else []


def _outcomes(chances: odds.Odds) -> list[Widget]:
    places = 2 if 0 < chances.destroyed < 0.1 else 1
    expected = f"On average {chances.hits:.1f} hits: {chances.destroyed:.{places}f} destroyed"
    expected += f", {chances.bailed:.1f} bailed out" * (chances.bailed >= 0.05)
    pinned = [Gauge("Pinned", chances.pinned, percent(chances.pinned))] * (chances.pinned > 0)
    return [Text(expected), *pinned]


def _modifiers(battle: Battle, shot: Shot, valid: list[int]) -> list[str]:
    """What goes into the scores to hit, which may differ from one firer to the next."""

    def shared(words: str, applies: list[bool]) -> list[str]:
        return [words + " for some" * (not all(applies))] * any(applies)

    rules, target = battle.tables.shooting, shot.target
    firers, marks = [battle.bases[t.model] for t in shot.lines], [battle.bases[t] for t in valid]
    apart = min(distance(base, mark) for base in firers for mark in marks)
    far = [not any_within(base, marks, rules.long_range) for base in firers]
    smoked = [all(cover.through_smoke(battle, b.at, mark.at) for mark in marks) for b in firers]
    # Each firer has the easiest of the teams that it can see.
    standing, own = battle.standing(target), [line.model for line in shot.lines]
    seen = (shots.in_sight(battle, team, standing, shots.reach_of(battle, team)) for team in own)
    hidden = [min(cover.difficulty(battle, team) for team in teams) for teams in seen]
    easiest = min(hidden)
    is_single = any(v.weapon.rate == 1 and v.weapon != rules.machine_gun for v in shot.dice)
    return [
        f"Range {inches(apart)}",
        f"hit on {battle.skill(target).hit_on}+",
        *shared("long range +1", far),
        *shared("concealed +1", [each >= 1 for each in hidden]),
        *shared("gone to ground +1", [each >= 2 for each in hidden]),
        *shared(f"smoke +{cover.IN_SMOKE - easiest}", smoked if easiest < cover.IN_SMOKE else []),
        *["ROF 1 moving or pinned +1"] * (is_single and not shot.at_full_rate),
        *["dice doubled"] * target.doubled,
    ]


def shot_tip(battle: Battle, shot: Shot, smoke: bool = False) -> Widget:
    target, pools = shot.target, Counter[tuple[str, int]]()
    for volley, dice in shot.dice.items():
        pools[volley.weapon.name, volley.needs] += dice
    valid = sorted({team for volley in shot.dice for team, _ in volley.blows})
    lines = [
        f"{name}: {counted(dice, 'die', 'dice')} needing {needs}+"
        for (name, needs), dice in pools.items()
    ]
    hiding = any(cover.is_gone_to_ground(battle, line.model) for line in shot.lines)
    return column(
        Text(f"{'Smoke' if smoke else 'Fire'} at {target.name}", "strong"),
        Text(" · ".join(_modifiers(battle, shot, valid)), "small"),
        *(Text(line, "small") for line in lines),
        *([] if smoke else _outcomes(odds.shot_odds(battle, shot))),
        None if smoke or odds.quick_harm(shot) else Text("It cannot harm them", "warning"),
        Text("Those who fire are no longer gone to ground", "small") if hiding else None,
        gap=3,
    )


def prospects(battle: Battle, platoon: Platoon, ends: Mapping[int, Base]) -> list[str]:
    """The names of the enemies that a platoon would have in range and sight from elsewhere."""
    armed = [(base, reach) for t, base in ends.items() if (reach := shots.reach_of(battle, t))]
    if not armed:
        return []
    centre = armed[0][0].at
    near = max(math.dist(centre, base.at) + base.outer_radius + reach for base, reach in armed)
    return [
        other.name
        for other in battle.around(centre, near)
        if battle.side(other) != battle.side(platoon)
        if any(
            within(base, mark, reach) and cover.sees(battle, base, mark)
            for mark in battle.standing(other).values()
            for base, reach in armed
        )
    ]


def prospects_tip(names: list[str]) -> Widget:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    return Text(f"In range and sight: {listed(names) or 'no enemy'}", "small")


def barrage_tip(
    battle: Battle, falling: Barrage, side: int, title: str, smoke: bool = False
) -> Widget:
    ranged, chances = odds.barrage_odds(battle, falling, 1 - side)
    friends = odds.barrage_odds(battle, falling, side)[1].hits
    tries = counted(falling.attempts, "try", "tries")
    again = {-1: "; hits are rolled again", 0: "", 1: "; misses are rolled again"}[falling.reroll]
    then = "" if smoke else f", then {falling.hit_on}+ to hit{again}"
    return column(
        Text(title, "strong"),
        Text(f"{tries} to range in on {falling.ranging}+{then}", "small"),
        Text("Your own teams are under the template", "warning") if friends and not smoke else None,
        Gauge("Ranged in", ranged, percent(ranged)),
        *([] if smoke else _outcomes(chances)),
        gap=3,
    )


def assault_tip(battle: Battle, platoon: Platoon, after: Battle) -> Widget:
    """`after` is the position once the charge has been made."""
    charger = after.platoons[platoon.id]
    volleys = list(assault.defensive_shots(after, charger))
    strikers, skill = assault.strikers(after, charger), battle.skill(platoon).test
    fighting = len(strikers)
    foes = dict.fromkeys(after.platoon_of(t).name for met in strikers.values() for t in met)
    each = [odds.shot_odds(after, shot) for shot in volleys]
    fire, repelled = "No defensive fire", None
    if volleys:
        hits, lost = sum(o.hits for o in each), sum(o.destroyed + o.bailed for o in each)
        fire = f"Defensive fire from {listed([shot.platoon.name for shot in volleys])}: "
        fire += f"on average {hits:.1f} hits, and {lost:.1f} teams stopped. "
        rules = battle.tables.assault
        if any(map(after.is_tank, assault.chargers(after, charger))):
            fire += f"{counted(rules.repelling_tanks, 'tank')} stopped would drive it back"
        else:
            fire += f"{counted(rules.repelling_hits, 'hit')} would drive it back"
            dice = (
                chance_of(v.needs) for s in volleys for v, n in s.dice.items() for _ in range(n)
            )
            chance = sum(count_chances(dice)[rules.repelling_hits :])
            # Fire from one platoon can change what the next may fire at.
            repelled = Gauge("Driven back", chance, "about " * (len(volleys) > 1) + percent(chance))
    return column(
        Text(f"Assault {listed(list(foes))}", "strong"),
        Text(fire, "warning" if volleys else "small"),
        repelled,
        Text(f"{counted(fighting, 'team fights', 'teams fight')}, hitting on {skill}+", "small"),
        gap=3,
    )
