"""Mortalis's part in the force builder."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from wartable.content.scenarios import ScenarioData
from wartable.core.musters import Breach, Form, Muster, total
from wartable.core.panels import Effect, Row
from wartable.rules.minis.forms import option_choice
from wartable.rules.mortalis import forces, reading
from wartable.rules.mortalis.kit import Force, Roster
from wartable.rules.mortalis.showing import force_form


class MortalisMuster(Muster[Force]):
    def __init__(self, scenario: ScenarioData) -> None:
        self._points = scenario.options["points"].choices
        self._tables = reading.read_tables(scenario)
        self._catalogue = reading.read_catalogue(scenario)

    def read(self, path: Path) -> Force:
        return reading.read_force(path, self._catalogue)

    def breaches(self, force: Force) -> list[Breach]:
        return list(forces.roster_bars(self._catalogue, self._tables, force.roster, force.points))

    def about(self, force: Force) -> str:
        return f"{self._catalogue.factions[force.roster.faction].name}, {force.points} points"

    def form(self, force: Force, change: Callable[[Force], Effect]) -> Form:
        def enrol(roster: Roster) -> Effect:
            return change(structs.replace(force, roster=roster))

        catalogue, roster = self._catalogue, force.roster
        points = option_choice(
            self._points, str(force.points), lambda n: change(structs.replace(force, points=int(n)))
        )
        faction = option_choice(
            {key: each.name for key, each in catalogue.factions.items()},
            roster.faction,
            lambda key: enrol(roster if key == roster.faction else Roster(key, ())),
        )
        return Form(
            Row((points, faction), gap=24, wrap=True),
            total("Points", forces.cost(catalogue, roster), force.points),
            force_form.chart(catalogue, self._tables, roster, 0, enrol),
        )


MUSTER = MortalisMuster
