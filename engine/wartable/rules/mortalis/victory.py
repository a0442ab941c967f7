"""How the game ends."""

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.orders import Concede, Intervention, Result, StopNow
from wartable.core.state import Steps
from wartable.core.wording import counted, listed
from wartable.rules.mortalis import casualties
from wartable.rules.mortalis.battle import Battle


def last_possible_turn(battle: Battle) -> int:
    rules, position = battle.tables.mission, battle.position
    return max(1, position.turn) if position.last_turn else rules.most_turns


def _finish(
    battle: Battle, winner: int | None, reason: str, clause: str, early: str
) -> Steps[None]:
    points = tuple(army.points for army in battle.armies)
    battle.position.result = Result(winner, reason, clause, points, early)
    yield battle.event(Kind.SCORE, "ended", clause, seat=winner, reason=reason)


def by_points(battle: Battle, why: str, early: bool = False) -> Steps[None]:
    most = max(army.points for army in battle.armies)
    leaders = [army.seat for army in battle.armies if army.points == most]
    names, points = (
        listed([battle.name(seat) for seat in leaders]),
        counted(most, "countdown point"),
    )
    winner = leaders[0] if len(leaders) == 1 else None
    how = "share the lead, with" if winner is None else "has the most left,"
    return _finish(battle, winner, f"{why} {names} {how} {points}.", "MO-16", why * early)


def check_survivors(battle: Battle, early: str = "") -> Steps[None]:
    left = [army.seat for army in battle.armies if army.points]
    if len(left) == 1:
        reason = f"Only {battle.name(left[0])} has countdown points left."
        yield from _finish(battle, left[0], reason, "MO-17", early)
    elif not left:
        yield from _finish(battle, None, "The last armies reached zero together.", "MO-17", early)


def check_length(battle: Battle) -> Steps[None]:
    """When all four have had their turn."""
    rules, position = battle.tables.mission, battle.position
    if position.turn >= last_possible_turn(battle):
        is_early = position.last_turn and position.turn < rules.most_turns
        why = "The players agreed on the last turn." if is_early else "The last turn is over."
        yield from by_points(battle, why, is_early)
    elif position.turn >= rules.sure_turns:
        needs = rules.goes_on[position.turn - rules.sure_turns]
        goes_on = yield from successes(position.first, 1, needs, "MO-16", "for the game to go on")
        yield battle.event(Kind.TRACK, "goes_on" if goes_on else "stops", "MO-16", needs=needs)
        if not goes_on:
            yield from by_points(battle, f"The die ended the game after turn {position.turn}.")


def intervene(battle: Battle, intervention: Intervention) -> Steps[None]:
    match intervention:
        case Concede(side=seat):
            yield from _concede(battle, seat)
        case StopNow():
            yield from by_points(battle, "The players agreed to stop.", early=True)
        case _:
            battle.position.last_turn = True
            yield battle.event(Kind.TRACK, "last_turn", "MO-16")


def _concede(battle: Battle, seat: int) -> Steps[None]:
    """The army leaves, and the others play on."""
    army, position = battle.armies[seat], battle.position
    army.points, army.conceded = 0, True
    army.marks = army.marks and ()
    position.candidates = tuple(other for other in position.candidates if other != seat)
    yield battle.event(Kind.REMARK, "conceded", "MO-17", seat=seat)
    for unit in battle.units:
        if unit.seat == seat and unit.models:
            yield from casualties.destroy(battle, unit, "withdrawn", "MO-17")
    yield from check_survivors(battle, f"{battle.name(seat)} conceded.")
