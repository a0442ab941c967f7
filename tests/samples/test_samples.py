"""Files of format 1, which every later release must open.

Never remake one: add a newer beside it. These saves came from the project's root, by

    wartable simulate tests/samples/NAME --games 1 --seed 1 --keep FOLDER OPTIONS

    skirmish     --players random --set players=1 --set turns=2
    flood
    great_war    --set rounds=1
    last_ditch   --set players=1 --set turns=3
    crossroads   --set cost_absent=5 --set cost_not_holding=5
"""

import shutil
from pathlib import Path

import pytest

import wartable
from wartable.cli.main import main
from wartable.core.audit import audit
from wartable.core.saves import read_save
from wartable.rules import rules_named
from wartable.ui.settings import Person, load_settings

HERE = Path(__file__).parent
SCENARIOS = ("skirmish", "flood", "great_war", "last_ditch", "crossroads")
FORCES = (
    "skirmish/forces/combined_arms.toml",
    "flood/forces/veterans.toml",
    "last_ditch/forces/blue_mechanised_600.toml",
    "crossroads/forces/wardens_750.toml",
)
SAVES = (*(f"{name}-1.wartable" for name in SCENARIOS), "what_if-1.wartable")
"""The last has an umpire's edits and a branch, made as in tests/rehearsal/."""
DRILL = "drill.toml"
VARIANT = "club_night.wartable-variant"
"""That of docs/variants.md, with a briefing and a map. Its save has names, notes and real dice."""


@pytest.mark.parametrize("name", [*SCENARIOS, *FORCES, *SAVES, DRILL, VARIANT])
def test_a_sample_is_sound(name):
    assert main(["check", str(HERE / name)]) == 0


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_save_opens_at_its_end(name):
    game = wartable.open_game(HERE / f"{name}-1.wartable", read_only=True)
    assert game.result and game.scene()["pieces"]


def test_a_save_keeps_its_players_notes_clocks_and_real_dice():
    save = read_save(HERE / "club_night-1.wartable", rules_named)
    history = save.history
    assert (history.names[0], history.seat_clocks[0]) == ("Zoë", 75)
    assert [note.look for note in history.notes_at(history.plays[3])] == ["bookmark", "arrow"]
    assert any(play.by_hand for play in history.path) and audit(save)


def test_settings_open_whole(home):
    shutil.copy(HERE / "settings.json", home)
    settings, notice = load_settings()
    assert (settings.scale, settings.clocks, settings.light, notice) == (125, "60", True, "")
    assert settings.people == [Person("Zoë", "#f2dc3c", own_dice=True)]
