"""What a team may field (BF-01 to BF-04), and ready-made forces for any size of team."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Literal

from msgspec import Struct

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.kit import SOLDIER, ForceList, Kit, Profile, UnitKind
from wartable.rules.battlefield.orders import TakeForce
from wartable.rules.battlefield.position import Unit


class Budget(Struct, frozen=True):
    soldiers: int
    soldier_points: int
    vehicle_points: int


POOLS: tuple[Literal["soldiers", "players"], ...] = "soldiers", "players"


def budget(battle: Battle) -> Budget:
    options = battle.options
    return _budget(battle.kit, options.players, options.soldiers, options.pool)


def budget_of(kit: Kit, force: ForceList) -> Budget:
    """That of the team for which it is made."""
    return _budget(kit, force.players, force.in_play, force.pool or POOLS[0])


def _budget(kit: Kit, players: int, in_play: int, counted: str) -> Budget:
    limits = kit.tables.forces
    pool = players * (in_play if counted == "soldiers" else 1) + limits.spare_soldiers
    return Budget(
        pool,
        pool * limits.points_per_soldier + limits.extra_soldier_points,
        pool * limits.vehicle_points_per_soldier,
    )


def spending(kit: Kit, models: Sequence[str]) -> Budget:
    soldiers = [type for type in models if kit.profiles[type].kind is SOLDIER]
    points = sum(map(kit.price, soldiers))
    return Budget(len(soldiers), points, sum(map(kit.price, models)) - points)


def catalogue_bar(profile: Profile) -> Bar | None:
    if profile.kind is UnitKind.OBSTACLE:
        return "this scenario uses no obstacles", "BF-04"
    if profile.kind is UnitKind.FORMATION:
        return "this scenario uses no formations", "BF-04"
    if profile.initiative and not profile.has_nationality:
        return "this scenario uses no command units without a nationality", "BF-04"
    return None


def barred_models(kit: Kit, models: Sequence[str]) -> Iterator[Bar]:
    for profile in (kit.profiles[type] for type in dict.fromkeys(models)):
        if bar := catalogue_bar(profile):
            yield f"{profile.name} cannot be taken: {bar[0]}.", bar[1]


def force_bars(kit: Kit, models: Sequence[str], allowed: Budget) -> Iterator[Bar]:
    yield from barred_models(kit, models)
    spent = spending(kit, models)
    if spent.soldiers != allowed.soldiers:
        yield f"The pool is {allowed.soldiers} soldiers, not {spent.soldiers}.", "BF-02"
    for what, used, most, clause in (
        ("soldiers", spent.soldier_points, allowed.soldier_points, "BF-02"),
        ("vehicles and aircraft", spent.vehicle_points, allowed.vehicle_points, "BF-03"),
    ):
        if used > most:
            yield f"The {what} cost {used} points; the most is {most}.", clause


def list_bars(kit: Kit, force: ForceList) -> Iterator[Bar]:
    models, most = force.soldiers + force.vehicles, kit.tables.forces.points_per_soldier
    if force.players:
        yield from force_bars(kit, models, budget_of(kit, force))
        return
    yield from barred_models(kit, models)
    if not any(kit.price(type) <= most for type in force.soldiers):
        yield (
            f"List a soldier of at most {most} points, so that a team of any size is legal.",
            "BF-02",
        )


def check_force(battle: Battle, prompt: Prompt, order: TakeForce) -> None:
    for type in order.models:
        if type not in battle.profiles:
            raise Refusal(f"The catalogue has no {type!r}.")
    for bar in force_bars(battle.kit, order.models, budget(battle)):
        raise Refusal(*bar)


def take_force(battle: Battle, prompt: Prompt, order: TakeForce) -> Steps[None]:
    team = battle.team_at(prompt.seat)
    for type in order.models:
        battle.units.append(Unit(len(battle.units), type, team))
    battle.position.queue.pop(0)
    spent = spending(battle.kit, order.models)
    yield battle.event(
        Kind.REMARK,
        "force",
        "BF-02",
        seat=prompt.seat,
        soldiers=spent.soldiers,
        soldier_points=spent.soldier_points,
        vehicles=len(order.models) - spent.soldiers,
        vehicle_points=spent.vehicle_points,
    )


def ready_made(kit: Kit, wishes: ForceList, allowed: Budget) -> tuple[str, ...]:
    """Go round the list, passing over whatever the points no longer allow."""
    if not wishes.soldiers or (wishes.players and budget_of(kit, wishes) == allowed):
        return wishes.soldiers + wishes.vehicles
    cheapest = min(wishes.soldiers, key=kit.price)
    models = []
    points = allowed.soldier_points
    for taken, type in enumerate(islice(cycle(wishes.soldiers), allowed.soldiers), start=1):
        kept_back = (allowed.soldiers - taken) * kit.price(cheapest)
        models.append(type if kit.price(type) + kept_back <= points else cheapest)
        points -= kit.price(models[-1])
    points = allowed.vehicle_points
    while any(kit.price(type) <= points for type in wishes.vehicles):
        for type in wishes.vehicles:
            if kit.price(type) <= points:
                models.append(type)
                points -= kit.price(type)
    return tuple(models)


def chosen_force(battle: Battle, team: int) -> tuple[str, ...]:
    """The ready-made force that the options name for a team."""
    name = (battle.options.blue_force, battle.options.orange_force)[team]
    return ready_made(battle.kit, battle.kit.forces[name], budget(battle))
