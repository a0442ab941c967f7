"""Appends a game's lines to its file, so that a kill loses at most the line being written."""

import os
from collections.abc import Sequence
from pathlib import Path

import msgspec

from wartable.core.errors import BadInput
from wartable.core.files import unused_path, write_whole
from wartable.core.journal import Header, Line
from wartable.core.locking import locked


class SaveFile:
    def __init__(self, path: Path, content: bytes, on_disk: int) -> None:
        """`content` is the sound lines, and `on_disk` the file's size, a torn tail included."""
        self.path = path
        self._content = bytearray(content)
        self._written = min(len(content), on_disk)
        self._on_disk = on_disk
        self.is_behind = False

    @classmethod
    def create(cls, path: Path, header: Header, lines: Sequence[Line]) -> "SaveFile":
        if path.exists():
            raise BadInput("a file of that name exists already, and is left as it is", path)
        return cls.holding(path, msgspec.json.Encoder().encode_lines([header, *lines]))

    @classmethod
    def holding(cls, path: Path, content: bytes) -> "SaveFile":
        try:
            write_whole(path, content)
        except OSError as error:
            raise BadInput(f"the save cannot be written: {error.strerror}", path) from error
        return cls(path, content, len(content))

    def append(self, line: Line) -> str:
        """Add a line, and any that failed before. Returns what the players should be told."""
        self._content += msgspec.json.encode(line) + b"\n"
        was_failing, self.is_behind = self.is_behind, False
        try:
            notice = self._flush()
        except OSError as error:
            self.is_behind = True
            if was_failing:
                return ""
            return (
                f"The game cannot be saved to {self.path}: {error.strerror}. "
                "Play goes on, and saving is tried again after every answer."
            )
        return notice or ("The game is being saved again." if was_failing else "")

    def _flush(self) -> str:
        if self._write_on():
            return ""
        # Another program has written here or removed the file: leave its work alone.
        path = unused_path(self.path)
        write_whole(path, bytes(self._content))
        self.path, self._written, self._on_disk = path, len(self._content), len(self._content)
        return f"The save was changed from outside, so this game goes on in {path}."

    def _write_on(self) -> bool:
        """Gives whether the file was as this game left it."""
        if not self.path.exists():
            return False
        with self.path.open("r+b", buffering=0) as file, locked(file):
            if file.seek(0, os.SEEK_END) != self._on_disk:
                return False
            if self._on_disk != self._written:
                self._on_disk = file.seek(file.truncate(self._written))
            while self._on_disk < len(self._content):
                self._on_disk += file.write(self._content[self._on_disk :])
        self._written = self._on_disk
        return True
