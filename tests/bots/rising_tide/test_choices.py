"""The bot's judgement in small positions, and its strength in a few whole games."""

from random import Random

from tests.rules.rising_tide.table import FAIL, Table, row
from wartable.bots.deciding import decide_unrecorded
from wartable.bots.rising_tide.bot import decide
from wartable.content.scenarios import find_scenario
from wartable.core.referee import Referee
from wartable.rules import set_up
from wartable.rules.rising_tide import orders
from wartable.rules.rising_tide.game import RisingTide
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, GUN
from wartable.space.table.measures import bearing, swing


def choice(table, side):
    table.play_to(side)
    return decide(table.battle, table.prompt, Random(0))


def test_the_escort_goes_first_and_takes_the_vips_a_whole_walk_nearer():
    table = Table()
    table.put_vips(*row(24, 60, 2))
    table.squad((50, 30))
    escort = table.squad(*row(24, 62, 2))
    order = choice(table, DEFENDER)
    assert order.unit == escort.id and len(order.vips) == 2
    assert all(track.path[-1][0] - track.path[0][0] > 5.5 for track in order.vips)


def test_an_escort_that_fails_leaves_the_vips_to_one_that_may_not():
    table = Table(numbers={"moves": {"failed": 3}})
    table.put_vips((24, 60))
    first = table.squad((24, 62))
    table.squad((24, 58))
    table.give(orders.Activate(first.id), FAIL)
    order = decide(table.battle, table.prompt, Random(0))
    assert order.tracks and not order.vips


def test_a_squad_leaves_the_contour_that_floods_next():
    table = Table()
    table.put_vips((24, 60))
    table.squad((24, 62)).tried = table.squad((24, 58)).tried = True
    squad = table.squad((33, 45))
    table.give(choice(table, DEFENDER), [6])
    assert table.places(squad)[0][0] > 36


def test_it_takes_off_with_two_vips_and_waits_with_one():
    for aboard, leaves in (2, True), (1, False):
        table = Table()
        table.put_vips((50, 50), aboard=aboard)
        table.squad((70, 30))
        assert isinstance(choice(table, DEFENDER), orders.TakeOff) is leaves


def test_attackers_land_from_a_boat_that_touches_and_stay_in_one_that_does_not():
    for x, lands in (17.7, True), (15, False):
        table = Table()
        band = table.passengers(table.craft("boat", (x, 25)), 3, arms="club")
        table.give(choice(table, ATTACKER), [6])
        assert bool(table.battle.on_table(band)) is lands


def test_attackers_seize_an_unguarded_aircraft():
    table = Table()
    table.kill(*table.gunners)
    table.band(*row(65, 60, 3))
    table.give(choice(table, ATTACKER), [6])
    assert (table.result.winner, table.result.clause) == (ATTACKER, "RT-16")


def started(seed, players, **options):
    referee = Referee(
        RisingTide.start(set_up(find_scenario("rising_tide"), options, seed)), players
    )
    referee.begin()
    return referee


def answer(referee):
    prompt = referee.prompts[0]
    referee.give(prompt.seat, decide_unrecorded(referee.players[prompt.seat], referee, prompt))


def test_guns_are_sited_facing_out_all_round_the_island():
    referee = started(0, ["bot", "bot"], setup="full")
    while referee.prompts[0].seat == DEFENDER:
        answer(referee)
    battle = referee.state
    guns = [battle.base_of(unit) for unit in battle.units if unit.role is GUN]
    assert all(abs(swing(bearing(battle.island.pad_centre, g.at), g.facing)) < 2 for g in guns)
    assert {gun.facing // 90 for gun in guns} == {0, 1, 2, 3}


def test_as_the_defender_it_beats_random():
    wins = 0
    for seed in range(4):
        referee = started(seed, ["bot", "random"])
        while referee.prompts:
            answer(referee)
        wins += referee.result.winner == DEFENDER
    assert wins >= 3
