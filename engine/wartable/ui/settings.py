"""The window's settings, kept in the user's folder."""

from pathlib import Path
from typing import Literal

import msgspec

from wartable.content import places
from wartable.core.files import write_whole
from wartable.core.journal import WrittenColour

Speed = Literal["slow", "normal", "fast", "off"]
DURATIONS: dict[Speed, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "off": 0.0}


class Person(msgspec.Struct, frozen=True):
    name: str = ""
    colour: WrittenColour = ""
    own_dice: bool = False


class Settings(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    scale: Literal[0, 100, 125, 150, 175, 200] = 0
    """Per cent; 0 follows the window's size."""
    animation: Speed = "normal"
    hex_names: bool = True
    centimetres: bool = False
    full_screen: bool = False
    open_table: bool = False
    turn_to_player: bool = False
    light: bool = False
    """Of the presenter's view and the audience's window."""
    sound: bool = True
    clocks: Literal["off", "up", "30", "60", "90", "120"] = "off"
    """A clock for each seat, which counts up, or down from so many minutes."""
    people: list[Person] = []
    """Those who have played here, in the order in which they last sat down."""


def settings_file() -> Path:
    return places.user_folder() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if the file could not be used."""
    file = settings_file()
    try:
        return msgspec.json.decode(
            file.read_bytes().removeprefix(b"\xef\xbb\xbf"), type=Settings
        ), ""
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), ""
    except (OSError, ValueError, msgspec.DecodeError) as error:
        return Settings(), f"{file} cannot be used ({error}), so the usual settings apply."


def save_settings(settings: Settings) -> str:
    """Gives a notice if they could not be saved."""
    try:
        write_whole(settings_file(), msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        return f"The settings cannot be saved to {settings_file()}: {error.strerror}."
    return ""
