"""The plan of `hard`: each model takes the course that adds most to the objectives' forecasts."""

from collections.abc import Iterable

from wartable.bots.battlefield import courses, goals
from wartable.bots.battlefield.courses import Course
from wartable.bots.battlefield.forecast import Contender, Contest
from wartable.bots.battlefield.plans import Plan
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import Unit

_HASTE = 0.013
"""In objectives, for each phase on the way."""
_LONGEST_WAY = 20
_MOST_FOR_TWO_PASSES = 4
"""In a larger team, a second choice of courses would cost too much."""
_PER_POINT_AT_THE_END = 0.005
"""Points in play break a tie."""
_LAST_TURNS = 2
_CREW_IS_LOST = 0.65
"""The share of a vehicle's stake that goes with it, as its crew may fight on."""
_PER_POINT_OF_INITIATIVE = 0.015


class Assignment:
    """It replaces the tasks of the plan that it is given."""

    def __init__(self, battle: Battle, plan: Plan) -> None:
        self.battle, self.plan = battle, plan
        self.contests = {
            objective.hex: Contest(battle, objective, plan.team, plan.turns)
            for objective in battle.position.objectives
        }
        for enemy in goals.fighters(battle, 1 - plan.team):
            for hex, contender in courses.expected(battle, plan, enemy):
                self.contests[hex].enemies[enemy.id] = contender
        self.chosen: dict[int, Course] = {}
        ways = {model.id: list(courses.courses(battle, plan, model)) for model in plan.friends}

        def soonest(model: int) -> float:
            return min((way.phases for way in ways[model] if way.contender), default=0)

        is_small = battle.options.players * battle.options.soldiers <= _MOST_FOR_TWO_PASSES
        for model in sorted(ways, key=soonest) * (2 if is_small else 1):
            self.chosen.pop(model, None)
            if course := self._best(ways[model])[1]:
                self.chosen[model] = course
        plan.tasks.update({model: course.task for model, course in self.chosen.items()})
        plan.taken_rides = [task.ride.id for task in plan.tasks.values() if task.ride]

    def usefulness(self, recruit: Unit) -> float:
        profile = self.battle.profiles[recruit.type]
        gain = self._best(courses.courses(self.battle, self.plan, recruit))[0]
        if self.plan.turns <= _LAST_TURNS:
            gain += _PER_POINT_AT_THE_END * profile.cost
        return gain + _PER_POINT_OF_INITIATIVE * profile.initiative

    def stakes(self) -> dict[int, float]:
        """By enemy, what the forecasts gain if it is destroyed."""
        going, found = self._going(), {}
        for enemy in self.plan.enemies:
            stake = sum(each.stake(going[hex], enemy.id) for hex, each in self.contests.items())
            found[enemy.id] = stake * (_CREW_IS_LOST if enemy.crew else 1)
        return found

    def _going(self) -> dict[int, tuple[Contender, ...]]:
        chosen = self.chosen.values()
        return {
            hex: tuple([way.contender for way in chosen if way.contender and way.hex == hex])
            for hex in self.contests
        }

    def _best(self, ways: Iterable[Course]) -> tuple[float, Course | None]:
        others = self.chosen.values()
        taken = [other.task.ride.id for other in others if other.task.ride]
        going = self._going()
        best: tuple[float, Course | None] = -len(self.contests), None
        for way in ways:
            task, contender, phases, _ = way
            if task.ride and task.ride.id in taken:
                continue
            gain = task.worth - _HASTE * min(phases, _LONGEST_WAY)
            if contender and (hex := way.hex) is not None and contender.there < self.plan.turns:
                contest, friends = self.contests[hex], going[hex]
                gain += contest.value((*friends, contender)) - contest.value(friends)
            if gain > best[0]:
                best = gain, way
        return best
