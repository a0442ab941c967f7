"""What to buy."""

from wartable.bots.europe_1914 import politics
from wartable.bots.europe_1914.doctrine import USUAL, Doctrine
from wartable.bots.europe_1914.force import fleet_strength
from wartable.bots.europe_1914.staff import Staff
from wartable.bots.europe_1914.survey import rounds_left, zones_within
from wartable.core.orders import Order
from wartable.rules.europe_1914 import bases, buying, movement, orders
from wartable.rules.europe_1914.position import BRITAIN
from wartable.rules.europe_1914.units import (
    CONVOYS,
    GUNS,
    SOLDIERS,
    TROOPS,
    Army,
    Unit,
    change,
    counts,
    number,
    together,
)
from wartable.rules.europe_1914.war import War


def buy(war: War, doctrine: Doctrine = USUAL) -> Order:
    most = war.tables.economy.convoy_limit // war.types["convoy"].cost
    if war.is_neutral_usa(war.power):
        convoys = min(most, war.books.treasury // war.types["convoy"].cost)
        order = orders.Buy(convoys=((BRITAIN, convoys),))
        hunted = any(war.foes(zone, BRITAIN) for zone in bases.yards(war, war.power))
        return orders.EndPhase() if hunted or buying.buy_bar(war, order) else order
    staff = Staff(war, doctrine)
    besieged = staff.threat(staff.capital) > staff.defence(staff.capital)
    extras = orders.Buy() if besieged else _extras(staff, most)
    if buying.buy_bar(war, extras):
        extras = orders.Buy()
    army = _army(staff, war.books.treasury - buying.price(war, extras), besieged)
    units = counts(together((army, dict(extras.units))))
    order = orders.Buy(units, extras.rail, extras.transport, extras.convoys, extras.gifts)
    return orders.EndPhase() if order == orders.Buy() or buying.buy_bar(war, order) else order


def _extras(staff: Staff, most_convoys: int) -> orders.Buy:
    """Gifts, and at most one other thing that is not a soldier."""
    war, books = staff.war, staff.war.books
    # One gift may take all that there is, but a second must leave as much for the army.
    affordable = books.treasury // buying.gift_price(war)
    eager = staff.doctrine.courts_italy
    gifts = politics.gifts(
        war, affordable if eager else min(affordable, max(1, affordable // 2)), eager
    )
    money, left = books.treasury - gifts * buying.gift_price(war), rounds_left(war)
    overseas = staff.capital in staff.bearings.by_sea or staff.capital not in staff.bearings.turns
    invests = staff.doctrine.buys_ships_and_rail
    if invests and left > 2 and (ship := _ship(staff, money, overseas)):
        return orders.Buy(((ship, 1),), gifts=gifts)
    waiting = number(war.army(staff.capital, war.power), SOLDIERS)
    queueing = overseas and waiting > 2 * books.transport and war.position.round > 2
    if queueing and buying.capacity_price(war, books.transport) <= min(money, 2 * left):
        return orders.Buy(transport=1, gifts=gifts)
    convoys = min(most_convoys, money // war.types["convoy"].cost)
    if convoys and (friends := _needy_friends(staff, queueing)):
        return orders.Buy(convoys=((friends[0], convoys),), gifts=gifts)
    price = buying.capacity_price(war, books.rail)
    inland = not overseas and not any(n in staff.hostile for n in war.places[staff.capital].lands)
    helps = invests and inland and movement.rail_limit(war, books.rail + 1) > books.rail
    if helps and not gifts and price <= min(money * 0.45, left) and war.position.round > 1:
        return orders.Buy(rail=1)
    return orders.Buy(gifts=gifts)


def _ship(staff: Staff, money: int, overseas: bool) -> Unit | None:
    """An island power keeps its waters open. Others want a submarine or two, if there is prey."""
    war, yards = staff.war, bases.yards(staff.war, staff.power)
    near = zones_within(war, yards, 3)
    ours = together(army for zone in near for army in war.host(zone, war.side).values())
    wanted: tuple[Unit, ...] = ()
    if overseas and yards:
        threat = max(staff.sea_threats.get(zone, 0) for zone in yards)
        if threat > fleet_strength(war, ours):
            wanted = ("battleship", "cruiser", "submarine")
    elif ours.get("submarine", 0) < 2 and money >= 25:
        theirs = together(army for zone in near for army in war.foes(zone, war.power).values())
        if number(theirs, CONVOYS | TROOPS) > 3:
            wanted = ("submarine",)
    return next((unit for unit in wanted if war.types[unit].cost <= money), None)


def _needy_friends(staff: Staff, queueing: bool) -> list[int]:
    """Friends who take in convoys one safe voyage away, and can use the money better."""
    war = staff.war
    yards = [zone for zone in bases.yards(war, war.power) if not staff.is_exposed(zone)]
    near, found = zones_within(war, yards, war.types["convoy"].move), []
    near = {zone: n for zone, n in near.items() if not bases.is_mined(war, zone, war.power)}
    for friend in buying.friends(war):
        capital = war.position.books[friend].capital
        pressed = queueing or staff.threat(capital) > staff.defence(capital)
        voyages = [steps for zone, steps in near.items() if bases.serves(war, friend, zone)]
        if pressed and voyages and war.governs(friend):
            found.append((min(voyages), friend))
    return [friend for _, friend in sorted(found)]


def _army(staff: Staff, money: int, besieged: bool) -> Army:
    """Infantry to hold a capital; otherwise a mix that can attack."""
    war, doctrine = staff.war, staff.doctrine
    types, bought = war.types, dict[Unit, int]()
    have = together(host[war.power] for host in war.position.forces if war.power in host)
    tanks = war.position.round >= types["tank"].from_round
    while money >= types["infantry"].cost:
        soldiers, guns = number(have, SOLDIERS) + 1, number(have, GUNS)
        # Infantry die first, so some are always wanted.
        foot = bought.get("infantry", 0)
        mixed = not besieged and foot >= doctrine.foot_to_others * (number(bought) - foot - 1)
        wanted: list[tuple[Unit, bool]] = [
            (
                "fighter",
                guns >= doctrine.guns_to_a_fighter * (have.get("fighter", 0) + 1) and money > 14,
            ),
            ("tank", tanks and have.get("tank", 0) + 0.5 < doctrine.tank_share * soldiers),
            ("artillery", guns + 0.5 < doctrine.gun_share * soldiers),
        ]
        able = [unit for unit, due in wanted if due and mixed and types[unit].cost <= money]
        unit: Unit = able[0] if able else "infantry"
        money -= types[unit].cost
        change(bought, unit, 1)
        change(have, unit, 1)
    return bought
