"""Remakes each scenario's picture for the home screen: python assets/covers/make_covers.py"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent / "engine"))

from wartable.bots.players import BOT  # noqa: E402
from wartable.content.places import ASSETS  # noqa: E402
from wartable.content.scenarios import find_scenario, shipped_ids  # noqa: E402
from wartable.core.recorder import Recorder  # noqa: E402
from wartable.lab.games import play_on  # noqa: E402
from wartable.rules import rules_named, set_up  # noqa: E402
from wartable.ui.stills import board_picture, write_picture  # noqa: E402

ANSWERS = 55
BOARD = (1700, 1065)
CROP = (75, 75, 1550, 915)

if __name__ == "__main__":
    for scenario in map(find_scenario, shipped_ids()):
        setup = set_up(scenario, {}, seed=3)
        recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
        while recorder.referee.answers < ANSWERS:
            play_on(recorder)
        picture = board_picture(recorder.referee.state.scene(), BOARD, lettered=False)
        write_picture(picture.subsurface(CROP), ASSETS / scenario.picture)
