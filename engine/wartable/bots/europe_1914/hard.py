"""Europe 1914's `hard`: it buys soldiers, courts Italy, and tries optional battles on copies."""

from functools import partial
from random import Random

from wartable.bots.europe_1914 import bot
from wartable.bots.europe_1914.doctrine import Doctrine
from wartable.bots.europe_1914.survey import rounds_left
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.rules.europe_1914 import battles, orders, victory
from wartable.rules.europe_1914.position import SIDES, Stage
from wartable.rules.europe_1914.war import War

DOCTRINE = Doctrine(
    per_ipc=3.5,
    likely=0.5,
    pinned=0.1,
    onward=0.5,
    astray=0.5,
    off_the_axis=0.15,
    settled=0.4,
    neutral_horizon=5,
    gun_share=0.6,
    tank_share=0.17,
    guns_to_a_fighter=3,
    foot_to_others=0.2,
    buys_ships_and_rail=False,
    courts_italy=True,
)

# Values are in IPC.
_A_CAPITAL = 150
_TRUST_IN_THE_ODDS = 5
_UNITS_AT_THE_END = 0.05


def decide(war: War, prompt: Prompt, rng: Random) -> Order:
    order = bot.follow(DOCTRINE, war, prompt, rng)
    if not isinstance(prompt, orders.Fighting) or not isinstance(order, orders.EndPhase):
        return order
    # The odds speak against the battles that are left, but they weigh only losses and income.
    passed_over = [
        Candidate(orders.Attack(space))
        for space in battles.pending(war)
        if not (war.is_sea(space) or battles.attack_bar(war, space))
    ]
    candidates = [Candidate(order, _TRUST_IN_THE_ODDS * bool(rounds_left(war))), *passed_over]
    return _BATTLES.best(war, prompt, rng, candidates) or order


def standing(war: War, seat: int) -> float:
    """The side's lead in capitals, land and units. In the last round only the first two count."""
    position, rate = war.position, 1 if rounds_left(war) else _UNITS_AT_THE_END
    values = [
        _A_CAPITAL * len(victory.fallen_to(war, side))
        + DOCTRINE.per_ipc * victory.growth(war, side)
        for side in SIDES
    ]
    for host in position.forces:
        for power, army in host.items():
            if (side := position.sides[power]) is not None:
                values[side] += rate * war.worth(army)
    return (values[0] - values[1]) * (-1 if position.sides[seat] else 1)


def _fighting_is_over(start: War, now: War) -> bool:
    return now.position.stage is not Stage.FIGHT


_BATTLES = Search(standing, partial(bot.follow, DOCTRINE), _fighting_is_over, rounds=(8, 4, 4))
