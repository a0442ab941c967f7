"""Fills in the page of one force, to be printed."""

from pathlib import Path

from msgspec import structs

from wartable.content import forces
from wartable.content.scenarios import ScenarioData
from wartable.core.resume import BEGINNING
from wartable.lab.report.page import opening
from wartable.lab.report.templates import fill
from wartable.rules import analyst_named, papers_named, ruleset_of, set_up

_KEY = "printed"


def roster_page(scenario: ScenarioData, force: Path) -> str:
    """It is raised for the first seat of a game, so that the page has all that a handout's does."""
    ruleset_of(scenario).check_force(scenario, force)
    usual = {
        key: structs.replace(o, choices={k: v for k, v in o.choices.items() if k not in o.needs})
        for key, o in scenario.options.items()
    }
    scenario = forces.offered(structs.replace(scenario, options=usual), {_KEY: force})
    key, option = next(pair for pair in scenario.options.items() if pair[1].forces is not None)
    state = opening(set_up(scenario, {key: _KEY}, seed=0), BEGINNING)
    return fill(
        "roster.html",
        name=option.choices[_KEY],
        setup=state.setup,
        roster=next(
            each for each in papers_named(scenario.rules)(state).rosters() if 0 in each.seats
        ),
        currency=analyst_named(scenario.rules).currency,
    )
