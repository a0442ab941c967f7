"""CPU time of frames at 1920×1080, in each game's largest set-up, from cold caches:
python tests/bench/cold_frames.py [SCENARIO...]

A process of its own opens a save, and from its second frame on each of 1,000 frames zooms, pans or
drags a piece. The time is the drawing thread's: the ground is painted in another.
"""

import math
import multiprocessing
import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]
os.environ["WARTABLE_CLOCK"] = "cpu"

from tests.bench.window import SET_UPS, SIZE, Bare, measure, report  # noqa: E402

FRAMES, STRETCH = 1000, 50
FIRST_ROUND = {"mortalis": 3, "rising_tide": 4}
"""By then most reserves, or many boats, have come."""


def saved_game(name, path):
    """Bots play until a person has several pieces to move."""
    from wartable.content.scenarios import find_scenario
    from wartable.core.guide import Draft, Gesture
    from wartable.core.recorder import Recorder
    from wartable.lab.games import play_on
    from wartable.rules import rules_named, set_up

    setup = set_up(find_scenario(name), SET_UPS[name][-1], seed=1)
    recorder = Recorder.start(rules_named(name), setup, ["bot"] * len(setup.seats), path)
    while True:
        state, prompt = recorder.referee.state, recorder.referee.prompts[0]
        if (
            state.round >= FIRST_ROUND.get(name, 2)
            and len(ready := state.guide(prompt, Draft()).ready) > 2
        ):
            gestures = state.guide(prompt, Draft(piece=ready[0])).gestures
            if Gesture.PATH in gestures or Gesture.CARRY in gestures:
                return recorder.set_player(prompt.seat, "human")
        play_on(recorder)


def run(path):
    import pygame

    from tests.ui.driver import Driver
    from wartable.ui.app import App
    from wartable.ui.screens.home import Home
    from wartable.ui.table.opening import open_file

    def post(kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def circling(middle, reach, number):
        turn = number / 9
        reach *= 1 + 0.6 * math.sin(number / 13)
        at = round(middle[0] + reach * math.cos(turn)), round(middle[1] + reach * math.sin(turn))
        post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))

    def zooming(middle):
        def turn(number):
            way = 1 if number // 5 % 2 == 0 else -1
            post(pygame.MOUSEWHEEL, x=0, y=way, precise_y=float(way))

        app.pointer = middle
        return measure(app, turn, STRETCH)

    def panning(middle):
        post(pygame.MOUSEWHEEL, x=0, y=3, precise_y=3.0)
        post(pygame.MOUSEBUTTONDOWN, pos=(800, 500), button=2)
        times = measure(app, lambda number: circling((800, 500), 250, number), STRETCH)
        post(pygame.MOUSEBUTTONUP, pos=(800, 500), button=2)
        post(pygame.MOUSEWHEEL, x=0, y=-3, precise_y=-3.0)
        return times

    def dragging(middle):
        board = window.screen.board
        for piece in rng.sample(ready, len(ready)):  # A pane may cover one.
            window.frame(1)
            board.camera.reveal(board.spot_of(piece))
            window.frame(1)
            models = window.pieces[piece].models
            middle = window.on_table(*models[0].at) if models else window.piece(piece)
            window.carry(middle, (middle[0] + 40, middle[1]))
            if window.screen.gestures.is_dragging:
                break
            window.drop()
        assert window.screen.gestures.is_dragging
        times = measure(app, lambda number: circling(middle, 80, number), STRETCH)
        window.press("Esc")
        window.drop()
        return times

    app, rng = App(Home, SIZE), Random(0)
    open_file(app, path)
    window, times = Driver(app), {zooming: [], panning: [], dragging: []}
    ready = [number for number in window.guide.ready if number in window.pieces]
    for stretch in range(FRAMES // STRETCH):
        kind = list(times)[stretch % 3]
        times[kind] += kind((500 + 30 * stretch, 450))
    for kind, each in times.items():
        report(kind.__name__, each)
    report("all", [seconds for each in times.values() for seconds in each])
    report("bare", measure(Bare(app), lambda _: None, 120))
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = home
        for name in sys.argv[1:] or SET_UPS:
            print(name, SET_UPS[name][-1] or "", flush=True)
            saved_game(name, path := Path(home, f"{name}-{time.time()}.wartable"))
            process = multiprocessing.get_context("spawn").Process(target=run, args=(path,))
            process.start()
            process.join()
