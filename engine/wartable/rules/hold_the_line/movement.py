"""Checking and making a platoon's move, on the table or on to it."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby

import shapely

from wartable.core.dice import successes
from wartable.core.events import Kind, Track
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.hold_the_line import command, going, layout
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import VEHICLE
from wartable.rules.hold_the_line.orders import Move
from wartable.rules.hold_the_line.position import Platoon, Stage, Where
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.tracks import middle, moves_of
from wartable.rules.minis.words import fault_sentence, inches
from wartable.space.table import checking
from wartable.space.table.bases import Base, distance, footprint, overlap, within
from wartable.space.table.checking import Fault, Why, check_moves, is_coordinate
from wartable.space.table.crowd import Passage
from wartable.space.table.going import Going
from wartable.space.table.measures import SLACK, TOLERANCE, Path, in_range, length, rounded

_INSIDE_ROUGH = 0.05


def movers(battle: Battle, platoon: Platoon) -> list[int]:
    """The teams that could move: not passengers, and not bailed out or bogged."""
    teams = map(battle.teams.__getitem__, platoon.teams)
    return [t.id for t in teams if t.aboard is None and not (t.bailed or t.bogged)]


def is_scouting(battle: Battle, platoon: Platoon) -> bool:
    return all(battle.profile(team).recon for team in battle.fighters(platoon))


def step_bar(battle: Battle, platoon: Platoon) -> Bar | None:
    """Whether a platoon has its move still to make."""
    if battle.position.stage is Stage.RECON:
        if not is_scouting(battle, platoon) or platoon.where is not Where.ENTERING:
            return "Only recon platoons move before the game, and only once.", "HL-10"
    elif platoon.where not in (Where.TABLE, Where.ENTERING):
        return f"{platoon.name} is not on the table.", "HL-12"
    if platoon.acted:
        return f"{platoon.name} has had its move.", "HL-20"
    if not movers(battle, platoon):
        return f"Every team of {platoon.name} is bailed out or bogged.", "HL-23"
    return None


def berth(battle: Battle, double: bool) -> float:
    if battle.position.stage is Stage.RECON:
        return battle.tables.preparation.recon_berth
    return battle.tables.moving.double_berth if double else battle.tables.moving.berth


def entry_base(battle: Battle, platoon: Platoon, team: int, x: float) -> Base:
    """Where a team begins its move on: touching its own edge, as near to `x` as is allowed."""
    side, blank = battle.side(platoon), battle.blank_base(team)
    left, right = layout.entry(battle, battle.company(platoon).sector)
    x = min(max(x, left + blank.width / 2 + TOLERANCE), right - blank.width / 2 - TOLERANCE)
    y = layout.inwards(battle, side, blank.inner_radius + TOLERANCE)
    return blank.moved((x, y), layout.forwards(battle, side))


def entry_clause(battle: Battle, platoon: Platoon) -> str:
    if battle.position.stage is Stage.RECON:
        return "HL-10"
    return "HL-12" if battle.side(platoon) == battle.defenders else "HL-11"


def ends_of(battle: Battle, platoon: Platoon, tracks: Sequence[Track]) -> dict[int, Base]:
    ends = battle.standing(platoon)
    for track in tracks:
        ends[track.model] = battle.base_at(track.model, track.path[-1], track.facing % 360)
    return ends


@until_moved
def passage_for(
    battle: Battle, platoon: Platoon, starts: tuple[Base, ...], reach: float, gap: float
) -> Passage:
    """A move's plan, its check and each frame of its drag all ask for the same one."""
    centre = middle([base.at for base in starts])
    spread = max([math.dist(base.at, centre) + base.outer_radius for base in starts])
    return going.passage(battle, platoon, centre, spread + reach + 1, gap)


def tracks_bar(
    battle: Battle,
    platoon: Platoon,
    tracks: Sequence[Track],
    goings: Mapping[int, Going],
    gap: float,
    entering: Mapping[int, Base],
) -> Bar | None:
    """The geometry of any move, with command at its end."""
    moving = [track.model for track in tracks]
    if len(set(moving) & set(movers(battle, platoon))) != len(moving):
        return f"Each track must be for a different team of {platoon.name} that can move.", "HL-20"
    if not moving:
        return None
    starts = tuple([entering.get(team) or battle.bases[team] for team in sorted(moving)])
    reach = max([goings[team].farthest for team in moving])
    passage = passage_for(battle, platoon, starts, reach, gap).lifting(moving)
    taken: dict[int, Base] = {}
    moves: list[checking.Move] = []
    for pace, alike in groupby(moves_of(tracks), key=lambda move: goings[move.figure]):
        taken |= {m.figure: battle.base_at(m.figure, m.path[-1], m.facing) for m in moves}
        moves = list(alike)
        if fault := check_moves(battle.crowd, moves, pace, passage, entering=entering, taken=taken):
            path = tracks[moving.index(fault.figure)].path
            return _explained(battle, platoon, fault, passage, pace, path)
    return command_bar(battle, platoon, tuple(tracks))


@until_moved
def astray(battle: Battle, platoon: Platoon, tracks: tuple[Track, ...]) -> list[int]:
    """The teams that would be out of command after some well-formed tracks."""
    return command.out_of_command(battle, platoon, ends_of(battle, platoon, tracks))


def command_bar(battle: Battle, platoon: Platoon, tracks: tuple[Track, ...]) -> Bar | None:
    apart = astray(battle, platoon, tracks)
    if apart and any(track.model in apart for track in tracks):
        reach = inches(command.distance(battle, platoon, ends_of(battle, platoon, tracks)))
        reason = f"A team that moves must end in command: in a chain of {reach} to its leader."
        return reason, "HL-20"
    return None


def limit_on(pace: Going, path: Path) -> tuple[float, str]:
    """How far a path over such ground may go, and the kind of ground that says so."""
    kind = pace.worst_kind(path)
    return pace.allowance / pace.rate(kind), kind


def _explained(
    battle: Battle, platoon: Platoon, fault: Fault, passage: Passage, pace: Going, path: Path
) -> Bar:
    if fault.why is Why.TOO_FAR:
        most, kind = limit_on(pace, path[:2] if pace.surely_too_far(path) else path)
        return f"{platoon.name} moves {inches(most)} at most over {kind} ground.", "HL-20"
    if fault.why is Why.BARRED_GROUND:
        return f"{platoon.name} cannot cross the {pace.worst_kind(path)} at this pace.", "HL-20"
    if fault.why is Why.OVERLAPS_BASE and fault.obstacle in passage.shunned:
        return _too_near(battle, platoon, passage.berth)
    return fault_sentence(fault, platoon.name, battle.platoon_name), "HL-20"


def _too_near(battle: Battle, platoon: Platoon, gap: float, when: str = "") -> Bar:
    clause = "HL-10" if battle.position.stage is Stage.RECON else "HL-20"
    return f"{platoon.name} must stay more than {inches(gap)} from the enemy{when}.", clause


def goings_of(battle: Battle, platoon: Platoon, double: bool) -> dict[int, Going]:
    kinds = {team: battle.profile(team).mobility for team in movers(battle, platoon)}
    by_type = {name: team for team, name in kinds.items()}
    paces = {
        name: going.going(battle.country, going.mobility(battle, platoon, [team]), double)
        for name, team in by_type.items()
    }
    return {team: paces[name] for team, name in kinds.items()}


def doubling_bar(battle: Battle, platoon: Platoon) -> Bar | None:
    if battle.position.stage is Stage.RECON:
        return f"{platoon.name} has one normal move before the game, not at the double.", "HL-10"
    if platoon.pinned and any(is_held_down(battle, team) for team in movers(battle, platoon)):
        return f"{platoon.name} is pinned, and cannot go at the double.", "HL-24"
    return None


def move_bar(battle: Battle, platoon: Platoon, order: Move) -> Bar | None:
    if bar := step_bar(battle, platoon):
        return bar
    if not order.tracks:
        return "A move needs a track for at least one team.", "HL-20"
    if order.double and (bar := doubling_bar(battle, platoon)):
        return bar
    return _geometry_bar(battle, platoon, order)


@until_moved
def _geometry_bar(battle: Battle, platoon: Platoon, order: Move) -> Bar | None:
    entering: dict[int, Base] = {}
    if platoon.where is Where.ENTERING:
        if sorted(track.model for track in order.tracks) != sorted(movers(battle, platoon)):
            return f"All of {platoon.name} comes on together.", entry_clause(battle, platoon)
        for track in order.tracks:
            sound = track.path and is_coordinate(track.path[0])
            base = entry_base(battle, platoon, track.model, track.path[0][0] if sound else 0)
            if not sound or base.at != track.path[0]:
                margin = inches(battle.tables.preparation.entry_margin)
                where = f"its own edge of its own sector, not within {margin} of a boundary"
                return f"{platoon.name} comes on by {where}.", entry_clause(battle, platoon)
            entering[track.model] = base
    goings, gap = goings_of(battle, platoon, order.double), berth(battle, order.double)
    if bar := tracks_bar(battle, platoon, order.tracks, goings, gap, entering):
        return bar
    if gap > battle.tables.moving.berth and _passes_within(battle, platoon, order.tracks, gap):
        return _too_near(battle, platoon, gap, " all the way")
    return _advance_bar(battle, platoon, order.tracks) if platoon.pinned else None


def _passes_within(battle: Battle, platoon: Platoon, tracks: Sequence[Track], gap: float) -> bool:
    for track in tracks:
        berth, path = gap + battle.blank_base(track.model).inner_radius, track.path
        enemies = battle.enemy_bases(platoon, path[0], berth + length(path))
        if enemies and len(path) > 1:
            line = shapely.LineString(path)
            if in_range(shapely.distance(line, list(map(footprint, enemies))).min(), berth):
                return True
    return False


def is_held_down(battle: Battle, team: int) -> bool:
    """Armoured vehicles ignore being pinned."""
    return battle.platoon_of(team).pinned and battle.profile(team).armour is None


def _advance_bar(battle: Battle, platoon: Platoon, tracks: Sequence[Track]) -> Bar | None:
    enemies = battle.enemy_bases(platoon, battle.centre(platoon), math.inf)
    ends = ends_of(battle, platoon, tracks)
    for team in (track.model for track in tracks if enemies and is_held_down(battle, track.model)):
        if _to_nearest(ends[team], enemies) < _to_nearest(battle.bases[team], enemies) - SLACK:
            return f"{platoon.name} is pinned, and may not end nearer to the enemy.", "HL-24"
    return None


def _to_nearest(base: Base, others: Sequence[Base]) -> float:
    """Measuring between rectangles is slow, so only those that may be nearest are measured."""
    most = distance(base, min(others, key=lambda other: math.dist(base.at, other.at)))
    return min(distance(base, other) for other in others if within(base, other, most))


def check_move(battle: Battle, prompt: Prompt, order: Move) -> None:
    platoon = battle.own_platoon(prompt.seat, order.platoon, "HL-20")
    refuse_if(move_bar(battle, platoon, order), platoon)


def move(battle: Battle, prompt: Prompt, order: Move) -> Steps[None]:
    platoon = battle.platoons[order.platoon]
    entering, clause = platoon.where is Where.ENTERING, entry_clause(battle, platoon)
    platoon.acted, platoon.doubled = True, order.double
    if entering:
        starts = [Track(t.model, t.path[:1], t.facing) for t in order.tracks]
        yield battle.event(Kind.ARRIVED, "entered", clause, platoon, tracks=starts)
    cause = "doubled" if order.double else "moved"
    yield from travel(battle, platoon, order.tracks, cause, "HL-20")


def bog_risk(battle: Battle, track: Track) -> str | None:
    """The worst going that a vehicle's track crosses, if it could bog there."""
    if battle.profile(track.model).kind is not VEHICLE or len(track.path) < 2:
        return None
    crossed = {
        battle.country.kinds[kind].going for kind in battle.country.terrain.lengths(track.path)
    }
    return next((kind for kind in reversed(going.ROUGH) if kind in crossed), None)


def travel(
    battle: Battle,
    platoon: Platoon,
    tracks: Sequence[Track],
    cause: str,
    clause: str,
    charging: bool = False,
) -> Steps[None]:
    """Make checked moves. A vehicle that bogs stops where the rough ground begins."""
    ends, made, bogged = ends_of(battle, platoon, tracks), [], []
    risks = [bog_risk(battle, track) for track in tracks]
    for track, risk in zip(tracks, risks, strict=True):
        if risk and not (yield from _gets_through(battle, platoon, risk)):
            track = _stuck(battle, track, ends, 0 if charging else battle.tables.moving.berth)
            ends[track.model] = ends[track.model].moved(track.path[-1])
            bogged.append(track.model)
        made.append(track)
    for track in made:
        battle.put(track.model, ends[track.model])
        for team in (track.model, *battle.passengers(track.model)):
            battle.teams[team].moved, battle.teams[team].dug_in = True, False
    if made:
        tested = len(risks) - risks.count(None)
        yield battle.event(Kind.MOVED, cause, clause, platoon, tracks=made, tested=tested)
    for team in bogged:
        battle.teams[team].bogged = True
    if bogged:
        yield battle.event(Kind.HARMED, "bogged", "HL-20", platoon, tracks=battle.stands(bogged))


def _gets_through(battle: Battle, platoon: Platoon, risk: str) -> Steps[bool]:
    if risk == "very_difficult":
        return (
            yield from command.skill_test(battle, platoon, "HL-20", "to cross very difficult going")
        )
    needs, why = battle.tables.moving.bog_test, "to avoid bogging down"
    return bool((yield from successes(platoon.seat, 1, needs, "HL-20", why, platoon.name)))


def _stuck(battle: Battle, track: Track, ends: Mapping[int, Base], gap: float) -> Track:
    """At the first rough spot with room, `gap` from the enemy; failing any, at the end."""
    country, platoon = battle.country, battle.platoon_of(track.model)
    start = ends[track.model].moved(track.path[0])
    passage = passage_for(battle, platoon, (start,), length(track.path), gap).lifting(list(ends))
    others = [base for team, base in ends.items() if team != track.model]
    for stretch in country.terrain.stretches(track.path):
        if country.kinds[stretch.kind].going in going.ROUGH:
            for inch in range(math.ceil(stretch.length)):
                share = min(1, (inch + _INSIDE_ROUGH) / stretch.length)
                (x, y), (to_x, to_y) = stretch.start, stretch.end
                base = ends[track.model].moved(
                    rounded((x + (to_x - x) * share, y + (to_y - y) * share))
                )
                if not battle.crowd.overlaps(base, passage) and not any(
                    overlap(base, b) for b in others
                ):
                    return Track(
                        track.model, (*track.path[: stretch.leg + 1], base.at), track.facing
                    )
    return track
