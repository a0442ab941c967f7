"""A refereed game with its history: autosave, undo and redo, branches and edits."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from wartable.core.changes import difference
from wartable.core.codec import plain
from wartable.core.dice import LoadedDice, SeededDice
from wartable.core.edits import Edit
from wartable.core.errors import Refusal
from wartable.core.history import History
from wartable.core.journal import (
    Author,
    Branch,
    Clock,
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
from wartable.core.orders import Intervention, Order, Result, TimeUp
from wartable.core.real_dice import DiceWanted, RealDice, Thrown
from wartable.core.referee import Referee, Transcript
from wartable.core.resume import (
    Diverged,
    Moment,
    branched,
    catch_up,
    moment_of,
    referee_before,
    unfinished,
)
from wartable.core.savefile import SaveFile
from wartable.core.setup import Setup
from wartable.core.state import PUBLIC, AnyState


def verdict(setup: Setup, result: Result) -> str:
    if result.winner is None:
        return "A draw"
    side = setup.sides[result.winner]
    return f"{side} {'win' if side.endswith('s') else 'wins'}"


class Recorder:
    referee: Referee
    """Replaced whenever the head moves: do not keep it."""

    def __init__(
        self,
        rules: type[AnyState],
        history: History,
        file: SaveFile | None = None,
        loaded: Mapping[int, Sequence[int]] | None = None,
    ) -> None:
        self.rules = rules
        self.history = history
        self.file = file
        self.setup = history.header.setup
        self.notices: list[str] = []
        """Messages for the players, which whoever shows them takes away."""
        self.loaded: dict[int, Sequence[int]] = dict(loaded or {})
        """A drill's dice, by the number of the throw. A game that has any is not saved."""
        self.is_held = False
        """Whether the rules wait for an umpire to finish."""
        self._position: Any = None
        self._round = 0
        self._restore()

    @classmethod
    def start(
        cls,
        rules: type[AnyState],
        setup: Setup,
        players: Sequence[str],
        path: Path | None = None,
        moment: Moment | None = None,
    ) -> "Recorder":
        """A new game, saved at `path`, from the beginning or from another game's `moment`."""
        header = Header(setup=setup, players=tuple(players))
        history = branched(header, moment) if moment else History(header)
        return cls(rules, history, SaveFile.create(path, header, history.plays) if path else None)

    def give(
        self, seat: int, order: Order, by: Author = "person", thrown: Thrown | None = None
    ) -> Play:
        """Answer a prompt. If a rule raises, the game returns to where it stood.

        With `thrown`, a seat that has its own dice raises `DiceWanted` at a throw that it lacks.
        """
        referee, fair = self.referee, self.referee.dice
        referee.state.check(referee.prompt_for(seat), order)
        by_hand = sorted(n - referee.throws for n, faces in (thrown or {}).items() if faces)
        if thrown is not None:
            seats = [each.seat for each in self.history.sitters if each.own_dice]
            referee.dice = RealDice(fair, seats, thrown)
        play = self._record(
            lambda: referee.give(seat, order), by, seat, order=plain(order), by_hand=by_hand
        )
        referee.dice = fair
        return play

    def intervene(self, intervention: Intervention) -> Play:
        by: Author = "bot" if isinstance(intervention, TimeUp) else "person"
        return self._record(
            lambda: self.referee.intervene(intervention), by, None, intervention=intervention
        )

    def edit(self, edit: Edit) -> Play:
        """The rules then take no step until `release`."""
        play = self._record(lambda: self.referee.edit(edit), "person", None, edit=edit)
        self.is_held = True
        return play

    def release(self) -> None:
        self.is_held = False
        if self.referee.is_idle:
            self._restore()

    def branch(self, at: Play, name: str) -> None:
        """Play on from any line with fresh dice. The line of play that is left is kept."""
        self._append(Branch(at.id, name))
        self._restore()

    def switch(self, branch: int) -> None:
        if branch == self.history.branch:
            return
        self._append(Switch(branch, self.history.branches[branch].left_at))
        self._restore()

    def set_player(self, seat: int, player: str) -> None:
        self._append(PlayerChange(self.history.head.id, seat, player))
        self.referee.set_player(seat, player)

    def set_standing(self, seat: int, key: str, setting: str) -> None:
        self._append(Standing(self.history.head.id, seat, key, setting))

    def note_clock(self) -> None:
        """Write down the time played, which otherwise goes with the next answer."""
        history = self.history
        seats = tuple(history.seat_clocks) if any(history.seat_clocks) else ()
        self._append(Clock(history.head.id, history.clock, seats))

    def remark(self, line: Note | Erase | Sitter) -> None:
        """Keep something that has no bearing on play."""
        self._append(line)

    def undoable(self) -> list[Play]:
        """The lines that `undo` would take back: a person's last answer and all after it."""
        path = self.history.path
        for index in range(len(path) - 1, 0, -1):
            if path[index].by == "person":
                return path[index:]
        return []

    def undo(self) -> None:
        taken = self.undoable()
        if not taken or taken[0].parent is None:
            raise Refusal("There is nothing to undo.")
        self._append(Head(taken[0].parent, past_roll=any(play.is_final for play in taken)))
        self._restore()

    def take_back(self, play: Play) -> None:
        """To correct its real dice. The log does not tell of that."""
        self._append(Head(play.parent or 0))
        self._restore()

    def redo(self) -> None:
        if not self.history.undone:
            raise Refusal("There is nothing to redo.")
        self._append(Head(self.history.undone[-1]))
        self._restore()

    def _restore(self) -> None:
        """Put a new referee where the head is."""
        history = self.history
        moment = moment_of(history)
        self.referee = referee_before(self.rules, self.setup, history.players, moment)
        if moment.since:
            try:
                catch_up(self.referee, moment.since)
            except Diverged:
                self.notices.append("The rules have changed, so the unfinished order starts again.")
                if moment.settled is None:
                    history.path = []
                else:
                    self._append(Head(moment.settled.id))
                    history.undone.clear()
                self._restore()
                return
        self._position = history.position_at(history.head) if history.path else None
        self._round = self.referee.state.round
        self.referee.dice = LoadedDice(SeededDice(self.setup.seed, history.branch), self.loaded)
        if not (moment.since or (self.is_held and history.head.edit)):
            self._begin()

    def _begin(self) -> None:
        """Run up to a decision. That takes a line at the start, or when newer rules do more."""
        transcript = self.referee.transcript = Transcript()
        self.referee.begin()
        is_new = plain(self.referee.state.position) != self._position or self.referee.mid_order
        if transcript.events or is_new:
            self._write(transcript, "referee", None)

    def _record(self, act: Callable[[], None], by: Author, seat: int | None, **answer: Any) -> Play:
        earlier = self.referee.transcript
        transcript = self.referee.transcript = Transcript(untold=earlier.untold if earlier else [])
        try:
            act()
            return self._write(transcript, by, seat, **answer)
        except DiceWanted as wanted:
            self._narrate(transcript)
            wanted.events, wanted.untold = transcript.events, transcript.untold
            self._restore()
            raise
        except Exception:
            self._restore()
            raise

    def _narrate(self, transcript: Transcript) -> None:
        for event in transcript.events:
            if not event.text:
                event.text, event.detail = self.referee.state.narrate(event)

    def _write(self, transcript: Transcript, by: Author, seat: int | None, **answer: Any) -> Play:
        referee, history = self.referee, self.history
        state = referee.state
        self._narrate(transcript)
        position = plain(state.position)
        whole = (
            not history.path or state.round != self._round or history.head.version != state.version
        )
        result = referee.result
        play = Play(
            id=len(history.plays),
            parent=history.head.id if history.path else None,
            by=by,
            version=state.version,
            seat=seat,
            branch=history.branch,
            dice=transcript.throws,
            events=transcript.events,
            changes=[] if whole else difference(self._position, position),
            position=position if whole else None,
            unfinished=unfinished(referee),
            answers=referee.answers,
            throws=referee.throws,
            clock=history.clock,
            status=verdict(self.setup, result) if result else state.view(PUBLIC).status(),
            over=result is not None,
            **answer,
        )
        self._append(play)
        for number, player in enumerate(referee.players):
            if player != history.players[number]:  # The rules have handed the seat on.
                self._append(PlayerChange(play.id, number, player))
        self._position, self._round = position, state.round
        return play

    def _append(self, line: Line) -> None:
        self.history.add(line)
        if self.file and (trouble := self.file.append(line)):
            self.notices.append(trouble)
