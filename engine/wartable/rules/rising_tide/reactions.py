"""A unit on guard may fire once at an enemy that comes into view."""

from collections.abc import Iterable, Sequence

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.minis.bars import refuse_if
from wartable.rules.rising_tide import shooting, shots, spacing
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import React, Reaction, Wait
from wartable.rules.rising_tide.position import CRAFT, Unit
from wartable.rules.rising_tide.shots import Firer, Shot
from wartable.space.table.bases import Base

Marks = list[tuple[Unit, Iterable[Base]]]


def marks(battle: Battle, movers: Sequence[Unit]) -> Marks:
    """Where the movers can be seen now. Whoever sees a manned craft sees its passengers."""
    seen = (mover for mover in movers if mover.role is not CRAFT or not battle.is_manned(mover))
    return [(mover, shots.exposed(battle, mover).values()) for mover in seen]


def _in_view(battle: Battle, own: list[Firer], among: Marks) -> bool:
    return any(shots.has_line_to(battle, own, mover, bases) for mover, bases in among)


def offer(battle: Battle, movers: Sequence[Unit], before: Marks) -> Steps[None]:
    """After a move, to each guard who has the movers in view, and had not `before` it."""
    side = 1 - movers[0].side
    for guard in [unit for unit in battle.units if unit.on_guard and unit.side == side]:
        own = shots.firers(battle, guard)
        if not own or not _in_view(battle, own, marks(battle, movers)):
            continue
        if _in_view(battle, own, before):
            continue
        targets = [m.id for m in movers if m.figures and shots.can_fire(battle, guard, own, m)]
        if not targets or spacing.is_locked(battle, guard):
            continue
        answer: React | Wait = yield Reaction(guard.side, guard.id, tuple(targets))
        if isinstance(answer, React):
            shot = shots.shot(battle, guard, battle.units[answer.target], False, answer.point)
            assert isinstance(shot, Shot)
            guard.on_guard = False
            yield from shooting.fire(battle, shot, "reacted")
        else:
            yield battle.event(Kind.REMARK, "held_fire", "RT-28", guard, battle.units[targets[0]])


def check_react(battle: Battle, prompt: Reaction, order: React) -> None:
    guard = battle.units[prompt.unit]
    if order.target not in prompt.targets:
        refuse_if(("A reaction shot is at the enemy that has just come into view.", "RT-28"), guard)
    shot = shots.shot(battle, guard, battle.units[order.target], False, order.point)
    refuse_if(None if isinstance(shot, Shot) else shot, guard)
