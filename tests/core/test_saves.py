import errno
import io
import json
from pathlib import Path

import pytest

from tests.conformance.subject import standing
from tests.core import toy
from tests.core.toy import Act, Cups, Defend, Raid, Rest, Shield
from wartable.core.audit import audit
from wartable.core.dice import total
from wartable.core.errors import BadInput
from wartable.core.facade import Game
from wartable.core.recorder import Recorder
from wartable.core.saves import read_save, resume, salvage


def read(path, rules=Cups):
    return read_save(path, lambda name: rules)


def reopen(path, rules=Cups):
    return resume(read(path, rules), writing=True)


def edit(path, number, change):
    """Replaces a line with bytes, or updates its JSON with a dict."""
    rows = path.read_bytes().split(b"\n")
    if isinstance(change, dict):
        change = json.dumps(json.loads(rows[number - 1]) | change).encode()
    rows[number - 1] = change
    path.write_bytes(b"\n".join(rows))


def test_everything_is_appended_and_comes_back(game, path):
    for act in (
        lambda: game.give(0, Raid(2)),
        game.undo,
        game.redo,
        lambda: game.set_player(1, "bot"),
        lambda: game.set_standing(2, "shield", "never"),
        lambda: (setattr(game.history, "clock", 90), game.note_clock()),
    ):
        before = path.read_bytes()
        act()
        assert path.read_bytes().startswith(before)
        assert path.read_bytes().count(b"\n") == before.count(b"\n") + 1
    again = reopen(path)
    assert standing(again.referee) == standing(game.referee)
    history = again.history
    assert (history.players[1], history.standing[2]) == ("bot", {"shield": "never"})
    assert history.clock == 90


def test_a_last_line_torn_at_any_byte_loses_only_that_answer(game, path):
    game.give(0, Raid(2))
    sound, stood = path.stat().st_size, standing(game.referee)
    game.give(2, Shield(False))
    whole = path.read_bytes()
    for size in range(sound + 1, len(whole) - 1):
        path.write_bytes(whole[:size])
        again = reopen(path)
        assert standing(again.referee) == stood
        assert again.notices == [f"{path}: line 8 was cut short, and is left out."]
        again.give(2, Shield(False))
        assert path.read_bytes() == whole


@pytest.mark.parametrize(
    "resaved",
    [
        lambda content: content[:-1],
        lambda content: b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"),
        lambda content: content + b"\n \n",
    ],
)
def test_a_save_that_an_editor_has_touched_goes_on(game, path, resaved):
    path.write_bytes(resaved(path.read_bytes()))
    again = reopen(path)
    again.give(0, Rest())
    assert not again.notices
    assert reopen(path).referee.prompts == (Act(1),)


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (1, b"a,b", "not a wartable save"),
        (1, {"format": 2}, "newer wartable"),
        (1, {"players": []}, "do not agree"),
        (2, {"position": None}, "refers to play None"),
        (4, b'{"line": "pl', "damaged"),
        (4, b"\xff\0", "damaged"),
        (4, b"[" * 5000, "damaged"),
        (4, {"id": 9}, "its id is 9"),
        (4, {"parent": 7}, "refers to play 7"),
        (4, {"seat": 3}, "no seat 3"),
        (4, {"version": 2}, "newer wartable"),
        (4, {"changes": [[["cups", 9], 1]]}, "do not fit"),
        (4, {"changes": [[["stake"], "x"]]}, "Expected `int`"),
        (4, {"changes": [[["points", 0], -1]]}, "negative points"),
        (4, b'{"line": "head", "to": 8}', "refers to play 8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_damage_is_reported_with_its_line(game, path, number, change, cause):
    edit(path, number, change)
    with pytest.raises(BadInput, match=cause) as error:
        read(path)
    assert (error.value.file, error.value.place) == (path, f"line {number}")


def test_a_whole_last_line_that_does_not_fit_is_damage_even_without_its_newline(game, path):
    edit(path, 6, {"id": 9})
    path.write_bytes(path.read_bytes().rstrip())
    with pytest.raises(BadInput, match="line 6"):
        read(path)


def test_a_saves_scenario_is_a_name_and_never_a_path(game, path):
    path.write_bytes(path.read_bytes().replace(b'"scenario":"cups"', b'"scenario":"../cups"'))
    with pytest.raises(BadInput, match="line 1"):
        read(path)


def test_the_sound_part_goes_on_as_a_new_file(game, path):
    edit(path, 5, b"???")
    damaged = path.read_bytes()
    again = resume(salvage(path, lambda name: Cups), writing=True)
    assert "line 5" in again.notices[0]
    assert again.referee.answers == 2
    toy.play_out(again)
    assert path.read_bytes() == damaged
    assert reopen(path.with_stem("cups-2")).referee.result == again.referee.result


def test_changed_rules_restart_an_unfinished_order(game, path):
    class RollsFirst(Cups):
        version = 2

        def raid(self, seat, target):
            yield from total(seat, 1, "CU-03", "for luck")
            yield from super().raid(seat, target)

    stood = standing(game.referee)
    game.give(0, Raid(2))
    again = reopen(path, RollsFirst)
    assert again.notices == ["The rules have changed, so the unfinished order starts again."]
    assert standing(again.referee) == stood
    assert not reopen(path, RollsFirst).notices
    again.give(0, Raid(2))
    report = audit(read(path, RollsFirst))
    assert (report.refereed, report.trusted) == (1, 6)


def test_an_older_position_is_upgraded_also_within_an_order(game, path):
    class Renamed(Cups):
        version = 2

        @classmethod
        def upgrade(cls, data, version):
            renamed = {"stake" if key == "bet" else key: value for key, value in data.items()}
            return renamed if version == 1 else data

    game.give(0, Raid(2))
    old = path.read_bytes().replace(b'"stake":', b'"bet":').replace(b'["stake"]', b'["bet"]')
    path.write_bytes(old)
    again = reopen(path, Renamed)
    assert (again.referee.prompts, again.referee.state.position.stake) == ((Defend(2),), 1)
    toy.play_out(again)
    assert standing(reopen(path, Renamed).referee) == standing(again.referee)
    assert audit(read(path, Renamed)).trusted == 6


@pytest.fixture
def fill_disk(monkeypatch, path):
    class Full(io.FileIO):
        has_room = True

        def write(self, data):
            if not self.has_room:
                raise OSError(errno.ENOSPC, "No space left on device")
            self.has_room = False
            return super().write(data[:4])

    return lambda: monkeypatch.setattr(Path, "open", lambda self, mode, **_: Full(self, mode))


def test_a_failing_disk_is_told_once_and_caught_up_with(game, path, fill_disk, monkeypatch):
    fill_disk()
    game.give(0, Raid(2))
    game.give(2, Shield(True))
    assert ["No space left" in notice for notice in game.notices] == [True]
    monkeypatch.undo()
    game.give(1, Rest())
    assert game.notices[1:] == ["The game is being saved again."]
    assert standing(reopen(path).referee) == standing(game.referee)


def test_another_program_is_warned_of_a_failing_disk(game, fill_disk, monkeypatch):
    public = Game(game)
    with pytest.warns(UserWarning, match="No space left"):
        fill_disk()
        public.give(0, {"type": "rest"})
    monkeypatch.undo()


def test_a_second_writer_goes_on_in_a_file_of_its_own(game, path):
    other = reopen(path)
    game.give(0, Raid(2))
    other.give(0, Rest())
    assert "cups-2.wartable" in other.notices[0]
    assert reopen(path).referee.prompts == (Defend(2),)
    assert reopen(other.file.path).referee.prompts == (Act(1),)


def test_a_new_game_never_replaces_a_file(game, path):
    before = path.read_bytes()
    with pytest.raises(BadInput, match="exists already"):
        Recorder.start(Cups, toy.setup(), ["human"] * 3, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dice": [[6, 6, 6, 6]]}, "its dice"),
        ({"order": {"type": "raid", "target": 1}}, "the rules refuse"),
        ({"order": {"type": "bribe"}}, "cannot be read"),
        ({"events": [{"kind": "remark", "cause": "", "clause": ""}]}, "its events"),
        ({"changes": []}, "its position"),
        ({"throws": 0}, "does not end where"),
    ],
)
def test_the_audit_finds_an_edited_line(game, path, change, cause):
    game.give(0, Raid(2))
    assert audit(read(path)).refereed == 6
    edit(path, 7, change)
    with pytest.raises(BadInput, match=f"line 7: .*{cause}"):
        audit(read(path))
