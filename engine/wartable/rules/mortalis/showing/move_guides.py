"""The Movement phase: drags, arrivals, flights, and boarding and joining."""

import math
from collections.abc import Iterator
from functools import partial

from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused, verdict_on
from wartable.core.odds import percent
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Gauge, Text, column
from wartable.core.shapes import Label, Ring, Shape, Trail, Wedge
from wartable.core.wording import listed
from wartable.rules.minis.drawing import box_region
from wartable.rules.minis.tracks import longest
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import (
    countdown,
    deep_strike,
    flying,
    going,
    joining,
    layout,
    planning,
    reserves,
    sequence,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import DeepStrike, Done, Misplace, Move
from wartable.rules.mortalis.position import ABOARD, ARRIVING, JOINED, TABLE, Unit
from wartable.rules.mortalis.showing import dragging, pieces
from wartable.rules.mortalis.showing.trays import tray
from wartable.space.table.measures import bearing, in_range

_LIT_EDGE = 1.6
_MOST_BUTTONS = 2


def _chosen(battle: Battle, prompt: Prompt, draft: Draft) -> Unit | None:
    """With none chosen, the next that has to come on."""
    able = list(sequence.able(battle, prompt))
    arriving = (unit for unit in able if unit.where is ARRIVING)
    return next((unit for unit in able if unit.id == draft.piece), next(arriving, None))


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    able, unit = list(sequence.able(battle, prompt)), _chosen(battle, prompt, draft)
    if unit is None or unit.id != draft.piece:
        draft = Draft(piece=unit.id if unit else None)
    if unit and draft.staged:
        return dragging.staged_guide(battle, prompt, unit, draft, partial(Move, unit.id))
    text, shapes = _advice(battle, unit) if unit else (_what_now(battle, prompt.seat, able), ())
    gestures = Gesture.PICK_PIECE, Gesture.PATH
    return Guide(
        text=text,
        draft=draft,
        gestures=(*gestures, Gesture.AIM) if unit and battle.is_armoured(unit) else gestures,
        ready=tuple(each.id for each in able if each.where is TABLE),
        panel=tray(battle, [each for each in able if each.where is not TABLE], unit),
        shapes=shapes,
        buttons=(
            *list(_onto_buttons(battle, prompt, unit) if unit else ())[:_MOST_BUTTONS],
            Button("End movement", Done(), "Enter", primary=True),
        ),
        unused=_unused(battle, prompt.seat, able),
    )


def _what_now(battle: Battle, seat: int, able: list[Unit]) -> str:
    if not any(unit.where is TABLE for unit in able):
        return "Choose a unit from the tray, or end the movement."
    goal = "The objective is held from inside its ring."
    if battle.is_shut_out(seat):
        goal = "With no points left, your army may not enter the Killing Ground."
    return f"Drag a glowing unit to move it. {goal}"


def _advice(battle: Battle, unit: Unit) -> tuple[str, tuple[Shape, ...]]:
    if deep_strike.is_due(unit):
        text = f"Click where {unit.name} should deep strike."
        if battle.is_shut_out(unit.seat):
            return text, ()
        lit = structs.replace(box_region(layout.KILLING_GROUND, "legal"), tinted=False)
        return f"{text} In the Killing Ground it may roll its scatter again.", (lit,)
    if unit.where is ARRIVING:
        edges = reserves.entry_edges(battle, unit)
        lit_edges = tuple(box_region(edge.strip(_LIT_EDGE), "legal") for edge in edges)
        where = "where it should go"
        if battle.is_flyer(unit):
            speeds = " to ".join(map(inches, flying.speeds(battle, unit)))
            where = f"where its flight should end, {speeds} further on"
        return f"{unit.name} comes on by a lit edge: click {where}.", lit_edges
    if unit.where is ABOARD:
        hull = battle.whereabouts(unit.models[0])
        reach = battle.tables.moving.disembark + hull.inner_radius
        return f"Click where {unit.name} should get out.", (Ring(hull.at, reach, ink="legal"),)
    if unit.where is JOINED:
        return f"Click where {unit.name} should go on his own.", ()
    if battle.is_flyer(unit):
        base, (least, most) = battle.bases[unit.own[0]], flying.speeds(battle, unit)
        arc = Wedge(base.at, most, base.facing, max(1, 2 * flying.pivot(battle, unit)), ink="faint")
        text = f"{unit.name} must fly {inches(least)} to {inches(most)}. Past an edge it leaves."
        text += " Its damage keeps it from turning." * (not flying.pivot(battle, unit))
        return text, (arc, Ring(base.at, least, ink="faint"))
    text = f"Drag {unit.name}, or click where it should go."
    if joining.is_independent(battle, unit):
        text += " Drop him on a unit to join it."
    return text + " It must leave the Killing Ground, or be lost." * unit.banished, ()


def _unused(battle: Battle, seat: int, able: list[Unit]) -> str:
    if doomed := countdown.overstayers(battle, seat):
        return f"{listed([unit.name for unit in doomed])} will be lost in the Killing Ground."
    if owed := sequence.owed(battle, seat):
        return f"{listed([unit.name for unit in owed])} must move, and will be moved for you."
    idle = [unit for unit in able if unit.where is TABLE]
    return f"{pieces.named(idle)} can still move." if idle else ""


def _onto(battle: Battle, prompt: Prompt, unit: Unit, other: Unit) -> Move:
    return Move(
        unit.id, planning.beside(battle, unit, other, going.allowance(battle, unit)), other.id
    )


def _onto_buttons(battle: Battle, prompt: Prompt, unit: Unit) -> Iterator[Button]:
    reach = going.allowance(battle, unit) + battle.tables.moving.coherency
    for other in (battle.units[number] for number in battle.numbers_near(unit, reach)):
        if not joining.onto_bar(battle, unit, other):
            order = verdict_on(battle.check, prompt, _onto(battle, prompt, unit, other))
            if isinstance(order, Move):
                yield Button(
                    f"{'Board' if battle.chassis(other).carries else 'Join'} {other.name}", order
                )


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if (unit := _chosen(battle, prompt, draft)) is None or draft.point is None:
        return Preview()
    reach = going.allowance(battle, unit)
    if draft.staged:
        return dragging.staged_preview(battle, unit, draft, reach)
    if deep_strike.is_due(unit):
        return _drop(battle, prompt, unit, draft)
    if battle.is_flyer(unit):
        return _flight(battle, prompt, unit, draft)
    other = None if draft.target is None else battle.units[draft.target]
    if other and not joining.onto_bar(battle, unit, other):
        order = _onto(battle, prompt, unit, other)
        if isinstance(verdict_on(battle.check, prompt, order), Move):
            verb = "Board" if battle.chassis(other).carries else "Join"
            ghosts, tip = (
                pieces.ghosts(battle, unit, order.tracks),
                Text(f"{verb} {other.name}", "strong"),
            )
            rings = pieces.ringed(battle, other, "legal")
            return Preview(outcome=order, ghosts=ghosts, tip=tip, shapes=rings)
    shown, tracks = dragging.whole_unit(battle, prompt, unit, draft, reach, partial(Move, unit.id))
    if not tracks:
        return shown
    return structs.replace(
        shown, tip=dragging.risks(battle, unit, tracks, *_warnings(battle, unit, tracks))
    )


def _warnings(battle: Battle, unit: Unit, tracks: planning.Tracks) -> Iterator[str]:
    if unit.where in (TABLE, JOINED) and going.is_slowed(battle, unit, tracks):
        chance = percent(dragging.chance_of_going(tracks, 2))
        yield f"Difficult terrain: {chance} to get this far, on the higher of two dice"
    elif going.is_slowed(battle, unit, tracks):
        yield "Difficult terrain: it goes only as far as the higher of two dice"
    weapons = [
        battle.catalogue.weapons[key]
        for track in tracks
        for key in battle.profile(track.model).weapons
    ]
    if battle.is_armoured(unit):
        if not in_range(longest(tracks), battle.tables.moving.combat_speed):
            yield "At this speed it fires only snap shots" + ", and nobody gets out" * bool(
                battle.passengers(unit)
            )
    elif any(weapon.type in ("heavy", "ordnance") for weapon in weapons):
        yield "Its heavy weapons will fire only snap shots"


def _flight(battle: Battle, prompt: Prompt, unit: Unit, draft: Draft) -> Preview:
    if draft.point is None or (draft.target == unit.id and not draft.carrying):
        return Preview()
    order = flying.flight_to(battle, unit, draft.point)
    start = flying.start_of(battle, unit, order.entry)
    assert start is not None
    base, stays = start.moved(order.to, bearing(start.at, order.to)), flying.stays(battle, order)
    text = inches(math.dist(start.at, order.to)) if stays else "Leaves combat airspace"
    return Preview(
        outcome=verdict_on(battle.check, prompt, order),
        ghosts=pieces.ghost(battle, unit, {unit.own[0]: base}),
        shapes=(
            Trail((start.at, order.to), ink="accent"),
            Label((order.to[0], order.to[1] - 2.5), text, ink="accent"),
        ),
        tip=None if stays else Text("It crosses an edge, and is gone until next turn", "warning"),
        explain=True,
    )


def _drop(battle: Battle, prompt: Prompt, unit: Unit, draft: Draft) -> Preview:
    assert draft.point is not None
    # To the half inch, so that the chance of a mishap is not worked out for every pixel.
    at = round(2 * draft.point[0]) / 2, round(2 * draft.point[1]) / 2
    found = deep_strike.landing(battle, unit, at)
    if not isinstance(found, dict):
        ring = Ring(at, deep_strike.spread(battle, unit), ink="danger")
        return Preview(outcome=Refused(*found), shapes=(ring,), explain=True)
    shown = Preview(outcome=DeepStrike(unit.id, at), ghosts=pieces.ghost(battle, unit, found))
    if isinstance(prompt, Misplace):
        return shown
    chance, again = deep_strike.mishap_chance(battle, unit, at), deep_strike.may_reroll(at)
    tip = column(
        Text("Deep strike", "strong"),
        Text("Two times in three it scatters 2D6" + ", and may roll again" * again, "small"),
        Gauge("Mishap", chance, percent(chance), alarm=chance > 0.25),
        gap=3,
    )
    return structs.replace(shown, tip=tip, shapes=(Ring(at, 7, ink="faint"),))


def misplace(battle: Battle, prompt: Misplace, draft: Draft) -> Guide:
    unit = battle.units[prompt.unit]
    text = f"A mishap: click where {battle.name(unit.seat)}'s {unit.name} must land."
    return Guide(text=text, draft=Draft(piece=unit.id), gestures=(Gesture.PICK_POINT,))


def misplace_preview(battle: Battle, prompt: Misplace, draft: Draft) -> Preview:
    return _drop(battle, prompt, battle.units[prompt.unit], draft) if draft.point else Preview()
