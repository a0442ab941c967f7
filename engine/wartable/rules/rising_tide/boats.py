"""The start of a turn: new boats appear, and all boats move."""

from itertools import product

from wartable.core.dice import total
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.minis.bars import refuse_if
from wartable.rules.rising_tide import courses, embarking, forces
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import Craft
from wartable.rules.rising_tide.orders import Helm, Steer
from wartable.rules.rising_tide.position import ATTACKER, Unit
from wartable.space.table.bases import Base
from wartable.space.table.crowd import Passage
from wartable.space.table.measures import bearing

_HOURS, _RANKS = 12, 4
_ABREAST = (0, *(sign * degrees for degrees in range(3, 181, 3) for sign in (1, -1)))
"""Degrees off its bearing, for a boat whose place is taken."""


def arrive(battle: Battle) -> Steps[None]:
    rules = battle.tables.boats
    troops = yield from total(
        ATTACKER, rules.passenger_dice, "RT-07", "for the number of new attackers"
    )
    number = yield from total(
        ATTACKER, 1, "RT-07", "for the number of boats", sides=rules.number_die
    )
    loads = [load for load in forces.shared_out(troops, number) if load]
    yield battle.event(
        Kind.REMARK, "sighted", "RT-07", seat=ATTACKER, troops=troops, boats=len(loads)
    )
    for load in loads:
        hour = yield from total(
            ATTACKER, 1, "RT-08", "for the hour of the clock at which a boat appears", sides=_HOURS
        )
        kind = rules.kinds[(yield from total(ATTACKER, 1, "RT-09", "for the kind of boat")) - 1]
        if (berth := _berth(battle, battle.tables.craft[kind], hour)) is None:
            yield battle.event(Kind.REMARK, "no_berth", "RT-08", seat=ATTACKER, load=load)
            continue
        band = yield from forces.raise_band(battle, load)
        boat = forces.raise_craft(battle, kind, ATTACKER, band.name.split()[-1])
        battle.put(boat.figures[0], berth)
        boat.fresh = True
        for figure in band.figures:
            battle.embark(figure, boat)
        tracks = battle.stands(boat.figures)
        yield battle.event(
            Kind.ARRIVED, "appeared", "RT-09", boat, band, tracks=tracks, hour=hour, load=load
        )


def _berth(battle: Battle, craft: Craft, hour: int) -> Base | None:
    """Bow to the island, with the bow so far offshore. Twelve o'clock is the top of the table."""
    blank, shore = Base((0, 0), craft.width, craft.length), battle.shore
    passage = Passage(into=shore.drowned_walls)
    for rank, off in product(range(_RANKS), _ABREAST):
        offshore = battle.tables.boats.offshore + (rank + 0.5) * craft.length
        at = shore.offing((hour * 360 // _HOURS - 90 + off) % 360, offshore)
        base = blank.moved(at, round(bearing(at, shore.dry_point(at))) % 360)
        if not battle.crowd.overlaps(base, passage):
            return base
    return None


def to_steer(battle: Battle, side: int) -> list[Unit]:
    return [craft for craft in battle.all_craft() if _is_to_steer(battle, side, craft)]


def _is_to_steer(battle: Battle, side: int, unit: Unit) -> bool:
    """A boat with nobody aboard lies where it is."""
    is_due = unit.side == side and not unit.tried
    return is_due and battle.is_manned(unit) and embarking.is_boat(battle, unit)


def check_steer(battle: Battle, prompt: Helm, order: Steer) -> None:
    boat = battle.unit_numbered(order.craft, "RT-08")
    if not _is_to_steer(battle, prompt.seat, boat):
        refuse_if((f"{boat.name} is no boat of yours that has yet to move.", "RT-08"), boat)
    refuse_if(courses.course_bar(battle, boat, order.track), boat)


def steer(battle: Battle, prompt: Helm, order: Steer) -> Steps[None]:
    return courses.travel(battle, battle.units[order.craft], order.track)


def sail_on(battle: Battle, side: int) -> Steps[None]:
    for boat in to_steer(battle, side):
        if battle.is_manned(boat):  # A reaction shot at one before it may have killed its crew.
            yield from courses.travel(battle, boat, courses.usual_course(battle, boat))
