"""What an army may hold, the ready-made ones, and raising one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import Catalogue, Force, Roster, Tables
from wartable.rules.mortalis.orders import ChooseForce, TakeForce
from wartable.rules.mortalis.position import ABOARD, Model, Unit

SLOT_NAMES = {
    "hq": "HQ",
    "elites": "Elites",
    "troops": "Troops",
    "fast_attack": "Fast Attack",
    "heavy_support": "Heavy Support",
}
_MOST_MODELS = 250
"""Only a variant's prices allow so many, and more take very long to deploy."""


def unit_cost(catalogue: Catalogue, key: str) -> int:
    kind = catalogue.units[key]
    return kind.cost + (catalogue.units[kind.transport].cost if kind.transport else 0)


def cost(catalogue: Catalogue, roster: Roster) -> int:
    return sum(unit_cost(catalogue, key) for key in roster.units)


def on_offer(catalogue: Catalogue, faction: str) -> list[str]:
    return [key for key, kind in catalogue.units.items() if kind.faction == faction and kind.slot]


def roster_bars(catalogue: Catalogue, tables: Tables, roster: Roster, points: int) -> Iterator[Bar]:
    if roster.faction not in catalogue.factions:
        yield f"There is no army named {roster.faction!r}.", "MO-01"
        return
    offered = on_offer(catalogue, roster.faction)
    for key in roster.units:
        if key not in offered:
            yield f"The {catalogue.factions[roster.faction].name} have no {key!r}.", "MO-01"
            return
    taken = Counter[str | None](catalogue.units[key].slot for key in roster.units)
    for slot, (least, most) in tables.chart.items():
        if not least <= taken[slot] <= most:
            allowed = f"An army has {least} to {most} units from {SLOT_NAMES[slot]}"
            yield f"{allowed}; this one has {taken[slot]}.", "MO-01"
    if sum(sum(catalogue.units[key].models.values()) for key in roster.units) > _MOST_MODELS:
        yield f"An army has at most {_MOST_MODELS} models, besides its transports.", "MO-01"
    if (spent := cost(catalogue, roster)) > points:
        yield f"The limit is {points} points, and this army costs {spent}.", "MO-01"


def roster_bar(catalogue: Catalogue, tables: Tables, roster: Roster, points: int) -> Bar | None:
    return next(roster_bars(catalogue, tables, roster, points), None)


def ready_made(battle: Battle, with_own: bool = False) -> list[Force]:
    known = *battle.kit.forces, *(battle.kit.own_forces.values() if with_own else ())
    return [force for force in known if force.points == int(battle.options.points)]


def usual_force(battle: Battle, seat: int) -> TakeForce:
    army = battle.options.armies[seat]
    if own := battle.kit.own_forces.get(army):
        return TakeForce(own.roster)
    return TakeForce(next(f.roster for f in ready_made(battle) if f.roster.faction == army))


def check_force(battle: Battle, prompt: ChooseForce, order: TakeForce) -> None:
    refuse_if(roster_bar(battle.catalogue, battle.tables, order.roster, int(battle.options.points)))


def take_force(battle: Battle, prompt: ChooseForce, order: TakeForce) -> Steps[None]:
    catalogue, roster, army = battle.catalogue, order.roster, battle.armies[prompt.seat]
    army.roster = roster
    transports = [catalogue.units[key].transport for key in roster.units]
    names = [catalogue.units[key].name for key in filter(None, (*roster.units, *transports))]
    for key, transport in zip(roster.units, transports, strict=True):
        unit = raise_unit(battle, prompt.seat, key, names)
        if transport:
            unit.where, unit.carrier = ABOARD, raise_unit(battle, prompt.seat, transport, names).id
        if army.leader is None and catalogue.units[key].slot == "hq":
            army.leader = unit.id
    faction, points = catalogue.factions[roster.faction].name, cost(catalogue, roster)
    yield battle.event(Kind.REMARK, "raised", "MO-01", seat=army.seat, army=faction, points=points)


def raise_unit(battle: Battle, seat: int, key: str, names: Sequence[str] = ()) -> Unit:
    """It is numbered if its name is among `names` more than once."""
    kind, number = battle.catalogue.units[key], len(battle.units)
    name = kind.name
    if names.count(name) > 1:
        alike = sum(u.seat == seat and battle.type_of(u).name == name for u in battle.units)
        name = f"{name} {alike + 1}"
    types = [model for model, count in kind.models.items() for _ in range(count)]
    models = [Model(n, each, number, number) for n, each in enumerate(types, len(battle.models))]
    own = tuple(model.id for model in models)
    battle.models += models
    battle.enrol(Unit(number, seat, key, name, list(own), own, strength=len(own)))
    return battle.units[-1]
