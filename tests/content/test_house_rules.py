import shutil

import pytest

from wartable.content.house_rules import house_rules, listing, rulebook_for, rulebook_for_game
from wartable.content.rulebook import rulebook_of
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.content.variants import new_variant
from wartable.rules import set_up


@pytest.fixture
def variant(home):
    return new_variant("Ours", find_scenario("battlefield"))


@pytest.mark.parametrize("name", shipped_ids())
def test_a_variant_that_changes_nothing_has_the_usual_rulebook(home, name):
    assert rulebook_for(new_variant("Ours", find_scenario(name))) == rulebook_of(name)


def test_what_is_changed_added_and_taken_out_is_listed(variant):
    (variant.folder / "tables.toml").write_text("format = 1\n[attacks]\nbands = [2, 4, 9]\n")
    (variant.folder / "units.toml").write_text(
        'format = 1\nremove = ["sniper"]\n[riflemen]\ncost = 4\n[cooks]\nname = "Cook"\n'
    )
    assert house_rules(variant) == [
        ("Attacks · bands", "2, 4, 9", "1, 4, 8", ["BF-45"]),
        ("Riflemen · cost", "4", "3", []),
        ("Units · cooks", "new", "none", []),
        ("Units · sniper", "taken out", "in the game", []),
    ]
    assert len(listing(variant)[0].blocks[1].rows) == 5


def test_a_game_whose_variant_is_damaged_or_gone_says_that_numbers_may_differ(variant):
    setup = set_up(variant, {}, seed=0)
    (variant.folder / "tables.toml").write_text("format = ")
    assert "ours may change the numbers" in rulebook_for_game(setup)[0].words
    shutil.rmtree(variant.folder)
    assert "ours may change the numbers" in rulebook_for_game(setup)[0].words
