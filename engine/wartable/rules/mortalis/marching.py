"""Making a move that has been checked, with its tests for dangerous terrain."""

from collections.abc import Sequence

from wartable.core.dice import faces
from wartable.core.events import Fact, Kind, Track
from wartable.core.state import Steps
from wartable.rules.mortalis import going
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Adjust, Occasion, Shift
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.rules.mortalis.wounds import Blow, Exposure, Toll


def march(
    battle: Battle, unit: Unit, tracks: Sequence[Track], cause: str, clause: str, **facts: Fact
) -> Steps[None]:
    if unit.where is not TABLE:
        unit.where, unit.carrier = TABLE, None
        starts = (Track(track.model, track.path[:1], track.facing) for track in tracks)
        yield battle.event(Kind.ARRIVED, "appeared", clause, unit, tracks=starts, how=cause)
    for model, base in going.ends_of(battle, tracks).items():
        battle.put(model, base)
    yield battle.event(Kind.MOVED, cause, clause, unit, tracks=tracks, seat=None, **facts)
    if at_risk := going.at_risk(battle, unit, tracks):
        yield from test_danger(battle, unit, at_risk)


def test_danger(battle: Battle, unit: Unit, models: list[int]) -> Steps[None]:
    why = "to get through dangerous terrain unhurt"
    scores = yield from faces(unit.seat, len(models), "MO-26", why, unit.name, needs=2)
    unlucky = [model for model, score in zip(models, scores, strict=True) if score == 1]
    if not unlucky:
        yield battle.event(Kind.REMARK, "safely_through", "MO-26", unit)
    elif battle.is_armoured(unit):
        unit.immobile = True
        yield battle.event(Kind.STATUS, "stuck", "MO-26", unit, tracks=battle.stands(unlucky))
    else:
        yield battle.event(Kind.REMARK, "came_to_grief", "MO-26", unit, number=len(unlucky))
        toll = Toll(battle, unit, "MO-26")
        for model in unlucky:
            yield from toll.take(Blow(0), 1, Exposure([model], chosen=True))
        yield from toll.settle()


def adjusted(
    unit: Unit, occasion: Occasion, reach: float, tracks: tuple[Track, ...]
) -> Steps[tuple[Track, ...]]:
    """What the owner makes of a move that the rules have laid out."""
    answer: Shift = yield Adjust(unit.seat, unit.id, occasion, reach, tracks)
    return answer.tracks
