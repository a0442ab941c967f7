"""A game as other programs see it: JSON in, JSON out. docs/programs.md describes it."""

import warnings
from random import Random
from typing import Any

from msgspec import ValidationError, structs

from wartable.core.codec import order_from, plain, state_from
from wartable.core.errors import Refusal
from wartable.core.guide import Draft
from wartable.core.offers import offered
from wartable.core.orders import Order
from wartable.core.recorder import Recorder
from wartable.core.resume import moment_of
from wartable.core.scene import AreaBoard, HexBoard, TableBoard
from wartable.core.state import PUBLIC, AnyState, Viewer

Json = dict[str, Any]


def parse_order(rules: type[AnyState], data: object) -> Order:
    try:
        return order_from(rules, data)
    except ValidationError as error:
        raise Refusal(f"That is no order of this game: {error}.") from error


def _viewer(seat: int | None) -> Viewer:
    return PUBLIC if seat is None else (seat,)


class Game:
    """A refereed game. Get one from `Scenario.start` or `open_game`."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._pass_on_notices()

    @property
    def sides(self) -> list[str]:
        return list(self._recorder.setup.sides)

    @property
    def seats(self) -> list[Json]:
        """Each seat's name and side. Seats go by their index here."""
        state = self._recorder.referee.state
        named = enumerate(state.setup.seats)
        return [{"name": seat.name, "side": state.side_of(number)} for number, seat in named]

    @property
    def result(self) -> Json | None:
        """How the game ended, or None while it goes on."""
        result: Json | None = plain(self._recorder.referee.result)
        return result

    def prompts(self) -> list[Json]:
        """The decisions that the game waits for."""
        referee = self._recorder.referee
        return [
            plain(prompt) | {"text": self._view(prompt.seat).guide(prompt, Draft()).text}
            for prompt in referee.prompts
        ]

    def orders(self, seat: int) -> list[Json]:
        """The legal orders that the window would offer a seat. Others may be legal too."""
        return list(plain(offered(self._view(seat), self._recorder.referee.prompt_for(seat))))

    def give(self, seat: int, order: Json) -> list[Json]:
        """Answer a prompt, and get the events that follow. Raises `Refusal` if it is illegal."""
        play = self._recorder.give(seat, parse_order(self._recorder.rules, order))
        self._pass_on_notices()
        return [
            {key: plain(getattr(event, key)) for key in _EVENT_KEYS}
            for event in play.events
            if event.visible_to((seat,))
        ]

    def scene(self, seat: int | None = None) -> Json:
        """The table as a seat sees it, or as the public does."""
        scene = self._view(seat).scene()
        keys = _BOARD_KEYS[type(scene.board)]
        board = {key: plain(getattr(scene.board, key)) for key in keys}
        if isinstance(scene.board, AreaBoard):
            spaces = scene.board.map.spaces
            board["spaces"] = [{key: plain(getattr(s, key)) for key in _SPACE_KEYS} for s in spaces]
        shown = {key: plain(getattr(scene, key)) for key in _SCENE_KEYS}
        return shown | {"board": {"type": scene.board.type_name()} | board}

    def copy(self, seed: int = 0, seat: int | None = None) -> "Game":
        """An unsaved game to try orders on, with dice of its own and others' secrets guessed."""
        recorder = self._recorder
        rng = Random(f"copy {recorder.setup.seed} {seed}")
        moment = moment_of(recorder.history)
        if moment.settled:
            state = state_from(
                recorder.rules, recorder.setup, moment.position, moment.settled.version
            )
            moment = structs.replace(
                moment,
                settled=structs.replace(moment.settled, version=state.version),
                position=plain(state.view(_viewer(seat)).guess(rng).position),
            )
        setup = structs.replace(recorder.setup, seed=rng.getrandbits(48))
        return Game(Recorder.start(recorder.rules, setup, recorder.history.players, moment=moment))

    def _pass_on_notices(self) -> None:
        """A program has no window in which to read that its game is not being saved."""
        while self._recorder.notices:
            warnings.warn(self._recorder.notices.pop(0), stacklevel=3)

    def _view(self, seat: int | None) -> AnyState:
        view: AnyState = self._recorder.referee.state.view(_viewer(seat))
        return view


_EVENT_KEYS = ("kind", "clause", "seat", "pieces", "places", "tracks", "text", "detail")
_BOARD_KEYS = {
    HexBoard: ("columns", "rows", "notes"),
    TableBoard: ("table", "flood"),
    AreaBoard: ("notes",),
}
_SPACE_KEYS = ("name", "kind", "neighbours", "value")
_SCENE_KEYS = ("status", "phases", "phase", "scores", "pieces", "zones")
