"""Where a blast or a deep strike really comes down."""

from wartable.core.dice import pick, total
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.space.table.measures import rounded, step

BEARINGS = 12
STAYS_ONE_IN = 3


def drifted(aim: Point, hour: int, far: float) -> Point:
    """Hours are those of a clock with twelve to the north."""
    return rounded(step(aim, 360 * hour / BEARINGS - 90, max(0, far)))


def scatter(seat: int, aim: Point, less: int, clause: str, who: str) -> Steps[Point]:
    why = "for scatter, where a 3 is on target"
    if (yield from pick(seat, STAYS_ONE_IN, clause, why, who)) == STAYS_ONE_IN - 1:
        return aim
    hour = (
        yield from pick(seat, BEARINGS, clause, "for the direction of scatter, by the clock", who)
    ) + 1
    far = yield from total(seat, 2, clause, "for how far it scatters", who)
    return drifted(aim, hour, far - less)


def landings(aim: Point, less: int) -> dict[Point, float]:
    """Every place that it can come down, with its chance."""
    found = {aim: 1 / STAYS_ONE_IN}
    for score in range(2, 13):
        chance = (1 - 1 / STAYS_ONE_IN) * (6 - abs(score - 7)) / 36 / BEARINGS
        for hour in range(1, BEARINGS + 1):
            at = drifted(aim, hour, score - less)
            found[at] = found.get(at, 0.0) + chance
    return found
