"""Marches into land that the enemy holds or contests, and into neutrals that repay the price."""

from typing import NamedTuple

from wartable.bots.europe_1914 import politics
from wartable.bots.europe_1914.force import HIT, NOBODY, SOLDIER_IPC, detachment, force_of
from wartable.bots.europe_1914.staff import Staff
from wartable.bots.europe_1914.strategy import AN_ARMY, FAR
from wartable.bots.europe_1914.survey import rounds_left
from wartable.rules.europe_1914 import control, income, land_battle, minors, movement, odds
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.units import TROOPS, Army, number, only, together

_WORTHWHILE = 0.5
_THRIFT = 0.08
"""What each unit costs, so that a small task gets a small party."""
_CHANGE_OF_BATTLE = 0.5
_WORST_RISK = 0.35


class Wing(NamedTuple):
    """The part of an assault that comes from one territory."""

    origin: int
    party: Army
    gain: float
    """Of all but what happens at the target."""


def opening(staff: Staff) -> Move | None:
    """The attack that the rules demand, by the largest army that can make it."""
    if (target := movement.first_target(staff.war)) is None:
        return None
    origins = [land for land in staff.war.places[target].lands if land in staff.reserves]
    origins.sort(key=lambda land: -number(staff.reserves[land]))
    moves = (staff.legal("march", (land, target), staff.reserves[land]) for land in origins)
    return next(filter(None, moves), None)


def assault(staff: Staff) -> Move | None:
    """The first wing of the best assault. The others follow because it then needs them."""
    war, plans = staff.war, []
    for target in sorted({near for land in staff.reserves for near in war.places[land].lands}):
        if target in staff.hostile:
            plans += [(gain, target, wings) for gain, wings in _plans(staff, target)]
        elif minors.is_asleep(war, target):
            plans += [(gain, target, wings) for gain, wings in _violations(staff, target)]
    begun = {move.at for move in war.position.turn.moves}
    plans.sort(key=lambda plan: (plan[1] not in begun, -plan[0]))
    for gain, target, wings in plans:
        if gain > _WORTHWHILE and _is_sound(staff, target, wings):
            first = max(wings, key=lambda wing: number(wing.party))
            if move := staff.legal("march", (first.origin, target), first.party):
                return move
    return None


def _wings(staff: Staff, target: int) -> list[list[Wing]]:
    """By origin, the largest first."""
    found = []
    for origin in staff.war.places[target].lands:
        if origin not in staff.reserves or (origin, target) in staff.trodden:
            continue
        army = staff.reserves[origin]
        if origin in staff.hostile and not staff.legal("march", (origin, target), army):
            continue
        parties = staff.parties(origin, target)
        foes = staff.foes.get(target, NOBODY).units
        if parties and target not in staff.own and (enough := foes * 3 + 1) < number(parties[0]):
            parties.append(detachment(army, enough))
        if parties:
            found.append([_wing(staff, origin, target, party) for party in parties])
    return found


def _wing(staff: Staff, origin: int, target: int, party: Army) -> Wing:
    gain = staff.leaving(origin, party, target) + _progress(staff, origin, target, party)
    gain -= number(party) * (_THRIFT + _CHANGE_OF_BATTLE * (origin in staff.foes))
    return Wing(origin, party, gain - _forgone(staff, origin, party))


def _progress(staff: Staff, origin: int, end: int, party: Army) -> float:
    """What a march does for the war as a whole."""
    axis = staff.axis
    if (there := axis.get(end)) is None:
        there = min(axis.get(land, FAR) for land in staff.war.places[end].lands) + 1
    nearer = axis.get(origin, FAR) - there
    drive = nearer * (staff.doctrine.onward if nearer > 0 else staff.doctrine.astray)
    return drive * number(party) + staff.homeward(origin, end, party)


def _forgone(staff: Staff, origin: int, party: Army) -> float:
    """Those who attack cannot also fall back, run to a capital, or march on a better prize."""
    war, best = staff.war, 0.0
    matters = number(party) >= AN_ARMY or staff.threat(origin) > staff.defence(origin)
    for land in war.places[origin].lands:
        friendly = land in staff.open and land not in staff.hostile
        if friendly and (matters or control.is_capital(war, land)):
            gain = staff.leaving(origin, party) + staff.arriving(land, party)
            best = max(best, gain + _progress(staff, origin, land, party) - _THRIFT * number(party))
    return best


def _plans(staff: Staff, target: int) -> list[tuple[float, list[Wing]]]:
    by_origin = _wings(staff, target)
    choices = [[wing] for wings in by_origin for wing in wings]
    if len(by_origin) > 1:
        choices.append([max(w, key=lambda x: x.gain + 2 * number(x.party)) for w in by_origin])
        choices.append([wings[0] for wings in by_origin])
        choices.append([wings[-1] for wings in by_origin])
    found = []
    for wings in choices:
        army = together(wing.party for wing in wings)
        found.append((staff.arriving(target, army) + sum(wing.gain for wing in wings), wings))
    return found


def _violations(staff: Staff, target: int) -> list[tuple[float, list[Wing]]]:
    """A neutral is attacked only by one army that can crush it, since its troops were no enemy."""
    war = staff.war
    if (
        not income.pays(war, target)
        or not politics.is_fair_game(war, target)
        or staff.home.pressure > 1
    ):
        return []
    theirs = force_of(war, minors.troops_in(war, target, target))
    prize: float = war.places[target].value * min(
        staff.doctrine.neutral_horizon, rounds_left(war) + 2
    )
    prize -= politics.violation_price(war, target) + SOLDIER_IPC * theirs.defence / HIT
    if prize <= 0 or land_battle.is_dug_in(war, target):
        return []
    found = []
    for origin in war.places[target].lands:
        if origin not in staff.reserves or origin in staff.hostile:
            continue
        for party in (*staff.parties(origin), detachment(staff.reserves[origin], theirs.units * 3)):
            ours = force_of(war, party)
            if ours.attack / HIT > theirs.units and ours.defence > staff.threat(target):
                wing = _wing(staff, origin, target, party)
                found.append((prize + wing.gain, [wing]))
    return found


def _is_sound(staff: Staff, target: int, wings: list[Wing]) -> bool:
    """The exact odds have the last word on a battle that the march would make compulsory."""
    war = staff.war
    if staff.foes.get(target, NOBODY).units == 0 or staff.is_held(target):
        return True
    army = only(together(wing.party for wing in wings), TROOPS)
    defenders = war.foe_army(target, staff.power)
    chances = odds.land_round(war.kit, army, defenders, land_battle.is_dug_in(war, target))
    fair = chances.ipc[0] <= chances.ipc[1] * 1.1 + staff.prize(target) * (0.3 + chances.win / 2)
    return fair and chances.defeat < _WORST_RISK
