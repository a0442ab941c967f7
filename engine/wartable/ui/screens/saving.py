"""Writes a file over another screen, says where it is, and finds another folder if it must."""

import os
import re
import threading
import webbrowser
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import platformdirs
import pygame
from pygame import Surface

from wartable.content import places
from wartable.core.errors import BadInput
from wartable.core.files import check_writable, fit_name, unused_path, writing
from wartable.core.panels import Button, Text, column
from wartable.core.wording import capitalised
from wartable.ui.kit.keys import text_of
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.kit.widgets import Field
from wartable.ui.screen import Screen

_LONGEST_FOLDER = 1000

_instead: dict[Path, Path] = {}
"""The folder that served when the usual one did not, until the program ends."""


def usual_folder() -> Path:
    """Among the user's documents, since the program's own folder is hidden on most systems."""
    if os.environ.get("WARTABLE_HOME"):
        return places.reports_folder()
    return platformdirs.user_documents_path() / "wartable"


def file_name(name: str) -> str:
    stem, _, suffix = name.rpartition(".")
    return f"{fit_name(stem) or 'wartable'}.{suffix}"


class Saving(Screen):
    def __init__(
        self,
        behind: Screen,
        what: str,
        name: str,
        write: Callable[[Path], None],
        done: Callable[[], None],
    ) -> None:
        super().__init__(behind.app)
        self._behind, self._what, self._name = behind, what, file_name(name)
        self._write, self._done = write, done
        self._backdrop = Surface((0, 0))
        self._scribe = ThreadPoolExecutor(1)
        self._job: Future[Path] | None = None
        self._folder = usual_folder()
        self._typed: str | None = None
        """None unless a folder is being asked for."""
        self._begin(_instead.get(self._folder, self._folder))

    def _begin(self, folder: Path) -> None:
        self._folder, self._typed = folder, None
        self._job = self._scribe.submit(self._write_in, folder)
        waiting = Content(Text(f"Writing the {self._what}…", "title"), Text(self._name, "dim"))
        self.dialogs[:] = [lambda: waiting]

    def _write_in(self, folder: Path) -> Path:
        with writing(folder):
            path = unused_path(folder / self._name)
        check_writable(path)
        with writing(path):
            self._write(path)
        return path

    def update(self, seconds: float) -> bool:
        if (job := self._job) and job.done():
            self._job = None
            self.close_dialog()
            try:
                path = job.result()
            except BadInput as error:
                if not (error.file and Path(error.file).is_relative_to(self._folder)):
                    raise
                self._typed = ""
                self.open_dialog(partial(self._another_try, error.cause))
            else:
                _instead[usual_folder()] = self._folder
                self._done()
                self.open_dialog(partial(self._written, path))
        elif not self.dialogs:
            self.app.pop()
        return False

    def leave(self) -> None:
        self._scribe.shutdown(wait=False)

    def recover(self) -> None:
        self._typed = None

    def draw_behind(self, window: Surface) -> None:
        if self._backdrop.size != window.size:
            self._backdrop = window.copy()
            pointer, self.app.pointer = self.app.pointer, (-1, -1)
            self._behind.refresh()
            self._behind.draw(self._backdrop)
            self.app.pointer = pointer
        window.blit(self._backdrop)

    def _written(self, path: Path) -> Content:
        close = Button("Close", self.close_dialog, "Esc")
        show = Button("Open it", self.closing(partial(open_outside, path)), "Enter", primary=True)
        body = column(Text(path.name, "strong"), Text(f"It is in {path.parent}"))
        return dialog(f"The {self._what} is written", body, close, show, width=560)

    def _another_try(self, cause: str) -> Content:
        body = column(
            Text(str(self._folder), "strong"),
            Text(f"{capitalised(cause)}.", "warning"),
            Text("Type or paste another folder, or drop one on this window."),
            Field(self._typed or "", "Or leave this empty, to try the same one again", "pencil"),
        )
        return dialog(
            f"The {self._what} could not be saved there",
            body,
            Button("Cancel", self.close_dialog, "Esc"),
            Button("Use my home folder", partial(self._begin, Path.home())),
            Button("Try again", self._try_typed, "Enter", primary=True),
            width=640,
        )

    def _try_typed(self) -> None:
        # File managers put quotes round a path that they copy.
        typed = (self._typed or "").strip().strip("\"'")
        self._begin(Path.home() / re.sub(r"^~[/\\]*", "", typed) if typed else self._folder)

    def takes_drop(self, path: Path) -> bool:
        """A file stands for its folder. Nothing that is dropped here opens another game."""
        if self._typed is not None:
            self.activate(partial(self._begin, path.parent if path.is_file() else path))
        return True

    def handle(self, event: pygame.Event) -> None:
        if self._job:
            return
        key = event.key if event.type == pygame.KEYDOWN else None
        if self._typed is None:
            super().handle(event)
        elif text := text_of(event):
            self._edit(self._typed + text)
        elif key == pygame.K_BACKSPACE:
            self._edit(self._typed[:-1])
        else:
            super().handle(event)

    def _edit(self, typed: str) -> None:
        self._typed = "".join(filter(str.isprintable, typed))[:_LONGEST_FOLDER]
        self.refresh()


def show_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    open_outside(folder)


def open_outside(path: Path) -> None:
    """In the system's own browser or file manager."""
    threading.Thread(target=webbrowser.open, args=(path.absolute().as_uri(),), daemon=True).start()
