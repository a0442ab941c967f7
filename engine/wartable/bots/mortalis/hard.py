"""Mortalis's `hard`: every order is judged by its forecast of the countdown."""

from random import Random

from wartable.bots.mortalis import attacks, bot, manoeuvre, marching, posts, worth
from wartable.bots.mortalis.attacks import Attacks
from wartable.bots.mortalis.forecast import Forecast
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.rules.mortalis import layout, orders, sequence
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import Unit

_DUCKS = 0.05
"""The share of its wounds that a unit at its post must save by going to ground."""
_TRUST_IN_THE_ODDS = 2


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if battle.is_shut_out(prompt.seat):
        return bot.decide(battle, prompt, rng)
    match prompt:
        case orders.Manoeuvre():
            forecast = Forecast(battle, prompt.seat)
            units = sorted(
                sequence.able(battle, prompt), key=lambda u: manoeuvre.order_of_march(battle, u)
            )
            moves = (marching.move(forecast, unit, rng) for unit in units)
            return next(filter(None, moves), orders.Done())
        case orders.Fire():
            fire = map(Attacks(Forecast(battle, prompt.seat)).fire, sequence.able(battle, prompt))
            return next(filter(None, fire), orders.Done())
        case orders.Assault():
            return _charge(battle, prompt, rng)
        case orders.Adjust(occasion="consolidate") if _is_posted(battle, battle.units[prompt.unit]):
            return orders.Shift(())
        case orders.GoToGround() if _is_posted(battle, unit := battle.units[prompt.unit]):
            saved = (prompt.standing - prompt.prone) / worth.wounds_of(battle, unit)
            return orders.Agree() if saved > _DUCKS else orders.Decline()
    return bot.decide(battle, prompt, rng)


def _is_posted(battle: Battle, unit: Unit) -> bool:
    gaps, home = posts.gaps(battle, battle.unit_bases(unit.id)), battle.arm(unit.seat)
    return any(not gaps[post] for post in (*layout.ARMS, posts.OBJECTIVE) if post != home)


def _charge(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    """The odds leave out morale and where the combat ends, so the best two are tried on copies."""
    judged = Attacks(Forecast(battle, prompt.seat))
    options = sorted((*judged.best_charge(u), u.id) for u in sequence.able(battle, prompt))
    candidates = [
        Candidate(orders.Charge(unit, target), _TRUST_IN_THE_ODDS * value)
        for value, target, unit in options[:-3:-1]
        if value > 0
    ]
    candidates.append(Candidate(orders.Done()))
    return _CHARGES.best(battle, prompt, rng, candidates) or orders.Done()


def standing(battle: Battle, seat: int) -> float:
    forecast = Forecast(battle, seat)
    own, theirs = attacks.PER_POINT_OF_OURS, -attacks.PER_POINT_OF_THEIRS
    return forecast.lead() + sum(
        points * (own if battle.units[number].seat == seat else theirs)
        for number, points in forecast.left.items()
    )


def _no_more_charges(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    return orders.Done() if isinstance(prompt, orders.Assault) else bot.decide(battle, prompt, rng)


def _turn_is_over(start: Battle, now: Battle) -> bool:
    return now.position.player_turns > start.position.player_turns


_CHARGES = Search(standing, _no_more_charges, _turn_is_over, rounds=(2, 1))
