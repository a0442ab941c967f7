"""The Movement phase's moves, and running."""

from wartable.core.dice import faces, total
from wartable.core.events import Kind, Track
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.tracks import longest, middle
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import courses, going, joining, marching, planning, reserves
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Move, Occasion, Run
from wartable.rules.mortalis.position import ABOARD, ARRIVING, JOINED, TABLE, Unit, Way
from wartable.space.table.measures import in_range, rounded


def rooted_bar(unit: Unit) -> Bar | None:
    """Against any move of its own will."""
    if unit.foes:
        return f"{unit.name} is locked in combat.", "MO-32"
    if unit.falling_back:
        return f"{unit.name} is falling back.", "MO-33"
    if unit.grounded:
        return f"{unit.name} has gone to ground.", "MO-27"
    if unit.immobile or unit.stunned:
        return f"{unit.name} is {'immobilised' if unit.immobile else 'stunned'}.", "MO-29"
    return None


def step_bar(battle: Battle, unit: Unit) -> Bar | None:
    """Against a move over the ground in the Movement phase."""
    if unit.where not in (TABLE, ARRIVING, ABOARD, JOINED):
        return f"{unit.name} is not on the board, nor due to come on.", "MO-34"
    if unit.acted:
        return f"{unit.name} has already moved.", "MO-26"
    if battle.is_flyer(unit):
        return f"{unit.name} flies.", "MO-30"
    if unit.where is ARRIVING and unit.way is Way.DEEP_STRIKE:
        return f"{unit.name} comes by deep strike.", "MO-34"
    if unit.where is JOINED:
        host = battle.unit_of(unit.own[0])
        if host.where is not TABLE or host.acted:
            return f"{unit.name} can leave {host.name} only on the board, before it moves.", "MO-35"
        return rooted_bar(host)
    if unit.where is ABOARD:
        transport, most = battle.transport_of(unit), battle.tables.moving.combat_speed
        if transport.where is not TABLE:
            return f"{transport.name} is not on the board.", "MO-29"
        if not in_range(transport.travelled, most):
            return f"Nobody gets out of a vehicle that has moved over {inches(most)}.", "MO-29"
    return rooted_bar(unit)


def move_bar(battle: Battle, unit: Unit, order: Move) -> Bar | None:
    if not order.tracks and order.onto is None:
        return f"No model of {unit.name} is moved.", "MO-26"
    return (
        step_bar(battle, unit)
        or courses.tracks_bar(battle, unit, order.tracks, going.allowance(battle, unit))
        or joining.ending_bar(battle, unit, order.tracks, order.onto)
    )


def check_move(battle: Battle, prompt: Prompt, order: Move) -> None:
    unit = battle.own_unit(prompt.seat, order.unit, "MO-26")
    refuse_if(move_bar(battle, unit, order), unit)


def move(battle: Battle, prompt: Prompt, order: Move) -> Steps[None]:
    unit, tracks, cause, clause = battle.units[order.unit], order.tracks, "moved", "MO-26"
    if unit.where is JOINED:
        yield from joining.leave(battle, unit)
    unit.acted = True
    if unit.where is ARRIVING:
        unit.no_charge, cause, clause = "arrived", "entered", reserves.entry_clause(battle, unit)
    elif unit.where is ABOARD:
        battle.transport_of(unit).acted, battle.transport_of(unit).no_charge = True, "unloaded"
        unit.no_charge, cause, clause = "disembarked", "disembarked", "MO-29"
    if going.is_slowed(battle, unit, tracks):
        why = "for difficult terrain, of which the higher counts"
        score = max((yield from faces(unit.seat, 2, "MO-26", why, unit.name)))
        yield battle.event(Kind.REMARK, "slowed", "MO-26", unit, reach=score)
        tracks = yield from _cut_to(battle, unit, tracks, score, "slowed")
    unit.travelled = longest(tracks)
    if cause == "entered":
        unit.travelled += battle.chassis(unit).length or 0
    for track in tracks:
        battle.models[track.model].moved = len(track.path) > 1 or cause != "moved"
    if tracks:
        yield from marching.march(battle, unit, tracks, cause, clause)
    if order.onto is not None and unit.models:
        yield from joining.go_onto(battle, unit, battle.units[order.onto])


def _cut_to(
    battle: Battle, unit: Unit, tracks: tuple[Track, ...], reach: float, occasion: Occasion
) -> Steps[tuple[Track, ...]]:
    """A move for which the dice may have been too low."""
    if unit.where is TABLE and in_range(longest(tracks), reach):
        return tracks
    ends = battle.standing(unit) | going.ends_of(battle, tracks)
    target = rounded(middle(base.at for base in ends.values()))
    if unit.where is TABLE:
        shorter = planning.some_way(battle, unit, target, reach)
        return (yield from marching.adjusted(unit, occasion, reach, shorter))
    # One that is coming on or getting out goes as far as it must to stand on the board.
    while courses.tracks_bar(battle, unit, tracks, reach):
        if shorter := planning.some_way(battle, unit, target, reach):
            return (yield from marching.adjusted(unit, occasion, reach, shorter))
        reach = min(reach + 1, going.allowance(battle, unit))
    return tracks


def run_reach(battle: Battle, unit: Unit) -> float:
    """The most that it could go."""
    return going.flat_out(battle, unit) or going.RUN_DIE


def haste_bar(battle: Battle, unit: Unit) -> Bar | None:
    """Against moving in place of shooting."""
    if unit.where is not TABLE:
        return f"{unit.name} is not on the board as a unit.", "MO-26"
    if unit.acted:
        return f"{unit.name} has already shot or run.", "MO-26"
    if battle.is_flyer(unit):
        return f"{unit.name} moves only in the Movement phase.", "MO-30"
    if unit.no_charge == "dropped":
        return f"{unit.name} came by deep strike, and moves no more this turn.", "MO-34"
    if unit.no_charge == "unloaded":
        return f"{unit.name} moves no farther once its passengers have got out.", "MO-29"
    if unit.regrouped:
        return f"{unit.name} has just regrouped.", "MO-33"
    return rooted_bar(unit)


def check_run(battle: Battle, prompt: Prompt, order: Run) -> None:
    unit = battle.own_unit(prompt.seat, order.unit, "MO-26")
    refuse_if(haste_bar(battle, unit), unit)
    refuse_if(None if order.tracks else (f"No model of {unit.name} is moved.", "MO-26"), unit)
    refuse_if(courses.tracks_bar(battle, unit, order.tracks, run_reach(battle, unit)), unit)


def run(battle: Battle, prompt: Prompt, order: Run) -> Steps[None]:
    unit, tracks, cause = battle.units[order.unit], order.tracks, "flat_out"
    unit.acted, unit.no_charge = True, "ran"
    battle.position.scatters = ()
    if not going.flat_out(battle, unit):
        score, cause = (yield from total(unit.seat, 1, "MO-26", "to run", unit.name)), "ran"
        tracks = yield from _cut_to(battle, unit, tracks, score, "run")
    unit.travelled += longest(tracks)
    yield from marching.march(battle, unit, tracks, cause, "MO-26")
