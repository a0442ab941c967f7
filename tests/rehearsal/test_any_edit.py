"""Whatever an umpire tries, in every game. WARTABLE_SOAK=N tries N games of each."""

import os
from contextlib import suppress
from random import Random

import pytest

from tests.rehearsal.games import begun, go_on
from wartable.content.scenarios import shipped_ids
from wartable.core.audit import audit
from wartable.core.codec import plain
from wartable.core.edits import AddPiece, MovePiece, RemovePiece, SetValue
from wartable.core.errors import Refusal
from wartable.core.guide import Draft
from wartable.core.saves import read_save, resume
from wartable.rules import rules_named

pytestmark = pytest.mark.parametrize("name", shipped_ids())


def any_edit(state, rng):
    umpire, seat = state.umpire(), rng.randrange(len(state.setup.seats))
    piece = rng.choice(list(umpire.pieces()) or [0])
    if places := umpire.places():
        where = {"place": rng.randrange(len(places))}
    else:
        left, top, right, bottom = state.scene().board.focus
        where = {"at": (round(rng.uniform(left, right), 2), round(rng.uniform(top, bottom), 2))}
    models = [model.id for model in state.piece(piece).models]
    part = rng.choice([{}, {"count": 1}, {"model": rng.choice(models)} if models else {}])
    whose = rng.choice([{}, {"piece": piece}, {"piece": piece}])
    dials = list(umpire.dials_of(piece) if whose else umpire.dials())
    edits = [
        AddPiece(rng.choice(list(umpire.stock(seat))).kind, seat, **where),
        MovePiece(piece, **where, **part),
        RemovePiece(piece, **part),
    ]
    for dial in rng.sample(dials, min(2, len(dials))):
        edits.append(SetValue(dial.key, rng.choice(dial.values), **whose))
    return rng.choice(edits)


@pytest.mark.parametrize("seed", range(int(os.environ.get("WARTABLE_SOAK", "1"))))
def test_an_edit_is_refused_or_leaves_a_game_that_plays_on_and_replays(name, seed, tmp_path):
    rng, path, kinds = Random(seed), tmp_path / "edited.wartable", set()
    recorder = begun(name, path, answers=6, seed=seed, player="bot" if seed % 2 else "random")
    for _ in range(6):
        for _ in range(0 if recorder.referee.result else 6):
            state, lines = recorder.referee.state, len(recorder.history.plays)
            edit, before = any_edit(state, rng), plain(state.position)
            with suppress(Refusal):
                assert recorder.edit(edit).events[0].text.startswith("The umpire ")
                kinds.add(type(edit))
                assert recorder.referee.state.scene().status
            if len(recorder.history.plays) == lines:
                assert plain(recorder.referee.state.position) == before
        recorder.release()
        for prompt in recorder.referee.prompts:
            assert recorder.referee.state.view((prompt.seat,)).guide(prompt, Draft()).text
        go_on(recorder, 5)
    assert len(kinds) >= 2
    save = read_save(path, rules_named)
    assert audit(save).refereed == len(recorder.history.plays)
    reopened = resume(save, writing=False).referee
    assert plain(reopened.state.position) == plain(recorder.referee.state.position)


def test_undo_takes_back_one_edit_at_a_time(name):
    recorder, positions = begun(name, answers=6), []
    for _ in range(2):
        positions.append(plain(recorder.referee.state.position))
        recorder.edit(RemovePiece(list(recorder.referee.state.umpire().pieces())[-1]))
        assert plain(recorder.referee.state.position) != positions[-1]
    for position in reversed(positions):
        recorder.undo()
        assert plain(recorder.referee.state.position) == position
    assert recorder.referee.prompts


def test_the_turn_can_be_set(name):
    recorder = begun(name)
    recorder.edit(SetValue(next(iter(recorder.referee.state.umpire().dials())).key, 3))
    assert recorder.referee.state.round == 3
