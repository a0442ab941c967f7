"""A position as one person may know it, with the rest filled in by lot."""

from random import Random

from msgspec import structs

from wartable.bots.players import BOT
from wartable.core.codec import plain, state_from
from wartable.core.resume import Diverged, Moment, referee_at
from wartable.core.setup import Setup
from wartable.core.state import Viewer
from wartable.rules import rules_named

_MOST_GUESSES = 40


def guessed(setup: Setup, moment: Moment, viewer: Viewer) -> Moment:
    """The guess follows from `setup.seed`, and from nothing that the viewer may not know.

    In mid-order it must also fit what that order has shown so far. If none does, or the order
    has a secret of its own, play goes on from before the order.
    """
    is_open = all(event.visible_to(viewer) for play in moment.since for event in play.events)
    since = moment.since if is_open else []
    if moment.settled is None:
        return Moment(None, None, since)
    rules, rng = rules_named(setup.rules), Random(f"guess {setup.seed}")
    view = state_from(rules, setup, moment.position, moment.settled.version).view(viewer)
    settled = structs.replace(moment.settled, version=view.version)
    for _ in range(_MOST_GUESSES):
        guess = Moment(settled, plain(view.guess(rng).position), since)
        try:
            if since:
                referee_at(rules, setup, [BOT] * len(setup.seats), guess)
        except Diverged:
            continue
        return guess
    return structs.replace(guess, since=[])
