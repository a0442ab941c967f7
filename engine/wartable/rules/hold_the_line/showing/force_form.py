"""The form for a company: a ready-made one, changed as the player likes."""

from collections import Counter
from collections.abc import Callable, Mapping

import msgspec
from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, verdict_on
from wartable.core.musters import first_breach, total, without
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Effect,
    Grid,
    Icon,
    Row,
    Stepper,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.rules.hold_the_line import forces
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import Kit, Roster, Support, Warrior
from wartable.rules.hold_the_line.orders import ChooseForce, TakeForce
from wartable.rules.hold_the_line.showing import cards
from wartable.rules.minis.forms import option_choice

_ADVICE = "Point at a platoon for its teams and weapons."


def _draft(roster: Roster) -> Draft:
    return Draft(form=(msgspec.json.encode(roster).decode(),))


def guide(battle: Battle, prompt: ChooseForce, draft: Draft) -> Guide:
    kit, points, seat = battle.kit, int(battle.options.points), prompt.seat
    others, roster = forces.teammates(battle, seat), forces.usual_force(battle, seat).roster
    if draft.form:
        roster = msgspec.json.decode(draft.form[0], type=Roster)
    ready = *forces.ready_made(battle, seat), *forces.own_forces(battle)
    rosters = [forces.fitted(force, others) for force in ready]
    presets = Choice(
        tuple(force.name for force in ready),
        tuple(map(_draft, rosters)),
        rosters.index(roster) if roster in rosters else None,
    )
    gauge = total("Points", forces.cost(kit, roster), points)
    bars = list(forces.roster_bars(kit, roster, points, others))
    taking = verdict_on(battle.check, prompt, TakeForce(roster))
    return Guide(
        text="Take a ready-made company, or change it platoon by platoon.",
        draft=_draft(roster),
        gestures=(Gesture.FORM,),
        header=column(presets, gauge, first_breach(bars, _ADVICE, "HL-01")),
        panel=catalogue(kit, roster, battle.side_of(seat), _draft),
        buttons=(Button("Take this company", taking, "Enter", primary=True),),
    )


def catalogue(
    kit: Kit, roster: Roster, side: int | None, change: Callable[[Roster], Effect]
) -> Widget:
    def choice(label: str, field: str, choices: Mapping[str, str]) -> Widget:
        def to(key: str) -> Effect:
            return change(structs.replace(roster, **{field: key}))

        return labelled(Text(label), option_choice(choices, getattr(roster, field), to))

    def priced(extras: Mapping[str, Support | Warrior]) -> dict[str, str]:
        return {"": "None"} | {key: f"{each.name} ({each.cost})" for key, each in extras.items()}

    known, tables = kit.catalogue, kit.tables
    gift = known.warriors[roster.warrior].gift if roster.warrior else None
    ratings = (
        choice("Skill", "skill", {key: key.capitalize() for key in tables.skills}),
        choice("Motivation", "motivation", {key: key.capitalize() for key in tables.motivations}),
    )
    return column(
        Grid(tuple(_platoon(kit, roster, key, side, change) for key in known.platoons), least=310),
        Grid(ratings, least=400, gap=24),
        choice("Air support", "air", priced(known.air_support)),
        choice("Warrior", "warrior", priced(known.warriors)),
        Text(f"{cards.GIFTS[gift]}.", "small") if gift else None,
    )


def _platoon(
    kit: Kit, roster: Roster, key: str, side: int | None, change: Callable[[Roster], Effect]
) -> Widget:
    kind, taken = kit.catalogue.platoons[key], roster.platoons
    number, more = taken.count(key), change(structs.replace(roster, platoons=(*taken, key)))
    fewer = change(structs.replace(roster, platoons=without(taken, key))) if number else None
    name = f"{(kind.arm or '').capitalize()} headquarters" if kind.headquarters else kind.name
    teams = Counter(kit.catalogue.teams[team] for team in kind.teams + kind.transports)
    price = Text(f"{forces.platoon_cost(kit, roster, key)} points", "small")
    icon, label = Icon(next(iter(teams)).icon, 30, side), Text(name, one_line=True)
    row = Row((icon, column(label, price, gap=0), Stepper(str(number), fewer, more)), grow=(1,))
    card = column(Text(name, "title"), *cards.teams_panel(kit.tables, teams), gap=3)
    return Card(row, selected=number > 0, padding=6, tip=card)
