"""The picture by which a scenario is shown."""

from pathlib import Path

from wartable.content import places
from wartable.content.scenarios import ScenarioData
from wartable.content.textfiles import fault
from wartable.core.errors import BadInput
from wartable.core.files import read_file

_MOST_BYTES = 10_000_000


def cover_of(scenario: ScenarioData) -> Path:
    """In its own folder, or else among the program's."""
    name = scenario.picture or f"covers/{scenario.rules}.jpg"
    try:
        if (shipped := places.file_within(places.ASSETS, name)).is_file():
            return shipped
        from wartable.tiled.images import image_size

        image_size(read_file(own := places.file_within(scenario.folder, name), _MOST_BYTES))
    except BadInput as error:
        raise fault(scenario.path, "picture", f"{name}: {error.cause}") from None
    return own
