"""The full set-up's form for splitting a force into units and choosing its weapons."""

from collections import Counter

import msgspec
from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, verdict_on
from wartable.core.panels import (
    Button,
    Card,
    Effect,
    Gauge,
    Grid,
    Link,
    Row,
    Stepper,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.rules.rising_tide import forces
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import Squad
from wartable.rules.rising_tide.orders import ChooseForce, Organise
from wartable.rules.rising_tide.position import DEFENDER


def _draft(force: Organise) -> Draft:
    return Draft(form=(msgspec.json.encode(force).decode(),))


def guide(battle: Battle, prompt: ChooseForce, draft: Draft) -> Guide:
    usual, defends = forces.usual_force(battle, prompt.seat), prompt.seat == DEFENDER
    force = msgspec.json.decode(draft.form[0], type=Organise) if draft.form else usual
    wanted, total = forces.troops_of(battle, prompt.seat), sum(s.troops for s in force.units)
    bar = forces.force_bar(battle.tables, prompt.seat, wanted, force)
    smallest = Squad(battle.tables.forces.unit_size[0], usual.units[0].support)
    more = (
        _draft(structs.replace(force, units=(*force.units, smallest))) if total < wanted else None
    )
    cards = [_squad(battle, force, index, defends) for index in range(len(force.units))]
    header = Row(
        (
            Text("Form your units", "title"),
            Gauge("Troops", min(1, total / wanted), f"{total} of {wanted}", alarm=total != wanted),
            Button("Add a unit", more, icon="plus"),
        ),
        grow=(1,),
        gap=24,
    )
    panel = column(
        Grid(tuple(cards), least=230),
        _guns(battle, force) if defends else None,
        Row((Text(bar[0], "warning"), Link(bar[1]))) if bar else None,
    )
    return Guide(
        text="Choose the size and weapons of each unit."
        if defends
        else "Choose the size of each unit. Their weapons are rolled for next.",
        draft=_draft(force),
        gestures=(Gesture.FORM,),
        header=header,
        panel=panel,
        buttons=(
            Button("The usual force", Draft() if force != usual else None),
            Button("Take these", verdict_on(battle.check, prompt, force), "Enter", primary=True),
        ),
    )


def _squad(battle: Battle, force: Organise, index: int, defends: bool) -> Widget:
    rules, squad = battle.tables.forces, force.units[index]

    def swapped(*squads: Squad) -> Draft:
        units = (*force.units[:index], *squads, *force.units[index + 1 :])
        return _draft(structs.replace(force, units=units))

    def resized(change: int) -> Effect:
        fits = rules.unit_size[0] <= squad.troops + change <= rules.unit_size[1]
        return swapped(Squad(squad.troops + change, squad.support)) if fits else None

    def rearmed(key: str, change: int) -> Effect:
        support = _changed(squad.support, key, change)
        fits = support != squad.support and len(support) <= rules.support_weapons[1]
        return swapped(Squad(squad.troops, support)) if fits else None

    name = f"Band {index + 1}" if not defends else f"Squad {index + 1}" if index else "Escort squad"
    rows = [
        labelled(Text(name, "strong"), Button("", swapped(), icon="close", tip=f"Remove {name}")),
        labelled(Text("Troops"), Stepper(str(squad.troops), resized(-1), resized(1))),
    ]
    for key in forces.weapons_of_size(battle.tables, "support") if defends else ():
        stepper = Stepper(str(squad.support.count(key)), rearmed(key, -1), rearmed(key, 1))
        rows.append(labelled(Text(battle.tables.weapons[key].name), stepper))
    return Card(column(*rows, gap=4))


def _guns(battle: Battle, force: Organise) -> Widget:
    def changed(key: str, change: int) -> Effect:
        guns = _changed(force.guns, key, change)
        return _draft(structs.replace(force, guns=guns)) if guns != force.guns else None

    counts = Counter(force.guns)
    steppers = [
        Card(
            labelled(
                Text(battle.tables.weapons[key].name),
                Stepper(str(counts[key]), changed(key, -1), changed(key, 1)),
            )
        )
        for key in forces.weapons_of_size(battle.tables, "heavy")
    ]
    heading = f"Emplacements: {len(force.guns)} of {battle.tables.forces.guns}"
    return column(Text(heading, "heading"), Grid(tuple(steppers), least=260))


def _changed(keys: tuple[str, ...], key: str, change: int) -> tuple[str, ...]:
    if change > 0 or key not in keys:
        return (*keys, key) if change > 0 else keys
    index = keys.index(key)
    return keys[:index] + keys[index + 1 :]
