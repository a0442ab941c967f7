"""The full set-up's form for an army: a ready-made one, changed as the player likes."""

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
)
from wartable.rules.mortalis import forces
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import Roster
from wartable.rules.mortalis.orders import ChooseForce, TakeForce
from wartable.rules.mortalis.showing import cards


def _draft(roster: Roster) -> Draft:
    return Draft(form=(roster.faction, *roster.units))


def guide(battle: Battle, prompt: ChooseForce, draft: Draft) -> Guide:
    catalogue, points, ready = (
        battle.catalogue,
        int(battle.options.points),
        forces.ready_made(battle),
    )
    roster = forces.usual_force(battle, prompt.seat).roster
    if draft.form:
        roster = Roster(draft.form[0], draft.form[1:])
    rosters, spent = [force.roster for force in ready], forces.cost(catalogue, roster)
    presets = Choice(
        tuple(force.name for force in ready),
        tuple(map(_draft, rosters)),
        rosters.index(roster) if roster in rosters else None,
    )
    bar, offered = (
        forces.roster_bar(catalogue, battle.tables, roster, points),
        forces.on_offer(catalogue, roster.faction),
    )
    faction, slots = catalogue.factions[roster.faction], []
    for slot, (least, most) in battle.tables.chart.items():
        keys = [key for key in offered if catalogue.units[key].slot == slot]
        taken = sum(map(roster.units.count, keys))
        heading = f"{forces.SLOT_NAMES[slot]} · {taken} taken, of {least} to {most}"
        lines = (_unit(battle, prompt.seat, roster, key) for key in keys)
        slots.append(column(Text(heading, "heading"), *lines, gap=4))
    gauge = Gauge("Points", min(1, spent / points), f"{spent} of {points}", alarm=spent > points)
    taking = verdict_on(battle.check, prompt, TakeForce(roster))
    return Guide(
        text="Take a ready-made army, or change it unit by unit.",
        draft=_draft(roster),
        gestures=(Gesture.FORM,),
        header=Row((presets, gauge), grow=(1,), gap=24),
        panel=column(
            Row((Icon(faction.emblem, 34, prompt.seat), Text(faction.about)), grow=(1,)),
            Row((Text(bar[0], "warning"), Link(bar[1]))) if bar else None,
            Grid(tuple(slots), least=270, gap=14),
        ),
        buttons=(Button("Take this army", taking, "Enter", primary=True),),
    )


def _unit(battle: Battle, seat: int, roster: Roster, key: str) -> Widget:
    catalogue, taken = battle.catalogue, list(roster.units)
    kind, more = catalogue.units[key], _draft(Roster(roster.faction, (*taken, key)))
    number, fewer = taken.count(key), None
    if number:
        taken.remove(key)
        fewer = _draft(Roster(roster.faction, tuple(taken)))
    price = Text(f"{forces.unit_cost(catalogue, key)} points", "small")
    icon = Icon(catalogue.models[list(kind.models)[-1]].icon, 30, seat)
    row = Row(
        (
            icon,
            column(Text(kind.name, one_line=True), price, gap=0),
            Stepper(str(number), fewer, more),
        ),
        grow=(1,),
    )
    return Card(row, selected=number > 0, padding=6, tip=cards.type_card(catalogue, key, seat))
