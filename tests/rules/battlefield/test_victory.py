"""Objectives, the end of the game, and who wins."""

import pytest
from msgspec import structs

from tests.rules.battlefield.table import ASSAULT, BLUE, ORANGE, PROFILES, Table, spawn
from wartable.core.orders import Concede, LastTurn, StopNow, TimeUp
from wartable.rules.battlefield.orders import Act
from wartable.rules.battlefield.position import Phase


def holders(table):
    return [objective.holder for objective in table.position.objectives]


def outcome(table):
    table.end_turn()
    return table.referee.result.winner, table.referee.result.scores


def last_turn(objectives=None, **options):
    return Table(ASSAULT, objectives=objectives, options={"turns": 2} | options)


@pytest.mark.rule("BF-08")
def test_a_spawning_point_is_never_captured():
    table = Table(ASSAULT, options={"turns": 4})
    table.soldier("riflemen", "B9", seat=1)
    rifles = table.spare("riflemen")
    table.next_turn()
    table.next_turn()
    table.give(spawn(rifles, "B9"))
    assert outcome(table) == (None, (0, 0))


@pytest.mark.rule("BF-28")
@pytest.mark.parametrize(
    ("place", "holder"),
    [
        (lambda table: table.soldier("riflemen", "G5"), BLUE),
        (lambda table: table.soldier("riflemen", "G5", seat=1, hits=1), ORANGE),
        (lambda table: table.manned("truck", "G5"), BLUE),
        (lambda table: table.aboard(table.empty("truck", "G5", ORANGE)), BLUE),
        (lambda table: table.soldier("riflemen", "F5"), None),
        (lambda table: table.soldier("riflemen", "G5", hits=2), None),
        (lambda table: table.empty("truck", "G5"), None),
        (lambda table: table.flying("fighter", "G5"), None),
    ],
    ids=["soldier", "disrupted", "vehicle", "stolen", "beside", "killed", "empty", "aircraft"],
)
def test_what_captures_a_neutral_objective(place, holder):
    table = Table(objectives={"G5": None})
    place(table)
    table.until(ASSAULT, seat=1)
    assert holders(table) == [None]
    table.end_turn()
    assert holders(table) == [holder]


@pytest.mark.rule("BF-28")
@pytest.mark.parametrize(
    ("place", "holder"),
    [
        (lambda table: table.soldier("riflemen", "G5", seat=1), None),
        (lambda table: table.manned("truck", "G5", seat=1), None),
        (lambda table: table.soldier("riflemen", "H5", seat=1), BLUE),
        (lambda table: table.empty("truck", "G5", ORANGE), BLUE),
        (lambda table: table.flying("fighter", "G5", seat=1), BLUE),
    ],
    ids=["soldier", "vehicle", "beside", "empty", "aircraft"],
)
def test_what_contests_an_objective(place, holder):
    table = Table(ASSAULT, objectives={"G5": None})
    table.soldier("riflemen", "G5")
    place(table)
    table.end_turn()
    assert holders(table) == [holder]


@pytest.mark.rule("BF-29")
def test_an_enemy_objective_turns_neutral_and_is_captured_a_turn_later():
    table = Table(ASSAULT, objectives={"G5": ORANGE})
    table.soldier("riflemen", "G5")
    for holder in None, BLUE, BLUE:
        table.end_turn()
        assert holders(table) == [holder]


@pytest.mark.rule("BF-29")
def test_an_objective_left_or_contested_keeps_its_state():
    table = Table(ASSAULT, objectives={"G2": BLUE, "G5": ORANGE, "G8": None})
    table.soldier("riflemen", "G5")
    table.soldier("riflemen", "G5", seat=1)
    table.end_turn()
    assert holders(table) == [BLUE, ORANGE, None]


@pytest.mark.rule("BF-30")
def test_the_game_ends_with_its_last_turn():
    table = Table(options={"turns": 3})
    table.end_turn()
    assert (table.referee.result, table.battle.time_limit) == (None, None)
    table.end_turn()
    assert (table.position.turn, table.referee.result.ended_early) == (3, "")


@pytest.mark.rule("BF-30")
def test_a_timed_game_has_no_turn_limit_and_finishes_its_turn():
    table = Table(options={"turns": 2, "minutes": 90})
    table.next_turn()
    assert table.battle.time_limit == 90 * 60
    table.referee.intervene(TimeUp())
    assert (table.prompt, table.battle.time_limit) == (Act(0), None)
    table.end_turn()
    assert (table.position.turn, table.referee.result.ended_early) == (3, "")


@pytest.mark.rule("BF-30")
def test_the_clock_does_not_run_during_set_up():
    assert Table(Phase.SHEETS, options={"minutes": 60}).battle.time_limit is None


@pytest.mark.rule("BF-30")
@pytest.mark.parametrize(("intervention", "scores"), [(LastTurn(), (1, 0)), (StopNow(), (0, 0))])
def test_the_players_may_agree_to_end_after_this_turn_or_at_once(intervention, scores):
    table = Table(objectives={"G5": None})
    table.soldier("riflemen", "G5")
    table.referee.intervene(intervention)
    assert outcome(table) == (BLUE, scores)
    assert table.position.turn == 2
    assert "agreed" in table.referee.result.ended_early


@pytest.mark.rule("BF-30")
@pytest.mark.parametrize("side", [BLUE, ORANGE])
def test_a_team_that_concedes_loses_even_when_ahead(side):
    table = Table(objectives={"G5": side})
    table.referee.intervene(Concede(side))
    assert (table.referee.result.winner, table.referee.prompts) == (1 - side, ())


@pytest.mark.rule("BF-31")
@pytest.mark.parametrize(("team", "scores"), [(BLUE, (2, 1)), (ORANGE, (1, 2))])
def test_more_objectives_beat_more_points(team, scores):
    table = last_turn({"G2": team, "G5": team, "G8": 1 - team, "J8": None})
    table.manned("medium_tank", "G8", seat=1 - team)
    assert outcome(table) == (team, scores)


@pytest.mark.rule("BF-31")
@pytest.mark.parametrize(
    ("counted", "expected"), [("captured", (ORANGE, (1, 3))), ("occupied", (BLUE, (1, 0)))]
)
def test_as_written_only_objectives_stood_on_alone_score(counted, expected):
    table = last_turn({"G2": BLUE, "G5": ORANGE, "G8": ORANGE, "J8": ORANGE}, scoring=counted)
    table.soldier("riflemen", "G2")
    table.soldier("riflemen", "G5")
    table.soldier("sniper", "G5", seat=1)
    assert outcome(table) == expected


@pytest.mark.rule("BF-31")
@pytest.mark.parametrize(
    ("place", "points"),
    [
        (lambda table: table.soldier("paratroops", "E5"), 8 - 2),
        (lambda table: table.empty("half_track", "E5"), 6),
        (lambda table: table.manned("half_track", "E5"), 6 + 3),
        (lambda table: table.aboard(table.empty("half_track", "E5", ORANGE)), 6 + 3),
        (lambda table: table.aloft("fighter"), 14 + 3),
        (lambda table: table.empty("half_track", "E5", respawning=True), 0),
        (lambda table: table.spare("sniper"), 0),
    ],
    ids=["soldier", "empty", "manned", "stolen", "aloft", "respawning", "in the pool"],
)
@pytest.mark.parametrize(("lead", "winner"), [(1, BLUE), (0, None), (-1, ORANGE)])
def test_points_in_play_break_a_tie(place, points, lead, winner):
    rival = structs.replace(PROFILES["riflemen"], cost=3 + points - lead)
    table = Table(ASSAULT, options={"turns": 2}, profiles={"rival": rival})
    table.soldier("riflemen", "A1")
    table.soldier("rival", "N10", seat=1)
    place(table)
    assert outcome(table) == (winner, (0, 0))


@pytest.mark.rule("BF-31")
def test_an_aircraft_overhead_does_not_occupy_an_objective_when_play_stops():
    table = Table(ASSAULT, objectives={"G5": None}, options={"scoring": "occupied"})
    table.soldier("riflemen", "G5")
    table.flying("fighter", "G5", seat=1)
    table.referee.intervene(StopNow())
    assert outcome(table) == (BLUE, (1, 0))
