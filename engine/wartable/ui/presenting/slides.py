"""What a presenter has to say about a position."""

from collections.abc import Sequence

from wartable.core.journal import Note
from wartable.lab.briefings import Slide

__all__ = ["Slide", "slide_of"]


def slide_of(notes: Sequence[Note]) -> Slide | None:
    bookmarks = [note for note in notes if note.look == "bookmark"]
    corners = next((note.points for note in reversed(bookmarks) if note.points), None)
    text = " ".join(note.text for note in bookmarks if note.text)
    marks = tuple(note for note in notes if note.look != "bookmark")
    view = (*corners[0], *corners[1]) if corners else None
    return Slide(text, marks=marks, view=view) if notes else None
