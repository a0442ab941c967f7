"""What the rules ask of players, what players answer, and how a game ends."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct


def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Tagged(Struct, frozen=True, tag=_snake_case, tag_field="type"):
    """Data whose JSON names its class: `EndPhase()` is {"type": "end_phase"}."""

    @classmethod
    def type_name(cls) -> str:
        return str(cls.__struct_config__.tag)


class Order(Tagged, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The answer to a prompt. Each game has its own kinds."""

    ends_phase: ClassVar[bool] = False
    """Such an order is left out when orders are counted."""


class Decider(StrEnum):
    """Whose decision a prompt is. A side's or the table's goes to its first human seat."""

    SEAT = "seat"
    SIDE = "side"
    TABLE = "table"


class Prompt(Tagged, frozen=True):
    """A question to one seat. Each game has its own kinds."""

    seat: int

    decider: ClassVar[Decider] = Decider.SEAT


class Concede(Tagged, frozen=True):
    side: int


class LastTurn(Tagged, frozen=True):
    """The players agree that the turn in progress is the last."""


class StopNow(Tagged, frozen=True):
    """The players agree to score the position as it stands."""


class TimeUp(Tagged, frozen=True):
    """The game's time limit has run out."""


Intervention = Concede | LastTurn | StopNow | TimeUp


class Result(Struct, frozen=True):
    winner: int | None
    """The winning side, or None for a draw."""
    reason: str
    clause: str
    scores: tuple[int, ...]
    """By side."""
    ended_early: str = ""
    """Why the game stopped before its time, if it did."""


class Sequel(Struct, frozen=True):
    """The game that follows a finished one in a campaign."""

    label: str
    options: dict[str, int | str]


ASK = "ask"


class StandingOrder(Struct, frozen=True):
    """A kind of prompt that a seat may answer once and for all. `ASK` is always a setting too."""

    key: str
    label: str
    settings: tuple[str, ...]
    default: str = ASK
