"""Purchases: units, capacities, convoys for friends, and gifts to Italy."""

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914 import bases, italy
from wartable.rules.europe_1914.orders import Buy
from wartable.rules.europe_1914.position import BRITAIN, Stage, Turn
from wartable.rules.europe_1914.units import BASICS, SHIPS, Unit
from wartable.rules.europe_1914.war import Bar, War, enforce
from wartable.rules.europe_1914.words import named, so_many, unit_name

FOR_SALE: tuple[Unit, ...] = tuple(unit for unit in BASICS if unit != "convoy")
_ONE_OF_EACH = [Buy(units=((unit, 1),)) for unit in FOR_SALE]
_NO_YARD = "Ships need a naval base in original land that the enemy has not taken."


def capacity_price(war: War, have: int, more: int = 1) -> int:
    economy = war.tables.economy
    return more * economy.capacity_base + economy.capacity_step * (
        more * (2 * have + more - 1) // 2
    )


def gift_price(war: War) -> int:
    return war.tables.italy.gift_convoys * war.types["convoy"].cost


def price(war: War, order: Buy) -> int:
    total = war.worth(dict(order.units))
    if order.rail or order.transport:
        total += capacity_price(war, war.books.rail, order.rail)
        total += capacity_price(war, war.books.transport, order.transport)
    for _, number in order.convoys:
        total += number * war.types["convoy"].cost
    return total + order.gifts * gift_price(war) if order.gifts else total


def friends(war: War) -> list[int]:
    """For whom the power may buy convoys."""
    if war.is_neutral_usa(war.power):
        return [BRITAIN]
    return [power for power in war.members(war.side) if power != war.power]


def _unit_bar(war: War, unit: Unit) -> Bar | None:
    if unit == "convoy":
        return "Convoys are bought for a friend, and not for oneself.", "GW-14"
    if unit not in FOR_SALE:
        return f"{capitalised(unit_name(unit, 2))} cannot be bought.", "GW-08"
    if war.position.round < (first := war.types[unit].from_round):
        return f"{capitalised(unit_name(unit, 2))} are on sale from round {first}.", "GW-49"
    if unit in SHIPS and not bases.yards(war, war.power):
        return _NO_YARD, "GW-10"
    return None


def _convoy_bar(war: War, friend: int, number: int) -> Bar | None:
    if friend not in friends(war):
        if war.is_neutral_usa(war.power):
            return "The neutral USA builds convoys for Britain only.", "GW-38"
        return "Convoys are bought for another power that is at war on the same side.", "GW-14"
    cost, limit = number * war.types["convoy"].cost, war.tables.economy.convoy_limit
    if cost > limit:
        asked = f"{so_many('convoy', number)} for {named(friend)} cost {cost} IPC"
        return f"{asked}, and the limit is {limit} a turn.", "GW-14"
    return None if bases.yards(war, war.power) else (_NO_YARD, "GW-14")


def _gift_bar(war: War, gifts: int) -> Bar | None:
    if not italy.is_neutral(war):
        return "Italy takes gifts only while it is neutral.", "GW-35"
    if gifts > (most := war.tables.italy.gifts_a_turn):
        return f"A power may give Italy {counted(most, 'gift')} a turn, not {gifts}.", "GW-35"
    return None


def buy_bar(war: War, order: Buy) -> Bar | None:
    for items in (order.units, order.convoys):
        if items and len({thing for thing, number in items if number >= 1}) < len(items):
            return "Name each purchase once, with a number of 1 or more.", "GW-08"
    if min(order.rail, order.transport, order.gifts) < 0:
        return "Nothing can be sold back.", "GW-09"
    power = war.position.power
    if not war.governs(power) and order != Buy():
        return f"{capitalised(named(power))} has no capital, and can buy nothing.", "GW-48"
    if war.is_neutral_usa(power) and order != Buy(convoys=order.convoys):
        return "The neutral USA builds nothing but convoys for Britain.", "GW-38"
    for unit, _ in order.units:
        if bar := _unit_bar(war, unit):
            return bar
    for friend, number in order.convoys:
        if bar := _convoy_bar(war, friend, number):
            return bar
    if order.gifts and (bar := _gift_bar(war, order.gifts)):
        return bar
    if (cost := price(war, order)) > war.books.treasury:
        clause = "GW-09" if order.rail or order.transport else "GW-08"
        return f"That costs {cost} IPC, and {named(war.power)} has {war.books.treasury}.", clause
    return None


def singles(war: War) -> list[Buy]:
    """One of each thing that might be bought."""
    return [
        *_ONE_OF_EACH,
        Buy(rail=1),
        Buy(transport=1),
        *(Buy(convoys=((friend, 1),)) for friend in friends(war)),
        Buy(gifts=1),
    ]


def can_buy(war: War) -> bool:
    return war.books.treasury > 0 and any(not buy_bar(war, one) for one in singles(war))


def described(order: Buy) -> str:
    things = [so_many(unit, number) for unit, number in order.units]
    things += [f"{so_many('convoy', n)} for {named(friend)}" for friend, n in order.convoys]
    things += [f"{order.rail} rail capacity"] * bool(order.rail)
    things += [f"{order.transport} transport capacity"] * bool(order.transport)
    things += [f"{counted(order.gifts, 'gift')} for Italy"] * bool(order.gifts)
    return listed(things) or "nothing"


def check_buy(war: War, prompt: Prompt, order: Buy) -> None:
    enforce(buy_bar(war, order))


def book(turn: Turn, order: Buy) -> None:
    """Note what is to arrive when units are placed."""
    turn.bought, turn.convoys = dict(order.units), dict(order.convoys)
    turn.rail, turn.transport, turn.gifts = order.rail, order.transport, order.gifts


def buy(war: War, prompt: Prompt, order: Buy) -> Steps[None]:
    cost = price(war, order)
    war.pay(war.power, cost)
    book(war.position.turn, order)
    war.position.stage = Stage.CALL_UP
    if cost:
        left, what = war.books.treasury, described(order)
        yield war.event(Kind.TRACK, "bought", "GW-08", war.power, what=what, ipc=cost, n=left)
