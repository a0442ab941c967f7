"""Writes maps of the user's own."""

import re
from pathlib import Path

from wartable.content import places
from wartable.content.mapfiles import sources_for
from wartable.core.files import unused_path, write_whole, writing
from wartable.tiled import TiledMap
from wartable.tiled.rewriting import rewritten

PROJECT_FILES = ("wartable.tiled-project", "objecttypes.xml")


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(places.MAPS.resolve())


def starter(kind: str) -> Path | None:
    path = places.MAPS / "starters" / f"{kind}.tmx"
    return path if path.exists() else None


def write_map(read: TiledMap, edited: TiledMap, to: Path, title: str) -> None:
    """`edited` was made from `read`, or is it."""
    content = rewritten(read, edited, to, title, sources_for())
    with writing(to):
        write_whole(to, content)


def keep_as_own(read: TiledMap, edited: TiledMap, title: str) -> Path:
    """Writes a new file in the user's folder of maps, beside a project for Tiled."""
    folder = places.maps_folder()
    stem = re.sub(r"[\W_]+", "_", title.casefold()).strip("_")[:60] or "map"
    with writing(folder):
        path = unused_path(folder / f"{stem}{read.path.suffix.lower()}")
        for name in PROJECT_FILES:
            if not (folder / name).exists():
                write_whole(folder / name, (places.MAPS / name).read_bytes())
    write_map(read, edited, path, title)
    return path
