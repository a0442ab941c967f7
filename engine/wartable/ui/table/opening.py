"""The ways to come to a table: a new game, a save and a drill."""

import gc
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import structs

from wartable.bots.players import trusted
from wartable.content.drills import is_drill
from wartable.content.scenarios import ScenarioData, find_scenario
from wartable.core.dice import fresh_seed
from wartable.core.errors import BadInput
from wartable.core.journal import Sitter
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
from wartable.ui.settings import Person
from wartable.ui.table.match import Match
from wartable.ui.table.screen import TableScreen
from wartable.ui.table.tutor import Tutor


def reseeded(setup: Setup) -> Setup:
    return structs.replace(setup, seed=fresh_seed())


def show(app: App, table: TableScreen) -> None:
    app.go_home(then=table)
    _freeze_what_lives()


def _freeze_what_lives() -> None:
    """It lasts the whole game. Left to the collector, it costs frames to look over."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def sit_down(app: App, recorder: Recorder) -> None:
    def people() -> list[Person]:
        return [Person(each.name, each.colour, each.own_dice) for each in recorder.history.sitters]

    def again() -> None:
        start(app, reseeded(recorder.setup), recorder.history.players, people())

    def go_on_to(sequel: Sequel) -> None:
        setup = with_options(recorder.setup, recorder.setup.options | sequel.options)
        start(app, reseeded(setup), recorder.history.players, people())

    show(app, TableScreen(app, Match(recorder, app.thinker), again, go_on_to=go_on_to))
    app.save_path = recorder.file.path if recorder.file else None


def start(app: App, setup: Setup, players: Sequence[str], people: Sequence[Person] = ()) -> None:
    rules = rules_named(setup.rules)
    try:
        recorder = Recorder.start(rules, setup, players, library.new_save_path(setup.scenario))
    except BadInput as error:
        recorder = Recorder.start(rules, setup, players)
        recorder.notices.append(f"{error}. This game will not be saved.")
    for seat, person in enumerate(people):
        if person != Person():
            recorder.remark(Sitter(recorder.history.head.id, seat, *structs.astuple(person)))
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
        staged = staged._replace(setup=reseeded(staged.setup))
    coach, again = Coach(staged), partial(rehearse, app, staged, scenario)
    match = Match(coach.recorder, app.thinker)
    match.script = partial(scripted_reply, coach)
    table = TableScreen(app, match, again)
    table.rehearsal.tutor = Tutor(table, coach, to_list)
    show(app, table)


def open_file(app: App, path: Path) -> None:
    if is_drill(path):
        rehearse(app, stage(path))
        return
    save = salvage(path, rules_named)
    players = trusted(save.history.players)
    if players != save.history.players:
        save.notices.append("A save cannot start a player of your own, so the bot takes its seat.")
    go_on(app, save, players)
