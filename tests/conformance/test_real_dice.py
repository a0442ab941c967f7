"""Every game can be played with real dice, given as faces or as successes."""

from random import Random

import pytest

from wartable.bots.players import RANDOM
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.core.audit import audit
from wartable.core.journal import Sitter
from wartable.core.real_dice import DiceWanted, checked_successes
from wartable.core.recorder import Recorder
from wartable.core.saves import read_save, resume
from wartable.lab.games import decide
from wartable.rules import rules_named, set_up

THROWS = 40


def by_hand(roll, rng):
    faces = ()
    for group in roll.groups:
        shown = [rng.randint(1, group.sides) for _ in range(group.count)]
        successes = str(sum(map(group.succeeds, shown))) if roll.counts else ""
        faces += checked_successes(group, successes) if successes else tuple(shown)
    return faces


@pytest.mark.parametrize("name", shipped_ids())
def test_a_game_with_real_dice_is_saved_refereed_again_and_resumed(name, tmp_path):
    scenario, path, rng = find_scenario(name), tmp_path / "game.wartable", Random(1)
    setup = set_up(scenario, {"players": 1} if "players" in scenario.options else {}, seed=2)
    recorder = Recorder.start(rules_named(name), setup, [RANDOM] * len(setup.seats), path)
    for seat in range(len(setup.seats)):
        recorder.remark(Sitter(0, seat, own_dice=True))
    typed = []
    while recorder.referee.prompts and len(typed) < THROWS:
        prompt, thrown = recorder.referee.prompts[0], {}
        order = decide(RANDOM, recorder, prompt)
        while True:
            try:
                recorder.give(prompt.seat, order, "person", thrown)
                break
            except DiceWanted as wanted:
                thrown[wanted.number] = by_hand(wanted.roll, rng)
        typed += thrown.values()

    save = read_save(path, rules_named)
    assert len(typed) > 10
    assert [play.dice[n] for play in save.history.path for n in play.by_hand] == typed
    assert audit(save).refereed == len(save.history.path)
    assert resume(save, writing=False).referee.state.position == recorder.referee.state.position
