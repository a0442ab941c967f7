"""The objective, the events that cost points, and an army that has none left."""

from collections.abc import Callable
from typing import NamedTuple

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.wording import capitalised
from wartable.rules.mortalis import casualties, layout, morale
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import SEATS, TABLE, Unit
from wartable.space.table.bases import gap_to_point
from wartable.space.table.measures import in_range

_FAVOURED = "hq", "elites"


def _counts(battle: Battle, unit: Unit) -> bool:
    is_exempt = battle.chassis(unit).swarm or battle.is_flyer(unit)
    return not unit.falling_back and (not is_exempt or _is_favoured(battle, unit))


def _is_favoured(battle: Battle, unit: Unit) -> bool:
    return any(battle.type_of(each).slot in _FAVOURED for each in (unit, *battle.guests(unit)))


def scores(battle: Battle, unit: Unit) -> bool:
    is_troops = battle.type_of(unit).slot == "troops" and not battle.is_armoured(unit)
    return _counts(battle, unit) and (is_troops or _is_favoured(battle, unit))


def denies(battle: Battle, unit: Unit) -> bool:
    return _counts(battle, unit) and (not battle.is_armoured(unit) or _is_favoured(battle, unit))


def at_objective(battle: Battle) -> list[Unit]:
    reach = battle.tables.mission.holding + battle.field.plinth
    return [
        unit
        for unit in battle.around(layout.MIDDLE, reach)
        if any(in_range(gap_to_point(b, layout.MIDDLE), reach) for b in battle.unit_bases(unit.id))
    ]


def holder(battle: Battle) -> int | None:
    near = at_objective(battle)
    deniers = {unit.seat for unit in near if denies(battle, unit)}
    return next((u.seat for u in near if scores(battle, u) and deniers <= {u.seat}), None)


def _is_present(battle: Battle, unit: Unit, square: int) -> bool:
    return not battle.is_flyer(unit) and battle.is_in(unit, square)


def _is_invaded(battle: Battle, seat: int) -> bool:
    enemies = (unit for unit in battle.units if unit.seat != seat and unit.where is TABLE)
    return any(_is_present(battle, unit, battle.arm(seat)) for unit in enemies)


class Cause(NamedTuple):
    words: str
    times: Callable[[Battle, int, int | None], int]
    """How often it has befallen a seat, given the objective's holder."""

    @property
    def title(self) -> str:
        return capitalised(self.words)


CAUSES = {
    "not_holding": Cause("not holding the objective", lambda battle, seat, held: held != seat),
    "opponent_holds": Cause(
        "an opponent holds it", lambda battle, seat, held: held not in (None, seat)
    ),
    "absent": Cause(
        "no unit in the Killing Ground",
        lambda battle, seat, held: (
            not any(_is_present(battle, u, layout.CENTRE) for u in battle.units_of(seat, TABLE))
        ),
    ),
    "leader_slain": Cause(
        "leader slain", lambda battle, seat, held: battle.armies[seat].leader_slain
    ),
    "unit_lost": Cause("unit destroyed", lambda battle, seat, held: battle.armies[seat].units_lost),
    "invaded": Cause(
        "an enemy in its square", lambda battle, seat, held: _is_invaded(battle, seat)
    ),
}


def cost_of(battle: Battle, key: str) -> int:
    cost: int = getattr(battle.options, f"cost_{key}")
    return cost


def losses(battle: Battle) -> list[dict[str, int]]:
    """For each army, what each event would cost it now."""
    held, priced = holder(battle), [key for key in CAUSES if cost_of(battle, key)]
    return [
        {
            key: cost
            for key in priced
            if battle.armies[seat].points
            and (cost := cost_of(battle, key) * CAUSES[key].times(battle, seat, held))
        }
        for seat in SEATS
    ]


def in_words(loss: dict[str, int]) -> str:
    return ", ".join(f"{CAUSES[key].words} −{cost}" for key, cost in loss.items())


def turns_to_adjustment(battle: Battle) -> int:
    """How many player turns are still to end before the next, the present one included."""
    rules, ended = battle.tables.mission, battle.position.player_turns
    if ended < rules.first_adjustment:
        return rules.first_adjustment - ended
    return rules.adjustment_every - (ended - rules.first_adjustment) % rules.adjustment_every


def adjust(battle: Battle) -> Steps[list[int]]:
    """All lose at once. Gives the seats that have just reached zero."""
    held, spent = holder(battle), []
    yield battle.event(Kind.PHASE, "adjustment", "MO-13")
    yield battle.event(Kind.CONTROL, "unheld" if held is None else "held", "MO-12", seat=held)
    for army, loss in zip(battle.armies, losses(battle), strict=True):
        army.leader_slain, army.units_lost = False, 0
        if army.points:
            lost = min(army.points, sum(loss.values()))
            army.points -= lost
            spent += [army.seat] * (not army.points)
            cause = "counted_down" if lost else "kept_points"
            yield battle.event(
                Kind.SCORE,
                cause,
                "MO-14",
                seat=army.seat,
                lost=lost,
                points=army.points,
                why=in_words(loss),
            )
    return spent


def banish(battle: Battle, seat: int) -> Steps[None]:
    yield battle.event(Kind.STATUS, "shut_out", "MO-15", seat=seat)
    inside = [unit for unit in battle.units_of(seat, TABLE) if battle.is_in(unit, layout.CENTRE)]
    for unit in inside:
        unit.banished = True
        battle.unlock(unit, *unit.foes)
    for unit in inside:
        if not battle.is_armoured(unit):
            yield from morale.fall_back(battle, unit, "MO-15")


def overstayers(battle: Battle, seat: int) -> list[Unit]:
    """The vehicles that will be lost if its Movement phase ends now."""
    own = battle.units_of(seat, TABLE) if battle.is_shut_out(seat) else []
    return [unit for unit in own if battle.is_armoured(unit) and battle.is_in(unit, layout.CENTRE)]


def destroy_overstayers(battle: Battle, seat: int) -> Steps[None]:
    for unit in overstayers(battle, seat):
        yield from casualties.destroy(battle, unit, "overstayed", "MO-15")
    for unit in battle.units_of(seat, TABLE):
        unit.banished &= unit.falling_back
