"""Reads one game's events and scenes, and keeps the little that statistics need."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from zlib import crc32

from msgspec import Struct, msgpack

from wartable.core.events import Event, Place
from wartable.core.findings import Analyst, Answer, UnitType
from wartable.core.orders import Result
from wartable.core.referee import Referee
from wartable.core.scene import AreaBoard, Board, HexBoard, Score
from wartable.core.state import AnyState
from wartable.core.tabletop import Point
from wartable.rules import analyst_named
from wartable.space.hexgrid import hex_grid

CELL = 1.5
"""Inches. Losses on a measured table are counted in squares of this size."""


class Service(Struct):
    """What the units of one type cost and did."""

    number: int = 0
    cost: float = 0
    destroyed: float = 0
    lost: float = 0


class Findings(Struct):
    result: Result
    rounds: int
    sides: tuple[int | None, ...]
    """Each seat's, at the end."""
    first_seat: int | None
    ending: str
    scores: dict[int, dict[str, tuple[Score, ...]]]
    """At the end of each round, and of the one before play began."""
    units: dict[UnitType, Service]
    losses: Counter[Point]
    ground: int
    """The same number for games on the same terrain."""
    clauses: frozenset[str]
    answers: tuple[Answer, ...]


class Survey:
    def __init__(self, state: AnyState) -> None:
        self._analyst = analyst_named(state.setup.rules)
        self._began = state.round
        self._round = max(0, state.round - 1)
        self._scores: dict[int, dict[str, tuple[Score, ...]]] = {}
        self.look_at(state)

    def look_at(self, state: AnyState) -> None:
        """After each answer."""
        while self._round < state.round:
            self._scores[self._round] = self._analyst.measures(state)
            self._round += 1

    def findings(self, referee: Referee, events: Sequence[Event]) -> Findings:
        state, result = referee.state, referee.result
        assert result is not None
        self.look_at(state)
        self._scores[self._round] = self._analyst.measures(state)
        analyst, board = self._analyst(state, result, events, self._began), state.scene().board
        units, losses = _reckon(analyst, board)
        return Findings(
            result=result,
            rounds=self._round,
            sides=tuple(map(state.side_of, range(len(state.setup.seats)))),
            first_seat=analyst.first_seat(),
            ending=analyst.ending(),
            scores=self._scores,
            units=units,
            losses=losses,
            ground=_ground(board),
            clauses=frozenset(event.clause for event in events).union(analyst.implied()),
            answers=tuple(analyst.answers()),
        )


def _reckon(analyst: Analyst[Any], board: Board) -> tuple[dict[UnitType, Service], Counter[Point]]:
    units: dict[UnitType, Service] = {}
    spots = Counter[Point]()
    for kind, number, cost in analyst.forces():
        service = units.setdefault(kind, Service())
        service.number += number
        service.cost += cost
    for loss in analyst.losses():
        units.setdefault(loss.type, Service()).lost += loss.cost
        for kind, weight in loss.by.items():
            units.setdefault(kind, Service()).destroyed += (
                loss.cost * weight / sum(loss.by.values())
            )
        spots.update(point_of(board, spot) for spot in loss.spots)
    return units, spots


def point_of(board: Board, spot: Place | Point) -> Point:
    """The middle of a space, or of the square of a table in which a point lies."""
    if not isinstance(spot, int):
        return (spot[0] // CELL + 0.5) * CELL, (spot[1] // CELL + 0.5) * CELL
    if isinstance(board, HexBoard):
        return hex_grid(board.columns, board.rows).centre(spot)
    assert isinstance(board, AreaBoard)
    return board.map.spaces[spot].anchor


def _ground(board: Board) -> int:
    if isinstance(board, AreaBoard):
        return 0
    return crc32(msgpack.encode(board.notes if isinstance(board, HexBoard) else board.table))
