"""Capturing objectives (BF-28, BF-29), the game's length (BF-30) and who wins (BF-31)."""

from wartable.core.events import Kind
from wartable.core.orders import Concede, Intervention, LastTurn, Result, StopNow
from wartable.core.state import Steps
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.position import RESERVE, Objective
from wartable.rules.battlefield.preparation import letter


def occupiers(battle: Battle, hex: int) -> list[int]:
    """The teams with a soldier or a manned vehicle in a hex. Aircraft do not count."""
    manned = [u for u in battle.at(hex) if battle.player_of(u) is not None and not u.took_off]
    return sorted({battle.team_of(unit) for unit in manned})


def settle_objectives(battle: Battle) -> Steps[None]:
    for number, objective in enumerate(battle.position.objectives):
        teams = occupiers(battle, objective.hex)
        if not teams or teams == [objective.holder]:
            continue
        seat: int | None = battle.first_seat(teams[0])
        if len(teams) > 1:
            kind, cause, clause, seat = Kind.REMARK, "contested", "BF-28", None
        elif objective.holder is None:
            kind, cause, clause, objective.holder = Kind.CONTROL, "captured", "BF-28", teams[0]
        else:
            kind, cause, clause, objective.holder = Kind.CONTROL, "neutralised", "BF-29", None
        yield battle.event(
            kind, cause, clause, places=(objective.hex,), seat=seat, letter=letter(number)
        )


def held(battle: Battle, team: int | None) -> int:
    return sum(objective.holder == team for objective in battle.position.objectives)


def counts_for(battle: Battle, objective: Objective, team: int) -> bool:
    """Whether an objective would score for a team if the game ended now."""
    if battle.options.scoring == "captured":
        return objective.holder == team
    return occupiers(battle, objective.hex) == [team]


def score(battle: Battle, team: int) -> int:
    return sum(counts_for(battle, objective, team) for objective in battle.position.objectives)


def points_in_play(battle: Battle, team: int) -> int:
    return sum(
        battle.kit.price(unit.type)
        for unit in battle.units
        if unit.where is not RESERVE and not unit.respawning and battle.team_of(unit) == team
    )


def _judge(battle: Battle, ended_early: str) -> Result:
    objectives = tuple(score(battle, team) for team in TEAMS)
    points = tuple(points_in_play(battle, team) for team in TEAMS)
    winner: int | None = int((objectives[1], points[1]) > (objectives[0], points[0]))
    level = f"The teams hold equally many objectives ({objectives[0]} each)"
    if objectives[0] != objectives[1]:
        reason = f"It holds more objectives, {max(objectives)} against {min(objectives)}."
    elif points[0] != points[1]:
        reason = f"{level}, and it has more points in play, {max(points)} against {min(points)}."
    else:
        winner, reason = None, f"{level} and have {points[0]} points in play each."
    return Result(winner, reason, "BF-31", objectives, ended_early)


def _finish(battle: Battle, result: Result) -> Steps[None]:
    battle.position.result = result
    battle.position.queue = []
    if result.winner is None:
        yield battle.event(Kind.SCORE, "draw", result.clause, reason=result.reason)
    else:
        seat = battle.first_seat(result.winner)
        yield battle.event(Kind.SCORE, "victory", result.clause, seat=seat, reason=result.reason)


def end_game(battle: Battle) -> Steps[None]:
    return _finish(battle, _judge(battle, battle.position.last_turn))


def intervene(battle: Battle, intervention: Intervention) -> Steps[None]:
    position = battle.position
    match intervention:
        case Concede(side=side):
            reason = f"{battle.setup.sides[side]} conceded."
            scores = tuple(score(battle, team) for team in TEAMS)
            yield from _finish(battle, Result(1 - side, reason, "BF-30", scores, reason))
        case StopNow():
            yield from _finish(battle, _judge(battle, "The players agreed to stop."))
        case LastTurn():
            if not battle.is_last_turn:
                position.last_turn = "The players agreed on a last turn."
            yield battle.event(Kind.TRACK, "last_turn", "BF-30")
        case _:
            position.time_up = True
            yield battle.event(Kind.TRACK, "time_up", "BF-30")
