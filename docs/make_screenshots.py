"""Remakes the manual's pictures from the real window: python docs/make_screenshots.py [NAME...]

A NAME is a scenario, or `presenting`.
"""

import math
import os
import sys
import tempfile
from pathlib import Path

from pygame import Vector2

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent / "engine"), str(HERE.parent)]

from tests.ui.driver import Driver  # noqa: E402
from wartable.bots.players import by_seat  # noqa: E402
from wartable.content.scenarios import find_scenario  # noqa: E402
from wartable.content.showcases import read_showcase  # noqa: E402
from wartable.rules import rules_named, set_up  # noqa: E402
from wartable.ui.app import App  # noqa: E402
from wartable.ui.presenting import demo  # noqa: E402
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


def drag_the_escort(window: Driver) -> bool:
    """Takes up the ready unit that is nearest to the civilians, and holds it towards the summit."""
    civilians = [model.at for model in window.models.values() if model.role == "civilian"]
    afoot = [
        model
        for piece in map(window.pieces.get, window.guide.ready)
        for model in (piece.models if piece else ())
        if len(piece.models) > 2 and model.role != "civilian"
    ]
    if not (civilians and afoot and len(window.guide.ready) > 1):
        return False
    window.frame(1)  # The view comes to rest.
    held = min(afoot, key=lambda model: math.dist(model.at, civilians[0]))
    summit = next(m.at for m in window.models.values() if m.picture == "craft/helicopter")
    goal = Vector2(held.at).move_towards(summit, 5.2)
    window.wait_for_ground()
    window.carry(window.model(held.id), window.on_table(*goal))
    return True


def plan_an_offensive(window: Driver) -> bool:
    """Germany sends three armies, and weighs an attack with a fourth."""
    if "GERMANY" not in window.text or not window.guide.ready:
        return False
    window.wheel(window.ground("Hanover"), 4)
    window.wait_for_ground()
    for home, goal in ("Ruhr", "Belgium"), ("Hanover", "Silesia"), ("Berlin", "Prussia"):
        window.click_at(window.ground(home))
        window.click_at(window.ground(goal))
        window.wait()
    window.click_at(window.ground("Alsace"))
    window.point(window.ground("Lorraine"))
    return True


def aim_a_platoon(window: Driver) -> bool:
    if "End shooting" not in window.text or len(window.guide.ready) < 3:
        return False
    window.frame(1)  # The view comes to rest.
    for _ in window.guide.ready:
        window.press("Tab")
        for target in window.guide.targets:
            window.point(window.model(window.pieces[target].models[0].id))
            if sum(shape.ink == "accent" for shape in window.screen.gestures.preview.shapes) > 2:
                return True
    return False


def aim_a_blast(window: Driver) -> bool:
    if "End shooting" not in window.text:
        return False
    for _ in window.guide.ready:
        window.press("Tab")
        for target in window.guide.targets:
            window.point(window.model(window.pieces[target].models[0].id))
            if len(window.screen.gestures.preview.models) > 2:
                aimed = window.screen.board.camera.to_board(window.app.pointer)
                window.wheel(window.on_table(36, 8), 2)
                window.wait_for_ground()
                window.point(window.on_table(*aimed))
                return True
    return False


TAKES = {
    "battlefield": (1, 3, aim_at_a_tank),
    "rising_tide": (3, 2, drag_the_escort),
    "hold_the_line": (5, 3, aim_a_platoon),
    "mortalis": (3, 2, aim_a_blast),
    "europe_1914": (4, 1, plan_an_offensive),
}
"""The seed, the first turn that will do, and what poses the table if it can."""
OPTIONS = {
    "hold_the_line": {"players": 4, "points": "1500", "attackers": "blue"},
    "mortalis": {"blue_army": "levy", "purple_army": "wardens"},
}


def at_the_table(scenario: str) -> Driver:
    seed, turn, pose = TAKES[scenario]
    app = App(Home, (1920, 1080))
    setup = set_up(find_scenario(scenario), OPTIONS.get(scenario, {}), seed)
    opening.start(app, setup, by_seat(setup, ("human", "bot")))
    window = Driver(app)
    window.wait()
    while window.screen.view.round < turn or not pose(window):
        assert not window.screen.dialogs, window.text
        window.press("A")
        window.wait()
    return window


def on_a_projector() -> Driver:
    """A volley in Battlefield's showcase, once the camera has closed in on it."""
    app = App(Home, (1280, 720))
    app.presents = app.settings.light = True
    demo.replay(app, read_showcase(find_scenario("battlefield"), rules_named))
    window = Driver(app)
    playback = window.screen.playback

    def is_a_volley() -> bool:
        throws = playback.told.throws if playback.animation else ()
        return any(len(throw.faces) > 6 for throw in throws)

    window.until(is_a_volley, seconds=0.5)
    window.frame(0.3)
    window.screen.match.paused = True
    window.until(lambda: not window.screen.board.camera.is_gliding, seconds=0.2)
    return window


if __name__ == "__main__":
    for name in sys.argv[1:] or (*TAKES, "presenting"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["WARTABLE_HOME"] = home
            window = on_a_projector() if name == "presenting" else at_the_table(name)
            window.wait_for_ground()
            window.shot(HERE / f"{name}.jpg")
            window.app.close()
