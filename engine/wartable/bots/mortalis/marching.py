"""Where `hard` moves its units: towards the posts that the forecast gives them."""

import math
from collections.abc import Iterator
from random import Random

from wartable.bots.mortalis import manoeuvre, posts
from wartable.bots.mortalis.forecast import Forecast
from wartable.bots.mortalis.presence import haste
from wartable.core.orders import Order
from wartable.core.tabletop import Point
from wartable.rules.mortalis import countdown, deep_strike, going, layout, planning, reserves
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import DeepStrike, Move
from wartable.rules.mortalis.planning import Tracks
from wartable.rules.mortalis.position import ABOARD, ARRIVING, TABLE, Unit
from wartable.space.table.measures import rounded, step

_NEAR_ENOUGH = 2
_PER_INCH = 0.01
"""In countdown points: what an inch towards its post is worth, besides what the forecast sees."""
_MISHAP = 1.0
_DIRECT = 0.85
"""The share of its move that a way must gain, for no other to be sought."""


def move(forecast: Forecast, unit: Unit, rng: Random) -> Order | None:
    battle = forecast.battle
    if battle.is_flyer(unit):
        return manoeuvre.move(battle, unit, rng)
    if unit.where is ARRIVING:
        return _arrival(forecast, unit) or manoeuvre.move(battle, unit, rng)
    if unit.where is ABOARD and _rides_on(forecast, unit):
        return None
    if unit.where is not TABLE:
        return manoeuvre.move(battle, unit, rng)
    if battle.passengers(unit) and forecast.posts[unit.id] not in layout.ARMS:
        aim = manoeuvre.spot_at_objective(battle, battle.centre(unit))
        tracks = manoeuvre.advance(battle, unit, aim, manoeuvre.stride(battle, unit))
    elif forecast.posts[unit.id] == posts.OBJECTIVE and (joins := manoeuvre.join(battle, unit)):
        return joins
    else:
        tracks = onward(forecast, unit, going.allowance(battle, unit), haste(battle, unit))
    return Move(unit.id, tracks) if tracks else None


def _rides_on(forecast: Forecast, unit: Unit) -> bool:
    """Passengers stay in a raiding transport, unless they are wanted at the objective."""
    transport = forecast.battle.transport_of(unit)
    is_raiding = forecast.posts.get(transport.id) in layout.ARMS
    return is_raiding and forecast.posts.get(unit.id) != posts.OBJECTIVE


def hides(battle: Battle, unit: Unit) -> bool:
    """A leader's death costs more than he can gain."""
    is_dear = countdown.cost_of(battle, "leader_slain") > 1
    return is_dear and unit.id == battle.armies[unit.seat].leader


def gaps_after(battle: Battle, unit: Unit, tracks: Tracks) -> posts.Gaps:
    return posts.gaps(battle, (battle.standing(unit) | going.ends_of(battle, tracks)).values())


def onward(forecast: Forecast, unit: Unit, reach: float, then: float) -> Tracks:
    """A move to its post, if it has one. `then` is how far it can go afterwards in this turn."""
    battle, post, gaps = forecast.battle, forecast.posts[unit.id], forecast.gaps[unit.id]
    here = battle.centre(unit)
    if hides(battle, unit):
        return _to_lair(battle, unit, battle.arm(unit.seat), reach)
    if post is None:
        return ()
    if not gaps[post] and post < layout.CENTRE:
        tracks = _to_lair(battle, unit, post, reach)
        deeper = forecast.lead_from(unit, gaps_after(battle, unit, tracks), 0)
        return tracks if deeper >= forecast.lead_from(unit, gaps, 0) else ()
    if not gaps[post] and post == layout.CENTRE:
        return ()
    best: tuple[float, Tracks] = forecast.lead_from(unit, gaps, then) - _PER_INCH * gaps[post], ()
    for aim in posts.ways_to(battle, here, post):
        if not (tracks := manoeuvre.advance(battle, unit, aim, reach)):
            continue
        after = gaps_after(battle, unit, tracks)
        lead = forecast.lead_from(unit, after, then) - _PER_INCH * after[post]
        if lead >= best[0]:
            best = lead, tracks
        if after[post] <= max(0, gaps[post] - _DIRECT * reach):
            break
    return best[1]


def _to_lair(battle: Battle, unit: Unit, arm: int, reach: float) -> Tracks:
    here = battle.centre(unit)
    lair = posts.lair(battle, unit.seat, arm, here)
    return (
        manoeuvre.advance(battle, unit, lair, reach) if math.dist(here, lair) > _NEAR_ENOUGH else ()
    )


def _arrival(forecast: Forecast, unit: Unit) -> Order | None:
    ways = _drops(forecast, unit) if deep_strike.is_due(unit) else _entries(forecast, unit)
    return max(ways, key=lambda way: way[0], default=(0, None))[1]


def _drops(forecast: Forecast, unit: Unit) -> Iterator[tuple[float, Order]]:
    battle = forecast.battle
    groups: list[list[Point]] = [
        [edge.point(along, depth) for along in (-3, 3) for depth in (9, 15)]
        for edge in layout.OUTER_EDGES
    ]
    groups.append([rounded(step(layout.MIDDLE, heading, 6)) for heading in range(0, 360, 45)])
    for spots in groups:
        clear = [at for at in spots if not deep_strike.aim_bar(battle, unit, at)]
        if clear:
            risk, at = min((deep_strike.mishap_chance(battle, unit, at), at) for at in clear)
            gaps = posts.gaps(battle, [battle.blank_base(unit.models[0]).moved(at)])
            yield forecast.lead_from(unit, gaps, 0) - _MISHAP * risk, DeepStrike(unit.id, at)


def _entries(forecast: Forecast, unit: Unit) -> Iterator[tuple[float, Order]]:
    battle = forecast.battle
    arms = {layout.square_at(edge.point(0, 1)) for edge in reserves.entry_edges(battle, unit)}
    aims = [layout.MIDDLE]
    aims += [
        posts.lair(battle, unit.seat, arm, layout.OUTER_EDGES[arm].middle)
        for arm in layout.ARMS
        if arm in arms and arm != battle.arm(unit.seat)
    ]
    for aim in aims:
        if tracks := planning.usual_entry(battle, unit, aim):
            lead = forecast.lead_from(unit, gaps_after(battle, unit, tracks), haste(battle, unit))
            yield lead + _PER_INCH * (aim != layout.MIDDLE), Move(unit.id, tracks)
