"""What a click or a drag would have the chosen unit do."""

from wartable.core.guide import Draft, Preview, Refused
from wartable.core.orders import Prompt
from wartable.rules.minis.guiding import carried
from wartable.rules.rising_tide import activation, courses, planning, shots, spacing
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import ChooseUnit, Drive, Move, Pace, Shoot
from wartable.rules.rising_tide.position import AIRCRAFT, CRAFT, TROOPS, Unit
from wartable.rules.rising_tide.showing import (
    boat_guides,
    fire_previews,
    group_guides,
    modes,
    move_previews,
)
from wartable.rules.rising_tide.showing.modes import ALONE, Mode


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if isinstance(prompt, ChooseUnit) and draft.group:
        return group_guides.preview(battle, prompt, draft)
    if (unit := modes.chosen(battle, prompt, draft)) is None:
        return Preview()
    if modes.is_by_figure(draft):
        return move_previews.one_figure(battle, unit, draft)
    if draft.mode == Mode.TEMPLATE and draft.point:
        aim = not battle.has_moved
        return fire_previews.at_point(
            battle, unit, draft.point, aim, lambda enemy, at: Shoot(unit.id, enemy.id, aim, at)
        )
    target = None if draft.target is None else battle.units[draft.target]
    wholly_aboard = target is battle.carrier_of(unit) and not battle.on_table(unit)
    if target and target.figures and target is not unit and not wholly_aboard:
        if found := _at_piece(battle, prompt, unit, target, draft):
            return found
    elif target and target.figures and not draft.carrying:
        return Preview()
    return _to_point(battle, prompt, unit, draft)


def _at_piece(
    battle: Battle, prompt: Prompt, unit: Unit, target: Unit, draft: Draft
) -> Preview | None:
    """None if the pointer is merely over it."""
    pace = modes.pace_of(draft)
    hostile = target.side != unit.side and target.role is not AIRCRAFT
    if not hostile or (target.role is CRAFT and not battle.is_manned(target)):
        order = move_previews.onto(battle, unit, target, pace)
        usable = unit.role is TROOPS and (
            target.role is CRAFT or planning.legal(battle, unit, order)
        )
        return (
            move_previews.of_move(battle, prompt, unit, order, draft) if order and usable else None
        )
    closes = draft.carrying and not draft.mode and not activation.vehicle_of(battle, unit)
    if closes or pace is Pace.ASSAULT or spacing.is_locked(battle, unit):
        assault = planning.plan_assault(battle, unit, target)
        able = not activation.action_bar(battle, unit, Move(unit.id, Pace.ASSAULT))
        if closes and not (able and planning.legal(battle, unit, assault)):
            return None
        return move_previews.of_move(battle, prompt, unit, assault, draft)
    if draft.carrying or draft.mode not in (Mode.USUAL, Mode.FIRE_FIRST, Mode.HULLS):
        return None
    aim = not battle.has_moved and draft.mode != Mode.FIRE_FIRST
    if bar := activation.action_bar(battle, unit, Shoot(unit.id, target.id, aim)):
        return Preview(outcome=Refused(*bar), explain=True)
    mark = _mark(battle, unit, target, draft)
    return fire_previews.at_unit(
        battle, unit, mark, aim, lambda at: Shoot(unit.id, mark.id, aim, at)
    )


def _mark(battle: Battle, unit: Unit, target: Unit, draft: Draft) -> Unit:
    """A craft and its passengers are hard to point at apart, so the likelier is taken."""
    if draft.mode == Mode.HULLS:
        return battle.carrier_of(target) or target
    if target.role is CRAFT and not shots.has_line(battle, shots.firers(battle, unit), target):
        return battle.unit_of(battle.passengers(target)[0].id)
    return target


def _to_point(battle: Battle, prompt: Prompt, unit: Unit, draft: Draft) -> Preview:
    pace, point = modes.pace_of(draft), draft.point
    if point is None or draft.mode in (Mode.FIRE_FIRST, Mode.HULLS):
        return Preview()
    bar = activation.action_bar(battle, unit, Move(unit.id, pace))
    if bar or unit.role is not TROOPS:
        return Preview(outcome=Refused(*bar), explain=True) if bar and draft.carrying else Preview()
    vehicle = activation.vehicle_of(battle, unit)
    if vehicle and not draft.mode and ALONE not in draft.form:
        track = courses.plan(battle, vehicle, point, draft.via)
        return boat_guides.course_preview(battle, prompt, vehicle, track, Drive(unit.id, track))
    if draft.mode == Mode.VIPS:
        order = planning.plan_vips(battle, unit, point)
        return move_previews.of_move(battle, prompt, unit, order, draft)
    if draft.carrying and draft.model in battle.on_table(unit) | battle.on_table(battle.vips):
        point = carried(battle.centre(unit), battle.bases[draft.model].at, point)
    escorting = ALONE not in draft.form
    planned = planning.plan(battle, unit, pace, point, draft.via, draft.turn, escorting)
    return move_previews.of_move(battle, prompt, unit, planned, draft)
