"""Every game by key events alone: python tests/bench/keyboard.py games|orders [SCENARIO ...]

games   plays each from the home screen, through the full set-up and two turns, with people in all
        seats and no help from a bot.
orders  finds positions for each kind of order in games between bots and random players, opens
        them in the window, and gives an order of that kind by keys.

It exits 1 if anything could not be done, or the window met an unexpected error.
"""

import os
import sys
import tempfile
from collections import defaultdict
from itertools import cycle, product
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(ROOT)]
os.environ["SDL_VIDEODRIVER"] = "dummy"

from tests.ui.driver import Driver  # noqa: E402
from tests.ui.key_player import KeyPlayer  # noqa: E402
from wartable.bots.players import BOT, RANDOM, built_in  # noqa: E402
from wartable.content.scenarios import find_scenario, shipped_ids  # noqa: E402
from wartable.core.guide import Draft  # noqa: E402
from wartable.core.orders import ASK, Order  # noqa: E402
from wartable.core.recorder import Recorder  # noqa: E402
from wartable.core.resume import moment_of  # noqa: E402
from wartable.core.setup import HUMAN  # noqa: E402
from wartable.rules import rules_named, set_up  # noqa: E402
from wartable.ui.app import App  # noqa: E402
from wartable.ui.screens import new_game  # noqa: E402
from wartable.ui.screens.home import Home  # noqa: E402
from wartable.ui.table import opening  # noqa: E402

TURNS, GAMES, TRIES, LONGEST = 2, 24, 4, 2500


def play(window, scenario):
    player = KeyPlayer(window)
    player.start(scenario.title, "With friends", "Full set-up")
    match = window.screen.match
    while window.screen.view.round <= TURNS and not match.result:
        before = len(match.path)
        player.answer()
        player.wait()
        assert len(match.path) > before, f"an answer was not taken: {window.text}"
    by_cursor = sum(count for (_, by), count in player.given.items() if by == "cursor")
    kinds = len({kind for kind, _ in player.given})
    print(
        f"{scenario.title}: {player.given.total()} orders of {kinds} kinds, {by_cursor} by the "
        f"cursor, up to {window.screen.view.status()}"
    )
    return True


def examples(scenario):
    """Positions, each with an order that was given or offered in it, by the kind of order."""
    options, rules, found = scenario.options.items(), rules_named(scenario.rules), defaultdict(list)
    full = {key: each.full_setup for key, each in options if each.full_setup is not None}
    for seed, whims in zip(range(GAMES), cycle((0.5, 0.1, 1, 0))):
        if seed > 3 and all(found[kind] for kind in rules.order_types):
            break
        rng = Random(seed)
        varied = {key: rng.choice([*each.choices]) for key, each in options if each.choices}
        setup = set_up(scenario, varied | full if seed else full, seed)
        recorder = Recorder.start(rules, setup, [HUMAN] * len(setup.seats))
        for _ in range(LONGEST):
            if not recorder.referee.prompts:
                break
            prompt = recorder.referee.prompts[0]
            view = recorder.referee.state.view((prompt.seat,))
            order = built_in(scenario.rules, RANDOM if rng.random() < whims else BOT)(
                view, prompt, rng
            )
            offered = [button.does for button in view.guide(prompt, Draft()).buttons]
            for each in order, *(does for does in offered if isinstance(does, Order)):
                if len(kept := found[type(each)]) < TRIES and rng.random() < 1 / (
                    1 + 3 * len(kept)
                ):
                    kept.append((setup, moment_of(recorder.history), each))
            recorder.give(prompt.seat, order)
    return found


def gives(window, setup, moment, order):
    rules, seats = rules_named(setup.rules), range(len(setup.seats))
    recorder = Recorder.start(rules, setup, [HUMAN for _ in seats], None, moment)
    for seat, standing in product(seats, rules.standing_orders):
        recorder.set_standing(seat, standing.key, ASK)
    opening.sit_down(window.app, recorder)
    player, match = KeyPlayer(window), window.screen.match
    player.wait()
    before = len(match.path)
    is_found = player.give_one_like(order)
    taken = [play.order["type"] for play in match.path[before:] if play.by == "person"]
    return is_found and taken == [order.type_name()]


def give_each(window, scenario):
    found, kinds = examples(scenario), rules_named(scenario.rules).order_types
    unmet = [kind.__name__ for kind in kinds if not found[kind]]
    missed = [
        kind.__name__
        for kind in kinds
        if found[kind] and not any(gives(window, *example) for example in found[kind])
    ]
    print(f"{scenario.title}: {len(kinds) - len(unmet) - len(missed)} of {len(kinds)} kinds given")
    for heading, names in ("no position found", unmet), ("not given", missed):
        if names:
            print(f"  {heading}: {', '.join(names)}")
    return not (unmet or missed)


if __name__ == "__main__":
    check = {"games": play, "orders": give_each}[sys.argv[1]]
    new_game.fresh_seed = lambda: 11
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = home
        window, log, passed = Driver(App(Home, (1280, 720))), Path(home, "errors.log"), True
        window.app.settings.animation = "off"
        for name in sys.argv[2:] or shipped_ids():
            window.app.go_home()
            passed &= check(window, find_scenario(name))
        window.app.close()
        sys.exit(log.read_text() if log.exists() else not passed)
