"""What a unit may move through, how far, and where it may stand."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from wartable.core.events import Track
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.tracks import middle
from wartable.rules.minis.words import fault_sentence, inches
from wartable.rules.mortalis import layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.ground import FORBIDDEN
from wartable.rules.mortalis.position import ABOARD, TABLE, Unit
from wartable.space.table.bases import Base, overlap
from wartable.space.table.checking import Fault, Why, blocked
from wartable.space.table.coherency import coherent
from wartable.space.table.crowd import Passage, Wall
from wartable.space.table.going import Going

RUN_DIE = 6
ANYWHERE = frozenset([FORBIDDEN])
SHUT_OUT: Bar = "An army at zero is shut out of the Killing Ground.", "MO-15"
_NOWHERE = frozenset[str]()
_ROUGH = "difficult", "dangerous"
_BRUSHING = 0.06
"""The berth that a charge gives to enemies who are not in its combat."""


def pace(battle: Battle, reach: float) -> Going:
    return Going(battle.field.terrain, max(0.0, reach))


def allowance(battle: Battle, unit: Unit) -> float:
    rules = battle.tables.moving
    if unit.where is ABOARD:
        return rules.disembark
    # A character who has joined a unit shares its state.
    return rules.regrouped if battle.unit_of(unit.own[0]).regrouped else battle.gait(unit).move


def flat_out(battle: Battle, unit: Unit) -> float:
    """0 for a unit that runs a die's score."""
    fast = battle.chassis(unit).fast
    return battle.tables.moving.fast_flat_out if fast else battle.gait(unit).flat_out


def open_walls(battle: Battle, unit: Unit) -> frozenset[str]:
    """An army without points may use the Killing Ground only to leave it."""
    is_free = not battle.is_shut_out(unit.seat) or (
        unit.where is TABLE and battle.is_in(unit, layout.CENTRE)
    )
    return ANYWHERE if is_free else _NOWHERE


def passage(battle: Battle, unit: Unit) -> Passage:
    """For a move, or for standing, anywhere on the board."""
    sides = battle.sides
    if battle.gait(unit).leaps:
        through, over = sides.everybody, battle.field.wall_kinds
    else:
        through, over = sides.flyers.union(battle.unit_of(unit.own[0]).models), _NOWHERE
    into, berth = open_walls(battle, unit), battle.tables.moving.berth
    return Passage(through, over, into, shunned=sides.enemies[unit.seat], berth=berth)


def passage_from(
    battle: Battle,
    unit: Unit,
    starts: Collection[Base],
    reach: float,
    closing_on: Collection[int] = (),
) -> Passage:
    """For seeking paths, among the units within reach. Those of `closing_on` may be touched."""
    centre = middle([base.at for base in starts])
    spread = max([math.dist(base.at, centre) + base.outer_radius for base in starts])
    berth = _BRUSHING if closing_on else battle.tables.moving.berth
    leaps = not closing_on and battle.gait(unit).leaps
    through, shunned = list(battle.unit_of(unit.own[0]).models), list[int]()
    for other in battle.around(centre, spread + reach + berth):
        if leaps or battle.is_flyer(other):
            through += other.models
        if other.seat != unit.seat and other.id not in closing_on:
            shunned += other.models
    over = battle.field.wall_kinds if leaps else _NOWHERE
    into = open_walls(battle, unit)
    return Passage(frozenset(through), over, into, shunned=frozenset(shunned), berth=berth)


def fault_bar(battle: Battle, unit: Unit, fault: Fault, clause: str, end: Base | None) -> Bar:
    obstacle = fault.obstacle
    if fault.why is Why.OFF_TABLE:
        return f"{unit.name} would leave the board: its edges and gaps are walls.", "MO-19"
    if isinstance(obstacle, Wall) and obstacle.kind == FORBIDDEN:
        return SHUT_OUT
    if isinstance(obstacle, int) and fault.why is Why.OVERLAPS_BASE and end:
        other = battle.unit_of(obstacle)
        if other.seat != unit.seat and not overlap(end, battle.bases[obstacle]):
            berth = inches(battle.tables.moving.berth)
            return f"{unit.name} must keep more than {berth} from {other.name}.", clause
    return fault_sentence(fault, unit.name, lambda model: battle.unit_of(model).name), clause


def footing_bar(battle: Battle, unit: Unit, bases: Mapping[int, Base], clause: str) -> Bar | None:
    """Against putting models down where they were not."""
    room, placed = passage(battle, unit), dict[int, Base]()
    for model, base in bases.items():
        under = battle.crowd.overlaps(base, room) or [
            other for other, mate in placed.items() if overlap(base, mate)
        ]
        if under:
            return fault_bar(battle, unit, blocked(model, under[0]), clause, base)
        placed[model] = base
    return None if coherent(bases, battle.tables.moving.coherency) else parted(battle, unit)


def parted(battle: Battle, unit: Unit) -> Bar:
    apart = inches(battle.tables.moving.coherency)
    return f"The models of {unit.name} must form a chain, each within {apart} of the next.", "MO-26"


def ends_of(battle: Battle, tracks: Iterable[Track]) -> dict[int, Base]:
    return {t.model: battle.base_at(t.model, t.path[-1], t.facing) for t in tracks}


def is_rough(battle: Battle, tracks: Sequence[Track]) -> bool:
    return next(battle.field.crossing(tracks, _ROUGH), None) is not None


def is_slowed(battle: Battle, unit: Unit, tracks: Sequence[Track]) -> bool:
    """Whether it must roll for its distance."""
    return not battle.gait(unit).risks_terrain and is_rough(battle, tracks)


def risky_ground(battle: Battle, unit: Unit) -> Collection[str]:
    return _ROUGH if battle.gait(unit).risks_terrain else ("dangerous",)


def each_at_risk(battle: Battle, unit: Unit, tracks: Sequence[Track]) -> Iterator[int]:
    risky, field = risky_ground(battle, unit), battle.field
    if not battle.gait(unit).leaps:
        return field.crossing(tracks, risky)
    return (
        track.model
        for track in tracks
        if len(track.path) > 1
        and any(field.kind_at(track.path[end]).going in risky for end in (0, -1))
    )


def at_risk(battle: Battle, unit: Unit, tracks: Sequence[Track]) -> list[int]:
    """The models that must test for dangerous terrain."""
    return list(each_at_risk(battle, unit, tracks))
