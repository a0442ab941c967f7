"""A Hero takes the place of a friendly soldier (BF-35)."""

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield import casualties, respawning
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.kit import Ability
from wartable.rules.battlefield.orders import Consent, SendHero
from wartable.rules.battlefield.position import ABOARD, MOVEMENT, ON_MAP, RESERVE, Stage, Unit


def _is_time(battle: Battle) -> bool:
    return battle.position.phase is MOVEMENT and battle.position.stage is Stage.OPENING


def hero_bar(battle: Battle, hero: Unit, seat: int) -> Bar | None:
    if not battle.has(hero, Ability.HERO):
        return "it is no Hero", "BF-35"
    if not _is_time(battle):
        return "a Hero arrives at the start of his player's Movement phase", "BF-35"
    return respawning.pool_bar(battle, hero, seat)


def replacement_bar(battle: Battle, hero: Unit, soldier: Unit) -> Bar | None:
    on_map = battle.outside(soldier).where is ON_MAP
    if soldier.seat is None or soldier.team != hero.team or not on_map:
        return "he replaces a friendly soldier on the map", "BF-35"
    if battle.has(soldier, Ability.HERO):
        return "that is a Hero already", "BF-35"
    if soldier.seat in battle.position.refused_hero:
        return "its player has said no in this phase", "BF-35"
    return respawning.pool_bar(battle, hero, soldier.seat)


def replaceable(battle: Battle, hero: Unit) -> list[Unit]:
    return [soldier for soldier in battle.units if not replacement_bar(battle, hero, soldier)]


def ready_heroes(battle: Battle, seat: int) -> list[Unit]:
    if not _is_time(battle):
        return []
    return [
        unit
        for unit in battle.units
        if unit.where is RESERVE and not hero_bar(battle, unit, seat) and replaceable(battle, unit)
    ]


def check_hero(battle: Battle, prompt: Prompt, order: SendHero) -> None:
    hero, soldier = battle.unit(order.unit), battle.unit(order.replaces)
    if bar := hero_bar(battle, hero, prompt.seat) or replacement_bar(battle, hero, soldier):
        raise battle.refusal(hero, f"replace {battle.title(soldier)}", bar)


def send_hero(battle: Battle, prompt: Prompt, order: SendHero) -> Steps[None]:
    """The Hero goes to the player whose soldier he replaces, so all keep equally many (BF-01)."""
    hero, soldier = battle.units[order.unit], battle.units[order.replaces]
    seat, hex, ride = soldier.seat, soldier.hex, battle.outside(soldier)
    assert seat is not None
    if seat != prompt.seat and not (yield Consent(seat, hero.id, soldier.id)).yes:
        battle.position.refused_hero.append(seat)
        yield battle.event(Kind.REMARK, "hero_refused", "BF-35", soldier)
        return
    yield battle.event(Kind.REMOVED, "relieved", "BF-35", soldier)
    casualties.put_aside(battle, soldier)
    respawning.enter_play(hero, seat, hex)
    if ride is not soldier:
        hero.where, hero.carrier, hero.unmoved = ABOARD, ride.id, False
        ride.crew[ride.crew.index(soldier.id)] = hero.id
    yield battle.event(Kind.ARRIVED if ride is soldier else Kind.STATUS, "hero", "BF-35", hero)
