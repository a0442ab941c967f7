"""Copies a map with the tilesets, templates and images that it uses into one folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wartable.core.errors import BadInput
from wartable.core.files import fit_name
from wartable.tiled.rewriting import path_from, with_references
from wartable.tiled.sources import Sources

_DOCUMENTS = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")
_KEPT_AS = {".json": ".tsj", ".xml": ".tsx", ".jfif": ".jpg"}
_LONGEST_STEM = 48


def gathered(path: Path, to: Path, sources: Sources, staying: Sequence[Path]) -> dict[Path, bytes]:
    """The files to write in the folder `to`, the map first. `sources` has read the map.

    They may lie anywhere, even on other drives, so each is told the others' new names. Those in
    the folders `staying` are not copied.
    """
    used, names = set(sources.wanted), dict[Path, str]()

    def name_of(file: Path) -> str:
        if file not in names:
            stem = fit_name(file.stem[:_LONGEST_STEM]) or "file"
            suffix = _KEPT_AS.get(file.suffix.lower(), file.suffix.lower())
            names[file] = f"{stem}.{len(names)}{suffix}" if names else stem + suffix
            waiting.append(file)
        return names[file]

    def renamed(folder: Path, written: str) -> str:
        try:
            file = sources.find(folder, written)
        except BadInput:  # A property may name any file.
            return written
        if file in used and not any(map(file.is_relative_to, staying)):
            return name_of(file)
        return path_from(to, file)

    waiting, files = list[Path](), dict[Path, bytes]()
    name_of(sources.find(path.absolute().parent, path.name))
    for file in waiting:
        content = file.read_bytes()
        if not files or file.suffix.lower() in _DOCUMENTS:
            content = with_references(content, partial(renamed, file.parent))
        files[to / names[file]] = content
    return files
