"""What is to be played, and what has come of it so far."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from wartable.content.names import identifier
from wartable.content.options import settle_options
from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.setup import OptionValue
from wartable.lab.games import Outcome, Plan
from wartable.lab.tally import Tally

MOST_VALUES = 12


class Varied(NamedTuple):
    """An option that is compared, with a value for each plan."""

    key: str
    label: str
    values: tuple[OptionValue, ...]
    names: tuple[str, ...]
    """The values as the window shows them."""

    def file_name(self, value: OptionValue) -> str:
        return re.sub(r"\W", "_", self.key) + "=" + re.sub(r"\W", "_", str(value))


def varied(scenario: ScenarioData, name: str, given: Sequence[object]) -> Varied:
    key = identifier(name)
    values = tuple(settle_options(scenario.options, {name: value})[key] for value in given)
    if twice := [value for value, times in Counter(values).items() if times > 1]:
        raise BadInput(f"option {key} is compared at {twice[0]} more than once")
    if not 2 <= len(values) <= MOST_VALUES:
        raise BadInput(
            f"option {key} needs 2 to {MOST_VALUES} values to compare, such as {key}=A,B"
        )
    return Varied(key, scenario.options[key].label, values, value_names(scenario, key, values))


def value_names(scenario: ScenarioData, key: str, values: Sequence[OptionValue]) -> tuple[str, ...]:
    option = scenario.options[key]
    return tuple(
        option.zero if option.zero and not value else option.choices.get(str(value), str(value))
        for value in values
    )


def options_in_words(scenario: ScenarioData, options: dict[str, OptionValue]) -> dict[str, str]:
    """Those that are not as usual, by label."""
    return {
        option.label: value_names(scenario, key, [options[key]])[0]
        for key, option in scenario.options.items()
        if options.get(key, option.default) != option.default
    }


class Study:
    def __init__(
        self, plans: Sequence[Plan], seeds: range, varied: Varied | None = None, start: str = ""
    ) -> None:
        """Every plan is played on every seed. `start` names a position that is not the first."""
        self.plans, self.seeds, self.varied, self.start = tuple(plans), seeds, varied, start
        self.setup = plans[0].setup
        self.tallies = [Tally(plan) for plan in plans]
        self.pairs = Counter[tuple[int, int, int | None, int | None]]()
        """On how many seeds two plans, by number, had these two winners."""
        self.seconds = 0.0

    @property
    def wanted(self) -> int:
        return len(self.seeds) * len(self.plans)

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies)

    @property
    def orders(self) -> int:
        return sum(tally.orders for tally in self.tallies)

    def add(self, outcomes: Sequence[Outcome]) -> None:
        """One seed's games."""
        for tally, outcome in zip(self.tallies, outcomes, strict=True):
            tally.add(outcome)
        for (first, one), (second, other) in combinations(enumerate(outcomes), 2):
            if not (one.failure or other.failure):
                self.pairs[first, second, one.winner, other.winner] += 1

    def label(self, plan: int) -> str:
        return f"{self.varied.label}: {self.varied.names[plan]}" if self.varied else ""

    def failures(self) -> list[str]:
        return [
            f"seed {game.seed} failed{f' with {tally.plan.name}' if self.varied else ''}: "
            f"{game.failure}. It is saved in {game.save}"
            for tally in self.tallies
            for game in tally.failed
        ]


def players_of_side(plan: Plan, side: int | None) -> str:
    seats = zip(plan.players, plan.setup.seats, strict=True)
    return ", ".join(dict.fromkeys(kind for kind, seat in seats if seat.side == side))
