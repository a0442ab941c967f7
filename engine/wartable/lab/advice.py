"""A hint: the bot's order, why, and what it would look like on the board."""

from msgspec import Struct, structs

from wartable.bots.deciding import decide_unrecorded
from wartable.bots.hints import why
from wartable.bots.players import BOT
from wartable.core.dice import Faces, Roll
from wartable.core.events import Event, Kind
from wartable.core.guide import Line, Preview
from wartable.core.orders import Order
from wartable.core.referee import Referee, Transcript
from wartable.core.scene import AreaBoard, Piece, Scene

_MOST_INTERRUPTIONS = 4


class Hint(Struct, frozen=True):
    order: Order
    why: str
    event: Event | None
    """The first thing that the order would do on the board, if its dice were kind."""


class _KindDice:
    """They say nothing of the game's own."""

    def throw(self, roll: Roll, number: int) -> Faces:
        return tuple(1 if g.or_less else g.sides for g in roll.groups for _ in range(g.count))


def hint_for(referee: Referee, seat: int) -> Hint:
    """It plays the order out, so the referee is good for nothing afterwards."""
    prompt = referee.prompt_for(seat)
    order = decide_unrecorded(BOT, referee, prompt)
    reason = why(referee.state.view((seat,)), prompt, order)
    if order.ends_phase:
        return Hint(order, reason, None)
    transcript = referee.transcript = Transcript()
    referee.dice = _KindDice()
    referee.give(seat, order)
    for _ in range(_MOST_INTERRUPTIONS):
        if (event := _first_deed(transcript.events, seat)) or not referee.mid_order:
            break
        asked = referee.prompts[0]
        referee.give(asked.seat, decide_unrecorded(BOT, referee, asked))
    return Hint(order, reason, event)


def _first_deed(events: list[Event], seat: int) -> Event | None:
    for event in events:
        if event.kind is Kind.PHASE:
            break
        is_deed = event.kind in (Kind.MOVED, Kind.ATTACKED, Kind.ARRIVED, Kind.STATUS)
        is_shown = (event.places or event.tracks) and event.visible_to((seat,))
        if is_deed and is_shown and event.seat == seat:
            return event
    return None


def ghost_of(event: Event, scene: Scene, piece: Piece | None) -> Preview:
    """`piece` is the event's first, if it exists yet."""
    places, moves = event.places, event.kind in (Kind.MOVED, Kind.ARRIVED)
    if isinstance(scene.board, AreaBoard):
        return Preview(path=places, way="march") if event.kind is Kind.MOVED else Preview()
    if places and event.kind is Kind.ATTACKED:
        return Preview(lines=(Line(places[0], places[-1]),))
    if not (moves and piece):
        return Preview()
    if places:
        return Preview(path=places, ghosts=(structs.replace(piece, place=places[-1]),))
    ends = {track.model: track for track in event.tracks}
    models = tuple(
        structs.replace(model, at=end.path[-1], facing=end.facing, carrier=None)
        for model in piece.models
        if (end := ends.get(model.id))
    )
    return Preview(ghosts=(structs.replace(piece, models=models),) if models else ())
