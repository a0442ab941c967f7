"""Previews of a unit's drag, for moves, runs and the moves that the rules lay out."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from wartable.core.events import Track
from wartable.core.guide import Draft, Guide, Preview, Refused, verdict_on
from wartable.core.odds import percent
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Text, Widget, column
from wartable.core.shapes import Shape
from wartable.core.tabletop import Point
from wartable.rules.minis import guiding
from wartable.rules.minis.tracks import longest
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import countdown, courses, going, layout, planning
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.courses import Course
from wartable.rules.mortalis.planning import Tracks
from wartable.rules.mortalis.position import JOINED, TABLE, Unit
from wartable.rules.mortalis.showing import pieces
from wartable.space.table.bases import gap_to_point
from wartable.space.table.measures import SLACK, bearing, in_range, length, rounded, step

MakeOrder = Callable[[Tracks], Order]

_NUDGES = 0.5, 1.0, 1.5, 2.0


def measure(battle: Battle, unit: Unit, tracks: Sequence[Track], reach: float) -> tuple[Shape, ...]:
    if not tracks:
        return ()
    longest = max(tracks, key=lambda track: length(track.path))
    text = (
        f"{inches(length(longest.path))} of {inches(reach)}"
        if unit.where in (TABLE, JOINED)
        else unit.name
    )
    return guiding.measured(longest, tracks, text)


def chance_of_going(tracks: Sequence[Track], dice: int) -> float:
    """That the highest of some dice pays for the paths."""
    far = longest(tracks)
    return 1 - (sum(face + SLACK < far for face in range(1, 7)) / 6) ** dice


def risks(battle: Battle, unit: Unit, tracks: Sequence[Track], *warnings: str) -> Widget | None:
    found = list(filter(None, warnings))
    if at_risk := going.at_risk(battle, unit, tracks):
        who = f"each of {len(at_risk)} models" if len(at_risk) > 1 else "1 model"
        fate = "it is immobilised" if battle.is_armoured(unit) else f"{who} takes a wound"
        found.append(f"Dangerous terrain: {fate} on a 1 ({percent(1 / 6)})")
    lines = [*_at_the_objective(battle, unit, tracks), *(Text(each, "warning") for each in found)]
    return column(*lines, gap=2) if lines else None


def _at_the_objective(battle: Battle, unit: Unit, tracks: Sequence[Track]) -> Iterator[Text]:
    """What the move would do there. At a glance, a base on the ring may be in or out."""
    ends = battle.standing(unit) | going.ends_of(battle, tracks)
    reach = battle.tables.mission.holding + battle.field.plinth
    arrives = any(in_range(gap_to_point(base, layout.MIDDLE), reach) for base in ends.values())
    near = countdown.at_objective(battle)
    rivals = [each for each in near if each.seat != unit.seat and countdown.denies(battle, each)]
    if not countdown.denies(battle, unit):
        if arrives:
            yield Text("It can neither hold nor contest the objective", "small")
    elif arrives:
        holds = countdown.scores(battle, unit) and not rivals
        yield Text(f"{'Holds' if holds else 'Contests'} the objective from here", "strong")
    elif any(each is unit for each in near):
        yield Text("It leaves the objective", "warning")


def _nudged(battle: Battle, unit: Unit, point: Point, reach: float, planned: Tracks) -> Tracks:
    """A lone model that does not fit under the pointer goes just beside it, if it can drive
    straight there. The planner looks a whole base away, which for a tank is a leap."""
    starts = battle.standing(unit)
    if len(starts) != 1 or len(planned) != 1:
        return planned
    start = planned[0].path[0]
    aim = step(start, bearing(start, point), min(math.dist(start, point), reach))
    miss = math.dist(planned[0].path[-1], aim)
    if miss <= _NUDGES[0]:
        return planned
    passage = courses.on_table(battle, unit, reach).passage.lifting(list(starts))
    for radius, way in product((r for r in _NUDGES if r < miss), range(0, 360, 45)):
        end = step(aim, way, radius)
        tracks = planning.straight(starts, bearing(start, end), min(math.dist(start, end), reach))
        (base,) = going.ends_of(battle, tracks).values()
        if battle.crowd.fits(base, passage) and not courses.tracks_bar(battle, unit, tracks, reach):
            return tracks
    return planned


def whole_unit(
    battle: Battle, prompt: Prompt, unit: Unit, draft: Draft, reach: float, make: MakeOrder
) -> tuple[Preview, Tracks]:
    point = guiding.dragged_to(battle, battle.standing(unit), draft)
    if point is None:
        return Preview(), ()
    facing = bearing(point, draft.towards) if draft.towards else None
    tracks = planning.plan(battle, unit, rounded(point), reach, facing, draft.via, draft.turn)
    if not isinstance(tracks, tuple):
        return Preview(outcome=Refused(*tracks[0]), explain=True), ()
    if facing is None and not draft.via and not draft.turn:
        tracks = _nudged(battle, unit, point, reach, tracks)
    outcome: Order | Draft | Refused = verdict_on(battle.check, prompt, make(tracks))
    if draft.tentative:
        outcome = Draft(piece=unit.id, staged=tracks)
    shapes, ghosts = measure(battle, unit, tracks, reach), pieces.ghosts(battle, unit, tracks)
    tip = risks(battle, unit, tracks)
    return Preview(outcome=outcome, ghosts=ghosts, shapes=shapes, tip=tip, explain=True), tracks


def one_model(battle: Battle, unit: Unit, draft: Draft, staged: Tracks, course: Course) -> Preview:
    """Its path is found afresh from where its move begins."""
    model = draft.model
    if model is None or model not in course.starts or not draft.carrying or draft.point is None:
        return Preview()
    others = tuple(track for track in staged if track.model != model)
    facing = next((t.facing for t in staged if t.model == model), course.starts[model].facing)
    start, taken = course.starts[model], going.ends_of(battle, others)
    starts = {model: start.moved(start.at, (facing + draft.turn) % 360)}
    alone = Course(starts, course.pace, course.passage.lifting(list(taken)))
    if not (tracks := planning.gathered(battle, alone, {model: draft.point}, taken=taken)):
        return Preview(outcome=Refused("That model has no room there.", "MO-26"), explain=True)
    return Preview(
        outcome=Draft(piece=unit.id, staged=(*others, *tracks)),
        ghosts=pieces.ghosts(battle, unit, tracks),
        shapes=measure(battle, unit, tracks, course.pace.allowance),
    )


def staged_preview(battle: Battle, unit: Unit, draft: Draft, reach: float) -> Preview:
    course = courses.course_of(battle, unit, draft.staged, reach)
    return (
        one_model(battle, unit, draft, draft.staged, course)
        if isinstance(course, Course)
        else Preview()
    )


def staged_guide(
    battle: Battle, prompt: Prompt, unit: Unit, draft: Draft, make: MakeOrder
) -> Guide:
    order = verdict_on(battle.check, prompt, make(draft.staged))
    ghosts = pieces.ghosts(battle, unit, draft.staged)
    return guiding.staged("Drag single models, then make the move.", unit.id, draft, ghosts, order)
