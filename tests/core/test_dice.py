from collections import Counter
from itertools import product

import pytest

from wartable.core import dice
from wartable.core.dice import Group, Roll, ScriptedDice, ScriptMismatch, SeededDice
from wartable.core.odds import chance_of, percent, success_chances

TEN = Roll(0, "CU-01", (Group(10),), "to hit")


def test_faces_follow_from_seed_branch_and_number_alone():
    assert SeededDice(1).throw(TEN, 5) == SeededDice(1).throw(TEN, 5)
    keys = list(product(range(3), repeat=3))
    assert len({SeededDice(seed, branch).throw(TEN, n) for seed, branch, n in keys}) == len(keys)


def test_dice_are_fair_and_independent_even_at_the_end_of_a_long_throw():
    roll = Roll(0, "", (Group(40), Group(1, sides=4)), "to hit")
    pairs = Counter(SeededDice(7).throw(roll, number)[-2:] for number in range(4800))
    assert set(pairs) == set(product(range(1, 7), range(1, 5)))
    # With 23 degrees of freedom, fair dice exceed 49.7 once in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 49.7


def test_a_script_gives_its_throws_in_order():
    script, roll = ScriptedDice([[1, 2], [6, 5]]), Roll(0, "", (Group(2),), "to hit")
    assert [script.throw(roll, 0), script.throw(roll, 1)] == [(1, 2), (6, 5)]


@pytest.mark.parametrize("throws", [[], [[1]], [[1] * 9 + [7]], [[0] * 10]])
def test_a_script_that_does_not_fit_names_the_clause(throws):
    with pytest.raises(ScriptMismatch, match="CU-01 asks for 10 dice"):
        ScriptedDice(throws).throw(TEN, 0)


@pytest.mark.parametrize(
    ("steps", "faces", "expected"),
    [
        (lambda: dice.successes(0, 3, 4, "", "to hit"), (3, 4, 6), 2),
        (lambda: dice.total(0, 2, "", "to hit"), (3, 4), 7),
        (lambda: dice.pick(0, 9, "", "to hit"), (9,), 8),
    ],
)
def test_a_rule_gets_what_the_faces_amount_to(steps, faces, expected):
    rolling = steps()
    assert next(rolling).groups[0].count == len(faces)
    with pytest.raises(StopIteration) as stop:
        rolling.send(faces)
    assert stop.value.value == expected


def test_a_players_chance_differs_by_seed_seat_and_answer():
    assert dice.player_rng(1, 2, 3).random() == dice.player_rng(1, 2, 3).random()
    assert len({dice.player_rng(*key).random() for key in product(range(2), repeat=3)}) == 8


@pytest.mark.parametrize("needs", range(9))
def test_odds_are_those_of_counting_every_throw(needs):
    counts = Counter(sum(f >= needs for f in faces) for faces in product(range(1, 7), repeat=3))
    assert success_chances(3, needs) == pytest.approx([counts[n] / 216 for n in range(4)])
    assert chance_of(needs) ** 3 == pytest.approx(counts[3] / 216)


def test_percentages_never_round_to_certainty():
    chances = 0, 0.001, 0.005, 0.5, 0.995, 0.999, 1
    assert [*map(percent, chances)] == ["0%", "<1%", "<1%", "50%", ">99%", ">99%", "100%"]
