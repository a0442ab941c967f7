"""Each game's findings come from its events. Here they are held against its last position."""

from collections import Counter
from functools import cache

import pytest
from msgspec import structs

from tests.lab.games import plan_of, setup_of
from tests.rules.battlefield.table import Table
from wartable.content.rulebook import rulebook_of
from wartable.content.scenarios import shipped_ids
from wartable.core.dice import Group, Throw
from wartable.core.events import Event, Kind
from wartable.core.findings import UnitType
from wartable.lab import games
from wartable.lab.report.figures import Plate
from wartable.lab.report.page import page
from wartable.lab.study import Study
from wartable.lab.survey import Survey
from wartable.rules import analyst_named
from wartable.rules.europe_1914.position import AUSTRIA, ITALY, RUSSIA
from wartable.rules.europe_1914.war import stack_id

every_game = pytest.mark.parametrize("name", shipped_ids())


@cache
def played(name):
    """An outcome, and the state in which its game ended."""
    ends = []

    class Watched(Survey):
        def findings(self, referee, events):
            ends.append(referee.state)
            return super().findings(referee, events)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "Survey", Watched)
        outcome = games.play_game(plan_of(name, "bot" if name == "battlefield" else "random"), 2)
    assert not outcome.failure
    return outcome, ends[0]


@pytest.fixture(scope="module", autouse=True)
def _let_go_of_the_games():
    yield
    played.cache_clear()


def answers(name, question):
    return [each[1:] for each in played(name)[0].findings.answers if each.question == question]


def total(name, field):
    return sum(getattr(each, field) for each in played(name)[0].findings.units.values())


def retold(name, events, state=None):
    outcome, end = played(name)
    return analyst_named(name)(state or end, outcome.findings.result, events, 1)


@every_game
def test_every_question_is_answered_in_its_own_terms_and_reaches_the_report(name):
    outcome, state = played(name)
    found, analyst = outcome.findings, analyst_named(name)
    questions = {each.key: each for each in analyst.questions(setup_of(name).sides)}
    assert {answer.question for answer in found.answers} == set(questions)
    assert all(answer.outcome in questions[answer.question].outcomes for answer in found.answers)
    assert list(found.scores) == list(range(state.round + 1)) and found.first_seat is not None
    assert 0 < total(name, "destroyed") < total(name, "lost") + 1e-6
    assert analyst.silent < {entry.clause for entry in rulebook_of(name)}
    study = Study([plan_of(name)], range(1))
    study.add([outcome])
    html = page(study, {}, [Plate(state.scene().board, b"", (0, 0, 9, 9))], ["#123456"] * 4)
    assert all(question.title in html for question in questions.values())
    assert html.count("<path") == len(found.losses) > 0


def test_a_recorded_game_has_the_same_findings(tmp_path):
    recorded = games.play_game(plan_of("battlefield", "bot", keep=tmp_path), 2)
    assert recorded.findings == played("battlefield")[0].findings


def test_rising_tide_counts_each_fallen_figure_once():
    outcome, battle = played("rising_tide")
    dead = sum(figure.dead for figure in battle.figures)
    assert total("rising_tide", "lost") == outcome.findings.losses.total() == dead
    assert total("rising_tide", "cost") == len(battle.figures) - 1  # All but the aircraft.


def test_mortalis_prices_each_fallen_model():
    _, battle = played("mortalis")
    homes = [battle.units[model.home] for model in battle.models if model.dead]
    prices = [battle.type_of(unit).cost / len(unit.own) for unit in homes]
    assert total("mortalis", "lost") == pytest.approx(sum(prices))
    assert total("mortalis", "cost") == pytest.approx(4 * 750, abs=20)
    assert len({row for row, *_ in answers("mortalis", "place")}) == 4


@pytest.mark.parametrize("counted_down", [False, True])
def test_hold_the_line_counts_the_sectors_that_the_countdown_cut_short(counted_down):
    battle = played("hold_the_line")[1].copy()
    position = battle.position
    first, second = position.sectors
    first.winner, first.cause, second.winner = position.attackers, "objective_held", None
    position.ends = position.turn + (not counted_down), position.side
    told = Counter(each[:3] for each in retold("hold_the_line", [], battle).answers())
    assert told["fate", "All sectors", "Cut short"] == counted_down
    assert told["fate", "All sectors", "Turn limit"] == (not counted_down)
    assert told["sector", "Market Village", "Attackers"] == 1
    rows = [row for question, row, _ in told if question == "cut short"]
    assert rows == ["1 sector" if counted_down else "0 sectors"]


def test_a_shared_kill_on_a_table_is_credited_by_hits_and_never_to_a_friend():
    battle = played("rising_tide")[1]
    gun, troops = (
        next(u.id for u in battle.units if u.role == r) for r in ("door_gunner", "troops")
    )
    band = next(unit for unit in battle.units if unit.side == 1 and unit.role == "troops").id

    def shot(by, hits):
        return Event(Kind.ATTACKED, "fired", "", 0, (by, band), (0, 1), facts={"hits": hits})

    def killed(unit, seat):
        return Event(Kind.REMOVED, "killed", "", seat, (unit,), (seat,))

    events = [shot(gun, 5), Event(Kind.REMARK, "", ""), shot(gun, 1), shot(troops, 3)]
    theirs, own = retold("rising_tide", [*events, killed(band, 1), killed(gun, 0)]).losses()
    assert {kind.name: hits for kind, hits in theirs.by.items()} == {"Door gunners": 1, "Troops": 3}
    assert not own.by


def test_battlefield_credits_a_crew_to_those_who_wrecked_its_vehicle():
    table = Table()
    tank, gunner = table.manned("medium_tank", "C3"), table.soldier("at_rocket", "D3", seat=1)
    events = [
        Event(Kind.HARMED, "face_down", "", 0, (tank.id, gunner.id), (0, 1)),
        Event(Kind.REMOVED, "board", "", 1, (gunner.id,), (1,)),
        Event(Kind.REMOVED, "wrecked", "", 0, (tank.id,), (0,), places=(7,)),
        Event(Kind.REMOVED, "crew_killed", "", 0, (tank.crew[0],), (0,), places=(7,)),
    ]
    losses = list(retold("battlefield", events, table.battle).losses())
    assert [(loss.type.name, loss.spots) for loss in losses] == [
        ("Medium tank", [7]),
        ("Rifleman", [7]),
    ]
    assert all(loss.by == {UnitType("Orange", "Anti-tank rocket"): 1} for loss in losses)


def test_europe_1914_agrees_with_its_own_books():
    outcome, war = played("europe_1914")
    assert ("Serbia", "Allies", 1) in answers("europe_1914", "minor")
    assert len(answers("europe_1914", "minor")) == len(war.kit.minors.minors)
    assert total("europe_1914", "number") == sum(books.raised for books in war.position.books)
    assert 0 < outcome.findings.losses.total() <= sum(books.lost for books in war.position.books)


def test_europe_1914_dates_italys_entry():
    war = played("europe_1914")[1].copy()
    war.position.sides[ITALY] = 0
    events = [
        Event(Kind.PHASE, "turn", "", facts={"n": 6}),
        Event(Kind.STATUS, "italy_joins", "", ITALY, facts={"n": 10}),
        Event(Kind.PHASE, "turn", "", facts={"n": 7}),
    ]
    assert ("entry", "Italy", "Central Powers", 6) in retold("europe_1914", events, war).answers()


def test_europe_1914_credits_each_kind_with_its_own_dice():
    dice = Throw(AUSTRIA, (Group(3, 2, or_less=True), Group(2, 3, or_less=True)), (1, 5, 6, 3, 2))
    stacks = stack_id(40, AUSTRIA, "infantry"), stack_id(40, AUSTRIA, "artillery")
    fire = Event(Kind.ATTACKED, "fire", "", AUSTRIA, stacks, counts=(3, 2), places=(40,))
    lost = structs.replace(
        fire,
        kind=Kind.REMOVED,
        cause="lost",
        pieces=(stack_id(40, RUSSIA, "infantry"),),
        counts=(3,),
    )
    (loss,) = retold("europe_1914", [structs.replace(fire, throws=(dice,)), lost]).losses()
    assert {kind.name: hits for kind, hits in loss.by.items()} == {"Infantry": 1, "Artillery": 2}
    assert (loss.cost, loss.spots) == (9, (40, 40, 40))
