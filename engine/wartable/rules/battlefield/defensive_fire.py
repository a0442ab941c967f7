"""Fire at a unit that moves past (BF-49), or at an aircraft placed nearby (BF-50)."""

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.battlefield import shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.firing import fire
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER, VEHICLE, Ability
from wartable.rules.battlefield.orders import DefensiveFire, Fire
from wartable.rules.battlefield.position import ON_MAP, Unit


def _manned_enemies(battle: Battle, mover: Unit) -> list[Unit]:
    team = battle.team_of(mover)
    return [
        unit
        for unit in battle.units
        if unit.where is ON_MAP
        and (unit.crew or unit.seat is not None)
        and battle.team_of(unit) != team
    ]


def _is_provoked_by(battle: Battle, enemy: Unit, mover: Unit) -> bool:
    """Whether this kind of unit ever fires defensively at that kind."""
    kind, moving = battle.profiles[enemy.type].kind, battle.profiles[mover.type].kind
    if moving is AIRCRAFT:
        return battle.has(enemy, Ability.ANTIAIR)
    return kind is SOLDIER or (kind is VEHICLE and moving is VEHICLE)


def _hindrance(battle: Battle, enemy: Unit, mover: Unit) -> str:
    if not _is_provoked_by(battle, enemy, mover):
        flying = shots.is_flying(enemy)
        return (
            "aircraft do not fire at the ground" if flying else "soldiers do not provoke vehicles"
        )
    if battle.is_shaken(enemy):
        return "it is disrupted"
    return "it has fired defensively in this phase" if enemy.fired_defensively else ""


def watchers(battle: Battle, mover: Unit) -> dict[int, int]:
    """For each hex within 1 of enemies that could fire at `mover`, a bit for each of them."""
    found: dict[int, int] = {}
    for enemy in _manned_enemies(battle, mover):
        if not _hindrance(battle, enemy, mover) and shots.dice_at(battle, enemy, mover, 1):
            for hex in (enemy.hex, *battle.ground.grid.around[enemy.hex]):
                found[hex] = found.get(hex, 0) | 1 << enemy.id
    return found


def enemies_along(battle: Battle, mover: Unit, path: tuple[int, ...]) -> list[Unit]:
    """The enemies near enough to a path to be worth asking about at each step."""
    distance = battle.ground.grid.distance[mover.hex]
    return [unit for unit in _manned_enemies(battle, mover) if distance[unit.hex] <= len(path)]


def provoked(battle: Battle, enemies: list[Unit], start: int, end: int) -> list[Unit]:
    distance = battle.ground.grid.distance
    return [u for u in enemies if distance[start][u.hex] <= 1 and distance[end][u.hex] <= 1]


def antiair_near(battle: Battle, aircraft: Unit, hex: int) -> list[Unit]:
    enemies = [u for u in _manned_enemies(battle, aircraft) if _is_provoked_by(battle, u, aircraft)]
    return provoked(battle, enemies, hex, hex)


def antiair_ready(battle: Battle, aircraft: Unit, hex: int) -> list[Unit]:
    """Those who could fire on an aircraft that is placed in `hex`."""
    return [
        u for u in antiair_near(battle, aircraft, hex) if open_hexes(battle, u, aircraft, (hex,))
    ]


def open_hexes(battle: Battle, enemy: Unit, mover: Unit, hexes: tuple[int, ...]) -> tuple[int, ...]:
    """Those of `hexes` in which a provoked enemy can fire on the mover."""
    if _hindrance(battle, enemy, mover):
        return ()
    return tuple(hex for hex in hexes if not shots.reach_bar(battle, enemy, mover, enemy.hex, hex))


def run_gauntlet(
    battle: Battle, mover: Unit, enemies: list[Unit], hexes: tuple[int, ...]
) -> Steps[int | None]:
    """Offer each provoked enemy its shot. Gives the hex in which the mover is stopped, if it is."""
    clause = "BF-50" if shots.is_flying(mover) else "BF-49"
    for enemy in enemies:
        seat = battle.player_of(enemy)
        assert seat is not None
        choices = open_hexes(battle, enemy, mover, hexes)
        if not choices:
            bar = shots.reach_bar(battle, enemy, mover, enemy.hex, hexes[-1])
            why = _hindrance(battle, enemy, mover) or (bar[0] if bar else "")
            yield battle.event(Kind.REMARK, "no_defensive_fire", clause, enemy, mover, why=why)
            continue
        order = yield DefensiveFire(seat, enemy.id, mover.id, choices)
        if not isinstance(order, Fire):
            yield battle.event(Kind.REMARK, "holds_fire", clause, enemy, mover)
            continue
        enemy.fired_defensively = True
        hits, covered = yield from fire(battle, enemy, mover, order.hex, "defensive_fire", clause)
        if hits and not covered:
            mover.disrupted = True
            halted = battle.is_shaken(mover)
            cause = "shrugged_off" if not halted else "flak" if clause == "BF-50" else "halted"
            yield battle.event(Kind.HARMED, cause, clause, mover, enemy, places=(order.hex,))
            if halted:
                return order.hex
    return None


def check_fire(battle: Battle, prompt: DefensiveFire, order: Fire) -> None:
    if order.hex not in prompt.hexes:
        firer, mover = battle.units[prompt.firer], battle.units[prompt.mover]
        where = " or ".join(map(battle.hex_name, prompt.hexes))
        raise Refusal(
            f"{battle.title(firer)} can fire on {battle.title(mover)} only in {where}.",
            "BF-49",
            firer.id,
        )


def fire_chance(battle: Battle, prompt: DefensiveFire, hex: int) -> float:
    firer, mover = battle.units[prompt.firer], battle.units[prompt.mover]
    return shots.stopping_chance(shots.aim(battle, firer, mover, firer.hex, hex))


def best_shot(battle: Battle, prompt: DefensiveFire) -> Fire:
    return Fire(max(prompt.hexes, key=lambda hex: fire_chance(battle, prompt, hex)))
