"""Finds the paths of a platoon's move, for the window, the bots, and moves that the rules make."""

import math
from collections.abc import Mapping, Sequence
from enum import StrEnum

from wartable.core.events import Track
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import command, going, layout, movement
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Move
from wartable.rules.hold_the_line.position import PLATOON, Platoon, Where
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.tracks import middle
from wartable.space.table.bases import Base, any_within, distance, overlap
from wartable.space.table.coherency import stragglers
from wartable.space.table.crowd import Passage
from wartable.space.table.gathering import gather, towards
from wartable.space.table.going import Going
from wartable.space.table.measures import bearing, between, rounded, step
from wartable.space.table.settling import Walk

_ROOM = 0.7
_SHORTER = (1.0, 0.5)
"""Shares of the way to try, until the platoon ends in command."""
_ENTRY_DEPTHS = (12, 3)
_FRONTAGE = 12


class Formation(StrEnum):
    KEEP = ""
    LINE = "line"
    COLUMN = "column"
    WEDGE = "wedge"


def slots(formation: Formation, bases: Sequence[Base]) -> list[Point]:
    """Ahead of and to the right of the front's middle."""
    wide = max(base.width for base in bases) + _ROOM
    deep = max(base.length or base.width for base in bases) + _ROOM
    if formation is Formation.COLUMN:
        return [(-deep * index, 0) for index in range(len(bases))]
    ranks = [(index + 1) // 2 * (1 if index % 2 else -1) for index in range(len(bases))]
    back = 0.5 * deep * (formation is Formation.WEDGE)
    return [(-back * abs(rank), wide * rank) for rank in ranks]


def plan(
    battle: Battle,
    platoon: Platoon,
    target: Point,
    formation: Formation = Formation.KEEP,
    facing: float | None = None,
    via: Sequence[Point] = (),
    double: bool = False,
    turn: float = 0.0,
) -> Move | Bar:
    """Towards a point. It faces the way that it went, unless told otherwise, and then `turn`s."""
    if bar := movement.step_bar(battle, platoon):
        return bar
    teams = movement.movers(battle, platoon)
    pace = going.going(battle.country, going.mobility(battle, platoon, teams), double)
    if platoon.where is Where.ENTERING:
        formation = formation or Formation.LINE
        starts = _entry_line(battle, platoon, teams, (via or [target])[0][0], formation)
    else:
        starts = {team: battle.bases[team] for team in teams}
    refused: Bar = f"{platoon.name} has no room there.", "HL-20"
    gap = movement.berth(battle, double)
    for share in _SHORTER:
        tracks = _tracks(
            battle, platoon, starts, target, formation, facing, turn, via, pace, gap, share
        )
        order = Move(platoon.id, tracks, double)
        # Command is what a plan most often fails on, and the quickest to check.
        bar = movement.command_bar(battle, platoon, tracks)
        if not (bar := bar or movement.move_bar(battle, platoon, order)):
            return order
        refused = bar if share == 1 and tracks else refused
        if bar[1] == "HL-24":
            break  # A shorter move would be an advance all the same.
    return refused


def _entry_line(
    battle: Battle, platoon: Platoon, teams: list[int], x: float, formation: Formation
) -> dict[int, Base]:
    across = [aside for _, aside in slots(formation, [battle.blank_base(team) for team in teams])]
    left, right = layout.entry(battle, battle.company(platoon).sector)
    room = max(map(abs, across)) + 1.5
    x, way = (
        min(max(x, left + room), right - room),
        -1 if layout.is_at_top(battle, battle.side(platoon)) else 1,
    )
    return {
        team: movement.entry_base(battle, platoon, team, x + way * aside)
        for team, aside in zip(teams, across, strict=True)
    }


def _tracks(
    battle: Battle,
    platoon: Platoon,
    starts: Mapping[int, Base],
    target: Point,
    formation: Formation,
    facing: float | None,
    turn: float,
    via: Sequence[Point],
    pace: Going,
    gap: float,
    share: float,
) -> tuple[Track, ...]:
    crowd, centre = battle.crowd, middle([base.at for base in starts.values()])
    passage = movement.passage_for(battle, platoon, tuple(starts.values()), pace.farthest, gap)
    passage = passage.lifting(list(starts))
    guide = min(starts.values(), key=lambda base: math.dist(base.at, centre))
    shift = (guide.at[0] - centre[0], guide.at[1] - centre[1]) if not formation else (0, 0)
    way = towards(
        crowd, guide, rounded((target[0] + shift[0], target[1] + shift[1])), pace, passage, via
    ).path
    front = between(guide.at, way[-1], share) if len(way) <= 2 else between(way[-2], way[-1], share)
    heading = bearing(*way[-2:]) if len(way) > 1 else guide.facing
    facing = round((heading if facing is None else facing) + turn) % 360
    if formation:
        places = [step(front, facing, *slot) for slot in slots(formation, list(starts.values()))]
        aims = _matched(starts, centre, places)
    else:
        ahead = sorted(starts, key=lambda team: math.dist(starts[team].at, front))
        offsets = {t: (b.at[0] - guide.at[0], b.at[1] - guide.at[1]) for t, b in starts.items()}
        # A platoon that turns keeps its shape, and spreads if its bases need the room.
        aims = {team: step(front, turn, *offsets[team]) for team in ahead}
    turned = {t: Base(b.at, b.width, b.length, facing) for t, b in starts.items()}
    standing = {team: base for team, base in starts.items() if team in battle.bases}
    aims = {team: rounded(aim) for team, aim in aims.items()}
    walks = gather(crowd, turned, aims, pace, passage, via=via, unturned=standing)
    tracks = _changes(walks, standing, facing)
    if len(walks) > 1 and movement.astray(battle, platoon, tracks):
        walks = _closed_up(battle, platoon, turned, walks, pace, passage, via)
        return _changes(walks, standing, facing)
    return tracks


def _changes(
    walks: Mapping[int, Walk], standing: Mapping[int, Base], facing: float
) -> tuple[Track, ...]:
    """A team that would stay just as it stands needs no track."""
    return tuple(
        [
            Track(team, walk.path, facing)
            for team, walk in walks.items()
            if len(walk.path) > 1 or team not in standing or facing != standing[team].facing
        ]
    )


def _closed_up(
    battle: Battle,
    platoon: Platoon,
    starts: Mapping[int, Base],
    walks: dict[int, Walk],
    pace: Going,
    passage: Passage,
    via: Sequence[Point],
) -> dict[int, Walk]:
    """Teams that would end apart from the main body make for its nearest team instead.

    One that cannot reach it, and was out of command already, stays where it is.
    """
    standing = battle.standing(platoon)
    ends = standing | {team: starts[team].moved(walk.path[-1]) for team, walk in walks.items()}
    reach = command.distance(battle, platoon, ends)
    apart = stragglers(ends, reach)
    body = [base for team, base in ends.items() if team not in apart]
    centre = middle(base.at for base in body)

    def is_linked(end: Base) -> bool:
        return any_within(end, body, reach)

    for team in sorted(set(apart) & set(walks), key=lambda t: (math.dist(ends[t].at, centre), t)):
        if is_linked(ends[team]):
            body.append(ends[team])
            continue
        taken = {other: base for other, base in ends.items() if other != team}
        aim = min(body, key=lambda base: math.dist(base.at, starts[team].at)).at
        found = gather(
            battle.crowd,
            starts,
            {team: aim},
            pace,
            passage,
            taken=taken,
            accept=is_linked,
            via=via,
        )
        if found:
            walks[team], ends[team] = found[team], starts[team].moved(found[team].path[-1])
            body.append(ends[team])
        elif team in command.out_of_command(battle, platoon, standing) and not any(
            overlap(standing[team], base) for base in taken.values()
        ):
            del walks[team]
            ends[team] = standing[team]
    return walks


def _matched(starts: Mapping[int, Base], centre: Point, places: list[Point]) -> dict[int, Point]:
    """The farthest place is given first, to the team nearest to it."""
    waiting, aims = list(starts), {}
    for place in sorted(places, key=lambda each: -math.dist(each, centre)):
        team = min(waiting, key=lambda each: math.dist(starts[each].at, place))
        waiting.remove(team)
        aims[team] = place
    return aims


def closing(
    battle: Battle, platoon: Platoon, teams: list[int], enemies: Sequence[Base]
) -> tuple[Track, ...]:
    """A charge: each team makes for the nearest enemy, if it can stay in command."""
    starts, pace = {team: battle.bases[team] for team in teams}, going.short_move(battle)
    if not starts or not enemies:
        return ()
    nearest = {
        t: min(enemies, key=lambda enemy: math.dist(b.at, enemy.at)) for t, b in starts.items()
    }
    aims = {t: nearest[t].at for t in sorted(starts, key=lambda t: distance(starts[t], nearest[t]))}
    return _gathered(battle, platoon, starts, aims, pace, 0)


def withdrawal(battle: Battle, platoon: Platoon, enemies: Sequence[Base]) -> tuple[Track, ...]:
    """Breaking off: a normal move, directly away."""
    starts = {team: battle.bases[team] for team in movement.movers(battle, platoon)}
    if not starts:
        return ()
    pace = going.going(battle.country, going.mobility(battle, platoon, list(starts)))
    away = bearing(middle(enemy.at for enemy in enemies), battle.centre(platoon))
    aims = {team: rounded(step(base.at, away, pace.farthest)) for team, base in starts.items()}
    gap = battle.tables.moving.berth
    passage = movement.passage_for(battle, platoon, tuple(starts.values()), pace.farthest, gap)
    walks = gather(battle.crowd, starts, aims, pace, passage)
    return tuple(Track(team, walk.path, starts[team].facing) for team, walk in walks.items())


def consolidation(battle: Battle, platoon: Platoon, target: Point) -> tuple[Track, ...]:
    starts = {team: battle.bases[team] for team in movement.movers(battle, platoon)}
    if not starts:
        return ()
    x, y = middle(base.at for base in starts.values())
    ahead = sorted(starts, key=lambda team: math.dist(starts[team].at, target))
    aims = {
        t: rounded((starts[t].at[0] + target[0] - x, starts[t].at[1] + target[1] - y))
        for t in ahead
    }
    return _gathered(
        battle, platoon, starts, aims, going.short_move(battle), battle.tables.moving.berth
    )


def _gathered(
    battle: Battle,
    platoon: Platoon,
    starts: Mapping[int, Base],
    aims: Mapping[int, Point],
    pace: Going,
    gap: float,
) -> tuple[Track, ...]:
    """Leaves out those who would end out of command."""
    passage = movement.passage_for(battle, platoon, tuple(starts.values()), pace.farthest, gap)
    while aims:
        walks = gather(battle.crowd, starts, aims, pace, passage)
        tracks = tuple(
            Track(t, w.path, starts[t].facing) for t, w in walks.items() if len(w.path) > 1
        )
        astray = movement.astray(battle, platoon, tracks)
        if not any(track.model in astray for track in tracks):
            return tracks
        aims = {team: aim for team, aim in aims.items() if team not in astray}
    return ()


def usual_entry(battle: Battle, platoon: Platoon) -> Move | None:
    """Straight on to the table, as nearly opposite an objective as there is elbow room."""
    side, sector = battle.side(platoon), battle.company(platoon).sector
    objectives = battle.position.sectors[sector].objectives
    left, right = layout.entry(battle, sector)
    x, edge = objectives[platoon.id % len(objectives)][0], layout.inwards(battle, side, 0)
    centres = [battle.centre(p) for p in battle.on_the_table(side) if p.role is PLATOON]
    friends = [at[0] for at in centres if abs(at[1] - edge) < _ENTRY_DEPTHS[0] + 2]

    def badness(across: float) -> float:
        crowding = sum(max(0, _FRONTAGE - abs(across - friend)) for friend in friends)
        return abs(across - x) + 4 * crowding * (platoon.role is PLATOON)

    for across in sorted(range(int(left) + 4, int(right) - 3, 3), key=badness):
        for depth in _ENTRY_DEPTHS:
            order = plan(battle, platoon, (across, layout.inwards(battle, side, depth)))
            if isinstance(order, Move):
                return order
    return None
