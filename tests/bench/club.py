"""An evening at the club: python tests/bench/club.py [frames|memory] [SCENARIO...]

`frames` times the table with the audience's window open, both at 1920×1080, while bots play and
the presenter points and zooms. `memory` runs 25 games of the demo. See window.py for displays.
"""

import math
import multiprocessing
import os
import re
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]

from tests.bench.window import SIZE, measure, report  # noqa: E402

GAMES = 25


def frames(scenario):
    import pygame

    from tests.ui.driver import Driver
    from wartable.content.scenarios import find_scenario
    from wartable.rules import set_up
    from wartable.ui.app import App
    from wartable.ui.screens.home import Home
    from wartable.ui.table import opening

    def point(number):
        at = round(800 + 400 * math.cos(number / 40)), round(500 + 250 * math.sin(number / 25))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))

    def zoom(number):
        if number % 4 == 0:
            turn = 1 if number // 32 % 2 == 0 else -1
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn, precise_y=float(turn)))

    print(scenario)
    app, setup = App(Home, SIZE), set_up(find_scenario(scenario), {}, seed=1)
    opening.start(app, setup, ["bot"] * len(setup.seats))
    app.open_audience(None)
    app.audience.window.size = SIZE
    driver = Driver(app)
    driver.wait_for_ground()
    assert app.audience.window.get_surface().size == SIZE
    app.speed = 4.0  # More events, and more moves of the camera, in the same frames.
    times = {"playing": measure(app, lambda _: None, 1200)}
    driver.press("Ctrl+S")
    times["spotlight"] = measure(app, point, 300)
    driver.press("Esc")
    times["zooming"] = measure(app, zoom, 300)
    assert app.audience and not driver.screen.dialogs
    for name, each in times.items():
        report(name, each)
    report("all", [seconds for each in times.values() for seconds in each])
    app.close()


def resident(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def memory(*scenarios):
    from wartable.content.scenarios import find_scenario
    from wartable.rules import set_up
    from wartable.ui.app import App
    from wartable.ui.presenting.demo import demonstrate
    from wartable.ui.screens.home import Home
    from wartable.ui.table import playback

    playback._GATHERING = 0  # Or bots' orders on a map of areas would be shown several at a time.
    app = App(Home, (1280, 720))
    app.presents, app.speed = True, math.inf
    demonstrate(app, [set_up(find_scenario(name), {}, seed=0) for name in scenarios])
    sizes = []
    for game in range(1, GAMES + 1):
        table, drawn, size, bots = app.table, set(), 0, 0
        while app.table is table:
            app.step(1 / 60)
            assert not (table.dialogs and not table.match.result), "the demo has stopped"
            drawn.add(table.playback.shown.id)
            if table.match.is_finished and app.table is table:
                bots = sum(resident(child.pid) for child in multiprocessing.active_children())
                size = resident("self") + bots
            time.sleep(0.0005)
        told = f"{table.view.setup.title}: {len(table.match.path)} orders, {len(drawn)} drawn"
        del table
        sizes.append(size)
        print(f"{game:2} {sizes[-1]:5.0f} MB, of which bots {bots:3.0f}. {told}", flush=True)
    print(f"at the end {sizes[-1] / sizes[9] - 1:+.1%} on the tenth")
    app.close()


if __name__ == "__main__":
    from wartable.content.scenarios import shipped_ids

    what, *names = sys.argv[1:] or ["frames"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = home
        if what == "memory":
            memory(*(names or shipped_ids()))
        for name in (names or shipped_ids()) if what == "frames" else ():
            process = multiprocessing.get_context("spawn").Process(target=frames, args=(name,))
            process.start()
            process.join()
