"""A table's ground as it is seen from each side.

The table is turned before it is painted, so that the light always falls from the top left.
"""

from msgspec import structs

from wartable.core.art import moved
from wartable.core.scene import TableBoard
from wartable.core.tabletop import Tabletop
from wartable.ui.board.camera import laid
from wartable.ui.board.measured.tide import Tide

_BOTTOM = 90


def turn_for(bearing: float) -> int:
    """The quarter turns that bring a bearing from the table's middle to the bottom."""
    return round((_BOTTOM - bearing) / 90) % 4


def _turned(board: TableBoard, turn: int) -> TableBoard:
    if not turn:
        return board
    table = board.table
    size = table.width, table.depth
    areas = tuple(
        structs.replace(
            area,
            outline=tuple(laid(point, size, turn) for point in area.outline),
            facing=(area.facing + 90 * turn) % 360,
        )
        for area in table.areas
    )
    width, depth = size[::-1] if turn % 2 else size
    art = moved(table.art, *laid((0, 0), size, turn), quarters=turn)
    return structs.replace(board, table=Tabletop(table.title, width, depth, areas, art))


class Aspects:
    """Keeps what has been painted for each turn, so that turning back is immediate."""

    def __init__(self, board: TableBoard) -> None:
        self._board, self._turn = board, 0
        self.tide = Tide(board)
        self.tide.show(board)
        self._tides = {0: self.tide}

    def show(self, board: TableBoard, turn: int) -> None:
        if (board, turn) == (self._board, self._turn):
            return
        seen, left = _turned(board, turn), self.tide
        if turn != self._turn:
            left.put_by()
        if turn not in self._tides:
            is_alike = board.table == self._board.table
            stand_in = left.ground.turned_overview(turn - self._turn) if is_alike else None
            self._tides[turn] = Tide(seen, stand_in)
        elif not self._tides[turn].rearrange(seen):
            self._tides[turn].cancel()
            self._tides[turn] = Tide(seen)
        self._board, self._turn, self.tide = board, turn, self._tides[turn]
        self.tide.show(seen)

    def cancel(self) -> None:
        for tide in self._tides.values():
            tide.cancel()
