"""The kinds of board. Each is a view, its gestures and its animation; nothing else knows them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from wartable.core.panels import Effect
from wartable.core.scene import AreaBoard, Board, HexBoard, TableBoard
from wartable.ui.board.animation import Animation, Recital, Script
from wartable.ui.board.areas.animation import AreaAnimation
from wartable.ui.board.areas.gestures import AreaGestures
from wartable.ui.board.areas.view import AreaView
from wartable.ui.board.gestures import Gestures
from wartable.ui.board.hexes.animation import HexAnimation
from wartable.ui.board.hexes.gestures import HexGestures
from wartable.ui.board.hexes.view import HexView
from wartable.ui.board.measured.animation import TableAnimation
from wartable.ui.board.measured.gestures import TableGestures
from wartable.ui.board.measured.view import TableView
from wartable.ui.board.view import BoardView, Words


class BoardKind(NamedTuple):
    view: Callable[[Any, Words], BoardView[Any]]
    gestures: Callable[[Any, Callable[[Effect], None]], Gestures]
    animation: Callable[[Any, Script], Animation]
    close_up: int
    """The steps of zoom from which an audience is shown a fight."""
    gathers: bool = False
    """Whether bots' answers are so many that they are gathered, and animated as one run."""


_KINDS = {
    AreaBoard: BoardKind(AreaView, AreaGestures, AreaAnimation, 6, gathers=True),
    HexBoard: BoardKind(HexView, HexGestures, HexAnimation, 3),
    TableBoard: BoardKind(TableView, TableGestures, TableAnimation, 4),
}


def kind_of(board: Board) -> BoardKind:
    return _KINDS[type(board)]


def animation_of(view: BoardView[Any], script: Script) -> Animation:
    return kind_of(view.board).animation(view, script) if script.pace.moves else Recital(script)
