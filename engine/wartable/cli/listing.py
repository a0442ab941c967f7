"""`wartable list`."""

import json
from argparse import Namespace

from wartable.content.scenarios import ScenarioData, find_scenario, shipped_ids
from wartable.rules import ruleset_of


def run(given: Namespace) -> int:
    scenarios = [find_scenario(name) for name in shipped_ids()]
    if given.json:
        print(json.dumps([_described(scenario) for scenario in scenarios], indent=2))
        return 0
    for scenario in scenarios:
        print(f"{scenario.id}: {scenario.title}, by {scenario.author}")
        print(f"  sides: {', '.join(scenario.sides)}")
        for key, option in scenario.options.items():
            print(f"  {f'{key}={option.default}':<28}{option.label}: {option.allowed}")
    return 0


def _described(scenario: ScenarioData) -> dict[str, object]:
    defaults = {key: option.default for key, option in scenario.options.items()}
    return {
        "id": scenario.id,
        "title": scenario.title,
        "sides": scenario.sides,
        "seats": [seat.name for seat in ruleset_of(scenario).state.seats_for(defaults)],
        "options": defaults,
    }
