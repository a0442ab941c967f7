"""A game in the window: whose decision it is, and who answers when no person must."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from wartable.bots.players import BOT, HARD
from wartable.core.errors import Refusal
from wartable.core.history import History
from wartable.core.journal import Author, Erase, Note, Play
from wartable.core.orders import ASK, Intervention, Order, Prompt, Result, TimeUp
from wartable.core.recorder import Recorder
from wartable.core.resume import state_after
from wartable.core.setup import HUMAN
from wartable.core.state import PUBLIC, AnyState, Viewer
from wartable.ui.table.privacy import Privacy
from wartable.ui.table.thinker import Thinker
from wartable.ui.table.throwing import Throwing

_LONGEST_FRAME = 2.0
"""A longer gap between frames is a computer asleep, and no time of play."""


class _Question(NamedTuple):
    head: Play
    prompt: Prompt
    kind: str
    reply: Future[Order]


class _Delegation(NamedTuple):
    seat: int
    phase: tuple[int, int | None] | None
    """The round and phase for which it holds; None for one answer."""


class Match:
    def __init__(self, recorder: Recorder, thinker: Callable[[], Thinker]) -> None:
        self.recorder = recorder
        self.history: History = recorder.history
        self.notices = recorder.notices
        self.throwing = Throwing(recorder)
        self.paused = False
        self.stalled: set[int] = set()
        """Seats whose bot has failed. A person may answer for them."""
        self.open_table = False
        """Whether all secrets are shown."""
        self.looking_back: list[Play] | None = None
        """While the timeline is open, the lines up to the one that shows."""
        self.is_umpired = False
        self.script: Callable[[Prompt], Order | None] | None = None
        """A drill's say in what its bots answer."""
        self._past: tuple[Play, AnyState] | None = None
        self._hurried: tuple[int, int] | None = None
        """The seat and round in which `hard` has been told to move now."""
        self._privacy = Privacy()
        self._turned_to: tuple[Play, int, list[int]] | None = None
        self._preferred: int | None = None
        """Of teammates who are asked together, the one who has taken the screen."""
        self._bots_first = False
        self._thinker = thinker
        self._question: _Question | None = None
        self._delegation: _Delegation | None = None
        self._intervention: Intervention | None = None
        self._part_second = 0.0
        self._timed: int | None = None
        # These are asked for in every frame, and can take milliseconds to work out.
        self._standing: tuple[tuple[Play, Prompt, dict[str, str]], Order | None] | None = None
        self._phase_at: tuple[Play, tuple[int, int | None]] | None = None

    @property
    def path(self) -> list[Play]:
        return self.looking_back or self.history.path

    @property
    def is_looking_back(self) -> bool:
        return self.looking_back is not None

    @property
    def is_aside(self) -> bool:
        return self.is_umpired or self.is_looking_back

    @property
    def result(self) -> Result | None:
        return None if self.is_aside else self.recorder.referee.result

    @property
    def is_finished(self) -> bool:
        return self.result is not None

    @property
    def prompt(self) -> Prompt | None:
        """A person's comes first, so that bots wait for a teammate who is still deciding."""
        prompts = () if self.is_aside else self.recorder.referee.prompts
        return min(prompts, key=self._precedence, default=None)

    def _precedence(self, prompt: Prompt) -> tuple[bool, bool]:
        return self._is_person(prompt.seat) == self._bots_first, prompt.seat != self._preferred

    @property
    def teammates(self) -> list[int]:
        """The other seats of the deciding side that are being asked too."""
        referee, now = self.recorder.referee, self.prompt
        side = referee.state.side_of(now.seat) if now else None
        others = (each.seat for each in referee.prompts if now and each.seat != now.seat)
        return [seat for seat in others if side is not None and referee.state.side_of(seat) == side]

    def switch_to(self, seat: int) -> None:
        self._preferred = seat

    def let_bots_go_on(self) -> None:
        self._bots_first = True

    def _forget_precedence(self) -> None:
        """It lasts while those to whom it was given are being asked."""
        referee = self.recorder.referee
        if not referee.mid_order:
            asked = [prompt.seat for prompt in referee.prompts]
            self._bots_first &= not all(map(self._is_person, asked))
            self._preferred = self._preferred if self._preferred in asked else None

    @property
    def person_decides(self) -> bool:
        prompt = self.prompt
        return (
            prompt is not None and self._is_person(prompt.seat) and not self._answers_itself(prompt)
        )

    @property
    def seconds_left(self) -> int | None:
        limit = self.recorder.referee.state.time_limit
        return None if limit is None or self.result else max(0, limit - self.history.clock)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.history.players)) if self._is_person(seat)]

    @property
    def viewer(self) -> Viewer:
        return tuple(range(len(self.history.players))) if self.open_table else self._privacy.viewer

    @property
    def awaited(self) -> int | None:
        """The person who must say that he is there before the table is shown."""
        return self._privacy.awaited if self.person_decides and not self.open_table else None

    def view(self) -> AnyState:
        referee = self.recorder.referee
        if self.looking_back:
            return self.state().view(self.viewer)
        if (prompt := self.prompt) and self.person_decides:
            turn = self.history.head, prompt.seat, self.people
            if turn != self._turned_to:
                self._turned_to = turn
                self._privacy.turn_to(referee.state, prompt.seat, self.people, referee.mid_order)
        view: AnyState = referee.state.view(self.viewer)
        return view

    def state(self) -> AnyState:
        """At the end of `path`, with all its secrets."""
        if not self.looking_back:
            return self.recorder.referee.state
        play = self.looking_back[-1]
        if self._past is None or self._past[0] is not play:
            self._past = play, state_after(self.recorder.rules, self.history, play)
        return self._past[1]

    def remark(self, line: Note | Erase) -> None:
        self.recorder.remark(line)

    def ask_in_secret(self, seat: int) -> None:
        self._privacy.ask_in_secret(self.recorder.referee.state, seat, self.people)

    def admit(self, seat: int) -> None:
        self._privacy.admit(seat)

    def give(self, order: Order) -> None:
        if prompt := self.prompt:
            self.throwing.give(prompt.seat, order)

    def delegate(self, rest_of_phase: bool) -> None:
        if prompt := self.prompt:
            self._delegation = _Delegation(prompt.seat, self._phase() if rest_of_phase else None)

    def intervene(self, intervention: Intervention) -> None:
        """In the middle of an order, it waits for that to finish."""
        if self.recorder.referee.mid_order:
            self._intervention = intervention
            self.notices.append("That takes effect as soon as the order in progress is finished.")
        else:
            self.recorder.intervene(intervention)

    def undo(self) -> None:
        self._delegation = self._intervention = None
        self.recorder.undo()

    def branch(self, at: Play, name: str) -> None:
        self._delegation = self._intervention = None
        self.recorder.branch(at, name)

    def switch(self, branch: int) -> None:
        self._delegation = self._intervention = None
        self.recorder.switch(branch)

    @property
    def can_hurry(self) -> bool:
        return self.prompt is not None and self._thinks_as(self.prompt.seat) == HARD

    def hurry(self) -> None:
        if self.prompt:
            self._hurried = self.prompt.seat, self.recorder.referee.state.round

    def _thinks_as(self, seat: int) -> str:
        is_hurried = self._hurried == (seat, self.recorder.referee.state.round)
        return BOT if is_hurried or self._is_person(seat) else self.history.players[seat]

    def set_player(self, seat: int, player: str) -> None:
        self.stalled.discard(seat)
        self.recorder.set_player(seat, player)

    def run_clock(self, seconds: float, timed: int | None = None) -> bool:
        """The game's, and that of the seat that is `timed`. Gives whether either has ticked."""
        if timed != self._timed and self._timed is not None:
            self.recorder.note_clock()
        self._timed = timed
        if (self.seconds_left is None and timed is None) or self.paused or self.is_aside:
            return False
        whole, self._part_second = divmod(self._part_second + min(seconds, _LONGEST_FRAME), 1)
        self.history.clock += int(whole) * (self.seconds_left is not None)
        if timed is not None:
            self.history.seat_clocks[timed] += int(whole)
        return bool(whole)

    def advance(self, may_answer: bool) -> bool:
        """Let a bot think, and answer if `may_answer`. Gives whether anything has changed."""
        self._forget_precedence()
        prompt, referee = self.prompt, self.recorder.referee
        if prompt is None or self.paused or self.throwing.pending:
            return False
        due = self._intervention or (TimeUp() if self.seconds_left == 0 else None)
        if due and may_answer and not referee.mid_order:
            self._intervention = None
            self.recorder.intervene(due)
            return True
        if self._is_person(prompt.seat) and (order := self._standing_answer(prompt)):
            if may_answer:
                self.throwing.give(prompt.seat, order, by="standing order")
            return may_answer
        if self._delegation and self._delegation.phase not in (None, self._phase()):
            self._delegation = None
            return True
        if self.person_decides:
            return False
        return self._hear_bot(prompt, may_answer)

    def close(self) -> None:
        if self.seconds_left is not None or self._timed is not None:
            self.recorder.note_clock()

    def _hear_bot(self, prompt: Prompt, may_answer: bool) -> bool:
        seat, helping = prompt.seat, self._is_person(prompt.seat)
        asked = self.history.head, prompt, self._thinks_as(seat)
        if self._question is None or self._question[:3] != asked:
            self._question = _Question(*asked, self._ask(prompt, asked[2]))
        if not (may_answer and self._question.reply.done()):
            return False
        reply, self._question = self._question.reply, None
        if helping and self._delegation and self._delegation.phase is None:
            self._delegation = None
        failure = reply.exception()
        if failure is None:
            by: Author = "person" if helping else "bot"
            self.stalled.add(seat)  # Should the rules raise, the same order is not tried for ever.
            try:
                self.throwing.give(seat, reply.result(), by)
            except Refusal as refusal:
                failure = refusal
            else:
                self.stalled.discard(seat)
                self._forget_precedence()
        if failure is not None:
            self._delegation = None
            self.stalled.add(seat)
            name = self.recorder.setup.seats[seat].name
            self.notices.append(
                f"The bot for {name} has stopped, and the seat waits for you. {failure}"
            )
        return True

    def _ask(self, prompt: Prompt, kind: str) -> Future[Order]:
        if self.script and not self._is_person(prompt.seat) and (order := self.script(prompt)):
            scripted = Future[Order]()
            scripted.set_result(order)
            return scripted
        return self._thinker().ask(self.recorder, prompt.seat, kind)

    def _is_person(self, seat: int) -> bool:
        return self.history.players[seat] == HUMAN or seat in self.stalled

    def _standing_answer(self, prompt: Prompt) -> Order | None:
        usual = {s.key: s.default for s in self.recorder.rules.standing_orders if s.default != ASK}
        settings = usual | self.history.standing[prompt.seat]
        asked = self.history.head, prompt, settings
        if settings and (self._standing is None or self._standing[0] != asked):
            view = self.recorder.referee.state.view((prompt.seat,))
            self._standing = asked, view.standing_answer(prompt, settings)
        return self._standing[1] if settings and self._standing else None

    def _answers_itself(self, prompt: Prompt) -> bool:
        delegated = self._delegation is not None and self._delegation.seat == prompt.seat
        return delegated or self._standing_answer(prompt) is not None

    def _phase(self) -> tuple[int, int | None]:
        state, head = self.recorder.referee.state, self.history.head
        if self._phase_at is None or self._phase_at[0] is not head:
            self._phase_at = head, (state.round, state.view(PUBLIC).scene().phase)
        return self._phase_at[1]
