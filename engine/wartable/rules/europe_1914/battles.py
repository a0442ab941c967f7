"""The combat phase: which battles must or may be fought, and in what order."""

from collections.abc import Iterator

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.wording import capitalised, listed
from wartable.rules.europe_1914 import control, land_battle, minors, sea_battle
from wartable.rules.europe_1914.orders import Attack, PressingOn, Raid, Raiding
from wartable.rules.europe_1914.units import CONVOYS, WARSHIPS, any_has, shares, within
from wartable.rules.europe_1914.war import Bar, War, enforce
from wartable.rules.europe_1914.words import named


def _can_fight(war: War, space: int) -> bool:
    position = war.position
    army = position.forces[space].get(position.power)
    if not army or (space in war.zones and WARSHIPS.isdisjoint(army)):
        return False
    return war.has_foes(space, position.power)


def each_pending(war: War) -> Iterator[int]:
    """The spaces in which the power can still attack."""
    power, fought = war.power, war.position.turn.fought
    for space, host in enumerate(war.position.forces):
        if power in host and len(host) > 1 and space not in fought and _can_fight(war, space):
            yield space


def pending(war: War) -> list[int]:
    """The same, with the seas first."""
    return sorted(each_pending(war), key=war.zones.__contains__, reverse=True)


def is_compulsory(war: War, space: int) -> bool:
    """Of a pending battle: it follows an invasion, or a landing waits for it."""
    turn = war.position.turn
    if war.is_sea(space):
        return any(move.waiting and move.at == space for move in turn.moves)
    return space not in turn.fronts and any(move.at == space for move in turn.moves)


def attack_bar(war: War, space: int) -> Bar | None:
    if not war.is_space(space):
        return "There is no such space.", "GW-44"
    name, clause = war.name(space), "GW-46" if war.is_sea(space) else "GW-44"
    if space in war.position.turn.fought:
        return f"{name} has had its fighting for this turn.", clause
    if not _can_fight(war, space):
        return f"{capitalised(named(war.power))} has no battle to fight in {name}.", clause
    for move in war.position.turn.moves:
        if move.waiting and move.path[-1] == space:
            return f"The battle in {war.name(move.at)} comes before the landing.", "GW-47"
    return None


def raid_bar(war: War, space: int) -> Bar | None:
    if bar := attack_bar(war, space):
        return bar
    prey = any_has(war.foes(space, war.power), CONVOYS)
    if not prey or "submarine" not in war.army(space, war.power):
        return "A raid needs submarines and enemy convoys in one sea zone.", "GW-18"
    if is_compulsory(war, space):
        return f"A landing waits for a full battle in {war.name(space)}.", "GW-47"
    return None


def end_bar(war: War) -> Bar | None:
    if due := [space for space in pending(war) if is_compulsory(war, space)]:
        names = listed([war.name(space) for space in due])
        return f"An invader must attack: {names} must still be fought for.", "GW-44"
    return None


def _check_place(war: War, asked: int, given: int, clause: str) -> None:
    if asked != given:
        raise Refusal(f"The question is about {war.name(asked)}.", clause)


def check_attack(war: War, prompt: Prompt, order: Attack) -> None:
    if isinstance(prompt, PressingOn):
        _check_place(war, prompt.space, order.space, "GW-46")
    else:
        enforce(attack_bar(war, order.space))


def check_raid(war: War, prompt: Prompt, order: Raid) -> None:
    if isinstance(prompt, Raiding):
        _check_place(war, prompt.space, order.space, "GW-18")
    else:
        enforce(raid_bar(war, order.space))


def attack(war: War, prompt: Prompt, order: Attack) -> Steps[None]:
    war.position.turn.fought.append(order.space)
    if war.is_sea(order.space):
        yield from sea_battle.fight(war, order.space)
        yield from land_or_stay(war, order.space)
    else:
        yield from land_battle.fight(war, order.space)
    yield from minors.review(war)


def raid(war: War, prompt: Prompt, order: Raid) -> Steps[None]:
    war.position.turn.fought.append(order.space)
    yield from sea_battle.raid(war, order.space, war.power)


def land_or_stay(war: War, zone: int) -> Steps[None]:
    """The landings that waited for a zone go ahead if it is clear, and are off if not."""
    power = war.power
    for move in war.position.turn.moves:
        if not move.waiting or move.at != zone:
            continue
        land, move.waiting = move.path[-1], False
        move.units = within(move.units, war.army(zone, power))
        if war.is_hostile(zone, power) or not move.units:
            move.path = move.path[:-1]
            yield war.event(Kind.REMARK, "landing_off", "GW-47", power, zone, land)
            continue
        war.transfer(power, move.units, zone, land)
        yield war.about(
            Kind.MOVED, "landed", "GW-47", power, (zone, land), shares({power: move.units})
        )
        yield from control.lose_lone_fighters(war, land)
        yield from control.settle(war, land)
