"""A unit on guard may fire once at an enemy that comes into view."""

from collections.abc import Sequence

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.minis.bars import refuse_if
from wartable.rules.rising_tide import shooting, shots, spacing
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import React, Reaction, Wait
from wartable.rules.rising_tide.position import Unit
from wartable.rules.rising_tide.shots import Shot


def unaware(battle: Battle, movers: Sequence[Unit], new: bool = False) -> list[Unit]:
    """Before a move: the guards who have none of the movers in view."""
    guards = [unit for unit in battle.fighters(1 - movers[0].side) if unit.on_guard]
    return [guard for guard in guards if new or not in_view(battle, guard, movers)]


def in_view(battle: Battle, guard: Unit, movers: Sequence[Unit]) -> bool:
    own = shots.firers(battle, guard)
    return any(shots.has_line(battle, own, mover) for mover in movers)


def offer(battle: Battle, guards: Sequence[Unit], movers: Sequence[Unit]) -> Steps[None]:
    """After the move."""
    for guard in guards:
        if not guard.figures or not in_view(battle, guard, [m for m in movers if m.figures]):
            continue
        own = shots.firers(battle, guard)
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
