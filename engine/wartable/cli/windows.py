"""The commands that open the window: the home screen, `play` and `demo`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wartable.core.errors import BadInput
from wartable.ui.app import App, NoDisplay
from wartable.ui.screens.home import Home

if TYPE_CHECKING:
    from argparse import Namespace


def _in_window(size: tuple[int, int] | None, begin: Callable[[App], None] | None = None) -> int:
    try:
        app = App(Home, size)
    except NoDisplay as error:
        print(
            f"wartable: there is no display to open the window on ({error}). "
            "Commands such as simulate and render need none. See wartable --help.",
            file=sys.stderr,
        )
        return 1
    try:
        if begin:
            begin(app)
        app.run()
    finally:
        app.close()
    return 0


def home() -> int:
    return _in_window(None)


def play(given: "Namespace") -> int:
    from wartable.bots.players import BOT, by_seat, trusted
    from wartable.cli import targets
    from wartable.content.drills import is_drill
    from wartable.core.saves import salvage
    from wartable.core.setup import HUMAN
    from wartable.lab.drills.staging import stage
    from wartable.rules import rules_named
    from wartable.ui.table import opening

    if is_drill(Path(given.game)):
        if given.set or given.players or given.seed is not None:
            raise BadInput("a drill has its own options, seed and players", given.game)
        staged = stage(Path(given.game))
        return _in_window(given.size, lambda app: opening.rehearse(app, staged))
    if not targets.is_save(given.game):
        setup = targets.new_setup(given)
        players = targets.players_of(given, setup, by_seat(setup, (HUMAN, BOT)))
        return _in_window(given.size, lambda app: opening.start(app, setup, players))
    if given.set or given.seed is not None:
        raise BadInput("a save's options and seed are fixed, so --set and --seed cannot be used")
    save = salvage(Path(given.game), rules_named)
    if save.damage and not save.history.path:
        raise save.damage
    targets.tell([str(save.damage)] if save.damage else [])
    players = targets.players_of(given, save.history.header.setup, trusted(save.history.players))
    code = _in_window(given.size, lambda app: opening.go_on(app, save, players))
    return 2 if code and save.damage else code


def demo(given: "Namespace") -> int:
    from wartable.cli import targets
    from wartable.content.scenarios import find_scenario, shipped_ids
    from wartable.content.showcases import read_showcase
    from wartable.core.savefile import SaveFile
    from wartable.rules import rules_named, set_up
    from wartable.ui.presenting.demo import demonstrate, replay

    def in_the_presenters_view(begin: Callable[[App], None], app: App) -> None:
        app.presents = True
        if given.size is None:
            app.window.set_fullscreen(desktop=True)
        begin(app)

    if given.showcase:
        if not given.game or targets.is_save(given.game):
            raise BadInput("--showcase needs a scenario, as in: demo battlefield --showcase")
        begin = partial(replay, save=read_showcase(find_scenario(given.game), rules_named))
    elif given.game and targets.is_save(given.game):
        save = targets.sound_save(given.game)
        if not save.history.path:
            raise BadInput("nothing has been played in this save", given.game)
        begin = partial(replay, save=save, file=SaveFile(save.path, save.content, save.size))
    else:
        scenarios = list(map(find_scenario, [given.game] if given.game else shipped_ids()))
        setups = [set_up(scenario, {}, seed=0) for scenario in scenarios]
        folder = scenarios[0].folder if given.game else None
        begin = partial(demonstrate, setups=setups, folder=folder)
    return _in_window(given.size, partial(in_the_presenters_view, begin))
