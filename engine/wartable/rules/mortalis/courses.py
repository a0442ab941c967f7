"""The checks of finished paths, from wherever a unit starts.

Where an answer is remembered, `state` is whatever else it depends on.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from wartable.core.events import Track
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.tracks import moves_of
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import going, layout, reserves
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.layout import Edge
from wartable.rules.mortalis.position import ABOARD, ARRIVING, JOINED, Unit
from wartable.space.table.bases import Base, within
from wartable.space.table.checking import Why, check_moves, is_coordinate
from wartable.space.table.coherency import groups
from wartable.space.table.crowd import Passage
from wartable.space.table.going import Going
from wartable.space.table.measures import SLACK


class Course(NamedTuple):
    starts: dict[int, Base]
    pace: Going
    passage: Passage


def on_table(battle: Battle, unit: Unit, reach: float) -> Course:
    starts = battle.standing(unit)
    passage = going.passage_from(battle, unit, starts.values(), reach)
    return Course(starts, going.pace(battle, reach), passage)


@until_moved
def _for_checking(
    battle: Battle, unit: Unit, movers: tuple[int, ...], reach: float, *state: object
) -> Course:
    """A drag tries many moves of the same models."""
    passage = going.passage(battle, unit).lifting(movers)
    return Course(battle.standing(unit), going.pace(battle, reach), passage)


def from_transport(battle: Battle, unit: Unit, hull: Base, reach: float) -> Course:
    """Paths begin in the middle of the hull, which may be a wreck's."""
    reach += hull.outer_radius
    starts = {m: battle.blank_base(m, hull.facing).moved(hull.at) for m in unit.models}
    passage = going.passage_from(battle, unit, starts.values(), reach)
    through = passage.through.union(battle.transport_of(unit).own)
    return Course(starts, going.pace(battle, reach), structs.replace(passage, through=through))


def is_by_hull(base: Base, hull: Base, reach: float) -> bool:
    """Wholly within reach of it."""
    return within(base, hull, reach - base.width)


def entry_base(battle: Battle, model: int, edge: Edge, along: float) -> Base:
    """Just inside an edge, where a path on to the board begins."""
    base = battle.blank_base(model, edge.inwards)
    room = layout.NEAR / 2 - base.inner_radius - SLACK
    return base.moved(edge.point(min(max(along, -room), room), base.inner_radius + 0.01))


def from_edge(battle: Battle, unit: Unit, starts: dict[int, Base], reach: float) -> Course:
    """Getting its base on to the board has used some of the move."""
    spent = max(base.inner_radius + (base.length or base.width) / 2 for base in starts.values())
    passage = going.passage_from(battle, unit, starts.values(), reach)
    return Course(starts, going.pace(battle, reach - spent), passage)


def course_of(battle: Battle, unit: Unit, tracks: Sequence[Track], reach: float) -> Course | Bar:
    models = unit.own if unit.where is JOINED else unit.models
    movers = tuple([track.model for track in tracks if track.model in models and track.path])
    if len(movers) < len(tracks):
        return f"A path is not that of a model of {unit.name}.", "MO-26"
    if unit.where not in (ABOARD, ARRIVING):
        return _for_checking(battle, unit, movers, reach, battle.is_shut_out(unit.seat))
    if len(tracks) != len(models):
        return f"Every model of {unit.name} must come on to the board.", "MO-26"
    if unit.where is ABOARD:
        return from_transport(battle, unit, battle.whereabouts(models[0]), reach)
    is_sound = all(is_coordinate(track.path[0]) for track in tracks)
    for edge in reserves.entry_edges(battle, unit) if is_sound else ():
        starts = {}
        for track in tracks:
            starts[track.model] = entry_base(
                battle, track.model, edge, edge.measure(track.path[0])[0]
            )
            if starts[track.model].at != track.path[0]:
                break
        else:
            return from_edge(battle, unit, starts, reach)
    return f"{unit.name} must come on by one lit edge.", reserves.entry_clause(battle, unit)


def tracks_bar(battle: Battle, unit: Unit, tracks: tuple[Track, ...], reach: float) -> Bar | None:
    """Against moving so. A unit that casualties have split need not be whole, but may not split
    further."""
    return _tracks_bar(battle, unit, tracks, reach, unit.where, battle.is_shut_out(unit.seat))


@until_moved
def _tracks_bar(
    battle: Battle, unit: Unit, tracks: tuple[Track, ...], reach: float, *state: object
) -> Bar | None:
    """A move is asked about when it is planned, and again when it is given."""
    course = course_of(battle, unit, tracks, reach)
    return (
        _course_bar(battle, unit, tracks, course, reach) if isinstance(course, Course) else course
    )


def _course_bar(
    battle: Battle, unit: Unit, tracks: Sequence[Track], course: Course, reach: float
) -> Bar | None:
    if bar := paths_bar(battle, unit, tracks, course, "MO-26"):
        return bar
    if len(course.starts) == 1 and unit.where is not ABOARD:
        return None
    ends = going.ends_of(battle, tracks)
    if unit.where is ABOARD:
        hull = battle.whereabouts(unit.models[0])
        if not all(is_by_hull(end, hull, reach) for end in ends.values()):
            return f"Passengers get out wholly within {inches(reach)}.", "MO-29"
    return going.parted(battle, unit) if splits(battle, course.starts, ends) else None


def paths_bar(
    battle: Battle, unit: Unit, tracks: Sequence[Track], course: Course, clause: str
) -> Bar | None:
    starts, pace, passage = course
    fault = check_moves(battle.crowd, moves_of(tracks), pace, passage, entering=starts)
    if fault is None:
        return None
    if fault.why is Why.TOO_FAR:
        return f"{unit.name} can move only {inches(pace.allowance)} here.", clause
    ended = [t for t in tracks if t.model == fault.figure and fault.why is Why.OVERLAPS_BASE]
    return going.fault_bar(
        battle, unit, fault, clause, going.ends_of(battle, ended).get(fault.figure)
    )


def splits(battle: Battle, starts: Mapping[int, Base], ends: Mapping[int, Base]) -> bool:
    coherency = battle.tables.moving.coherency
    if len(starts) == 1 or (after := len(groups({**starts, **ends}, coherency))) == 1:
        return False
    was_down = all(model in battle.bases for model in starts)
    return not was_down or after > len(groups(starts, coherency))
