"""One team in the defenders' half turns a lost sector into a draw. `hard` sends its commander."""

import math

from wartable.bots.hold_the_line import manoeuvre
from wartable.core.orders import Order
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import layout, orders, transports
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import COMMAND, Platoon, Where
from wartable.rules.hold_the_line.sectors import DEPTH

_OVER_THE_LINE = 2
_MARGIN, _APART = 2, 4
_FELT_WITHIN = 40
"""The inches from an objective at which its defenders are a danger."""
_UNSEEN, _CONCEALED = 0.6, 0.85
"""The shares of that danger that are left."""


def is_sent(battle: Battle, platoon: Platoon) -> bool:
    is_open = battle.position.sectors[battle.company(platoon).sector].winner is None
    return platoon.role is COMMAND and battle.side(platoon) != battle.defenders and is_open


def is_in_place(battle: Battle, seat: int) -> bool:
    commander = battle.commander(seat)
    half = layout.defenders_half(battle, battle.company(commander).sector)
    return any(
        layout.holds(half, base.at) and battle.is_active(team)
        for team, base in battle.standing(commander).items()
    )


def hideout(battle: Battle, sector: int) -> Point:
    """It goes by the objectives and not by the troops, so that it is the same in every turn."""
    left, _, right, _ = layout.defenders_half(battle, sector)
    y = layout.inwards(battle, battle.position.attackers, DEPTH / 2 + _OVER_THE_LINE)
    objectives = [at for each in battle.position.sectors for at in each.objectives]

    def danger(spot: Point) -> float:
        near = (at for at in objectives if math.dist(at, spot) < _FELT_WITHIN)
        felt = sum(
            (_FELT_WITHIN - math.dist(at, spot))
            * (1 if battle.country.sight.sees(at, spot) else _UNSEEN)
            for at in near
        )
        return felt * (_CONCEALED if battle.country.kind_at(spot).conceals else 1)

    xs = range(round(left) + _MARGIN, round(right), _APART)
    return min(((x, y) for x in xs), key=danger)


def next_order(battle: Battle, commander: Platoon) -> Order | None:
    """Once over the line he digs in, if he can."""
    if commander.where is Where.TABLE and is_in_place(battle, commander.seat):
        halts = orders.Dismount(commander.id), orders.DigIn(commander.id)
        return next((h for h in halts if not transports.halt_bar(battle, commander, h)), None)
    return manoeuvre.towards(battle, commander, hideout(battle, battle.company(commander).sector))
