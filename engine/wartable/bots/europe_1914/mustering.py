"""Where new ships and colonial units go."""

from wartable.bots.europe_1914.shipping import harbours
from wartable.bots.europe_1914.staff import Staff
from wartable.bots.europe_1914.survey import zones_within
from wartable.core.orders import Order
from wartable.rules.europe_1914 import bases, colonies, orders, placing
from wartable.rules.europe_1914.units import Basic
from wartable.rules.europe_1914.war import War

_CONVOY_RANGE = 4
"""The zones from which a colony's convoy is worth sailing home."""


def place(war: War) -> Order:
    staff = Staff(war)
    if placing.has_ships(war) and (yards := bases.yards(war, war.power)):

        def merit(zone: int) -> tuple[int, bool, float]:
            near = zones_within(war, (zone,), war.types["convoy"].move)
            friends = war.position.turn.convoys
            served = sum(any(z in near for z in harbours(war, friend)) for friend in friends)
            return served, not war.foes(zone, war.power), staff.escort(zone)

        return placing.all_ships(war, max(yards, key=merit))
    return _levies(staff) or orders.EndPhase()


def _levies(staff: Staff) -> orders.Raise | None:
    """Soldiers nearest to where they are wanted. What is left over buys convoys near home."""
    war = staff.war
    levying, levies = colonies.Levying(war), []
    home = zones_within(war, harbours(war, war.power), _CONVOY_RANGE)
    gun_extra = colonies.charge(war, "artillery") - colonies.charge(war, "infantry")

    def merit(levy: orders.Levy) -> tuple[bool, float, bool]:
        if levy.zone is not None:
            return False, -home[levy.zone], not staff.is_exposed(levy.zone)
        best: Basic = "artillery" if gun_extra <= levying.spare(levy) else "infantry"
        return True, -staff.bearings[levy.land], levy.unit == best

    def useful() -> list[orders.Levy]:
        return [levy for levy in levying.choices() if levy.zone is None or levy.zone in home]

    while best := max(useful(), key=merit, default=None):
        levying.add(best)
        levies.append(best)
    return orders.Raise(tuple(levies)) if levies else None
