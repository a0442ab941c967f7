"""The form for splitting a force into units and choosing its weapons."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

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
from wartable.rules.rising_tide import forces
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import Squad, Tables
from wartable.rules.rising_tide.orders import ChooseForce, Organise
from wartable.rules.rising_tide.position import DEFENDER
from wartable.rules.rising_tide.showing.cards import weapons_table


def _draft(force: Organise) -> Draft:
    return Draft(form=(msgspec.json.encode(force).decode(),))


def guide(battle: Battle, prompt: ChooseForce, draft: Draft) -> Guide:
    usual, defends = forces.usual_force(battle, prompt.seat), prompt.seat == DEFENDER
    force = msgspec.json.decode(draft.form[0], type=Organise) if draft.form else usual
    troops = forces.troops_of(battle, prompt.seat)
    organiser = Organiser(battle.tables, prompt.seat, troops, force, _draft)
    ready = forces.ready_made(battle) if defends else []
    orders = [Organise(each.units, each.guns) for each in ready]
    presets = Choice(
        tuple(each.name for each in ready),
        tuple(map(_draft, orders)),
        orders.index(force) if force in orders else None,
    )
    bars = forces.force_bars(battle.tables, prompt.seat, troops, force)
    advice = "A unit has {} to {} troops.".format(*battle.tables.forces.unit_size)
    return Guide(
        text="Choose the size and weapons of each unit."
        if defends
        else "Choose the size of each unit. Their weapons are rolled for next.",
        draft=_draft(force),
        gestures=(Gesture.FORM,),
        header=column(
            Row((Text("Form your units", "title"), organiser.totals()), grow=(1,), gap=24),
            presets if len(ready) > 1 else None,
            first_breach(list(bars), advice, "RT-02" if defends else "RT-05"),
        ),
        panel=organiser.catalogue(),
        buttons=(
            Button("The usual force", Draft() if force != usual else None),
            Button("Take these", verdict_on(battle.check, prompt, force), "Enter", primary=True),
        ),
    )


class Organiser(NamedTuple):
    tables: Tables
    side: int
    troops: int
    force: Organise
    change: Callable[[Organise], Effect]

    def totals(self) -> Widget:
        force, rules = self.force, self.tables.forces
        taken = sum(squad.troops for squad in force.units)
        support = forces.weapons_of_size(self.tables, "support")[:1] * rules.support_weapons[0]
        squad = Squad(rules.unit_size[0], tuple(support) * (self.side == DEFENDER))
        more = self.change(structs.replace(force, units=(*force.units, squad)))
        add = Button("Add a unit", more if taken < self.troops else None, icon="plus")
        return Row((total("Troops", taken, self.troops, exactly=True), add), grow=(0,), gap=24)

    def catalogue(self) -> Widget:
        squads = Grid(tuple(map(self._squad, range(len(self.force.units)))), least=230)
        return column(squads, self._guns() if self.side == DEFENDER else None)

    def _squad(self, index: int) -> Widget:
        force, rules, squad = self.force, self.tables.forces, self.force.units[index]

        def swapped(*squads: Squad) -> Effect:
            units = (*force.units[:index], *squads, *force.units[index + 1 :])
            return self.change(structs.replace(force, units=units))

        def resized(change: int) -> Effect:
            least, most = rules.unit_size
            fits = squad.troops < most if change > 0 else squad.troops > least
            return swapped(Squad(squad.troops + change, squad.support)) if fits else None

        def rearmed(support: tuple[str, ...]) -> Effect:
            is_too_many = len(support) > max(rules.support_weapons[1], len(squad.support))
            return None if is_too_many else swapped(Squad(squad.troops, support))

        defends = self.side == DEFENDER
        name = f"Squad {index + 1}" if index else "Escort squad"
        name = name if defends else f"Band {index + 1}"
        remove = Button("", swapped(), icon="close", tip=f"Remove {name}")
        weapons = forces.weapons_of_size(self.tables, "support") if defends else ()
        rows = (
            labelled(Text(name, "strong"), remove),
            labelled(Text("Troops"), Stepper(str(squad.troops), resized(-1), resized(1))),
            *(self._weapon(key, squad.support, rearmed, padding=0) for key in weapons),
        )
        return Card(column(*rows, gap=4))

    def _guns(self) -> Widget:
        def rearmed(guns: tuple[str, ...]) -> Effect:
            return self.change(structs.replace(self.force, guns=guns))

        guns, kinds = self.force.guns, forces.weapons_of_size(self.tables, "heavy")
        cards = tuple(self._weapon(key, guns, rearmed, padding=8) for key in kinds)
        heading = f"Emplacements: {len(guns)} of {self.tables.forces.guns}"
        return column(Text(heading, "heading"), Grid(cards, least=260))

    def _weapon(
        self,
        key: str,
        taken: tuple[str, ...],
        rearmed: Callable[[tuple[str, ...]], Effect],
        padding: int,
    ) -> Widget:
        weapon = self.tables.weapons[key]
        fewer = rearmed(without(taken, key)) if key in taken else None
        label: Widget = Text(weapon.name)
        if weapon.size == "heavy":
            label = Row((Icon(weapon.icon, 30, self.side), label), grow=(1,))
        row = labelled(label, Stepper(str(taken.count(key)), fewer, rearmed((*taken, key))))
        return Card(row, padding=padding, tip=weapons_table(Counter([weapon])))
