"""The full set-up: terrain, reserves, deployment and the first turn."""

from collections.abc import Iterator

from shapely import Polygon

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused, verdict_on
from wartable.core.odds import chance_of, percent
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Card, Choice, Grid, Icon, Link, Row, Text, Widget, column
from wartable.core.shapes import Label, Ring, Shape
from wartable.core.wording import counted
from wartable.rules.minis import guiding
from wartable.rules.minis.drawing import lit_zone, region
from wartable.rules.mortalis import deployment, layout, reserves, terrain
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.ground import laid_area
from wartable.rules.mortalis.orders import (
    Agree,
    Decline,
    Done,
    LayTerrain,
    MarkReserves,
    Place,
    PlaceRest,
)
from wartable.rules.mortalis.position import Laid, Marks, Stage, Unit, Way, Where
from wartable.rules.mortalis.showing import cards, pieces, scene
from wartable.rules.mortalis.showing.trays import tray
from wartable.space.table.measures import bearing

_PLACING = Gesture.PICK_POINT, Gesture.AIM
_DEPLOYS = ""
_WAYS = {
    _DEPLOYS: "Deploy",
    Way.EDGE: "Reserve",
    Way.OUTFLANK: "Outflank",
    Way.DEEP_STRIKE: "Deep strike",
}
_MEANINGS = {
    Way.EDGE: ("arrives in a later turn, on a roll, by your outer edge.", "MO-18"),
    Way.OUTFLANK: ("arrives by the side of a square that a die picks.", "MO-24"),
    Way.DEEP_STRIKE: ("lands where you choose, but may scatter into a mishap.", "MO-34"),
}


def _piece(battle: Battle, draft: Draft) -> int:
    offered = terrain.pieces_on_offer(battle)
    if draft.mode and int(draft.mode) in offered:
        return int(draft.mode)
    return usual.piece if (usual := terrain.usual_piece(battle)) else offered[0]


def terrain_guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    position, chosen, pieces_ = battle.position, _piece(battle, draft), battle.kit.terrain_set
    shapes: list[Shape] = [Ring(at, 1.5, ink="legal") for at in terrain.bare_corners(battle)]
    for square, lacking in enumerate(position.wanted):
        if lacking:
            left, top, right, _ = box = layout.SQUARES[square]
            shapes += [*lit_zone(box), Label(((left + right) / 2, top + 3), f"{lacking} more")]
    where = "on a lit corner" if position.stage is Stage.CORNERS else "in a lit square"
    enough = Button("Enough terrain", Done(), tip="All agree that the board is fit for a battle")
    offered = (
        guiding.tray_card(
            Icon(f"pieces/terrain_{pieces_[n].kind}", 22),
            pieces_[n].name,
            Draft(mode=str(n), turn=draft.turn),
            n == chosen,
            scene.note(battle.tables.terrain[pieces_[n].kind]),
        )
        for n in terrain.pieces_on_offer(battle)
    )
    return Guide(
        text=f"Click {where} to put down the {pieces_[chosen].name}. Q and E turn it.",
        draft=Draft(mode=str(chosen), turn=draft.turn),
        gestures=_PLACING,
        shapes=tuple(shapes),
        panel=guiding.tray(offered),
        buttons=() if terrain.enough_bar(battle) else (enough,),
    )


def terrain_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.point is None:
        return Preview()
    turn = bearing(draft.point, draft.towards) if draft.towards else draft.turn
    order = LayTerrain(_piece(battle, draft), draft.point, round(turn) % 360)
    outcome = verdict_on(battle.check, prompt, order)
    outline = Polygon(laid_area(battle.kit, Laid(order.piece, order.at, order.turn)).outline)
    shape = region(outline, "danger" if isinstance(outcome, Refused) else "accent")
    return Preview(outcome=outcome, shapes=(shape,), explain=True)


def _form(marks: Marks) -> Draft:
    return Draft(mode="marks", form=tuple(f"{number} {way}" for number, way in sorted(marks)))


def reserves_form(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    marks = reserves.usual_marks(battle, prompt.seat).marks
    if draft.mode:
        marks = tuple((int(entry.split()[0]), Way(entry.split()[1])) for entry in draft.form)
    least, most = reserves.limits(battle, prompt.seat)
    bar = reserves.marks_bar(battle, prompt.seat, marks)
    lines = (_reserve(battle, unit, marks) for unit in battle.units_of(prompt.seat, Where.WAITING))
    home = layout.square_name(battle.arm(prompt.seat))
    title = f"{counted(len(marks), 'unit')} in reserve" + f" ({cards.limits(least, most)})" * (
        not bar
    )
    warning = (Text(bar[0], "warning"), Link(bar[1])) if bar else ()
    marking = verdict_on(battle.check, prompt, MarkReserves(marks))
    return Guide(
        text=f"You hold {home}. Mark down your reserves: secret until all have deployed.",
        draft=_form(marks),
        gestures=(Gesture.FORM,),
        # The warning shares the title's line, so that the choices stay still under the pointer.
        header=Row((Text(title, "title"), *warning), gap=12),
        panel=column(
            Grid(tuple(lines), least=480),
            *_ways_explained(battle, prompt.seat),
            gap=4,
        ),
        buttons=(Button("Mark them down", marking, "Enter", primary=True),),
        secret=True,
    )


def _ways_explained(battle: Battle, seat: int) -> Iterator[Widget]:
    units = battle.units_of(seat, Where.WAITING)
    open_to = {way for unit in units for way in reserves.ways_for(battle, unit)}
    for way, (meaning, clause) in _MEANINGS.items():
        if way in open_to:
            yield Row((Text(f"{_WAYS[way]}: {meaning}", "small"), Link(clause)), grow=(0,))


def _reserve(battle: Battle, unit: Unit, marks: Marks) -> Widget:
    others = tuple(mark for mark in marks if mark[0] != unit.id)
    ways = [_DEPLOYS, *reserves.ways_for(battle, unit)]
    effects = (_form((*others, (unit.id, Way(way))) if way else others) for way in ways)
    labels = [_WAYS[way] for way in ways]
    labels[0] = "Infiltrate" if deployment.infiltrates(battle, unit) else labels[0]
    choice = Choice(tuple(labels), tuple(effects), ways.index(dict(marks).get(unit.id, _DEPLOYS)))
    name = " with ".join(each.name for each in (unit, *battle.passengers(unit)))
    slot = Text(cards.slot_name(battle.type_of(unit)), "small")
    words = column(Text(name, one_line=True), slot, gap=0)
    row = Row((pieces.icon(battle, unit, 30), words, choice), grow=(1,), gap=8)
    return Card(row, padding=6, tip=cards.unit_card(battle, unit))


def _deployed(battle: Battle, prompt: Prompt, draft: Draft) -> Unit:
    units = deployment.placeable(battle, prompt.seat)
    return next((unit for unit in units if unit.id == draft.piece), units[0])


def deploy(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    unit = _deployed(battle, prompt, draft)
    tip = "Each in its turn, as the others deploy"
    return Guide(
        text=f"Click in the lit zone to deploy {unit.name}; press and drag to point it.",
        draft=Draft(piece=unit.id, turn=draft.turn),
        gestures=_PLACING,
        shapes=lit_zone(deployment.zone(battle, unit)),
        panel=tray(battle, deployment.placeable(battle, prompt.seat), unit),
        buttons=(Button("Place the rest for me", PlaceRest(), "Enter", primary=True, tip=tip),),
    )


def deploy_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.point is None:
        return Preview()
    unit, facing = (
        _deployed(battle, prompt, draft),
        deployment.forwards(battle, prompt.seat) + draft.turn,
    )
    facing = bearing(draft.point, draft.towards) if draft.towards else facing % 360
    order = deployment.set_down(battle, unit, draft.point, facing)
    points = (
        order.points
        if isinstance(order, Place)
        else deployment.ranks(battle, unit, draft.point, facing)
    )
    bases = {
        m: battle.blank_base(m, facing).moved(at) for m, at in zip(unit.models, points, strict=True)
    }
    outcome = order if isinstance(order, Place) else Refused(*order)
    return Preview(outcome=outcome, ghosts=pieces.ghost(battle, unit, bases), explain=True)


def go_first(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    following = battle.name(battle.position.candidates[1])
    text = f"Take the first turn? If you pass it to {following}, you may not try to seize it."
    return guiding.yes_or_no(text, ("Go first", Agree()), ("Pass it on", Decline()))


def seize(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    needs, first = battle.tables.mission.seize_on, battle.name(battle.position.first)
    text = (
        f"{first} has claimed the first turn. Seize it on a {needs} ({percent(chance_of(needs))})?"
    )
    return guiding.yes_or_no(text, ("Try to seize it", Agree()), ("Let it be", Decline()))
