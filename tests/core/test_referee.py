import pytest

from tests.core import toy
from tests.core.toy import Act, ChooseCup, ChooseStake, Cups, Defend, Hide, Raid, Shield, Stake
from wartable.core.dice import ScriptedDice
from wartable.core.errors import Refusal
from wartable.core.orders import Concede, StopNow
from wartable.core.referee import Referee, Transcript


def begun(players="human human human", throws=(), rules=Cups):
    referee = Referee(rules.start(toy.setup()), players.split(), ScriptedDice(throws))
    referee.begin()
    return referee


@pytest.mark.parametrize(
    ("players", "seat"), [("human human bot", 0), ("bot human bot", 1), ("bot bot human", 0)]
)
def test_a_sides_decision_goes_to_its_first_human_seat_or_else_its_first(players, seat):
    assert begun(players).prompts == (ChooseStake(seat),)


def test_a_change_of_player_readdresses_the_decision():
    referee = begun()
    referee.set_player(0, "bot")
    assert referee.prompts == (ChooseStake(1),)


def test_a_teammate_may_answer_for_the_side_and_an_opponent_may_not():
    referee = begun()
    with pytest.raises(Refusal, match="not that seat's decision"):
        referee.give(2, Stake(2))
    referee.give(1, Stake(2))
    assert referee.state.position.stake == 2


def test_seats_without_a_side_do_not_decide_for_each_other():
    class Neutrals(Cups):
        def side_of(self, seat):
            return None

    assert begun("bot human human", rules=Neutrals).prompts == (ChooseStake(0),)


def test_a_seats_own_prompt_comes_before_one_that_it_shares():
    class Busy(Cups):
        def waiting(self):
            return ChooseStake(0), ChooseCup(1)

    assert begun(rules=Busy).prompt_for(1) == ChooseCup(1)


def test_simultaneous_prompts_are_answered_in_any_order():
    referee = begun()
    referee.give(0, Stake(1))
    referee.give(2, Hide(1))
    assert referee.prompts == (ChooseCup(0), ChooseCup(1))


def test_an_order_waits_for_another_seats_choice():
    referee = begun(throws=[[4, 5, 1, 1], [3]])
    toy.to_first_raid(referee)
    referee.transcript = Transcript()
    referee.give(0, Raid(2))
    assert (referee.prompts, referee.mid_order) == ((Defend(2),), True)
    with pytest.raises(Refusal, match="Finish the order"):
        referee.intervene(StopNow())
    referee.give(2, Shield(False))
    assert (referee.prompts, referee.state.position.points) == ((Act(1),), [3, 0])
    assert [throw.faces for throw in referee.transcript.events[0].throws] == [(4, 5, 1, 1), (3,)]


def test_a_prompt_with_one_answer_answers_itself_and_is_not_counted():
    referee = begun(throws=[[6, 1, 1, 1], [1]])
    toy.to_first_raid(referee)
    referee.state.position.shields[2] = 0
    referee.give(0, Raid(2))
    assert (referee.prompts, referee.answers) == ((Act(1),), 5)
    assert referee.state.position.points == [1, 0]


def test_a_concession_ends_the_game():
    referee = begun()
    with pytest.raises(Refusal, match="no side 2"):
        referee.intervene(Concede(2))
    referee.intervene(Concede(0))
    assert referee.result.winner == 1
    for late in lambda: referee.give(0, Stake(1)), lambda: referee.intervene(StopNow()):
        with pytest.raises(Refusal, match="over"):
            late()
