"""The games. Each is a package here that offers a `RULESET`, and is found by its name."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from wartable.content.options import settle_options
from wartable.content.scenarios import ScenarioData, check_belongs
from wartable.content.textfiles import fault
from wartable.core.errors import BadInput
from wartable.core.setup import OptionValue, Setup
from wartable.core.state import AnyState

if TYPE_CHECKING:
    from wartable.core.findings import Analyst
    from wartable.tiled import TiledMap


class Ruleset(Struct, frozen=True):
    state: type[AnyState]
    read_kit: Callable[[ScenarioData], Any]
    check_force: Callable[[ScenarioData, Path], None]
    check_map: Callable[[ScenarioData, "TiledMap"], bool]
    """Whether the map is meant for this game. Raises BadInput if so and it is unplayable."""
    has_first_claim: bool = False
    """Its maps are a narrow kind of another game's, so it is asked about a map first."""


def ruleset_named(name: str) -> Ruleset:
    """Names come from users' files, so only those of the packages here are imported."""
    known = sorted(file.parent.name for file in Path(__file__).parent.glob("*/game.py"))
    if name not in known:
        raise BadInput(f"there are no rules named {name!r}; there are: {', '.join(known)}")
    ruleset: Ruleset = import_module(f"{__name__}.{name}.game").RULESET
    return ruleset


def rules_named(name: str) -> type[AnyState]:
    return ruleset_named(name).state


def analyst_named(name: str) -> "type[Analyst[Any]]":
    """Only the balance lab needs one, so it is not loaded with the rules."""
    ruleset_named(name)
    analyst: type[Analyst[Any]] = import_module(f"{__name__}.{name}.findings").ANALYST
    return analyst


def ruleset_of(scenario: ScenarioData) -> Ruleset:
    try:
        return ruleset_named(scenario.rules)
    except BadInput as error:
        raise fault(scenario.path, "rules", error.cause) from error


def set_up(scenario: ScenarioData, options: Mapping[str, object], seed: int) -> Setup:
    """Read all that a game of `scenario` needs."""
    ruleset = ruleset_of(scenario)
    values = settle_options(scenario.options, options)
    for file in scenario.force_files:
        check_belongs(scenario, file)
    kit = ruleset.read_kit(scenario)
    return Setup(
        scenario=scenario.id,
        title=scenario.title,
        rules=scenario.rules,
        rules_version=ruleset.state.version,
        options=values,
        sides=scenario.sides,
        seats=ruleset.state.seats_for(values),
        seed=seed,
        kit=kit,
    )


def with_options(setup: Setup, options: dict[str, OptionValue]) -> Setup:
    return structs.replace(
        setup, options=options, seats=rules_named(setup.rules).seats_for(options)
    )
