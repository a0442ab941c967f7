"""The two ways in which the program says no."""

from pathlib import Path


class BadInput(Exception):
    """A file or argument that cannot be used. Its text is the whole message for the user."""

    def __init__(self, cause: str, file: Path | str | None = None, place: str = "") -> None:
        super().__init__(cause, file, place)
        self.cause = cause
        self.file = file
        self.place = place

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.place, self.cause) if part)


class Refusal(Exception):
    """An order that the rules do not allow. Nothing has changed."""

    def __init__(self, reason: str, clause: str = "", piece: int | None = None) -> None:
        super().__init__(reason, clause, piece)
        self.reason = reason
        self.clause = clause
        self.piece = piece

    def __str__(self) -> str:
        return f"{self.reason} ({self.clause})" if self.clause else self.reason
