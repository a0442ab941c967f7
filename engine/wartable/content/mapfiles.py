"""Where maps are, and the one way in which they are opened."""

from pathlib import Path

from wartable.content import places
from wartable.content.scenarios import ScenarioData
from wartable.content.textfiles import fault
from wartable.core.errors import BadInput
from wartable.tiled import Sources, TiledMap, read_map
from wartable.tiled.sources import as_spelt

SUFFIXES = (".tmx", ".tmj")


def sources_for(within: Path | None = None) -> Sources:
    return Sources(within, (places.MAPS, places.ASSETS))


def load_map(path: Path, within: Path | None = None) -> TiledMap:
    """With `within`, the map and all that it names must be in that folder, or be shipped."""
    return read_map(path, sources_for(within))


def scenario_map(scenario: ScenarioData, key: str, name: str) -> TiledMap:
    """The map that a scenario names under `data.KEY`: in its own folder, or else a shipped one."""
    for folder in scenario.folder, places.MAPS:
        try:
            path = as_spelt(folder / name.replace("\\", "/"))
        except BadInput as error:
            raise fault(scenario.path, f"data.{key}", error.cause, name) from None
        if path:
            return load_map(path)
    raise fault(scenario.path, f"data.{key}", f"there is no map {name}", name)


def maps_in(folder: Path) -> list[Path]:
    found = (path for pattern in ("*", "*/*") for path in folder.glob(pattern))
    return sorted(path for path in found if path.suffix.lower() in SUFFIXES)
