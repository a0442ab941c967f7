"""The games. Each is a package here that offers a `RULESET`, and is found by its name."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct, structs

from wartable.content import forces, places
from wartable.content.names import identifier
from wartable.content.options import settle_options
from wartable.content.scenarios import ScenarioData, check_belongs, check_no_strays
from wartable.content.textfiles import fault
from wartable.core.errors import BadInput
from wartable.core.setup import OptionValue, Setup
from wartable.core.state import AnyState

if TYPE_CHECKING:
    from wartable.content.inspections import Inspection
    from wartable.core.findings import Analyst
    from wartable.core.musters import Muster
    from wartable.core.papers import Papers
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
    data_keys: dict[str, str]
    """For each kind, the key under `data` by which a scenario names such maps."""
    has_fixed_number: bool = False
    """Of the maps in such a list."""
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


@cache
def papers_named(name: str) -> "type[Papers[Any]]":
    ruleset_named(name)
    papers: type[Papers[Any]] = import_module(f"{__name__}.{name}.papers").PAPERS
    return papers


def map_rules_named(name: str) -> MapRules:
    ruleset_named(name)
    rules: MapRules = import_module(f"{__name__}.{name}.maps").MAPS
    return rules


def muster_of(scenario: ScenarioData) -> "Muster[Any]":
    """For a scenario that `takes_forces`."""
    ruleset_of(scenario)
    muster: Muster[Any] = import_module(f"{__name__}.{scenario.rules}.mustering").MUSTER(scenario)
    return muster


def ruleset_of(scenario: ScenarioData) -> Ruleset:
    try:
        return ruleset_named(scenario.rules)
    except BadInput as error:
        raise fault(scenario.path, "rules", error.cause) from error


def with_forces(scenario: ScenarioData) -> tuple[ScenarioData, dict[str, BadInput]]:
    """The scenario with the user's own forces on offer, and what is wrong with any that are not."""
    fit, unfit = {}, {}
    for key, path in forces.own_files(scenario).items():
        try:
            if path.parent == forces.folder_for(scenario) and scenario.base:
                places.file_within(scenario.folder, str(path.relative_to(scenario.folder)))
            check_belongs(scenario, path)
            ruleset_of(scenario).check_force(scenario, path)
            forces.offered(scenario, {key: path})
            fit[key] = path
        except BadInput as error:
            unfit[key] = error
    return forces.offered(scenario, fit), unfit


def set_up(scenario: ScenarioData, options: Mapping[str, object], seed: int) -> Setup:
    """Read all that a game of `scenario` needs."""
    ruleset = ruleset_of(scenario)
    check_no_strays(scenario)
    scenario, unfit = (scenario, {}) if scenario.own_forces is not None else with_forces(scenario)
    given = {identifier(key): identifier(str(value)) for key, value in options.items()}
    for key, option in scenario.options.items():
        if option.forces is not None and (name := given.get(key, str(option.default))) in unfit:
            raise unfit[name]
        if option.parse(option.default) is None:
            cause = f"{option.default!r} is not {option.allowed}"
            raise unfit.get(str(option.default)) or fault(scenario.path, f"options.{key}", cause)
    values = settle_options(scenario.options, options)
    for file in scenario.force_files:
        check_belongs(scenario, file)
    try:
        kit = ruleset.read_kit(scenario)
    except BadInput as error:
        if scenario.base and error.file in scenario.base.force_files:
            cause = (
                f"with its changes the force {Path(error.file).stem} is not legal: {error.cause}"
            )
            mend = f"Mend it under Forces in the window, or in a copy of {error.file} in forces/"
            raise BadInput(f"{cause}. {mend}", scenario.folder) from error
        raise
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
