"""Objectives, the countdown and the score."""

import pytest

from tests.rules.hold_the_line.table import BLUE, FAIL, ORANGE, Table, shoot
from wartable.core.orders import LastTurn, StopNow
from wartable.rules.hold_the_line import victory


def winners(table):
    return [sector.winner for sector in table.position.sectors]


def scores(table):
    table.referee.intervene(StopNow())
    return table.result.scores


@pytest.mark.rule("HL-31")
@pytest.mark.parametrize(
    ("attacker", "defender", "held"), [(4, 4.1, True), (4.1, 9, False), (1, 4, False)]
)
def test_an_objective_is_held_from_4_inches_with_no_defender_as_near(attacker, defender, held):
    table = Table()
    table.blue("rifle", (10, 37.5 - attacker))
    table.orange("rifle", (10, 38.5 + defender))
    table.start(ORANGE)
    assert winners(table) == [None]
    table.start(BLUE)
    assert winners(table) == [BLUE if held else None]


@pytest.mark.rule("HL-31")
@pytest.mark.parametrize("side", [BLUE, ORANGE])
@pytest.mark.parametrize(
    ("types", "state", "counts"),
    [
        ("light_tank", "moved", True),
        ("light_tank", "bailed", False),
        ("light_tank", "bogged", False),
        ("rifle half_track", "moved", False),
        ("rifle", "pinned", True),
    ],
)
def test_who_holds_and_contests(side, types, state, counts):
    table = Table()
    platoon = table.platoon(side, types, (10, 36))
    platoon.pinned = state == "pinned"
    table.mark(platoon, **({} if platoon.pinned else {state: True}))
    if side == ORANGE:
        table.blue("rifle", (10, 41))
    table.dice.rest = 6
    table.start(BLUE)
    assert (winners(table) == [BLUE]) == (counts == (side == BLUE))


@pytest.mark.rule("HL-14", "HL-15")
def test_the_battle_ends_two_turns_after_an_objective_is_held_even_if_it_is_retaken():
    table = Table()
    table.position.turn = 3
    holders = table.blue("rifle", (10, 36))
    table.start(BLUE)
    table.battle.put(holders.teams[0], table.battle.bases[holders.teams[0]].moved((10, 5)))
    table.orange("rifle", (10, 38))
    for _ in range(3):
        table.end_turn()
    assert (table.position.turn, table.position.side, table.result) == (4, ORANGE, None)
    table.end_turn()
    assert (table.position.turn, table.result.winner, table.result.scores) == (5, BLUE, (6, 1))


@pytest.mark.rule("HL-14", "HL-15")
def test_a_broken_company_starts_the_countdown_and_a_later_event_does_not_restart_it():
    table = Table(2)
    table.lose(2, 1)
    table.start(ORANGE, FAIL)
    assert winners(table) == [BLUE, None]
    table.platoon(1, "rifle", (82, 36))
    for _ in range(3):
        table.end_turn()
    assert (winners(table), table.result) == ([BLUE, BLUE], None)
    table.end_turn()
    assert (table.position.turn, table.position.side, table.result.scores) == (3, ORANGE, (12, 2))


@pytest.mark.rule("HL-14")
@pytest.mark.parametrize(
    ("turns", "words"), [(3, "as Orange begins turn 3"), (2, "after turn 2, the last")]
)
def test_the_countdown_is_told_as_it_will_fall_out_under_the_turn_limit(turns, words):
    table = Table(2, turns=turns)
    table.lose(2, 1)
    table.start(ORANGE, FAIL)
    (event,) = table.events("countdown")
    assert words in table.battle.narrate(event)[1]
    assert words in repr(table.battle.scene().tracker)


@pytest.mark.rule("HL-14")
def test_a_countdown_that_an_umpire_has_skipped_past_still_ends_the_battle():
    table = Table()
    table.position.ends, table.position.turn = (3, BLUE), 5
    table.start(BLUE)
    assert table.result


@pytest.mark.rule("HL-15")
def test_a_sectors_first_result_stands():
    table = Table(2)
    table.lose(0, 1)
    table.platoon(1, "rifle", (10, 36))
    table.start(BLUE, FAIL)
    assert winners(table) == [ORANGE, None]


@pytest.mark.rule("HL-14")
@pytest.mark.parametrize(("y", "expected"), [(5, (1, 6)), (36, (6, 1))])
def test_the_last_turn_ends_the_battle_and_an_objective_then_held_counts(y, expected):
    table = Table(turns=1)
    table.blue("rifle", (10, y))
    table.end_turn()
    assert table.result is None
    table.end_turn()
    assert table.result.scores == expected


@pytest.mark.rule("HL-13", "HL-15")
def test_a_platoon_crosses_a_boundary_and_wins_the_sector_that_it_is_in():
    table = Table(2)
    tanks = table.blue("light_tank", (70, 38))
    table.give(table.move(tanks, 12, 0))
    table.start(BLUE)
    assert winners(table) == [None, BLUE]


@pytest.mark.rule("HL-13")
def test_a_platoon_lost_next_door_counts_in_its_own_sector():
    table = Table(2)
    strays, guards = table.orange("rifle", (90, 20)), table.platoon(1, "rifle", (90, 10))
    table.give(shoot(guards, strays), [6, 1], [1])
    assert [victory.standing(table.battle, n).points for n in (0, 1)] == [(2, 5), (1, 6)]


@pytest.mark.rule("HL-16")
@pytest.mark.parametrize(
    ("seat", "point", "bogged", "expected"),
    [
        (0, (20, 23.9), False, (2, 12)),
        (0, (20, 24.1), False, (2, 7)),
        (1, (20, 24.1), False, (2, 7)),
        (0, (20, 24.1), True, (2, 12)),
    ],
)
def test_an_unsettled_sector_is_drawn_only_with_attackers_in_its_far_half(
    seat, point, bogged, expected
):
    table = Table(2)
    table.mark(table.platoon(seat, "light_tank", point), bogged=bogged)
    assert scores(table) == expected


@pytest.mark.rule("HL-17")
@pytest.mark.parametrize(("lost", "expected"), [(0, (6, 1)), (1, (5, 2)), (2, (4, 3)), (3, (4, 3))])
def test_a_won_sector_scores_by_the_winners_losses(lost, expected):
    table = Table()
    table.position.sectors[0].winner = BLUE
    table.lose(BLUE, lost)
    table.lose(ORANGE, 1)
    assert scores(table) == expected


@pytest.mark.rule("HL-17", "HL-18")
@pytest.mark.parametrize(
    ("lost", "expected", "winner"),
    [((0, 0), (1, 1), None), ((1, 3), (3, 2), BLUE), ((2, 0), (1, 3), ORANGE)],
)
def test_in_a_draw_each_scores_as_the_loser(lost, expected, winner):
    table = Table()
    table.blue("rifle", (20, 30))
    table.lose(BLUE, lost[0])
    table.lose(ORANGE, lost[1])
    assert (scores(table), table.result.winner) == (expected, winner)


@pytest.mark.rule("HL-17")
def test_commanders_and_observers_are_not_platoons_lost():
    table = Table()
    observer = table.observer(table.orange("mortar", (5, 45)), (8, 45))
    for platoon in observer, table.battle.commander(ORANGE):
        table.battle.take_off(platoon.teams[0])
    assert scores(table) == (1, 6)


@pytest.mark.rule("HL-18")
def test_the_authors_example_is_nine_to_eleven():
    table = Table(3, turns=1)
    table.platoon(0, "rifle", (10, 36))
    table.platoon(2, "rifle", (164, 26))
    for seat, lost in {0: 2, 4: 1, 2: 2, 5: 2}.items():
        table.lose(seat, lost)
    table.position.side = ORANGE
    table.end_turn()
    sectors = [victory.standing(table.battle, number).points for number in range(3)]
    assert sectors == [(4, 3), (2, 5), (3, 3)]
    assert (table.result.scores, table.result.winner) == ((9, 11), ORANGE)


@pytest.mark.rule("HL-14")
def test_an_agreed_last_turn_is_played_out_by_both_sides():
    table = Table()
    table.referee.intervene(LastTurn())
    table.end_turn()
    assert table.result is None
    table.end_turn()
    assert (table.position.turn, table.result.scores) == (1, (1, 6))
