"""Users' own pictures for pieces. Each is carried whole in its name, so that saves hold it too."""

import base64
import binascii
import re
from pathlib import Path
from typing import Any

from wartable.content.names import suggestion
from wartable.content.places import ASSETS, file_within
from wartable.content.textfiles import fault
from wartable.core.errors import BadInput
from wartable.core.files import read_file

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
MOST_BYTES, LONGEST_SIDE = 500_000, 1024
KEYS = ("picture", "icon", "emblem")
_PREFIX = "data:;base64,"


def is_own(name: str) -> bool:
    return name.startswith(_PREFIX)


def of_piece(icon: str) -> str:
    """The full name of a counter's picture, which is the user's own or under assets/pieces/."""
    return icon if is_own(icon) or "/" in icon else f"pieces/{icon}"


def content_of(name: str) -> bytes:
    """Raises BadInput, since a save may hold anything."""
    try:
        content = base64.b64decode(name.removeprefix(_PREFIX), validate=True)
    except (binascii.Error, ValueError):
        raise BadInput("the picture is damaged") from None
    _check(content)
    return content


def _check(content: bytes) -> None:
    from wartable.tiled.images import image_size

    if max(image_size(content)) > LONGEST_SIDE:
        raise BadInput(f"it is too large: the limit is {LONGEST_SIDE} pixels a side")


def with_portraits(table: dict[str, Any], path: Path, at: str = "") -> dict[str, Any]:
    """The table of the file at `path`, with the pictures that it names beside itself read in."""

    def read(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return with_portraits(value, path, f"{at}{key}.")
        if not (key.lower() in KEYS and isinstance(value, str)):
            return value
        if is_own(value):
            raise fault(path, at + key, "it must name a picture")
        try:
            return _portrait(path.parent, value) if value.lower().endswith(SUFFIXES) else value
        except BadInput as error:
            raise fault(path, at + key, f"{value}: {error.cause}") from None

    return {key: read(key, value) for key, value in table.items()}


def _portrait(folder: Path, name: str) -> str:
    _check(content := read_file(file_within(folder, name), MOST_BYTES))
    return _PREFIX + base64.b64encode(content).decode()


def check_picture(path: Path, key: str, name: str) -> None:
    if is_own(name) or (
        re.fullmatch(r"\w{1,50}/\w{1,50}", name) and (ASSETS / f"{name}.svg").exists()
    ):
        return
    known = (f"{file.parent.name}/{file.stem}" for file in ASSETS.glob("*/*.svg"))
    cause = f"the program has no picture named {name!r}{suggestion(name, known)}"
    raise fault(path, key, f"{cause}; one of your own ends in .png, .jpg or .svg")
