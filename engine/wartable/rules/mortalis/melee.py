"""One round of a close combat among up to four armies, and what follows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wartable.core.dice import Group, successes_by_group, total
from wartable.core.events import Kind, Track
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.core.wording import listed
from wartable.rules.minis.bars import refuse_if
from wartable.rules.mortalis import (
    blows,
    casualties,
    closing,
    courses,
    layout,
    marching,
    morale,
    movement,
    planning,
    vehicles,
    wounds,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.blows import Swing
from wartable.rules.mortalis.kit import VEHICLE
from wartable.rules.mortalis.orders import Adjust, ChooseFoe, Shift, StrikeAt
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.rules.mortalis.wounds import Exposure, Toll
from wartable.space.table.measures import bearing, rounded, step


class Strike(NamedTuple):
    """Settled before anybody falls, so that equals in Initiative strike together."""

    unit: Unit
    struck: tuple[int, ...]
    """The target's models, since a character may outlive it."""
    swings: Counter[Swing]
    lines: list[Track]


def next_combat(battle: Battle) -> list[Unit] | None:
    own = battle.units_of(battle.position.seat, TABLE)
    return next((battle.combat_of(unit) for unit in own if unit.foes and not unit.acted), None)


def check_foe(battle: Battle, prompt: ChooseFoe, order: StrikeAt) -> None:
    if order.target not in prompt.among:
        refuse_if((f"{battle.units[prompt.unit].name} is not in contact with that unit.", "MO-32"))


def check_shift(battle: Battle, prompt: Adjust, order: Shift) -> None:
    unit = battle.units[prompt.unit]
    if prompt.occasion == "pile_in":
        refuse_if(closing.pile_in_bar(battle, unit, order.tracks, prompt.tracks), unit)
    elif order.tracks or unit.where is not TABLE:
        refuse_if(courses.tracks_bar(battle, unit, order.tracks, prompt.reach), unit)


class Round:
    def __init__(self, battle: Battle, combat: Sequence[Unit]) -> None:
        self._battle = battle
        self._models = [model for unit in combat for model in unit.models]
        self._seats = [
            s for s in battle.clockwise(battle.position.seat) if any(u.seat == s for u in combat)
        ]
        self._chosen: dict[int, int] = {}
        self._piled_in: set[int] = set()
        self._caused, self._suffered = Counter[int](), Counter[int]()

    def units(self) -> list[Unit]:
        """Those still standing, the active player's first. A character may have outlived his."""
        battle = self._battle
        numbers = {battle.models[model].unit for model in self._models if model in battle.bases}
        return sorted(
            (battle.units[n] for n in numbers), key=lambda u: (self._seats.index(u.seat), u.id)
        )

    def fight(self) -> Steps[None]:
        battle, units = self._battle, self.units()
        for unit in units:
            unit.acted = True
        yield battle.event(
            Kind.PHASE,
            "combat",
            "MO-21",
            *units,
            sides=listed([battle.name(s) for s in self._seats]),
        )
        speeds = {
            m: blows.initiative(battle, battle.unit_of(m), m)
            for m in self._models
            if battle.profile(m).attacks
        }
        for speed in sorted(set(speeds.values()), reverse=True):
            ready = {model for model, each in speeds.items() if each == speed}
            acting = [unit for unit in self.units() if ready.intersection(unit.models)]
            for unit in acting:
                if unit.id not in self._piled_in:
                    self._piled_in.add(unit.id)
                    yield from pile_in(battle, unit)
            strikes = []
            for unit in acting:
                strikes += yield from self._strikes(unit, ready)
            for strike in strikes:
                yield from self._strike(strike, speed)
        yield from self._settle()

    def _strikes(self, unit: Unit, ready: set[int]) -> Steps[list[Strike]]:
        """Those who can reach the chosen foe strike at it, and the others at whom they can."""
        battle = self._battle
        reach = {
            foe: [m for m in blows.in_reach(battle, unit, battle.units[foe]) if m in ready]
            for foe in unit.foes
        }
        among = tuple(sorted(foe for foe, models in reach.items() if models))
        has_choice = any(
            n > 1 for n in Counter(m for models in reach.values() for m in models).values()
        )
        if has_choice and self._chosen.get(unit.id) not in among:
            answer: StrikeAt = yield ChooseFoe(unit.seat, unit.id, among)
            self._chosen[unit.id] = answer.target
        strikes, busy = [], set[int]()
        for foe in sorted(among, key=lambda each: each != self._chosen.get(unit.id)):
            target, models = battle.units[foe], [m for m in reach[foe] if m not in busy]
            busy.update(models)
            if models:
                swings = blows.swings(battle, models, target, unit.charged)
                strikes.append(
                    Strike(unit, tuple(target.models), swings, list(_lines(battle, models, target)))
                )
        return strikes

    def _strike(self, strike: Strike, speed: int) -> Steps[None]:
        battle, (unit, struck, swings, lines) = self._battle, strike
        if not (left := [model for model in struck if model in battle.bases]):
            return
        target = battle.unit_of(left[0])
        groups = [
            Group(dice * (swing.needs > blows.AUTOMATIC), swing.needs)
            for swing, dice in swings.items()
        ]
        names = [wounds.described(swing.blow) for swing in swings]
        rolled = yield from successes_by_group(
            unit.seat, groups, "MO-32", "to hit in close combat", unit.name, names
        )
        hits = [
            made if group.count else dice
            for made, group, dice in zip(rolled, groups, swings.values(), strict=True)
        ]
        yield battle.event(
            Kind.ATTACKED,
            "fought",
            "MO-32",
            unit,
            target,
            tracks=lines,
            dice=swings.total(),
            hits=sum(hits),
            initiative=speed,
        )
        lost = 0
        if battle.is_armoured(target):
            face = blows.face_struck(battle, target)
            for swing, made in zip(swings, hits, strict=True):
                if target.where is TABLE:
                    lost += yield from vehicles.batter(
                        battle, unit.seat, target, swing.blow, made, face
                    )
        elif sum(hits):
            toll, models = Toll(battle, target, "MO-32"), list(target.models)
            exposure = Exposure(
                wounds.reached_from(battle, target, [line.path[0] for line in lines])
            )
            for swing, made in zip(swings, hits, strict=True):
                made = yield from wounds.roll_to_wound(
                    battle, unit.seat, models, swing.blow, made, "MO-32"
                )
                yield from toll.take(swing.blow, made, exposure)
            lost = yield from toll.settle()
        self._caused[unit.seat] += lost
        self._suffered[target.seat] += lost

    def _settle(self) -> Steps[None]:
        battle, caused = self._battle, self._caused
        # Between two, the balance would count each wound twice.
        scores = {s: caused[s] - self._suffered[s] * (len(self._seats) > 2) for s in self._seats}
        best = max(scores.values())
        winners = [seat for seat in self._seats if scores[seat] == best]
        tally = "; ".join(
            f"{battle.name(s)} caused {caused[s]} and suffered {self._suffered[s]}"
            for s in self._seats
        )
        cause = "combat_drawn" if len(winners) == len(scores) else "combat_won"
        names = listed([battle.name(seat) for seat in winners])
        yield battle.event(
            Kind.REMARK,
            cause,
            "MO-32",
            seat=winners[0],
            names=names,
            tally=tally,
            winners=len(winners),
        )
        for unit in self.units():
            if battle.kind(unit) is VEHICLE:
                battle.unlock(unit, *unit.foes)
        fleeing = []
        for unit in self.units():
            if (behind := best - scores[unit.seat]) and not battle.is_armoured(unit):
                needs, why = battle.leadership(unit) - behind, f"losing by {behind}"
                if not (yield from morale.test(battle, unit, needs, why, "MO-32")):
                    fleeing.append(unit)
        yield from _rout(battle, fleeing)
        for unit in self.units():
            yield from pile_in(battle, unit)
        for unit in self.units():
            battle.unlock(unit, *(foe for foe in unit.foes if not _are_touching(battle, unit, foe)))
        for unit in self.units():
            if battle.kind(unit) is not VEHICLE and not movement.rooted_bar(unit):
                yield from _consolidate(battle, unit)


def _lines(battle: Battle, models: Sequence[int], target: Unit) -> Iterator[Track]:
    for model in models:
        at = battle.bases[model].at
        yield Track(model, (at, battle.bases[wounds.nearest_first(battle, target, [at])[0]].at), 0)


def _are_touching(battle: Battle, unit: Unit, other: int) -> bool:
    theirs = battle.unit_bases(other)
    return any(closing.touches(base, theirs) for base in battle.unit_bases(unit.id))


def pile_in(battle: Battle, unit: Unit) -> Steps[None]:
    if not unit.foes or unit.where is not TABLE:
        return
    foes, reach = closing.enemies_in_combat(battle, unit), battle.tables.fighting.pile_in
    is_stuck = unit.immobile or unit.stunned or battle.kind(unit) is VEHICLE
    if not is_stuck and (tracks := closing.close_in(battle, unit, foes, reach)):
        tracks = yield from marching.adjusted(unit, "pile_in", reach, tracks)
        if tracks:
            yield from marching.march(battle, unit, tracks, "piled_in", "MO-32")
    for foe in foes:
        if _are_touching(battle, unit, foe.id):
            battle.lock(unit, foe)


def _quickest(battle: Battle, unit: Unit) -> int:
    return max(battle.profile(model).initiative for model in unit.models)


def _rout(battle: Battle, fleeing: Sequence[Unit]) -> Steps[None]:
    """Only a foe that stands, and has nobody else to fight, can sweep."""
    pursuers = {unit.id: [battle.units[foe] for foe in unit.foes] for unit in fleeing}
    for unit in fleeing:
        battle.unlock(unit, *unit.foes)
        unit.falling_back = True
    for unit in fleeing:
        free = [foe for foe in pursuers[unit.id] if not movement.rooted_bar(foe) and foe.models]
        theirs = (yield from _race(battle, unit, "to escape the sweeping advance")) if free else 0
        for foe in free:
            ours = yield from _race(battle, foe, "for the sweeping advance")
            cause = "caught" if ours >= theirs else "escaped"
            yield battle.event(Kind.REMARK, cause, "MO-32", foe, unit, ours=ours, theirs=theirs)
            if ours >= theirs:
                yield from casualties.destroy(battle, unit, "swept", "MO-32")
                break
        else:
            yield from morale.fall_back(battle, unit, "MO-33")


def usual_aim(battle: Battle, unit: Unit) -> Point:
    """The objective, or for an army that is shut out, its own edge."""
    if battle.is_shut_out(unit.seat):
        return layout.OUTER_EDGES[battle.arm(unit.seat)].point(0, layout.NEAR / 2)
    heading = bearing(layout.MIDDLE, battle.centre(unit))
    return rounded(step(layout.MIDDLE, heading, battle.tables.mission.holding + 0.5))


def _race(battle: Battle, unit: Unit, why: str) -> Steps[int]:
    return (yield from total(unit.seat, 1, "MO-32", why, unit.name)) + _quickest(battle, unit)


def _consolidate(battle: Battle, unit: Unit) -> Steps[None]:
    reach = yield from total(unit.seat, 1, "MO-32", "for how far to consolidate", unit.name)
    yield battle.event(Kind.REMARK, "may_consolidate", "MO-32", unit, reach=reach)
    tracks = planning.some_way(battle, unit, usual_aim(battle, unit), reach)
    if tracks := (yield from marching.adjusted(unit, "consolidate", reach, tracks)):
        yield from marching.march(battle, unit, tracks, "consolidated", "MO-32")
