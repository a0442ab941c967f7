"""Which battles to fight, when to break off or submerge, and whom to lose."""

from wartable.bots.europe_1914.doctrine import USUAL, Doctrine
from wartable.bots.europe_1914.force import HIT, fleet_strength
from wartable.bots.europe_1914.outlook import Outlook
from wartable.rules.europe_1914 import battles, losses, odds, orders, sea_battle, sea_odds
from wartable.rules.europe_1914.units import (
    FIGHTERS,
    GROUND,
    SUBMARINES,
    WARSHIPS,
    Share,
    has,
    only,
)
from wartable.rules.europe_1914.war import War


def battle(war: War, doctrine: Doctrine = USUAL) -> orders.Attack | orders.Raid | orders.EndPhase:
    pending = [space for space in battles.pending(war) if not battles.attack_bar(war, space)]
    outlook = None
    for space in pending:
        if battles.is_compulsory(war, space):
            return orders.Attack(space)
        if not war.is_sea(space):
            outlook = outlook or Outlook(war, doctrine)
            if _pays_on_land(outlook, space):
                return orders.Attack(space)
        elif _pays_at_sea(war, space):
            return orders.Attack(space)
        elif not battles.raid_bar(war, space) and raid_pays(war, space, war.power):
            return orders.Raid(space)
    return orders.EndPhase()


def _pays_on_land(outlook: Outlook, land: int) -> bool:
    ours, theirs = outlook.own[land], outlook.foes.get(land)
    if theirs is None or ours.menace < theirs.defence / 2:
        return False
    chances = odds.on_land(outlook.war, land)
    risk = 0 if land in outlook.allies else chances.defeat
    return chances.ipc[1] - chances.ipc[0] + outlook.prize(land) / 2 * (chances.win - risk) > 0


def _pays_at_sea(war: War, zone: int) -> bool:
    theirs = war.foe_army(zone, war.power)
    if not has(theirs, WARSHIPS):
        return True
    ours, enemy = fleet_strength(war, war.army(zone, war.power)), fleet_strength(war, theirs)
    if ours < 0.8 * enemy or (SUBMARINES.issuperset(theirs) and ours > enemy):
        return False
    chances = sea_odds.battle(war, zone)
    return chances.ipc[1] > chances.ipc[0]


def raid_pays(war: War, zone: int, raider: int) -> bool:
    boats, theirs = war.army(zone, raider).get("submarine", 0), war.foe_army(zone, raider)
    sunk = boats * sea_battle.raid_value(war, raider) / HIT
    fire = sum(war.types[unit].defence * n for unit, n in only(theirs, WARSHIPS).items())
    lost = min(boats, fire / HIT)
    return sunk * war.types["convoy"].cost > lost * war.types["submarine"].cost


def presses_on(war: War, prompt: orders.PressingOn) -> bool:
    ours = fleet_strength(war, war.army(prompt.space, prompt.seat))
    return ours >= 0.85 * fleet_strength(war, war.foe_army(prompt.space, prompt.seat))


def dive(war: War, prompt: orders.Diving) -> orders.Submerge:
    """Submarines stay up beside friends, whom they shield, and when they are the stronger."""
    zone, seat = prompt.space, prompt.seat
    if seat == war.power:
        return orders.Submerge(0)
    friends = war.side_army(zone, war.position.sides[seat])
    needed = 1 if SUBMARINES.issuperset(friends) else 0.5
    fights = fleet_strength(war, friends) >= needed * fleet_strength(war, war.army(zone, war.power))
    return orders.Submerge(0 if fights else prompt.submarines)


def lose(war: War, prompt: orders.Losses) -> orders.Lose:
    """The cheapest, unless that leaves fighters alone to die: then they go first."""
    planes = tuple(share for share in prompt.among if share[1] in FIGHTERS)
    ground = tuple(share for share in prompt.among if share[1] in GROUND)
    aloft, below = (sum(share[2] for share in shares) for shares in (planes, ground))
    if war.is_sea(prompt.space) or not planes or not 0 < below <= prompt.hits < below + aloft:
        return losses.cheapest(war, prompt)
    hits: list[Share] = []
    for among, taken in ((ground, below - 1), (planes, prompt.hits - below + 1)):
        part = orders.Losses(prompt.seat, prompt.space, taken, among, prompt.clause, prompt.dug_in)
        hits += losses.cheapest(war, part).hits
    return orders.Lose(tuple(hits))
