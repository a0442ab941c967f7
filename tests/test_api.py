import re
from pathlib import Path

import pytest

import wartable
from wartable.rules import rules_named

MANUAL = (Path(__file__).parent.parent / "docs/programs.md").read_text(encoding="utf-8")


def test_the_manual_has_every_public_name_and_order():
    assert all(getattr(wartable, name).__name__ == name for name in wartable.__all__)
    orders = [kind.type_name() for kind in rules_named("battlefield").order_types]
    assert [name for name in wartable.__all__ + orders if f"`{name}" not in MANUAL] == []


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(example, names)
    game = names["game"]
    assert game.result and wartable.open_game("first.wartable").result == game.result
    fresh = wartable.load_scenario("battlefield").start(seed=1)
    (prompt,), before = fresh.prompts(), fresh.scene()
    assert names["decide"](fresh, prompt, names["Random"](0)) in fresh.orders(prompt["seat"])
    assert (fresh.prompts(), fresh.scene()) == ([prompt], before)


@pytest.mark.parametrize("order", [None, {"type": "nap"}, {"type": "done"}])
def test_a_wrong_order_is_a_refusal(order):
    game = wartable.load_scenario("Battlefield").start(seed=1)
    with pytest.raises(wartable.Refusal):
        game.give(game.prompts()[0]["seat"], order)
