"""Hold the Line's `hard`: it tries each platoon's moves, and each assault, on copies."""

import math
from collections.abc import Iterator
from random import Random

from wartable.bots.hold_the_line import (
    attrition,
    bot,
    fighting,
    goals,
    gunnery,
    infiltrating,
    judging,
    manoeuvre,
)
from wartable.bots.hold_the_line.worth import is_holding, whereabouts
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import layout, orders, planning, transports
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import INFANTRY, VEHICLE
from wartable.rules.hold_the_line.position import PLATOON, Platoon, Where
from wartable.space.table.measures import bearing, step

_TRUST_IN_THE_BOT = 3.0
"""In points."""
_MOST_ASSAULTS = 3
_SIDESTEP, _OBLIQUE, _DASH = 12, 12, 24
"""How far off the points are that such moves make for."""
_FACES_WITHIN = 48

_ASSAULTS = Search(judging.standing, bot.decide, rounds=(5, 3))


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if isinstance(prompt, orders.Manoeuvre) and battle.position.turn:
        moves = (_move(battle, prompt, p, rng) for p in _still_to_decide(battle, prompt.seat))
        return next(filter(None, moves), orders.Done())
    if isinstance(prompt, orders.Fire):
        return gunnery.next_shot(battle, prompt.seat, attrition.cost)
    if isinstance(prompt, orders.Charge):
        assaults = [Candidate(order) for _, _, order in fighting.assaults(battle, prompt.seat)]
        candidates = [Candidate(None), *assaults[:_MOST_ASSAULTS]]
        return _ASSAULTS.best(battle, prompt, rng, candidates) or orders.Done()
    return bot.decide(battle, prompt, rng)


def _still_to_decide(battle: Battle, seat: int) -> Iterator[Platoon]:
    """They are taken in order, so those before the last that has moved have chosen to stay."""
    own = battle.platoons_of(seat, Where.TABLE)
    last = max((p.id for p in own if p.acted and p.role is PLATOON), default=-1)
    for platoon in manoeuvre.to_move(battle, seat):
        if platoon.id > last or platoon.role is not PLATOON or platoon.where is not Where.TABLE:
            yield platoon


def _move(battle: Battle, prompt: Prompt, platoon: Platoon, rng: Random) -> Order | None:
    if infiltrating.is_sent(battle, platoon):
        return infiltrating.next_order(battle, platoon)
    usual, goal = manoeuvre.order_for(battle, platoon), goals.objective_for(battle, platoon)
    if isinstance(usual, orders.SendToRear | orders.Dismount) or _is_plain(battle, platoon, goal):
        return usual
    candidates = [
        Candidate(usual, _TRUST_IN_THE_BOT),
        *map(Candidate, _ways(battle, platoon, goal)),
    ]
    judge = judging.Posting(battle, platoon, goal).judge
    return Search(judge, bot.decide).best(battle, prompt, rng, candidates)


def _is_plain(battle: Battle, platoon: Platoon, goal: Point) -> bool:
    """Whether the bot's order is not worth weighing against others."""
    entering = platoon.where is Where.ENTERING
    if not entering and (judging.unguarded(battle, platoon) or judging.foothold(battle, platoon)):
        return False
    if battle.profile(battle.fighters(platoon)[0]).bombardment:
        return not platoon.destroyed
    if battle.side(platoon) == battle.defenders:
        return entering or platoon.role is not PLATOON or is_holding(battle, platoon, goal)
    return platoon.role is not PLATOON


def _ways(battle: Battle, platoon: Platoon, goal: Point) -> Iterator[Order | None]:
    kind, side = battle.profile(battle.fighters(platoon)[0]).kind, battle.side(platoon)
    here, attacks = whereabouts(battle, platoon), side != battle.defenders
    aims = [(goal, False)] + [(goal, True)] * (attacks and kind is not VEHICLE)
    turns: tuple[int, ...] = ()
    if platoon.where is Where.ENTERING:
        here, turns = (goal[0], here[1]), (0,) * (kind is VEHICLE)
    else:
        yield None
        digging = orders.DigIn(platoon.id)
        if kind is not VEHICLE and not transports.halt_bar(battle, platoon, digging):
            yield digging
        turns = {VEHICLE: (70, -70, 180), INFANTRY: (50, -50)}.get(kind, ())
        turns += (180,) * (kind is not VEHICLE and platoon.destroyed > 0)
    far = _SIDESTEP if kind is VEHICLE else _OBLIQUE
    aims += [(step(here, bearing(here, goal) + turn, far), False) for turn in turns]
    aims += [(at, False) for at in judging.unguarded(battle, platoon)]
    if judging.foothold(battle, platoon):
        ahead = step(here, layout.forwards(battle, side), _DASH)
        aims += [(ahead, True), (ahead, False)]
    enemies = [
        battle.centre(p) for p in battle.around(here, _FACES_WITHIN) if battle.side(p) != side
    ]
    facing = bearing(here, min(enemies, key=lambda at: math.dist(at, here))) if enemies else None
    for aim, double in dict.fromkeys(aims):
        order = planning.plan(battle, platoon, aim, facing=facing, double=double)
        if isinstance(order, orders.Move):
            yield order
