"""A hint: the bot's order, why, and what it would look like on the board."""

from itertools import takewhile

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

_MOST_FURTHER_ANSWERS = 4
_DEEDS = Kind.MOVED, Kind.ATTACKED, Kind.ARRIVED


class Hint(Struct, frozen=True):
    order: Order
    why: str
    event: Event | None
    """The first thing that the order would do on the board, if its dice were kind. Only a
    move has its sentence, since an attack's would tell how those dice fell."""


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
    for _ in range(_MOST_FURTHER_ANSWERS):
        own = _own_events(transcript.events, seat)
        # An order may only ready a piece, whose deed is then the bot's next.
        goes_on = referee.mid_order or (own and referee.prompts and referee.prompts[0].seat == seat)
        if any(event.kind in _DEEDS for event in own) or not goes_on:
            break
        asked = referee.prompts[0]
        referee.give(asked.seat, decide_unrecorded(BOT, referee, asked))
    shown = [event for event in _own_events(transcript.events, seat) if event.has_place]
    event = min(shown, key=lambda each: each.kind not in _DEEDS, default=None)
    if event and event.kind is Kind.MOVED:
        event.text, _ = referee.state.narrate(event)
    return Hint(order, reason, event)


def _own_events(events: list[Event], seat: int) -> list[Event]:
    """Those of the phase that are about the first of a seat's pieces to be named."""
    in_phase = takewhile(lambda event: event.kind is not Kind.PHASE, events)
    own = [e for e in in_phase if e.seat == seat and e.pieces and e.visible_to((seat,))]
    return [event for event in own if own[0].pieces[0] in event.pieces]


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
