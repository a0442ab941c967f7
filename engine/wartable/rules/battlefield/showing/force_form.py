"""The form for a force: a ready-made one, changed model by model."""

from collections.abc import Callable

from wartable.core.guide import Draft, Gesture, Guide, Refused
from wartable.core.musters import first_breach, total, without
from wartable.core.orders import Prompt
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
from wartable.rules.battlefield import forces
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import SOLDIER, Kit
from wartable.rules.battlefield.orders import TakeForce
from wartable.rules.battlefield.showing import cards
from wartable.rules.battlefield.showing.pointing import checked
from wartable.rules.battlefield.showing.scene import icon_of

Models = tuple[str, ...]

_ADVICE = "Point at a model for its values."


def _draft(models: Models) -> Draft:
    return Draft(mode="force", form=models)


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    kit, team, allowed = battle.kit, battle.team_at(prompt.seat), forces.budget(battle)
    models = draft.form if draft.mode == "force" else forces.chosen_force(battle, team)
    made = [forces.ready_made(kit, wishes, allowed) for wishes in kit.forces.values()]
    same = next((n for n, other in enumerate(made) if sorted(other) == sorted(models)), None)
    names = tuple(wishes.name for wishes in kit.forces.values())
    return Guide(
        text="Take a ready-made force, or change it model by model.",
        draft=_draft(models),
        gestures=(Gesture.FORM,),
        header=column(
            Row(
                (
                    Text(f"{battle.setup.sides[team]}'s force", "title", team),
                    Choice(names, tuple(map(_draft, made)), same),
                ),
                grow=(1,),
                gap=24,
            ),
            totals(kit, models, allowed),
            first_breach(list(forces.force_bars(kit, models, allowed)), _ADVICE, "BF-02"),
        ),
        panel=catalogue(kit, models, team, _draft),
        buttons=(
            Button("Take this force", checked(battle, prompt, TakeForce(models)), "Enter", True),
        ),
    )


def totals(kit: Kit, models: Models, allowed: forces.Budget) -> Widget:
    spent = forces.spending(kit, models)
    gauges = (
        total("Soldiers", spent.soldiers, allowed.soldiers, exactly=True),
        total("Their points", spent.soldier_points, allowed.soldier_points),
        total("Vehicle points", spent.vehicle_points, allowed.vehicle_points),
    )
    return Grid(gauges, least=230, gap=16)


def catalogue(kit: Kit, models: Models, team: int, change: Callable[[Models], Effect]) -> Widget:
    sections: dict[str, list[Widget]] = {}
    for type, profile in kit.profiles.items():
        heading = "Soldiers" if profile.kind is SOLDIER else "Vehicles and aircraft"
        if forces.catalogue_bar(profile):
            heading = "Not allowed in this scenario"
        sections.setdefault(heading, []).append(_card(kit, type, models, team, change))
    parts = (
        column(Text(heading, "heading"), Grid(tuple(items), least=250, gap=6), gap=6)
        for heading, items in sections.items()
    )
    return column(*parts, gap=12)


def _card(
    kit: Kit, type: str, models: Models, team: int, change: Callable[[Models], Effect]
) -> Widget:
    barred = next(forces.barred_models(kit, [type]), None)
    more = Refused(*barred) if barred else change((*models, type))
    less = change(without(models, type)) if type in models else None
    name = Text(kit.profiles[type].name, "strong", one_line=True)
    about = column(name, Text(f"{kit.price(type)} points", "small"), gap=0)
    parts = Icon(icon_of(kit, type), 34, team), about, Stepper(str(models.count(type)), less, more)
    return Card(
        Row(parts, grow=(1,)),
        selected=type in models,
        faded=bool(barred),
        padding=6,
        tip=f"{barred[0]} ({barred[1]})" if barred else cards.profile_card(kit, type, team),
    )
