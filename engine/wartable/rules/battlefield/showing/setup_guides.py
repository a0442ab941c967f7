"""Guides for the full set-up: mapsheets, objectives, forces and spawning points."""

from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused
from wartable.core.orders import Prompt
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Effect,
    Gauge,
    Grid,
    Icon,
    Row,
    Stepper,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.rules.battlefield import forces, preparation
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER, VEHICLE
from wartable.rules.battlefield.orders import LaySheets, PlaceObjective, PlaceSpawn, TakeForce
from wartable.rules.battlefield.position import Laid, Layout
from wartable.rules.battlefield.showing import cards
from wartable.rules.battlefield.showing.board import board_of
from wartable.rules.battlefield.showing.pointing import checked
from wartable.rules.battlefield.showing.scene import icon_of

_TURNED = "~"


def _layout_draft(layout: Layout) -> Draft:
    form = tuple(_TURNED * laid.turned + laid.sheet for laid in layout.sheets)
    return Draft(mode="square" if layout.square else "row", form=form)


def _drafted_layout(battle: Battle, draft: Draft) -> Layout:
    if not draft.form:
        return battle.position.layout
    sheets = (Laid(name.removeprefix(_TURNED), name.startswith(_TURNED)) for name in draft.form)
    return Layout(tuple(sheets), draft.mode == "square")


def sheets(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    layout = _drafted_layout(battle, draft)
    panel: Widget = Grid(
        tuple(_sheet_slot(battle, layout, slot) for slot in range(len(layout.sheets))), least=230
    )
    if len(layout.sheets) == 4:
        shapes = tuple(_layout_draft(Layout(layout.sheets, square)) for square in (True, False))
        shape = Choice(("Two by two", "In a row"), shapes, int(not layout.square))
        panel = column(panel, labelled(Text("How the sheets lie", "dim"), shape))
    west, east = battle.setup.sides
    return Guide(
        text=f"Choose and turn the mapsheets. {west} comes from the west, {east} from the east.",
        draft=_layout_draft(layout),
        gestures=(Gesture.FORM,),
        panel=panel,
        board=board_of(battle.kit, layout),
        buttons=(Button("Play on these", LaySheets(layout), "Enter", primary=True),),
    )


def _sheet_slot(battle: Battle, layout: Layout, slot: int) -> Widget:
    laid, names = layout.sheets[slot], list(battle.kit.sheets)

    def with_sheet(step: int = 0, turned: bool = laid.turned) -> Draft:
        other = Laid(names[(names.index(laid.sheet) + step) % len(names)], turned)
        swapped = (*layout.sheets[:slot], other, *layout.sheets[slot + 1 :])
        return _layout_draft(structs.replace(layout, sheets=swapped))

    title = battle.kit.sheets[laid.sheet].title
    controls = (
        Button("", with_sheet(-1), icon="left", tip=f"The sheet before {title}"),
        Text(title + " (turned)" * laid.turned, "strong", align="centre", one_line=True),
        Button("", with_sheet(1), icon="right", tip=f"The sheet after {title}"),
        Button("", with_sheet(turned=not laid.turned), icon="turn", tip=f"Turn {title} round"),
    )
    return Card(Row(controls, grow=(1,), gap=6), padding=6)


def objective(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    placed = len(battle.position.objectives)
    count = f"{placed + 1} of {battle.options.objectives}"
    return Guide(
        text=f"Click a lit hex for objective {preparation.letter(placed)} ({count}).",
        gestures=(Gesture.PICK_SPACE,),
        lit=tuple(preparation.objective_sites(battle)),
    )


def objective_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.place is None:
        return Preview()
    return Preview(outcome=checked(battle, prompt, PlaceObjective(draft.place)))


def spawn_point(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    return Guide(
        text="Click a lit hex for your team's spawning point. Its vehicles will park around it.",
        gestures=(Gesture.PICK_SPACE,),
        lit=tuple(preparation.spawn_sites(battle, battle.team_at(prompt.seat))),
    )


def spawn_point_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.place is None:
        return Preview()
    return Preview(outcome=checked(battle, prompt, PlaceSpawn(draft.place)))


def _force_draft(models: tuple[str, ...]) -> Draft:
    return Draft(mode="force", form=models)


def force(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    kit, team, allowed = battle.kit, battle.team_at(prompt.seat), forces.budget(battle)
    models = draft.form if draft.mode == "force" else forces.chosen_force(battle, team)
    made = [forces.ready_made(kit, wishes, allowed) for wishes in kit.forces.values()]
    same = next((n for n, other in enumerate(made) if sorted(other) == sorted(models)), None)
    names = tuple(wishes.name for wishes in kit.forces.values())
    spent = forces.spending(kit, models)
    limits = (
        ("Soldiers", spent.soldiers, allowed.soldiers, spent.soldiers != allowed.soldiers),
        ("Their points", spent.soldier_points, allowed.soldier_points, False),
        ("Vehicle points", spent.vehicle_points, allowed.vehicle_points, False),
    )
    gauges = tuple(
        Gauge(label, used / max(most, 1), f"{used} of {most}", alarm=wrong or used > most)
        for label, used, most, wrong in limits
    )
    sections: dict[str, list[Widget]] = {}
    for type, profile in kit.profiles.items():
        heading = "Soldiers" if profile.kind is SOLDIER else "Vehicles and aircraft"
        if forces.catalogue_bar(profile) or profile.kind not in (SOLDIER, VEHICLE, AIRCRAFT):
            heading = "Not allowed in this scenario"
        sections.setdefault(heading, []).append(_catalogue_card(battle, prompt, type, models))
    outcome = checked(battle, prompt, TakeForce(models))
    return Guide(
        text=outcome.reason
        if isinstance(outcome, Refused)
        else "Take a ready-made force, or change it model by model.",
        draft=_force_draft(models),
        gestures=(Gesture.FORM,),
        header=column(
            labelled(
                Text(f"{battle.setup.sides[team]}'s force", "title", team),
                Choice(names, tuple(map(_force_draft, made)), same),
            ),
            Grid(gauges, least=230, gap=16),
        ),
        panel=column(
            *(
                column(Text(heading, "heading"), Grid(tuple(items), least=250, gap=6), gap=6)
                for heading, items in sections.items()
            ),
            gap=12,
        ),
        buttons=(Button("Take this force", outcome, "Enter", primary=True),),
    )


def _catalogue_card(battle: Battle, prompt: Prompt, type: str, models: tuple[str, ...]) -> Widget:
    kit, team = battle.kit, battle.team_at(prompt.seat)
    barred = forces.catalogue_bar(kit.profiles[type])
    more: Effect = _force_draft((*models, type))
    if barred:
        more = checked(battle, prompt, TakeForce((type,)))
    less = None
    if type in models:
        at = models.index(type)
        less = _force_draft(models[:at] + models[at + 1 :])
    name = Text(kit.profiles[type].name, "strong", one_line=True)
    about = column(name, Text(f"{kit.price(type)} points", "small"), gap=0)
    parts = Icon(icon_of(kit, type), 34, team), about, Stepper(str(models.count(type)), less, more)
    return Card(
        Row(parts, grow=(1,)),
        selected=type in models,
        faded=bool(barred),
        padding=6,
        tip=f"{barred[0].capitalize()} ({barred[1]})"
        if barred
        else cards.profile_card(kit, type, team),
    )
