"""Attacks in the Assault and Airstrike phases (BF-45, BF-46), and the Headshot (BF-34)."""

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield import casualties, shots
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.firing import fire
from wartable.rules.battlefield.kit import AIRCRAFT, VEHICLE, Ability
from wartable.rules.battlefield.movement import command_bar
from wartable.rules.battlefield.orders import Attack, Headshot
from wartable.rules.battlefield.position import ASSAULT, ON_MAP, Phase, Unit


def attacker_bar(battle: Battle, unit: Unit, seat: int) -> Bar | None:
    profile = battle.profiles[unit.type]
    if bar := command_bar(battle, unit, seat):
        return bar
    if profile.kind is AIRCRAFT:
        if battle.position.phase is not Phase.AIRSTRIKE:
            return "aircraft attack in the Airstrike phase", "BF-50"
    elif battle.position.phase is not ASSAULT:
        return "it attacks in the Assault phase", "BF-42"
    if unit.where is not ON_MAP:
        if unit.carrier is not None:
            return "only the values of the vehicle that it rides count", "BF-12"
        return "it is not on the map", "BF-50"
    if unit.new_pilot:
        return "its pilot spent this phase boarding", "BF-12"
    if unit.unloaded:
        return "dismounting was its action in this phase", "BF-13"
    if unit.moved or unit.points is not None:
        return "it has moved in this phase", "BF-42"
    if unit.attacks >= profile.attacks:
        return "it has attacked in this phase", "BF-42"
    return None


def target_bar(battle: Battle, unit: Unit, target: Unit) -> Bar | None:
    if target.where is not ON_MAP:
        return "it is not on the map", "BF-45"
    if target.respawning:
        return "it is still respawning", "BF-26"
    if battle.team_of(target) == battle.team_of(unit) and battle.player_of(target) is not None:
        return "of its own team's models, only empty vehicles may be attacked", "BF-15"
    return shots.reach_bar(battle, unit, target, unit.hex, target.hex)


def targets(battle: Battle, unit: Unit) -> list[Unit]:
    """What a unit that may attack can attack."""
    return [t for t in battle.units if t.where is ON_MAP and not target_bar(battle, unit, t)]


def check_attack(battle: Battle, prompt: Prompt, order: Attack | Headshot) -> None:
    unit, target = battle.unit(order.unit), battle.unit(order.target)
    if bar := attacker_bar(battle, unit, prompt.seat):
        raise battle.refusal(unit, "attack", bar)
    if bar := target_bar(battle, unit, target):
        raise battle.refusal(unit, f"attack {battle.title(target)}", bar)


def attack(battle: Battle, prompt: Prompt, order: Attack) -> Steps[None]:
    unit, target = battle.units[order.unit], battle.units[order.target]
    unit.attacks += 1
    hits, covered = yield from fire(battle, unit, target, target.hex, "attack", "BF-45")
    if hits:
        before, target.hits = target.hits, shots.counters_after(target.hits, hits, covered)
        if target.hits > before:
            fate = shots.fate(battle, target, target.hits)
            yield battle.event(Kind.HARMED, "face_down", "BF-45", target, unit, fate=fate)


def headshot_bar(battle: Battle, unit: Unit, target: Unit) -> Bar | None:
    """Why an attack that is otherwise allowed could not be a Headshot."""
    if not battle.has(unit, Ability.HEADSHOT):
        return "it lacks that ability", "BF-34"
    if unit.special_used:
        return "it has used its Headshot in this life", "BF-34"
    if battle.profiles[target.type].kind is not VEHICLE or not target.crew:
        return "the target must be a vehicle with a pilot", "BF-34"
    return None


def check_headshot(battle: Battle, prompt: Prompt, order: Headshot) -> None:
    check_attack(battle, prompt, order)
    unit = battle.units[order.unit]
    if bar := headshot_bar(battle, unit, battle.units[order.target]):
        raise battle.refusal(unit, "try a Headshot", bar)


def headshot(battle: Battle, prompt: Prompt, order: Headshot) -> Steps[None]:
    unit, target = battle.units[order.unit], battle.units[order.target]
    table = battle.tables.attacks
    unit.attacks += 1
    unit.special_used = unit.attacked_this_turn = True
    needs = shots.aim(battle, unit, target, unit.hex, target.hex).needs
    scored = yield from successes(
        prompt.seat,
        table.headshot_dice,
        needs,
        "BF-34",
        "for the headshot",
        battle.profiles[unit.type].name,
    )
    hit = scored >= table.headshot_successes
    yield battle.event(
        Kind.ATTACKED,
        "headshot" if hit else "headshot_missed",
        "BF-34",
        unit,
        target,
        places=(unit.hex, target.hex),
        successes=scored,
        wanted=table.headshot_successes,
    )
    if hit:
        yield from casualties.kill(battle, battle.units[target.crew[0]], "shot_dead", "BF-34")
