"""What becomes of a file that is dropped on the window."""

from pathlib import Path

from wartable.content import bundles, mapfiles, places, portraits
from wartable.content.drills import is_drill
from wartable.content.forces import is_force
from wartable.content.scenarios import SCENARIO_FILE, ScenarioData, read_scenario
from wartable.content.textfiles import read_table
from wartable.core.errors import BadInput
from wartable.lab import variants
from wartable.ui.app import App
from wartable.ui.screens.map_preview import open_map
from wartable.ui.screens.new_game import NewGame
from wartable.ui.screens.workshop import Workshop
from wartable.ui.table.opening import open_file


def drop(app: App, path: Path) -> None:
    suffix = path.suffix.lower()
    if app.screen.takes_drop(path):
        return
    if suffix in mapfiles.SUFFIXES:
        open_map(app, path)
    elif suffix == bundles.SUFFIX:
        choose(app, variant := variants.install(path))
        app.screen.tell(variant.title, "This variant is now on your home screen.")
    elif suffix in portraits.SUFFIXES:
        about = "In a variant, open House rules and then the unit, and drop the picture there."
        app.screen.tell("A picture for a piece", about)
    elif path.is_dir():
        choose(app, read_scenario(path))
    elif suffix != ".toml" or is_drill(path):
        open_file(app, path)
    elif is_force(table := read_table(path)):
        scenario, kept = variants.add_force(path)
        choose(app, scenario)
        if isinstance(screen := app.screen, NewGame):
            screen.open_forces().open(kept)
    else:
        is_whole = "rules" in table or "based_on" in table
        choose(
            app, read_scenario(path if is_whole else places.file_named(path.parent, SCENARIO_FILE))
        )


def choose(app: App, scenario: ScenarioData) -> None:
    """A variant that cannot be played is opened for mending."""
    try:
        app.go_home(then=NewGame(app, scenario))
    except BadInput:
        if scenario.base is None:
            raise
        app.go_home(then=Workshop(app, scenario))
