"""In which sector a platoon is wanted: its own, or that of a neighbour in need."""

from wartable.bots.hold_the_line.worth import whereabouts, worth
from wartable.rules.hold_the_line import going, movement, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import PLATOON, Platoon, Where
from wartable.rules.hold_the_line.sectors import WIDTH

_ENOUGH = {True: 2.0, False: 1.0}
"""The strength that a company wants for each point of the enemy's, by whether it attacks."""
_KEPT_AT_HOME = 2
"""Platoons: one for each objective."""
_IN_PLAY = (Where.TABLE, Where.ENTERING)


def sector_for(battle: Battle, platoon: Platoon) -> int:
    """With its own sector settled, the nearest that is not."""
    own, sectors = battle.company(platoon).sector, battle.position.sectors
    undecided = [n for n, sector in enumerate(sectors) if sector.winner is None and n != own]
    if sectors[own].winner is not None:
        return min(undecided, key=lambda number: _way_to(battle, platoon, number), default=own)
    side = battle.side(platoon)
    in_need = [n for n in undecided if abs(n - own) == 1 and _surplus(battle, n, side) < 0]
    if not in_need or platoon not in _spare(battle, platoon.seat, in_need):
        return own
    return min(in_need, key=lambda number: _way_to(battle, platoon, number))


def _surplus(battle: Battle, sector: int, side: int) -> float:
    """A company's platoons count wherever they are, so that help does not turn back half way."""
    company, rival = (battle.company_in(sector, each).seat for each in (side, 1 - side))
    enemies = battle.platoons_of(rival, Where.HELD, Where.ENTERING)
    enemies += [p for p in battle.on_the_table(1 - side) if battle.centre(p)[0] // WIDTH == sector]
    own = sum(worth(battle, platoon) for platoon in battle.platoons_of(company, *_IN_PLAY))
    enough = _ENOUGH[side == battle.position.attackers]
    return own - enough * sum(worth(battle, enemy) for enemy in enemies)


def _spare(battle: Battle, seat: int, in_need: list[int]) -> list[Platoon]:
    """As many as its surplus allows, the soonest there first, of those that can come in time."""
    own = [p for p in battle.platoons_of(seat, *_IN_PLAY) if p.role is PLATOON]
    sector, position = battle.position.companies[seat].sector, battle.position
    left, found = _surplus(battle, sector, battle.side(own[0])) if own else 0, list[Platoon]()
    last_turn = position.ends[0] if position.ends else battle.options.turns
    free = [p for p in own if movement.movers(battle, p) and not _is_on_guard(battle, p, sector)]
    turns = {p.id: min(_way_to(battle, p, n) for n in in_need) / _pace(battle, p) for p in free}
    for platoon in sorted(free, key=lambda each: turns[each.id]):
        in_time = turns[platoon.id] <= last_turn - position.turn
        if in_time and worth(battle, platoon) <= left and len(own) - len(found) > _KEPT_AT_HOME:
            found.append(platoon)
            left -= worth(battle, platoon)
    return found


def _is_on_guard(battle: Battle, platoon: Platoon, sector: int) -> bool:
    reach = battle.tables.mission.holding
    return any(
        platoon in battle.around(objective, reach)
        and battle.side(platoon) in victory.sides_at(battle, objective)
        for objective in battle.position.sectors[sector].objectives
    )


def _way_to(battle: Battle, platoon: Platoon, sector: int) -> float:
    """Along the table, to the nearer objective."""
    x, _ = whereabouts(battle, platoon)
    return min(abs(x - at[0]) for at in battle.position.sectors[sector].objectives)


def _pace(battle: Battle, platoon: Platoon) -> float:
    return going.mobility(battle, platoon, movement.movers(battle, platoon)).cross_country
