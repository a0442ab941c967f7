"""What an umpire can do to a position."""

from typing import Annotated

from msgspec import Meta

from wartable.core.orders import Tagged
from wartable.core.tabletop import Point

Value = bool | int | str
Count = Annotated[int, Meta(ge=1, le=99)]


class _Edit(Tagged, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class AddPiece(_Edit, frozen=True):
    """In a `place`, or `at` a point of a measured table. `count` is of a stack or a squad."""

    kind: str
    seat: int
    place: int | None = None
    at: Point | None = None
    count: Count | None = None
    facing: float | None = None


class RemovePiece(_Edit, frozen=True):
    """All of it, or one `model`, or a `count` of its stack or models."""

    piece: int
    model: int | None = None
    count: Count | None = None


class MovePiece(_Edit, frozen=True):
    """It may come from off the board. `at` is where its middle goes, or that of one `model`."""

    piece: int
    place: int | None = None
    at: Point | None = None
    model: int | None = None
    count: Count | None = None
    facing: float | None = None


class SetValue(_Edit, frozen=True):
    """One of the game's dials, or one of a `piece`'s or a `place`'s."""

    key: str
    value: Value
    piece: int | None = None
    place: int | None = None


Edit = AddPiece | RemovePiece | MovePiece | SetValue
