"""New units take their places."""

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.wording import listed
from wartable.rules.europe_1914 import bases, colonies, italy
from wartable.rules.europe_1914.orders import Launch, Levy, Raise
from wartable.rules.europe_1914.position import Stage
from wartable.rules.europe_1914.units import SHIPS, TROOPS, change, counts, only
from wartable.rules.europe_1914.war import Bar, War, enforce
from wartable.rules.europe_1914.words import named, so_many


def deliver(war: War) -> Steps[None]:
    """All that leaves no choice of place."""
    turn, books, power = war.position.turn, war.books, war.power
    war.position.stage = Stage.PLACE
    if turn.rail or turn.transport:
        books.rail += turn.rail
        books.transport += turn.transport
        rail, transport = books.rail, books.transport
        yield war.event(Kind.TRACK, "capacity", "GW-09", power, rail=rail, transport=transport)
    troops, turn.bought = only(turn.bought, TROOPS), only(turn.bought, SHIPS)
    if troops and war.governs(power):
        yield war.enlist(books.capital, power, troops, "placed", "GW-10")
    elif troops:
        yield from _refund(war, war.worth(troops))
    convoys, turn.gifts = turn.gifts * war.tables.italy.gift_convoys, 0
    if convoys and italy.is_neutral(war):
        yield war.enlist(italy.harbour(war), power, {"gift": convoys}, "gift_sent", "GW-35")
    elif convoys:
        yield from _refund(war, war.worth({"convoy": convoys}))
    if has_ships(war) and len(bases.yards(war, power)) < 2:
        yield from launch_rest(war)


def _refund(war: War, amount: int) -> Steps[None]:
    war.receive(war.power, amount)
    yield war.event(Kind.TRACK, "refunded", "GW-10", war.power, ipc=amount)


def has_ships(war: War) -> bool:
    return bool(war.position.turn.bought or war.position.turn.convoys)


def can_place(war: War) -> bool:
    return has_ships(war) or next(colonies.Levying(war).choices(), None) is not None


def all_ships(war: War, zone: int) -> Launch:
    turn = war.position.turn
    return Launch(zone, counts(turn.bought), tuple(sorted(turn.convoys.items())))


def safest_yard(war: War) -> int:
    return min(bases.yards(war, war.power), key=lambda zone: bool(war.foes(zone, war.power)))


def launch_rest(war: War) -> Steps[None]:
    turn = war.position.turn
    if not has_ships(war):
        return
    if bases.yards(war, war.power):
        yield from _launch(war, all_ships(war, safest_yard(war)))
    else:
        paid = war.worth(turn.bought) + war.worth({"convoy": sum(turn.convoys.values())})
        turn.bought, turn.convoys = {}, {}
        yield from _refund(war, paid)


def launch_bar(war: War, order: Launch) -> Bar | None:
    turn, yards = war.position.turn, bases.yards(war, war.power)
    if order.zone not in yards:
        where = listed([war.name(zone) for zone in yards], "or") or "no zone"
        return f"New ships appear beside an original naval base: in {where}.", "GW-10"
    repeats = len(dict(order.units)) + len(dict(order.convoys)) < len(order.units + order.convoys)
    if repeats or not (order.units or order.convoys):
        return "Name each kind of ship once, and at least one.", "GW-10"
    for unit, number in order.units:
        have = turn.bought.get(unit, 0)
        if not 0 < number <= have:
            return f"There are {so_many(unit, have)} to place, not {number}.", "GW-10"
    for friend, number in order.convoys:
        have = turn.convoys.get(friend, 0)
        if not 0 < number <= have:
            whom = named(friend) if friend in turn.convoys else "that power"
            return f"There are {so_many('convoy', have)} for {whom}, not {number}.", "GW-14"
    return None


def check_launch(war: War, prompt: Prompt, order: Launch) -> None:
    enforce(launch_bar(war, order))


def launch(war: War, prompt: Prompt, order: Launch) -> Steps[None]:
    return _launch(war, order)


def _launch(war: War, order: Launch) -> Steps[None]:
    turn, power = war.position.turn, war.power
    for unit, number in order.units:
        change(turn.bought, unit, -number)
    if order.units:
        yield war.enlist(order.zone, power, dict(order.units), "launched", "GW-10")
    for friend, number in order.convoys:
        turn.convoys[friend] -= number
        if not turn.convoys[friend]:
            del turn.convoys[friend]
        yield war.enlist(
            order.zone, friend, {"convoy": number}, "convoy_sent", "GW-14", other=power
        )


def suggested_levies(war: War) -> Raise | None:
    """Soldiers as near the enemy as may be, and convoys with what is left."""
    levying, levies = colonies.Levying(war), []

    def merit(levy: Levy) -> tuple[bool, int, int, int]:
        if levy.zone is not None:
            home = bases.serves(war, war.power, levy.zone)
            return False, home, not war.foes(levy.zone, war.power), 0
        place = war.places[levy.land]
        threats = sum(bool(war.foes(land, war.power)) for land in place.lands)
        # Guns only with money that would buy no further infantry.
        extra = colonies.charge(war, levy.unit) - colonies.charge(war, "infantry")
        return True, extra if extra <= levying.spare(levy) else -extra, threats, place.value

    while best := max(levying.choices(), key=merit, default=None):
        levying.add(best)
        levies.append(best)
    return Raise(tuple(levies)) if levies else None
