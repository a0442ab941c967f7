"""The ranges that measured games allow for the numbers in their files."""

from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Score = Annotated[int, Meta(ge=1, le=6)]
Length = Annotated[float, Meta(ge=0, le=300)]
Pace = Annotated[float, Meta(ge=0.5, le=48)]
Name = Annotated[str, Meta(min_length=1)]


class Data(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    pass
