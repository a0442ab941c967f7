"""Frame times, idle load and memory of the window: python tests/bench/window.py

It uses the display that there is; without one, set SDL_VIDEODRIVER=dummy. Linux only, for memory.
On a busy machine, WARTABLE_CLOCK=cpu counts only the time in which the drawing thread runs.
"""

import math
import multiprocessing
import os
import re
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]

SIZE = (1920, 1080)
FRAMES = 600
SET_UPS = {
    "battlefield": [
        {},
        {"players": 6, "soldiers": 3, "sheets": 4, "objectives": 9},
    ],
    "rising_tide": [{"defenders": "regular", "tide": 3}],
    "hold_the_line": [{"players": 4, "points": "1500", "attackers": "blue"}],
    "mortalis": [{"points": "1500"}],
    "europe_1914": [{}],
}
FIGURES = 150
CLOCK = time.thread_time if os.environ.get("WARTABLE_CLOCK") == "cpu" else time.perf_counter


def megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def measure(app, before_frame, frames=FRAMES):
    """Times of frames that come 60 to the second, each drawn and shown."""
    times = []
    for number in range(frames):
        before_frame(number)
        app.needs_drawing = True
        start = CLOCK()
        app.step(1 / 60)
        times.append(CLOCK() - start)
        time.sleep(max(0, 1 / 60 - times[-1]))
    return times


def report(name, times):
    times = sorted(1000 * seconds for seconds in times)
    median, most = times[len(times) // 2], times[int(len(times) * 0.99)]
    print(f"  {name:<10} median {median:5.1f} ms   99% {most:5.1f} ms   worst {times[-1]:5.1f} ms")


def crowded_table(app, setup):
    """Random play, until a person has a unit to drag on a table with enough figures."""
    from wartable.bots.players import RANDOM
    from wartable.core.guide import Draft, Gesture
    from wartable.core.recorder import Recorder
    from wartable.lab.games import play_on
    from wartable.rules import rules_named
    from wartable.ui import library
    from wartable.ui.table import opening

    path = library.new_save_path(setup.scenario)
    recorder = Recorder.start(rules_named(setup.rules), setup, [RANDOM] * len(setup.seats), path)
    while prompts := recorder.referee.prompts:
        state = recorder.referee.state
        figures = sum(len(piece.models) for piece in state.scene().pieces)
        guide = state.guide(prompts[0], Draft()) if figures >= FIGURES else None
        if guide and Gesture.PICK_SEVERAL in guide.gestures and len(guide.ready) > 8:
            print(f"  {figures} figures")
            for seat in range(len(setup.seats)):
                recorder.set_player(seat, "human")
            return opening.sit_down(app, recorder)
        play_on(recorder)
    raise SystemExit(f"the game ended without {FIGURES} figures on the table")


def drags(driver):
    """The three largest ready units, each carried round and round, to its limit and beyond."""
    import pygame

    afoot = [
        piece
        for piece in driver.pieces.values()
        if piece.id in driver.guide.ready
        and not any(m.carrier or m.picture.startswith("craft/") for m in piece.models)
    ]
    times = []
    for piece in sorted(afoot, key=lambda piece: -len(piece.models))[:3]:
        x, y = piece.models[0].at

        def circle(number, x=x, y=y):
            reach, turn = 5 + 4 * math.sin(number / 23), number / 11
            at = driver.on_table(x + reach * math.cos(turn), y + reach * math.sin(turn))
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))

        driver.carry(driver.on_table(x, y), driver.on_table(x + 2, y))
        assert driver.screen.gestures.is_dragging
        times += measure(driver.app, circle, FRAMES // 2)
        driver.press("Esc")
        driver.drop()
    return times


def army_drags(driver):
    """The three largest ready stacks, each carried round its neighbours and theirs."""
    import pygame

    times = []
    ready = [driver.pieces[number] for number in driver.guide.ready]
    for stack in sorted(ready, key=lambda stack: -stack.count)[:3]:
        x, y = driver.piece(stack.id)

        def circle(number, x=x, y=y):
            reach, turn = 110 + 70 * math.sin(number / 23), number / 17
            at = round(x + reach * math.cos(turn)), round(y + reach * math.sin(turn))
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))

        driver.carry((x, y), (x + 40, y))
        assert driver.screen.gestures.is_dragging
        times += measure(driver.app, circle, FRAMES // 2)
        driver.press("Esc")
        driver.drop()
    driver.press("Tab")  # Spaces stay lit for the zooming and panning.
    return times


def run(scenario, options):
    import pygame

    from tests.ui.driver import Driver
    from wartable.bots.players import by_seat
    from wartable.content.scenarios import find_scenario
    from wartable.rules import set_up
    from wartable.ui.app import App
    from wartable.ui.screens.home import Home
    from wartable.ui.table import opening

    def post(kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def point(at):
        post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))

    def zoom(number):
        if number % 24 == 0:
            point((rng.randrange(200, 1300), rng.randrange(200, 800)))
        if number % 2 == 0:
            turn = 1 if number // 24 % 2 == 0 else -1
            post(pygame.MOUSEWHEEL, x=0, y=turn, precise_y=float(turn))

    def turn_view(number):
        if number % 75 == 0:
            post(pygame.KEYDOWN, key=pygame.K_z, mod=0, unicode="z")

    def pan(number):
        if number == 0:
            post(pygame.MOUSEWHEEL, x=0, y=5, precise_y=5.0)
            post(pygame.MOUSEBUTTONDOWN, pos=(700, 500), button=2)
        point((100 + abs(number * 22 % 2400 - 1200), 150 + abs(number * 13 % 1400 - 700)))

    print(scenario, options or "default")
    rng = Random(1)
    app = App(Home, SIZE)
    setup = set_up(find_scenario(scenario), options, seed=1)
    is_measured = scenario == "rising_tide"
    if is_measured:
        crowded_table(app, setup)
    else:
        opening.start(app, setup, by_seat(setup, ("human", "bot")))
    driver = Driver(app)
    driver.wait()
    has_units = scenario in ("hold_the_line", "mortalis")
    first_round = 3 if scenario == "mortalis" else 2  # By then most reserves have come on.
    while driver.screen.view.round < first_round or len(driver.guide.ready) < (
        6 if has_units else 1
    ):
        assert not driver.screen.dialogs, driver.text
        driver.press("A")
        driver.wait()
    driver.frame(1)  # The view comes to rest.
    driver.press("Tab")
    driver.wait_for_ground()
    report("bare", measure(Bare(app), lambda _: None, 120))
    times = {"dragging": drags(driver)} if is_measured or has_units else {}
    if scenario == "europe_1914":
        times["dragging"] = army_drags(driver)
    times |= {"zooming": measure(app, zoom), "panning": measure(app, pan)}
    post(pygame.MOUSEBUTTONUP, pos=(700, 500), button=2)
    driver.press("F")
    if scenario == "mortalis":
        print(f"  {len(driver.models)} figures")
        times["turning"] = measure(app, turn_view)
    driver.wait_for_ground()

    start, cpu = time.perf_counter(), time.process_time()
    pygame.time.set_timer(pygame.QUIT, 5000, loops=1)
    app.run()
    idle = (time.process_time() - cpu) / (time.perf_counter() - start)

    for seat in range(len(setup.seats)):
        driver.screen.match.set_player(seat, "bot")
    times["animating"] = measure(app, lambda _: None, 2 * FRAMES)
    for name, frames in times.items():
        report(name, frames)
    report("all", [seconds for frames in times.values() for seconds in frames])
    bots = sum(megabytes(child.pid) for child in multiprocessing.active_children())
    print(
        f"  idle {idle:.1%} of a core; peak {megabytes('self'):.0f} MB, and {bots:.0f} MB for bots"
    )
    app.close()


class Bare:
    """A frame that is one blit of the whole window, to compare with."""

    def __init__(self, app):
        self.window = app.window
        self.picture = app.window.get_surface().copy()

    def step(self, seconds):
        self.window.get_surface().blit(self.picture)
        self.window.flip()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = home
        for scenario in sys.argv[1:] or SET_UPS:
            for options in SET_UPS[scenario]:
                # A process each, so that caches start cold and memory is its own.
                process = multiprocessing.get_context("spawn").Process(
                    target=run, args=(scenario, options)
                )
                process.start()
                process.join()
