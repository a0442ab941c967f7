"""The time to show any point of a whole bot game: python tests/bench/timeline.py [SCENARIO...]"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]

import pygame  # noqa: E402

from tests.ui.driver import Driver  # noqa: E402
from wartable.content.scenarios import find_scenario, shipped_ids  # noqa: E402
from wartable.core.recorder import Recorder  # noqa: E402
from wartable.lab.games import play_on  # noqa: E402
from wartable.rules import rules_named, set_up  # noqa: E402
from wartable.ui.app import App  # noqa: E402
from wartable.ui.screens.home import Home  # noqa: E402
from wartable.ui.table import opening  # noqa: E402

JUMPS = 200
CLOCK = time.thread_time if os.environ.get("WARTABLE_CLOCK") == "cpu" else time.perf_counter


def measure(window, name):
    setup = set_up(find_scenario(name), {}, 0)
    recorder = Recorder.start(rules_named(name), setup, ["bot"] * len(setup.seats))
    while recorder.referee.prompts:
        play_on(recorder)
    opening.sit_down(window.app, recorder)
    window.click("What if")
    window.wait_for_ground()
    track, rng, times = window.screen.furniture.bottom.anchor("timeline"), Random(0), []
    for _ in range(JUMPS):
        at, start = (rng.randrange(track.left, track.right), track.centery), CLOCK()
        window.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        times.append(1000 * (CLOCK() - start))
        window.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    times.sort()
    orders = len(recorder.history.path)
    median, most, worst = (f"{times[round((JUMPS - 1) * share)]:.0f}" for share in (0.5, 0.99, 1))
    print(f"{name}: {orders} orders; median {median} ms, 99% {most}, worst {worst}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["WARTABLE_HOME"]:
        app = App(Home, (1920, 1080))
        for name in sys.argv[1:] or shipped_ids():
            measure(Driver(app), name)
        app.close()
