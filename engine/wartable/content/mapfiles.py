"""Where maps are, and the one way in which they are opened."""

from pathlib import Path

from wartable.content import places
from wartable.content.scenarios import ScenarioData
from wartable.content.textfiles import fault
from wartable.core.errors import BadInput
from wartable.tiled import Sources, TiledMap, read_map

SUFFIXES = (".tmx", ".tmj")


def sources_for(within: Path | None = None) -> Sources:
    return Sources(within, (places.MAPS, places.ASSETS))


def load_map(path: Path, within: Path | None = None) -> TiledMap:
    """With `within`, the map and all that it names must be in that folder, or be shipped."""
    return read_map(path, sources_for(within))


def scenario_map(scenario: ScenarioData, key: str, name: str) -> TiledMap:
    """The map that a scenario names under `data.KEY`: in its own folder, or else a shipped one."""
    within = scenario.folder if scenario.base else None  # A variant may come from anybody.
    for folder in scenario.folder, places.MAPS:
        try:
            path = (places.file_within if within else places.file_named)(folder, name)
        except BadInput as error:
            raise fault(scenario.path, f"data.{key}", error.cause, name) from None
        if path.exists():
            return load_map(path, within)
    raise fault(scenario.path, f"data.{key}", f"there is no map {name}", name)


def maps_in(folder: Path) -> list[Path]:
    found = (path for pattern in ("*", "*/*") for path in folder.glob(pattern))
    return sorted(path for path in found if path.suffix.lower() in SUFFIXES)
