"""The ways to come to a table: a new game, a save, a replay, and bots that play on and on."""

import gc
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import structs

from wartable.bots.players import BOT, trusted
from wartable.content.drills import is_drill
from wartable.content.scenarios import ScenarioData, find_scenario
from wartable.core.dice import fresh_seed
from wartable.core.errors import BadInput
from wartable.core.orders import Sequel
from wartable.core.recorder import Recorder
from wartable.core.saves import Save, resume, salvage
from wartable.core.setup import Setup
from wartable.lab.drills.coaching import Coach
from wartable.lab.drills.showing import scripted_reply
from wartable.lab.drills.staging import Stage, stage
from wartable.rules import rules_named, with_options
from wartable.ui import library
from wartable.ui.app import App
from wartable.ui.table.match import Match
from wartable.ui.table.replay import Replay
from wartable.ui.table.screen import TableScreen
from wartable.ui.table.tutor import Tutor


def _reseeded(setup: Setup) -> Setup:
    return structs.replace(setup, seed=fresh_seed())


def _show(app: App, table: TableScreen) -> None:
    app.go_home(then=table)
    # What exists now lasts the whole game. Left to the collector, it costs frames to look over.
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def sit_down(app: App, recorder: Recorder) -> None:
    def again() -> None:
        start(app, _reseeded(recorder.setup), recorder.history.players)

    def go_on_to(sequel: Sequel) -> None:
        setup = with_options(recorder.setup, recorder.setup.options | sequel.options)
        start(app, _reseeded(setup), recorder.history.players)

    _show(app, TableScreen(app, Match(recorder, app.thinker), again, go_on_to=go_on_to))
    app.save_path = recorder.file.path if recorder.file else None


def start(app: App, setup: Setup, players: Sequence[str]) -> None:
    rules = rules_named(setup.rules)
    try:
        recorder = Recorder.start(rules, setup, players, library.new_save_path(setup.scenario))
    except BadInput as error:
        recorder = Recorder.start(rules, setup, players)
        recorder.notices.append(f"{error}. This game will not be saved.")
    sit_down(app, recorder)


def go_on(app: App, save: Save, players: Sequence[str]) -> None:
    recorder = resume(save, writing=True)
    for seat, player in enumerate(players):
        if player != recorder.history.players[seat]:
            recorder.set_player(seat, player)
    sit_down(app, recorder)


def rehearse(app: App, staged: Stage, scenario: ScenarioData | None = None) -> None:
    """A drill is not saved: it is short, and begins again from its own file."""

    def to_list() -> None:
        from wartable.ui.screens.drills import Drills

        app.go_home(then=Drills(app, scenario or find_scenario(staged.setup.rules)))

    if staged.drill.save:
        staged = staged._replace(setup=_reseeded(staged.setup))
    coach, again = Coach(staged), partial(rehearse, app, staged, scenario)
    match = Match(coach.recorder, app.thinker)
    match.script = partial(scripted_reply, coach)
    table = TableScreen(app, match, again)
    table.rehearsal.tutor = Tutor(table, coach, to_list)
    _show(app, table)


def open_file(app: App, path: Path) -> None:
    if is_drill(path):
        rehearse(app, stage(path))
        return
    save = salvage(path, rules_named)
    players = trusted(save.history.players)
    if players != save.history.players:
        save.notices.append("A save cannot start a player of your own, so the bot takes its seat.")
    go_on(app, save, players)


def replay(app: App, save: Save) -> None:
    again = partial(replay, app, save)
    _show(app, TableScreen(app, Replay(save), again, unattended=True))


def demonstrate(app: App, setups: Sequence[Setup]) -> None:
    """Bots play the first set-up, unsaved, and then each of the others in turn."""
    setup = _reseeded(setups[0])
    recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
    again = partial(demonstrate, app, [*setups[1:], setup])
    _show(app, TableScreen(app, Match(recorder, app.thinker), again, unattended=True))
