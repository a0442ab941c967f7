"""Random clicks, drags, keys and resizes in the window: python tests/bench/monkey.py [SEED] [COUNT]

Over half are aimed at live controls and pieces. It exits 1 if the window meets an unexpected error
or is stuck, or if a screen is never reached. Files go to a folder of its own, and nothing is
opened outside the window.
"""

import os
import sys
import tempfile
import time
import webbrowser
from collections import Counter
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame  # noqa: E402

from tests.ui import driver  # noqa: E402
from wartable.core.guide import Draft  # noqa: E402
from wartable.core.orders import Order  # noqa: E402
from wartable.core.recorder import Recorder  # noqa: E402
from wartable.ui import dropping  # noqa: E402, F401 (it brings in every screen)
from wartable.ui.app import App  # noqa: E402
from wartable.ui.screen import Screen  # noqa: E402
from wartable.ui.screens.home import Home  # noqa: E402
from wartable.ui.screens.saving import Saving  # noqa: E402
from wartable.ui.table.match import Match  # noqa: E402
from wartable.ui.table.screen import TableScreen  # noqa: E402

KEYS = (
    *("Enter", "Enter", "Esc", "Tab", "Space", "Left", "Right", "Up", "Down", "Backspace"),
    *("A", "A", "A", "Page Up", "Page Down", "+", "-", "?", "[", "]"),
    *(f"F{number}" for number in range(2, 11)),
    *(f"Ctrl+{letter}" for letter in "ZYBPSDLMTG"),
    *(f"Shift+{letter}" for letter in "AHTWU"),
    *"BCDEFGHIJLMNOPQRSTVWZ123456",
)
TYPED = "Zoë", "<b>&", "=1+1", "12", "a = 3", "../x", "0,5"
GESTURES_TO_A_RESIZE, GESTURES_TO_A_VISIT = 450, 200
PATIENCE = driver.PATIENCE = 300  # A report takes a while on a busy machine.


def somewhere(window, rng, counts):
    screen, roll = window.screen, rng.random()
    at_table = isinstance(screen, TableScreen) and not (screen.dialogs or screen.is_covered)
    spots = [spot for pane in screen.live_panes for spot in pane.spots() if spot.does is not None]
    if roll > 0.82 or not spots:
        return rng.randrange(window.app.area.width), rng.randrange(window.app.area.height)
    counts["aimed points"] += 1
    if at_table and roll < 0.55 and window.pieces:
        guide = window.guide
        if guide and guide.lit and roll < 0.25 and (lit := screen.board.lit(guide)):
            return rng.choice(lit).center
        live = [n for n in (*guide.ready, *guide.targets) if n in window.pieces] if guide else []
        x, y = window.piece(rng.choice(live or list(window.pieces)))
        return (x + rng.randint(-50, 50), y + rng.randint(-50, 50)) if roll < 0.3 else (x, y)
    if at_table and roll < 0.76:  # The orders' own buttons, more often than the table's tools.
        giving = [spot for spot in spots if isinstance(spot.does, Order | Draft) or spot.key == "A"]
        spots = giving or spots
    return rng.choice(spots).rect.center


def fidget(window, rng, counts):
    roll, aimed = rng.random(), counts["aimed points"]

    def point():
        return somewhere(window, rng, counts)

    if roll < 0.55:
        window.click_at(point(), rng.choice([1] * 9 + [3]))
    elif roll < 0.58:
        with window.holding(rng.choice(["Shift", "Ctrl"])):
            window.drag(point(), point())
    elif roll < 0.7:
        window.drag(point(), point())
    elif roll < 0.95:
        window.press(rng.choice(KEYS if rng.random() < 0.5 else ("Esc", "Enter", "A", "Tab")))
    elif roll < 0.97:
        window.type(rng.choice(TYPED))
    else:
        window.wheel(point(), rng.randint(-4, 4))
    counts["aimed"] += counts["aimed points"] > aimed
    window.frame(rng.choice([0.02, 3]))


def leave(window):
    """A window is not stuck if the way home can be taken, and then its controls answer."""
    deadline = time.monotonic() + PATIENCE
    while not (isinstance(window.screen, Home) and not window.screen.dialogs):
        assert time.monotonic() < deadline, f"stuck in {window.screen}: {window.text}"
        if window.all_of("Home screen"):
            window.click("Home screen")
        elif isinstance(window.screen, TableScreen) and window.screen.dialogs == []:
            window.press("Esc")
        else:
            window.press("Enter" if window.all_of("OK") and not window.all_of("Cancel") else "Esc")
        window.frame(1)


def begin(window, rng):
    """Most visits go straight to a table, where most can go wrong."""
    window.app.change_setting("scale", 0)
    window.resize((1280, 720))
    window.screen.body.scroll_to(0)
    window.screen.refresh()
    window.click("New game", rng.randrange(5))
    ways = ("Quick start",) * 8 + ("Full set-up", "Forces", "Maps", "Make a variant")
    if window.all_of(way := rng.choice(ways)):
        window.click(way)


def wait_for_a_say(window):
    """Gestures are not spent on a file that is being written, nor all on watching bots."""
    screen = window.screen
    if isinstance(screen, Saving):
        window.until(lambda: "Writing the" not in window.text)
    elif isinstance(screen, TableScreen) and isinstance(screen.match, Match):
        for seat in range(len(screen.match.history.players)) if not screen.dialogs else ():
            if screen.match.history.players[seat] != "human" and screen.view.round % 3:
                screen.match.set_player(seat, "human")


def kinds_of(screen):
    below = screen.__subclasses__()
    return {name for kind in below for name in kinds_of(kind)} if below else {screen.__name__}


def run(seed, count, home):
    counts, seen, give = Counter(), Counter(), Recorder.give

    def counted(recorder, seat, order, by="person", *more):
        play = give(recorder, seat, order, by, *more)
        counts["orders"] += by == "person"
        return play

    Recorder.give, webbrowser.open = counted, lambda address: None
    window, rng = driver.Driver(App(Home, (1280, 720))), Random(seed)
    window.app._fill_screen = lambda fills: window.app._measure()
    for number in range(1, count + 1):
        fidget(window, rng, counts)
        seen[type(window.screen).__name__] += 1
        wait_for_a_say(window)
        if number % GESTURES_TO_A_RESIZE == 25:
            window.resize((rng.randint(640, 1500), rng.randint(360, 900)))
            counts["resizes"] += 1
        if number % GESTURES_TO_A_VISIT == 0:
            leave(window)
            begin(window, rng)
    window.app.close()
    missed = sorted(kinds_of(Screen) - set(seen))
    print(f"{count:,} gestures, {counts['aimed']:,} aimed, {counts['resizes']} resizes")
    print(f"{counts['orders']:,} orders accepted; screens {dict(seen)}; never reached {missed}")
    return (log.read_text() if (log := Path(home, "errors.log")).exists() else 0) or bool(missed)


if __name__ == "__main__":
    seed, count = (*map(int, sys.argv[1:]), *(0, 3000)[len(sys.argv) - 1 :])
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = os.environ["HOME"] = home
        pygame.display.init()
        sys.exit(run(seed, count, home))
