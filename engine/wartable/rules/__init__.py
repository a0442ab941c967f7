"""The games. Each is a package here that offers a `RULESET`, and is found by its name."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct, structs

from wartable.content.options import settle_options
from wartable.content.scenarios import ScenarioData, check_belongs
from wartable.content.textfiles import fault
from wartable.core.errors import BadInput
from wartable.core.setup import OptionValue, Setup
from wartable.core.state import AnyState

if TYPE_CHECKING:
    from wartable.content.inspections import Inspection
    from wartable.core.findings import Analyst
    from wartable.tiled import TiledMap


class Ruleset(Struct, frozen=True):
    state: type[AnyState]
    read_kit: Callable[[ScenarioData], Any]
    check_force: Callable[[ScenarioData, Path], None]


class OwnMap(NamedTuple):
    key: str
    """Unlike that of any of a scenario's maps."""
    kind: str
    tiled: "TiledMap"


class MapRules(Struct, frozen=True):
    kinds: dict[str, str]
    """The game's kinds of map, by the values of the map property `kind`, each in words."""
    likeness: Callable[["TiledMap"], dict[str, int]]
    """From 0 to 10, how like each kind a map is that does not say."""
    inspect: Callable[[ScenarioData, "TiledMap", str], "Inspection"]
    adopt: Callable[[ScenarioData, Setup, Sequence[OwnMap]], Setup]
    """A set-up in which these maps are played. Raises BadInput if one is unplayable."""
    most: int
    """Of own maps in one game."""
    option: str = ""
    """That which chooses a map by its key, if one does."""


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


def map_rules_named(name: str) -> MapRules:
    ruleset_named(name)
    rules: MapRules = import_module(f"{__name__}.{name}.maps").MAPS
    return rules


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
