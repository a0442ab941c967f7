"""Finds and reads the files that a map names, where it is allowed to look."""

import os
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from wartable.core.errors import BadInput
from wartable.tiled.limits import Budget, Limit


@lru_cache(maxsize=1024)  # Sheets share their tilesets, and pathlib is slow.
def resolve(folder: Path | str, written: str) -> Path:
    """The absolute path of a file named in a document in the absolute `folder`."""
    return Path(os.path.normpath(Path(folder, written.replace("\\", "/"))))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def as_spelt(path: Path) -> Path | None:
    """The file that Windows or macOS would open: they mind neither case nor how accents are put."""
    if os.path.exists(path):  # noqa: PTH110 (pathlib raises on a name that is too long)
        return path
    found = Path(path.anchor)
    for part in path.parts[bool(path.anchor) :]:
        if os.path.exists(found / part):  # noqa: PTH110
            found /= part
            continue
        try:
            alike = [each for each in found.iterdir() if _folded(each.name) == _folded(part)]
        except (OSError, ValueError):
            return None
        if len(alike) > 1:
            names = " or ".join(sorted(each.name for each in alike))
            raise BadInput(f"it could be {names}; rename one of them")
        if not alike:
            return None
        found = alike[0]
    return found


class Sources:
    """The files of one reading of one map.

    With `within`, nothing outside that folder is read, by any path or link, but what is `shipped`.
    A path through a shipped folder's name on another machine is taken to mean this one's.
    """

    def __init__(self, within: Path | None = None, shipped: Sequence[Path] = ()) -> None:
        self.budget = Budget()
        self.wanted: set[Path] = set()
        """Every file that was looked for, found or not."""
        self.sizes: dict[Path, tuple[int, int]] = {}
        """Of the images that have been measured."""
        self.templates: dict[Path, Element] = {}
        self._shipped = shipped
        folders = [] if within is None else [within, *shipped]
        self._real = [folder.resolve() for folder in folders]
        self._allowed = [*self._real, *(resolve(Path.cwd(), str(folder)) for folder in folders)]
        self._found: dict[Path, Path] = {}

    def find(self, folder: Path | str, written: str) -> Path:
        path = resolve(folder, written)
        if path not in self._found:
            self.budget.spend(Limit.FILES)
            self._found[path] = self._locate(path)
            self.wanted.add(self._found[path])
        return self._found[path]

    def _locate(self, path: Path) -> Path:
        # The name is judged before the disk is touched, so that a refusal tells nothing of it.
        is_allowed = not self._real or any(
            Path(_folded(str(path))).is_relative_to(_folded(str(each))) for each in self._allowed
        )
        if is_allowed:
            self.wanted.add(path)
        found = (as_spelt(path) if is_allowed else None) or self._among_shipped(path)
        if found is None and is_allowed:
            raise BadInput("the file is not found")
        if found is None or (
            self._real and not any(map(found.resolve().is_relative_to, self._real))
        ):
            raise BadInput("a shared map may only use files in its own folder, and the program's")
        return found

    def _among_shipped(self, path: Path) -> Path | None:
        names = [_folded(part) for part in path.parts]
        for folder in self._shipped:
            if folder.name in names:
                tail = path.parts[len(names) - names[::-1].index(folder.name) :]
                if (found := as_spelt(folder.joinpath(*tail))) and found.is_file():
                    return found
        return None

    def read(self, path: Path, limit: Limit) -> bytes:
        try:
            if not path.is_file():
                is_folder = path.is_dir()
                raise BadInput("this is a folder, not a file" if is_folder else "it is not a file")
            self.budget.spend(limit, size := path.stat().st_size)
            with path.open("rb") as file:
                return file.read(size)
        except OSError as error:
            raise BadInput(f"the file cannot be read ({error.strerror})") from None
