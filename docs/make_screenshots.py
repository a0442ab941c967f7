"""Remakes the pictures of the manual from the real window: python docs/make_screenshots.py"""

import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent / "engine"), str(HERE.parent)]

from tests.ui.driver import Driver  # noqa: E402
from wartable.bots.players import by_seat  # noqa: E402
from wartable.content.scenarios import find_scenario  # noqa: E402
from wartable.rules import set_up  # noqa: E402
from wartable.ui.app import App  # noqa: E402
from wartable.ui.screens.home import Home  # noqa: E402
from wartable.ui.table import opening  # noqa: E402


def aim_at_a_tank(window: Driver) -> bool:
    for _ in window.guide.ready:
        window.press("Tab")
        for target in window.guide.targets:
            window.point(window.piece(target))
            if window.all_of("Damaged") and window.all_of(r"Range [2-8] .*") and window.guide.lit:
                return True
    return False


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = home
        app = App(Home, (1920, 1080))
        setup = set_up(find_scenario("battlefield"), {}, seed=5)
        opening.start(app, setup, by_seat(setup, ("human", "bot")))
        window = Driver(app)
        window.wait()
        while window.screen.view.round < 3 or not aim_at_a_tank(window):
            window.press("A")
            window.wait()
        window.wait_for_ground()
        window.shot(HERE / "battlefield.jpg")
        app.close()
