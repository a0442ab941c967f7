"""Random clicks, drags, keys and resizes in the window: python tests/bench/monkey.py [SEED] [COUNT]

It exits 1, with the error log, if the window met any unexpected error.
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]
os.environ["SDL_VIDEODRIVER"] = "dummy"

from tests.ui.driver import Driver  # noqa: E402
from wartable.ui.app import App  # noqa: E402
from wartable.ui.screens.home import Home  # noqa: E402
from wartable.ui.table.screen import TableScreen  # noqa: E402

KEYS = "Enter Esc Tab Space Left Down Ctrl+Z Ctrl+Y A Shift+A + - ? F2 Backspace " + " ".join(
    "BDEFGHILMNOPQSTVW123456789"
)


def somewhere(window, rng):
    """A control, a piece or a lit place more often than not."""
    screen, roll = window.screen, rng.random()
    if isinstance(screen, TableScreen) and not screen.dialogs and roll < 0.6:
        if window.guide and window.guide.lit and roll < 0.3:
            return rng.choice(screen.board.lit(window.guide)).center
        if window.pieces and roll < 0.15:
            x, y = window.piece(rng.choice(list(window.pieces)))
            return x + rng.randint(-50, 50), y + rng.randint(-50, 50)
        if window.pieces:
            return window.piece(rng.choice(list(window.pieces)))
    spots = [spot for pane in screen.live_panes for spot in pane.spots() if spot.does is not None]
    if spots and roll < 0.9:
        return rng.choice(spots).rect.center
    return rng.randrange(window.app.area.width), rng.randrange(window.app.area.height)


def fidget(window, rng):
    roll = rng.random()
    if roll < 0.55:
        window.click_at(somewhere(window, rng), rng.choice([1] * 9 + [3]))
    elif roll < 0.6:
        with window.holding(rng.choice(["Shift", "Ctrl"])):
            window.drag(somewhere(window, rng), somewhere(window, rng))
    elif roll < 0.7:
        window.drag(somewhere(window, rng), somewhere(window, rng))
    elif roll < 0.93:
        window.press(rng.choice(KEYS.split()))
    elif roll < 0.995:
        window.wheel(somewhere(window, rng), rng.randint(-4, 4))
    else:
        window.resize((rng.randint(640, 1600), rng.randint(360, 1000)))
    window.frame(rng.choice([0.02, 3]))


if __name__ == "__main__":
    seed, count = (*map(int, sys.argv[1:]), *(0, 3000)[len(sys.argv) - 1 :])
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = home
        window, rng, log = Driver(App(Home, (1280, 720))), Random(seed), Path(home, "errors.log")
        for _ in range(count):
            fidget(window, rng)
        window.app.close()
        saves = list(Path(home).glob("saves/*"))
        orders = sum(save.read_text().count('"by":"person"') for save in saves)
        print(f"{count} gestures, {len(saves)} games, {orders} answers accepted")
        sys.exit(log.read_text() if log.exists() else 0)
