"""A game's lines as a tree, with a head at which play stands."""

import re
from typing import Any

from msgspec import Struct, structs

from wartable.core.changes import changed
from wartable.core.events import Event, Kind
from wartable.core.journal import (
    Branch,
    Clock,
    Cut,
    Erase,
    Head,
    Header,
    Line,
    Note,
    Play,
    PlayerChange,
    Sitter,
    Standing,
    Switch,
)

_REWIND = Event(
    Kind.REMARK, "undo", "", text="Play was taken back to here", detail="Past a dice roll"
)
_NUMBERED_SEAT = re.compile(r"\bP\d+\b(?=\S*'s|\s+[a-z]|[,:]|$)")


class Bough(Struct):
    """A named line of play."""

    name: str
    fork: int | None
    """The play at which it began."""
    left_at: int = 0
    """Where its head stood when play went to another."""


class History:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.plays: list[Play] = []
        """By id."""
        self.path: list[Play] = []
        """From the first line to the head."""
        self.players = list(header.players)
        self.standing: list[dict[str, str]] = [{} for _ in header.players]
        self.sitters = [Sitter(0, seat) for seat in range(len(header.players))]
        self.clock = 0
        self.seat_clocks = [0] * len(header.players)
        self.undone: list[int] = []
        """Heads that were left by undoing, latest last."""
        self.branches = [Bough("The game as played", None)]
        self.branch = 0
        self.cuts: dict[int, int] = {}
        self._rewinds: dict[int, int] = {}
        self._notes: dict[int, list[Note]] = {}

    @property
    def head(self) -> Play:
        return self.path[-1]

    @property
    def names(self) -> list[str]:
        """For each seat, its player's name if one was given, or else its own."""
        seats = self.header.setup.seats
        return [each.name or seat.name for each, seat in zip(self.sitters, seats, strict=True)]

    @property
    def colours(self) -> list[str]:
        """For each seat, the colour that its player chose, or "" for the usual one."""
        return [each.colour for each in self.sitters]

    def with_names(self, event: Event) -> Event:
        """Seats that have only a number, such as P1, are called by their players' names."""
        if not any(each.name for each in self.sitters):
            return event
        return structs.replace(event, text=self.named(event.text), detail=self.named(event.detail))

    def named(self, words: str) -> str:
        seats = self.header.setup.seats
        names = {seats[each.seat].name: each.name for each in self.sitters if each.name}
        return _NUMBERED_SEAT.sub(lambda found: names.get(found[0], found[0]), words)

    def notes_at(self, play: Play) -> list[Note]:
        return self._notes.get(play.id, [])

    def add(self, line: Line) -> None:
        """Take in a line. Raises ValueError if it does not fit those before it."""
        match line:
            case Play():
                self._add_play(line)
            case Head(to=to):
                self._move_head(self._play(to), line.past_roll)
            case Branch():
                fork = self._play(line.to)
                self.branches.append(Bough(line.name, fork.id))
                self._switch(len(self.branches) - 1, fork)
            case Switch():
                self._switch(line.branch, self._play(line.to))
            case PlayerChange():
                self.players[self._seat(line.seat)] = line.player
            case Standing():
                self.standing[self._seat(line.seat)][line.key] = line.setting
            case Clock():
                self.clock = line.seconds
                for seat, seconds in enumerate(line.seats):
                    self.seat_clocks[self._seat(seat)] = seconds
            case Sitter():
                self.sitters[self._seat(line.seat)] = line
            case Note():
                self._notes[line.at] = [*self.notes_at(self._play(line.at)), line]
            case Cut():
                if self._play(line.to).id <= self._play(line.at).id:
                    raise ValueError("a cut must lead to a later play")
                self.cuts[line.at] = line.to
            case Erase():
                self._notes[line.at] = self.notes_at(self._play(line.at))[:-1]

    def path_to(self, play: Play) -> list[Play]:
        path = [play]
        while (parent := path[-1].parent) is not None:
            path.append(self.plays[parent])
        return path[::-1]

    def position_at(self, play: Play) -> Any:
        """The plain JSON of the position after `play`, from stored changes alone."""
        since = []
        while play.position is None:
            since.append(play)
            play = self._play(play.parent)
        data = play.position
        for later in reversed(since):
            data = changed(data, later.changes)
        return data

    def events_of(self, play: Play) -> list[Event]:
        """What the log shows for a line: its events, and each return to it past a roll."""
        return play.events + [_REWIND] * self._rewinds.get(play.id, 0)

    def _add_play(self, play: Play) -> None:
        if play.id != len(self.plays):
            raise ValueError(f"its id is {play.id}, where {len(self.plays)} comes next")
        if play.branch != self.branch:
            raise ValueError(f"it is of branch {play.branch}, and play is in {self.branch}")
        if play.seat is not None:
            self._seat(play.seat)
        if play.parent is None:
            if play.position is None:
                raise ValueError("a first line of play lacks its position")
            self.path = []
        elif (parent := self._play(play.parent)) is not self.head:
            self.path = self.path_to(parent)
        self.plays.append(play)
        self.path.append(play)
        self.undone.clear()
        self.clock = play.clock

    def _move_head(self, target: Play, past_roll: bool) -> None:
        if self.undone and self.undone[-1] == target.id:
            self.undone.pop()
        else:
            self.undone.append(self.head.id)
        if past_roll:
            self._rewinds[target.id] = self._rewinds.get(target.id, 0) + 1
        self.path = self.path_to(target)

    def _switch(self, branch: int, head: Play) -> None:
        if not (self.path and 0 <= branch < len(self.branches)):
            raise ValueError(f"the game has no branch {branch}")
        self.branches[self.branch].left_at = self.head.id
        self.branch = branch
        self.path = self.path_to(head)
        self.clock = self.head.clock
        self.undone.clear()

    def _play(self, number: int | None) -> Play:
        if number is None or not 0 <= number < len(self.plays):
            raise ValueError(f"it refers to play {number}, which does not come before it")
        return self.plays[number]

    def _seat(self, seat: int) -> int:
        if not 0 <= seat < len(self.players):
            raise ValueError(f"the game has no seat {seat}")
        return seat
