"""Taking a move back, until battles begin."""

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.europe_1914 import movement, sailing
from wartable.rules.europe_1914.orders import TakeBack
from wartable.rules.europe_1914.position import Moved
from wartable.rules.europe_1914.units import (
    GROUND,
    INFANTRY,
    TROOPS,
    WARSHIPS,
    change,
    has,
    number,
    shares,
)
from wartable.rules.europe_1914.war import Bar, War, enforce
from wartable.rules.europe_1914.words import army_words

_FIXED = {
    "mines": ("That move rolled dice for mines, and cannot be taken back.", "GW-45"),
    "raid": ("Dice were rolled in a raid on those ships, so their move stands.", "GW-18"),
    "minor": ("That move mobilised a minor power, and cannot be taken back.", "GW-21"),
    "politics": ("That move changed the politics of the war, and cannot be taken back.", "GW-43"),
    "umpire": ("The umpire has changed the board since, so that move stands.", "GW-43"),
}


def made(war: War, move: int) -> Moved | None:
    return next((each for each in war.position.turn.moves if each.id == move), None)


def _is_met(war: War, move: Moved) -> bool:
    """Whether it is a train, and may stop only where its side already is."""
    return move.way == "rail" and war.options.rail_end == "held"


def _dependant(war: War, move: Moved) -> Moved | None:
    """Another move that would not have been legal without this one."""
    here = move.at
    if here in war.zones and WARSHIPS.isdisjoint(move.units):
        return None
    is_plain = move.took_from is None and here not in war.position.shared
    if is_plain and war.is_friendly(here, war.side):
        return None
    others = [other for other in war.position.turn.moves if other is not move]
    army = war.army(here, war.position.power)
    if here in war.zones:
        if number(army, WARSHIPS) == number(move.units, WARSHIPS):
            return next((other for other in others if other.waiting and other.at == here), None)
        return None
    if movement.garrison_bar(war, here, move.units):
        relieved = (o for o in others if o.path[0] == here and has(o.units, INFANTRY))
        if other := next(relieved, None):
            return other
    if move.took_from is not None:
        for other in others:
            through = here in other.path[:-1] and other.way == "rail"
            if through or (here in other.path and (_is_met(war, other) or other.withdrew)):
                return other
    elif war.is_friendly(here, war.side):
        return None
    bound = [other for other in others if other.path[-1] == here]
    railed = sum(number(other.units) for other in bound if _is_met(war, other))
    if has(move.units, GROUND) and number(army, GROUND) - number(move.units, GROUND) <= railed:
        followers = [o for o in bound if _is_met(war, o) or not has(o.units, GROUND)]
        if not _is_met(war, move) or here not in war.position.turn.fronts:
            return next(
                (o for o in followers if not (_is_met(war, move) and _is_met(war, o))), None
            )
    return None


def _crowding(war: War, move: Moved) -> Moved | None:
    """Another move that has taken the berths to which this one would return."""
    origin = move.path[0]
    if origin not in war.zones or war.options.transport == "nation":
        return None
    troops = number(move.units, TROOPS)
    if not troops or sailing.zones_in(war, move.path) == (origin,):
        return None
    if sailing.load(war, origin) + troops <= war.books.transport:
        return None
    filling = (o for o in war.position.turn.moves if o is not move and has(o.units, TROOPS))
    return next((o for o in filling if origin in o.path[-2:] and o.path[0] != origin), None)


def take_back_bar(war: War, number: int) -> Bar | None:
    move = made(war, number)
    if move is None:
        return f"There is no move {number} in this turn.", "GW-43"
    return bar_on(war, move)


def bar_on(war: War, move: Moved) -> Bar | None:
    if move.fixed:
        return _FIXED[move.fixed]
    if other := _dependant(war, move) or _crowding(war, move):
        later = f"{army_words(other.units)} to {war.name(other.path[-1])}"
        return f"The move of {later} depends on it. Take that back first.", "GW-43"
    return None


def check_take_back(war: War, prompt: Prompt, order: TakeBack) -> None:
    enforce(take_back_bar(war, order.move))


def take_back(war: War, prompt: Prompt, order: TakeBack) -> Steps[None]:
    turn, power, move = war.position.turn, war.power, made(war, order.move)
    assert move is not None
    turn.moves.remove(move)
    here, origin = move.at, move.path[0]
    back = move.path[move.path.index(here) :: -1]
    war.transfer(power, move.units, here, origin)
    for unit, count in move.units.items():
        change(turn.fresh[origin], unit, count)
    if move.way == "rail":
        war.books.credits += number(move.units)
    if move.way == "sea":
        turn.shipped -= number(move.units, TROOPS)
    if "convoy" in move.units and here in turn.stalked:
        turn.stalked.remove(here)
    yield war.about(Kind.MOVED, "taken_back", "GW-43", power, back, shares({power: move.units}))
    if move.took_from is None:
        return
    if heir := next((m for m in turn.moves if m.at == here and has(m.units, GROUND)), None):
        heir.took_from = move.took_from
    else:
        war.position.owners[here] = move.took_from
        yield war.event(Kind.CONTROL, "handed_back", "GW-43", power, here, other=move.took_from)
