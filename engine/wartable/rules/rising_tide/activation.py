"""Initiative, the roll to activate, and the one action that follows it."""

from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

from wartable.core.dice import successes, total
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.tracks import middle
from wartable.rules.rising_tide import courses, embarking, movement, shooting, shots, spacing
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import (
    Action,
    Activate,
    Drive,
    FreeMove,
    Guard,
    Hold,
    Move,
    Pace,
    Shoot,
)
from wartable.rules.rising_tide.position import (
    AIRCRAFT,
    ATTACKER,
    CRAFT,
    DEFENDER,
    FIGHTERS,
    Activation,
    Stage,
    Unit,
)
from wartable.rules.rising_tide.shots import Shot
from wartable.space.table.measures import rounded


class Test(NamedTuple):
    """A roll to activate."""

    usual: int
    suppressed: int
    stragglers: int
    unseen: bool
    """No enemy is in sight."""

    @property
    def needs(self) -> int:
        """A 1 always fails, and a 6 always passes."""
        return max(2, min(self.usual + self.suppressed + self.stragglers - self.unseen, 6))


def roll_initiative(battle: Battle) -> Steps[None]:
    rolls = [0, 0]
    while rolls[DEFENDER] == rolls[ATTACKER]:
        for side in DEFENDER, ATTACKER:
            rolls[side] = yield from total(side, 1, "RT-28", "for initiative")
    battle.position.side = rolls.index(max(rolls))
    battle.position.stage = Stage.ACTIVATIONS
    yield battle.event(Kind.REMARK, "initiative", "RT-28", seat=battle.position.side)


def sees_enemy(battle: Battle, unit: Unit) -> bool:
    eyes = list(dict.fromkeys([battle.whereabouts(figure).at for figure in unit.figures]))
    # Most units see somebody, so one line to each enemy is tried before all lines to any.
    glances = ((eyes[0], marks[0]) for marks in _likeliest_seen(battle, unit))
    lines = (line for marks in _likeliest_seen(battle, unit) for line in product(eyes, marks))
    return battle.shore.sight.sees_any(chain(glances, lines))


def _likeliest_seen(battle: Battle, unit: Unit) -> Iterator[list[Point]]:
    """Where each enemy's figures are: the latest attackers, or those on the summit, first."""
    others = reversed(battle.units) if unit.side == DEFENDER else battle.units
    for other in chain(battle.door_gunners, others):
        is_enemy = other.side != unit.side and other.role not in (CRAFT, AIRCRAFT)
        if is_enemy and (marks := shots.exposed(battle, other)):
            yield [base.at for base in marks.values()]


def test_of(battle: Battle, unit: Unit) -> Test:
    return Test(
        battle.quality(unit).activation,
        battle.suppressed(unit),
        spacing.stragglers(battle, unit),
        not sees_enemy(battle, unit),
    )


def unit_bar(battle: Battle, seat: int, unit: Unit) -> Bar | None:
    active = battle.position.active
    if unit.side != seat or unit.role not in FIGHTERS:
        return f"{unit.name} is not one of your fighting units.", "RT-28"
    if active and active.unit != unit.id:
        return f"Finish with {battle.units[active.unit].name} first.", "RT-28"
    if unit.tried and not active:
        return f"{unit.name} has had its go this turn.", "RT-28"
    return None


def is_walk(order: Action) -> bool:
    return isinstance(order, Drive) or (isinstance(order, Move) and order.pace is Pace.WALK)


def action_bar(battle: Battle, unit: Unit, order: Action) -> Bar | None:
    """Whether the unit may take this kind of action now, wherever it goes or fires."""
    active, walks = battle.position.active, is_walk(order)
    if isinstance(order, Hold):
        return None
    if battle.position.stage is Stage.FREE_MOVES and not walks:
        return "A free move is a walk, without firing.", "RT-19"
    if isinstance(order, Activate):
        return (f"{unit.name} has already rolled.", "RT-28") if active else None
    fights = isinstance(order, Move) and order.pace is Pace.ASSAULT
    if not fights and spacing.is_locked(battle, unit):
        return f"{unit.name} is in close combat: it can only fight on.", "RT-33"
    if active is None:
        return None
    if not active.passed and not walks:
        return f"{unit.name} failed to activate: it may only walk, and not fire.", "RT-28"
    if active.moved and not (isinstance(order, Shoot) and not order.aim):
        return f"{unit.name} has moved: all that is left is to fire, unaimed.", "RT-28"
    if active.fired and not walks:
        return f"{unit.name} has fired: all that is left is to walk.", "RT-28"
    return None


def vehicle_of(battle: Battle, unit: Unit) -> Unit | None:
    carrier = battle.carrier_of(unit)
    return carrier if carrier and not embarking.is_boat(battle, carrier) else None


def order_bar(battle: Battle, unit: Unit, order: Action) -> Bar | None:
    if bar := action_bar(battle, unit, order):
        return bar
    match order:
        case Move():
            return movement.move_bar(battle, unit, order)
        case Drive() if vehicle := vehicle_of(battle, unit):
            return courses.course_bar(battle, vehicle, order.track)
        case Drive():
            return f"{unit.name} is not in a vehicle.", "RT-25"
        case Shoot():
            shot = _shot(battle, unit, order)
            return None if isinstance(shot, Shot) else shot
    return None


def check_action(battle: Battle, prompt: Prompt, order: Action) -> None:
    unit = battle.unit_numbered(order.unit, "RT-28")
    refuse_if(unit_bar(battle, prompt.seat, unit) or order_bar(battle, unit, order), unit)


def act(battle: Battle, prompt: Prompt, order: Action) -> Steps[None]:
    position, unit = battle.position, battle.units[order.unit]
    if isinstance(prompt, FreeMove):
        unit.tried = True
        position.free_moves -= 1
        yield from _perform(battle, unit, order)
        return
    active = position.active or (yield from _roll(battle, unit))
    if isinstance(order, Activate):
        return
    if not active.passed and not isinstance(order, Hold) and order_bar(battle, unit, order):
        if tracks := order.own_tracks:
            active.heading = rounded(middle(track.path[-1] for track in tracks))
        return
    yield from _perform(battle, unit, order)
    active.moved |= is_walk(order)
    active.fired |= isinstance(order, Shoot)
    half_done = is_walk(order) or (isinstance(order, Shoot) and not order.aim)
    if not (half_done and active.passed and active.moved != active.fired and unit.figures):
        _finish(battle, unit, active)


def _roll(battle: Battle, unit: Unit) -> Steps[Activation]:
    test = test_of(battle, unit)
    unit.tried, unit.on_guard, unit.in_cover, unit.fired = True, False, False, False
    passed = bool(
        (yield from successes(unit.side, 1, test.needs, "RT-28", "to activate", unit.name))
    )
    suppressed = tuple(figure.id for figure in battle.members(unit) if figure.suppressed)
    active = battle.position.active = Activation(unit.id, passed, suppressed)
    yield battle.event(
        Kind.STATUS,
        "passed" if passed else "failed",
        "RT-28",
        unit,
        tracks=battle.stands(unit.figures),
        needs=test.needs,
        suppressed=test.suppressed,
        stragglers=test.stragglers,
        unseen=int(test.unseen),
        hands_over=int(not passed and bool(battle.untried(1 - unit.side))),
    )
    return active


def _shot(battle: Battle, unit: Unit, order: Shoot) -> Shot | Bar:
    target = battle.unit_numbered(order.target, "RT-31")
    return shots.shot(battle, unit, target, order.aim, order.point)


def _perform(battle: Battle, unit: Unit, order: Action) -> Steps[None]:
    match order:
        case Move():
            yield from movement.move(battle, unit, order)
        case Drive() if vehicle := vehicle_of(battle, unit):
            yield from courses.travel(battle, vehicle, order.track)
        case Shoot() if isinstance(shot := _shot(battle, unit, order), Shot):
            yield from shooting.fire(battle, shot)
        case Guard():
            unit.on_guard = True
            tracks = battle.stands(unit.figures)
            yield battle.event(Kind.STATUS, "on_guard", "RT-28", unit, tracks=tracks)


def _finish(battle: Battle, unit: Unit, active: Activation) -> None:
    position = battle.position
    for figure in active.recovering:
        battle.figures[figure].suppressed = False
    battle.drop_task(unit)
    position.active = None
    if not active.passed and battle.untried(1 - position.side):
        position.side = 1 - position.side
