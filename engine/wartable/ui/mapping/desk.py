"""A map file that is open: read again when it is saved, changed, and inspected in a thread."""

import os
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wartable.content import mapfiles, ownmaps
from wartable.content.arranging import Arrangement
from wartable.content.flaws import Flaw
from wartable.content.inspections import Inspection
from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.scene import TableBoard
from wartable.lab.inspecting import Purpose, inspect_map, purpose_of
from wartable.tiled import TiledMap, read_map
from wartable.ui.mapping.sheet import Sheet, sheet_of

_LOOK_EVERY = 0.3
_Stamps = dict[Path, tuple[int, int] | None]


class Opened(NamedTuple):
    tiled: TiledMap
    purpose: Purpose | None
    inspection: Inspection
    sheet: Sheet
    arrangement: Arrangement | None
    """Of a measured table."""


class _Reading(NamedTuple):
    result: Opened | Flaw
    stamps: _Stamps | None
    """None if the disk was not read."""


def stamps_of(files: Iterable[Path]) -> _Stamps:
    found: _Stamps = dict.fromkeys(files)
    for file in found:
        with suppress(OSError, ValueError):
            status = os.stat(file)  # noqa: PTH116 (pathlib is slow, and this runs between frames)
            found[file] = status.st_mtime_ns, status.st_size
    return found


class Desk:
    def __init__(self, path: Path, scenario: ScenarioData | None) -> None:
        self.path = path.absolute()
        self.opened: Opened | None = None
        """The last state that could be drawn."""
        self.trouble: Flaw | None = None
        """Why the file, as it now is, cannot be."""
        self.is_stale = False
        """The file has changed under changes that are not saved."""
        self._scenario = scenario
        self._history: list[Arrangement] = []
        self._now = 0
        self._stamps: _Stamps = {}
        self._since_look = 0.0
        self._thread = ThreadPoolExecutor(1, "map")
        self._job: Future[_Reading] | None = None
        self.reload()

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def arrangement(self) -> Arrangement | None:
        return self._history[self._now] if self._history else None

    @property
    def is_changed(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now + 1 < len(self._history)

    def reload(self) -> None:
        """Any changes are dropped."""
        self._history, self._now, self.is_stale = [], 0, False
        self._begin(self._thread.submit(self._read, self.path, list(self._stamps)))

    def change(self, arrangement: Arrangement) -> None:
        self._history[self._now + 1 :] = [arrangement]
        self.step(1)

    def step(self, way: int) -> None:
        """Undo or redo."""
        self._now = min(max(self._now + way, 0), len(self._history) - 1)
        if self.opened and (now := self.arrangement):
            purpose = self.opened.purpose
            job = self._thread.submit(lambda: _Reading(_opened(now.tiled, purpose, now), None))
            self._begin(job)

    def save(self) -> None:
        assert self.opened
        ownmaps.write_map(*self._versions(), self.path, self.opened.inspection.title)
        self.reload()

    def save_copy(self, title: str) -> Path:
        return ownmaps.keep_as_own(*self._versions(), title)

    def save_as(self, title: str) -> None:
        self.path, self._stamps = self.save_copy(title), {}
        self.reload()

    def _versions(self) -> tuple[TiledMap, TiledMap]:
        assert self.opened
        if self._history:
            return self._history[0].tiled, self._history[self._now].tiled
        return self.opened.tiled, self.opened.tiled

    def update(self, seconds: float) -> bool:
        """Gives whether there is news."""
        if (job := self._job) and job.done():
            self._job = None
            self._take(job.result())
            return True
        self._since_look += seconds
        if job or self._since_look < _LOOK_EVERY:
            return False
        self._since_look = 0
        if stamps_of(self._stamps) == self._stamps or (self.is_stale and self.is_changed):
            return False
        if self.is_changed:
            self.is_stale = True
        else:
            self.reload()
        return True

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _begin(self, job: Future[_Reading]) -> None:
        if self._job:
            self._job.cancel()
        self._job = job

    def _take(self, reading: _Reading) -> None:
        result, stamps = reading
        self._stamps = self._stamps if stamps is None else stamps
        if isinstance(result, Flaw):
            self.trouble = result
            return
        self.opened, self.trouble = result, None
        if stamps is not None and result.arrangement:
            self._history = [result.arrangement]

    def _read(self, path: Path, watched: list[Path]) -> _Reading:
        # Taken before reading, so that a save in the middle of it is noticed.
        before, sources = stamps_of([path, *watched]), mapfiles.sources_for()
        result: Opened | Flaw
        try:
            tiled = read_map(path, sources)
            result = _opened(tiled, purpose_of(tiled, self._scenario), None)
        except BadInput as error:
            is_own = error.file in (None, path)
            result = Flaw(error.cause, error.place) if is_own else Flaw(str(error), "")
        return _Reading(result, stamps_of(sources.wanted) | before)


def _opened(tiled: TiledMap, purpose: Purpose | None, known: Arrangement | None) -> Opened | Flaw:
    inspection = inspect_map(tiled, purpose)
    if inspection.board is None and not inspection.is_sound:
        return inspection.flaws[0]
    arrangement = known or (
        Arrangement(tiled) if isinstance(inspection.board, TableBoard) else None
    )
    return Opened(tiled, purpose, inspection, sheet_of(tiled, inspection), arrangement)
