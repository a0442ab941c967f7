"""Tables for the tests of an evening at the club."""

from functools import cache

from wartable.bots.players import by_seat
from wartable.content.scenarios import find_scenario
from wartable.core.recorder import Recorder
from wartable.lab.games import play_on
from wartable.rules import rules_named, set_up, with_options
from wartable.ui.table import opening


@cache
def _usual(name):
    return set_up(find_scenario(name), {}, seed=3)


def setup_of(name, **options):
    return with_options(_usual(name), _usual(name).options | options)


def still(window):
    """No motion, and a window that keeps its size in the presenter's view."""
    window.app.settings.animation = "off"
    window.app._fill_screen = lambda fills: window.app._measure()


def sit(window, name, sides=("human",), people=(), **options):
    setup = setup_of(name, **options)
    still(window)
    opening.start(window.app, setup, by_seat(setup, sides), people)
    wait(window)


def wait(window):
    screen = window.screen
    window.until(
        lambda: window.guide or screen.is_covered or screen.dialogs or screen.rehearsal.aside,
        seconds=1,
    )


def played(name, orders, path=None, **options):
    """A game of bots after so many orders, or at its end."""
    setup = setup_of(name, **options)
    recorder = Recorder.start(rules_named(name), setup, ["bot"] * len(setup.seats), path)
    while recorder.referee.prompts and len(recorder.history.path) <= orders:
        play_on(recorder)
    return recorder


def over_the_board(window):
    return " ".join(word for word, _ in window.screen.furniture.caption.words())


def audience_text(window):
    panes = window.app.audience.showing.furniture.panes
    return " ".join(word for pane in panes for word, _ in pane.words())
