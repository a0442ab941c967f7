"""Rising Tide's part in the force builder. Only the defender chooses his force."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from wartable.content.scenarios import ScenarioData
from wartable.core.musters import Breach, Form, Muster
from wartable.core.panels import Effect, Row, Text, Widget
from wartable.rules.minis.forms import option_choice
from wartable.rules.rising_tide import forces, reading
from wartable.rules.rising_tide.kit import Force
from wartable.rules.rising_tide.orders import Organise
from wartable.rules.rising_tide.position import DEFENDER
from wartable.rules.rising_tide.showing.force_form import Organiser


class TideMuster(Muster[Force]):
    def __init__(self, scenario: ScenarioData) -> None:
        self._options, self._tables = scenario.options, reading.read_tables(scenario)

    def _troops(self, force: Force) -> int:
        return forces.defending_troops(self._tables, force.quality, force.armour)

    def read(self, path: Path) -> Force:
        return reading.read_force(path, self._tables)

    def breaches(self, force: Force) -> list[Breach]:
        order = Organise(force.units, force.guns)
        return list(forces.force_bars(self._tables, DEFENDER, self._troops(force), order))

    def about(self, force: Force) -> str:
        return f"{self._troops(force)} {force.quality} troops in {force.armour} armour"

    def form(self, force: Force, change: Callable[[Force], Effect]) -> Form:
        def setting(key: str, field: str) -> Widget:
            option = self._options[key]
            choice = option_choice(
                option.choices,
                getattr(force, field),
                lambda value: change(structs.replace(force, **{field: value})),
            )
            return Row((Text(option.label), choice))

        organiser = Organiser(
            self._tables,
            DEFENDER,
            self._troops(force),
            Organise(force.units, force.guns),
            lambda new: change(structs.replace(force, units=new.units, guns=new.guns)),
        )
        settings = setting("defenders", "quality"), setting("armour", "armour")
        return Form(Row(settings, gap=24, wrap=True), organiser.totals(), organiser.catalogue())


MUSTER = TideMuster
