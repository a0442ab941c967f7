"""How `hard` moves the VIPs: it tries several moves of each escort on copies."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec import structs

from wartable.bots.rising_tide import bot, defending, footing
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.minis.tracks import tracks_of
from wartable.rules.rising_tide import movement, odds, planning, shots, spacing, tide, victory, vips
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Action, Move, Pace
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, TROOPS, Unit
from wartable.space.table.bases import distance
from wartable.space.table.measures import bearing, rounded, step

_JOINS_WITHIN = 11
_POSTS = (90, 3), (-90, 3), (0, 3), (180, 3)
"""Bearings and inches from where the VIPs are going."""
_LEAST_GAIN = 1
_BESIDE_THE_AIRCRAFT = 3.5

# Values are in inches that one VIP has gained.
_ABOARD = 40
_IN_FRONT = 5
"""How much more the way counts of those who could win the game, and one to spare."""
_STILL_TO_MOVE = 4.5
_CAUGHT_BY_THE_TIDE = 3
_UNESCORTED = 3
_IN_THE_WAY = 0.3
_A_WEAPON = 2
_DRY_ESCORT = 3
_A_DEATH = 12
_A_SHIELD = 0.8
_STANDING_STILL = 2
_FEARED = 6
_FEARED_WITHIN = 24


def is_wanted(battle: Battle, unit: Unit) -> bool:
    """Whether a unit is near enough to VIPs who need an escort to be one."""
    outside = battle.on_table(battle.vips).values()
    if unit.role is not TROOPS or len(vips.dashing(battle)) == len(outside):
        return False
    is_near = any(math.dist(battle.centre(unit), vip.at) < _JOINS_WITHIN for vip in outside)
    return is_near and not spacing.is_locked(battle, unit)


def turns_left(battle: Battle) -> int:
    """Counting this one."""
    if battle.position.last_turn:
        return 1
    return max(1, tide.floods_at(battle, battle.island.top) - battle.position.turn + 1)


def may_escape(battle: Battle) -> int:
    """The VIPs who are aboard, or who could be in time."""
    aircraft, moves = battle.base_of(battle.aircraft), battle.tables.moves
    count = len(victory.aboard(battle))
    for figure, base in battle.on_table(battle.vips).items():
        pace = moves.swim if battle.is_in_water(figure) else moves.walk
        count += distance(base, aircraft) <= pace * (
            turns_left(battle) - battle.figures[figure].moved
        )
    return count


def guard_the_pad(battle: Battle, unit: Unit) -> Action | None:
    """A squad that is no escort stands between the aircraft and the nearest attackers."""
    pad = battle.island.pad_centre
    is_squad = unit.role is TROOPS and len(unit.figures) > 1
    if not is_squad or battle.has_moved or spacing.is_locked(battle, unit):
        return None
    if math.dist(battle.centre(unit), pad) > math.dist(
        battle.centre(unit), battle.centre(battle.vips)
    ):
        return None
    near = battle.around(pad, _FEARED_WITHIN)
    enemy = next((u for u in near if u.side == ATTACKER and u.role is TROOPS), unit)
    post = step(pad, bearing(pad, battle.centre(enemy)), _BESIDE_THE_AIRCRAFT)
    is_there = math.dist(battle.centre(unit), post) < _BESIDE_THE_AIRCRAFT / 2
    return None if is_there else footing.towards(battle, unit, post)


def best_move(battle: Battle, prompt: Prompt, unit: Unit, rng: Random) -> Order | None:
    """For a unit that has rolled and may still walk. None if it does best to stay."""
    usual = defending.act(battle, unit)
    moves, candidates = list(_moves(battle, unit)), [Candidate(None, _STANDING_STILL)]
    if isinstance(usual, Move):
        moves += [usual, structs.replace(usual, vips=())]
        candidates.clear()
    candidates += [Candidate(move) for move in moves if planning.legal(battle, unit, move)]
    judge = partial(_prospects, unit.id, battle.position.turn)
    return Search(judge, bot.decide).best(battle, prompt, rng, candidates)


def _moves(battle: Battle, unit: Unit) -> Iterator[Move]:
    pad, party = battle.island.pad_centre, vips.waiting(battle) or battle.on_table(battle.vips)
    places = sorted((base.at for base in party.values()), key=partial(math.dist, pad))
    middle = places[(len(places) - 1) // 2]
    onward, heading = _a_walk_on(battle, middle), bearing(middle, pad)
    for turn, far in _POSTS:
        own = planning.plan(battle, unit, Pace.WALK, rounded(step(onward, heading + turn, far)))
        if isinstance(own, Move):
            yield _with_vips(battle, unit, own)


def _a_walk_on(battle: Battle, start: Point) -> Point:
    pad = battle.island.pad_centre
    return step(start, bearing(start, pad), min(math.dist(start, pad), battle.tables.moves.walk))


def _with_vips(battle: Battle, unit: Unit, own: Move) -> Move:
    """They make straight for the pad. Whoever would gain little waits for another escort."""
    ends, pad = movement.ends_of(battle, unit, own), battle.island.pad_centre
    charges = vips.in_care_of(battle, battle.on_table(unit), ends) if ends else {}
    going, allowance = sorted(charges), movement.allowance(battle, own.pace)
    going.sort(key=lambda figure: math.dist(charges[figure].at, pad))
    while going:
        aims = dict.fromkeys(going, pad)
        walks = planning.following(battle, unit, ends, charges, aims, allowance)
        going = [
            figure
            for figure, walk in walks.items()
            if math.dist(walk.path[0], pad) - math.dist(walk.path[-1], pad) > _LEAST_GAIN
        ]
        if len(going) == len(walks):
            return structs.replace(own, vips=tracks_of(walks))
    return own


def _prospects(escort: int, turn: int, copy: Battle, seat: int) -> float:
    if result := copy.position.result:
        return _ABOARD * len(copy.tables.vips) * (result.winner == DEFENDER)
    unit = copy.units[escort]
    value: float = _ABOARD * len(victory.aboard(copy)) + _DRY_ESCORT * footing.is_safe(copy, unit)
    value += _A_WEAPON * sum(bool(figure.weapon) for figure in copy.members(unit))
    ways = sorted(_ways_to_go(copy, copy.position.turn == turn))
    progress = sum(_ABOARD - way for way in ways) - _IN_FRONT * sum(
        ways[: copy.tables.escape.to_win + 1]
    )
    value += _A_SHIELD * _shields(copy, unit)
    return value + progress - _A_DEATH * _deaths(copy)


def _shields(battle: Battle, unit: Unit) -> float:
    """Its figures who would share the fire at the VIPs, now and after those have next moved."""
    reach = battle.tables.escape.escort + battle.tables.sizes.vip
    now = [base.at for base in battle.on_table(battle.vips).values()]
    return sum(
        any(math.dist(base.at, at) < reach for at in places)
        for places in (now, [_a_walk_on(battle, at) for at in now])
        for base in battle.on_table(unit).values()
    )


def _ways_to_go(battle: Battle, is_same_turn: bool) -> Iterator[float]:
    """For each VIP outside, his distance from the pad and what will hold him up."""
    island, rules, size = battle.island, battle.tables.escape, battle.tables.sizes.figure
    level = battle.position.flood + (is_same_turn and tide.rises_this_turn(battle))
    escorts = [
        (unit, [base.at for base in battle.on_table(unit).values()])
        for unit in battle.fighters(DEFENDER)
        if unit.role is TROOPS and not spacing.is_locked(battle, unit)
    ]
    for figure, base in battle.on_table(battle.vips).items():
        way, onward = math.dist(base.at, island.pad_centre), _a_walk_on(battle, base.at)
        near = [
            u for u, at in escorts if any(math.dist(base.at, p) < rules.escort + size for p in at)
        ]
        if is_same_turn and not battle.figures[figure].moved:
            way -= _STILL_TO_MOVE * any(not unit.tried for unit in near)
        elif island.terrain.height_at(base.at) <= min(level, island.top - 1):
            way += _CAUGHT_BY_THE_TIDE
        if way > rules.dash + size:
            way += _UNESCORTED / (1 + len(near)) ** 3
        yield way + _IN_THE_WAY * sum(math.dist(onward, p) < size for _, at in escorts for p in at)


def _deaths(battle: Battle) -> float:
    """From the aimed fire of the nearest attackers."""
    near = battle.near(battle.vips, _FEARED_WITHIN) if battle.on_table(battle.vips) else []
    enemies = [unit for unit in near if unit.side == ATTACKER and unit.role is TROOPS]
    fire = (shots.shot(battle, enemy, battle.vips, True, None) for enemy in enemies[:_FEARED])
    return sum(odds.shot_odds(battle, shot).killed for shot in fire if isinstance(shot, shots.Shot))
