"""What the window writes for people to keep: reports, handouts and pictures of the board."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from wartable.content.scenarios import ScenarioData
from wartable.core.history import History
from wartable.core.scene import Scene
from wartable.core.setup import Setup
from wartable.core.state import AnyState
from wartable.lab.workers import Workers
from wartable.ui.screen import Screen
from wartable.ui.screens.saving import Saving


def save_report(screen: Screen, history: History, rules: type[AnyState]) -> None:
    from wartable.ui.reporting import write_battle_report

    name = f"{history.header.setup.title} report {now()}.html"
    save(screen, "report", name, apart(write_battle_report, history, rules))


def save_handout(
    screen: Screen, game: Setup | History, scenario: ScenarioData | None = None
) -> None:
    """A game in progress gives the handout its own table, forces and players' names."""
    from wartable.ui.reporting import write_handout

    title = (game.header.setup if isinstance(game, History) else game).title
    save(
        screen,
        "handout",
        f"{title} handout.html",
        apart(partial(write_handout, scenario=scenario), game),
    )


def save_board_picture(screen: Screen, scene: Scene, history: History, name: str) -> None:
    """`name` is the file's, without its ending."""
    from wartable.ui.stills import write_board

    write = apart(write_board, scene, history.header.setup, history.colours)
    save(screen, "picture", f"{name}.png", write)


def save(
    screen: Screen,
    what: str,
    name: str,
    write: Callable[[Path], None],
    done: Callable[[], None] = lambda: None,
) -> None:
    """Call `write` in a thread, while `screen` waits behind a dialog, and then say where to."""
    screen.app.push(Saving(screen, what, name, write, done))


def apart(write: Callable[..., None], *given: object) -> Callable[[Path], None]:
    """In a process of its own, since painting a board would hold up the window's frames."""
    return partial(_in_a_worker, partial(write, *given))


def now() -> str:
    return time.strftime("%Y-%m-%d %H.%M")


def _in_a_worker(write: Callable[[Path], None], path: Path) -> None:
    workers = Workers(1)
    try:
        workers.submit(write, path).result()
    finally:
        workers.dismiss()
