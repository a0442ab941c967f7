"""How the game ends: by capitals, at the round limit, or by agreement."""

from wartable.core.events import Kind
from wartable.core.orders import Concede, Intervention, Result, StopNow
from wartable.core.state import Steps
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914.position import SIDES
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import SIDE_NAMES, signed
from wartable.rules.europe_1914.world import POWERS


def fallen_to(war: War, side: int) -> list[int]:
    """The enemy powers whose original capitals a side holds, and which count."""
    return [
        power
        for power in war.members(1 - side)
        if war.has_lost_capital(power) and POWERS[power] not in war.tables.victory.never_counts
    ]


def growth(war: War, side: int) -> int:
    lands = [land for land in war.world.lands if war.is_friendly(land, side)]
    return sum(war.places[land].value for land in lands) - war.position.baseline[side]


def has_met_goal(war: War, side: int) -> bool:
    goal, fallen = war.tables.victory.goal(side), fallen_to(war, side)
    return len(fallen) >= goal.capitals and any(POWERS[p] in goal.including for p in fallen)


def capitals_held(war: War, side: int) -> list[str]:
    return [war.name(war.world.capitals[power]) for power in fallen_to(war, side)]


def judge(war: War) -> Steps[None]:
    """After a power's turn, whether it played or not."""
    for side in SIDES:
        is_due = war.tables.victory.goal(side).checked_after == POWERS[war.power]
        if is_due and not war.position.result and has_met_goal(war, side):
            held = listed(capitals_held(war, side))
            yield from _finish(war, side, f"{capitalised(SIDE_NAMES[side])} hold {held}.")


def standing(war: War) -> tuple[int | None, str]:
    """The side that would win if the game were scored now, if either would, and why."""
    capitals = [len(fallen_to(war, side)) for side in SIDES]
    grown = [growth(war, side) for side in SIDES]
    best = max(SIDES, key=lambda side: (capitals[side], grown[side]))
    if capitals[0] != capitals[1]:
        held = f"{counted(capitals[best], 'enemy capital')} to {capitals[1 - best]}"
        return best, f"{capitalised(SIDE_NAMES[best])} hold {held}."
    if grown[0] != grown[1]:
        gains = f"{signed(grown[best])} IPC to {signed(grown[1 - best])}"
        return best, f"With capitals level, {SIDE_NAMES[best]} have done better in land: {gains}."
    return None, "The sides are level in capitals and land."


def score(war: War, ended_early: str = "") -> Steps[None]:
    winner, reason = standing(war)
    limit = "" if ended_early else f"Round {war.position.round} was the last. "
    yield from _finish(war, winner, limit + reason, ended_early)


def _finish(war: War, winner: int | None, reason: str, ended_early: str = "") -> Steps[None]:
    scores = tuple(len(fallen_to(war, side)) for side in SIDES)
    war.position.result = Result(winner, reason, "GW-51", scores, ended_early)
    yield war.event(Kind.SCORE, "ended", "GW-51", None, reason=reason)


def intervene(war: War, intervention: Intervention) -> Steps[None]:
    match intervention:
        case Concede(side=side):
            reason = f"{capitalised(SIDE_NAMES[side])} conceded."
            yield from _finish(war, 1 - side, reason, reason)
        case StopNow():
            yield from score(war, "The players agreed to stop.")
        case _:
            war.position.last_round = True
            yield war.event(Kind.TRACK, "last_round", "GW-51", None)
