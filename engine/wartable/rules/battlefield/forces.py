"""What a team may field (BF-01 to BF-04), and ready-made forces for any size of team."""

from collections.abc import Sequence
from itertools import cycle, islice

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


def budget(battle: Battle) -> Budget:
    limits, options = battle.tables.forces, battle.options
    each = options.soldiers if options.pool == "soldiers" else 1
    pool = options.players * each + limits.spare_soldiers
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


def check_force(battle: Battle, prompt: Prompt, order: TakeForce) -> None:
    for type in order.models:
        if type not in battle.profiles:
            raise Refusal(f"The catalogue has no {type!r}.")
        if bar := catalogue_bar(battle.profiles[type]):
            raise Refusal(f"{battle.profiles[type].name} cannot be taken: {bar[0]}.", bar[1])
    allowed, spent = budget(battle), spending(battle.kit, order.models)
    if spent.soldiers != allowed.soldiers:
        raise Refusal(f"The pool is {allowed.soldiers} soldiers, not {spent.soldiers}.", "BF-02")
    if spent.soldier_points > allowed.soldier_points:
        raise Refusal(
            f"The soldiers cost {spent.soldier_points} points; "
            f"the most is {allowed.soldier_points}.",
            "BF-02",
        )
    if spent.vehicle_points > allowed.vehicle_points:
        raise Refusal(
            f"The vehicles and aircraft cost {spent.vehicle_points} points; "
            f"the most is {allowed.vehicle_points}.",
            "BF-03",
        )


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
