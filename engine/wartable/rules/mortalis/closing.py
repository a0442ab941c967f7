"""Moves into base contact: charges and pile-ins."""

import math
from collections.abc import Iterator, Sequence

from wartable.core.events import Track
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.tracks import track_along
from wartable.rules.mortalis import courses, going, planning
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.courses import Course
from wartable.rules.mortalis.position import Unit
from wartable.space.table.bases import (
    Base,
    any_within,
    distance,
    first_overlapped,
    in_contact,
    overlap,
)
from wartable.space.table.gathering import into_contact
from wartable.space.table.measures import TOLERANCE, bearing, in_range, length, step

_SWINGS = 0, 30, -30, 60, -60, 90, -90, 120, -120
_HAIR = 0.005
_NOTICEABLE = 0.05
"""A way must be so much shorter, or end so much nearer, to count as better."""
_NEAREST = 3
"""How many enemies a model tries for, and how many models try to lead a charge."""


def enemies_in_combat(battle: Battle, unit: Unit) -> list[Unit]:
    return [other for other in battle.combat_of(unit) if other.seat != unit.seat]


def bases_of(battle: Battle, units: Sequence[Unit]) -> list[Base]:
    return [base for unit in units for base in battle.unit_bases(unit.id)]


def touches(base: Base, others: Sequence[Base]) -> bool:
    return any_within(base, others, 0.0)


def course_to(battle: Battle, unit: Unit, foes: Sequence[Unit], reach: float) -> Course:
    """For the models that are not yet in contact."""
    enemies, standing = bases_of(battle, foes), battle.standing(unit)
    starts = {model: base for model, base in standing.items() if not touches(base, enemies)}
    combat = {other.id for foe in foes for other in battle.combat_of(foe)}
    passage = going.passage_from(battle, unit, standing.values(), reach, combat)
    return Course(starts, going.pace(battle, reach), passage)


def _spots(base: Base, enemy: Base) -> Iterator[Point]:
    """Centres at which a round base touches another."""
    room = base.width / 2 + _HAIR
    if enemy.length is None:
        towards = bearing(enemy.at, base.at)
        yield from [step(enemy.at, towards + turn, enemy.width / 2 + room) for turn in _SWINGS]
        return
    for quarter in range(4):
        deep, wide = (enemy.length, enemy.width)[:: -1 if quarter % 2 else 1]
        facing = enemy.facing + 90 * quarter
        abreast = step((0, 0), -facing, base.at[0] - enemy.at[0], base.at[1] - enemy.at[1])[1]
        for aside in (
            min(max(abreast, -wide / 2), wide / 2),
            *(wide * n / 6 for n in range(-3, 4)),
        ):
            yield step(enemy.at, facing, deep / 2 + room, aside)


def _straight_in(
    battle: Battle, model: int, course: Course, enemies: Sequence[Base], taken: dict[int, Base]
) -> Track | None:
    base, reach, crowd = course.starts[model], course.pace.allowance, battle.crowd
    near = sorted(
        (gap, n) for n, e in enumerate(enemies) if in_range(gap := distance(base, e), reach)
    )
    spots = [
        (math.dist(base.at, at), at, n)
        for _, n in near[:_NEAREST]
        for at in _spots(base, enemies[n])
    ]
    others = {each: other for each, other in taken.items() if each != model}
    for far, at, enemy in sorted(spots):
        if not in_range(far + _HAIR * 2, reach):
            break
        if first_overlapped(end := base.moved(at), others) is not None:
            continue
        if not in_contact(end, enemies[enemy]) or crowd.overlaps(end, course.passage):
            continue
        if crowd.clear(base.at, end.at, base.inner_radius, course.passage):
            return track_along(model, (base.at, end.at))
    return None


def close_in(
    battle: Battle, unit: Unit, foes: Sequence[Unit], reach: float, lead: Track | None = None
) -> tuple[Track, ...]:
    """As many models into contact as can be, and the others as near as they can get."""
    course, enemies = course_to(battle, unit, foes, reach), bases_of(battle, foes)
    if not course.starts or not enemies:
        return ()
    course = course._replace(passage=course.passage.lifting(list(course.starts)))
    tracks = [lead] if lead and len(lead.path) > 1 else []
    taken, aims = course.starts | going.ends_of(battle, tracks), {}
    nearest = {m: min(enemies, key=lambda e: distance(b, e)) for m, b in course.starts.items()}
    for model in sorted(nearest, key=lambda each: distance(course.starts[each], nearest[each])):
        if lead and model == lead.model:
            continue
        if track := _straight_in(battle, model, course, enemies, taken):
            tracks.append(track)
            taken |= going.ends_of(battle, [track])
        else:
            aims[model] = nearest[model].at
    others = {model: base for model, base in taken.items() if model not in aims}
    behind = planning.gathered(battle, course, aims, taken=others) if aims else ()
    # One who would get no nearer stays, so nobody may have been counting on his place.
    useful = [track for track in behind if _gains(battle, track, enemies)]
    while len(useful) < len(behind):
        behind, staying = tuple(useful), {*aims} - {track.model for track in useful}
        useful = [
            track
            for track in behind
            if not any(
                overlap(end, course.starts[m])
                for m in staying
                for end in going.ends_of(battle, [track]).values()
            )
        ]
    return *tracks, *useful


def _gains(battle: Battle, track: Track, enemies: Sequence[Base]) -> bool:
    start = battle.bases[track.model]
    before, after = (
        min(distance(b, e) for e in enemies) for b in (start, start.moved(track.path[-1]))
    )
    return after < before - _NOTICEABLE or after <= TOLERANCE


@until_moved
def approach(battle: Battle, unit: Unit, other: int) -> Track | None:
    """The shortest way into contact that one of the nearest models has."""
    target, reach = battle.units[other], battle.tables.fighting.charge
    course, theirs = course_to(battle, unit, [target], reach), battle.standing(target)
    for model, base in battle.standing(unit).items():
        if model not in course.starts:
            return Track(model, (base.at,), base.facing)
    course = course._replace(passage=course.passage.lifting(list(course.starts)))
    pairs = sorted(
        (distance(b, e), m, n) for m, b in course.starts.items() for n, e in theirs.items()
    )
    best: Track | None = None
    for gap, model, enemy in pairs[: 2 * _NEAREST]:
        if not in_range(gap, reach) or (best and length(best.path) <= gap + _NOTICEABLE):
            break
        track = _straight_in(battle, model, course, [theirs[enemy]], course.starts)
        if track is None and best is None:
            walk = into_contact(
                battle.crowd, course.starts[model], enemy, course.pace, course.passage
            )
            end = walk and course.starts[model].moved(walk.path[-1])
            if (
                walk
                and end
                and not any(overlap(end, b) for m, b in course.starts.items() if m != model)
            ):
                track = track_along(model, walk.path)
        if track and (best is None or length(track.path) < length(best.path)):
            best = track
    return best


def pile_in_bar(
    battle: Battle, unit: Unit, tracks: Sequence[Track], usual: Sequence[Track]
) -> Bar | None:
    foes = enemies_in_combat(battle, unit)
    course = course_to(battle, unit, foes, battle.tables.fighting.pile_in)
    if not all(track.model in course.starts for track in tracks):
        return f"Only those of {unit.name} who are not in contact pile in.", "MO-32"
    if bar := courses.paths_bar(battle, unit, tracks, course, "MO-32"):
        return bar
    enemies = bases_of(battle, foes)
    if not all(_gains(battle, track, enemies) for track in tracks):
        return "A model that piles in must end nearer to the enemy.", "MO-32"
    made, most = (
        sum(touches(end, enemies) for end in going.ends_of(battle, each).values())
        for each in (tracks, usual)
    )
    return (f"{most} of them can get into contact, and so must.", "MO-32") if made < most else None
