"""The full set-up's form for a company: a ready-made one, changed as the player likes."""

from collections.abc import Mapping

import msgspec
from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, verdict_on
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Gauge,
    Grid,
    Icon,
    Link,
    Row,
    Stepper,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.rules.hold_the_line import forces
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import Roster
from wartable.rules.hold_the_line.orders import ChooseForce, TakeForce
from wartable.rules.hold_the_line.showing import cards


def _draft(roster: Roster) -> Draft:
    return Draft(form=(msgspec.json.encode(roster).decode(),))


def guide(battle: Battle, prompt: ChooseForce, draft: Draft) -> Guide:
    kit, points, others = (
        battle.kit,
        int(battle.options.points),
        forces.teammates(battle, prompt.seat),
    )
    roster = forces.usual_force(battle, prompt.seat).roster
    if draft.form:
        roster = msgspec.json.decode(draft.form[0], type=Roster)
    ready = {
        force.name: forces.fitted(force, others) for force in forces.ready_made(battle, prompt.seat)
    }
    rosters, spent = list(ready.values()), forces.cost(kit, roster)
    presets = Choice(
        tuple(ready),
        tuple(map(_draft, rosters)),
        rosters.index(roster) if roster in rosters else None,
    )
    bar = forces.roster_bar(kit, roster, points, others)
    catalogue, tables = kit.catalogue, kit.tables
    warriors = {key: f"{w.name} ({w.cost})" for key, w in catalogue.warriors.items()}
    gift = catalogue.warriors[roster.warrior].gift if roster.warrior else None
    panel = column(
        Row((Text(bar[0], "warning"), Link(bar[1]))) if bar else None,
        Grid(tuple(_platoon(battle, prompt, roster, key) for key in catalogue.platoons), least=270),
        _choice(roster, "Skill", "skill", {key: key.capitalize() for key in tables.skills}),
        _choice(
            roster,
            "Motivation",
            "motivation",
            {key: key.capitalize() for key in tables.motivations},
        ),
        _choice(
            roster,
            "Air support",
            "air",
            {"": "None"} | {k: f"{s.name} ({s.cost})" for k, s in catalogue.air_support.items()},
        ),
        _choice(roster, "Warrior", "warrior", {"": "None"} | warriors),
        Text(f"{cards.GIFTS[gift]}.", "small") if gift else None,
    )
    gauge = Gauge("Points", min(1, spent / points), f"{spent} of {points}", alarm=spent > points)
    return Guide(
        text="Take a ready-made company, or change it platoon by platoon.",
        draft=_draft(roster),
        gestures=(Gesture.FORM,),
        header=Row((presets, gauge), grow=(1,), gap=24),
        panel=panel,
        buttons=(
            Button(
                "Take this company",
                verdict_on(battle.check, prompt, TakeForce(roster)),
                "Enter",
                primary=True,
            ),
        ),
    )


def _choice(roster: Roster, label: str, field: str, choices: Mapping[str, str]) -> Widget:
    effects = tuple(_draft(structs.replace(roster, **{field: key})) for key in choices)
    return labelled(
        Text(label),
        Choice(tuple(choices.values()), effects, list(choices).index(getattr(roster, field))),
    )


def _platoon(battle: Battle, prompt: ChooseForce, roster: Roster, key: str) -> Widget:
    kind, taken = battle.catalogue.platoons[key], list(roster.platoons)
    more = _draft(structs.replace(roster, platoons=(*taken, key)))
    number, fewer = taken.count(key), None
    if number:
        taken.remove(key)
        fewer = _draft(structs.replace(roster, platoons=tuple(taken)))
    name = f"{(kind.arm or '').capitalize()} headquarters" if kind.headquarters else kind.name
    teams = [battle.catalogue.teams[team] for team in kind.teams + kind.transports]
    holds = ", ".join(f"{teams.count(team)} × {team.name}" for team in dict.fromkeys(teams))
    label = column(
        Text(name, one_line=True),
        Text(f"{forces.platoon_cost(battle.kit, roster, key)} points", "small"),
        gap=0,
    )
    row = Row(
        (
            Icon(teams[0].icon, 30, battle.side_of(prompt.seat)),
            label,
            Stepper(str(number), fewer, more),
        ),
        grow=(1,),
    )
    return Card(row, selected=number > 0, padding=6, tip=holds)
