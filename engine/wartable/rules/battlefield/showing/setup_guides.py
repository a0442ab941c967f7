"""Guides for the full set-up: mapsheets, objectives and spawning points."""

from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, Preview
from wartable.core.orders import Prompt
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Grid,
    Row,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.rules.battlefield import preparation
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.orders import LaySheets, PlaceObjective, PlaceSpawn
from wartable.rules.battlefield.position import Laid, Layout
from wartable.rules.battlefield.showing.board import board_of
from wartable.rules.battlefield.showing.pointing import checked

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
