"""Events as panels: the log, the caption over the board, and a seat's recap."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile, islice

from wartable.core.events import Event, Kind
from wartable.core.history import History
from wartable.core.journal import Play
from wartable.core.panels import Button, DiceRow, Divider, Effect, Row, Text, Widget, column
from wartable.core.setup import HUMAN
from wartable.core.state import AnyState, Viewer
from wartable.ui.kit.widgets import Entry
from wartable.ui.screens.seating import seat_colour
from wartable.ui.table.match import Match
from wartable.ui.table.replay import Replay

_PAGE = 60
_SKIMMED = 40
"""So many fewer are laid out on the timeline, where each jump needs new ones."""
_DICE_BESIDE_TEXT = 2
_RECAP_LENGTH = 4
_MANY_TURNS = 3
"""After the turns of so many other seats, the log no longer shows what happened in the first."""


def told(event: Event, style: str = "body") -> Widget:
    """An event's sentences with its dice."""
    text: Widget = Text(event.text, "strong" if style == "strong" else "body")
    dice = [DiceRow(throw) for throw in event.throws]
    if len(dice) == 1 and len(dice[0].throw.faces) <= _DICE_BESIDE_TEXT:
        text, dice = Row((text, dice[0]), grow=(0,), top=True), []
    elif dice:
        return column(text, Row(tuple(dice), gap=10, wrap=True), _detail(event), gap=2)
    return column(text, _detail(event), gap=0)


def latest(path: Sequence[Play], viewer: Viewer) -> Event | None:
    seen = (e for play in reversed(path) for e in reversed(play.events) if e.visible_to(viewer))
    return next(seen, None)


def first_on_board(play: Play, viewer: Viewer) -> Event | None:
    return next((e for e in play.events if e.has_place and e.visible_to(viewer)), None)


def before(event: Event | None, path: Sequence[Play], viewer: Viewer, most: int) -> list[Event]:
    """Those that led up to it, latest first, without the changes of phase."""
    events = (e for play in reversed(path[-_PAGE:]) for e in reversed(play.events))
    earlier = islice(dropwhile(lambda each: each is not event, events), 1, None)
    return list(
        islice((e for e in earlier if e.visible_to(viewer) and e.kind is not Kind.PHASE), most)
    )


def _detail(event: Event) -> Widget | None:
    return Text(event.detail, "small") if event.detail else None


def striped(state: AnyState, event: Event, body: Widget, does: Effect = None) -> Entry:
    """In the colour of the event's seat."""
    if event.seat is None:
        return Entry(body, None, does)
    return Entry(body, state.side_of(event.seat), does, colour=seat_colour(state, event.seat))


class Log:
    def __init__(self, point_out: Callable[[Event], None]) -> None:
        self._point_out = point_out
        self._length = _PAGE
        self._entries: dict[int, tuple[Event, Widget]] = {}

    def panel(self, state: AnyState, match: Match | Replay, untold: int) -> Widget:
        """The latest events, oldest first, but for the `untold` that have yet to be animated."""
        events: list[Event] = []
        history, viewer = match.history, match.viewer
        length = self._length - _SKIMMED * match.is_looking_back
        for play in reversed(match.path):
            events[:0] = [event for event in history.events_of(play) if event.visible_to(viewer)]
            if len(events) > length + untold:
                break
        events = events[: len(events) - untold]
        earlier = Button("Show earlier", self._lengthen) if len(events) > length else None
        known = self._entries
        self._entries = {
            id(event): known.get(id(event))
            or (event, self._entry(state, history.with_names(event)))
            for event in events[-length:]
        }
        return column(earlier, *(self._entries[id(event)][1] for event in events[-length:]))

    def forget(self) -> None:
        self._entries = {}

    def _lengthen(self) -> None:
        self._length += _PAGE

    def _entry(self, state: AnyState, event: Event) -> Widget:
        if event.kind is Kind.PHASE:
            return Row((Text(event.text, "heading"), Divider()), grow=(1,))
        does: Effect = partial(self._point_out, event) if event.has_place else None
        return striped(state, event, told(event), does)


def recap(history: History, seat: int) -> list[Event]:
    """What befell a seat's pieces since its last answer, if another person had the screen or
    many bots have played.

    A choice in the middle of an order is no turn: it has no recap, and does not use one up.
    """
    since: list[Play] = []
    if history.head.unfinished:
        return []
    for play in reversed(history.path):
        interrupted = play.parent is not None and history.plays[play.parent].unfinished
        if play.by == "person" and play.seat == seat and not interrupted:
            break
        since.append(play)
    orders = (p for p in since if p.by == "person" and not history.plays[p.parent or 0].unfinished)
    was_shared = any(p.seat is not None and history.players[p.seat] == HUMAN for p in orders)
    turns = {event.seat for play in since for event in play.events if event.kind is Kind.PHASE}
    if not was_shared and len(turns - {seat, None}) < _MANY_TURNS:
        return []
    return [
        history.with_names(event)
        for play in reversed(since)
        for event in play.events
        if event.visible_to((seat,)) and seat in _befallen(event)
    ]


def _befallen(event: Event) -> tuple[int | None, ...]:
    """An event with counts is about all of its pieces alike, so its fire names no target."""
    if event.kind is Kind.ATTACKED:
        return () if event.counts else event.owners[1:]
    if event.kind is Kind.CONTROL:
        return event.owners
    if event.kind in (Kind.HARMED, Kind.REMOVED, Kind.ARRIVED):
        return event.owners if event.counts else event.owners[:1]
    return ()


def recap_panel(state: AnyState, name: str, events: list[Event], dismiss: Effect) -> Widget:
    heading = Text(f"Since {name}'s last turn", "heading")
    left_out = len(events) - _RECAP_LENGTH
    return column(
        Row((heading, Button("", dismiss, icon="close", tip="Close")), grow=(0,)),
        Text(f"{left_out} earlier in the log, then:", "small") if left_out > 0 else None,
        *(
            striped(state, event, column(Text(event.text), _detail(event), gap=0))
            for event in events[-_RECAP_LENGTH:]
        ),
        gap=6,
    )
