"""Who is winning? Bots play the position out in the background, and a panel counts their games."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import structs

from wartable.bots.players import BOT
from wartable.content import places
from wartable.core.dice import fresh_seed
from wartable.core.journal import Play
from wartable.core.panels import Button, Effect, Row, Text, Widget, column, labelled
from wartable.core.resume import moment_of
from wartable.core.state import PUBLIC, Viewer
from wartable.core.wording import capitalised, counted
from wartable.lab.batch import Background, Batch, all_cores
from wartable.lab.games import Plan
from wartable.lab.study import Study
from wartable.ui.kit.widgets import Gap
from wartable.ui.screens.lab import Lab
from wartable.ui.screens.lab_results import rate_rows
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_WIDTH = 262
_ENOUGH = 1000
"""Games, after which the margin is about three points."""


class Chances:
    def __init__(self, screen: "TableScreen", match: Match) -> None:
        self._screen, self._match = screen, match
        self._playing: Background | None = None
        self._asked: Play | None = None
        self._only_for: Viewer | None = None
        """Who asked, if he knows a secret. What it says of the chances is not for the next."""
        self._shown: object = None

    @property
    def can_ask(self) -> bool:
        return not (self._match.path[-1].over or self._screen.is_covered)

    def ask(self) -> None:
        """Bots that were moving would leave the position at once, so the timeline holds them."""
        self.close()
        match = self._match
        if not (match.is_aside or match.person_decides or match.paused):
            self._screen.rehearsal.toggle_timeline()
        plan = self._plan()
        study = Study([plan], range(plan.setup.seed, plan.setup.seed + _ENOUGH))
        self._playing = Background(Batch(study, all_cores()))
        self._asked, view = match.path[-1], match.view()
        has_secret = view.view(PUBLIC).position != view.position or any(
            event.seen_by for play in plan.moment.since for event in play.events
        )
        self._only_for = match.viewer if has_secret else None

    def buttons(self, wrap: Callable[[Effect], Effect] = lambda effect: effect) -> list[Button]:
        ask, send = (wrap(act) if self.can_ask else None for act in (self.ask, self.send_to_lab))
        return [
            Button("Who is winning?", ask, tip="Bots play this position out, many times"),
            Button("Balance lab", send, tip="Study this position, and write a report on it"),
        ]

    def send_to_lab(self) -> None:
        self.close()
        app = self._screen.app
        app.push(Lab(app, self._plan(), start=self._match.path[-1].status))

    def _plan(self) -> Plan:
        match = self._match
        setup = structs.replace(match.recorder.setup, seed=fresh_seed())
        moment, players = moment_of(match.history, match.path[-1]), (BOT,) * len(setup.seats)
        return Plan(setup, players, moment, None, places.failures_folder(), viewer=match.viewer)

    def close(self) -> None:
        if self._playing:
            self._playing.stop()
        self._playing = self._asked = None

    @property
    def _is_stale(self) -> bool:
        return self._asked is not None and self._asked is not self._match.path[-1]

    @property
    def _may_show(self) -> bool:
        return self._only_for in (None, self._match.viewer)

    def update(self) -> bool:
        """Gives whether there is something new to show."""
        if not self._may_show:
            self.close()
        playing = self._playing
        if playing and self._is_stale:
            playing.stop()
        before = self._shown
        self._shown = playing and (playing.study.games, playing.is_running, self._is_stale)
        return self._shown != before

    def panel(self) -> Widget | None:
        playing, asked = self._playing, self._asked
        if playing is None or asked is None or not self._may_show:
            return None
        layout, sides = self._screen.app.layout, (*playing.study.setup.sides, "Draw")
        names = round(max(layout.text_width(side, "body") for side in sides) / layout.scale) + 6
        with playing.batch.lock:
            tally, failures = playing.study.tallies[0], playing.study.failures()
            rates, games = (
                rate_rows(tally, names) if tally.finished else None,
                tally.finished,
            )
        count = counted(games, "game")
        foot: Widget = Text(f"{count} from here. Bots are not people.", "small")
        if playing.batch.stop.is_set():
            again = Button("Ask again", self.ask if self.can_ask else None)
            foot = labelled(Text(f"Stopped after {count}: the position changed.", "warning"), again)
        elif playing.is_running:
            words = f"{count} between bots so far. 95% margins."
            foot = Text(words if games else "Bots are playing the first games from here.", "small")
        trouble = playing.batch.trouble or next(iter(failures), "")
        close = Button("", self.close, icon="close", tip="Close")
        title = column(
            Text("Who is winning?", "strong"), Text(asked.status, "small"), Gap(_WIDTH), gap=0
        )
        return column(
            Row((title, close), grow=(0,)),
            rates,
            foot,
            Text(capitalised(trouble), "warning") if trouble else None,
            gap=4,
        )
