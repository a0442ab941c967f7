import gc

import pygame
import pytest

from tests.rules.battlefield.table import ASSAULT, Table
from tests.ui import toy_table
from tests.ui.club import still
from tests.ui.driver import Driver
from wartable.core.codec import plain
from wartable.core.journal import Header, Play
from wartable.core.savefile import SaveFile
from wartable.rules.battlefield import forces
from wartable.ui.app import App
from wartable.ui.screens import new_game
from wartable.ui.screens.home import Home
from wartable.ui.table import opening
from wartable.ui.table.thinker import Thinker


@pytest.fixture(scope="session")
def thinker():
    """Bots remember nothing, so one process serves every test, and each is spared its start."""
    shared = Thinker()
    yield shared
    shared.close()


@pytest.fixture
def window(home, monkeypatch, thinker):
    """The home screen. The test fails if the window logs an error that it has not removed."""
    monkeypatch.setattr(App, "thinker", lambda app: thinker)
    monkeypatch.setattr(new_game, "fresh_seed", lambda: 11)
    monkeypatch.setattr(opening, "_freeze_what_lives", gc.collect)  # It would thaw the suite.
    app = App(Home, (1366, 768))
    yield Driver(app)
    app.close()
    log = home / "errors.log"
    assert not log.exists(), log.read_text()


@pytest.fixture
def sit_at(window, tmp_path):
    """Opens a small position of Battlefield, by dropping its save on the window."""

    def sit(table, players=None):
        battle = table.battle
        for team in 0, 1:
            models = [unit.type for unit in battle.units if unit.team == team]
            lacking = forces.budget(battle).soldiers - forces.spending(battle.kit, models).soldiers
            for _ in range(lacking):
                table.spare("riflemen", team)
        first = Play(
            id=0,
            parent=None,
            by="referee",
            version=battle.version,
            position=plain(table.position),
            answers=0,
            throws=0,
        )
        players = players or ("human",) * len(battle.setup.seats)
        path = tmp_path / "position.wartable"
        SaveFile.create(path, Header(setup=battle.setup, players=players), [first])
        window.post(pygame.DROPFILE, file=str(path))
        window.wait()
        return path

    return sit


@pytest.fixture
def skirmish(window, sit_at):
    """The save of two riflemen a side, which is open in the window without motion."""
    table = Table(ASSAULT, objectives={"H8": 1})
    for place, seat in ("E5", 0), ("H5", 1), ("A1", 0), ("N10", 1):
        table.soldier("riflemen", place, seat=seat)
    still(window)
    return sit_at(table)


@pytest.fixture
def drill(window):
    """The state of a toy game on a measured table, which is open in the window."""
    state = toy_table.sit_down(window.app)
    window.frame()
    return state
