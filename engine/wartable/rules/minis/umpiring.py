"""An umpire's edits on a measured table: whole units, or single models, put anywhere they fit."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import shapely

from wartable.core.edits import AddPiece, MovePiece, RemovePiece
from wartable.core.errors import Refusal
from wartable.core.tabletop import Point
from wartable.core.umpire import Dial, Umpire
from wartable.rules.minis.measured import Measured
from wartable.rules.minis.tracks import middle
from wartable.space.table.bases import Base, wholly_in
from wartable.space.table.crowd import Passage
from wartable.space.table.measures import rounded
from wartable.space.table.placing import place_unit

GameT = TypeVar("GameT", bound=Measured[Any])

_TOGETHER = 2.0
_SPACING = 0.4


def flag_dial(key: str, label: str, members: Sequence[object]) -> Dial:
    """How many of a unit's models have a flag. The last have it first, so the leader is spared."""

    def turn_to(count: int) -> None:
        for index, member in enumerate(reversed(members)):
            setattr(member, key, index < count)

    now = sum(bool(getattr(member, key)) for member in members)
    if len(members) == 1:
        return Dial(key, label, bool(now), (False, True), turn_to)
    return Dial(key, label, now, range(len(members) + 1), turn_to)


class TableUmpire(Umpire[GameT]):
    @abstractmethod
    def outline(self) -> Sequence[Point]: ...

    @abstractmethod
    def raise_unit(self, edit: AddPiece) -> int:
        """Off the table."""

    @abstractmethod
    def living(self, piece: int) -> list[int]: ...

    @abstractmethod
    def to_stand(self, piece: int) -> dict[int, Base]:
        """The models that moving a unit puts down, with their bases or blank ones."""

    @abstractmethod
    def put(self, piece: int, bases: dict[int, Base]) -> None: ...

    @abstractmethod
    def take_off(self, piece: int, models: list[int]) -> None: ...

    def passage(self) -> Passage:
        """What may be stood on."""
        return Passage()

    def add(self, edit: AddPiece) -> int:
        return self.move(MovePiece(self.raise_unit(edit), at=edit.at, facing=edit.facing))

    def remove(self, edit: RemovePiece) -> None:
        models = self.living(edit.piece)
        if (edit.count or 0) > len(models):
            raise Refusal(f"{self.name(edit.piece)} has only {len(models)} models.")
        self.take_off(edit.piece, self._chosen(edit, models[-(edit.count or 0) :]))

    def move(self, edit: MovePiece) -> int:
        """A unit keeps its formation if that fits, and otherwise closes up round the point."""
        assert edit.at is not None
        standing = self.to_stand(edit.piece)
        bases = {model: standing[model] for model in self._chosen(edit, standing)}
        if edit.facing is not None:
            bases = {m: base.moved(base.at, edit.facing % 360) for m, base in bases.items()}
        crowd, passage = self.state.crowd, self.passage().lifting(list(bases))
        table = shapely.Polygon(self.outline())
        (x, y), (to_x, to_y) = middle([base.at for base in bases.values()]), edit.at
        ends = {
            model: base.moved(rounded((base.at[0] + to_x - x, base.at[1] + to_y - y)))
            for model, base in bases.items()
        }
        is_formed = edit.facing is None and all(model in self.state.bases for model in bases)
        fits = all(wholly_in(b, table) and not crowd.overlaps(b, passage) for b in ends.values())
        if not (fits and (is_formed or len(bases) == 1)):
            found = place_unit(crowd, bases, edit.at, table, _TOGETHER, passage, spacing=_SPACING)
            if not isinstance(found, dict):
                raise Refusal(f"There is no room for {self.name(edit.piece)} there.")
            ends = found
        self.put(edit.piece, ends)
        return edit.piece

    def _chosen(self, edit: MovePiece | RemovePiece, models: Iterable[int]) -> list[int]:
        if edit.model is None:
            return list(models)
        if edit.model not in models:
            raise Refusal(f"{self.name(edit.piece)} has no model {edit.model} there.")
        return [edit.model]
