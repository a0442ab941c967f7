"""Objectives, the countdown, and the score of each sector."""

from typing import NamedTuple

from wartable.core.events import Kind
from wartable.core.orders import Concede, Intervention, Result, StopNow
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import layout, morale
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import SIDES
from wartable.space.table.bases import gap_to_point
from wartable.space.table.measures import in_range


class Standing(NamedTuple):
    """How a sector would score now."""

    winner: int | None
    points: tuple[int, int]
    clause: str


def counts(battle: Battle, team: int) -> bool:
    return battle.is_active(team) and not battle.profile(team).carries


def sides_at(battle: Battle, objective: Point) -> set[int]:
    reach = battle.tables.mission.holding
    return {
        battle.side(platoon)
        for platoon in battle.around(objective, reach)
        for team, base in battle.standing(platoon).items()
        if counts(battle, team) and in_range(gap_to_point(base, objective), reach)
    }


def settle(battle: Battle, number: int, winner: int, cause: str) -> Steps[None]:
    """A sector's first result stands, and the first of all starts the countdown."""
    position, sector = battle.position, battle.position.sectors[number]
    if sector.winner is None:
        sector.winner, sector.cause = winner, cause
        seat = battle.company_in(number, winner).seat
        yield battle.event(Kind.CONTROL, cause, "HL-15", seat=seat, sector=number)
    if position.ends is None:
        position.ends = position.turn + battle.tables.mission.countdown, position.side
        yield battle.event(
            Kind.TRACK,
            "countdown",
            "HL-14",
            seat=battle.seats(position.side)[0],
            turn=position.ends[0],
        )


def has_counted_down(battle: Battle) -> bool:
    """An umpire may have moved the turn on past the countdown's end."""
    position = battle.position
    if position.ends is None:
        return False
    turn, side = position.ends
    return position.turn > turn or (position.turn, position.side) == (turn, side)


def objectives_can_count(battle: Battle) -> bool:
    """Whether they will be checked again before the countdown runs out."""
    position = battle.position
    return position.ends is None or position.ends[0] > position.turn


def check_objectives(battle: Battle) -> Steps[None]:
    attackers = battle.position.attackers
    for number, sector in enumerate(battle.position.sectors):
        if any(sides_at(battle, objective) == {attackers} for objective in sector.objectives):
            yield from settle(battle, number, attackers, "objective_held")


def has_foothold(battle: Battle, number: int) -> bool:
    half = layout.defenders_half(battle, number)
    return any(
        layout.holds(half, battle.whereabouts(team).at)
        for platoon in battle.on_the_table(battle.position.attackers)
        for team in platoon.teams
        if battle.is_active(team)
    )


def points_for(battle: Battle, winner: int | None, lost: tuple[int, int]) -> tuple[int, int]:
    """`lost` is each side's platoons. In a draw both score what they would have as the loser."""
    rules = battle.tables.mission

    def as_winner(side: int) -> int:
        return rules.winner_points[min(lost[side], len(rules.winner_points) - 1)]

    first, second = (
        as_winner(s) if s == winner else rules.sector_points - as_winner(1 - s) for s in SIDES
    )
    return first, second


def standing(battle: Battle, number: int) -> Standing:
    winner, clause = battle.position.sectors[number].winner, "HL-15"
    if winner is None:
        winner, clause = None if has_foothold(battle, number) else battle.defenders, "HL-16"
    first, second = (morale.platoons_lost(battle, battle.company_in(number, s).seat) for s in SIDES)
    return Standing(winner, points_for(battle, winner, (first, second)), clause)


def scores(battle: Battle) -> tuple[int, int]:
    if not battle.position.turn:
        return 0, 0
    each = [standing(battle, number).points for number in range(len(battle.position.sectors))]
    return sum(first for first, _ in each), sum(second for _, second in each)


def end_game(battle: Battle, why: str, early: bool = False) -> Steps[None]:
    totals = scores(battle)
    winner = None if totals[0] == totals[1] else totals.index(max(totals))
    reason = f"{why} The sectors add up to {max(totals)}–{min(totals)}."
    return _finish(battle, Result(winner, reason, "HL-18", totals, why * early))


def _finish(battle: Battle, result: Result) -> Steps[None]:
    battle.position.result = result
    seat = None if result.winner is None else battle.seats(result.winner)[0]
    yield battle.event(Kind.SCORE, "ended", result.clause, seat=seat, reason=result.reason)


def intervene(battle: Battle, intervention: Intervention) -> Steps[None]:
    match intervention:
        case Concede(side=side):
            reason = f"{battle.setup.sides[side]} conceded."
            yield from _finish(battle, Result(1 - side, reason, "HL-18", scores(battle), reason))
        case StopNow():
            yield from end_game(battle, "The players agreed to stop.", early=True)
        case _:
            battle.position.last_turn = True
            yield battle.event(Kind.TRACK, "last_turn", "HL-14")
