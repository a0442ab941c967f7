"""What a long game costs, and how soon one begins: python tests/bench/history.py

The same orders are given in the window, with autosave, at one position: once after 3,000 orders,
and once in a game that begins there. The two take turns, and the time is CPU time.
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]

from tests.ui.driver import Driver  # noqa: E402
from wartable.bots.deciding import decide  # noqa: E402
from wartable.content.scenarios import find_scenario, shipped_ids  # noqa: E402
from wartable.core.recorder import Recorder  # noqa: E402
from wartable.core.resume import moment_of  # noqa: E402
from wartable.lab.games import play_on  # noqa: E402
from wartable.rules import rules_named, set_up  # noqa: E402
from wartable.ui.app import App  # noqa: E402
from wartable.ui.screens.home import Home  # noqa: E402
from wartable.ui.table.match import Match  # noqa: E402
from wartable.ui.table.screen import TableScreen  # noqa: E402

LONG_GAMES = {
    "battlefield": {"players": 6, "soldiers": 5, "turns": 50},
    "europe_1914": {"rounds": 40},
}
HISTORY, ORDERS, LOG_FILLED = 3000, 400, 100


def orders(app, home, name, options):
    setup = set_up(find_scenario(name), options, seed=1)
    rules, bots = rules_named(name), ["random"] * len(setup.seats)
    long = Recorder.start(rules, setup, bots, home / f"{name}-long.wartable")
    while len(long.history.path) < HISTORY or long.referee.mid_order:
        play_on(long)
    moment = moment_of(long.history)
    short = Recorder.start(rules, setup, bots, home / f"{name}-short.wartable", moment)
    tables = [TableScreen(app, Match(each, app.thinker)) for each in (long, short)]
    gc.freeze()  # As the window does, or a collection would fall to one of them by chance.
    spent = {table: [0.0, 0.0] for table in tables}
    for number in range(LOG_FILLED + ORDERS):
        prompt = long.referee.prompts[0]
        order = decide("random", long, prompt)
        for table in tables[:: 1 if number % 2 else -1]:  # The second finds the caches warm.
            start = time.thread_time()
            table.match.recorder.give(prompt.seat, order, "bot")
            saved = time.thread_time()
            table.refresh()
            if number >= LOG_FILLED:
                spent[table][0] += saved - start
                spent[table][1] += time.thread_time() - start
    for what, n in ("given and saved", 0), ("and shown", 1):
        after, without = (1000 * spent[table][n] / ORDERS for table in tables)
        print(f"{name}, {what}: {after:.2f} ms against {without:.2f}: {after / without - 1:+.0%}")


def quick_starts(window):
    for number, name in enumerate(shipped_ids()):
        times = []
        for _ in range(3):
            window.app.go_home()
            window.click("New game", number)
            start = time.perf_counter()
            window.click("Quick start")
            assert isinstance(window.screen, TableScreen)
            times.append(time.perf_counter() - start)
        print(f"{name}, Quick start to the table: {max(times):.2f} s at worst")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WARTABLE_HOME"] = folder
        app = App(Home, (1920, 1080))
        app.settings.animation = "off"
        quick_starts(Driver(app))
        for name, options in LONG_GAMES.items():
            orders(app, Path(folder), name, options)
        app.close()
