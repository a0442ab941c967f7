"""Command distance, tests of skill and motivation, and what warriors add to them."""

from collections.abc import Mapping

from wartable.core.dice import successes
from wartable.core.state import Steps
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import VEHICLE, Gift
from wartable.rules.hold_the_line.position import Platoon, Where
from wartable.space.table.bases import Base, any_within
from wartable.space.table.coherency import stragglers


def distance(battle: Battle, platoon: Platoon, teams: Mapping[int, Base]) -> float:
    among_vehicles, among_others = battle.skill(platoon).command
    mounted = all(battle.profile(team).kind is VEHICLE for team in teams)
    return among_vehicles if mounted else among_others


def out_of_command(battle: Battle, platoon: Platoon, teams: Mapping[int, Base]) -> list[int]:
    """Of teams standing on these bases, those that are not chained to the leader."""
    order = [team for team in platoon.teams if team in teams]
    leader = next((team for team in order if battle.is_active(team)), None)
    return stragglers(teams, distance(battle, platoon, teams), leader)


def is_joined(battle: Battle, platoon: Platoon) -> bool:
    """Whether its own company's commander is within command distance of it."""
    commander = battle.commander(platoon.seat)
    if commander.where is not Where.TABLE or not battle.is_active(commander.teams[0]):
        return False
    own, leader = battle.standing(platoon), battle.whereabouts(commander.teams[0])
    reach = distance(battle, platoon, own)
    return any_within(leader, own.values(), reach)


def gift_of(battle: Battle, seat: int) -> Gift | None:
    """A named warrior's, while he lives."""
    warrior = battle.catalogue.warriors.get(battle.roster(seat).warrior)
    return warrior.gift if warrior and battle.commander(seat).teams else None


def enjoys(battle: Battle, platoon: Platoon, gift: Gift) -> bool:
    return gift_of(battle, platoon.seat) == gift and is_joined(battle, platoon)


def motivation(battle: Battle, platoon: Platoon) -> int:
    usual = battle.tables.motivations[battle.roster(platoon.seat).motivation].test
    steadfast = enjoys(battle, platoon, "steadfast")
    return min(usual, battle.tables.mission.steadfast) if steadfast else usual


def motivation_test(battle: Battle, platoon: Platoon, clause: str, why: str) -> Steps[bool]:
    needs = motivation(battle, platoon)
    if (yield from successes(platoon.seat, 1, needs, clause, why, platoon.name)):
        return True
    return is_joined(battle, platoon) and (
        yield from _again(platoon, needs, clause, why, "commander")
    )


def skill_test(battle: Battle, platoon: Platoon, clause: str, why: str) -> Steps[bool]:
    """To dig in, to cross very difficult going, or to get free of it."""
    needs = battle.skill(platoon).test
    if (yield from successes(platoon.seat, 1, needs, clause, why, platoon.name)):
        return True
    drilled = enjoys(battle, platoon, "drillmaster")
    return drilled and (yield from _again(platoon, needs, clause, why, "drillmaster"))


def _again(platoon: Platoon, needs: int, clause: str, why: str, helper: str) -> Steps[bool]:
    why = f"again {why}, thanks to the {helper}"
    return bool((yield from successes(platoon.seat, 1, needs, clause, why, platoon.name)))
