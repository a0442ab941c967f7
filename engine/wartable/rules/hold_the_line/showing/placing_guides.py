"""Deploying, and springing an ambush: the lit half, and a platoon's ghost under the pointer."""

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused
from wartable.core.orders import Prompt
from wartable.core.panels import Button
from wartable.core.shapes import Ink, Shape
from wartable.rules.hold_the_line import deployment, layout, suggestions
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Decline, Deploy, Done, Place, PlaceRest
from wartable.rules.hold_the_line.position import Platoon, Where
from wartable.rules.hold_the_line.showing import cards, pieces
from wartable.rules.hold_the_line.showing.trays import tray
from wartable.rules.minis.drawing import lit_zone, region
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.words import inches
from wartable.space.table.bases import footprint
from wartable.space.table.measures import bearing

_MOUNTED = "mounted"
_PLACING = (Gesture.PICK_POINT, Gesture.AIM)


def _chosen(battle: Battle, prompt: Prompt, draft: Draft) -> Platoon | None:
    """While platoons wait, one of them; after that, whichever is to be moved again."""
    if not isinstance(prompt, Deploy):
        return deployment.placeable(battle, prompt)[0]
    among = battle.platoons_of(prompt.seat, Where.DEPLOYING) or deployment.placeable(battle, prompt)
    return next(
        (p for p in among if p.id == draft.piece), suggestions.next_to_place(battle, prompt.seat)
    )


def _half(battle: Battle, prompt: Prompt) -> tuple[Shape, ...]:
    return lit_zone(layout.defenders_half(battle, battle.position.companies[prompt.seat].sector))


def _mounting(battle: Battle, platoon: Platoon, draft: Draft) -> tuple[Button, ...]:
    if not deployment.set_down_teams(battle, platoon, mounted=True):
        return ()
    mounted = draft.mode == _MOUNTED
    tip = "On foot it is dug in, and its transports stay in the rear"
    return (
        Button(
            "In its transports",
            Draft(piece=platoon.id, mode="" if mounted else _MOUNTED),
            "1",
            mounted,
            tip=tip,
        ),
    )


def deploy(battle: Battle, prompt: Deploy, draft: Draft) -> Guide:
    platoon, waiting = (
        _chosen(battle, prompt, draft),
        battle.platoons_of(prompt.seat, Where.DEPLOYING),
    )
    draft = (
        draft
        if platoon and platoon.id == draft.piece
        else Draft(piece=platoon.id if platoon else None)
    )
    if platoon and waiting:
        return Guide(
            text=f"Click in the lit half to place {platoon.name}; press and drag to point it.",
            draft=draft,
            gestures=_PLACING,
            shapes=_half(battle, prompt),
            panel=tray(battle, waiting, lambda each: Draft(piece=each.id), platoon),
            buttons=(
                *_mounting(battle, platoon, draft),
                Button("Place the rest for me", PlaceRest(), "Enter", primary=True),
            ),
        )
    return Guide(
        text="Everything is placed. Drag a platoon to move it, or say that you are ready.",
        draft=draft,
        gestures=(Gesture.PICK_PIECE, Gesture.PATH),
        ready=tuple(each.id for each in deployment.placeable(battle, prompt)),
        shapes=_half(battle, prompt),
        buttons=(Button("Ready", Done(), "Enter", primary=True),),
    )


@until_moved
def _watched(battle: Battle, platoon: Platoon) -> tuple[Shape, ...]:
    """Where an ambush may not be, and the open ground where it must be out of sight."""
    rules, country = battle.tables.mission, battle.country
    half = shapely.box(*layout.defenders_half(battle, battle.company(platoon).sector))
    enemies = [
        (footprint(base), battle.profile(team).recon)
        for other in battle.on_the_table(battle.position.attackers)
        for team, base in battle.standing(other).items()
        if half.distance(shapely.Point(base.at)) < rules.ambush_in_view + base.outer_radius
    ]
    least = {True: rules.ambush_from_recon, False: rules.ambush_hidden}
    barred = shapely.union_all([shape.buffer(least[recon]) for shape, recon in enemies])
    near = shapely.union_all([shape.buffer(rules.ambush_in_view) for shape, _ in enemies])
    cover = [s for area, s in country.terrain.areas.items() if country.kinds[area.kind].conceals]
    exposed = near - shapely.union_all([barred, *cover])
    parts: tuple[tuple[BaseGeometry, Ink], ...] = (exposed, "accent"), (barred, "danger")
    return tuple(region(shape & half, ink) for shape, ink in parts if shape.intersects(half))


def ambush(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    platoon, rules = deployment.placeable(battle, prompt)[0], battle.tables.mission
    return Guide(
        text=f"Click to spring {platoon.name} from ambush. Red ground is too near the enemy; "
        f"yellow, within {inches(rules.ambush_in_view)}, will do only where it is not seen.",
        draft=Draft(piece=platoon.id, mode=draft.mode, turn=draft.turn),
        gestures=_PLACING,
        shapes=(*_half(battle, prompt), *_watched(battle, platoon)),
        buttons=(
            *_mounting(battle, platoon, draft),
            Button("Keep it hidden", Decline(), "Enter", primary=True),
        ),
    )


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    platoon = _chosen(battle, prompt, draft)
    if (
        platoon is None
        or draft.point is None
        or (platoon.where is Where.TABLE and not draft.carrying)
    ):
        return Preview()
    facing = layout.forwards(battle, battle.side(platoon)) + draft.turn
    if draft.towards:
        facing = bearing(draft.point, draft.towards)
    riding = platoon.where is Where.TABLE and battle.teams[platoon.teams[0]].aboard is not None
    mounted = riding or draft.mode == _MOUNTED
    order, teams = (
        deployment.set_down(battle, platoon, draft.point, facing, mounted),
        deployment.set_down_teams(battle, platoon, mounted),
    )
    points = order.points if isinstance(order, Place) else (draft.point,)
    bases = {
        t: battle.blank_base(t, facing % 360).moved(at)
        for t, at in zip(teams, points, strict=False)
    }
    outcome = order if isinstance(order, Place) else Refused(*order)
    tip = None
    if isinstance(order, Place) and not isinstance(prompt, Deploy):
        tip = cards.prospects_tip(cards.prospects(battle, platoon, bases))
    ghosts = (pieces.ghost(battle, platoon, bases),)
    return Preview(outcome=outcome, ghosts=ghosts, tip=tip, explain=True)
