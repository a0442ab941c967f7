"""Battlefield's part in the force builder."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import structs

from wartable.content.scenarios import ScenarioData
from wartable.core.musters import Breach, Form, Muster
from wartable.core.panels import Effect, Row, Stepper, Text, Widget
from wartable.core.setup import OptionValue
from wartable.rules.battlefield import forces, reading
from wartable.rules.battlefield.kit import SOLDIER, ForceList
from wartable.rules.battlefield.showing import force_form


class BattlefieldMuster(Muster[ForceList]):
    def __init__(self, scenario: ScenarioData) -> None:
        self._options, self._kit = scenario.options, reading.read_rules(scenario)

    def read(self, path: Path) -> ForceList:
        return reading.read_force(path, self._kit.profiles)

    def breaches(self, force: ForceList) -> list[Breach]:
        return list(forces.list_bars(self._kit, force))

    def about(self, force: ForceList) -> str:
        if not force.players:
            return "For teams of any size"
        return f"For {force.players} a team, with {force.in_play} in play each"

    def copied(self, force: ForceList, options: Mapping[str, OptionValue]) -> ForceList:
        if force.players:
            return force
        players, each = int(options["players"]), int(options["soldiers"])
        pool = forces.POOLS[options.get("pool") == "players"]
        sized = structs.replace(force, players=players, in_play=each, pool=pool)
        models = forces.ready_made(self._kit, force, forces.budget_of(self._kit, sized))
        return self._with(sized, models)

    def _with(self, force: ForceList, models: tuple[str, ...]) -> ForceList:
        soldiers = tuple(each for each in models if self._kit.profiles[each].kind is SOLDIER)
        others = tuple(each for each in models if each not in soldiers)
        return structs.replace(force, soldiers=soldiers, vehicles=others)

    def form(self, force: ForceList, change: Callable[[ForceList], Effect]) -> Form:
        force = self.copied(force, {key: each.default for key, each in self._options.items()})

        def size(key: str, field: str) -> Widget:
            option, value = self._options[key], getattr(force, field)
            less, more = (
                change(structs.replace(force, **{field: n})) if option.parse(n) else None
                for n in (value - 1, value + 1)
            )
            return Row((Text(option.label), Stepper(str(value), less, more)))

        models = force.soldiers + force.vehicles
        return Form(
            Row((size("players", "players"), size("soldiers", "in_play")), gap=24, wrap=True),
            force_form.totals(self._kit, models, forces.budget_of(self._kit, force)),
            force_form.catalogue(self._kit, models, 0, lambda new: change(self._with(force, new))),
        )


MUSTER = BattlefieldMuster
