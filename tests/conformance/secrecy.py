"""Checks that a secret makes no difference to anybody who may not know it."""

from random import Random

from tests.conformance.subject import require
from wartable.core.dice import SeededDice
from wartable.core.referee import Transcript
from wartable.core.resume import referee_at
from wartable.core.state import PUBLIC

TWINS = 4


def _viewers(setup):
    return [PUBLIC, *((seat,) for seat in range(len(setup.seats)))]


def check_guess(trial, state, rng):
    viewer = rng.choice(_viewers(trial.setup))
    view = state.view(viewer)
    guess = view.guess(rng)
    require(not guess.problems(), "secret", f"a guess for {viewer} is impossible")
    require(guess.view(viewer).scene() == view.scene(), "secret", "a guess changes the scene")


def check_twins(trial, moment, seat, referee, events):
    """Plays an answer that made a secret again, with other orders and dice.

    The events say who may know what, so this does not trust `view`. Where a viewer's events are
    the same in both games, so must be his scene, his log and his bot's order.
    """
    for number in range(1, TWINS + 1):
        twin = referee_at(trial.subject.rules, trial.setup, trial.players, moment)
        twin.dice, twin.transcript = SeededDice(trial.setup.seed, number), Transcript()
        twin.give(seat, trial.decide(twin, twin.prompt_for(seat), Random(number)))
        for viewer in _viewers(trial.setup):
            games = (referee, events), (twin, twin.transcript.events)
            if viewer == (seat,) or any(_sees_all(viewer, told) for _, told in games):
                continue
            ours, theirs = (_known(viewer, *game) for game in games)
            if ours == theirs:
                ours, theirs = (_shown(trial, viewer, *game) for game in games)
                for part in ours:
                    require(ours[part] == theirs[part], "secret", f"{viewer}'s {part} tells one")


def _sees_all(viewer, events):
    return all(event.visible_to(viewer) for event in events)


def _known(viewer, referee, events):
    return referee.prompts, [
        (e.kind, e.cause, e.seat, e.pieces, e.places, e.facts, e.throws)
        for e in events
        if e.visible_to(viewer)
    ]


def _shown(trial, viewer, referee, events):
    own = [prompt for prompt in referee.prompts if prompt.seat in viewer]
    view = referee.state.view(viewer)
    return {
        "scene": view.scene(),
        "log": [referee.state.narrate(event) for event in events if event.visible_to(viewer)],
        "bot order": [
            decide(view, prompt, Random(0))
            for prompt in own
            for decide in trial.subject.players.values()
        ],
    }
