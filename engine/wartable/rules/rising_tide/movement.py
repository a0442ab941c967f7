"""Checking and making the moves of figures."""

from collections.abc import Sequence

from wartable.core.events import Kind, Track
from wartable.core.state import Steps
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.tracks import moves_of
from wartable.rules.minis.words import fault_sentence, inches
from wartable.rules.rising_tide import embarking, melee, reactions, spacing, vips, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Move, Pace
from wartable.rules.rising_tide.position import GUN, TROOPS, Unit
from wartable.space.table.bases import Base, in_contact, within
from wartable.space.table.checking import Fault, Why, check_moves
from wartable.space.table.crowd import Passage
from wartable.space.table.going import Going


def allowance(battle: Battle, pace: Pace) -> float:
    moves = battle.tables.moves
    distance: float = moves.failed if battle.has_failed else getattr(moves, pace)
    return distance


def going(battle: Battle, unit: Unit, pace: Pace) -> Going:
    return water.going(battle, unit, allowance(battle, pace), may_climb=pace is not Pace.RUN)


def climbing(battle: Battle, unit: Unit) -> Going:
    """What is left of a walk for a figure that ends it by climbing aboard."""
    return water.going(battle, unit, allowance(battle, Pace.WALK) / 2)


def passage(battle: Battle, unit: Unit, pace: Pace) -> Passage:
    return spacing.passage(battle, unit, allowance(battle, pace), shun=pace is not Pace.ASSAULT)


def fixed_bar(unit: Unit) -> Bar | None:
    if unit.role is TROOPS:
        return None
    if unit.role is GUN:
        return f"{unit.name} is fixed in place.", "RT-04"
    return f"{unit.name} stays at the aircraft.", "RT-15"


def ends_of(battle: Battle, unit: Unit, order: Move) -> dict[int, Base]:
    """Where the unit's figures on the table would stand afterwards."""
    ends, blank = battle.on_table(unit), battle.blank_base(unit)
    for track in order.tracks:
        ends[track.model] = blank.moved(track.path[-1], track.facing % 360)
    for track in order.climbers:
        ends.pop(track.model, None)
    return ends


def move_bar(battle: Battle, unit: Unit, order: Move) -> Bar | None:
    """A planner, the referee and the roll all ask about one order, so the answer is kept."""
    return _move_bar(battle, unit, order, battle.has_failed, battle.position.turn)


@until_moved
def _move_bar(battle: Battle, unit: Unit, order: Move, failed: bool, turn: int) -> Bar | None:
    moving = [track.model for track in (*order.tracks, *order.climbers)]
    if (moving or order.vips) and (bar := fixed_bar(unit)):
        return bar
    if len(set(moving) & set(unit.figures)) != len(moving):
        return f"Each track must be for a different figure of {unit.name}.", "RT-29"
    way = passage(battle, unit, order.pace).lifting(moving + [t.model for t in order.vips])
    starts = embarking.starts(battle, unit)
    pace = going(battle, unit, order.pace)
    if fault := check_moves(battle.crowd, moves_of(order.tracks), pace, way, entering=starts):
        return explained(battle, unit, fault, order.pace)
    if (order.climbers or order.onto is not None) and (bar := _climb_bar(battle, unit, order, way)):
        return bar
    ends = ends_of(battle, unit, order)
    if not order.climbers:
        after = [ends.get(figure) or battle.whereabouts(figure) for figure in unit.figures]
        if (now := spacing.straggling(battle, after)) and now > spacing.stragglers(battle, unit):
            return spacing.apart(battle, unit)
    if order.pace is Pace.ASSAULT and not engages(battle, unit, list(ends.values())):
        reach = inches(battle.tables.close_combat.engaged)
        return f"An assault must bring a figure within {reach} of an enemy.", "RT-33"
    if order.pace is Pace.ASSAULT and _breaks_off(battle, unit, list(ends.values())):
        return f"{unit.name} is in close combat: it can only fight on.", "RT-33"
    if battle.options.escorts == "bound" and (
        left := vips.abandoned(battle, unit, ends, order.vips)
    ):
        reach = inches(battle.tables.escape.escort)
        return f"{unit.name} must stay within {reach} of {vips.name_of(battle, left[0])}.", "RT-12"
    return vips.follow_bar(battle, unit, ends, order.vips, pace.allowance) if order.vips else None


def engages(battle: Battle, unit: Unit, ends: Sequence[Base]) -> bool:
    reach, crowd = battle.tables.close_combat.engaged, battle.crowd
    enemies = spacing.passage(battle, unit, battle.tables.moves.assault, shun=True).shunned
    return any(within(end, crowd.bases[enemy], reach) for end in ends for enemy in enemies)


def _breaks_off(battle: Battle, unit: Unit, ends: Sequence[Base]) -> bool:
    reach = battle.tables.close_combat.engaged
    holding = [foe for foe in spacing.foes(battle, unit) if foe is not battle.vips]
    foes = [base for foe in holding for base in battle.on_table(foe).values()]
    return bool(foes) and not any(within(end, foe, reach) for end in ends for foe in foes)


def explained(battle: Battle, unit: Unit, fault: Fault, pace: Pace) -> Bar:
    if fault.why is Why.TOO_FAR:
        most = inches(allowance(battle, pace))
        return f"{unit.name} has {most} to spend, and water costs more than land.", "RT-28"
    if fault.why is Why.CLIMBS:
        return "A run may not go uphill across a contour.", "RT-28"
    if fault.why is Why.OVERLAPS_BASE and fault.obstacle in passage(battle, unit, pace).shunned:
        reach = inches(battle.tables.close_combat.engaged)
        return f"Only an assault may end within {reach} of an enemy.", "RT-33"
    return fault_sentence(fault, unit.name, battle.unit_name), "RT-29"


def _climb_bar(battle: Battle, unit: Unit, order: Move, way: Passage) -> Bar | None:
    if order.onto is None or not order.climbers or order.pace is not Pace.WALK:
        return "Climbing aboard is part of a walk, by at least one figure, onto a craft.", "RT-23"
    craft = battle.unit_numbered(order.onto, "RT-23")
    if bar := embarking.room_bar(battle, unit, craft):
        return bar
    pace, way = climbing(battle, unit), climbers_way(way)
    for move in moves_of(order.climbers):
        fault = check_moves(battle.crowd, [move], pace, way)
        if fault and fault.why is not Why.TOO_FAR:
            return explained(battle, unit, fault, order.pace)
        end = battle.blank_base(unit).moved(move.path[-1])
        if fault or not in_contact(end, battle.base_of(craft)):
            return f"A figure must touch {craft.name} with half its move to spare.", "RT-23"
    return None


def climbers_way(way: Passage) -> Passage:
    """Those who climb aboard leave the table, so they may end on a friend."""
    return Passage(into=way.into, lifted=way.lifted | way.through)


def move(battle: Battle, unit: Unit, order: Move) -> Steps[None]:
    movers = [unit, battle.vips] if order.vips else [unit]
    tracks: tuple[Track, ...] = order.tracks + order.climbers
    before = reactions.marks(battle, movers)
    carrier = battle.carrier_of(unit)
    landing = carrier and any(battle.is_aboard(track.model) for track in order.tracks)
    for figure, base in ends_of(battle, unit, order).items():
        if base is not battle.bases.get(figure):
            battle.put(figure, base)
    for track in order.vips:
        battle.put(track.model, battle.bases[track.model].moved(track.path[-1]))
        battle.figures[track.model].moved = True
    unit.in_cover = order.pace is Pace.COVER
    if tracks or order.vips:
        cause, clause = ("landed", "RT-10") if landing else (order.pace.value, "RT-28")
        swimmers = sum(map(battle.is_in_water, unit.figures))
        yield battle.event(
            Kind.MOVED,
            cause,
            clause,
            *movers,
            tracks=tracks + order.vips,
            vips=len(order.vips),
            swimmers=swimmers,
        )
    elif unit.in_cover:
        yield battle.event(Kind.STATUS, "ducked", "RT-28", unit, tracks=battle.stands(unit.figures))
    if order.onto is not None:
        craft = battle.units[order.onto]
        craft.side = unit.side
        for track in order.climbers:
            battle.embark(track.model, craft)
        stands = battle.stands(track.model for track in order.climbers)
        yield battle.event(Kind.STATUS, "climbed", "RT-23", unit, craft, tracks=stands)
    yield from water.lose_weapons(battle, unit, water.wetted(battle, tracks))
    if order.vips:
        yield from vips.board(battle)
    if (tracks or order.vips) and not battle.position.result:
        yield from reactions.offer(battle, movers, before)
    if order.pace is Pace.ASSAULT and not battle.position.result:
        yield from melee.fight(battle, unit)
