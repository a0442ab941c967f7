"""In which sector a platoon is wanted: its own, or that of a neighbour in need."""

from wartable.bots.hold_the_line.worth import is_holding, whereabouts, worth
from wartable.rules.hold_the_line import going, movement
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import VEHICLE
from wartable.rules.hold_the_line.position import PLATOON, Platoon, Where
from wartable.rules.hold_the_line.sectors import WIDTH

_WANTED = {True: 2.0, False: 1.5}
"""A company with less for each point of the enemy's is in need. By whether it attacks."""
_ENOUGH = {True: 1.2, False: 0.7}
"""What it has beyond this it can spare."""
_KEPT_AT_HOME = 2
"""Platoons: one for each objective."""
_HASTE = 1.5
"""Much of the way can be made at the double."""
_IN_PLAY = (Where.TABLE, Where.ENTERING)


def sector_for(battle: Battle, platoon: Platoon) -> int:
    """With its own sector settled, the nearest that is not."""
    own, sectors = battle.company(platoon).sector, battle.position.sectors
    undecided = [n for n, sector in enumerate(sectors) if sector.winner is None and n != own]
    if sectors[own].winner is not None:
        return min(undecided, key=lambda number: _way_to(battle, platoon, number), default=own)
    if not (undecided and _is_mobile(battle, platoon)):
        return own
    side = battle.side(platoon)
    attacks = side == battle.position.attackers
    if (surplus := _surplus(battle, own, side, _ENOUGH[attacks])) < 0:
        return own
    if (is_in := int(whereabouts(battle, platoon)[0] // WIDTH)) in undecided:
        return is_in  # Having come so far, it sees the fight out.
    next_door = (number for number in undecided if abs(number - own) == 1)
    in_need = [n for n in next_door if _surplus(battle, n, side, _WANTED[attacks]) < 0]
    if in_need and platoon in _spare(battle, platoon.seat, surplus, in_need):
        return min(in_need, key=lambda number: _way_to(battle, platoon, number))
    return own


def _surplus(battle: Battle, sector: int, side: int, ratio: float) -> float:
    """Its own platoons count wherever they are, and the enemy's reserves as if they had come.

    Otherwise help would set out, and then turn back.
    """
    company, rival = (battle.company_in(sector, each).seat for each in (side, 1 - side))
    enemies = battle.platoons_of(rival, Where.HELD, Where.ENTERING)
    enemies += [p for p in battle.on_the_table(1 - side) if battle.centre(p)[0] // WIDTH == sector]
    own = sum(worth(battle, platoon) for platoon in battle.platoons_of(company, *_IN_PLAY))
    return own - ratio * sum(worth(battle, enemy) for enemy in enemies)


def _spare(battle: Battle, seat: int, surplus: float, in_need: list[int]) -> list[Platoon]:
    """As many as the surplus allows, the soonest there first, of those that can come in time."""
    own = [p for p in battle.platoons_of(seat, *_IN_PLAY) if p.role is PLATOON]
    position, found = battle.position, list[Platoon]()
    last_turn = position.ends[0] if position.ends else battle.options.turns
    free = [p for p in own if _is_mobile(battle, p) and not _is_on_guard(battle, p, own)]
    turns = {p.id: min(_way_to(battle, p, n) for n in in_need) / _pace(battle, p) for p in free}
    for platoon in sorted(free, key=lambda each: turns[each.id]):
        in_time = turns[platoon.id] <= last_turn - position.turn
        if in_time and worth(battle, platoon) <= surplus and len(own) - len(found) > _KEPT_AT_HOME:
            found.append(platoon)
            surplus -= worth(battle, platoon)
    return found


def _is_mobile(battle: Battle, platoon: Platoon) -> bool:
    """Tanks, and troops in their transports. Artillery helps from where it stands."""
    kinds = {battle.profile(team).kind for team in movement.movers(battle, platoon)}
    return kinds == {VEHICLE} and not battle.profile(platoon.teams[0]).bombardment


def _is_on_guard(battle: Battle, platoon: Platoon, company: list[Platoon]) -> bool:
    """At an objective that no platoon on foot holds too."""
    on_foot = [other for other in company if not _is_mobile(battle, other)]
    return any(
        is_holding(battle, platoon, at) and not any(is_holding(battle, p, at) for p in on_foot)
        for at in battle.position.sectors[battle.company(platoon).sector].objectives
    )


def _way_to(battle: Battle, platoon: Platoon, sector: int) -> float:
    """Along the table, to the nearer objective."""
    x, _ = whereabouts(battle, platoon)
    return min(abs(x - at[0]) for at in battle.position.sectors[sector].objectives)


def _pace(battle: Battle, platoon: Platoon) -> float:
    return _HASTE * going.mobility(battle, platoon, movement.movers(battle, platoon)).cross_country
