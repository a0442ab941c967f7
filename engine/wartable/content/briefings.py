"""Finds and reads a scenario's briefing. docs/formats.md describes the file."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.content import places
from wartable.content.textfiles import fault, read_toml
from wartable.core.setup import OptionValue

BRIEFING_FILE = "briefing.toml"

Words = Annotated[str, Meta(min_length=1, max_length=240)]


class _Data(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Drawing(_Data, frozen=True, kw_only=True):
    """What is drawn on the board. Each name stands for all that the board has of it."""

    rings: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    labels: dict[str, Words] = {}
    view: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [
            *self.rings,
            *(end for ends in self.arrows for end in ends),
            *self.labels,
            *self.view,
        ]


class SlideData(Drawing, frozen=True, kw_only=True):
    title: Words
    text: Words
    panel: Literal["tracker", "forces"] = "tracker"
    points: tuple[Words, ...] = ()
    when: dict[str, OptionValue] = {}
    unless: dict[str, OptionValue] = {}


class _BriefingFile(_Data, frozen=True, kw_only=True):
    slides: Annotated[tuple[SlideData, ...], Meta(min_length=1)]


def briefing_path(rules: str, folder: Path | None = None) -> Path:
    """A variant's `folder` may have its own."""
    own = folder and places.file_named(folder, BRIEFING_FILE)
    return own if own and own.is_file() else places.SCENARIOS / rules / BRIEFING_FILE


def read_briefing(path: Path) -> tuple[SlideData, ...]:
    slides = read_toml(path, _BriefingFile).slides
    for number, slide in enumerate(slides):
        if slide.points and slide.panel != "tracker":
            raise fault(path, "slides", "it has room for points or a panel, not both", entry=number)
    return slides
