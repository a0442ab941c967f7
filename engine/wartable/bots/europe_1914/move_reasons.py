"""Why the bot of Europe 1914 makes a move."""

from wartable.bots.europe_1914.force import HIT, force_of
from wartable.bots.europe_1914.staff import Staff
from wartable.core.odds import percent
from wartable.rules.europe_1914 import italy, land_battle, minors, movement, odds
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.units import (
    CONVOYS,
    SUBMARINES,
    TROOPS,
    WARSHIPS,
    Army,
    has,
    only,
    together,
)
from wartable.rules.europe_1914.words import army_words


def odds_words(chances: odds.Odds) -> str:
    return (
        f"{percent(chances.win)} to clear it, and on average {chances.ipc[1]:.0f} IPC destroyed"
        f" for {chances.ipc[0]:.0f} lost"
    )


def reason(staff: Staff, move: Move) -> str:
    war, army, origin, end = staff.war, dict(move.units), move.path[0], move.path[-1]
    who, place = army_words(army), war.name(end)
    if has(army, CONVOYS):
        return f"convoys pay only when they reach a naval base, and {place} is the best way there"
    if has(army, WARSHIPS):
        return _fleet(staff, army, end)
    if move.way == "air":
        lifted = f"air supremacy makes them hit on {war.tables.combat.supremacy}"
        return f"fighters do most for the guns in {place}, where {lifted}"
    if war.is_sea(end):
        return f"{who} cannot reach the fighting in one voyage, and {place} is on the way"
    if end == movement.first_target(war):
        return (
            f"the rules demand an attack on {place} now, and this is the largest army that can"
            " make it"
        )
    if minors.is_asleep(war, end):
        income = war.places[end].value
        return f"{who} can crush neutral {place}, whose {income} IPC a turn repay the anger abroad"
    if end in staff.hostile:
        return _attack(staff, army, end)
    if staff.homeward(origin, end, army) > 1:
        return (
            f"the enemy is marching on a capital of your side, and from {place} {who} can be"
            " there in time"
        )
    if (threat := staff.threat(end)) > staff.defence(end) and staff.arriving(end, army) > 0:
        held = (staff.defence(end) + force_of(war, army).defence) / HIT
        return (
            f"an attack on {place} could score {threat / HIT:.1f} hits, and with {who} it hits"
            f" back for {held:.1f}"
        )
    if staff.leaving(origin, army) > 0:
        hits = staff.threat(origin) / HIT
        return (
            f"{war.name(origin)} faces an attack of {hits:.1f} hits, so {who} would do better"
            f" in {place}"
        )
    return f"{place} brings {who} nearer to the front at {war.name(_front(staff, end))}"


def _front(staff: Staff, start: int) -> int:
    """The hostile land that a unit would come to, going the way that it is wanted."""
    seen = [start]
    while seen[-1] not in staff.hostile:
        onward = [near for near in staff.war.places[seen[-1]].neighbours if near not in seen]
        if not onward:
            return start
        seen.append(min(onward, key=staff.bearings.__getitem__))
    return seen[-1]


def _attack(staff: Staff, army: Army, land: int) -> str:
    war = staff.war
    who, place = army_words(army), war.name(land)
    defenders = war.foe_army(land, staff.power)
    if not defenders:
        return f"{place} is undefended, and worth {war.places[land].value} IPC"
    attackers = only(together((army, war.army(land, staff.power))), TROOPS)
    chances = odds.land_round(war.kit, attackers, defenders, land_battle.is_dug_in(war, land))
    if staff.is_held(land):
        return f"with {who} more in {place}, an attack there has {odds_words(chances)}"
    others = [near for near in war.places[land].lands if near in staff.reserves]
    alone = ", even before other armies join in" * (len(others) > 1)
    return f"{place} is worth attacking with {who}{alone}: {odds_words(chances)}"


def _fleet(staff: Staff, fleet: Army, zone: int) -> str:
    war = staff.war
    who, place = army_words(fleet), war.name(zone)
    theirs = war.foe_army(zone, staff.power)
    if not SUBMARINES.issuperset(theirs):
        return (
            f"{who} can strike at {army_words(theirs)} in {place}, where your fleet will be the"
            " stronger"
        )
    if war.position.turn.gifts and zone == italy.harbour(war):
        return f"the gifts for Italy need an escort in {place}"
    if "damaged_battleship" in fleet:
        return f"a damaged battleship is repaired only at a naval base, so it makes for {place}"
    if SUBMARINES.issuperset(fleet):
        return f"{place} brings {who} towards the enemy's convoy routes, clear of mines"
    if has(war.side_army(zone, war.side), CONVOYS | TROOPS):
        return f"the troops or convoys in {place} need an escort"
    return f"{place} is the safest station from which {who} can guard your ports or hunt raiders"
