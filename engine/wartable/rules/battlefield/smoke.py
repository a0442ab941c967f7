"""The Smoke Screen (BF-39): ordered during a player's Movement phase, laid at its end."""

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.kit import Ability
from wartable.rules.battlefield.movement import command_bar
from wartable.rules.battlefield.orders import LaySmoke
from wartable.rules.battlefield.position import MOVEMENT, ON_MAP, Unit


def smoke_bar(battle: Battle, unit: Unit, seat: int) -> Bar | None:
    if not battle.has(unit, Ability.SMOKE_SCREEN):
        return "it has no Smoke Screen", "BF-39"
    if bar := command_bar(battle, unit, seat):
        return bar
    if battle.position.phase is not MOVEMENT or unit.where is not ON_MAP:
        return "that is done on the map, in the Movement phase", "BF-39"
    return ("it has used its smoke in this life", "BF-39") if unit.special_used else None


def check_smoke(battle: Battle, prompt: Prompt, order: LaySmoke) -> None:
    unit = battle.unit(order.unit)
    if bar := smoke_bar(battle, unit, prompt.seat):
        raise battle.refusal(unit, "lay smoke", bar)


def order_smoke(battle: Battle, prompt: Prompt, order: LaySmoke) -> Steps[None]:
    unit = battle.units[order.unit]
    unit.special_used = unit.smoke_ordered = True
    yield battle.event(Kind.STATUS, "smoke_ordered", "BF-39", unit)


def lay_ordered_smoke(battle: Battle) -> Steps[None]:
    for unit in battle.units:
        if unit.smoke_ordered:
            unit.smoke_ordered = False
            battle.position.smoke.append(unit.hex)
            yield battle.event(Kind.STATUS, "smoke", "BF-39", unit)
