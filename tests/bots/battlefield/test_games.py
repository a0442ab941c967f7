"""Whole bot games. The referee refuses any illegal order, which fails the test."""

from random import Random

import msgspec
import pytest

from wartable.bots.battlefield import bot, random_player, travel
from wartable.content.scenarios import find_scenario
from wartable.core.orders import TimeUp
from wartable.core.referee import Referee
from wartable.rules import rules_named, set_up
from wartable.rules.battlefield import orders

FORCES = ("combined_arms", "armoured", "airborne", "irregulars")


@pytest.fixture(scope="module")
def start():
    scenario = find_scenario("battlefield")
    setups = {}

    def begin(seed, **options):
        key = tuple(options.items())
        if key not in setups:
            setups[key] = set_up(scenario, options, seed)
        setup = msgspec.structs.replace(setups[key], seed=seed)
        referee = Referee(rules_named("battlefield").start(setup), ["bot"] * len(setup.seats))
        referee.begin()
        return referee

    return begin


def step(referee, by_team=(bot, bot)):
    prompt = referee.prompts[0]
    player = by_team[referee.state.team_at(prompt.seat)]
    order = player.decide(referee.state, prompt, referee.rng_for(prompt.seat))
    referee.give(prompt.seat, order)
    return order


@pytest.mark.parametrize("side", [0, 1])
def test_it_beats_the_random_player(start, side):
    wins = 0
    for seed in range(8):
        referee = start(seed)
        while not referee.result:
            step(referee, (random_player, bot) if side else (bot, random_player))
        wins += referee.result.winner == side
    assert wins >= 7


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1, "soldiers": 1, "objectives": 1},
        {"players": 1, "soldiers": 6, "objectives": 0, "blue_force": "irregulars"},
        {"players": 6, "soldiers": 1, "sheets": 3, "orange_force": "airborne", "turns": 3},
        {"players": 2, "soldiers": 3, "sheets": 4, "objectives": 20, "turns": 3},
        {"map": "random", "setup": "full", "blue_force": "armoured", "scoring": "occupied"},
        *({"setup": "full", "blue_force": force, "orange_force": force} for force in FORCES),
    ],
    ids=str,
)
def test_it_has_a_legal_answer_wherever_random_play_has_led(start, options):
    referee, lot = start(1, **options), Random(1)
    while not referee.result:
        battle, prompt = referee.state, referee.prompts[0]
        before = msgspec.json.encode(battle.position)
        order = bot.decide(battle, prompt, Random(0))
        assert msgspec.json.encode(battle.position) == before
        battle.check(prompt, order)
        if lot.random() < 0.4:
            order = random_player.decide(battle, prompt, lot)
        referee.give(prompt.seat, order)


def test_it_plays_on_past_the_turn_limit_in_a_timed_game(start):
    referee = start(2, minutes=30, turns=1)
    while referee.state.position.turn < 4 or referee.mid_order:
        step(referee)
    referee.intervene(TimeUp())
    while not referee.result:
        step(referee)
    assert sum(referee.result.scores) > 0


def test_its_orders_do_not_depend_on_what_it_has_cached(start):
    def game(forgetful):
        referee, given = start(3, turns=3), []
        while not referee.result:
            if forgetful:
                travel.walking.cache_clear()
                travel.driving.cache_clear()
            given.append(step(referee))
        return given

    assert game(forgetful=True) == game(forgetful=False)


@pytest.mark.parametrize("force", FORCES)
def test_nobody_gets_out_and_back_in_within_a_turn(start, force):
    for seed in range(3):
        referee, left = start(seed, blue_force=force, orange_force=force), []
        while not referee.result:
            battle = referee.state
            turn, carriers = battle.position.turn, [unit.carrier for unit in battle.units]
            match step(referee):
                case orders.Dismount(unit=soldier):
                    left.append((turn, soldier, carriers[soldier]))
                case orders.Board(unit=soldier, vehicle=vehicle):
                    assert (turn, soldier, vehicle) not in left
