"""Where the other side can assault and shoot next turn."""

from collections.abc import Iterator

import shapely

from wartable.core.threats import Threats
from wartable.rules.hold_the_line import going, shots
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import GUN
from wartable.rules.hold_the_line.position import Platoon
from wartable.rules.minis.threats import Menace, threats_of


def threats(battle: Battle, seat: int, piece: int | None) -> Threats:
    table, enemies = battle.country.table, battle.on_the_table(1 - seat // battle.options.players)
    found = (menace for p in enemies if piece in (None, p.id) for menace in _menaces(battle, p))
    edges = shapely.box(0, 0, table.width, table.depth)
    return threats_of(found, edges, "The enemy can move and assault there")


def _menaces(battle: Battle, platoon: Platoon) -> Iterator[Menace]:
    rules = battle.tables.assault
    for team, base in battle.standing(platoon).items():
        move, far = going.mobility(battle, platoon, [team]).road, shots.reach_of(battle, team)
        assault = move + rules.charge + rules.reach
        yield Menace(base, assault * (battle.profile(team).kind is not GUN), far and move + far)
