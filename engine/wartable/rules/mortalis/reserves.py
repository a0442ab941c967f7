"""Marking reserves down, rolling for them, and the edges by which they come."""

from wartable.core.dice import successes, total
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.mortalis import layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.layout import Edge
from wartable.rules.mortalis.orders import MarkReserves
from wartable.rules.mortalis.position import ARRIVING, TABLE, Marks, Unit, Way, Where


def ways_for(battle: Battle, unit: Unit) -> list[Way]:
    talents = battle.type_of(unit).talents
    ways = [Way.EDGE]
    ways += [Way.OUTFLANK] * ("outflank" in talents or "infiltrate" in talents)
    return ways + [Way.DEEP_STRIKE] * ("deep_strike" in talents)


def limits(battle: Battle, seat: int) -> tuple[int, int]:
    """The least and most units in reserve, with the flyers. A transport and its unit are one."""
    units = battle.units_of(seat, Where.WAITING, TABLE)
    flyers = sum(map(battle.is_flyer, units))
    if int(battle.options.points) > battle.tables.mission.forced_reserves_above:
        return max(flyers, len(units) - max(1, len(units) // 2)), max(flyers, len(units) - 1)
    return flyers, flyers + (len(units) - flyers) // 2


def marks_bar(battle: Battle, seat: int, marks: Marks) -> Bar | None:
    units = {unit.id: unit for unit in battle.units_of(seat, Where.WAITING)}
    marked = dict(marks)
    if len(marked) < len(marks) or not marked.keys() <= units.keys():
        return "Only your own units can be marked down, and each only once.", "MO-06"
    for number, unit in units.items():
        if number in marked and marked[number] not in ways_for(battle, unit):
            return f"{unit.name} cannot {marked[number].replace('_', ' ')}.", "MO-34"
        if number not in marked and battle.is_flyer(unit):
            return f"{unit.name} is a flyer, and must start in reserve.", "MO-30"
    least, most = limits(battle, seat)
    if len(marks) < least:
        return f"At most half your units deploy: {least} must be in reserve.", "MO-06"
    if len(marks) > most:
        return f"At most {most} of your units may be in reserve.", "MO-06"
    return None


def check_marks(battle: Battle, prompt: Prompt, order: MarkReserves) -> None:
    refuse_if(marks_bar(battle, prompt.seat, order.marks))


def mark(battle: Battle, prompt: Prompt, order: MarkReserves) -> Steps[None]:
    battle.armies[prompt.seat].marks = order.marks
    yield battle.event(Kind.REMARK, "marked", "MO-06", seat=prompt.seat)
    units = [battle.units[number] for number, _ in order.marks]
    ways = " ".join(way for _, way in order.marks)
    secret = battle.event(Kind.REMARK, "own_marks", "MO-06", *units, seat=prompt.seat, ways=ways)
    secret.seen_by = (prompt.seat,)
    yield secret


def usual_marks(battle: Battle, seat: int) -> MarkReserves:
    """Flyers and those with a way of their own; then, if more must wait, the quickest."""
    least, most = limits(battle, seat)

    def best_way(unit: Unit) -> Way:
        return (
            Way.EDGE if "infiltrate" in battle.type_of(unit).talents else ways_for(battle, unit)[-1]
        )

    def wish(unit: Unit) -> tuple[bool, bool, bool, float]:
        fast = battle.type_of(unit).slot == "fast_attack"
        return battle.is_flyer(unit), best_way(unit) is not Way.EDGE, fast, battle.gait(unit).move

    units = sorted(battle.units_of(seat, Where.WAITING), key=wish, reverse=True)
    keen = sum(any(wish(unit)[:2]) for unit in units)
    chosen = units[: min(max(keen, least), most)]
    return MarkReserves(tuple(sorted((unit.id, ways_for(battle, unit)[-1]) for unit in chosen)))


def reveal(battle: Battle) -> Steps[None]:
    for army in battle.armies:
        marks, army.marks = army.marks or (), None
        for number, way in marks:
            battle.units[number].where, battle.units[number].way = Where.RESERVE, way
        units, ways = [battle.units[n] for n, _ in marks], " ".join(way for _, way in marks)
        event = battle.event(Kind.REMARK, "revealed", "MO-06", *units, seat=army.seat, ways=ways)
        event.reveals = True
        yield event


def roll(battle: Battle, seat: int) -> Steps[None]:
    rules, turn = battle.tables.mission, battle.position.turn
    for unit in battle.units_of(seat, Where.RESERVE):
        if turn < rules.reserves_from and not unit.ongoing:
            continue
        is_sure = unit.ongoing or turn >= rules.reserves_sure
        needs, why = rules.reserves_on, "to arrive from reserve"
        if not (is_sure or (yield from successes(seat, 1, needs, "MO-34", why, unit.name))):
            yield battle.event(Kind.REMARK, "delayed", "MO-34", unit, needs=needs)
            continue
        unit.where, unit.ongoing = ARRIVING, False
        yield battle.event(Kind.REMARK, "available", "MO-34", unit)
        if unit.way is Way.OUTFLANK:
            score = yield from total(seat, 1, "MO-24", "for the square to outflank into", unit.name)
            unit.flank = (battle.arm(seat) + score) % 4 if score < 4 else None
            if unit.flank is None:
                yield battle.event(Kind.REMARK, "free_flank", "MO-24", unit)
            else:
                yield battle.event(Kind.REMARK, "flank", "MO-24", unit, square=unit.flank)


def entry_edges(battle: Battle, unit: Unit) -> list[Edge]:
    own = battle.arm(unit.seat)
    if unit.way is Way.OUTFLANK:
        arms = layout.ARMS if unit.flank is None else (unit.flank,)
        return [layout.side_edge(arm, side) for arm in arms for side in layout.neighbours(arm)]
    edges = [layout.OUTER_EDGES[own]]
    if battle.type_of(unit).slot == "fast_attack":
        edges += [layout.side_edge(arm, own) for arm in layout.neighbours(own)]
    return edges


def entry_clause(battle: Battle, unit: Unit) -> str:
    if unit.way is Way.OUTFLANK:
        return "MO-24"
    return "MO-23" if battle.type_of(unit).slot == "fast_attack" else "MO-18"


def hold_over(unit: Unit) -> None:
    unit.where, unit.ongoing = Where.RESERVE, True
