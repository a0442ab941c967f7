"""Each player's initiative roll and place in the order of play (BF-09, BF-10)."""

from wartable.core.dice import total
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.orders import TakePlace
from wartable.rules.battlefield.position import Unit


def commands(battle: Battle, soldier: Unit) -> bool:
    """Whether he is a commander in play, and neither he nor his ride is disrupted."""
    return (
        soldier.seat is not None
        and battle.profiles[soldier.type].initiative > 0
        and not battle.is_shaken(soldier)
        and not battle.is_shaken(battle.outside(soldier))
    )


def roll_initiative(battle: Battle) -> Steps[None]:
    bonuses = [0] * len(battle.setup.seats)
    for unit in battle.units:
        if unit.seat is not None and commands(battle, unit):
            bonuses[unit.seat] = max(bonuses[unit.seat], battle.profiles[unit.type].initiative)
    battle.position.order = [None] * len(bonuses)
    battle.position.queue = yield from _rank(
        battle, list(range(len(bonuses))), bonuses, "initiative"
    )


def _rank(battle: Battle, seats: list[int], bonuses: list[int], cause: str) -> Steps[list[int]]:
    """Highest first. A tie goes to the larger bonus, or else is rolled again by those in it."""
    level: dict[tuple[int, int], list[int]] = {}
    dice = battle.tables.rolls.initiative_dice
    for seat in seats:
        bonus = bonuses[seat]
        roll = bonus + (yield from total(seat, dice, "BF-09", "for initiative"))
        level.setdefault((roll, bonus), []).append(seat)
        why = f"{cause}_led" if bonus else cause
        yield battle.event(Kind.TRACK, why, "BF-09", seat=seat, roll=roll, bonus=bonus)
    ranking = []
    for _, tied in sorted(level.items(), reverse=True):
        ranking += tied if len(tied) == 1 else (yield from _rank(battle, tied, bonuses, "reroll"))
    return ranking


def free_places(battle: Battle) -> list[int]:
    return [place for place, seat in enumerate(battle.position.order) if seat is None]


def take_place(battle: Battle, prompt: Prompt, order: TakePlace) -> Steps[None]:
    position = battle.position
    place = free_places(battle)[0 if order.first else -1]
    position.order[place] = position.queue.pop(0)
    yield battle.event(
        Kind.TRACK, "place", "BF-10", seat=prompt.seat, place=place + 1, of=len(position.order)
    )
