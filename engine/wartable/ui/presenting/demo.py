"""Tables that run by themselves: bot games one after another, and replays."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import structs

from wartable.bots.players import BOT
from wartable.core.recorder import Recorder
from wartable.core.resume import moment_of
from wartable.core.savefile import SaveFile
from wartable.core.saves import Save
from wartable.core.setup import HUMAN, Setup
from wartable.core.state import PUBLIC
from wartable.lab.briefings import slides_for
from wartable.rules import rules_named
from wartable.ui.app import App
from wartable.ui.presenting.attendant import Attendant
from wartable.ui.presenting.briefing import Briefing
from wartable.ui.table.match import Match
from wartable.ui.table.opening import reseeded, show
from wartable.ui.table.replay import Replay
from wartable.ui.table.screen import TableScreen


def demonstrate(app: App, setups: Sequence[Setup], folder: Path | None = None) -> None:
    """After its briefing, bots play the first set-up, unsaved; and then each of the others in
    turn. `folder` is that of a variant, if they are of one."""
    app.go_home()
    app.unburden()
    setup = reseeded(setups[0])
    recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
    slides = slides_for(recorder.referee.state.view(PUBLIC), folder)
    then = partial(demonstrate, app, [*setups[1:], setup], folder)
    table = _let_bots_play(app, recorder, then, True)
    table.presenter.brief(Briefing(slides, runs_itself=True))
    table.refresh()


def brief(app: App, setup: Setup, folder: Path) -> None:
    """On a table that is laid for nothing else, over the screen to which it then returns."""
    setup = structs.replace(setup, seed=setup.seed ^ 1)  # Or it would show the game's first dice.
    recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
    slides = slides_for(recorder.referee.state.view(PUBLIC), folder)
    table = TableScreen(app, Match(recorder, app.thinker))
    table.presenter.brief(Briefing(slides, then=app.pop))
    app.push(table)


def replay(app: App, save: Save, file: SaveFile | None = None, unattended: bool = True) -> None:
    """New notes are kept in `file`. Left `unattended`, it begins again when it has ended."""
    match, again = Replay(save, file), partial(replay, app, save, file, unattended)

    def take_seat(seat: int) -> None:
        """In a game of its own, from the position that shows."""
        setup, moment = save.history.header.setup, moment_of(save.history, match.path[-1])
        players = [HUMAN if each == seat else BOT for each in range(len(setup.seats))]
        recorder = Recorder.start(save.rules, reseeded(setup), players, moment=moment)
        _let_bots_play(app, recorder, again, unattended)

    table = TableScreen(app, match, again)
    table.presenter.transport.take_seat = take_seat
    table.attendant = Attendant(table, again) if unattended else None
    show(app, table)


def _let_bots_play(
    app: App, recorder: Recorder, then: Callable[[], None], unattended: bool
) -> TableScreen:
    match = Match(recorder, app.thinker)

    def take_seat(seat: int) -> None:
        match.set_player(seat, HUMAN)
        table.presenter.end_briefing()
        match.paused = False

    table = TableScreen(app, match, then)
    table.presenter.transport.take_seat = take_seat
    table.attendant = Attendant(table, then) if unattended else None
    show(app, table)
    return table
