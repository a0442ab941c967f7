"""Remakes the home screen's pictures: python assets/covers/make_covers.py [SCENARIO...]"""

import sys
from pathlib import Path

from msgspec.structs import replace

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent / "engine"))

from wartable.bots.players import BOT  # noqa: E402
from wartable.content.covers import cover_of  # noqa: E402
from wartable.content.scenarios import find_scenario, shipped_ids  # noqa: E402
from wartable.core.recorder import Recorder  # noqa: E402
from wartable.lab.games import play_on  # noqa: E402
from wartable.rules import rules_named, set_up  # noqa: E402
from wartable.ui.stills import board_picture, write_picture  # noqa: E402

SIZE = (1550, 915)
TAKES = {
    "battlefield": (55, (1700, 1065), (0.5, 0.5)),
    "rising_tide": (32, (2000, 1300), (0.5, 0.5)),
    "hold_the_line": (60, (1560, 1040), (0.5, 0.7)),
    "europe_1914": (29, (2750, 1710), (0.5, 0.12)),
    "mortalis": (125, (2150, 2150), (0.5, 0.5)),
}
"""The answers that bots give first, the size of the board from which a cover is cut, and the
shares of what is cut away that lie to its left and above it."""
OPTIONS = {"hold_the_line": {"players": 1, "points": "1500"}}

if __name__ == "__main__":
    for scenario in map(find_scenario, sys.argv[1:] or shipped_ids()):
        answers, (width, height), (left, above) = TAKES[scenario.id]
        setup = set_up(scenario, OPTIONS.get(scenario.id, {}), seed=3)
        recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
        while recorder.referee.prompts and recorder.referee.answers < answers:
            play_on(recorder)
        scene = recorder.referee.state.scene()
        fresh = tuple(replace(p, faded=p.faded and not p.models) for p in scene.pieces)
        picture = board_picture(replace(scene, pieces=fresh), (width, height), lettered=False)
        corner = int((width - SIZE[0]) * left), int((height - SIZE[1]) * above)
        write_picture(picture.subsurface(corner, SIZE), cover_of(scenario))
