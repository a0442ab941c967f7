"""Hold the Line's part in the force builder."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import structs

from wartable.content.scenarios import ScenarioData
from wartable.core.musters import Breach, Form, Muster, total
from wartable.core.panels import Effect, Row, Text
from wartable.core.setup import OptionValue
from wartable.rules.hold_the_line import forces, reading
from wartable.rules.hold_the_line.kit import Force
from wartable.rules.hold_the_line.showing import force_form
from wartable.rules.minis.forms import option_choice


class LineMuster(Muster[Force]):
    def __init__(self, scenario: ScenarioData) -> None:
        self._points, self._kit = scenario.options["points"], reading.read_rules(scenario)

    def read(self, path: Path) -> Force:
        return reading.read_force(path, self._kit)

    def breaches(self, force: Force) -> list[Breach]:
        return [bar for _, bar in forces.force_bars(self._kit, force)]

    def about(self, force: Force) -> str:
        return f"{force.points} points" + f", for {force.side.capitalize()}" * bool(force.side)

    def copied(self, force: Force, options: Mapping[str, OptionValue]) -> Force:
        return Force(force.scenario, force.name, force.points, force.roster)

    def form(self, force: Force, change: Callable[[Force], Effect]) -> Form:
        points = option_choice(
            self._points.choices,
            str(force.points),
            lambda n: change(structs.replace(force, points=int(n))),
        )
        return Form(
            Row((Text(self._points.label), points)),
            total("Points", forces.cost(self._kit, force.roster), force.points),
            force_form.catalogue(
                self._kit, force.roster, 0, lambda new: change(structs.replace(force, roster=new))
            ),
        )


MUSTER = LineMuster
