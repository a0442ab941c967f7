"""Courting Italy, and the price of violating neutrals and angering America."""

from wartable.bots.europe_1914.force import HIT, fleet_strength
from wartable.bots.europe_1914.survey import rounds_left, zones_within
from wartable.core.orders import Order
from wartable.rules.europe_1914 import income, italy, minors, orders, tracks, usa
from wartable.rules.europe_1914.position import (
    CENTRAL,
    ITALY,
    SIDES,
    US_TRACK,
    USA,
)
from wartable.rules.europe_1914.units import together
from wartable.rules.europe_1914.war import War

_CROSSING = 3
"""The rounds that pass before an American army can be in the line."""
_ITALIAN_STEP = 2
"""The IPC that one step of Italy's favour is worth: what it costs by gift."""
_ITALY = 150
_EDGE = 1.3


def american_price(war: War, by: int) -> float:
    """What a shift of the US track costs the side whose turn it is. A gain is negative."""
    if not tracks.is_live(war, US_TRACK):
        return 0
    top, horizon = war.tables.usa.track.most, max(0, min(8, rounds_left(war) - _CROSSING))

    def aid(track: int) -> float:
        if track >= top:
            return income.land_income(war, USA) * horizon
        return horizon * (max(0, track) * 0.3 + (track / top) ** 3 * 4 * (track > 0) + track * 0.05)

    change = aid(tracks.after(war, US_TRACK, by)) - aid(war.position.tracks[US_TRACK])
    return change if war.side == CENTRAL else -change


def is_fair_game(war: War, land: int) -> bool:
    """Whether a minor neither leans to the side, nor may yet join it."""
    joining = war.kit.joining.get(war.kit.home_of[land])
    joins = joining is not None and war.position.sides[joining[0]] == war.side
    return not joins and minors.leans_to(war, land) != war.side


def violation_price(war: War, land: int) -> float:
    """Anger abroad, and the troops that the minor raises elsewhere."""
    home, side = war.kit.home_of[land], war.side or 0
    everywhere = together(war.kit.minor_at[home].troops.values())
    price: float = war.worth(everywhere) - war.worth(minors.troops_in(war, land, land))
    if minors.is_violation(war, home):
        price += american_price(war, war.tables.usa.violation[side])
    if italy.is_neutral(war) and war.name(home) == war.tables.italy.ward:
        price -= war.tables.italy.ward_attacked * _ITALIAN_STEP * 2
    return price


def forecast(war: War, track: int = CENTRAL, by: int = 0, gifts: int = 0) -> int:
    """The side's lead on Italy's next turn, after a shift of one track and some gifts."""
    side, rules, found = war.side or 0, war.tables.italy, []
    pulls = italy.standing_pulls(war) + italy.border_pulls(war)
    for each in SIDES:
        scale, given = tracks.scale(war, each), gifts * (each == side)
        given += italy.whole_gifts(war, each)
        at = tracks.after(war, each, by * (each == track))
        for shift in (*(pull[1] for pull in pulls if pull[0] == each), given * rules.gift):
            at = max(scale.least, min(scale.most, at + shift))
        found.append(at)
    return found[side] - found[1 - side]


def _yet_to_play(war: War, side: int) -> list[int]:
    """Before Italy's next turn."""
    powers = war.members(side)
    return [p for p in powers if war.power < p < ITALY or p < ITALY < war.power]


def _gifts_arrive(war: War, wary: bool) -> bool:
    """Whether the ships that could escort them outgun those that could sink them.

    If `wary`, it counts on no escort that would first have to fight a fleet as strong as itself.
    """
    harbour, side = italy.harbour(war), war.side or 0
    near = zones_within(war, (harbour,), war.types["battleship"].move)
    escorts = [war.army(zone, war.power) for zone in near if zone != harbour]
    guard = fleet_strength(war, together((*war.host(harbour, side).values(), *escorts)))
    blockade = war.foe_army(harbour, war.power)
    if wary and _EDGE * fleet_strength(war, blockade) > guard:
        guard = fleet_strength(war, war.side_army(harbour, side))
    raiders = _yet_to_play(war, 1 - side)
    return all(fleet_strength(war, war.army(z, p)) <= guard for z in near for p in raiders)


def gifts(war: War, most: int, eager: bool = False) -> int:
    """As many as help to win Italy this round, or keep the enemy from it."""
    if war.side is None or not italy.is_neutral(war) or not _gifts_arrive(war, eager):
        return 0
    rules, most = war.tables.italy, min(most, war.tables.italy.gifts_a_turn)
    leads = [forecast(war, gifts=given) for given in range(most + 1)]
    rivals = len(_yet_to_play(war, 1 - war.side)) * rules.influence
    friends = len(_yet_to_play(war, war.side)) * (rules.influence + rules.gift)
    if eager:
        wanted = leads[-1]
    elif leads[-1] + friends - rivals >= rules.joins_at:
        wanted = rules.joins_at + rivals
    else:
        wanted = rivals + rules.gift + 1 - rules.joins_at
    given = 0
    while given < most and leads[given] < wanted and leads[given + 1] - leads[given] > 1:
        given += 1
    return given


def act(war: War) -> Order | None:
    if not italy.influence_bar(war) and (order := _influence(war)):
        return order
    if not usa.unrestricted_bar(war) and _unrestricted_pays(war):
        return orders.Unrestricted()
    if not usa.telegram_bar(war) and _telegram_pays(war):
        return orders.Telegram()
    return None


def _influence(war: War) -> Order | None:
    side, step, given = war.side or 0, war.tables.italy.influence, war.position.turn.gifts
    now = forecast(war, gifts=given)
    # Gifts can only raise one's own track, so words are best spent on lowering the enemy's.
    after = {
        track: forecast(war, track, by, given) for track, by in ((1 - side, -step), (side, step))
    }
    track = max(after, key=after.__getitem__)
    near = abs(after[track]) >= war.tables.italy.joins_at - 3
    worth = (after[track] - now) * (_ITALY / 10 if near else _ITALIAN_STEP * 2)
    price = american_price(war, war.tables.usa.influence[side])
    return orders.Influence(track) if worth > max(0, price) else None


def _unrestricted_pays(war: War) -> bool:
    boats = {zone: war.army(zone, war.power).get("submarine", 0) for zone in war.world.seas}
    near = zones_within(war, [zone for zone, count in boats.items() if count], 1)
    prey = sum(war.foe_army(zone, war.power).get("convoy", 0) for zone in near)
    better = war.tables.combat.unrestricted - war.types["submarine"].attack
    sunk = min(prey, sum(boats.values()) * better / HIT)
    return sunk * war.types["convoy"].cost > american_price(war, war.tables.usa.unrestricted)


def _telegram_pays(war: War) -> bool:
    if rounds_left(war) <= _CROSSING:
        return False
    rules, gain = war.tables.usa, 0.0
    anger = american_price(war, rules.intercepted)
    enmity = american_price(war, rules.track.most - rules.track.least)
    for reply, chance in usa.reply_chances(war):
        if reply.mexico:
            gain += chance * (war.worth(rules.telegram.mexicans) - enmity)
        if reply.intercepted:
            gain -= chance * (war.worth(rules.telegram.americans) + anger * (not reply.mexico))
    return gain > 0
