import pickle
from collections import Counter
from functools import cache

import pytest
from msgspec import structs

from tests.lab.games import plan_of
from wartable.core.scene import Score
from wartable.lab.batch import Batch
from wartable.lab.games import Outcome, play_game
from wartable.lab.report import tables
from wartable.lab.statistics import Rate
from wartable.lab.study import Study
from wartable.lab.tally import Tally


@cache
def found():
    return play_game(plan_of("battlefield"), 1).findings


def tally_of(*games):
    """Each game is what differs from a real one's findings."""
    tally = Tally(plan_of("battlefield"))
    for changes in games:
        result = structs.replace(found().result, winner=changes.pop("winner", 0))
        findings = structs.replace(found(), result=result, **changes)
        tally.add(Outcome(0, result.winner, findings=findings))
    return tally


def figures(study):
    return [vars(tally) for tally in study.tallies], study.pairs


def test_a_stopped_batch_is_a_shorter_one_whatever_its_jobs():
    plans = [plan_of("battlefield"), plan_of("battlefield", name="other")]
    stopped = Study(plans, range(3, 10**9))
    batch = Batch(stopped, 2, lambda outcomes: outcomes[0].seed == 5 and batch.stop.set())
    batch.run()
    assert 6 <= stopped.games < 200 and not batch.trouble
    whole = Study(plans, range(3, 3 + stopped.games // 2))
    Batch(whole, 1).run()
    assert figures(stopped) == figures(whole)


def test_a_game_is_stopped_in_its_middle_and_not_counted():
    batch = Batch(Study([plan_of("battlefield")], range(5)), 1)
    batch.stop.set()
    batch.run()
    assert batch.study.games == 0


def test_totals_do_not_grow_with_the_games():
    few, many = (len(pickle.dumps(tally_of(*({} for _ in range(n))))) for n in (300, 1200))
    assert many < few + 100


def test_a_game_that_has_ended_keeps_its_score_in_the_average():
    def game(*values):
        scores = {n: {"T": (Score("Blue", value, 0),)} for n, value in enumerate(values)}
        return {"scores": scores, "rounds": len(values) - 1}

    means = tally_of(game(0, 4), game(0, 2, 6, 8)).mean_scores()
    assert means == {("T", "Blue", 0): {0: 0, 1: 3, 2: 5, 3: 6}}


def test_wins_are_counted_by_seat_and_by_first_turn():
    tally = tally_of(
        {"winner": 0, "first_seat": 1},
        {"winner": 0, "first_seat": 2},
        {"winner": None, "first_seat": 0},
        {"winner": 1, "first_seat": 3, "sides": (0, 1, 1, 1)},
    )
    assert [bar.rate.times for bar in tables.by_seat(tally, "ab")] == [2, 3, 1, 1]
    rates = [bar.rate for bar in tables.by_first_turn(tally, "ab")]
    assert rates == [Rate(2, 4), Rate(1, 2), Rate(1, 2)]


def test_clauses_that_cannot_be_counted_are_not_said_never_to_have_come_up():
    tally = tally_of(*({"clauses": frozenset({"BF-12"})} for _ in range(20)))
    tally.clauses += Counter(["BF-16"])
    tally.games += 1
    clauses = tables.clauses(tally)
    never, untold = ({entry.clause for entry in each} for each in (clauses.never, clauses.untold))
    assert "BF-35" in never and "BF-44" in untold - never
    assert not {"BF-12", "BF-16"} & (never | untold)
    assert [(entry.clause, games) for entry, games in clauses.rare] == [("BF-16", 1)]


def test_units_are_given_for_the_average_game():
    (kind, one), *_ = found().units.items()
    records = tables.armies(tally_of({}, {}, {"units": {}}))[kind.army]
    record = next(record for record in records if record.name == kind.name)
    assert record.cost == pytest.approx(one.cost * 2 / 3)


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_game_without_a_limit_is_scored_as_it_stands_in_the_end(is_kept, monkeypatch, tmp_path):
    monkeypatch.setattr("wartable.lab.games.MOST_ROUNDS", 1)
    outcome = play_game(plan_of("battlefield", keep=tmp_path if is_kept else None), 1)
    assert not found().result.ended_early and found().rounds == 4
    assert outcome.findings.result.ended_early and outcome.findings.rounds == 2
