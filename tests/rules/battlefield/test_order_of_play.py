"""Initiative, each player's go, and the phases."""

import pytest

from tests.rules.battlefield.table import (
    AIRSTRIKE,
    ASSAULT,
    FLIGHT,
    MOVEMENT,
    ORANGE,
    Table,
    attack,
    fly,
    move,
    scoring,
    spawn,
)
from wartable.core.referee import Referee
from wartable.rules.battlefield.game import Battlefield
from wartable.rules.battlefield.orders import Act, ChoosePlace, Done, TakePlace
from wartable.rules.battlefield.position import ALOFT, Phase, Stage


def rolling():
    table = Table(ASSAULT, options={"players": 2})
    table.dice.rolls_initiative = True
    return table


@pytest.mark.rule("BF-09")
def test_each_player_rolls_and_only_those_tied_roll_again():
    table = rolling()
    table.end_turn([3, 4], [1, 1], [6, 1], [4, 4], [2, 2], [3, 1], [1, 1], [6, 6])
    assert table.position.queue == [3, 2, 0, 1]


@pytest.mark.rule("BF-09")
@pytest.mark.parametrize(("dice", "ranking"), [([2, 3], [3, 0, 2, 1]), ([2, 2], [0, 3, 2, 1])])
def test_a_commander_adds_his_bonus_and_wins_a_tie(dice, ranking):
    table = rolling()
    table.soldier("officer", "K5", seat=3)
    table.end_turn([3, 4], [1, 1], [1, 2], dice)
    assert table.position.queue == ranking


@pytest.mark.rule("BF-09", "BF-41")
def test_a_commander_does_not_help_a_teammate():
    table = rolling()
    table.soldier("officer", "E5", seat=0)
    table.end_turn([6, 6], [3, 3], [3, 4], [1, 1])
    assert table.position.queue == [0, 2, 1, 3]


@pytest.mark.rule("BF-09")
def test_only_the_best_commander_counts():
    table = rolling()
    table.soldier("officer", "E5")
    table.soldier("sergeant", "E5")
    table.end_turn([3, 3], [4, 5], [4, 4], [1, 1])
    assert table.position.queue == [1, 0, 2, 3]


@pytest.mark.rule("BF-09", "BF-12")
@pytest.mark.parametrize(
    ("place", "helps"),
    [
        (lambda table: table.spare("officer"), False),
        (lambda table: table.soldier("officer", "E5", hits=1), False),
        (lambda table: table.manned("light_tank", "E5", pilot="officer"), True),
        (lambda table: table.aloft("fighter", pilot="officer"), True),
        (lambda table: table.manned("light_tank", "E5", pilot="officer", hits=1), False),
        (lambda table: table.aboard(table.empty("truck", "E5"), "officer", hits=1), False),
    ],
    ids=[
        "in the pool",
        "disrupted",
        "driving",
        "flying",
        "in a disrupted vehicle",
        "disrupted aboard",
    ],
)
def test_a_commander_must_be_in_play_and_undisrupted(place, helps):
    table = rolling()
    place(table)
    table.end_turn([3, 3], [3, 4], [1, 2], [1, 1])
    assert table.position.queue[0] == (0 if helps else 1)


@pytest.mark.rule("BF-10")
@pytest.mark.parametrize(
    ("firsts", "order"),
    [
        ((True, True, True), [2, 0, 3, 1]),
        ((False, False, False), [1, 3, 0, 2]),
        ((False, True, False), [0, 1, 3, 2]),
    ],
)
def test_from_the_highest_down_each_takes_the_earliest_or_latest_place(firsts, order):
    table = rolling()
    table.end_turn([5, 5], [1, 1], [6, 6], [3, 3])
    for seat, first in zip((2, 0, 3), firsts, strict=True):
        assert table.prompt == ChoosePlace(seat)
        table.give(TakePlace(first))
    for seat in order:
        assert table.prompt == Act(seat)
        table.give(Done())
    assert (table.position.phase, table.position.queue) == (ASSAULT, order)


@pytest.mark.rule("BF-11", "BF-01")
def test_a_player_picks_his_soldiers_then_moves_them_before_the_next_player():
    table = Table(options={"players": 2, "soldiers": 2})
    table.position.turn, table.position.stage = 1, Stage.ARRIVALS
    rifles, officer, sniper, gun = map(table.spare, ("riflemen", "officer", "sniper", "at_gun"))
    table.refuses(spawn(table.spare("riflemen", ORANGE), "B9"), "BF-11")
    table.give(spawn(rifles, "B9"))
    table.refuses(spawn(rifles, "B9"), "BF-11")
    table.refuses(Done(), "BF-11")
    table.give(spawn(officer, "B9"))
    assert table.prompt == Act(0)
    table.refuses(spawn(sniper, "B9"), "BF-42")
    table.give(move(rifles, "C9"))
    table.give(Done())
    table.give(spawn(sniper, "B9"))
    table.refuses(move(officer, "C9"), "BF-11")
    assert [unit.seat for unit in (rifles, officer, sniper, gun)] == [0, 0, 1, 1]


@pytest.mark.rule("BF-42")
def test_all_players_finish_a_phase_before_the_next():
    table = Table()
    planes = [table.aloft("fighter", seat) for seat in (0, 1)]
    for phase in MOVEMENT, FLIGHT, AIRSTRIKE, ASSAULT:
        for seat in 0, 1:
            assert (table.position.phase, table.prompt) == (phase, Act(seat))
            if phase is FLIGHT:
                table.give(fly(planes[seat], ("A1", "N10")[seat]))
            table.give(Done())
    assert (table.position.turn, table.position.phase) == (3, Phase.INITIATIVE)
    assert [plane.where for plane in planes] == [ALOFT, ALOFT]


@pytest.mark.rule("BF-42")
def test_a_unit_moves_once_in_movement_then_attacks_or_moves_again():
    table = Table()
    driver, gunner = table.manned("light_tank", "C5"), table.soldier("riflemen", "F7")
    enemy = table.soldier("riflemen", "H5", seat=1)
    table.refuses(attack(gunner, enemy), "BF-42")
    table.give(move(driver, "D5"))
    table.refuses(move(driver, "E5"), "BF-42")
    table.give(move(gunner, "G7"))
    table.until(ASSAULT)
    table.give(move(driver, "E5"))
    table.refuses(attack(driver, enemy), "BF-42")
    table.give(attack(gunner, enemy), scoring(0, of=6))
    table.refuses(attack(gunner, enemy), "BF-42")
    table.refuses(move(gunner, "F7"), "BF-42")


@pytest.mark.rule("BF-42")
@pytest.mark.parametrize("phase", [FLIGHT, AIRSTRIKE])
def test_ground_units_rest_in_the_air_phases(phase):
    table = Table(phase)
    rifles, enemy = table.soldier("riflemen", "E5"), table.soldier("riflemen", "G5", seat=1)
    table.refuses(move(rifles, "D5"), "BF-42")
    table.refuses(attack(rifles, enemy), "BF-42")


@pytest.mark.rule("BF-42")
def test_a_machine_gun_attacks_twice():
    table = Table(ASSAULT)
    gun, enemy = table.soldier("machine_gun", "E5"), table.soldier("riflemen", "G5", seat=1)
    table.give(attack(gun, enemy), scoring(0, of=8))
    table.give(attack(gun, enemy), scoring(0, of=8))
    table.refuses(attack(gun, enemy), "BF-42")


@pytest.mark.rule("BF-11")
@pytest.mark.parametrize(
    ("phase", "place", "asked"),
    [
        (MOVEMENT, lambda table: table.soldier("at_gun", "E5"), False),
        (MOVEMENT, lambda table: (table.soldier("at_gun", "E5"), table.spare("hero")), True),
        (MOVEMENT, lambda table: table.manned("truck", "E5", disrupted=True), False),
        (
            MOVEMENT,
            lambda table: table.manned("truck", "E5", pilot="armoured_infantry", disrupted=True),
            True,
        ),
        (MOVEMENT, lambda table: table.manned("light_tank", "E5", moved=True), True),
        (MOVEMENT, lambda table: table.soldier("cyclists", "E5", moved=True, points=1), False),
        (
            MOVEMENT,
            lambda table: (
                table.soldier("cyclists", "E5", moved=True, points=1),
                table.empty("truck", "E5"),
            ),
            True,
        ),
        (ASSAULT, lambda table: table.soldier("riflemen", "E5", disrupted=True), False),
        (ASSAULT, lambda table: table.soldier("sniper", "E5", disrupted=True), True),
    ],
    ids=[
        "immobile",
        "hero",
        "pinned",
        "dismount",
        "smoke",
        "moved",
        "board",
        "no target",
        "target",
    ],
)
def test_a_player_is_passed_over_only_when_he_can_do_nothing(phase, place, asked):
    table = Table(phase)
    table.soldier("riflemen", "L5", seat=1)
    place(table)
    referee = Referee(Battlefield(table.battle.setup, table.position), ["human"] * 2)
    referee.begin()
    assert referee.prompts == (Act(0 if asked else 1),)
