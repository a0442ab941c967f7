"""Wounding, saving, and which model takes each wound."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.mortalis import casualties, layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import NO_SAVE
from wartable.rules.mortalis.orders import Agree, PassWound
from wartable.rules.mortalis.position import Unit
from wartable.space.table.bases import within

Cover = Callable[[int], int]
"""A model's cover save."""
NEVER = 7


def no_cover(model: int) -> int:
    return NO_SAVE


class Blow(NamedTuple):
    strength: int
    ap: int = NO_SAVE


@cache
def described(blow: Blow) -> str:
    return f"Strength {blow.strength}" + f", AP {blow.ap}" * (blow.ap < NO_SAVE)


class Exposure(NamedTuple):
    """How a unit lies open to an attack."""

    models: Sequence[int]
    """Those that can be hurt, in the order in which they are."""
    cover: Cover = no_cover
    chosen: bool = False
    """The model was picked for the hit, and cannot pass it on."""


def majority(values: Iterable[int]) -> int:
    """The commonest; of equals, the highest."""
    counts = Counter(values)
    return max(counts, key=lambda value: (counts[value], value))


def toughness(battle: Battle, models: Sequence[int]) -> int:
    return majority([battle.profile(model).toughness for model in models])


def to_wound(strength: int, toughness: int) -> int:
    gap = toughness - strength
    return NEVER if gap > 3 else min(max(4 + gap, 2), 6)


def best_save(battle: Battle, model: int, blow: Blow, cover: Cover) -> int:
    profile = battle.profile(model)
    worn = min(NO_SAVE if blow.ap <= profile.save else profile.save, profile.invulnerable)
    return worn if worn == 2 else min(worn, cover(model))


def wounds_left(battle: Battle, model: int) -> int:
    return battle.profile(model).wounds - battle.models[model].harm


def kills_outright(battle: Battle, model: int, blow: Blow) -> bool:
    return blow.strength >= 2 * battle.profile(model).toughness


def roll_to_wound(
    battle: Battle, seat: int, models: Sequence[int], blow: Blow, hits: int, clause: str
) -> Steps[int]:
    needs = to_wound(blow.strength, toughness(battle, models))
    if not hits or needs >= NEVER:
        return 0
    return (yield from successes(seat, hits, needs, clause, "to wound", described(blow)))


def shield(battle: Battle, model: int, among: Sequence[int]) -> tuple[int, int] | None:
    """The model to which a character could pass a wound, and the score that he needs."""
    rules, character = battle.tables.fighting, battle.profile(model).character
    if not character or (base := battle.bases.get(model)) is None:
        return None
    near = [
        other
        for other in among
        if not battle.profile(other).character
        and within(base, battle.bases[other], rules.pass_within)
        and layout.joined(base.at, battle.bases[other].at)
    ]
    if not near:
        return None
    needs = rules.independent_passes_on if character == "independent" else rules.leader_passes_on
    return min(near, key=lambda other: math.dist(base.at, battle.bases[other].at)), needs


class Toll:
    """The wounds that one attack does to one unit. Its dead stay on the board until `settle`."""

    def __init__(self, battle: Battle, unit: Unit, clause: str) -> None:
        self._battle, self._unit, self._clause = battle, unit, clause
        self.hurt: list[int] = []
        self.wounds = self.unsaved = 0

    def living(self, models: Iterable[int]) -> list[int]:
        battle, own = self._battle, self._unit.models
        return [model for model in models if model in own and wounds_left(battle, model) > 0]

    def take(self, blow: Blow, wounds: int, exposure: Exposure) -> Steps[None]:
        """Like saves are thrown together, which comes to the same as one at a time."""
        battle, seat = self._battle, self._unit.seat
        self.wounds += wounds
        while wounds and (queue := self.living(exposure.models)):
            if battle.profile(queue[0]).character and not exposure.chosen:
                taker = yield from self._taker(queue[0])
                run, save = [taker], best_save(battle, taker, blow, exposure.cover)
            else:
                run, save = self._alike(queue, blow, wounds, exposure.cover)
            saved = 0
            if save < NO_SAVE:
                saved = yield from successes(
                    seat, len(run), save, "MO-27", "to save", self._unit.name
                )
            wounds -= len(run)
            for model in run[: len(run) - saved]:
                harm = wounds_left(battle, model) if kills_outright(battle, model, blow) else 1
                battle.models[model].harm += harm
                self.unsaved += harm
                self.hurt.append(model)

    def _alike(
        self, queue: list[int], blow: Blow, wounds: int, cover: Cover
    ) -> tuple[list[int], int]:
        """A model for each wound that is sure to meet the same save, and that save."""
        battle, run = self._battle, list[int]()
        save = best_save(battle, queue[0], blow, cover)
        for model in queue:
            if len(run) >= wounds:
                break
            if run and (
                battle.profile(model).character or best_save(battle, model, blow, cover) != save
            ):
                break
            run += [model] * (
                1 if kills_outright(battle, model, blow) else wounds_left(battle, model)
            )
        return run[:wounds], save

    def _taker(self, character: int) -> Steps[int]:
        battle, unit = self._battle, self._unit
        if not (found := shield(battle, character, self.living(unit.models))):
            return character
        if not isinstance((yield PassWound(unit.seat, character, *found)), Agree):
            return character
        passed = yield from successes(
            unit.seat, 1, found[1], "MO-35", "to pass the character's wound on", unit.name
        )
        name, cause = battle.profile(character).name, "passed_on" if passed else "not_passed_on"
        yield battle.event(Kind.REMARK, cause, "MO-35", unit, character=name, needs=found[1])
        return found[0] if passed else character

    def settle(self) -> Steps[int]:
        """Gives the wounds lost."""
        battle, unit = self._battle, self._unit
        # An explosion may have taken some of them off meanwhile.
        hurt = [model for model in dict.fromkeys(self.hurt) if model in unit.models]
        dead = [model for model in hurt if wounds_left(battle, model) <= 0]
        facts = {"wounds": self.wounds, "unsaved": self.unsaved}
        if dead:
            yield from casualties.remove(battle, unit, dead, "killed", self._clause, **facts)
        else:
            tracks = battle.stands(model for model in hurt if model in battle.bases)
            kind, cause = (Kind.HARMED, "wounded") if self.hurt else (Kind.REMARK, "unharmed")
            yield battle.event(kind, cause, self._clause, unit, tracks=tracks, seat=None, **facts)
        return self.unsaved


def batter(
    battle: Battle, seat: int, unit: Unit, blow: Blow, hits: int, exposure: Exposure, clause: str
) -> Steps[int]:
    """Hits of one kind on a unit that has no armour values. Gives the wounds lost."""
    toll = Toll(battle, unit, clause)
    wounds = yield from roll_to_wound(battle, seat, unit.models, blow, hits, clause)
    yield from toll.take(blow, wounds, exposure)
    return (yield from toll.settle())


def reached_from(battle: Battle, unit: Unit, points: Sequence[Point]) -> list[int]:
    """The nearest first, without those that are across a gap from every point."""
    return [
        model
        for model in nearest_first(battle, unit, points)
        if any(layout.joined(point, battle.bases[model].at) for point in points)
    ]


def nearest_first(battle: Battle, unit: Unit, points: Sequence[Point]) -> list[int]:
    def gap(model: int) -> float:
        base = battle.bases[model]
        return min([math.dist(base.at, point) for point in points]) - base.inner_radius

    return sorted(unit.models, key=gap)
