"""`wartable list`."""

import json
from argparse import Namespace

from wartable.cli.targets import tell
from wartable.content.scenarios import ScenarioData, known_folders, read_scenario, shipped_ids
from wartable.core.errors import BadInput
from wartable.rules import ruleset_of, set_up, with_forces


def run(given: Namespace) -> int:
    scenarios = []
    for folder in known_folders().values():
        try:
            scenario = with_forces(read_scenario(folder))[0]
            if scenario.id not in shipped_ids():
                set_up(scenario, {}, seed=0)
            scenarios.append(scenario)
        except BadInput as error:
            tell([f"{folder.name} is not listed: {error}"])
    if given.json:
        print(json.dumps([_described(scenario) for scenario in scenarios], indent=2))
        return 0
    for scenario in scenarios:
        print(f"{scenario.id}: {scenario.title}. {scenario.credit}")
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
