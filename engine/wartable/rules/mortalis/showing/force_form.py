"""The form for an army: a ready-made one, changed as the player likes."""

from collections.abc import Callable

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
)
from wartable.rules.mortalis import forces
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import Catalogue, Roster, Tables
from wartable.rules.mortalis.orders import ChooseForce, TakeForce
from wartable.rules.mortalis.showing import cards

_ADVICE = "Point at a unit for its profile and weapons."


def _draft(roster: Roster) -> Draft:
    return Draft(form=(roster.faction, *roster.units))


def guide(battle: Battle, prompt: ChooseForce, draft: Draft) -> Guide:
    catalogue, points = battle.catalogue, int(battle.options.points)
    ready = forces.ready_made(battle, with_own=True)
    roster = forces.usual_force(battle, prompt.seat).roster
    if draft.form:
        roster = Roster(draft.form[0], draft.form[1:])
    rosters = [force.roster for force in ready]
    presets = Choice(
        tuple(force.name for force in ready),
        tuple(map(_draft, rosters)),
        rosters.index(roster) if roster in rosters else None,
    )
    gauge = total("Points", forces.cost(catalogue, roster), points)
    bars = list(forces.roster_bars(catalogue, battle.tables, roster, points))
    taking = verdict_on(battle.check, prompt, TakeForce(roster))
    return Guide(
        text="Take a ready-made army, or change it unit by unit.",
        draft=_draft(roster),
        gestures=(Gesture.FORM,),
        header=column(presets, gauge, first_breach(bars, _ADVICE, "MO-01")),
        panel=chart(catalogue, battle.tables, roster, prompt.seat, _draft),
        buttons=(Button("Take this army", taking, "Enter", primary=True),),
    )


def chart(
    catalogue: Catalogue,
    tables: Tables,
    roster: Roster,
    seat: int,
    change: Callable[[Roster], Effect],
) -> Widget:
    def line(key: str) -> Widget:
        kind, number = catalogue.units[key], roster.units.count(key)
        more = change(Roster(roster.faction, (*roster.units, key)))
        fewer = change(Roster(roster.faction, without(roster.units, key))) if number else None
        price = Text(f"{forces.unit_cost(catalogue, key)} points", "small")
        icon = Icon(catalogue.models[list(kind.models)[-1]].icon, 30, seat)
        label = column(Text(kind.name, one_line=True), price, gap=0)
        row = Row((icon, label, Stepper(str(number), fewer, more)), grow=(1,))
        return Card(row, selected=number > 0, padding=6, tip=cards.type_card(catalogue, key, seat))

    faction, slots = catalogue.factions[roster.faction], []
    offered = forces.on_offer(catalogue, roster.faction)
    for slot, (least, most) in tables.chart.items():
        keys = [key for key in offered if catalogue.units[key].slot == slot]
        taken = sum(map(roster.units.count, keys))
        heading = f"{forces.SLOT_NAMES[slot]}: {taken} ({cards.limits(least, most)})"
        slots.append(column(Text(heading, "heading"), *map(line, keys), gap=4))
    return column(
        Row((Icon(faction.emblem, 34, seat), Text(faction.about)), grow=(1,)),
        Grid(tuple(slots), least=270, gap=14),
    )
